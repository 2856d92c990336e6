import { posix } from 'node:path';
import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from './project.ts';

const SETUP_FILES =
  /^(pyproject\.toml|setup\.cfg|Pipfile(\.lock)?|(uv|poetry)\.(lock|toml)|\.python-version|(README|LICEN[SC]E)[^/]*)$/;
/** Their editable install is a path to the source, whatever the source holds. */
const PLAIN_BACKENDS = /^(hatchling|flit_core|poetry\.core|uv_build|pdm)\b/;
const LOCAL_DEPENDENCY = /\b(path|file) ?= ?["']\.|[{,] ?path ?=|file:|\{root:/;
const LOCAL_REQUIREMENT = /^[ \t]*(-e|--editable|-f|--find-links|\.|[\w-]+\/)|file:/m;
const MOST_FILES = 40;

/** What an install reads, unless it runs the repository's code or builds its folders. */
export async function pythonInputs(
  project: Project,
  members: readonly string[],
  requirementFiles: readonly string[],
): Promise<string[] | undefined> {
  const prefixes = ['', ...members.map((folder) => `${folder}/`)];
  if (prefixes.length > MOST_FILES || LOCAL_DEPENDENCY.test(await project.text('Pipfile'))) return undefined;
  for (const prefix of prefixes) if (await readsSource(project, prefix)) return undefined;

  const files = new Set(requirementFiles);
  for (const file of files) {
    const text = await project.text(file);
    if (files.size > MOST_FILES || !project.has(file) || LOCAL_REQUIREMENT.test(text)) return undefined;
    for (const [, included = ''] of text.matchAll(/^[ \t]*(?:-[rc]|--requirement|--constraint)[ =]*(\S+)/gm))
      files.add(posix.join(posix.dirname(file), included));
  }
  const manifests = project.paths.filter((path) =>
    prefixes.some((prefix) => path.startsWith(prefix) && SETUP_FILES.test(path.slice(prefix.length))),
  );
  return [...manifests, ...files].map((path) => project.fromRoot(path));
}

async function readsSource(project: Project, prefix: string): Promise<boolean> {
  const file = `${prefix}pyproject.toml`;
  const [manifest, text] = [await project.toml(file), await project.text(file)];
  if (project.has(`${prefix}setup.py`, `${prefix}pdm_build.py`, `${prefix}hatch.toml`)) return true;
  if (LOCAL_DEPENDENCY.test(text) || /\bhooks\b|force-include|backend-path/.test(text)) return true;
  if (keysAt(manifest, 'project', 'dynamic').length > 0 || valueAt(manifest, 'tool', 'poetry', 'build')) return true;
  const backend = textAt(manifest, 'build-system', 'build-backend');
  if (backend === undefined && (!valueAt(manifest, 'project') || project.has('uv.lock', 'poetry.lock')))
    return valueAt(manifest, 'build-system') !== undefined;
  if (PLAIN_BACKENDS.test(backend ?? '')) return /dynamic-versioning/.test(text);
  // Outside a `src` layout, setuptools lists the packages that it found.
  const hasSrc = project.paths.some((path) => path.startsWith(`${prefix}src/`));
  return !(backend ?? 'setuptools').startsWith('setuptools') || !hasSrc || /ext-modules|cmdclass|_scm/.test(text);
}
