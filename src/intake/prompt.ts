import { isAbsolute, posix } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { HostFiles } from '../core/host.ts';
import { readTextFile } from '../core/text-file.ts';
import { readTextAt } from '../workspace/repository.ts';
import type { Project } from './project.ts';

/** The text of `prompt-file` and `prompt`. Where the operator sets either, the repository's own file sets neither. */
export async function readPrompt(project: Project, files: HostFiles): Promise<string | undefined> {
  const { settings, config } = project;
  const operators = (key: 'prompt' | 'promptFile'): string | undefined =>
    settings[key] === config?.settings[key] ? undefined : settings[key];
  const byOperator = operators('prompt') !== undefined || operators('promptFile') !== undefined;
  const [file, inline] = byOperator
    ? [operators('promptFile'), operators('prompt')]
    : [settings.promptFile, settings.prompt];
  const fromFile = file === undefined ? undefined : await readPromptFile(project, file, byOperator ? files : undefined);
  return [fromFile?.trim(), inline].filter(Boolean).join('\n\n') || undefined;
}

/** The default branch comes first, because a checkout may be a pull request's. `files` permits a file on the host. */
async function readPromptFile(project: Project, path: string, files?: HostFiles): Promise<string> {
  const { repository, trustedCommit, defaultBranch } = project;
  const committed = isAbsolute(path) ? undefined : await readTextAt(repository, trustedCommit, posix.normalize(path));
  if (committed !== undefined) return committed;
  if (files) return readTextFile(await files.trustedFile(path, 'prompt-file'), 'prompt-file');
  throw new VibeError(
    'settings',
    `prompt-file names ${path}, which is not a file on ${defaultBranch}. Commit it there, or correct the path.`,
  );
}
