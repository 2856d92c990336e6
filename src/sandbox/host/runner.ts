import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import { type CommandRunner, type Sandbox, SANDBOX_HOME, type SandboxSpec, WORKSPACE } from '../../core/runner.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { baseEnvironment, NUL_REFUSAL } from '../environment.ts';
import { certificateVariables, isSetupWithNetwork, proxyVariables } from '../setup-network.ts';
import { sandboxVariables } from '../validate.ts';
import { plainAlias } from './alias.ts';
import { runOnHost } from './process.ts';

/** What Windows programs cannot start without. */
const WINDOWS_VARIABLES = /^(SystemRoot|SystemDrive|ComSpec|PATHEXT|windir)$/i;
const WORKSPACE_IN_TEXT = /(?<![\w./~-])\/workspace(?![\w.-])/g;
/** The longest argument that Linux takes. */
const LONGEST_COMMAND = 120_000;

/** The explicit opt-out: commands run as this user, with a clean environment and no other isolation. */
export function hostRunner(settings: Settings, env: Environment): CommandRunner {
  const variables = sandboxVariables(settings, env);
  return { open: (spec) => openOnHost(spec, variables, env) };
}

async function openOnHost(
  spec: SandboxSpec,
  variables: Readonly<Record<string, string>>,
  host: Environment,
): Promise<Sandbox> {
  if (spec.git) {
    // The pointer is turned to the throwaway directory, so that the agent's git never acts on the real one.
    await writeFile(join(spec.git.dir, 'objects/info/alternates'), `${spec.git.objects.join('\n')}\n`);
    await removeFolder(join(spec.root, '.git'));
    await writeFile(join(spec.root, '.git'), `gitdir: ${spec.git.dir}\n`, { flag: 'wx' });
  }
  const temporary = join(spec.home, '.tmp');
  await mkdir(temporary, { recursive: true });
  const alias = await plainAlias(spec.root);
  const onHost = (text: string): string =>
    text.replace(WORKSPACE_IN_TEXT, () => alias.path).replaceAll(SANDBOX_HOME, () => spec.home);
  const env = {
    ...Object.fromEntries(
      Object.entries(host).flatMap(([name, value]) =>
        WINDOWS_VARIABLES.test(name) && value ? [[name, value] as const] : [],
      ),
    ),
    ...Object.fromEntries(
      Object.entries({ ...baseEnvironment(spec.purpose), ...spec.env }).map(
        ([name, value]) => [name, onHost(value)] as const,
      ),
    ),
    PATH: [...spec.path.map(onHost), host.PATH ?? host.Path ?? '/usr/bin:/bin'].join(delimiter),
    TMPDIR: temporary,
    ...(isSetupWithNetwork(spec) && {
      ...certificateVariables(host),
      ...proxyVariables(host, { ...variables, ...spec.secrets }),
    }),
    ...variables,
    ...spec.secrets,
  };
  const closing = new AbortController();
  const running = new Set<Promise<unknown>>();
  return {
    info: { runner: 'host' },
    async exec(command) {
      if (!spec.writable)
        throw new VibeError('refused', 'The host runner cannot keep a command from writing. Use runner: container.');
      if (command.script.includes('\0')) return NUL_REFUSAL;
      const script = command.script.replace(WORKSPACE_IN_TEXT, () => alias.path);
      if (Buffer.byteLength(script) > LONGEST_COMMAND)
        return { output: 'The command is too long for the host. Write it to a file first.', exitCode: 126 };
      const cwd = join(spec.root, command.cwd.slice(WORKSPACE.length));
      const pending = runOnHost(
        { ...command, script, cwd, signal: AbortSignal.any([command.signal, closing.signal]) },
        env,
        spec.root,
      );
      running.add(pending);
      const result = await pending.finally(() => running.delete(pending));
      return { ...result, output: result.output.replaceAll(spec.root, WORKSPACE).replaceAll(alias.path, WORKSPACE) };
    },
    async close() {
      closing.abort();
      await Promise.allSettled(running);
      await alias.remove();
    },
  };
}
