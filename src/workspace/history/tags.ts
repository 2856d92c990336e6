import { type Git, OFFLINE } from '../git.ts';
import { lines, packObjects, typesIn } from './packs.ts';

export interface Tag {
  /** Raw, and in full: `refs/tags/v1`. */
  readonly ref: string;
  readonly id: string;
  /** What it names in the end. The same as `id` unless the tag is annotated. */
  target: string;
}

export async function listTags(repository: Git): Promise<Tag[]> {
  // It exits with 1 when there are none.
  const { stdout } = await repository.attempt(['show-ref', '--tags', '--dereference'], OFFLINE);
  return parseTags(stdout);
}

/** Reads what `show-ref` or `ls-remote` prints. */
export function parseTags(listing: Buffer): Tag[] {
  const tags: Tag[] = [];
  for (const [, id = '', ref = ''] of listing.toString('latin1').matchAll(/^([0-9a-f]+)[ \t](refs\/tags\/.+)$/gm)) {
    const last = tags.at(-1);
    if (last && ref.endsWith('^{}')) last.target = id;
    else tags.push({ ref, id, target: id });
  }
  return tags;
}

/**
 * The tags of the commits that the folders hold. Looking each one up there spares the walk through all history that
 * `git tag --merged` makes.
 */
export async function tagsWithin(git: Git, folders: readonly string[], tags: readonly Tag[]): Promise<Tag[]> {
  if (tags.length === 0) return [];
  const types = await typesIn(
    git,
    folders,
    tags.map(({ target }) => target),
  );
  return tags.filter(({ target }) => types.get(target) === 'commit');
}

/** The same, and adds their objects to the first folder. */
export async function packTags(
  git: Git,
  folders: readonly [string, ...string[]],
  tags: readonly Tag[],
): Promise<Tag[]> {
  const reachable = await tagsWithin(git, folders, tags);
  const annotated = reachable.filter(({ id, target }) => id !== target).map(({ id }) => id);
  if (annotated.length > 0) {
    // A tag can name another tag.
    const args = ['rev-list', '--objects', '--no-walk', '--filter=tree:0', '--missing=allow-any', '--stdin'];
    await packObjects(git, folders[0], await git.bytes(args, { input: lines(annotated) }));
  }
  return reachable;
}
