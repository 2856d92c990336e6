import type { ServiceSpec } from '../../core/services.ts';
import { isKnown } from './expressions.ts';
import { optionValues, splitAssignment } from './shell.ts';

/** How a compose file or `docker run` starts a service. */
export interface StatedStart {
  /** As `source:target`. */
  readonly mounts: readonly string[];
  readonly command: readonly string[];
  readonly hasEntrypoint: boolean;
}

type Inputs = Readonly<Record<string, string>>;

const DATABASES = [
  { image: 'postgres', tag: '16', port: '5432', names: /postgres|postgis|pgvector|timescale/ },
  { image: 'mariadb', tag: '11', port: '3306', names: /mariadb/ },
  { image: 'mysql', tag: '8.0', port: '3306', names: /mysql/ },
  { image: 'valkey/valkey', tag: '8', port: '6379', names: /valkey/ },
  { image: 'redis', tag: '7', port: '6379', names: /redis/ },
  { image: 'mongo', tag: '7', port: '27017', names: /mongo/ },
  { image: 'memcached', tag: '1', port: '11211', names: /memcached/ },
  { image: 'rabbitmq', tag: '3', port: '5672', names: /rabbitmq/ },
];
const DOCKER_FLAGS = /^(-[dit]+|--(detach|rm|init|privileged|tty|interactive|read-only))$|^-[^=]*=|^-[ep]./;

function databaseNamed(name: string) {
  if (/express|admin|exporter|commander|insight|postgrest|proxy|cluster|sentinel/.test(name)) return undefined;
  return DATABASES.find(({ names }) => names.test(name.toLowerCase()));
}

export function isDatabaseImage(image: string): boolean {
  return usualPort(image) !== undefined;
}

/** The port that a well-known image listens on, unless its command says otherwise. */
export function usualPort(image: string): string | undefined {
  return databaseNamed(image.replace(/[:@][^/]*$/, ''))?.port;
}

/** `127.0.0.1:15432:5432/tcp` as `15432:5432`. Ranges and UDP are left out. */
export function plainPorts(ports: readonly string[]): string[] {
  return ports.flatMap((port) => {
    const [, outer, inner] = /^(?:[\d.]+:(?=\d*:))?(?:(\d*):)?(\d+)(?:\/tcp)?$/.exec(port) ?? [];
    if (!inner) return [];
    return Number(outer) > 0 && outer !== inner ? `${outer}:${inner}` : inner;
  });
}

/** The database that an action, or a unit of the runner, starts. Actions name their inputs in a few common ways. */
export function databaseService(name: string, inputs: Inputs): ServiceSpec | undefined {
  const input = (pattern: RegExp) =>
    Object.entries(inputs).find(([key, value]) => pattern.test(key) && value !== '' && isKnown(value))?.[1];
  const stated = input(/version$/) ?? '';
  const database = databaseNamed(`${input(/^distribution$/) ?? ''} ${stated} ${name}`);
  if (!database) return undefined;
  const { image, port } = database;
  const user = input(/user(name)?$/);
  const rootPassword = input(/root.password$/);
  const password = input(/(?<!root.)password$/);
  const db = input(/(database|db)$/);
  const command = port === '3306' ? mysqlFlags(input(/^my.cnf$/) ?? '') : [];
  let env: Record<string, string | undefined> = {};
  if (image === 'postgres') {
    env = { POSTGRES_USER: user, POSTGRES_PASSWORD: password, POSTGRES_DB: db, POSTGRES_HOST_AUTH_METHOD: 'trust' };
  } else if (port === '3306') {
    env = {
      ...(rootPassword ? { MYSQL_ROOT_PASSWORD: rootPassword } : { MYSQL_ALLOW_EMPTY_PASSWORD: 'yes' }),
      ...(user !== 'root' && { MYSQL_USER: user, MYSQL_PASSWORD: password }),
      // These actions give their user every database. The image does so for this name, which is a pattern in a grant.
      MYSQL_DATABASE: db ?? (user && user !== 'root' ? '%' : undefined),
    };
  } else if (image === 'mongo') env = { MONGO_INITDB_ROOT_USERNAME: user, MONGO_INITDB_ROOT_PASSWORD: password };
  return {
    name: image.replace(/^.*\//, ''),
    image: `${image}:${/\d+(\.\d+)*/.exec(stated)?.[0] ?? database.tag}`,
    env: Object.fromEntries(Object.entries(env).flatMap(([key, value]) => (value ? [[key, value]] : []))),
    ports: plainPorts([`${input(/port$/) ?? port}:${port}`]),
    ...(command.length > 0 && { command }),
  };
}

/** The lines of a `my.cnf` as flags. With `loose`, the server passes over one that its version does not know. */
function mysqlFlags(options: string): string[] {
  return [...options.matchAll(/^[ \t]*([a-z][\w-]*)[ \t]*(?:=[ \t]*["']?([^\n\r#"']*))?/gim)]
    .filter(([, , value = '']) => !value.includes('/'))
    .map(([, name = '', value]) => `--loose-${name}${value === undefined ? '' : `=${value.trim()}`}`);
}

/** `systemctl start mysql` or `service postgresql start`. The runner's MySQL has the password "root". */
export function runnerService(line: string): ServiceSpec | undefined {
  const [, ...units] =
    /^(?:systemctl (?:re)?start (\S+)|(?:service |\/etc\/init\.d\/)(\S+) (?:re)?start)/.exec(line) ?? [];
  return databaseService(units.find(Boolean) ?? '', { 'root-password': 'root' });
}

/** A script such as `ci/start-redis.sh 7.2`, which would install the server on the runner. */
export function scriptService(line: string): ServiceSpec | undefined {
  const [, name = '', version = ''] =
    /^(?:\S*\/)?(?:start|run|setup|install)[-_]([a-z]+)\.sh(?: (\d[\d.]*))?(?: |$)/.exec(line) ?? [];
  return databaseService(name, { version });
}

/** `args` are the words after `docker run`. */
export function dockerRunService(args: readonly string[]): { spec: ServiceSpec; start: StatedStart } | undefined {
  let index = 0;
  while (args[index]?.startsWith('-')) index += DOCKER_FLAGS.test(args[index] ?? '') ? 1 : 2;
  const options = args.slice(0, index).flatMap((word) => /^(-[ep])([^=].*)/.exec(word)?.slice(1) ?? word);
  const image = args[index] ?? '';
  const isDetached = options.some((word) => /^(-[it]*d[it]*|--detach)$/.test(word));
  if (!isDetached || !isDatabaseImage(image) || image.includes('$') || !isKnown(image)) return undefined;
  const env = optionValues(options, '-e', '--env').filter((each) => /^\w+=[^$]*$/.test(each) && isKnown(each));
  const [health] = optionValues(options, '--health-cmd');
  const start = {
    mounts: optionValues(options, '-v', '--volume'),
    command: args.slice(index + 1),
    hasEntrypoint: optionValues(options, '--entrypoint').length > 0,
  };
  const spec = {
    name: optionValues(options, '--name')[0] ?? image.replace(/^.*\/|[:@].*$/g, ''),
    image,
    env: Object.fromEntries(env.map(splitAssignment)),
    ports: plainPorts(optionValues(options, '-p', '--publish')),
    ...(health && { health }),
  };
  return { spec, start };
}
