import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Project } from './project.ts';
import { type Choices, words } from './toolchain.ts';
import { chooseVersion, statedVersion, versionFiles, type VersionHint } from './versions.ts';

export const JVM_SOURCES = /\.(java|kt|scala|groovy)$/;
export const JVM_PROGRAMS = words('java javac javap jar');
const DEFAULT_JDK = '21';

/** Java takes the home folder from the user's passwd entry, and the sandbox's user has none. */
export const JVM_ENV = { JAVA_TOOL_OPTIONS: `-Duser.home=${SANDBOX_HOME}` };

/** The releases that both official images are built for. */
const LONG_TERM = [8, 11, 17, 21, 25];

/** Where a project has both builds they build the same code, so only one counts. */
export function buildsWithGradle(project: Project): boolean {
  const hasBuild = project.has(...words('build.gradle build.gradle.kts settings.gradle settings.gradle.kts'));
  return hasBuild && (project.has('gradlew') || !project.has('pom.xml'));
}

/** Below the root, a build with no tests is mostly a plugin, or the shell of a mobile app. */
export async function hasJvmChecks(project: Project): Promise<boolean> {
  return project.folder === '' || project.paths.some((path) => /(^|\/)src\/\w*[tT]est\//.test(path));
}

/** The first long-term JDK that is at least what CI, the version files, or else the build, ask for. */
export async function jdkVersion(project: Project, choices: Choices, build: VersionHint) {
  const hints = [
    ...statedVersion(choices, 'java'),
    ...(await versionFiles(project, ['.java-version'], ['java'])),
    { file: '.sdkmanrc', text: /^java=(.+)/m.exec(await project.inherited('.sdkmanrc'))?.[1] },
    build,
  ];
  return chooseVersion(hints, longTermRelease, DEFAULT_JDK);
}

/**
 * The JDK for a build that compiles for these releases. A release says where the classes run, and not what builds them:
 * plugins and test libraries need 17. That compiles for 7 and later, and 11 compiles for 6.
 */
export function jdkForReleases(releases: readonly number[]): string | undefined {
  if (releases.length === 0) return undefined;
  const newest = Math.max(...releases);
  return String(newest <= 5 ? 8 : newest === 6 ? 11 : Math.max(newest, 17));
}

/** Reads `17`, `1.8`, `21.0.2-tem` and `temurin64-17.0.9`. */
function longTermRelease(text: string): string | undefined {
  const major = Number(/(?:^|-)(?:1\.)?(\d{1,2})(?!\d)/.exec(text)?.[1]);
  return LONG_TERM.find((release) => release >= major)?.toString();
}

/** The project's wrapper script where it has one, else the image's program. */
export function launcher(project: Project, wrapper: string, program: string): string {
  if (!project.has(wrapper)) return program;
  return project.isExecutable(wrapper) ? `./${wrapper}` : `sh ${wrapper}`;
}
