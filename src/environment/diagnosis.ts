// Why a script could not run, from the end of its output.
import type { Check } from '../core/report.ts';
import type { Settings } from '../core/settings/schema.ts';

export interface Cause {
  /** Ends with the setting that mends it. */
  readonly text: string;
  /** The script needs something that it did not get, so its failure says nothing about the code. */
  readonly blocksScript?: true;
}

/** A repository cannot set it, and the service's default is `none`. */
export const NAME_A_NETWORK = 'to download packages, the operator must change setup-network from none to a network';

/** The network that setup really has: nothing takes the host's away from a command that runs on it. */
export function networkOfSetup({ runner, setupNetwork }: Pick<Settings, 'runner' | 'setupNetwork'>): string {
  return runner === 'host' ? 'host' : setupNetwork;
}

const SERVERS: readonly (readonly [pattern: RegExp, name: string, image: string])[] = [
  [/\b5432\b|PGSQL|psycopg|PG::ConnectionBad/, 'PostgreSQL', 'postgres:17'],
  [/\b3306\b|MySQL server|mysqld\.sock/, 'MySQL', 'mysql:8'],
  [/\b6379\b/, 'Redis', 'redis:7'],
  [/\b27017\b/, 'MongoDB', 'mongo:7'],
];
const REFUSED = /ECONNREFUSED|connection refused|(could not|can't|cannot|failed to) connect|connection to server/i;
const NO_PROGRAM =
  /(?:^|: )([\w.+-]{1,60}): (?:command )?not found$|^make.{0,6}: ([\w.+-]{1,60}): No such file|spawn ([\w.+-]{1,60}) ENOENT|"([\w.+-]{1,60})": executable file not found|Failed to spawn: `([\w.+-]{1,60})`|FileNotFoundError: \[Errno 2\] No such file or directory: '([a-z\d-]{1,60})'/m;
const NO_LIBRARY =
  /fatal error: ([\w./+-]{1,80}\.h(?:pp)?): No such file|(lib[\w.+-]{1,60}): cannot open shared object|cannot find -l([\w+-]{1,60})|Package '?([\w.+-]{1,60})'?,? (?:was not found|required by)/;
const NO_NETWORK =
  /\bENOTFOUND|EAI_AGAIN|ENOTCACHED|ENETUNREACH|Could not resolve host|failure in name resolution|Name or service not known|Network is unreachable|in offline mode|--offline was specified|GOPROXY=off|network (was|is) disabled|UnknownHostException/i;
const NO_BUILD =
  /(Cannot find (module|package)|Failed to resolve|No such file|ENOENT).{0,200}\b(dist|build|out|target)\//;
const NO_PACKAGE =
  /No module named '?([\w.]{1,80})|Cannot find (?:module|package) '([\w@][\w@/.-]{0,80})'|cannot load such file -- ([\w/-]{1,80})/;
const NO_VARIABLE =
  /KeyError: '([A-Z][A-Z\d_]{2,60})'|\b[Vv]ariable:? ["'`]?([A-Z][A-Z\d_]{2,60})\b|\b([A-Z][A-Z\d_]{2,60})["'`]? (?:environment variable|is not set|must be set|is required)/;
const WRONG_VERSION =
  /Unsupported engine|engine "node" is incompatible|requires (a different )?(Python|go >=|rustc)|Unsupported(ClassVersion| class file)|(invalid (source|target) release|release version \d+ not supported)/i;

/** The likely cause of a failure that is not the code's. `network` is the one that the script had. */
export function likelyCause({ tail, exitCode }: Pick<Check, 'tail' | 'exitCode'>, network = 'none'): Cause | undefined {
  const named = (pattern: RegExp): string | undefined => pattern.exec(tail)?.slice(1).find(Boolean);
  const lacks = (text: string): Cause => ({ text, blocksScript: true });
  const [, server, image] = (REFUSED.test(tail) && SERVERS.find(([pattern]) => pattern.test(tail))) || [];
  if (server)
    return {
      text: `Nothing answered as ${server}. Name it in \`services\`, such as ${image}, and its address in \`test-env\`.`,
    };
  if (exitCode === 137) return { text: 'It ran out of memory. Raise `memory`.' };
  if (/No space left on device|ENOSPC/.test(tail))
    return { text: 'A disk was full. Raise `tmp-size`, or free space on the host.' };
  const program = missingProgramIn(tail);
  if (program)
    return lacks(
      `The program ${program} is missing. Add its package to \`system-packages\`, or install it in \`setup\`.`,
    );
  const library = named(NO_LIBRARY);
  if (library) return { text: `The system library for ${library} is missing. Add its package to \`system-packages\`.` };
  if (WRONG_VERSION.test(tail)) return { text: "The toolchain's version does not fit. Set `image`." };
  if (NO_NETWORK.test(tail))
    return network === 'none'
      ? lacks('It tried to reach the network. Fetch what it needs in `setup`, or leave those tests out of `verify`.')
      : { text: 'A host could not be reached. Check `setup-network`, and `https_proxy` and `no_proxy` on the host.' };
  if (
    /\b(E?40[13])\b.{0,40}(Unauthorized|Forbidden)|authentication (required|failed)/i.test(tail) &&
    network !== 'none'
  )
    return { text: 'A registry refused the request. Give its credentials in `setup-secrets`.' };
  if (NO_BUILD.test(tail)) return { text: 'It looked for the output of a build. Put the build in `prepare`.' };
  const module = named(NO_PACKAGE);
  if (module) return lacks(`The package ${module} is not installed. Install it in \`setup\`.`);
  const variable = named(NO_VARIABLE);
  return variable === undefined ? undefined : { text: `The variable ${variable} is not set. Set it in \`test-env\`.` };
}

export function missingProgramIn(output: string): string | undefined {
  return NO_PROGRAM.exec(output)?.slice(1).find(Boolean);
}

/** Whether the output shows that tests ran, passing or not. */
export function ranTests({ tail }: Pick<Check, 'tail'>): boolean {
  return /\b[1-9]\d* (pass|fail)(ed|ing)\b|\b(pass|fail)(ed)?:? +[1-9]|^\s*((not )?ok\s|✓|✔|PASS\b|--- FAIL)|^Ran \d+ test|Tests run: \d|\d+ examples,/m.test(
    tail,
  );
}

export function couldNotRun(check: Pick<Check, 'passed' | 'tail' | 'exitCode'>): boolean {
  return !check.passed && likelyCause(check)?.blocksScript === true && !ranTests(check);
}

/** A sentence to put after the news of a failure, or nothing. */
export function causeOf(check: Pick<Check, 'tail' | 'exitCode'>, network?: string): string {
  const cause = likelyCause(check, network);
  return cause ? ` Likely cause: ${cause.text}` : '';
}
