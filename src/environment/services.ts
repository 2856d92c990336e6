import { messageOf, VibeError } from '../core/errors.ts';
import { checkServices, type ServiceSpec } from '../core/services.ts';
import type { ServiceTable } from '../core/settings/values.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { cite, type Fact, type PlanSettings, type StatedEnvironment } from './facts.ts';
import { readInitFiles } from './init-files.ts';

export const SERVICE_CLIENTS: readonly string[] =
  'psql pg_isready pg_dump createdb dropdb mysql mysqladmin mariadb redis-cli valkey-cli mongo mongosh'.split(' ');

/** What an image needs to start at all, where a setting gives only its name. Nothing outside the sandbox can connect. */
const OPEN_ACCESS: readonly (readonly [image: RegExp, given: RegExp, env: Record<string, string>])[] = [
  [/postg|pgvector|timescale/, /^POSTGRES_(PASSWORD|HOST_AUTH)/, { POSTGRES_HOST_AUTH_METHOD: 'trust' }],
  [/mysql|mariadb|percona/, /ROOT_PASSWORD|ALLOW_EMPTY/, { MYSQL_ALLOW_EMPTY_PASSWORD: 'yes' }],
];

/** A setting's services must all be valid. One that was only inferred is dropped with a note. */
export async function planServices(
  files: RepositoryFiles,
  stated: StatedEnvironment,
  { services }: PlanSettings,
): Promise<{ chosen: Fact<ServiceSpec>[]; notes: string[] }> {
  if (services === 'none') return { chosen: [], notes: [] };
  if (services !== 'auto') {
    const specs = await Promise.all(services.map((table) => specOf(files, table)));
    checkServices(specs);
    return { chosen: specs.map((value) => ({ value, source: { setting: 'services' } })), notes: [] };
  }
  const [chosen, notes]: [Fact<ServiceSpec>[], string[]] = [[], []];
  for (const service of stated.services) {
    try {
      checkServices([...chosen, service].map(({ value }) => value));
      chosen.push(service);
    } catch (error) {
      notes.push(`${cite(service.source)}: ${messageOf(error)} The run goes on without it.`);
    }
  }
  return { chosen, notes };
}

async function specOf(files: RepositoryFiles, table: ServiceTable): Promise<ServiceSpec> {
  const { name, image, env, ports, health, command, 'init-files': paths = [] } = table;
  const given = Object.fromEntries(env.map((entry) => [entry.split('=', 1)[0] ?? '', entry.replace(/^[^=]+=/, '')]));
  const program = /([^/:@]+)(?:[:@][^/]*)?$/.exec(image)?.[1] ?? image;
  const [, , needed] =
    OPEN_ACCESS.find(([pattern, variable]) => pattern.test(program) && !env.some((entry) => variable.test(entry))) ??
    [];
  const initFiles = await Promise.all(paths.map((path) => readInitFiles(files, path))).catch((error: unknown) => {
    throw new VibeError(
      'settings',
      `The service ${name ?? program} is refused: ${messageOf(error)}. Correct its init-files.`,
    );
  });
  return {
    name: name ?? program,
    image,
    env: { ...needed, ...given },
    ports,
    ...(health && { health }),
    ...(command && { command }),
    ...(paths.length > 0 && { initFiles: initFiles.flat() }),
  };
}
