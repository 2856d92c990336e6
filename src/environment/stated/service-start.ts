// How a compose file or `docker run` starts a service. It can have its command and its init files, and no other mount.
import { posix } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { INIT_FOLDER, type InitFile, type ServiceSpec } from '../../core/services.ts';
import { readInitFiles } from '../init-files.ts';
import { type StatedStart, usualPort } from './databases.ts';
import type { Line } from './document.ts';
import { isKnown } from './expressions.ts';
import type { Findings } from './findings.ts';
import { type Repository, resolvePath } from './repository.ts';

const CURRENT_FOLDER = /^\$(PWD\b|\{PWD\}|\(pwd\))/;

export async function addStartedService(
  repository: Repository,
  found: Findings,
  { spec, start, folder, source }: { spec: ServiceSpec; start: StatedStart; folder: string; source: Line },
): Promise<void> {
  const without = (what: string): void => found.note(source, `The service ${spec.name} starts without ${what}.`);
  const files = { paths: repository.paths, read: (path: string) => repository.text(path) };
  const [initFiles, lacking]: [InitFile[], string[]] = [[], []];
  const pairs = start.mounts.map((mount) => mount.replace(CURRENT_FOLDER, '.').split(':'));
  // Of two mounts on one target, the later one counts.
  for (const [target, from] of new Map(pairs.map(([from = '', target = '']) => [target, from]))) {
    // A named volume holds nothing yet.
    if (!/^[./$~]/.test(from) || target === '') continue;
    const path = resolvePath(folder, from);
    if (path === undefined || !`${target}/`.startsWith(`${INIT_FOLDER}/`)) {
      lacking.push(posix.normalize(target));
      continue;
    }
    try {
      initFiles.push(...(await readInitFiles(files, path, posix.basename(target))));
    } catch (error) {
      without(`its init files: ${messageOf(error)}`);
    }
  }
  const { command, hasEntrypoint } = start;
  const needsMore = (word: string): boolean =>
    !isKnown(word) || word.includes('$') || lacking.some((target) => word.includes(target));
  const keepsCommand = !hasEntrypoint && !command.some(needsMore);
  // With the image's command it would listen on the usual port, which may be another service's.
  const usual = usualPort(spec.image);
  const isElsewhere = usual && spec.ports.length > 0 && !spec.ports.some((port) => port.split(':').at(-1) === usual);
  if (!keepsCommand && isElsewhere) return found.passOver(source, spec.name, 'this service needs its own command');
  if (lacking.length > 0) without('the files that are mounted in it');
  if (!keepsCommand) without('its own command');
  found.addService(
    { ...spec, ...(keepsCommand && command.length > 0 && { command }), ...(initFiles.length > 0 && { initFiles }) },
    source,
  );
}
