import type { Pull } from '../forge/pulls.ts';
import { findBlock } from '../publish/description.ts';
import type { IsOurs } from './progress/history.ts';

/**
 * The last commit that we pushed to a pull request of our own, as its description records it. A commit's author proves
 * nothing, and neither does the description of a pull request that somebody else opened.
 */
export async function recordedHead({ body, author }: Pull, isOurs: IsOurs): Promise<string | undefined> {
  const { opener, head } = findBlock(body) ?? {};
  return opener !== undefined && (await isOurs(author)) ? head : undefined;
}
