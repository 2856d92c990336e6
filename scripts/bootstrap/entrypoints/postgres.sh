#!/bin/bash
# Starts PostgreSQL as the official image does: the same variables, and first a temporary server on a Unix socket only.
set -euo pipefail
if [[ $1 == -* ]]; then set -- postgres "$@"; fi
user=${POSTGRES_USER:-postgres} password=${POSTGRES_PASSWORD:-} method=${POSTGRES_HOST_AUTH_METHOD:-md5}
database=${POSTGRES_DB:-$user}
if [ -z "$password" ] && [ "$method" != trust ]; then
  echo 'Error: set POSTGRES_PASSWORD, or POSTGRES_HOST_AUTH_METHOD=trust.' >&2
  exit 1
fi

eval 'initdb --username="$user" --pwfile=<(echo "${password:-unused}")' "${POSTGRES_INITDB_ARGS:-}"
echo "host all all all $method" >>"$PGDATA/pg_hba.conf"
echo "listen_addresses = '*'" >>"$PGDATA/postgresql.conf"
pg_ctl --wait --options="-c listen_addresses=''" start
if [ "$database" != postgres ]; then PGHOST='' createdb --username="$user" -- "$database"; fi
export POSTGRES_USER=$user POSTGRES_DB=$database
for file in /docker-entrypoint-initdb.d/*; do
  case $file in
    *.sh) bash -e "$file" ;;
    *.sql) PGHOST='' psql --set=ON_ERROR_STOP=1 --username="$user" --dbname="$database" --file="$file" ;;
  esac
done
pg_ctl --wait --mode=fast stop
exec "$@"
