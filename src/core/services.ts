import { VibeError } from './errors.ts';

/** `docs/limits.md` lists them. */
export const SERVICE_LIMITS = { count: 6, ports: 8, initFiles: 30, memory: '2g', startSeconds: 180 } as const;

/** The official images of PostgreSQL, MySQL, MariaDB and MongoDB run the scripts in this folder when they first start. */
export const INIT_FOLDER = '/docker-entrypoint-initdb.d';

export interface InitFile {
  /** In the repository. */
  readonly path: string;
  /** In `INIT_FOLDER`. */
  readonly name: string;
  readonly text: string;
}

/** A container beside the agent and the checks, such as a database. */
export interface ServiceSpec {
  /** It answers under this host name, and on `localhost`. */
  readonly name: string;
  readonly image: string;
  readonly env: Readonly<Record<string, string>>;
  /** As in a workflow: `5432`, or `15432:5432` to answer on a further port. */
  readonly ports: readonly string[];
  /** A shell command that succeeds in the service's container once it is ready. */
  readonly health?: string;
  /** In place of the image's own command. The words go to its entrypoint, and never to the engine. */
  readonly command?: readonly string[];
  /** The service gets copies, and sees no worktree. */
  readonly initFiles?: readonly InitFile[];
}

/** A service could not be had, or did not become healthy. The others have been removed too. */
export class ServiceError extends VibeError {
  /** Its `name`. */
  readonly service: string;
  /** The end of its output, which the message holds too. Empty if it never started. */
  readonly log: string;

  constructor(service: string, problem: string, log = '') {
    super('setup', `The service ${service} ${problem}${log && `\nThe end of its log:\n${log}`}`);
    this.service = service;
    this.log = log;
  }
}

/** `own` is where the service listens. `mapped` is the same, unless it must answer on a further port. */
export function parsePort(text: string): { own: number; mapped: number } | undefined {
  const [, first, second = first] = /^([1-9]\d{0,4})(?::([1-9]\d{0,4}))?(?:\/tcp)?$/.exec(text) ?? [];
  const [mapped, own] = [Number(first), Number(second)];
  return mapped <= 65_535 && own <= 65_535 ? { own, mapped } : undefined;
}

const REFERENCE = /^([a-z\d][a-z\d.-]*(:\d+)?\/)?[a-z\d][\w.-]*(\/[a-z\d][\w.-]*)*(:\w[\w.-]*)?(@sha256:[a-f\d]{64})?$/;
/** Podman reads an image with one of these prefixes from the host's files. */
const TRANSPORT = /^(atomic|containers-storage|dir|docker-(archive|daemon)|oci(-archive)?|ostree|sif|tarball):/;

/** Whether it names an image in a registry, and so is no flag, local path or transport. */
export function isImageReference(image: string): boolean {
  return image.length <= 300 && REFERENCE.test(image) && !TRANSPORT.test(image);
}

/** Throws a settings error unless these can run side by side. */
export function checkServices(specs: readonly ServiceSpec[]): void {
  if (specs.length > SERVICE_LIMITS.count)
    throw new VibeError('settings', `There are ${specs.length} services. Keep at most ${SERVICE_LIMITS.count}.`);
  for (const [index, spec] of specs.entries()) {
    const problem = ownProblem(spec) ?? startProblem(spec) ?? clash(spec, specs.slice(0, index));
    if (problem) throw new VibeError('settings', `The service ${JSON.stringify(spec.name)} is refused: ${problem}.`);
  }
}

function ownProblem({ name, image, env, ports, health }: ServiceSpec): string | undefined {
  if (!/^[a-z][\w.-]{0,62}$/i.test(name) || name.toLowerCase() === 'localhost')
    return 'its name is not a host name of its own; write one such as postgres';
  if (!isImageReference(image))
    return `${JSON.stringify(image)} is not a valid image name; write one such as postgres:17`;
  for (const [variable, value] of Object.entries(env)) {
    // Some images take settings as variables with dots, such as `discovery.type`.
    if (!/^[A-Za-z_][\w.-]*$/.test(variable))
      return `${JSON.stringify(variable)} is not a valid name for a variable; correct it`;
    if (/[\0\r\n]/.test(value) || value.length > 16_000)
      return `the value of ${variable} is not one line of at most 16,000 characters; shorten it`;
  }
  if (ports.length > SERVICE_LIMITS.ports) return `it has too many ports; keep at most ${SERVICE_LIMITS.ports}`;
  const badPort = ports.find((port) => !parsePort(port));
  if (badPort !== undefined) return `${JSON.stringify(badPort)} is not a TCP port; write it as 5432 or 15432:5432`;
  const parsed = ports.flatMap((port) => parsePort(port) ?? []);
  const twice = parsed.find((a) => parsed.some((b) => a.own !== b.own && [b.own, b.mapped].includes(a.mapped)));
  if (twice) return `it uses port ${twice.mapped} for two things; map one of them to another port`;
  return health?.includes('\0') ? 'its health command holds a NUL character; remove it' : undefined;
}

function startProblem({ command = [], initFiles = [] }: ServiceSpec): string | undefined {
  if (command.join(' ').length > 16_000 || command.some((word) => word.includes('\0')))
    return 'its command is longer than 16,000 characters or holds a NUL character; correct it';
  if (initFiles.length > SERVICE_LIMITS.initFiles)
    return `it has too many init files; keep at most ${SERVICE_LIMITS.initFiles}`;
  const names = initFiles.map(({ name }) => name);
  const bad = names.find((name, index) => /^\.{0,2}$|[/\\\0]/.test(name) || names.indexOf(name) < index);
  return bad === undefined
    ? undefined
    : `${JSON.stringify(bad)} is not a valid name for an init file, or is repeated; rename it`;
}

/** Every port on which it is stated to answer. */
export function statedPorts({ ports }: ServiceSpec): number[] {
  return ports.flatMap((port) => parsePort(port) ?? []).flatMap(({ own, mapped }) => [own, mapped]);
}

function clash(spec: ServiceSpec, earlier: readonly ServiceSpec[]): string | undefined {
  for (const other of earlier) {
    if (other.name.toLowerCase() === spec.name.toLowerCase()) return 'its name is repeated; give each its own';
    const shared = statedPorts(spec).find((port) => statedPorts(other).includes(port));
    if (shared) return `it and ${other.name} both use port ${shared}, and services share one address; remove one`;
  }
  return undefined;
}
