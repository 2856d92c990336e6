// Measures how well a model does real tasks in the product. See docs/measurements.md.
import { mkdir, mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/core/errors.ts';
import { parseLayer, resolveSettings } from '../src/core/settings/layers.ts';
import { findEngine } from '../src/sandbox/engine.ts';
import { attempt, type Rig, type Score } from './eval/attempt.ts';
import { proveCheck } from './eval/check.ts';
import { table } from './eval/table.ts';
import { type EvalTask, loadTasks } from './eval/tasks.ts';

const USAGE = `Usage: node bench/eval.ts [OPTIONS] [-- FLAGS OF vibe-runner run]

  --task PREFIX     only tasks whose names begin so; may be repeated
  --self-check      use no model: show that each check fails before its reference solution and passes after
  --local-images    use the images of scripts/with-tools.sh toolchains; the official ones need VIBE_PULL=1
  --engine NAME     docker or podman
  --output-dir DIR  where repositories, Proposals, logs and results.json go; by default a temporary folder
  --cli FILE        the CLI to run; by default src/cli/main.ts`;

async function main(): Promise<number> {
  const { values, positionals: flags } = parseArgs({
    allowPositionals: true,
    options: {
      task: { type: 'string', multiple: true, default: [] },
      'self-check': { type: 'boolean' },
      'local-images': { type: 'boolean', default: false },
      engine: { type: 'string' },
      'output-dir': { type: 'string' },
      cli: { type: 'string', default: fileURLToPath(new URL('../src/cli/main.ts', import.meta.url)) },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const tasks = loadTasks(values.task, values['local-images']);
  if (!values['local-images'] && process.env.VIBE_PULL !== '1')
    throw new Error('The official images come from a registry. Set VIBE_PULL=1 to pull them, or add --local-images.');
  if (!values['self-check'] && !flags.some((flag) => /^--(provider|base-url|config)(=|$)/.test(flag)))
    throw new Error('The default provider is hosted, and costs money. Name one, as in: -- --provider anthropic');
  const given = { engine: values.engine ?? (values['local-images'] ? 'podman' : 'auto') };
  const choice = resolveSettings(parseLayer(given, { cite: (name) => `--${name}`, trusted: true })).engine;
  const engine = (await findEngine(choice, process.env)).name;
  if (values['self-check']) return selfCheck(tasks, engine);
  return evaluate(tasks, { cli: values.cli, engine, outputDir: await emptyFolder(values['output-dir']), flags });
}

async function evaluate(tasks: EvalTask[], rig: Rig): Promise<number> {
  const scores: Score[] = [];
  for (const task of tasks) {
    const score = await attempt(task, rig);
    scores.push(score);
    console.error(`${task.name}: ${score.solved ? 'solved' : 'not solved'}. ${score.reason ?? ''}`.trim());
    // After each task, so that stopping early loses nothing that was paid for.
    await writeFile(join(rig.outputDir, 'results.json'), `${JSON.stringify(scores, null, 2)}\n`);
  }
  console.log(`Model: ${scores.find(({ model }) => model)?.model ?? 'none was reached'}\n\n${table(scores)}`);
  console.error(`\nTranscripts and results.json are in ${rig.outputDir}`);
  // An unsolved task is a result. A run that broke is not.
  return scores.some(({ conclusion }) => conclusion === 'error' || conclusion === 'cancelled') ? 1 : 0;
}

async function selfCheck(tasks: EvalTask[], engine: string): Promise<number> {
  let sound = true;
  for (const task of tasks) {
    const { before, after } = await proveCheck(task, engine);
    console.log(
      `${task.name}: ${before.passed ? 'PASSES' : 'fails'} before, ${after.passed ? 'passes' : 'FAILS'} after`,
    );
    if (!after.passed) console.error(after.output);
    sound &&= !before.passed && after.passed;
  }
  return sound ? 0 : 1;
}

async function emptyFolder(given: string | undefined): Promise<string> {
  if (!given) return mkdtemp(join(tmpdir(), 'vibe-eval-'));
  await mkdir(given, { recursive: true });
  if ((await readdir(given)).length > 0) throw new Error(`${given} is not empty. Give --output-dir a new folder.`);
  return resolve(given);
}

process.exitCode = await main().catch((error: unknown) => {
  console.error(`${messageOf(error)}\n\nSee: node bench/eval.ts --help`);
  return 2;
});
