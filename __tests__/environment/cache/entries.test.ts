import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { pack } from '../../../src/environment/cache/archive.ts';
import { digestOf } from '../../../src/environment/cache/digest.ts';
import { entryPath, unpackEntry, withEntry, writeEntry } from '../../../src/environment/cache/entry.ts';
import { evict } from '../../../src/environment/cache/store.ts';
import { temporaryFolder, writeFiles } from '../../support/repository.ts';

const context = { env: { PATH: process.env.PATH }, signal: new AbortController().signal };
const keyNamed = (name: string, lifetimeMs = 3_600_000) => ({
  repository: digestOf(''),
  id: digestOf(name),
  parts: {},
  lifetimeMs,
});
const archiveOf = (content: string, given = context) => {
  const source = temporaryFolder();
  writeFiles(source, { 'tree/file': content });
  return pack(source, [], given);
};
async function add(
  folder: string,
  name: string,
  archive: AsyncIterable<Buffer> = archiveOf(name),
  lifetimeMs?: number,
) {
  await writeEntry(folder, keyNamed(name, lifetimeMs), archive, Infinity);
  return entryPath(folder, keyNamed(name));
}
const unpackTo = (path: string, target: string) =>
  withEntry(path, (record, file) => unpackEntry(file, record, target, context));
const age = (path: string, minutes: number) => utimesSync(path, new Date(), new Date(Date.now() - minutes * 60_000));

test('eviction takes the least recently used, the expired, the damaged and the abandoned, and nothing else', async () => {
  const folder = temporaryFolder();
  const [old, recent, kept] = [await add(folder, 'old'), await add(folder, 'recent'), await add(folder, 'kept')];
  await add(folder, 'expired', undefined, 0);
  truncateSync(await add(folder, 'cut'), 5000);
  const [abandoned, underWay] = [`${crypto.randomUUID()}.partial`, `${crypto.randomUUID()}.partial`];
  writeFiles(folder, { [abandoned]: 'half', [underWay]: 'half', 'notes.txt': '' });
  for (const path of [old, kept, join(folder, abandoned), join(folder, 'notes.txt')]) age(path, 60);

  await evict(folder, statSync(kept).size + statSync(recent).size, kept);

  expect(new Set(readdirSync(folder))).toEqual(new Set([basename(recent), basename(kept), underWay, 'notes.txt']));
});

test('a write that is too large, is cancelled or fails leaves the earlier entry and no other file', async () => {
  const [folder, target] = [temporaryFolder(), temporaryFolder()];
  const path = await add(folder, 'one');

  await expect(writeEntry(folder, keyNamed('one'), archiveOf('x'.repeat(500_000)), 1000)).rejects.toThrow('larger');
  await expect(add(folder, 'one', archiveOf('two', { ...context, signal: AbortSignal.abort() }))).rejects.toThrow(
    /abort/,
  );
  await expect(add(folder, 'one', archiveOf('two', { ...context, env: { PATH: folder } }))).rejects.toThrow('ENOENT');

  expect(readdirSync(folder)).toEqual([basename(path)]);
  await unpackTo(path, target);
  expect(readFileSync(join(target, 'tree/file'), 'utf8')).toBe('one');
});

test('an entry that is evicted while it is open is still read whole', async () => {
  const [folder, target] = [temporaryFolder(), temporaryFolder()];
  await withEntry(await add(folder, 'one'), async (record, file) => {
    await evict(folder, 0);
    await unpackEntry(file, record, target, context);
  });
  expect(readdirSync(folder)).toEqual([]);
  expect(readFileSync(join(target, 'tree/file'), 'utf8')).toBe('one');
});

test.each(['../outside/file', 'OUTSIDE/file', 'absolute/file', 'relative/file'])(
  'an archive with a valid checksum and the member %s writes nothing outside the target',
  async (member) => {
    const [source, parent] = [temporaryFolder(), temporaryFolder()];
    const [outside, target] = [join(parent, 'outside'), join(parent, 'target')];
    for (const folder of [outside, target]) mkdirSync(folder);
    writeFiles(source, { payload: 'written' });
    symlinkSync(outside, join(source, 'absolute'));
    symlinkSync('../outside', join(source, 'relative'));
    const name = member.replace('OUTSIDE', outside);
    const args = ['-cPf', 'archive', `--transform=s|^payload$|${name}|`, 'absolute', 'relative', 'payload'];
    execaSync('tar', args, { cwd: source });
    const path = await add(temporaryFolder(), 'forged', Readable.from([readFileSync(join(source, 'archive'))]));

    await unpackTo(path, target).catch(() => {});

    expect(existsSync(join(target, 'absolute'))).toBe(true);
    expect(readdirSync(outside)).toEqual([]);
  },
);
