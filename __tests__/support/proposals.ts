import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUNDLE_REF, proposalFiles, writeReport } from '../../src/core/proposal.ts';
import type { Report } from '../../src/core/report.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import type { Settings } from '../../src/core/settings/schema.ts';
import { createForge } from '../../src/forge/github/forge.ts';
import type { Target } from '../../src/publish/context.ts';
import { publish, type PublishRequest } from '../../src/publish/publish.ts';
import { IDENTITY } from '../../src/workspace/git.ts';
import { type BareRepository, createBare, type Files } from './github-server/repository.ts';
import { sampleReport } from './reports.ts';

export interface Proposed {
  base: string;
  files?: Files;
  message?: string;
  report?: Report;
  /** Builds the commits in place of `files`, and gives the head. */
  build?: (repository: BareRepository) => string;
}

export interface Publisher {
  apiUrl: string;
  serverUrl: string;
  fullName: string;
  token: string;
}

export interface PublishOptions extends Partial<Omit<PublishRequest, 'settings' | 'target'>> {
  settings?: Partial<Settings>;
  target?: Partial<Target>;
}

/** Makes Proposals as a run would, in a repository of its own that borrows the objects in `sourceGitDir`. */
export function proposalMaker(sourceGitDir: string) {
  const folder = mkdtempSync(join(tmpdir(), 'vibe-proposals-'));
  const repository = createBare(join(folder, 'git'));
  repository.borrowFrom(sourceGitDir);

  async function propose({ base, files = { 'cart.js': 'fixed\n' }, report = sampleReport(), ...how }: Proposed) {
    const message = how.message ?? report.task.title;
    const head = how.build?.(repository) ?? repository.commit({ parents: [base], files, message, author: IDENTITY });
    const dir = mkdtempSync(join(folder, 'proposal-'));
    repository.setBranch(BUNDLE_REF.replace('refs/heads/', ''), head);
    repository.git(['bundle', 'create', '--quiet', proposalFiles(dir).bundle, BUNDLE_REF, `^${base}`]);
    await writeReport(dir, { ...report, headCommit: head, task: { ...report.task, baseCommit: base } }, 'Never read.');
    return {
      dir,
      head,
      get tree() {
        return repository.git(['rev-parse', `${head}^{tree}`]);
      },
    };
  }

  return { folder, propose, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Publishes for issue 1, with no waits between attempts, and records the replies. */
export async function publishTo(
  server: Publisher,
  dir: string,
  { settings = {}, target, ...rest }: PublishOptions = {},
) {
  const masker = createMasker();
  const replies: string[] = [];
  const outcome = await publish({
    proposalDir: dir,
    forge: createForge({
      ...server,
      repository: server.fullName,
      masker,
      backoffMs: 0,
      sleep: async (_, signal) => signal?.throwIfAborted(),
    }),
    target: {
      branch: 'vibe/issue-1',
      baseBranch: 'main',
      thread: { kind: 'issue', number: 1 },
      requester: 'owner',
      ...target,
    },
    settings: resolveSettings(settings),
    env: { PATH: process.env.PATH },
    masker,
    reply: async (markdown) => void replies.push(markdown),
    ...rest,
  });
  return { ...outcome, replies };
}
