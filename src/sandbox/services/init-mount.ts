import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { INIT_FOLDER, type ServiceSpec } from '../../core/services.ts';
import type { Mount } from '../container/mounts.ts';

/** Writes the service's init files beneath `folder`, where its user, who is not ours, can read them. */
export async function initMount(folder: string, { initFiles = [] }: ServiceSpec): Promise<Mount[]> {
  if (initFiles.length === 0) return [];
  const source = join(folder, 'init');
  await mkdir(source);
  await chmod(source, 0o755);
  for (const { name, text } of initFiles) {
    await writeFile(join(source, name), text, { flag: 'wx' });
    // The images run an executable script, and read any other into their own shell.
    await chmod(join(source, name), text.startsWith('#!') ? 0o755 : 0o644);
  }
  return [{ source, target: INIT_FOLDER, writable: false, own: true }];
}
