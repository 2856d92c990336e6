// Old tests that the change deletes, skips, empties, or has to rewrite in order to pass.
import { hasTestName } from '../core/test-paths.ts';
import type { WeakenedTest } from '../core/verification.ts';
import { checksFor, filesToRun, filesWithTests, type TestEdit } from './change.ts';
import { missingTests } from './missing.ts';
import { type Comparison, mendedTests } from './proof.ts';
import { type CheckRun, failedTests } from './round.ts';
import type { TestResult } from './test-run.ts';
import { assertionsIn, bodiesIn, lostLines, ownName } from './test-text.ts';

const IMPORT = /^$|^(import|from|use|package|export .* from)\b|\brequire\(|^(\w+ )?"[\w./-]+"$|^\} from /;

export async function findWeakened(comparison: Comparison): Promise<WeakenedTest[]> {
  const { edits } = comparison.tests;
  const isLost = lostLines(edits);
  const bodies = bodiesOf(comparison);
  const found = [
    ...noLongerRun(comparison, bodies, isLost),
    ...(await failingInOldText(comparison, isLost)),
    ...withFewerAssertions(comparison, bodies, isLost),
  ];
  // Each test is named once, for the first of these reasons.
  return [...new Map(found.toReversed().map((test) => [`${test.file} ${test.name}`, test])).values()].reverse();
}

type Bodies = ReadonlyMap<string, Record<'before' | 'after', Map<string, string[]>>>;
type Texts = Pick<Comparison, 'change' | 'tests' | 'before'>;
type IsLost = (line: string) => boolean;

function bodiesOf({ tests, before }: Texts): Bodies {
  const edited = new Set(tests.edits.map(({ path }) => path));
  const names = new Set(
    before.flatMap(({ run }) => run.tests.filter(({ file = '' }) => edited.has(file)).map(ownName)),
  );
  return new Map(
    tests.edits.map((edit) => [
      edit.path,
      { before: bodiesIn(edit.before, names), after: bodiesIn(edit.after, names) },
    ]),
  );
}

/** The base's tests that this check skips or lacks. One with its old body under a new name is not lacking. */
export function goneTests(
  texts: Texts,
  check: CheckRun,
  bodies = bodiesOf(texts),
  isLost = lostLines(texts.tests.edits),
) {
  const touched = new Set(texts.change.files.map(({ path }) => path));
  const { skipped, missing, newNames } = missingTests(texts.before, check, touched);
  let renamed = newNames;
  const isRenamed = (test: TestResult): boolean => {
    const body = bodies.get(test.file ?? '')?.before.get(ownName(test)) ?? [];
    return body.length > 0 && !body.some(isLost) && !isStillThere(bodies, test) && renamed-- > 0;
  };
  return { skipped, missing: missing.filter((test) => !isRenamed(test)) };
}

function isStillThere(bodies: Bodies, test: TestResult): boolean {
  return bodies.get(test.file ?? '')?.after.has(ownName(test)) ?? true;
}

function noLongerRun(comparison: Comparison, bodies: Bodies, isLost: IsLost): WeakenedTest[] {
  const { tests, before, after } = comparison;
  const gone = after.flatMap((check) => {
    const { skipped, missing } = goneTests(comparison, check, bodies, isLost);
    return [
      ...skipped.map((test) => named(test, 'skipped')),
      ...missing.map((test) => named(test, isStillThere(bodies, test) ? 'not-run' : 'deleted')),
    ];
  });
  // Of a file that gave no results, only its text can tell.
  const known = filesWithTests(before);
  const deleted = tests.edits.filter(
    (edit) => edit.status === 'deleted' && hasTestName(edit.path) && !known.has(edit.path) && losesCode(edit, isLost),
  );
  return [...gone, ...deleted.map(({ path }): WeakenedTest => ({ name: path, how: 'deleted' }))];
}

async function failingInOldText(comparison: Comparison, isLost: IsLost): Promise<WeakenedTest[]> {
  const { tests, change, before, after } = comparison;
  const known = filesWithTests(after);
  // A new file of tests changes no old one. A new helper can, as a `conftest.py` does.
  const edits = tests.edits.filter(({ status, path }) => status !== 'added' || !(known.has(path) || hasTestName(path)));
  // A test that failed on the base and passes now was mended only if its old text passes too.
  const mended = new Set(mendedTests(comparison).map(({ id }) => id));
  if ((!tests.changesSource && mended.size === 0) || edits.length === 0) return [];
  const only = filesToRun(edits, before.length > 0 ? before : after);
  const checks = checksFor(only, before.length > 0 ? before : after).flatMap(
    ({ command }) => after.find((check) => check.command === command) ?? [],
  );
  if (checks.length === 0) return [];
  const rewritten = edits.filter((edit) => losesCode(edit, isLost)).map(({ path }) => path);
  const old = await comparison.run(change.commit, tests.oldTests, {
    commands: checks.map(({ command }) => command),
    only,
  });
  return checks.flatMap((check) => {
    const other = old.find(({ command }) => command === check.command) ?? old[0];
    const base = before.find(({ command }) => command === check.command);
    // Old tests that never ended have not been seen to pass.
    if (!other || other.exitCode === null)
      return edits.map(({ path }): WeakenedTest => ({ name: path, how: 'old-text-fails' }));
    const failing = new Set([check, base].flatMap((each) => (each ? failedTests(each).map(({ id }) => id) : [])));
    const failures = failedTests(other).filter(
      ({ id }) => (mended.has(id) || !failing.has(id)) && !comparison.flaky.has(id),
    );
    const unnamed = !other.passed && failedTests(other).length === 0 && check.passed && base?.passed !== false;
    const byName = failures.filter(({ failure }) => failure !== 'load').map((test) => named(test, 'old-text-fails'));
    if (!unnamed && failures.length === byName.length) return byName;
    return [
      ...byName,
      ...filesToBlame(other, failures, { edits, rewritten }).map(
        (name): WeakenedTest => ({ name, how: 'old-text-fails' }),
      ),
    ];
  });
}

/** Where no test is named, the files are. One that only follows its imports to a new place is not weakened. */
function filesToBlame(
  old: CheckRun,
  failures: readonly TestResult[],
  files: { edits: readonly TestEdit[]; rewritten: string[] },
) {
  const { edits, rewritten } = files;
  if (old.run.runners.length === 0 && rewritten.length === 0)
    return edits.filter(({ status }) => status === 'modified').map(({ path }) => path);
  const unloaded = new Set(failures.map(({ file }) => file));
  const named = rewritten.filter((path) => unloaded.has(path));
  return named.length > 0 ||
    (failures.length > 0 && !unloaded.has(undefined) && edits.every(({ path }) => hasTestName(path)))
    ? named
    : rewritten;
}

/** An emptied test passes everywhere, so no run can show it where the source is sound. */
function withFewerAssertions({ before }: Comparison, bodies: Bodies, isLost: IsLost): WeakenedTest[] {
  const verdicts = new Map<string, WeakenedTest | undefined>();
  for (const test of before.flatMap(({ run }) => run.tests)) {
    const file = bodies.get(test.file ?? '');
    const name = file && ownName(test);
    if (!file || name === undefined || test.status === 'skipped' || verdicts.has(`${test.file} ${name}`)) continue;
    const [old, now] = [file.before.get(name) ?? [], file.after.get(name)];
    const isWeaker =
      now?.length === 0
        ? old.some(isLost)
        : now && assertionsIn(now) < assertionsIn(old) && assertionsIn(old.filter(isLost)) > 0;
    verdicts.set(`${test.file} ${name}`, isWeaker ? named(test, 'fewer-assertions') : undefined);
  }
  return [...verdicts.values()].flatMap((test) => test ?? []);
}

function losesCode({ before }: TestEdit, isLost: IsLost): boolean {
  return before
    .split('\n')
    .map((line) => line.trim())
    .some((line) => isLost(line) && !IMPORT.test(line));
}

function named({ name, file }: TestResult, how: WeakenedTest['how']): WeakenedTest {
  return { name, file, how };
}
