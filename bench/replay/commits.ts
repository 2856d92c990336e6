// Chooses commits from a history, by their message and their files alone.
import { execa } from 'execa';
import { isTestPath } from '../../src/core/test-paths.ts';

export interface Edit {
  readonly path: string;
  /** `undefined` on the side that lacks the file. */
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface Commit {
  readonly id: string;
  readonly parent: string;
  readonly subject: string;
  readonly paths: readonly string[];
}

const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|c|cc|cpp)$/;
const NOT_THE_PRODUCT = /^(docs?|examples?|typings|scripts|benchmarks?)\/|\.d\.ts$/;
const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.(py|cfg)|go\.(mod|sum)|Cargo\.toml|pom\.xml|[^/]*lock[^/]*|requirements.*)$/;
const FIX = /\b(fix(es|ed)?|bug|regression)\b/i;
const NO_BUG = /\b(typos?|lint\w*|docs?|comments?|typ(e|es|ing)|mypy|pyright|format\w*|flaky|tests?|ci|spelling)\b/i;

const git = async (source: string, ...args: string[]): Promise<string> =>
  (await execa('git', ['-C', source, '-c', 'core.quotePath=false', ...args], { stripFinalNewline: false })).stdout;

async function log(source: string, ...flags: string[]): Promise<Commit[]> {
  const text = await git(source, 'log', '-n1500', '--no-renames', '--name-only', '--format=%x00%H %P%n%s', ...flags);
  return text
    .split('\0')
    .slice(1)
    .flatMap((entry) => {
      const [ids = '', subject = '', ...paths] = entry.split('\n');
      const [id = '', parent] = ids.split(' ');
      return parent ? { id, parent, subject, paths: paths.filter(Boolean) } : [];
    });
}

/** The newest commits that say that they fix a bug, and change code and tests but no dependency. */
export async function bugFixes(source: string, count: number): Promise<Commit[]> {
  const isSource = (path: string): boolean => CODE.test(path) && !isTestPath(path) && !NOT_THE_PRODUCT.test(path);
  const isTest = (path: string): boolean => CODE.test(path) && isTestPath(path);
  return (await log(source, '--no-merges'))
    .filter(({ subject }) => FIX.test(subject) && !NO_BUG.test(subject))
    .filter(({ paths }) => paths.length <= 12 && paths.some(isSource) && paths.some(isTest))
    .filter(({ paths }) => !paths.some((path) => MANIFEST.test(path)))
    .slice(0, count);
}

/** The newest commits of the default branch, with a merge as one. */
export async function consecutive(source: string, count: number): Promise<Commit[]> {
  return (await log(source, '--first-parent')).slice(0, count);
}

/** A merge is taken as one commit on its first parent. */
export async function named(source: string, ids: readonly string[]): Promise<Commit[]> {
  return (await Promise.all(ids.map((id) => log(source, '-n1', '--first-parent', id)))).flat();
}

export function editsOf(source: string, { id, parent, paths }: Commit): Promise<Edit[]> {
  const read = (commit: string, path: string) => git(source, 'show', `${commit}:${path}`).catch(() => undefined);
  return Promise.all(
    paths.map(async (path) => ({ path, before: await read(parent, path), after: await read(id, path) })),
  );
}
