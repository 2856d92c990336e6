import { messageOf } from '../../core/errors.ts';
import type { NewPull, Pull } from '../pulls.ts';
import type { Client } from './client.ts';
import { isUncertain, statusOf } from './errors.ts';
import { DRAFT_PREFIX, listPulls, toPull } from './pulls.ts';

const ATTEMPTS = 4;

/** Opens the pull request once: after any failure that may have taken effect, it looks before it tries again. */
export async function openPull(client: Client, wanted: NewPull, note: (text: string) => void): Promise<Pull> {
  const { octokit, owner, repo } = client;
  const { branch, base, body } = wanted;
  let byTitle = wanted.draft && client.kind === 'gitea';
  for (let attempt = 1; ; attempt++) {
    const title = byTitle ? DRAFT_PREFIX + wanted.title : wanted.title;
    const draft = wanted.draft && !byTitle;
    try {
      return toPull((await octokit.rest.pulls.create({ owner, repo, head: branch, base, title, body, draft })).data);
    } catch (error) {
      const status = statusOf(error);
      if (draft && status === 422 && /draft/i.test(messageOf(error))) {
        note('This repository has no draft pull requests, so the title marks it as one.');
        byTitle = true;
        continue;
      }
      // A twin gives 422 on GitHub and 409 on Gitea, which also gives 404 until it has taken in a new branch.
      if (!isUncertain(error) && status !== 422 && status !== 409 && status !== 404) throw error;
      await client.backOff(attempt);
      const [existing] = await listPulls(client, branch, 'open');
      if (existing) return existing;
      if (attempt >= ATTEMPTS) throw error;
    }
  }
}
