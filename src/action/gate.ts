// Rules out unrelated events before the rest is loaded. It only ever says no: intake decides afresh.
import { messageOf } from '../core/errors.ts';
import { createMasker } from '../core/secrets.ts';
import { parseConfigFile, REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import type { Trigger } from '../forge/events.ts';
import { FIX_CHECKS_OFF, type TriggerWords, whyNotOurs } from '../intake/requests/trigger-words.ts';
import { readTextAt, resolveCommit } from '../workspace/repository.ts';
import { ownCheckout } from './checkout.ts';
import type { Job } from './job.ts';
import type { Log } from './log.ts';
import { DEFAULT_BRANCH_EVENTS } from './trusted-files.ts';

const ON_FORK =
  "This pull request comes from a fork, whose code is neither run nor pushed to. On such a review the job's token is read-only, so no comment can say this. Push the code to a branch of this repository, and ask there.";

export async function whySkip(job: Job, log: Log): Promise<string | undefined> {
  const { trigger } = job;
  // The step before it may have had other words than this one.
  if (job.given.mode === 'recover') return undefined;
  if (trigger.kind === 'none') return trigger.reason;
  if (trigger.kind === 'prompt') return undefined;
  if (trigger.kind === 'check') return job.given.fixChecks ? undefined : FIX_CHECKS_OFF;
  const { actor } = trigger.request;
  if (actor?.isBot && !job.given.allowBots?.length) return `${actor.login} is a bot, and is not in allow-bots.`;
  if (job.onFork) return ON_FORK;
  const reason = await whyNot(trigger, resolveSettings(job.given));
  const word = trigger.kind === 'label' ? job.given.label : job.given.triggerPhrase;
  if (reason === undefined || word !== undefined) return reason;
  try {
    return await whyNot(trigger, resolveSettings(await repositorySettings(job), job.given));
  } catch (error) {
    log.warning(`The label and the phrase in ${REPOSITORY_CONFIG} are not known: ${messageOf(error)}`);
    return reason;
  }
}

async function whyNot(trigger: Trigger, words: TriggerWords): Promise<string | undefined> {
  const reason = whyNotOurs(trigger, words);
  if (reason !== undefined || trigger.kind !== 'comment' || trigger.ambiguous) return reason;
  const { findCommand, onlyQuoted } = await import('../intake/requests/command.ts');
  return findCommand(trigger.comment.body, words.triggerPhrase) ? undefined : onlyQuoted(words.triggerPhrase);
}

async function repositorySettings(job: Job): Promise<Layer> {
  const content = (await fromCheckout(job).catch(() => undefined)) ?? (await fromForge(job));
  return parseConfigFile(content, { name: REPOSITORY_CONFIG, trusted: false }).settings;
}

/** Never from HEAD, which may be a pull request's. */
async function fromCheckout({ env, eventName, trigger }: Job): Promise<string | undefined> {
  const checkout = await ownCheckout(env);
  if (!checkout) return undefined;
  const onDefault = DEFAULT_BRANCH_EVENTS.includes(eventName);
  for (const name of [onDefault && env.GITHUB_SHA, `refs/remotes/origin/${trigger.defaultBranch}`]) {
    const commit = name && (await resolveCommit(checkout, name));
    if (commit) return (await readTextAt(checkout, commit, REPOSITORY_CONFIG)) ?? '';
  }
  return undefined;
}

/** An unrelated event is not worth a long wait. */
async function fromForge(job: Job): Promise<string> {
  const forge = (await import('./forge.ts')).forgeOf(job, createMasker());
  return (await forge.until(AbortSignal.timeout(5000)).readFile(REPOSITORY_CONFIG)) ?? '';
}
