import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { keysAt, valueAt } from '../../core/parsed-values.ts';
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
  const ids = found.flatMap(({ oldId, newId }) => [oldId, newId]);
  const blobs = await readBlobs(git, ids);
  const textsOf = ({ oldId, newId }: FileChange): string[] => [oldId, newId].map((id) => blobs.get(id) ?? '');
  return new Map(found.map((change) => [change.path, differing(change.manifest, textsOf(change))]));
}

function differing(manifest: Manifest, texts: readonly string[]): string[] {
  try {
    const [before, after] = texts.map((text) => (text === '' ? {} : manifest.parse(text)));
    const scripts = [...new Set([...keysAt(before, 'scripts'), ...keysAt(after, 'scripts')])];
    const paths = manifest.sections.flatMap((section) =>
      section === 'scripts' ? scripts.map((name) => [section, name]) : [section.split('.')],
    );
    return paths
      .filter((path) => !isDeepStrictEqual(valueAt(before, ...path), valueAt(after, ...path)))
      .map((path) => path.join('.'));
  } catch {
    return ['content that cannot be parsed'];
  }
}
