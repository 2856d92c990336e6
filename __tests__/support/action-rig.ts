// Starts the built Action as a runner does: with its variables and files, and a post step that gets the saved state.
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { ForgeEvent } from '../../src/forge/events.ts';
import { engineEnv } from './machine.ts';

export interface Step {
  event: ForgeEvent;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  node?: string;
}

/** `action` holds the bundle, and the job's folders go into `parent`. */
export async function prepareJob(
  action: string,
  parent: string,
  { event, inputs = {}, env = {}, node = 'node' }: Step,
) {
  const folder = await mkdtemp(join(parent, 'job, with spaces-'));
  const file = (name: string) => join(folder, name);
  const [workspace, temporary] = [file('workspace'), file('temp')];
  await Promise.all([mkdir(workspace), mkdir(temporary), writeFile(file('event.json'), JSON.stringify(event.payload))]);
  await Promise.all(['output', 'state', 'summary'].map((name) => writeFile(file(name), '')));
  const variables = {
    ...engineEnv(),
    ...prefixed(
      'INPUT_',
      Object.entries(inputs).map(([name, value]) => [name.toUpperCase(), value]),
    ),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json'),
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STATE: file('state'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_RUN_ID: '77',
    RUNNER_TEMP: temporary,
    ...env,
  };
  const start = (more = {}) =>
    execa(node, [join(action, 'dist/action.js')], {
      cwd: workspace,
      env: { ...variables, ...more },
      extendEnv: false,
      all: true,
      reject: false,
    });
  const pairs = async (name: string) =>
    Array.from((await readFile(file(name), 'utf8')).matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm), ([, key, , value]) => [
      key,
      value,
    ]);
  const ending = async (running: ReturnType<typeof start>) => {
    const { exitCode, all } = await running;
    const summary = await readFile(file('summary'), 'utf8');
    return { exitCode, log: all, summary, outputs: Object.fromEntries(await pairs('output')) };
  };
  return {
    workspace,
    temporary,
    start,
    ending,
    main: (more = {}) => ending(start(more)),
    post: async () => ending(start(prefixed('STATE_', await pairs('state')))),
  };
}

function prefixed(prefix: string, entries: (string | undefined)[][]) {
  return Object.fromEntries(entries.map(([name, value]) => [`${prefix}${name}`, value]));
}

/** The workflow commands in a log that a runner would obey. */
export function obeyedCommands(log: string): string[] {
  const obeyed: string[] = [];
  let until: string | undefined;
  for (const line of log.split(/\r\n?|\n/)) {
    const [, name, data] = /^\s*::([^\s:]+)[^:]*::(.*)/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)/.exec(line) ?? [];
    if (until !== undefined) until = name === until ? undefined : until;
    else if (name === 'stop-commands') until = data;
    else if (name) obeyed.push(`${name}: ${data}`);
  }
  return obeyed;
}
