#!/bin/bash
# Starts MongoDB as the official image does: a root user is made through a temporary server on the loopback address.
set -euo pipefail
if [[ $1 == -* ]]; then set -- mongod "$@"; fi
if [ -z "${MONGO_INITDB_ROOT_USERNAME:-}" ]; then exec "$@" --bind_ip_all; fi

"$@" --bind_ip 127.0.0.1 &
/opt/mongo/bin/python - <<'PYTHON'
from os import environ
from pymongo import MongoClient
MongoClient("127.0.0.1").admin.command(
    "createUser", environ["MONGO_INITDB_ROOT_USERNAME"], pwd=environ["MONGO_INITDB_ROOT_PASSWORD"], roles=["root"])
PYTHON
kill $!
wait
exec "$@" --bind_ip_all --auth
