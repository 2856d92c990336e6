import type { Settings } from '../../core/settings/schema.ts';
import type { Forge } from './client.ts';
import { forgeWords } from './errors.ts';
import { isUncertain, repeating, statusOf } from './retries.ts';

/** Adds labels and asks for reviews. The pull request is worth having without them, so a failure is only noted. */
export async function addExtras(
  forge: Forge,
  number: number,
  { labels, reviewers }: Pick<Settings, 'labels' | 'reviewers'>,
  note: (text: string) => void,
): Promise<void> {
  const { octokit, owner, repo } = forge;
  // For a moment after its creation, a pull request can be unknown to the rest of the API.
  const isEarly = (error: unknown): boolean => isUncertain(error) || statusOf(error) === 422 || statusOf(error) === 404;
  const attempt = (what: string, write: () => Promise<unknown>): Promise<unknown> =>
    repeating(forge.pause, write, isEarly).catch((error: unknown) => note(`Could not ${what}: ${forgeWords(error)}.`));

  if (labels.length > 0) {
    await attempt('add the labels', () =>
      octokit.rest.issues.addLabels({ owner, repo, issue_number: number, labels: [...labels] }),
    );
  }
  const names = reviewers.map((name) => name.replace(/^@/, ''));
  const people = names.filter((name) => !name.includes('/'));
  const teams = names.filter((name) => name.includes('/')).map((name) => name.slice(name.indexOf('/') + 1));
  if (names.length > 0) {
    await attempt('ask the reviewers', () =>
      octokit.rest.pulls.requestReviewers({
        owner,
        repo,
        pull_number: number,
        reviewers: people,
        team_reviewers: teams,
      }),
    );
  }
}
