// Whether a run on a pull request begins by merging its base branch.
import { VibeError } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import type { Task } from '../core/task.ts';
import type { Forge } from '../forge/forge.ts';
import { wouldConflict } from '../workspace/merge/begin.ts';
import { findMergeBase } from '../workspace/merge/merge-base.ts';
import { defaultScratchRoot } from '../workspace/scratch.ts';
import type { EventJob } from './event-job.ts';
import type { Project } from './project.ts';

interface Sides {
  readonly branch: string;
  readonly head: string;
  readonly base: string;
  /** As far as it is known. A forge's may be out of date, and a shallow history's too old. */
  readonly mergeBase?: string;
}

export type PlannedMerge = Required<Pick<Task, 'merge' | 'mergeBase'>>;

/** When a pull request that is behind its base is merged: a person asked, a schedule keeps it so, or only if it conflicts. */
type Occasion = 'asked' | 'scheduled' | 'conflict';
export async function planMerge(
  { branch, head, base, mergeBase }: Sides,
  occasion: Occasion,
  project: Project,
  { host, forge }: EventJob,
): Promise<PlannedMerge | undefined> {
  if (mergeBase === base || project.settings.readOnly) return undefined;
  const { repository } = project;
  const wanted = occasion !== 'conflict';
  const isNeeded = async (ancestor: string): Promise<boolean> => {
    const scratchRoot = host.scratchRoot ?? defaultScratchRoot(host.env);
    return wouldConflict(repository, { ours: head, theirs: base, ancestor }, scratchRoot).catch((error: unknown) => {
      if (!(error instanceof VibeError && error.kind === 'environment')) throw error;
      host.emit(warning(`Conflicts with the base branch were not looked for. ${error.message}`));
      return false;
    });
  };
  // Most pull requests do not conflict, and for those no history is fetched.
  if (!wanted && (mergeBase === undefined || !(await isNeeded(mergeBase)))) return undefined;
  const ancestor = await findMergeBase(repository, [head, base], (depth) => project.fetch([head, base], depth));
  if (ancestor === undefined)
    throw new VibeError('git', 'The pull request and its base branch share no recent commit. Merge them yourself.');
  if (ancestor === base || (!wanted && ancestor !== mergeBase && !(await isNeeded(ancestor)))) return undefined;
  if (await takesMerges(branch, forge.until(host.signal)))
    return { merge: { commit: base, ancestor }, mergeBase: base };
  const linear = `A ruleset requires a linear history on \`${branch}\`, so its base branch cannot be merged into it. Rebase it yourself, or leave it out of that ruleset.`;
  if (occasion === 'asked') throw new VibeError('settings', linear);
  host.emit(warning(linear));
  return undefined;
}

/** What the forge does not tell is no obstacle. */
async function takesMerges(branch: string, forge: Forge): Promise<boolean> {
  const rules = await forge.branchRules(branch).catch(() => []);
  return (await forge.withoutBypassed(rules.filter(({ kind }) => kind === 'no-merge'))).length === 0;
}

/** Whether a request's own words ask to bring the pull request up to date. Quotations and code blocks do not count. */
export function asksToUpdate(request: string, baseBranch: string): boolean {
  const name = baseBranch.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const end = String.raw`(?:\s+please)?\s*(?:$|[,;!?]|\.(?!\w)|(?:and|then|so|again|first)\b)`;
  const base = String.raw`(?:the\s+)?(?:(?:latest|current|newest)\s+)?(?:(?:origin/)?${name}(?:\s+branch)?|(?:base|target)\s+branch|(?<!merge\s)base)`;
  const pull = String.raw`(?:(?:this|the|your|my)\s+)?(?:branch|PR|pull\s+request)`;
  const it = `(?:${pull}|this|it)`;
  const phrases = [
    String.raw`(?:update|sync|refresh)\s+${pull}${end}`,
    String.raw`(?:update|sync|refresh|catch\s+up|rebase)(?:\s+${it})?\s+(?:with|from|to|on|onto|against)\s+${base}${end}`,
    String.raw`(?:merge|pull|bring)\s+(?:in\s+)?(?:(?:the\s+)?(?:latest\s+)?(?:changes\s+)?from\s+)?${base}(?:\s+in|\s+into\s+${it})?${end}`,
    String.raw`(?:bring|get)\s+${it}\s+up[\s-]to[\s-]date(?:\s+with\s+${base})?${end}`,
    String.raw`rebase(?:\s+${it})?${end}`,
    String.raw`(?:resolve|fix)\s+(?:(?:the|all|any|these)\s+)*(?:merge\s+conflicts?\b|conflicts?(?:\s+with\s+${base})?${end})`,
    String.raw`^(?:please\s+)?(?:update|sync)(?:\s+(?:this|it))?${end}`,
  ];
  const words = request
    .replace(/^[ \t]*>.*$|```[^]*?(?:```|$(?![^]))/gm, '')
    .replaceAll('`', '')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/\s*\n\s*/g, '; ')
    .replace(/^[; ]+/, '');
  const negated = String.raw`(?<!(?:\bnot|n['’]t|\bnever|\bno need to)\s)`;
  return new RegExp(String.raw`${negated}(?<![\w-])(?:${phrases.join('|')})`, 'i').test(words);
}

/** For an agent that may be asked, in words that `asksToUpdate` does not know, for what it cannot do. */
export function behindNote(baseBranch: string, triggerPhrase: string): string {
  return `The pull request lacks newer commits of ${JSON.stringify(baseBranch)}. You cannot merge or rebase it: if that is what is asked, answer that the comment \`${triggerPhrase} update the branch\` does it.`;
}
