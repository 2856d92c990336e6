import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { git, temporaryFolder } from '../support/repository.ts';
import { bash, runScenario, say, write } from '../support/run-rig.ts';

const settings = { runner: 'host' };
const files = {
  'rates.txt': 'EUR 1.1\n',
  '.gitignore': 'build/\n',
  '.gitattributes': 'private/** filter=crypt\nassets/** filter=lfs\n',
};
const FOLDERS = ['private', 'assets', 'build'];
const saved = (outcome, name) => readFileSync(join(outcome.outputDir, name), 'utf8');

test.each(FOLDERS)('a move into %s/ stays whole, and the agent is told at once', async (folder) => {
  const { outcome, results, changed } = await runScenario({
    files,
    settings,
    steps: [bash(`mkdir ${folder} && mv rates.txt ${folder}/`), write('notes.txt', 'Moved.\n')],
  });
  expect(results[0]?.content).toContain(`${folder}/rates.txt will not be committed`);
  expect(results[1]?.content).not.toContain('will not be committed');
  expect([outcome.conclusion, changed()]).toEqual(['incomplete', 'A\tnotes.txt']);
  expect(saved(outcome, `left-out/${folder}/rates.txt`)).toBe('EUR 1.1\n');
});

test.each(FOLDERS)('a run that writes only into %s/ is incomplete, and keeps the file', async (folder) => {
  const { outcome, report, results } = await runScenario({ files, settings, steps: [write(`${folder}/a.txt`, 'a')] });
  expect(results[0]?.content).toContain('will not be committed');
  expect(outcome).toMatchObject({ conclusion: 'incomplete', message: expect.stringContaining(`${folder}/a.txt`) });
  expect(report?.changes.leftOut[0]?.reason).toContain(`left-out/${folder}/a.txt`);
  expect(saved(outcome, `left-out/${folder}/a.txt`)).toBe('a');
});

test.each([
  ['mv data build/data', 'build/data/a.txt', true],
  ['mv data/*.txt build/', 'build/a.txt', true],
  ['find data -type f -exec mv {} build \\;', 'build/a.txt', false],
])('`%s` does not become a commit that only deletes', async (command, path, isTold) => {
  const steps = [bash(`mkdir build; ${command}`)];
  const { outcome, report, results } = await runScenario({ files: { ...files, 'data/a.txt': 'a\n' }, settings, steps });
  expect([outcome.conclusion, report?.headCommit, saved(outcome, `left-out/${path}`)]).toEqual([
    'incomplete',
    null,
    'a\n',
  ]);
  expect(results[0]?.content.includes('will not be committed')).toBe(isTold);
});

test('a file that a build has copied can be deleted', async () => {
  const steps = [bash('mkdir build; sort rates.txt -o build/rates.txt; rm rates.txt')];
  const { outcome, changed } = await runScenario({ files, settings, steps });
  expect([outcome.conclusion, changed()]).toEqual(['success', 'D\trates.txt']);
});

test.each(['echo a > build/a.txt', "cat <<'END' > vendor/a.txt\na\nEND"])('`%s` alone is kept', async (command) => {
  const steps = [bash(`mkdir build; ${command}`)];
  const { outcome } = await runScenario({
    files,
    settings: { ...settings, setup: 'mkdir vendor; touch vendor/b' },
    steps,
  });
  expect([outcome.conclusion, saved(outcome, `left-out/${/\w+\/a.txt/.exec(command)?.[0]}`)]).toEqual([
    'incomplete',
    'a\n',
  ]);
});

test('a failed check is still repaired when work is left out', async () => {
  const steps = [write('private/a', 'a'), write('bad', ''), say('Done.'), bash('mv bad good')];
  const { outcome, changed } = await runScenario({ files, settings: { ...settings, verify: 'test ! -e bad' }, steps });
  expect([outcome.conclusion, changed()]).toEqual(['incomplete', 'A\tgood']);
});

test("a resumed run keeps the interrupted attempt's left-out work, and is incomplete", async () => {
  const cancel = new AbortController();
  const steps = [write('a.txt', 'a'), write('assets/b.txt', 'b'), () => (cancel.abort(), {})];
  const first = await runScenario({ files, settings, steps, signal: cancel.signal, keepBranch: false });
  const { outcome, changed, requests } = await runScenario({
    repo: first.repo,
    settings,
    resumeFrom: first.outcome.outputDir,
  });
  expect([outcome.conclusion, changed(), saved(outcome, 'earlier-attempt/left-out/assets/b.txt')]).toEqual([
    'incomplete',
    'A\ta.txt',
    'b',
  ]);
  expect(JSON.stringify(requests[0]?.messages)).toContain('assets/b.txt');
});

test('an ignored scratch file beside real work is named, and the run succeeds', async () => {
  const steps = [write('build/try.js', '1'), write('notes.txt', 'Done.\n')];
  const { outcome, report } = await runScenario({ files, settings, steps });
  expect([outcome.conclusion, report?.changes.leftOut.map(({ path }) => path)]).toEqual(['success', ['build/try.js']]);
});

test("what a build writes is not the agent's work", async () => {
  const steps = [bash('mkdir build && sort rates.txt > build/out.txt')];
  const { outcome, report } = await runScenario({ files, settings, steps });
  expect([outcome.conclusion, report?.changes.leftOut]).toEqual(['no-changes', []]);
});

test('work that is stashed when the run is cancelled is a patch in the Proposal', async () => {
  const cancel = new AbortController();
  const { outcome, report, repo } = await runScenario({
    files,
    settings,
    signal: cancel.signal,
    steps: [write('rates.txt', 'EUR 1.2\n'), bash('git stash'), () => (cancel.abort(), {})],
  });
  const patch = /the Proposal has it as (.+)/.exec(report?.changes.leftOut[0]?.reason ?? '')?.[1] ?? '';
  git(repo, 'apply', join(outcome.outputDir ?? '', patch));
  expect([outcome.conclusion, readFileSync(join(repo, 'rates.txt'), 'utf8')]).toEqual(['cancelled', 'EUR 1.2\n']);
});

test("a later run replaces the left-out files of an earlier one, but never a folder of the user's", async () => {
  const [outputDir, other] = [temporaryFolder(), temporaryFolder()];
  await runScenario({ files, settings, outputDir, steps: [write('build/a.txt', 'a')] });
  await runScenario({ files, settings, outputDir, steps: [write('a.txt', 'a')] });
  expect(existsSync(join(outputDir, 'left-out'))).toBe(false);

  mkdirSync(join(other, 'stashes'));
  writeFileSync(join(other, 'stashes/mine'), 'mine');
  const { outcome } = await runScenario({ files, settings, outputDir: other });
  expect([outcome.conclusion, saved({ outputDir: other }, 'stashes/mine')]).toEqual(['error', 'mine']);
});
