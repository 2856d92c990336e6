// Rules out unrelated events before the pipeline is loaded. It only ever says no: the pipeline decides afresh.
import { messageOf } from '../core/errors.ts';
import { createMasker } from '../core/secrets.ts';
import { parseConfigFile, REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import { defaultBranchIn, parseEvent } from '../forge/github/events.ts';
import type { Trigger } from '../forge/events.ts';
import { whyNotOurs, type TriggerWords } from '../intake/requests/trigger-words.ts';
import { readTextAt, resolveCommit } from '../workspace/repository.ts';
import { ownCheckout } from './checkout.ts';
import type { Job } from './job.ts';
import type { Log } from './log.ts';

export async function whySkip(job: Job, log: Log): Promise<string | undefined> {
  const trigger = parseEvent(job.event);
  if (trigger.kind === 'none') return trigger.reason;
  if (trigger.kind === 'prompt') return undefined;
  const { actor } = trigger.request;
  if (actor?.isBot && !job.given.allowBots?.length) return `${actor.login} is a bot, and is not in allow-bots.`;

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

/** Never from HEAD, which may be a pull request's. For these two events GITHUB_SHA is the default branch's head. */
async function fromCheckout({ env, event }: Job): Promise<string | undefined> {
  const checkout = await ownCheckout(env);
  if (!checkout) return undefined;
  const onDefault = event.name === 'issues' || event.name === 'issue_comment';
  for (const name of [onDefault && env.GITHUB_SHA, `refs/remotes/origin/${defaultBranchIn(event)}`]) {
    const commit = name && (await resolveCommit(checkout, name));
    if (commit) return (await readTextAt(checkout, commit, REPOSITORY_CONFIG)) ?? '';
  }
  return undefined;
}

/** One request, which is not repeated: an unrelated event is not worth waiting for. */
async function fromForge(job: Job): Promise<string> {
  const [{ forgeOf }, { readRepositoryFile }] = await Promise.all([
    import('./forge.ts'),
    import('../forge/github/repository-file.ts'),
  ]);
  const forge = forgeOf(job, createMasker(), () => Promise.reject(new Error('the forge did not answer.')));
  return (await readRepositoryFile(forge, REPOSITORY_CONFIG)) ?? '';
}
