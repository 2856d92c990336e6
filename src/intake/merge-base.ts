import type { Forge } from '../forge/forge.ts';
import { DEPTHS } from '../publish/mirror.ts';
import type { Project } from './project.ts';

interface Sides {
  readonly base: string;
  readonly head: string;
  /** What the forge said of the pull request, if it did. */
  readonly mergeBase?: string;
}

/** Finds and fetches the commit at which `head` left `base`. A shallow repository has to ask, or to fetch more history. */
export async function fetchMergeBase(project: Project, forge: Forge, { base, head, mergeBase }: Sides) {
  const local = async (): Promise<string | undefined> =>
    (await project.repository.git.attempt(['merge-base', base, head])).stdout.toString().trim() || undefined;
  let found = (await local()) ?? mergeBase ?? (await forge.mergeBase(base, head));
  if (found) await project.fetch([found]).catch(() => (found = undefined));
  for (const depth of DEPTHS.all) {
    if (found) break;
    await project.fetch([base, head], depth);
    found = await local();
  }
  return found;
}
