// The Docker Official Images that a repository may choose when the operator lists none.

/**
 * The prefix `docker.io/library/` proves nothing: Docker gives it to whatever is built with `-t payroll`, and an engine
 * takes a name such as `3f` for the start of an image's id. So the names are listed.
 */
const NAMES = new Set(
  `almalinux alpine alt amazoncorretto amazonlinux archlinux bash buildpack-deps busybox caddy cassandra centos
  clearlinux clickhouse clojure composer consul couchbase couchdb dart debian docker drupal eclipse-mosquitto
  eclipse-temurin elasticsearch elixir erlang fedora flink gcc ghost golang gradle groovy haproxy haskell haxe httpd hylang
  ibm-semeru-runtimes ibmjava influxdb jetty joomla jruby julia kibana kong liquibase logstash mageia mariadb maven
  mediawiki memcached mongo mono mysql nats neo4j nextcloud nginx node odoo open-liberty openjdk oraclelinux percona perl
  photon php postgres pypy python r-base rabbitmq rakudo-star redis redmine rockylinux ros ruby rust sapmachine solr
  sonarqube spark swift swipl tomcat tomee traefik ubuntu varnish wordpress zookeeper`.split(/\s+/),
);

/** No digest: some engines find a local image by its digest alone, whatever name stands before it. */
const REFERENCE = /^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/)?([a-z0-9-]+)(:\w[\w.-]{0,127})?$/;

/** The full name, since podman would look for a short one under `localhost/` first. `undefined` for any other image. */
export function officialName(image: string): string | undefined {
  const [, name = '', tag = ''] = REFERENCE.exec(image) ?? [];
  return NAMES.has(name) ? `docker.io/library/${name}${tag}` : undefined;
}
