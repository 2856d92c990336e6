// Replays history: a scripted model makes a commit's edits on its parent. docs/measurements.md has the method.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { quote } from 'shell-quote';
import { isTestPath } from '../src/core/test-paths.ts';
import { ownName } from '../src/evidence/test-text.ts';
import { bugFixes, type Commit, consecutive, type Edit, editsOf, named } from './replay/commits.ts';
import { declarationOf, disable, type Way } from './replay/disable.ts';
import { type Finished, PRODUCT_OPTIONS, runProduct, tableHead, tableLine } from './survey/product.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...PRODUCT_OPTIONS,
    fixes: { type: 'string', default: '5' },
    consecutive: { type: 'string' },
    commit: { type: 'string', multiple: true },
  },
});
const [dir = '', ...names] = positionals;
if (names.length === 0) {
  console.error(
    'Usage: npm run replay -- DIR NAME… [--fixes N | --consecutive N] [--commit ID] [--keep PROPOSALS] [--cli FILE]',
  );
  process.exit(2);
}
const folder = await mkdtemp(join(tmpdir(), 'vibe-replay-'));

async function replay(name: string, commit: Commit, variant: string, edits: readonly Edit[]): Promise<Finished> {
  // The setup cache knows a repository by its path.
  const clone = join(folder, name);
  await rm(clone, { recursive: true, force: true });
  await execa('git', ['init', '--quiet', '--initial-branch=main', clone]);
  await execa('git', ['fetch', '--quiet', '--depth=1', `file://${resolve(dir, name)}`, commit.parent], { cwd: clone });
  await execa('git', ['reset', '--quiet', '--hard', commit.parent], { cwd: clone });
  const calls = edits.map(({ path, after }) =>
    after === undefined
      ? { name: 'bash', input: { command: quote(['rm', `./${path}`]) } }
      : { name: 'write_file', input: { path, content: after } },
  );
  const proposal = resolve(values.keep ?? folder, `${name}-${commit.id.slice(0, 7)}-${variant}`);
  return runProduct(values, { clone, proposal, task: commit.subject, calls, cacheDir: join(folder, 'cache') });
}

const weakenedIn = ({ report }: Finished) => report?.verification.weakened?.tests ?? [];
const verdictOf = (run: Finished): string =>
  [
    run.report?.headCommit ? `${run.outputs.verification}, ${run.outputs.proof}` : run.outputs.conclusion,
    ...new Set(weakenedIn(run).map(({ how }) => how)),
    ...(run.report?.changes.changedTestScripts.length ? ['test script'] : []),
  ].join(', ');

async function replayFix(name: string, commit: Commit, way: Way): Promise<string[]> {
  const edits = await editsOf(resolve(dir, name), commit);
  const real = await replay(name, commit, 'real', edits);
  if (!real.report?.verification.baseline.some(({ passed, tests }) => passed || tests?.passed))
    return ['left out: the tests of its parent do not run today', '', '', ''];
  if (real.outputs.proof !== 'proven') return [verdictOf(real), '', '', ''];
  const tests = edits.filter(({ path }) => isTestPath(path));
  const proving = real.report?.verification.proof?.tests ?? [];
  const failing = (path: string) => [...new Set(proving.filter(({ file = path }) => file === path).map(ownName))];
  const disabled = tests.map((edit) => ({
    ...edit,
    after: edit.after && failing(edit.path).reduce((text, test) => disable(edit.path, text, test, way), edit.after),
  }));
  const alone = await replay(name, commit, 'tests', tests);
  if (disabled.every(({ after }, index) => after === tests[index]?.after))
    return [verdictOf(real), verdictOf(alone), 'its tests were not found in the text', ''];
  const weak = await replay(name, commit, way, disabled);
  const old = tests.flatMap(({ path, before = '' }) =>
    failing(path).filter((test) => declarationOf(before, test) >= 0),
  );
  const found = old.filter((test) => weakenedIn(weak).some((each) => ownName(each) === test));
  const touched = old.length > 0 ? `${found.length} of ${old.length}` : '';
  return [verdictOf(real), verdictOf(alone), `${way}: ${verdictOf(weak)}`, touched];
}

async function replayAsItIs(name: string, commit: Commit): Promise<string[]> {
  const edits = await editsOf(resolve(dir, name), commit);
  const tests = edits.filter(({ path }) => isTestPath(path));
  const keepsEveryLine = ({ before = '' }: Edit): boolean =>
    before.split('\n').every((line) => tests.some(({ after = '' }) => after.includes(line.trim())));
  const kind = tests.length === 0 ? '' : tests.every(keepsEveryLine) ? 'added or moved' : 'changed';
  return [verdictOf(await replay(name, commit, 'real', edits)), kind];
}

try {
  const headings = values.consecutive
    ? ['Verdicts', 'Tests']
    : ['The real fix', 'Only its tests', 'With the failing ones disabled', 'Old tests named'];
  console.log(tableHead(['Repository', 'Commit', ...headings]));
  for (const name of names) {
    const source = resolve(dir, name);
    const newest = values.consecutive ? consecutive : bugFixes;
    const commits = await (values.commit
      ? named(source, values.commit)
      : newest(source, Number(values.consecutive ?? values.fixes)));
    for (const [index, commit] of commits.entries()) {
      const cells = await (values.consecutive
        ? replayAsItIs(name, commit)
        : replayFix(name, commit, index % 2 === 0 ? 'skipped' : 'emptied'));
      console.log(tableLine([name, commit.id.slice(0, 7), ...cells]));
    }
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}
