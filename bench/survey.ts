// Runs the built product, with no configuration, on every git repository in a folder. docs/measurements.md has the method.
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { PRODUCT_OPTIONS, runProduct, tableHead, tableLine } from './survey/product.ts';
import { firstTurns, HEADINGS, rowOf, WARM_HEADINGS } from './survey/row.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...PRODUCT_OPTIONS,
    'no-change': { type: 'boolean', default: false },
    warm: { type: 'boolean', default: false },
  },
});
const [dir, ...only] = positionals;
if (!dir) {
  console.error(
    'Usage: npm run survey -- DIR [NAME…] [--no-change] [--warm] [--keep PROPOSALS] [--setup-network NAME] [--cli FILE]',
  );
  process.exit(2);
}

const headings = [...(values.warm ? WARM_HEADINGS : []), ...HEADINGS];

/** A sentence in the README breaks no linter and no licence check, as a new file might. */
const CHANGE = String.raw`printf '\nThis sentence changes nothing.\n' >> README`;

async function survey(name: string, source: string): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-survey-'));
  const clone = join(folder, 'clone');
  const proposal = values.keep ? resolve(values.keep, name) : join(folder, 'proposal');
  try {
    await execa('git', ['clone', '--quiet', '--depth=1', `file://${source}`, clone]);
    const readme = (await readdir(clone, { withFileTypes: true })).find(
      (file) => file.isFile() && /^readme/i.test(file.name),
    );
    const command = CHANGE.replace('README', readme?.name ?? 'README.md');
    const calls = values['no-change'] ? [] : [{ name: 'bash', input: { command } }];
    const cacheDir = values.warm ? join(folder, 'cache') : undefined;
    const run = (task: string) => runProduct(values, { clone, proposal, task, calls, cacheDir });
    const cold = await run('Add a sentence to the README');
    return [...(values.warm ? firstTurns(cold, await run('Add another')) : []), ...rowOf(cold)];
  } catch (error) {
    return [...headings.slice(2).map(() => ''), 'not run', String(error).trim().split('\n').at(-1) ?? ''];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

console.log(tableHead(['Repository', ...headings]));
const rows: string[][] = [];
for (const name of (await readdir(dir)).sort().filter((each) => only.length === 0 || only.includes(each))) {
  const source = resolve(dir, name);
  if (!existsSync(join(source, '.git')) && !existsSync(join(source, 'objects'))) continue;
  rows.push(await survey(name, source));
  console.log(tableLine([name, ...(rows.at(-1) ?? [])]));
}
console.log(`\n${rows.filter((row) => row.at(-1) === '').length} of ${rows.length} are green.`);
