// Anybody can open a pull request, even from a task's branch, and can copy our markers into its description.
import type { Actor } from '../../forge/events.ts';
import { findBlock, withMarkersDisabled } from '../../publish/description.ts';
import type { AccessRules } from '../requests/access.ts';

interface Described {
  readonly author?: Actor;
  readonly body: string;
}

/** We write as an installed App or as a writer, and the token may have changed since. */
async function mayBeOurs({ author }: Described, access: AccessRules): Promise<boolean> {
  return author === undefined || author.isBot || access.mayAsk(author);
}

/** The description. Where an outsider wrote it, nothing in it is taken for our report. */
export async function checkedBody(thread: Described, access: AccessRules): Promise<string> {
  return !findBlock(thread.body) || (await mayBeOurs(thread, access)) ? thread.body : withMarkersDisabled(thread.body);
}

/** Those of a branch's pull requests that belong to its task. */
export async function ownPulls<T extends Described>(pulls: readonly T[], access: AccessRules): Promise<T[]> {
  const own: T[] = [];
  for (const pull of pulls) if (await mayBeOurs(pull, access)) own.push(pull);
  return own;
}
