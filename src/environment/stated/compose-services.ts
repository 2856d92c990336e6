// The services of a compose project, each as the definitions that make it up. A later one overrides an earlier one.
import { posix } from 'node:path';
import type { Value } from './document.ts';
import { type Repository, resolvePath } from './repository.ts';

const DEEPEST = 4;

export interface Definition {
  readonly value: Value;
  /** What its relative paths start from. */
  readonly folder: string;
}

/** Follows `include` and `extends` within the repository. */
export async function composeServices(
  repository: Repository,
  files: readonly string[],
  depth = 0,
): Promise<Map<string, Definition[]>> {
  const folder = posix.dirname(files[0] ?? '');
  const services = new Map<string, Definition[]>();
  const add = (name: string, more: readonly Definition[]) =>
    services.set(name, [...(services.get(name) ?? []), ...more]);
  for (const document of await Promise.all(files.map((file) => repository.document(file)))) {
    for (const included of depth < DEEPEST ? (document?.get('include').list ?? []) : []) {
      repository.countWork();
      const paths = (included.text ? included : included.get('path')).list;
      const found = paths.flatMap(({ text }) => resolvePath(folder, text) ?? []);
      for (const [name, definitions] of await composeServices(repository, found, depth + 1)) add(name, definitions);
    }
    for (const [name, value] of document?.get('services').entries ?? [])
      add(name, await withExtended(repository, { value, folder }));
  }
  return services;
}

async function withExtended(repository: Repository, own: Definition, depth = 0): Promise<Definition[]> {
  repository.countWork();
  const extended = own.value.get('extends');
  if (!extended.exists || depth >= DEEPEST) return [own];
  const other = extended.get('file').text;
  const file = other ? resolvePath(own.folder, other) : own.value.source.file;
  const value = (await repository.document(file))?.get('services', extended.text || extended.get('service').text);
  if (file === undefined || !value?.exists) return [own];
  const folder = other ? posix.dirname(file) : own.folder;
  return [...(await withExtended(repository, { value, folder }, depth + 1)), own];
}
