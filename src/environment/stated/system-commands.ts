import { unwrap } from './classify.ts';
import { defaultComposeFiles, readCompose } from './compose.ts';
import { dockerRunService, runnerService, scriptService } from './databases.ts';
import type { Line } from './document.ts';
import { isKnown } from './expressions.ts';
import type { Findings } from './findings.ts';
import { type Repository, resolvePath } from './repository.ts';
import { addStartedService } from './service-start.ts';
import { optionValues } from './shell.ts';

interface SystemCommand {
  /** Without `sudo`, and with known variables filled in. */
  readonly words: readonly string[];
  readonly text: string;
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  readonly source: Line;
}

/** Reads a command that needs root or docker into packages and services. False if it is no such command. */
export async function readSystemCommand(
  repository: Repository,
  command: SystemCommand,
  found: Findings,
): Promise<boolean> {
  const { words, folder, env, source } = command;
  const line = words.join(' ');
  if (/sources\.list|apt-add-repository|add-apt-repository/.test(line)) found.packageSources.push(command.text);
  if (/^apt(-get)? /.test(line)) {
    const names = words.includes('install') ? operandsAfter(words, 'install', /^-[ot]$/) : [];
    for (const name of names.map((each) => each.replace(/=.*/, ''))) {
      if (found.packageSources.some((text) => text.includes(name)))
        found.passOver(source, name, 'it comes from a further package source');
      else if (/^[a-z0-9][a-z0-9+.-]+$/.test(name)) found.addPackage(name, source);
      else found.passOver(source, name, 'it is not a plain package name');
    }
    return true;
  }
  if (/^docker[ -]compose (.* )?up( |$)/.test(line)) {
    const named = optionValues(words, '-f', '--file').map((file) => resolvePath(folder, file) ?? '');
    const files = named.length > 0 ? named : defaultComposeFiles(repository, folder);
    const stated = operandsAfter(words, 'up', /^(-t|--(timeout|wait-timeout|scale|pull|exit-code-from))$/);
    const names = stated.filter((name) => isKnown(name) && !name.includes('$'));
    const before = found.services.size;
    await readCompose(repository, { files, names, env, onlyDatabases: false }, found);
    return found.services.size > before;
  }
  const started = line.startsWith('docker run ') ? dockerRunService(words.slice(2)) : undefined;
  if (started) {
    await addStartedService(repository, found, { ...started, folder, source });
    return true;
  }
  const service = runnerService(line) ?? scriptService(unwrap(words));
  if (service) found.addService(service, source);
  return service !== undefined;
}

function operandsAfter(words: readonly string[], verb: string, takesValue: RegExp): string[] {
  const rest = words.slice(words.indexOf(verb) + 1);
  return rest.filter((word, index) => !word.startsWith('-') && !takesValue.test(rest[index - 1] ?? ''));
}
