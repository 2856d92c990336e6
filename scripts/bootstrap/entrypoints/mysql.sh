#!/bin/bash
# Starts MySQL or MariaDB with the variables of the official images.
set -euo pipefail
if [[ $1 == -* ]]; then set -- "$(command -v mariadbd || command -v mysqld)" "$@"; fi
for name in ROOT_PASSWORD RANDOM_ROOT_PASSWORD DATABASE USER PASSWORD; do
  mariadb=MARIADB_$name mysql=MYSQL_$name
  declare "$mysql=${!mariadb:-${!mysql:-}}"
done
if [ -z "$MYSQL_ROOT_PASSWORD$MYSQL_RANDOM_ROOT_PASSWORD${MYSQL_ALLOW_EMPTY_PASSWORD:-}${MARIADB_ALLOW_EMPTY_ROOT_PASSWORD:-}" ]; then
  echo 'Error: set MYSQL_ROOT_PASSWORD, MYSQL_ALLOW_EMPTY_PASSWORD or MYSQL_RANDOM_ROOT_PASSWORD.' >&2
  exit 1
fi
if [ -n "$MYSQL_RANDOM_ROOT_PASSWORD" ]; then MYSQL_ROOT_PASSWORD=$SRANDOM$SRANDOM; fi

options=(--no-defaults --datadir=/var/lib/mysql --skip-name-resolve)
if command -v mariadb-install-db >/dev/null; then
  mariadb-install-db "${options[@]}" --auth-root-authentication-method=normal --skip-test-db
  options+=(--socket=/run/mysqld/mysqld.sock --character-set-server=utf8mb4)
else
  mysqld "${options[@]}" --initialize-insecure
fi

text() {
  local value=${1//\\/\\\\}
  echo "'${value//\'/\'\'}'"
}
{
  echo "DROP USER IF EXISTS root@'127.0.0.1', root@'::1';"
  echo "ALTER USER root@localhost IDENTIFIED BY $(text "$MYSQL_ROOT_PASSWORD");"
  echo "CREATE USER root@'%' IDENTIFIED BY $(text "$MYSQL_ROOT_PASSWORD");"
  echo "GRANT ALL ON *.* TO root@'%' WITH GRANT OPTION;"
  if [ -n "$MYSQL_DATABASE" ]; then echo "CREATE DATABASE IF NOT EXISTS \`$MYSQL_DATABASE\`;"; fi
  if [ -n "$MYSQL_USER" ] && [ -n "$MYSQL_PASSWORD" ]; then
    echo "CREATE USER $(text "$MYSQL_USER")@'%' IDENTIFIED BY $(text "$MYSQL_PASSWORD");"
    if [ -n "$MYSQL_DATABASE" ]; then echo "GRANT ALL ON \`$MYSQL_DATABASE\`.* TO $(text "$MYSQL_USER")@'%';"; fi
  fi
} >/tmp/init.sql
exec "$1" "${options[@]}" "${@:2}" --init-file=/tmp/init.sql
