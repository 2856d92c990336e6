// A task whose commands take away the owner's rights. Root ignores those, so this runs as another user.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder } from '../../../src/core/folders.ts';
import { gitWorkspaces } from '../../../src/workspace/provider.ts';
import { openRepository } from '../../../src/workspace/repository.ts';

const folder = process.argv[2] ?? '';
const sh = (cwd: string, script: string) => execFileSync('sh', ['-ec', script], { cwd, encoding: 'utf8' }).trim();

const startCommit = sh(
  folder,
  `mkdir -p run outside repo/src; touch outside/kept; chmod 555 outside; cd repo; touch a.txt src/b.txt
   git init -q -b main; git add -A; git -c user.name=t -c user.email=t@example.invalid commit -qm Start; git rev-parse HEAD`,
);
const scratch = join(folder, 'run');
const repository = await openRepository(join(folder, 'repo'), process.env);
const workspace = await gitWorkspaces({ repository, scratch, keepBranch: true }).open({
  task: {
    title: 'Task',
    text: 'Task',
    branch: 'vibe/task',
    baseBranch: 'main',
    startCommit,
    baseCommit: startCommit,
    trustedCommit: startCommit,
    setupCommit: startCommit,
  },
  protectedFiles: [],
  signal: new AbortController().signal,
});
const { root, home } = await workspace.folders();
const moduleCache = `mkdir -p mod/pkg; touch mod/pkg/a.go; ln -s ${folder}/outside mod/pkg/link; chmod -R a-w mod`;
for (const place of [root, home]) sh(place, moduleCache);
await workspace.finishSetup({ ran: true, ignore: [], secrets: [] });

const fork = await workspace.fork(startCommit);
sh((await fork.folders()).root, 'echo b > src/b.txt');
const other = await fork.checkpoint('Subtask');
await fork.close();

sh(
  root,
  `echo a > a.txt; mkdir -p closed/.git listed; touch closed/file listed/file; mkfifo closed/pipe
   chmod 0 a.txt closed/file closed/.git closed; chmod 444 listed; chmod 555 src .`,
);
await workspace.checkpoint('Work');
await workspace.integrate(other, 'Integrate');
const { changes } = await workspace.describe(await workspace.commit('Work'));
await workspace.close();
await removeFolder(scratch);

const result = {
  root: process.getuid?.() === 0,
  changed: changes.files.map(({ path }) => path),
  left: readdirSync(folder).sort(),
  outside: sh(folder, 'echo $(stat -c %a outside) $(ls outside); chmod 755 outside'),
};
process.stdout.write(JSON.stringify(result));
