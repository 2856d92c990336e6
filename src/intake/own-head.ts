import { sameName } from '../forge/events.ts';
import type { Pull } from '../forge/pulls.ts';
import { findBlock } from '../publish/description.ts';
import type { EventJob } from './event-job.ts';
import { ourAuthors } from './progress/history.ts';
import { createAccessRules } from './requests/access.ts';

/**
 * The last commit that we pushed to a pull request of our own, as its description records it. A commit's author proves
 * nothing, and neither does a description that somebody without write access can edit.
 */
export async function recordedHead({ body, author }: Pull, job: EventJob): Promise<string | undefined> {
  const { opener, head } = findBlock(body) ?? {};
  if (opener === undefined || head === undefined) return undefined;
  const forge = job.forge.until(job.host.signal);
  // Another workflow may have opened it, with another token.
  const isOurs = ourAuthors(job.account, createAccessRules(forge, job.caller.settingsFor()));
  return (await isOurs(author)) || sameName(author?.login, await forge.account()) ? head : undefined;
}
