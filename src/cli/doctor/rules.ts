import { devNull, tmpdir } from 'node:os';
import { messageOf } from '../../core/errors.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { isTaskBranch } from '../../core/task.ts';
import type { Forge } from '../../forge/forge.ts';
import { demandOf, type Rule } from '../../forge/rules.ts';
import { allowedBranchName } from '../../publish/branch-name.ts';
import { examineReadiness } from '../../intake/readiness.ts';
import { createGit } from '../../workspace/git.ts';
import { readRemote } from '../../workspace/remote.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

interface Subject {
  readonly settings: Settings;
  readonly env: Environment;
  readonly signal: AbortSignal;
}

/** What a run on a new issue would find. The workflow's token is another than this one, and may bypass less. */
export async function lookAtRules(forge: Forge, subject: Subject): Promise<Finding[]> {
  const listing = await listBranches(forge, subject).catch(messageOf);
  const unlisted = typeof listing === 'string';
  const existing = unlisted ? [] : listing.filter((name) => !isTaskBranch(name));
  const ofGit = unlisted ? [warning(`Git cannot read ${forge.repository}, which a run needs: ${listing}`)] : [];
  return [...ofGit, ...(await findingsFor(forge, existing, subject.settings))];
}

async function listBranches({ remote }: Forge, { env, signal }: Subject): Promise<string[]> {
  // This needs no repository, and the older protocol lists the branches in one request.
  const git = createGit({ gitDir: devNull, workTree: tmpdir(), env });
  const config = [['protocol.version', '0'] as const];
  const listing = await readRemote(git, remote, ['ls-remote', '--heads', '--', remote.url], { config, signal });
  return listing.match(/(?<=\trefs\/heads\/).+/g) ?? [];
}

async function findingsFor(forge: Forge, existing: readonly string[], settings: Settings): Promise<Finding[]> {
  const branch = settings.branch ?? (await allowedBranchName('vibe/issue-1', existing, forge));
  const intention = { branch, existing, settings };
  const [forAny, forThis] = await Promise.all([
    examineReadiness(forge, { ...intention, publishesElsewhere: true }),
    examineReadiness(forge, { ...intention, addsToPull: true }),
  ]);
  const level = forThis.problems.length > 0 ? problem : warning;
  if (forAny.problems.length > 0) return forAny.problems.map(level);
  const remarks = new Set(forAny.rules.flatMap((rule) => remarkOn(rule) ?? []));
  return [ok(`The first issue's branch would be ${branch}.`), ...[...remarks].map(warning)];
}

function remarkOn(rule: Rule): string | undefined {
  if (rule.kind === 'signed')
    return "A ruleset requires signed commits, so runs use sign-commits. That needs the job's token or an App's, and not a personal one.";
  if (rule.kind === 'no-merge')
    return 'A ruleset allows no merge commit on that branch, so no run can resolve its conflicts or bring it up to date.';
  if (rule.kind === 'commit-message')
    return `A ruleset says that a commit's message ${demandOf(rule.pattern)}. The agent is told so. To enforce it, set commit-message.`;
  return rule.kind === 'no-push'
    ? 'A ruleset allows no second push to that branch, so each follow-up opens another pull request. Exclude vibe/** from that ruleset.'
    : undefined;
}
