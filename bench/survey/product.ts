// Runs the built product on a clone, in podman, with a scripted model and no configuration.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import type { RunEvent } from '../../src/core/events.ts';
import type { Report } from '../../src/core/report.ts';
import { ensureImages, ROOT, surveyEnv } from './images.ts';

export const PRODUCT_OPTIONS = {
  cli: { type: 'string', default: join(ROOT, 'dist/cli.js') },
  'setup-network': { type: 'string', default: 'slirp4netns' },
  keep: { type: 'string' },
} as const;

export interface ScriptedRun {
  readonly clone: string;
  readonly proposal: string;
  readonly task: string;
  /** What the model does in its one turn. */
  readonly calls: readonly { name: string; input: object }[];
  readonly cacheDir?: string;
}

export interface Finished {
  readonly outputs: Readonly<Record<string, string>>;
  readonly report: Report | null;
  readonly events: readonly (RunEvent & { at: string })[];
}

export async function runProduct(
  options: { cli: string; 'setup-network': string },
  { clone, proposal, task, calls, cacheDir = 'none' }: ScriptedRun,
): Promise<Finished> {
  const script = `${clone}.json`;
  await writeFile(script, JSON.stringify([...(calls.length > 0 ? [{ tool_calls: calls }] : []), { text: 'Done.' }]));
  await ensureImages(clone);
  await rm(proposal, { recursive: true, force: true });
  await mkdir(proposal, { recursive: true });
  // A script cannot repair a failing check, so it gets no further turn.
  const flags = [
    '--provider=script',
    `--model=${script}`,
    '--max-turns=2',
    '--engine=podman',
    `--cache-dir=${cacheDir}`,
  ];
  const places = [`--repo=${clone}`, `--output-dir=${proposal}`, `--setup-network=${options['setup-network']}`];
  const { stdout } = await execa(process.execPath, [options.cli, 'run', task, '--json', ...flags, ...places], {
    env: await surveyEnv(),
    reject: false,
  });
  const read = (name: string) => readFile(join(proposal, name), 'utf8').catch(() => '');
  const lines = (await read('transcript.jsonl')).split('\n').filter(Boolean);
  return {
    outputs: JSON.parse(stdout),
    report: JSON.parse((await read('report.json')) || 'null'),
    events: lines.map((line) => JSON.parse(line)),
  };
}

export function tableLine(cells: readonly (string | number)[]): string {
  return `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
}

export function tableHead(headings: readonly string[]): string {
  return `${tableLine(headings)}\n${tableLine(headings.map(() => '---'))}`;
}
