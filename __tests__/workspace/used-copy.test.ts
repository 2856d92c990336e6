import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Reuse } from '../../src/core/workspace.ts';
import { openTask, repositoryWith, sh } from './rig.ts';

const SETUP = String.raw`mkdir -p deps/{a,b}/lib src/made ../home/.cache
for name in a b; do echo $name > deps/$name/lib/index.js; done
echo kept > deps/kept; echo one > top.lock; echo made > src/made/file; echo home > ../home/.cache/file
ln -s a deps/link; echo odd > deps/$'\xff\n'`;
const DESCRIBE = String.raw`find . ../home -name .git -prune -o -type d -printf '%p %m\n' -o -printf '%p %m %l\n' | LC_ALL=C sort
find . ../home -name .git -prune -o -type f -print0 | LC_ALL=C sort -z | xargs -0 cat`;

async function start(script?: string, setup = SETUP) {
  const task = await openTask(repositoryWith({ 'src/a.js': 'a\n' }, script), { setup });
  /** Gives the files as the round found them, and what tells one copy from another. */
  async function round(commands: string, reuse: Reuse = {}, commit = task.start) {
    const fork = await task.workspace.fork(commit, reuse);
    const { root } = await fork.folders();
    await fork.beforeCommands?.();
    const { ino, birthtimeNs } = statSync(join(root, 'deps/kept'), { bigint: true });
    const found = { files: sh(root, DESCRIBE), copy: `${ino} ${birthtimeNs}` };
    sh(root, commands);
    await fork.close();
    return found;
  }
  return { ...task, round };
}

test.each([
  ['adds files', 'mkdir deps/.cache; touch deps/.cache/x deps/a/lib/new ../home/new src/made/new src/new'],
  ['edits a file and sets its time back', 'f=deps/a/lib/index.js; touch -r $f t; echo x > $f; touch -r t $f'],
  ['removes files', String.raw`rm -r deps/b top.lock ../home/.cache deps/$'\xff\n'`],
  ['swaps two folders', 'mv deps/a deps/c; mv deps/b deps/a; mv deps/c deps/b'],
  ['changes modes', 'chmod 700 deps/a ../home; chmod +x deps/b/lib/index.js'],
  ['changes kinds', 'rm -r deps/a deps/link top.lock; echo x > deps/a; mkdir deps/link top.lock'],
  ['puts links in the way', 'rm -r deps/a src; ln -s "$OUTSIDE" deps/a; ln -s "$OUTSIDE" src'],
])('after a round that %s, the next has the same copy as setup left it', async (_, commands) => {
  const { round } = await start();
  const outside = repositoryWith({ 'lib/index.js': 'outside', 'made/file': 'outside' });
  const first = await round(`OUTSIDE=${outside}\n${commands}`);

  expect([await round(commands.includes('OUTSIDE') ? ':' : commands), await round(':')]).toEqual([first, first]);
  expect(sh(outside, 'git status --porcelain')).toBe('');
});

test('a copy in which unreviewed work ran serves that work alone', async () => {
  const { round } = await start();
  const copies = [];
  for (const unreviewed of [undefined, 'one', 'one', 'two', undefined])
    copies.push((await round(':', { unreviewed })).copy);

  expect(copies.map((copy) => copies.indexOf(copy))).toEqual([0, 0, 0, 3, 4]);
});

test('read-only folders, which only root could change in place, are put back too', async () => {
  const { round } = await start(undefined, `${SETUP}\nchmod -R a-w ../home/.cache deps/a`);
  const first = await round(':');

  expect(await round('chmod u+w ../home/.cache/file; echo x > ../home/.cache/file')).toEqual(first);
  expect((await round('mkdir -p deps/new/x; chmod 555 deps/new; chmod 0 deps/b')).files).toBe(first.files);
  expect((await round(':')).files).toBe(first.files);
});

test("a commit's own file in one of setup's folders does not reach the next round", async () => {
  const { round, workspace, start: base } = await start();
  const other = await workspace.combine?.(base, [{ path: 'deps/a/lib/index.js', text: 'committed' }]);
  const first = await round(':');

  expect((await round(':', {}, other)).files).toContain('committed');
  expect((await round(':')).files).toBe(first.files);
});

test("a submodule's files are put back too", async () => {
  const { round } = await start(`git submodule -q add ${repositoryWith({ 'in.txt': 'in the submodule' })} sub`);
  const first = await round('echo edited > sub/in.txt');

  expect(first.files).toContain('in the submodule');
  expect(await round(':')).toEqual(first);
});

test('a copy that cannot be listed gives way to a new one', async () => {
  const { round, root } = await start();
  const first = await round('rm -r ../home; echo x > deps/kept');

  expect((await round(':')).files).toBe(first.files);
  expect(sh(dirname(dirname(root)), 'ls -d fork-*')).toMatch(/^fork-\w+-used$/);
});
