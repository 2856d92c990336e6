// Rebuilds a folder from what `flush-recorder.ts` kept, with every unflushed write discarded.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Entry {
  name: string;
  identity: string;
  isFolder: boolean;
}

/** Follows a file through renames. The number of an inode alone is used again after a removal. */
export function identityOf(path: string): string {
  const { ino, birthtimeNs } = statSync(path, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}

export function entriesOf(folder: string): Entry[] {
  return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
    name: entry.name,
    identity: identityOf(join(folder, entry.name)),
    isFolder: entry.isDirectory(),
  }));
}

/** A disk may write a folder's entries early. `keepEntries` keeps every rename and removal, but still no content. */
export function afterPowerCut(root: string, record: string, to: string, { keepEntries = false } = {}): void {
  function rebuild(live: string, identity: string, target: string): void {
    const kept = join(record, identity);
    const flushed = (): Entry[] => (existsSync(kept) ? JSON.parse(readFileSync(kept, 'utf8')) : []);
    mkdirSync(target, { mode: 0o700 });
    for (const entry of keepEntries ? entriesOf(live) : flushed()) {
      const [content, path] = [join(record, entry.identity), join(target, entry.name)];
      if (entry.isFolder) rebuild(join(live, entry.name), entry.identity, path);
      else if (existsSync(content)) copyFileSync(content, path);
      else writeFileSync(path, '');
    }
  }
  rebuild(root, identityOf(root), to);
}
