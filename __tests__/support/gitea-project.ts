import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Gitea } from './gitea.ts';
import { createBare } from './github-server/repository.ts';
import { proposalMaker } from './proposals.ts';

/** A repository on Gitea with issue 1, and the means to make Proposals for it. */
export async function giteaProject(gitea: Gitea, name: string) {
  const { fullName, sha, authenticatedUrl } = await gitea.createRepository({ name, files: { 'cart.js': 'broken\n' } });
  const api = (method: string, path: string, body?: unknown) => gitea.api(method, `/repos/${fullName}${path}`, body);
  await api('POST', '/issues', { title: 'Round prices to whole cents' });
  const clone = createBare(mkdtempSync(join(tmpdir(), 'vibe-clone-')));
  const maker = proposalMaker(clone.gitDir);
  const fetchTip = (branch: string): string => {
    clone.git(['fetch', '--quiet', authenticatedUrl, branch]);
    return clone.git(['rev-parse', 'FETCH_HEAD']);
  };
  fetchTip('main');
  return {
    server: { apiUrl: gitea.apiUrl, serverUrl: gitea.serverUrl, token: gitea.token, fullName },
    sha,
    api,
    fetchTip,
    propose: maker.propose,
    remove: (): void => {
      maker.remove();
      rmSync(clone.gitDir, { recursive: true, force: true });
    },
  };
}
