import { messageOf } from '../../core/errors.ts';
import { type Forge, isGitea } from './client.ts';
import { findOpenPull, type Pull, toPull } from './pulls.ts';
import { backoff, isUncertain, repeating, statusOf } from './retries.ts';

const ATTEMPTS = 4;

/** Gitea's way to mark a draft. It also serves where a plan has no drafts. */
const DRAFT_PREFIX = 'WIP: ';

export interface NewPull {
  readonly branch: string;
  readonly base: string;
  readonly title: string;
  readonly body: string;
  readonly draft: boolean;
}

/** Opens the pull request once: after any failure that may have taken effect, it looks before it tries again. */
export async function openPull(forge: Forge, wanted: NewPull, note: (text: string) => void): Promise<Pull> {
  const { octokit, owner, repo } = forge;
  const { branch, base, body } = wanted;
  let byTitle = wanted.draft && isGitea(forge);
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
      await forge.pause(backoff(attempt));
      const existing = await findOpenPull(forge, branch);
      if (existing) return existing;
      if (attempt >= ATTEMPTS) throw error;
    }
  }
}

/** Makes a pull request of ours a draft again, and tells whether that worked. Gitea could only by its title. */
export async function convertToDraft(forge: Forge, pull: Pull): Promise<boolean> {
  if (pull.nodeId === undefined) return false;
  const mutation = 'mutation($id: ID!) { convertPullRequestToDraft(input: {pullRequestId: $id}) { clientMutationId } }';
  const converted = repeating(forge.pause, () => forge.octokit.graphql(mutation, { id: pull.nodeId }));
  return converted.then(
    () => true,
    () => false,
  );
}
