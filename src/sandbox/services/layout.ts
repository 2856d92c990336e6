// What a service needs to run with a read-only root and without root, as far as its image tells.
import { posix } from 'node:path';
import { parsePort, SERVICE_LIMITS, ServiceError, type ServiceSpec } from '../../core/services.ts';
import { asUser, type Identity, NOT_ROOT } from '../container/identity.ts';
import type { Engine } from '../engine.ts';
import type { Image } from '../image.ts';

/** Where the official images write, apart from their volumes. */
const WRITTEN = [
  '/run',
  '/run/postgresql',
  '/run/mysqld',
  '/var/lib/mysql-files',
  '/var/lib/mysql-keyring',
  '/var/tmp',
];
/** An image that exposes one of these may expose others that open earlier, or never. */
const MAIN_PORTS = [5432, 3306, 6379, 27_017, 5672, 9200, 11_211];
const MOST_VOLUMES = 16;

/** The image's own user, unless that is root. */
export function serviceIdentity({ user }: Image): Identity {
  const [, uid, gid = '0'] = /^([1-9]\d{0,8})(?::(\d{1,9}))?$/.exec(user) ?? [];
  if (uid) return asUser({ uid: Number(uid), gid: Number(gid) });
  // Only the engine knows a name's id. Its folders are open to every user, so the owner that we give them is no bar.
  return /^(?!root(:|$))[a-z_][\w-]*(:[\w-]+)?$/i.test(user)
    ? { ...NOT_ROOT, flags: [`--user=${user}`] }
    : asUser(NOT_ROOT);
}

/** Every volume becomes a tmpfs, so that nothing reaches the engine's disk. PostgreSQL insists on owning its folder. */
export function tmpfsFlags(name: string, image: Image, { uid, gid }: Identity, engine: Engine): string[] {
  const volumes = image.volumes.map((volume) => posix.normalize(volume).replace(/\/$/, ''));
  if (volumes.length > MOST_VOLUMES || volumes.some((volume) => !/^(\/[\w.-]+)+$/.test(volume)))
    throw new ServiceError(name, 'has volumes that cannot be kept in memory. Use another image.');
  const folders = new Set([...WRITTEN, ...volumes, ...(image.workingDir === '/data' ? ['/data'] : [])]);
  folders.delete('/tmp');
  const owner = engine.name === 'podman' ? 'U,notmpcopyup' : `uid=${uid},gid=${gid}`;
  const options = `rw,exec,nosuid,nodev,mode=1777,size=${SERVICE_LIMITS.memory},${owner}`;
  return [...folders].map((folder) => `--tmpfs=${folder}:${options}`);
}

/** Another `PGDATA` would lie on the read-only root, and where the data is kept makes no difference here. */
export function serviceVariables({ env }: ServiceSpec, image: Image): [string, string][] {
  return Object.entries(env).filter(([name]) => name !== 'PGDATA' || !image.env.PGDATA);
}

/** The service is up when it listens on one of these. */
export function readyPorts({ ports: [first = ''] }: ServiceSpec, image: Image): readonly number[] {
  const port = parsePort(first)?.own ?? MAIN_PORTS.find((main) => image.ports.includes(main));
  return port ? [port] : image.ports;
}

/** PostgreSQL listens a moment before it accepts a client. */
export function healthCommand(spec: ServiceSpec, image: Image): string | undefined {
  const [port] = readyPorts(spec, image);
  const postgres = `! command -v pg_isready || pg_isready -h 127.0.0.1 -p ${port} -U postgres`;
  return spec.health ?? (image.env.PGDATA && port ? postgres : undefined);
}
