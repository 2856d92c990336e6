// Finds what would stop the publisher, before a run is paid for.
import { VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { branchInTheWay } from '../core/task.ts';
import { JOB_ACCOUNT } from '../forge/events.ts';
import { type Forge, type Identity, PULL_SETTING } from '../forge/forge.ts';
import { demandOf, meets, type Rule, whyNotCreated } from '../forge/rules.ts';
import { allowedSideBranch } from '../publish/branch-name.ts';
import { DEPTHS, withMirror } from '../publish/mirror.ts';
import { IDENTITY } from '../workspace/git.ts';

const APP_TOKEN_MINUTES = 60;
const OR_CHANGE_RULESET = "or leave Vibe Runner's branches out of that ruleset";

export interface Intention {
  readonly branch: string;
  /** All branches on the forge. */
  readonly existing: readonly string[];
  readonly settings: Settings;
  /** Another job publishes, with a token of its own. */
  readonly publishesElsewhere?: boolean;
  /** The branch has an open pull request. */
  readonly addsToPull?: boolean;
  /** The login that the token writes as, where that is known. */
  readonly account?: string;
}

export interface Readiness {
  /** Each would keep the work from being published, and gives its cure. */
  readonly problems: readonly string[];
  /** The rules that the commits have to meet. */
  readonly rules: readonly Rule[];
  readonly identity?: Identity;
}

/** It only reads. What the forge does not tell is no problem: a run is refused only for what is known. */
export async function examineReadiness(forge: Forge, intention: Intention): Promise<Readiness> {
  const { publishesElsewhere, account } = intention;
  const [identity, place, access] = await Promise.all([
    forge.identity(account ?? (publishesElsewhere ? JOB_ACCOUNT : undefined)),
    examineBranch(forge, intention).catch(() => ({ rules: [], problem: undefined })),
    whyNoAccess(forge, intention).catch(() => undefined),
  ]);
  const { rules } = place;
  const problems = [
    access,
    place.problem,
    ...rules.map((rule) => whyNotMet(rule, identity, intention)),
    identity?.kind === 'job' &&
    !publishesElsewhere &&
    !intention.addsToPull &&
    (await forge.mayJobsOpenPulls()) === false
      ? `A job's own token may not open pull requests. Turn on ${PULL_SETTING}.`
      : undefined,
  ];
  return { identity, rules, problems: [...new Set(problems.filter((problem) => problem !== undefined))] };
}

export async function requireReadiness(forge: Forge, intention: Intention): Promise<Readiness> {
  const readiness = await examineReadiness(forge, intention);
  if (readiness.problems.length === 0) return readiness;
  throw new VibeError(
    'forge',
    `The work could not be published, so no model was called. ${readiness.problems.join(' ')}`,
  );
}

async function whyNoAccess(forge: Forge, { publishesElsewhere }: Intention): Promise<string | undefined> {
  const [info, mayPush] = await Promise.all([forge.info(), publishesElsewhere || forge.mayPush()]);
  if (info?.archived) return `${forge.repository} is archived, so nothing can be pushed. Unarchive it.`;
  const isReadOnly = !publishesElsewhere && (mayPush === false || info?.readOnly);
  return isReadOnly ? `The token cannot push to ${forge.repository}. ${forge.permissionAdvice}.` : undefined;
}

/** The branch that would take the work is the task's own, or else its side branch. */
async function examineBranch(forge: Forge, { branch: own, existing, publishesElsewhere }: Intention) {
  const branch =
    existing.includes(own) && (await forge.isProtected(own)) ? await allowedSideBranch(own, existing, forge) : own;
  const all = await forge.branchRules(branch);
  const rules = publishesElsewhere ? all : await forge.withoutBypassed(all);
  if (existing.includes(branch)) return { rules, problem: undefined };
  const cannot = `The branch \`${branch}\` cannot be made`;
  const rename =
    branch === own
      ? 'Set `branch` to another name'
      : `The work needs it, because \`${own}\` is protected. Ask on an issue instead`;
  const [other, reason] = [branchInTheWay(branch, existing), whyNotCreated(branch, rules)];
  if (other) return { rules, problem: `${cannot} while the branch \`${other}\` exists. Rename or delete that one.` };
  return { rules, problem: reason && `${cannot}: a ruleset says that ${reason}. ${rename}, ${OR_CHANGE_RULESET}.` };
}

function whyNotMet(
  rule: Rule,
  identity: Identity | undefined,
  { settings, publishesElsewhere }: Intention,
): string | undefined {
  if (rule.kind === 'signed' && identity?.kind === 'person' && !publishesElsewhere)
    return `A ruleset wants signed commits, and GitHub signs none for a personal token. Use the job's token or an App's, ${OR_CHANGE_RULESET}.`;
  if (
    rule.kind === 'commit-message' &&
    !settings.commitMessage.includes('{') &&
    !meets(settings.commitMessage, rule.pattern)
  )
    return `A ruleset says that a commit's message ${demandOf(rule.pattern)}. Correct \`commit-message\`.`;
  // Signing gives the commits the address of the token that publishes.
  if (rule.kind !== 'commit-email' || (settings.signCommits && (publishesElsewhere || !identity))) return undefined;
  const { email } = identity ?? IDENTITY;
  if (meets(email, rule.pattern)) return undefined;
  return `A ruleset says that a commit's address ${demandOf(rule.pattern)}, and ours is \`${email}\`. Allow that address, ${OR_CHANGE_RULESET}.`;
}

/** The agent words the commit's subject, so it is told what the repository accepts. */
export function subjectRules({ rules }: Readiness, { commitMessage }: Settings): string[] {
  return rules.flatMap((rule) =>
    rule.kind === 'commit-message' && commitMessage.startsWith('{subject}')
      ? `The repository's rules say that a commit's subject ${demandOf(rule.pattern)}.`
      : [],
  );
}

/** For a token that was made before the run and cannot be renewed. */
export function expiryWarning(login: string | undefined, settings: Settings): string | undefined {
  const { setup, verify, timeoutMinutes, setupTimeoutMinutes, verifyTimeoutMinutes } = settings;
  const minutes =
    timeoutMinutes + (setup === 'none' ? 0 : setupTimeoutMinutes) + (verify === 'none' ? 0 : verifyTimeoutMinutes);
  if (!login?.endsWith('[bot]') || login === JOB_ACCOUNT || minutes < APP_TOKEN_MINUTES) return undefined;
  return `An App's token expires after one hour, and the timeouts let this run take ${minutes} minutes or more. Lower timeout-minutes, setup-timeout-minutes or verify-timeout-minutes, or use two jobs and make the token in the second.`;
}

/** For a run in a person's checkout, which may start at a commit that the forge does not have. */
export async function requireLocalReadiness(
  forge: Forge,
  { baseBranch, commit, ...intention }: Omit<Intention, 'existing'> & { baseBranch: string; commit: string },
  context: { env: Environment; signal?: AbortSignal },
): Promise<Readiness> {
  // This fails with the best advice where the token is wrong.
  await forge.info();
  return withMirror(forge, context, async (mirror) => {
    if (await mirror.holder(commit, [mirror.tip(baseBranch)], DEPTHS.all))
      return requireReadiness(forge, { ...intention, existing: mirror.branches() });
    throw new VibeError(
      'git',
      `The run would start at ${commit.slice(0, 12)}, which is not on \`${baseBranch}\` in ${forge.repository}. Push that branch first, or set \`base\`.`,
    );
  });
}
