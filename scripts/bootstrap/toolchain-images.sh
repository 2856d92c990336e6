# shellcheck shell=bash
# What the slow tests need: an image for each toolchain, and copies of the real packages that their servers hand out.
# A built image sets the same read-only GOPATH, CARGO_HOME and MAVEN_CONFIG as the official one that it stands for.

PACKAGES=$CACHE/packages-2

toolchain_image() { echo "localhost/vibe-runner-$1:1"; }

# add_from_conda FOLDER NAME 'SPEC…' PROGRAM…
add_from_conda() {
  local folder=$1 prefix=$1.conda/$2 specs
  read -ra specs <<<"$3"
  conda_create "$prefix" "${specs[@]}"
  copy_conda_prefix "$prefix" "$folder" "${@:4}"
}

python_root() { debian_root "$1" git python3 python3-venv python3-pip python-is-python3; }

go_root() {
  debian_root "$1" git
  add_from_conda "$1" go go-nocgo go gofmt
}

rust_root() {
  debian_root "$1" git gcc libc6-dev
  add_from_conda "$1" rust rust cargo rustc rustdoc
}

jvm_root() {
  debian_root "$1" git
  add_from_conda "$1" jvm 'openjdk=21 maven gradle' java javac mvn gradle
}

# RubyGems may be out of reach, so the test frameworks are in the image.
ruby_root() { debian_root "$1" git ruby ruby-bundler ruby-rspec ruby-minitest rake; }

# The general image with the recipe's system packages.
cmake_root() { debian_root "$1" git gcc libc6-dev make cmake; }

has_toolchain_image() { has_images podman "$(toolchain_image "$1")"; }

# get_toolchain_image NAME OFFICIAL_NAME RECIPE [IMPORT_OPTION…]: with an empty OFFICIAL_NAME it is always built.
get_toolchain_image() {
  local image
  image=$(toolchain_image "$1")
  if [ -n "$2" ] && pull_as podman "$2" "$image"; then return; fi
  if [ "$1" = gradle ] && podman run --rm --network=none --ulimit nofile=4096 --ulimit nproc=4096 \
    "$(toolchain_image maven)" sh -c 'command -v gradle' >/dev/null; then
    podman tag "$(toolchain_image maven)" "$image"
  else
    build_image podman "$image" "${@:3}"
  fi
}

use_toolchain_image() { ensure "image-$1" has_toolchain_image get_toolchain_image "$@"; }

fetch_npm() {
  local arch
  arch=$(node -p process.arch)
  npm pack pnpm@10 pnpm@12 "@pnpm/exe.linux-$arch@12" yarn@1 @yarnpkg/cli-dist@4 \
    bun@1 "@oven/bun-linux-${arch/arm64/aarch64}@1"
}

# The wheels have to fit the image's Python, which need not be the machine's.
image_python_version() {
  podman run --rm --network=none --ulimit nofile=4096 --ulimit nproc=4096 "$(toolchain_image python)" \
    python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])'
}

fetch_python() {
  # pip judges a dependency's conditions by the Python that runs it, so those of older ones are named here.
  python3 -m pip download --only-binary :all: --python-version "$(image_python_version)" \
    pytest setuptools wheel uv poetry pipenv importlib-metadata backports.tarfile backports.zstd typing-extensions
}

# The test runners whose results are read, installed. Those of Node come in a new and an old version.
fetch_runners() {
  local install=(npm install --no-audit --no-fund --ignore-scripts --prefix)
  "${install[@]}" new mocha@12 vitest@5 c8@10 &&
    "${install[@]}" old mocha@9 vitest@1 jest@27 nyc@15 &&
    python3 -m pip install --only-binary :all: --python-version "$(image_python_version)" --target python \
      pytest pytest-xdist pytest-rerunfailures pytest-cov 'django<6' tblib tox
}

fetch_maven() {
  cp "$ROOT/__tests__/support/package-servers/maven-seed.xml" pom.xml
  mkdir -p src/test/java
  # Surefire fetches its JUnit provider only when there is a test to run.
  echo 'class SeedTest { @org.junit.jupiter.api.Test void runs() {} }' >src/test/java/SeedTest.java
  mvn --batch-mode "-Dmaven.repo.local=$PWD/repository" test
}

has_packages() { [ -d "$PACKAGES/$1" ]; }

get_packages() {
  if [ "$1" = maven ] && ! has mvn; then apt_install maven default-jdk-headless; fi
  if [ "$1" = python ] && ! python3 -m pip --version >/dev/null 2>&1; then apt_install python3-pip; fi
  say "Downloading the $1 packages that the tests serve into ${PACKAGES#"$ROOT"/}"
  rm -rf "$PACKAGES/$1.partial"
  mkdir -p "$PACKAGES/$1.partial"
  cd "$PACKAGES/$1.partial" || exit
  logged "packages-$1" "fetch_$1" || fail "The $1 packages could not be downloaded. Check your connection."
  mv "$PACKAGES/$1.partial" "$PACKAGES/$1"
}

use_toolchain_images() {
  local kind
  use_image "$TEST_IMAGE" podman
  use_toolchain_image python python:3.13 python_root
  use_toolchain_image go golang:1 go_root --change 'ENV GOPATH=/go' --change 'ENV GOTOOLCHAIN=local'
  use_toolchain_image rust rust:1 rust_root --change 'ENV CARGO_HOME=/usr/local/cargo'
  use_toolchain_image maven maven:3-eclipse-temurin-21 jvm_root --change 'ENV MAVEN_CONFIG=/root/.m2' \
    --change 'ENV JAVA_HOME=/opt/jvm/lib/jvm'
  use_toolchain_image gradle gradle:jdk21 jvm_root --change 'ENV JAVA_HOME=/opt/jvm/lib/jvm'
  use_toolchain_image ruby '' ruby_root --change 'ENV GEM_HOME=/usr/local/bundle' \
    --change 'ENV BUNDLE_APP_CONFIG=/usr/local/bundle'
  use_toolchain_image cmake '' cmake_root
  for kind in npm python runners maven; do ensure "packages-$kind" has_packages get_packages "$kind"; done
  export VIBE_TEST_IMAGE=$TEST_IMAGE VIBE_TEST_PACKAGES=$PACKAGES
}
