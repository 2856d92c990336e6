import type { Pull } from '../forge/pulls.ts';
import type { PublishContext } from './context.ts';
import { findBlock } from './description.ts';
import { patchId } from './whole-change.ts';

/** A pull request whose block does not identify its change costs a download. */
const MOST_DOWNLOADS = 5;
const DIFF_CHARACTERS = 4 * 1024 * 1024;

/** The pull request among `earlier` that proposed this same change, and was closed without being merged. */
export async function findRejection(
  patch: string,
  earlier: readonly Pull[],
  { forge, report }: PublishContext,
): Promise<Pull | undefined> {
  let downloads = 0;
  for (const pull of earlier.filter(({ open, merged }) => !open && !merged)) {
    const block = findBlock(pull.body);
    // This very Proposal was published before, which the push finds out for itself.
    if (block?.run === report.id || block?.opener === report.id) continue;
    if (block?.patch === patch) return pull;
    if (block?.patch !== undefined || ++downloads > MOST_DOWNLOADS) continue;
    const diff = await forge.readDiff(pull.number, DIFF_CHARACTERS).catch(() => undefined);
    if (diff !== undefined && patchId(diff) === patch) return pull;
  }
  return undefined;
}
