# shellcheck shell=bash
# Real databases for the tests of services, from Debian's packages, laid out like the official images.

POSTGRES_IMAGE=localhost/vibe-runner-postgres:1
REDIS_IMAGE=localhost/vibe-runner-redis:1
# For a web application that uses them: Python, its PostgreSQL driver and curl.
WEB_IMAGE=localhost/vibe-runner-web:1

# add_entrypoint FOLDER NAME
add_entrypoint() {
  as_root install -D -m 755 "$ROOT/scripts/bootstrap/entrypoints/$2.sh" "$1/usr/local/bin/docker-entrypoint.sh"
}

postgres_root() {
  local program
  debian_root "$1" postgresql
  as_root rm -rf "$1"/var/lib/postgresql/* "$1"/etc/postgresql/*
  for program in "$1"/usr/lib/postgresql/*/bin/*; do as_root ln -s "${program#"$1"}" "$1/usr/local/bin/"; done
  add_entrypoint "$1" postgres
}

# It has apt, so that the tests of system packages can build on it.
redis_root() { debian_root "$1" redis-server apt; }

web_root() { debian_root "$1" python3 python3-psycopg2 curl; }

# create_service_image IMAGE ENGINE
create_service_image() {
  if [ "$1" = "$POSTGRES_IMAGE" ]; then
    build_image "$2" "$1" postgres_root --change 'ENV PGDATA=/var/lib/postgresql/data' --change 'ENV LANG=C.UTF-8' \
      --change 'VOLUME /var/lib/postgresql/data' --change 'EXPOSE 5432' \
      --change 'ENTRYPOINT ["docker-entrypoint.sh"]' --change 'CMD ["postgres"]'
  elif [ "$1" = "$WEB_IMAGE" ]; then
    build_image "$2" "$1" web_root
  else
    build_image "$2" "$1" redis_root --change 'VOLUME /data' --change 'WORKDIR /data' --change 'EXPOSE 6379' \
      --change 'CMD ["redis-server", "--protected-mode", "no"]'
  fi
}
