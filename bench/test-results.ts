// Usage: node bench/test-results.ts
// Reads the results of 10,000 and of 100,000 tests, each in a process of its own. Exits with 1 if the larger suite costs
// over 12 times the time or the memory. The runner's own time is left out.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import * as z from 'zod';
import { ownFiles } from '../src/core/host.ts';
import { createMasker } from '../src/core/secrets.ts';
import { resolveSettings } from '../src/core/settings/layers.ts';
import { runTests } from '../src/evidence/results/run-tests.ts';
import { hostRunner } from '../src/sandbox/host/runner.ts';

const Sample = z.object({ seconds: z.number(), megabytes: z.number() });
type Sample = z.infer<typeof Sample>;

const FILES = 10;
/** One test in a hundred fails. Without its variables, the second runner is one that no hook sees. */
const COMMANDS = new Map([
  ['node:test', 'node --test --test-reporter=dot >/dev/null'],
  ['junit', `env -i '${process.execPath}' --test --test-reporter=junit >report.xml`],
]);

async function measure(command: string, count: number): Promise<Sample> {
  const scratch = mkdtempSync(join(tmpdir(), 'vibe-bench-'));
  const folders = { root: join(scratch, 'root'), home: join(scratch, 'home') };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  for (let file = 0; file < FILES; file++)
    writeFileSync(
      join(folders.root, `${file}.test.cjs`),
      `for (let n = 0; n < ${count / FILES}; n++)
        require('node:test')('case ' + n + ' of ${file}', () => require('node:assert').ok(n % 100));`,
    );
  const { signal } = new AbortController();
  const use = { purpose: 'verify', image: '', writable: true, network: 'none', env: {}, path: [], signal } as const;
  const sandbox = await hostRunner(resolveSettings(), process.env).open({ ...folders, ...use });
  const host = { env: {}, masker: createMasker([]), signal, emit() {}, files: ownFiles(folders.root) };
  try {
    const [time, memory] = [process.cpuUsage(), process.resourceUsage().maxRSS];
    const options = { deadline: Date.now() + 1_800_000, reports: ['report.xml'] };
    const { run } = await runTests(host, sandbox, folders, command, options);
    if (run.tests.length !== count || run.problem) throw new Error(`${run.tests.length} results. ${run.problem}`);
    const { user, system } = process.cpuUsage(time);
    return { seconds: (user + system) / 1e6, megabytes: (process.resourceUsage().maxRSS - memory) / 1024 };
  } finally {
    await sandbox.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function compare(): Promise<void> {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Results from | 10,000 tests | 100,000 tests | Time | Memory |\n| --- | --- | --- | --- | --- |');
  const shown = ({ seconds, megabytes }: Sample): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
  for (const [name, command] of COMMANDS) {
    const sample = async (count: number): Promise<Sample> =>
      Sample.parse(JSON.parse((await execa(process.execPath, [import.meta.filename, command, `${count}`])).stdout));
    const [few, many] = [await sample(10_000), await sample(100_000)];
    const ratios = [many.seconds / few.seconds, many.megabytes / few.megabytes];
    console.log(`| ${[name, shown(few), shown(many), ...ratios.map((ratio) => `${ratio.toFixed(1)}×`)].join(' | ')} |`);
    if (ratios.some((ratio) => ratio > 12)) process.exitCode = 1;
  }
}

const [command, count] = process.argv.slice(2);
if (command) console.log(JSON.stringify(await measure(command, Number(count))));
else await compare();
