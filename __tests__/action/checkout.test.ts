import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ownCheckout } from '../../src/action/checkout.ts';
import { temporaryFolder } from '../support/repository.ts';
import { env, sh } from '../workspace/rig.ts';

const SERVER = 'http://127.0.0.1';
const checkOut = (folder: string, name: string) =>
  `git init -q ${folder}; git -C ${folder} remote add origin ${SERVER}/acme/${name}`;

test.each([
  ['the workspace', `${checkOut('.', 'app')}; ${checkOut('copy', 'app')}`, '.'],
  ['a subfolder, beside another repository', `${checkOut('a', 'tools')}; ${checkOut('src/app', 'app')}`, 'src/app'],
  ['a subfolder of another repository', `${checkOut('.', 'tools')}; ${checkOut('app', 'app')}`, 'app'],
  ['nowhere, if a link leads to it', `${checkOut('../app', 'app')}; ln -s ../app app`, undefined],
  ['nowhere, if it is above the workspace', checkOut('..', 'app'), undefined],
])("the job's checkout is found in %s", async (_, script, folder) => {
  const parent = temporaryFolder();
  const workspace = join(parent, 'workspace');
  sh(parent, `mkdir workspace; cd workspace; ${script}`);
  const job = { ...env, GITHUB_WORKSPACE: workspace, GITHUB_SERVER_URL: SERVER, GITHUB_REPOSITORY: 'acme/app' };
  expect((await ownCheckout(job))?.workTree).toBe(folder && join(workspace, folder));
});
