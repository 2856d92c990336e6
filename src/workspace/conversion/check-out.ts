// Writes a commit's files with the bytes that they have in a checkout on Linux.
import { availableParallelism } from 'node:os';
import type { Git } from '../git.ts';
import { lines } from '../history/packs.ts';
import { type IndexEntry, indexEntries, isRegularFile } from '../index-entries.ts';
import { converting } from '../store.ts';
import { type Attributes, attributesOf, converts, ENCODING, isAttributesFile, quoted } from './attributes.ts';

/** How a worktree's files were written. Plain data, so that the work of a killed process can still be collected. */
export interface CheckedOut {
  readonly commit: string;
  /** Changes when any `.gitattributes` does. */
  readonly attributeFiles: string;
  /** Some file has an attribute that converts it. */
  readonly converted: boolean;
  /** Git refused the commit's attributes, so the files are as they are stored. */
  readonly refused: boolean;
  /** Files that git would store differently though nobody has touched them. */
  readonly unnormalised: readonly Unnormalised[];
  /** How many files have each `filter` attribute. */
  readonly filtered: readonly (readonly [filter: string, files: number])[];
}

export interface Unnormalised extends IndexEntry {
  /** Its bytes on disk are the stored ones. */
  readonly asStored: boolean;
}

/** Git replaces a link that is in its way, and never writes through one. Returns false if it converted nothing. */
export async function writeFiles(git: Git, commit: string, signal?: AbortSignal): Promise<boolean> {
  // One core is left to the container's start and the loading of the model's SDK.
  const workers = String(Math.max(availableParallelism() - 1, 1));
  const args = ['read-tree', '--reset', '-u', commit];
  const options = { config: [['checkout.workers', workers] as const], signal };
  if ((await converting(git).attempt(args, options)).status === 0) return true;
  await git.run(args, options);
  return false;
}

export async function checkOut(
  git: Git,
  commit: string,
  before: CheckedOut | undefined,
  signal?: AbortSignal,
): Promise<{ checkedOut: CheckedOut; entries: IndexEntry[] }> {
  let accepted = await writeFiles(git, commit, signal);
  const entries = await indexEntries(git);
  const attributeFiles = entries
    .filter(({ path }) => isAttributesFile(path))
    .map(({ id, path }) => `${id} ${path}\0`)
    .join('');
  if (before && before.attributeFiles !== attributeFiles) {
    // Git rewrites no file for new attributes, unless the index has forgotten the file's size and time.
    await git.run(['read-tree', commit], { signal });
    accepted = await writeFiles(git, commit, signal);
  } else if (before?.refused) accepted = false;
  const files = attributeFiles === '' ? [] : entries.filter(isRegularFile);
  const attributes = await attributesOf(
    converting(git),
    files.map(({ path }) => path),
    'index',
  );
  const filtered = new Map<string, number>();
  for (const { filter } of attributes.values()) if (filter) filtered.set(filter, (filtered.get(filter) ?? 0) + 1);
  const doubtful = accepted ? files.filter(({ path }) => mayNotRoundTrip(attributes.get(path))) : [];
  const checkedOut: CheckedOut = {
    commit,
    attributeFiles,
    converted: accepted && [...attributes.values()].some(converts),
    refused: !accepted,
    // Only what `git status` shows in the sandbox depends on this.
    unnormalised: await findUnnormalised(git, doubtful, attributes).catch(() => []),
    filtered: [...filtered],
  };
  return { checkedOut, entries };
}

/** With `text=auto`, git leaves alone a file that is stored with CRLF. */
function mayNotRoundTrip(attributes: Attributes | undefined): boolean {
  if (!converts(attributes)) return false;
  return attributes?.text !== 'auto' || 'ident' in attributes || ENCODING in attributes;
}

async function findUnnormalised(
  git: Git,
  files: readonly IndexEntry[],
  attributes: ReadonlyMap<string, Attributes>,
): Promise<Unnormalised[]> {
  const idsOf = async (hasher: Git, entries: readonly IndexEntry[]): Promise<string[]> => {
    if (entries.length === 0) return [];
    const input = lines(entries.map(({ path }) => quoted(path)));
    return (await hasher.run(['hash-object', '--stdin-paths'], { input })).split('\n');
  };
  const cleaned = await idsOf(converting(git), files);
  const differing = new Set(files.filter(({ id }, index) => cleaned[index] !== id));
  // A file that git could not re-encode is on disk as it is stored, and would make every `git status` print an error.
  const suspects = files.filter((file) => differing.has(file) || attributes.get(file.path)?.[ENCODING]);
  const raw = await idsOf(git, suspects);
  return suspects
    .map((file, index) => ({ file, asStored: raw[index] === file.id }))
    .filter(({ file, asStored }) => differing.has(file) || asStored)
    .map(({ file, asStored }) => ({ ...file, asStored }));
}
