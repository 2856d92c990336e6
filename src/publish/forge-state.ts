// The forge may have changed during the run, and its rules may ask for more than the settings do.
import { VibeError } from '../core/errors.ts';
import { allowedSideBranch } from './branch-name.ts';
import type { PublishContext } from './context.ts';
import type { Mirror } from './mirror.ts';

/** The same publishing, aimed at the base branch under its present name, and signed where a ruleset wants that. */
export async function asForgeIsNow(mirror: Mirror, publishing: PublishContext): Promise<PublishContext> {
  const { forge, target, settings, report } = publishing;
  const baseBranch = await presentBase(mirror, publishing);
  return {
    ...publishing,
    target: { ...target, baseBranch },
    sideBranch: await allowedSideBranch(target.branch, mirror.branches(), forge),
    report: { ...report, task: { ...report.task, baseBranch } },
    settings: { ...settings, signCommits: settings.signCommits || (await needsSignatures(publishing)) },
  };
}

/** The publisher goes on to check that the work starts on that branch. */
async function presentBase(
  mirror: Mirror,
  { target: { baseBranch }, settings, note }: PublishContext,
): Promise<string> {
  if (mirror.tip(baseBranch)) return baseBranch;
  const present = settings.base === undefined ? await mirror.defaultBranch() : undefined;
  if (!present || !mirror.tip(present))
    throw new VibeError('settings', `The base branch \`${baseBranch}\` is not on the forge. Push it, or set \`base\`.`);
  note(`\`${baseBranch}\` is gone, so the work aims at the default branch \`${present}\`.`);
  return present;
}

/** A token that may bypass the rule signs as well. The commits are then good for the base branch's rules too. */
async function needsSignatures({ forge, target }: PublishContext): Promise<boolean> {
  // Where the rules cannot be read, the push finds out.
  return (await forge.branchRules(target.branch).catch(() => [])).some(({ kind }) => kind === 'signed');
}
