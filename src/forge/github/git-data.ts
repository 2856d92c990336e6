// Commits made through GitHub's API, which signs them for an App or a job's token.
import { isUtf8 } from 'node:buffer';
import { VibeError } from '../../core/errors.ts';
import type { FileChange, NewCommit } from '../pulls.ts';
import type { Client } from './client.ts';
import { unlessNotFound } from './errors.ts';

const LARGEST_BLOB = 40 * 1024 * 1024;

/** GitHub allows 80 creating requests a minute. Beyond this many files, small texts travel inside the tree's request. */
const FEW_FILES = 40;
const LARGEST_INLINE = 32 * 1024;
const ENTRIES_A_REQUEST = 250;

/** Moves no branch, so a failure at any step leaves only objects that nothing refers to. */
export async function createCommit(
  client: Client,
  wanted: NewCommit,
): Promise<{ id: string; verified: boolean } | undefined> {
  const { octokit, owner, repo } = client;
  const tree = await unlessNotFound(createTree(client, wanted));
  if (tree === undefined) return undefined;
  if (tree !== wanted.tree) {
    throw new VibeError(
      'refused',
      `The forge built the tree ${tree} where the Proposal has ${wanted.tree}, so nothing was published. Publish without \`sign-commits\`.`,
    );
  }
  // With an author or a committer, GitHub would not sign.
  const { data } = await client.retry(() =>
    octokit.rest.git.createCommit({ owner, repo, message: wanted.message, tree, parents: [...wanted.parents] }),
  );
  return { id: data.sha, verified: data.verification?.verified ?? false };
}

export async function advanceBranch({ octokit, owner, repo }: Client, branch: string, sha: string, exists: boolean) {
  if (exists) await octokit.rest.git.updateRef({ owner, repo, ref: `heads/${branch}`, sha, force: false });
  else await octokit.rest.git.createRef({ owner, repo, ref: `refs/heads/${branch}`, sha });
}

async function createTree(client: Client, { parentTree, changes }: NewCommit): Promise<string> {
  const { octokit, owner, repo } = client;
  // Deletions go first, since a folder may take the place of a file.
  const ordered = changes.toSorted((a, b) => Number(Boolean(a.read ?? a.id)) - Number(Boolean(b.read ?? b.id)));
  let tree = parentTree;
  for (let start = 0; start < ordered.length; start += ENTRIES_A_REQUEST) {
    const entries: Awaited<ReturnType<typeof entryFor>>[] = [];
    for (const change of ordered.slice(start, start + ENTRIES_A_REQUEST))
      entries.push(await entryFor(client, change, changes.length > FEW_FILES));
    const request = { owner, repo, base_tree: tree, tree: entries };
    tree = (await client.retry(() => octokit.rest.git.createTree(request))).data.sha;
  }
  return tree;
}

async function entryFor(client: Client, { path, mode, read, id }: FileChange, mayInline: boolean) {
  const { octokit, owner, repo } = client;
  const type = mode === '160000' ? ('commit' as const) : ('blob' as const);
  const entry = { path, mode: mode as '100644' | '100755' | '120000' | '160000', type };
  if (!read) return { ...entry, sha: id ?? null };
  const bytes = await read();
  if (bytes.length > LARGEST_BLOB)
    throw new VibeError('limit', `\`${path}\` is over the API's limit of 40 MiB. Publish without \`sign-commits\`.`);
  if (mayInline && bytes.length > 0 && bytes.length <= LARGEST_INLINE && isUtf8(bytes) && !bytes.includes(0))
    return { ...entry, content: bytes.toString() };
  const request = { owner, repo, content: bytes.toString('base64'), encoding: 'base64' };
  return { ...entry, sha: (await client.retry(() => octokit.rest.git.createBlob(request))).data.sha };
}
