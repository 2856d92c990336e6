import { afterEach } from '@jest/globals';
import { startGitHub } from './github-server.ts';
import { type Proposed, type PublishOptions, proposalMaker, publishTo } from './proposals.ts';

export const CART = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n';

/** Call it once in a test file. Each rig is a loopback GitHub with issue 1, and is removed after its test. */
export function usePublishingRig() {
  const cleanups: (() => unknown)[] = [];
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0)) await cleanup();
  });
  return async (options: Parameters<typeof startGitHub>[0] = {}) => {
    const github = await startGitHub({ files: { 'cart.js': CART, 'README.md': '# Cart\n' }, ...options });
    const maker = proposalMaker(github.repository.gitDir);
    cleanups.push(maker.remove, () => github.close());
    github.addIssue();
    return {
      github,
      forge: github.repository,
      pulls: github.state.pulls,
      folder: maker.folder,
      propose: (wanted: Partial<Proposed> = {}) => maker.propose({ base: github.sha, ...wanted }),
      publish: ({ dir }: { dir: string }, how?: PublishOptions) => publishTo(github, dir, how),
      /** The commits of a branch that `main` lacks, newest first. */
      commitsOn: (branch: string) =>
        github.repository
          .git(['rev-list', `main..${branch}`])
          .split('\n')
          .filter(Boolean),
    };
  };
}
