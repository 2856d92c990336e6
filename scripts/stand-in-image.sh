#!/usr/bin/env bash
# Usage: stand-in-image.sh IMAGE…
# Builds a stand-in for each official image that podman lacks, under the official name: Debian with the packages of
# buildpack-deps, and the toolchain or database from conda-forge, in the nearest version that it has. It trusts this
# machine's certificates. Nothing is pulled.
set -euo pipefail
# shellcheck source=scripts/bootstrap.sh
source "$(dirname "${BASH_SOURCE[0]}")/bootstrap.sh"

BASE_IMAGE=localhost/vibe-runner-stand-in:1
CERTIFICATES=/etc/ssl/certs/ca-certificates.crt

base_root() {
  debian_root "$1" apt ca-certificates curl wget gnupg netbase git openssh-client procps mawk autoconf automake bzip2 \
    file g++ gcc libc6-dev libtool make patch pkg-config unzip xz-utils python3 tzdata libbz2-dev libffi-dev \
    libpq-dev default-libmysqlclient-dev libsqlite3-dev libssl-dev libxml2-dev libxslt1-dev libyaml-dev zlib1g-dev \
    libcurl4-openssl-dev libjpeg-dev libpng-dev libreadline-dev
  as_root cp "$CERTIFICATES" "$1$CERTIFICATES"
  # Installing a package may make that file anew, from this folder.
  as_root cp -r /usr/local/share/ca-certificates "$1/usr/local/share/"
}

get_base() {
  local name changes=()
  for name in SSL_CERT_FILE NODE_EXTRA_CA_CERTS PIP_CERT REQUESTS_CA_BUNDLE CURL_CA_BUNDLE CARGO_HTTP_CAINFO; do
    changes+=(--change "ENV $name=$CERTIFICATES")
  done
  build_image podman "$BASE_IMAGE" base_root "${changes[@]}"
}

# nearest PACKAGE VERSION: a conda spec. A tag with no version, such as latest, gets the newest.
nearest() {
  local found
  if [[ $2 != [0-9]* ]]; then echo "$1" && return; fi
  found=$("$(conda_client)" search --json --override-channels --channel conda-forge "$1" |
    node "$ROOT/scripts/bootstrap/nearest-version.mjs" "$2") || found=$2
  if [ "$found" != "$2" ]; then say "conda-forge has no $1 $2, so $found stands in"; fi
  echo "$1=$found"
}

# serves PORT VOLUME COMMAND [ENTRYPOINT]
serves() {
  entrypoint=${4:-}
  changes+=(--change "EXPOSE $1" --change "VOLUME $2" --change "CMD $3")
  if [ -n "$entrypoint" ]; then changes+=(--change 'ENTRYPOINT ["docker-entrypoint.sh"]'); fi
}

# Sets what an official name and tag stand for: conda packages, the programs to put on PATH, and variables.
describe() {
  local version=${2%%-*} jdk=${2##*[a-z-]}
  home=/opt/$1 variables=() entrypoint=
  case $1 in
    buildpack-deps) specs=() programs=() ;;
    node) specs=("$(nearest nodejs "$version")") programs=(node npm npx) ;;
    python) specs=("$(nearest python "$version")" pip) programs=(python python3 pip pip3) ;;
    golang) specs=("$(nearest go-nocgo "$version")") programs=(go gofmt) variables=(GOPATH=/go GOTOOLCHAIN=local CGO_ENABLED=1 CC=gcc CXX=g++) ;;
    rust) specs=("$(nearest rust "$version")") programs=(cargo rustc rustdoc rustfmt cargo-fmt cargo-clippy clippy-driver) variables=(CARGO_HOME=/usr/local/cargo CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc) ;;
    maven) specs=("$(nearest openjdk "$jdk")" maven) programs=(java javac jar mvn) variables=(MAVEN_CONFIG=/root/.m2 "JAVA_HOME=$home/lib/jvm") ;;
    gradle) specs=("$(nearest openjdk "$jdk")" gradle) programs=(java javac jar gradle) variables=("JAVA_HOME=$home/lib/jvm") ;;
    ruby)
      specs=("$(nearest ruby "$version")") programs=(ruby gem bundle bundler rake irb)
      variables=(GEM_HOME=/usr/local/bundle BUNDLE_APP_CONFIG=/usr/local/bundle LANG=C.UTF-8)
      ;;
    postgres)
      specs=("$(nearest postgresql "$version")") programs=(postgres initdb pg_ctl pg_isready psql createdb)
      variables=(PGDATA=/var/lib/postgresql/data LANG=C.UTF-8)
      serves 5432 /var/lib/postgresql/data '["postgres"]' postgres
      ;;
    redis | valkey)
      specs=("$(nearest "$1-server" "$version")") programs=("$1-server" "$1-cli")
      changes+=(--change 'WORKDIR /data')
      serves 6379 /data "[\"$1-server\", \"--protected-mode\", \"no\"]"
      ;;
    mysql)
      specs=("$(nearest mysql-server "$version")" mysql-client) programs=(mysqld mysql mysqladmin)
      serves 3306 /var/lib/mysql '["mysqld"]' mysql
      ;;
    mongo)
      specs=("$(nearest mongodb "$version")" pymongo) programs=(mongod)
      serves 27017 /data/db '["mongod"]' mongo
      ;;
    *) fail "There is no stand-in for the image $1. Set VIBE_PULL=1 to pull it." ;;
  esac
}

# add_script FILE LINE
add_script() { printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod 755 "$1"; }

# What health checks and builds need, and conda-forge lacks. add_clients FOLDER NAME
add_clients() {
  local program
  case $2 in
    # The official image has libuv's headers among Node's own.
    node) if [ -d "$1$home/include/uv" ]; then ln -sf ../uv.h ../uv "$1$home/include/node/"; fi ;;
    valkey) ln -sf valkey-cli "$1/usr/local/bin/redis-cli" ;;
    mongo)
      # These only ping, whatever they are asked.
      for program in mongo mongosh; do
        add_script "$1/usr/local/bin/$program" \
          "exec $home/bin/python -c 'import pymongo; print(int(pymongo.MongoClient().admin.command(\"ping\")[\"ok\"]))'"
      done
      ;;
  esac
}

# conda-forge has no MariaDB server, so every tag gets Debian's.
mariadb_root() {
  debian_root "$1" mariadb-server
  as_root rm -rf "$1"/var/lib/mysql/*
  add_entrypoint "$1" mysql
  add_script "$1/usr/local/bin/healthcheck.sh" 'exec mariadb-admin ping'
}

get_mariadb() {
  local image=localhost/vibe-runner-stand-in-mariadb:1
  serves 3306 /var/lib/mysql '["mariadbd"]' mysql
  has_images podman "$image" || build_image podman "$image" mariadb_root "${changes[@]}"
  podman tag "$image" "$1"
}

get_stand_in() {
  local name=${1##*/} home specs programs variables container root program store variable entrypoint changes=()
  if [ "${name%%:*}" = mariadb ]; then
    get_mariadb "$1"
    return
  fi
  # A variant of PostgreSQL, such as one with certificates, gets the plain one.
  if [[ $name == postgres-* ]]; then name=postgres:${name#*:}; fi
  describe "${name%%:*}" "${name#*:}"
  if [ ${#specs[@]} = 0 ]; then podman tag "$BASE_IMAGE" "$1" && return; fi
  say "Building a stand-in for $1, once"
  container=$(podman create --pull=never "$BASE_IMAGE")
  # shellcheck disable=SC2064
  trap "podman rm --force $container >/dev/null" EXIT
  root=$(podman mount "$container")
  logged "conda-$name" "$(conda_client)" create --yes --always-copy --prefix "$root$home" --relocate-prefix "$home" \
    --override-channels --channel conda-forge "${specs[@]}" || fail "conda-forge has no ${specs[*]}."
  for program in "${programs[@]}"; do ln -sf "$home/bin/$program" "$root/usr/local/bin/$program"; done
  # conda-forge's Java 8 lies in the prefix itself.
  if [ -e "$root$home/bin/javac" ] && [ ! -e "$root$home/lib/jvm" ]; then ln -s .. "$root$home/lib/jvm"; fi
  if [ -n "$entrypoint" ]; then add_entrypoint "$root" "$entrypoint"; fi
  add_clients "$root" "${name%%:*}"
  cp --remove-destination "$CERTIFICATES" "$root$home/ssl/cacert.pem" 2>/dev/null || true
  find "$root$home" -name cacerts | while read -r store; do cp --remove-destination /etc/ssl/certs/java/cacerts "$store"; done
  for variable in "${variables[@]}"; do changes+=(--change "ENV $variable"); done
  logged commit podman commit "${changes[@]}" "$container" "$1"
}

mkdir -p "$CACHE/logs"
has_base() { has_images podman "$BASE_IMAGE"; }
has_stand_in() { has_images podman "$1"; }
ensure stand-in-base has_base get_base
for image in "$@"; do ensure "stand-in-$image" has_stand_in get_stand_in "$image"; done
