import { decodeTextFile, refuseLarge } from '../../core/text-file.ts';
import type { Forge } from './client.ts';
import { unlessNotFound } from './retries.ts';

/** A text file of the default branch, for a publisher that has no checkout. */
export async function readRepositoryFile({ octokit, owner, repo }: Forge, path: string): Promise<string | undefined> {
  const data = (await unlessNotFound(octokit.rest.repos.getContent({ owner, repo, path })))?.data;
  if (!data || Array.isArray(data) || data.type !== 'file') return undefined;
  refuseLarge(data.size, path);
  return decodeTextFile(Buffer.from(data.content, 'base64'), path);
}
