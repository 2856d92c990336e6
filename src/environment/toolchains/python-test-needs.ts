import { posix } from 'node:path';
import { keysAt, valueAt } from '../../core/parsed-values.ts';
import { PLAIN_PATH, type Project } from './project.ts';
import { words } from './toolchain.ts';
import { textsAt } from './workspace-members.ts';

/** What a task runner such as tox would install before the tests. Every text has matched a plain pattern. */
export interface TestNeeds {
  /** None holds a single quote. */
  readonly packages: readonly string[];
  readonly files: readonly string[];
  readonly extras: readonly string[];
  readonly groups: readonly string[];
}

/** The same as it is written, unchecked. `requirements` are lines as a requirements file has them. */
export interface StatedTests {
  readonly requirements: readonly string[];
  readonly extras: readonly string[];
  readonly groups: readonly string[];
  /** Each as a list of words. */
  readonly commands: readonly (readonly string[])[];
}

export const PLAIN_NAME = /^[a-z0-9][\w.-]{0,60}$/i;
const PLAIN_REQUIREMENT = /^[a-z0-9][\w.-]*(\[[\w, -]+\])?( ?[<>=!~]=?[\w.*,<>=!~ ]+)?(;[\w.<>=!"() ]+)?$/i;
/** They run or report the tests, and the tests do not need them. */
const CI_TOOLS = /^(codecov|coveralls|poetry|pdm|tox|nox|pre[-_]commit)(?![\w-])/i;
const MOST_PACKAGES = 60;

export function testNeeds(project: Project, manifest: unknown, stated: readonly StatedTests[]): TestNeeds {
  const lines = stated
    .flatMap(({ requirements }) => requirements)
    .map((line) => line.trim().replaceAll("'", '"'))
    .filter((line) => line.length <= 200);
  const captured = (pattern: RegExp) => lines.flatMap((line) => pattern.exec(line)?.[1]?.split(',') ?? []);
  const names = (texts: string[]) => [...new Set(texts.map((text) => text.trim()))].filter((t) => PLAIN_NAME.test(t));
  const packages = lines.filter((line) => PLAIN_REQUIREMENT.test(line) && !CI_TOOLS.test(line));
  const files = captured(/^-r ?(\S+)$/).map((path) => posix.normalize(path));
  return {
    packages: [...new Set(packages)].slice(0, MOST_PACKAGES),
    files: [...new Set(files)].filter((path) => PLAIN_PATH.test(path) && project.has(path)),
    extras: names([...stated.flatMap(({ extras }) => extras), ...captured(/^(?:-e ?)?\.\[(.+)\]$/)]),
    groups: names(stated.flatMap(({ groups }) => groups)).filter((name) =>
      keysAt(manifest, 'dependency-groups').includes(name),
    ),
  };
}

/** Hatch's test environment and PDM's development groups. */
export async function hatchAndPdmTests(project: Project, manifest: unknown): Promise<StatedTests> {
  const hatch = valueAt((await project.toml('hatch.toml')) ?? valueAt(manifest, 'tool', 'hatch'), 'envs');
  const ofHatch = (key: string) => words('default hatch-test test tests').flatMap((name) => textsAt(hatch, name, key));
  const pdm = words('dev test tests testing').flatMap((name) =>
    textsAt(manifest, 'tool', 'pdm', 'dev-dependencies', name),
  );
  return {
    requirements: [...ofHatch('dependencies'), ...ofHatch('extra-dependencies'), ...pdm],
    extras: ofHatch('features'),
    groups: ofHatch('dependency-groups'),
    commands: [],
  };
}
