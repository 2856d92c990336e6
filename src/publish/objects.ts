// Reads and writes git objects. They may come from a forged Proposal, so what is read is bounded.
import { VibeError } from '../core/errors.ts';
import { type Git, records } from '../workspace/git.ts';

const LONGEST_OUTPUT = 32 * 1024 * 1024;

export interface Commit {
  readonly id: string;
  readonly tree: string;
  readonly parents: readonly string[];
  /** `Name <email> time zone` */
  readonly author: string;
  readonly committer: string;
  readonly message: string;
}

/** A changed file, link, submodule or folder. The mode of a side that is absent is `000000`. */
export interface ChangedEntry {
  readonly path: string;
  readonly oldMode: string;
  readonly mode: string;
  readonly id: string;
}

export const MODES = { absent: '000000', folder: '040000', gitlink: '160000' } as const;

/** From the raw object, because history commands hide the parents of a shallow commit. */
export async function readCommit(git: Git, id: string): Promise<Commit> {
  // Asked for a commit, `cat-file` would follow a tag. A batch names the type that the object really has.
  const [header = '', raw = ''] = (await bounded(git, ['cat-file', '--batch'], `${id}\n`))
    .slice(0, -1)
    .split(/\n(.*)/s);
  if (!header.startsWith(`${id} commit `)) throw new VibeError('git', `${id} is not a commit.`);
  const split = raw.includes('\n\n') ? raw.indexOf('\n\n') : raw.length;
  const headers = raw.slice(0, split).split('\n');
  const values = (name: string): string[] =>
    headers.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length + 1));
  const [tree = '', author = '', committer = ''] = ['tree', 'author', 'committer'].map((name) => values(name)[0]);
  return { id, tree, parents: values('parent'), author, committer, message: raw.slice(split + 2) };
}

/** The same input gives the same id, which is what lets a second publishing recognise the first. */
export async function writeCommit(git: Git, commit: Omit<Commit, 'id'>): Promise<Commit> {
  const { tree, parents, author, committer, message } = commit;
  const headers = [
    `tree ${tree}`,
    ...parents.map((id) => `parent ${id}`),
    `author ${author}`,
    `committer ${committer}`,
  ];
  const input = `${headers.join('\n')}\n\n${message}`;
  return { ...commit, id: await git.run(['hash-object', '-t', 'commit', '-w', '--stdin'], { input }) };
}

export async function entriesBetween(git: Git, from: string, to: string): Promise<ChangedEntry[]> {
  const fields = records(await bounded(git, ['diff-tree', '-r', '-t', '-z', '--no-renames', '--raw', from, to]));
  return Array.from({ length: fields.length / 2 }, (_, index) => {
    const [oldMode = '', mode = '', , id = ''] = fields[index * 2]?.slice(1).split(' ') ?? [];
    return { path: fields[index * 2 + 1] ?? '', oldMode, mode, id };
  });
}

export function isMerge({ parents }: Commit): boolean {
  return parents.length > 1;
}

export function isFolder({ mode, oldMode }: ChangedEntry): boolean {
  return mode === MODES.folder || oldMode === MODES.folder;
}

/**
 * A few kilobytes of trees can name billions of files, and git would hold them all in memory to compare two commits.
 * A listing is streamed, so it can be stopped: call this before any comparison.
 */
export async function checkGrowth(git: Git, base: string, commit: string): Promise<void> {
  const listing = (id: string, most: number) => stream(git, ['ls-tree', '-r', '-t', '-z', id], most, () => {});
  if ((await listing(commit, LONGEST_OUTPUT)) !== undefined) return;
  const before = (await listing(base, Infinity)) ?? 0;
  if ((await listing(commit, before + LONGEST_OUTPUT)) === undefined) throw tooLarge();
}

async function bounded(git: Git, args: readonly string[], input?: string): Promise<string> {
  const chunks: Buffer[] = [];
  if ((await stream(git, args, LONGEST_OUTPUT, (chunk) => chunks.push(chunk), input)) === undefined) throw tooLarge();
  return Buffer.concat(chunks).toString();
}

/** The size of the output, or `undefined` where git was stopped for printing more than `most` bytes. */
async function stream(git: Git, args: readonly string[], most: number, take: (chunk: Buffer) => void, input?: string) {
  const stop = new AbortController();
  let size = 0;
  const onOutput = (chunk: Buffer): void => {
    size += chunk.length;
    if (size > most) stop.abort();
    else take(chunk);
  };
  await git.bytes(args, { input, onOutput, signal: stop.signal }).catch((error: unknown) => {
    if (!stop.signal.aborted) throw error;
  });
  return stop.signal.aborted ? undefined : size;
}

function tooLarge(): VibeError {
  return new VibeError('refused', 'The Proposal was refused, and nothing was pushed: a commit is too large to check.');
}
