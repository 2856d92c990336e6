// The name of a task's branch, where the repository does not allow the usual one.
import { branchInTheWay, flatBranchName, isTaskBranch, sideBranchOf } from '../core/task.ts';
import type { Forge } from '../forge/forge.ts';
import { type Rule, whyNotCreated } from '../forge/rules.ts';

const USUAL_FOLDERS = ['feature', 'feat', 'fix', 'chore'];
const MOST_NAMES = 12;

/**
 * `wanted`, or the first of `vibe-NAME` and `FOLDER/vibe-NAME` that can be made. It is `wanted` again where none can.
 * What the token may bypass does not count, so that the job that runs and the job that publishes agree.
 */
export async function allowedBranchName(wanted: string, existing: readonly string[], forge: Forge): Promise<string> {
  const flat = flatBranchName(wanted);
  if (existing.includes(wanted) || flat === wanted) return wanted;
  const earlier = existing.find((name) => name === flat || name.endsWith(`/${flat}`));
  if (earlier) return earlier;
  // Rules that cannot be read are no reason to refuse a run.
  const rulesOf = (name: string): Promise<Rule[]> => forge.branchRules(name).catch(() => []);
  const rules = await rulesOf(wanted);
  const folders = [...foldersIn(rules), ...USUAL_FOLDERS.map((name) => `${name}/`)];
  for (const name of [...new Set([wanted, flat, ...folders.map((folder) => folder + flat)])].slice(0, MOST_NAMES)) {
    if (branchInTheWay(name, existing)) continue;
    if (!whyNotCreated(name, name === wanted ? rules : await rulesOf(name))) return name;
  }
  return wanted;
}

/** A task's own branch has an allowed name already, and its side branches are named after it. A person's may not. */
export async function allowedSideBranch(branch: string, existing: readonly string[], forge: Forge): Promise<string> {
  const usual = sideBranchOf(branch);
  return isTaskBranch(branch) || !existing.includes(branch) ? usual : allowedBranchName(usual, existing, forge);
}

/** The folders that a rule on names may be asking for. One that says `release` or `hotfix` is for people to choose. */
function foldersIn(rules: readonly Rule[]): string[] {
  const words = rules.flatMap((rule) => {
    if (rule.kind !== 'branch-name' || rule.pattern.negate) return [];
    const { operator, text } = rule.pattern;
    if (operator !== 'regex') return /^[\w-]+(\/[\w-]+)*/.exec(text)?.[0] ?? [];
    const named = text.match(/(?<![\\\w[-])[a-z]{2,}/gi) ?? [];
    return named.filter((word) => !/^(release|hotfix|dependabot|renovate|main|master|develop)/i.test(word));
  });
  return words.map((word) => `${word}/`);
}
