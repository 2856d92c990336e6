import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import type { Git } from '../git.ts';
import { type FileChange, readBlobs } from './diff.ts';

interface Manifest {
  parse(text: string): unknown;
  /** Sections that run programs or choose code. A table of scripts is compared script by script. */
  readonly sections: readonly string[];
}

const MANIFESTS = new Map<string, Manifest>([
  [
    'package.json',
    {
      parse: JSON.parse,
      sections: [
        'scripts',
        'bin',
        'packageManager',
        'jest',
        'mocha',
        'ava',
        'husky',
        'simple-git-hooks',
        'lint-staged',
        'pnpm',
        'overrides',
        'resolutions',
        'dependencies',
        'devDependencies',
        'optionalDependencies',
      ],
    },
  ],
  ['composer.json', { parse: JSON.parse, sections: ['scripts', 'require', 'require-dev', 'repositories'] }],
  [
    'pyproject.toml',
    {
      parse: parseToml,
      sections: [
        'build-system',
        'project.scripts',
        'project.dependencies',
        'project.optional-dependencies',
        'dependency-groups',
        'tool.pytest',
        'tool.tox',
        'tool.poetry',
        'tool.uv',
        'tool.hatch',
        'tool.pdm',
        'tool.poe',
      ],
    },
  ],
  [
    'Cargo.toml',
    {
      parse: parseToml,
      sections: [
        'package.build',
        'package.autotests',
        'lib.test',
        'test',
        'dependencies',
        'dev-dependencies',
        'build-dependencies',
        'workspace.dependencies',
        'patch',
      ],
    },
  ],
]);

/** For each changed manifest's path, the sections that differ, such as `scripts.test`. */
export async function changedSections(git: Git, changes: readonly FileChange[]): Promise<Map<string, string[]>> {
  const found = changes.flatMap((change) => {
    const manifest = MANIFESTS.get(posix.basename(change.path));
    return manifest ? [{ ...change, manifest }] : [];
  });
  const blobs = await readBlobs(
    git,
    found.flatMap(({ oldId, newId }) => [oldId, newId]),
  );
  return new Map(
    found.map(({ path, manifest, oldId, newId }) => [
      path,
      differing(
        manifest,
        [oldId, newId].map((id) => blobs.get(id) ?? ''),
      ),
    ]),
  );
}

function differing(manifest: Manifest, texts: readonly string[]): string[] {
  try {
    const [before, after] = texts.map((text) => (text === '' ? {} : manifest.parse(text)));
    const scripts = Object.keys({ ...tableAt(before, ['scripts']), ...tableAt(after, ['scripts']) });
    const paths = manifest.sections.flatMap((section) =>
      section === 'scripts' ? scripts.map((name) => [section, name]) : [section.split('.')],
    );
    return paths
      .filter((path) => !isDeepStrictEqual(valueAt(before, path), valueAt(after, path)))
      .map((path) => path.join('.'));
  } catch {
    return ['content that cannot be parsed'];
  }
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function tableAt(data: unknown, path: readonly string[]): Record<string, unknown> {
  const value = valueAt(data, path);
  return isTable(value) ? value : {};
}

function valueAt(data: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (isTable(value) && Object.hasOwn(value, key) ? value[key] : undefined), data);
}
