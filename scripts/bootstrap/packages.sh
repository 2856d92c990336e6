# shellcheck shell=bash
# The two sources of programs: the system's packages, and conda-forge for what Debian lacks or has too old.

apt_install() {
  local cure="sudo apt-get install -y $*"
  has apt-get || fail "Install these with your system's package manager, then run this again: $*"
  can_be_root || fail "Installing needs root. Run: $cure"
  say "Installing with apt: $*"
  (
    take_lock
    # One stale third-party source fails the update, yet rarely the install.
    logged apt-update as_root apt-get update 9>&- || true
    logged apt-install as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=600 "$@" 9>&-
  ) 9>"/tmp/vibe-runner-$EUID-apt.lock" || fail "apt failed. Run: $cure"
}

# GitHub's runners have conda, and name its folder in CONDA.
conda_client() { command -v micromamba || command -v mamba || command -v conda || command -v "${CONDA:-}/bin/conda"; }

has_conda() { conda_client >/dev/null; }

# conda_create FOLDER SPEC…
conda_create() {
  local prefix=$1
  shift
  has_conda || fail "Getting $* needs a conda client. Install one (brew install micromamba), or put $* on PATH."
  say "Installing from conda-forge into ${prefix#"$ROOT"/}: $*"
  rm -rf "$prefix"
  logged "conda-${prefix##*/}" "$(conda_client)" create --yes --prefix "$prefix" --override-channels \
    --channel conda-forge "$@" || fail "That failed. Run: micromamba create -y -p $prefix -c conda-forge $*"
}

# link_tool FOLDER PROGRAM
# Only the program itself goes on PATH, never the git or openssl that came with it.
link_tool() { ln -sfn "../tools/$1/bin/$2" "$CACHE/bin/$2"; }
