import { messageOf } from '../../core/errors.ts';
import { createMasker } from '../../core/secrets.ts';
import { failureOf } from '../../forge/forge.ts';
import { forgeConnection } from '../../forge/github/addresses.ts';
import type { Credentials, RepositoryRef } from '../../forge/github/app.ts';
import { createForge } from '../../forge/github/forge.ts';
import type { Context } from '../context.ts';
import { isPermitted } from '../options.ts';
import { knownRepositories } from '../store/repositories.ts';
import { unlessAborted } from '../timing.ts';
import type { CampaignRefusal } from './campaigns.ts';

const AT_ONCE = 8;
const ANSWER_SECONDS = 20;
const MOST_NAMED = 20;

type Serving = Pick<Context, 'db' | 'env' | 'options' | 'credentials'>;

/** The repositories, if the service serves every one of them. */
export async function findServed(
  names: readonly string[],
  context: Serving,
): Promise<RepositoryRef[] | CampaignRefusal> {
  const { db, options, credentials } = context;
  const unlisted = names.filter((name) => !isPermitted(name, options.repositories));
  if (unlisted.length > 0)
    return notServed(unlisted.map((name) => `${name} is not in the operator's repositories list.`));
  if (credentials) return askForge(names, credentials, context);
  // A web process need not have credentials. Then the operator's list decides, or else what has been served before.
  const known = options.repositories ? undefined : await knownRepositories(db, names);
  const unknown = names.filter((name) => known && !known.has(name.toLowerCase()));
  if (unknown.length === 0) return names.map((repository) => ({ repository }));
  return notServed(
    unknown.map((name) => `${name} is not known, and this process has no credentials to ask the forge.`),
  );
}

async function askForge(names: readonly string[], credentials: Credentials, { env }: Serving) {
  const masker = createMasker();
  const sources: RepositoryRef[] = [];
  const problems: string[] = [];
  let unchecked: CampaignRefusal | undefined;

  async function ask(repository: string): Promise<RepositoryRef | string> {
    const [tokens, signal] = [credentials.tokensFor({ repository }), AbortSignal.timeout(ANSWER_SECONDS * 1000)];
    const forge = createForge({ ...forgeConnection(env), repository, token: () => tokens.get(), masker, signal });
    try {
      const info = await unlessAborted(forge.info(), signal);
      if (!info) return `${repository} does not exist, or the service's credentials do not reach it.`;
      if (info.archived) return `${repository} is archived.`;
      return info.readOnly ? `${repository} can only be read with the service's token.` : { repository, id: info.id };
    } catch (error) {
      const cause = masker.maskSecretsAndPatterns(messageOf(error));
      if (signal.aborted || failureOf(error) === 'uncertain')
        unchecked = {
          refused: 'unchecked',
          error: `Nothing was started: the forge gave no answer about ${repository} (${cause}). Try again.`,
        };
      return cause;
    }
  }

  const pending = names.entries();
  const askInTurn = async (): Promise<void> => {
    for (const [index, name] of pending) {
      if (unchecked) return;
      const answer = await ask(name);
      if (typeof answer === 'string') problems[index] = answer;
      else sources[index] = answer;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, askInTurn));
  return unchecked ?? (problems.length > 0 ? notServed(problems.filter(Boolean)) : sources);
}

export function notServed(problems: readonly string[]): CampaignRefusal {
  const rest = problems.length - MOST_NAMED;
  const sentences = [...problems.slice(0, MOST_NAMED), ...(rest > 0 ? [`${rest} more are refused too.`] : [])];
  return { refused: 'not-served', error: `Nothing was started. ${sentences.join(' ')} Correct the list.` };
}
