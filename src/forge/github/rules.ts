import * as z from 'zod';
import { isTaskBranch } from '../../core/task.ts';
import type { Rule } from '../rules.ts';
import type { Client } from './client.ts';
import { isRateLimit, statusOf, unlessNotFound } from './errors.ts';

const ruleShape = z.object({ type: z.string(), ruleset_id: z.number().optional(), parameters: z.unknown().optional() });
const patternShape = z.object({
  operator: z.enum(['starts_with', 'ends_with', 'contains', 'regex']),
  pattern: z.string(),
  negate: z.boolean().nullish(),
});
const checksShape = z.object({ do_not_enforce_on_create: z.boolean() });

const PATTERNS: Record<string, 'branch-name' | 'commit-message' | 'commit-email' | undefined> = {
  branch_name_pattern: 'branch-name',
  commit_message_pattern: 'commit-message',
  commit_author_email_pattern: 'commit-email',
  committer_email_pattern: 'commit-email',
};
/** No new commit meets these, so a branch that has one takes changes only from a pull request. */
const STOP_PUSHES = ['update', 'pull_request', 'merge_queue', 'required_deployments', 'code_scanning'];

export async function branchRules(client: Client, branch: string): Promise<Rule[]> {
  return (await activeRules(client, branch)).flatMap(toRules);
}

/** The branch need not exist. Gitea, an older Enterprise Server and a plan without rulesets all have none. */
async function activeRules({ octokit, owner, repo, kind }: Client, branch: string) {
  if (kind === 'gitea') return [];
  const listing = octokit.paginate(octokit.rest.repos.getBranchRules, { owner, repo, branch, per_page: 100 });
  const found = await listing.catch((error: unknown) => {
    if ([403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error)) return [];
    throw error;
  });
  return z.array(ruleShape).parse(found);
}

function toRules({ type, ruleset_id: ruleset, parameters }: z.infer<typeof ruleShape>): Rule[] {
  const [kind, pattern] = [PATTERNS[type], patternShape.safeParse(parameters).data];
  if (kind && pattern) {
    const { operator, pattern: text, negate } = pattern;
    return [{ kind, ruleset, pattern: { operator, text, negate: negate ?? false } }];
  }
  if (type === 'required_signatures') return [{ kind: 'signed', ruleset }];
  if (type === 'required_linear_history') return [{ kind: 'no-merge', ruleset }];
  if (type === 'creation') return [{ kind: 'no-creation', ruleset }];
  if (STOP_PUSHES.includes(type)) return [{ kind: 'no-push', ruleset }];
  if (type !== 'required_status_checks' && type !== 'workflows') return [];
  const mayCreate = checksShape.safeParse(parameters).data?.do_not_enforce_on_create;
  return [{ kind: 'no-push', ruleset }, ...(mayCreate ? [] : [{ kind: 'no-creation', ruleset } as const])];
}

/** Leaves out the rules of each ruleset that the token may bypass. */
export async function withoutBypassed({ octokit, owner, repo }: Client, rules: readonly Rule[]): Promise<Rule[]> {
  const bypassed = new Set<number | undefined>();
  for (const id of new Set(rules.flatMap(({ ruleset }) => ruleset ?? []))) {
    const found = await octokit.rest.repos.getRepoRuleset({ owner, repo, ruleset_id: id }).catch(() => undefined);
    if (['always', 'exempt'].includes(found?.data.current_user_can_bypass ?? '')) bypassed.add(id);
  }
  return rules.filter(({ ruleset }) => !bypassed.has(ruleset));
}

/** GitHub calls a branch protected under any ruleset, even one that only forbids force pushes. So the rules decide. */
export async function isProtected(client: Client, branch: string): Promise<boolean> {
  const { octokit, owner, repo } = client;
  const data = (await unlessNotFound(octokit.rest.repos.getBranch({ owner, repo, branch })))?.data;
  // GitHub redirects the old name of a renamed branch to the new one.
  if (!data?.protected || (data.name ?? branch) !== branch) return false;
  const hasClassicRule = (data as Partial<typeof data>).protection?.enabled;
  if (hasClassicRule) return true;
  const active = await activeRules(client, branch);
  // Gitea has only its own kind of protection, and no field that says so.
  if (active.length === 0) return hasClassicRule === undefined;
  const stopping = active.flatMap(toRules).filter(({ kind }) => kind === 'no-push');
  // An administrator's token may bypass the rules of `release` too, and must not push there for that.
  return (isTaskBranch(branch) ? await withoutBypassed(client, stopping) : stopping).length > 0;
}
