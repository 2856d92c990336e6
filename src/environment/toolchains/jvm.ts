import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Project } from './project.ts';
import { words } from './toolchain.ts';
import { chooseVersion, versionFiles, type VersionHint } from './versions.ts';

export const JVM_SOURCES = /\.(java|kt|scala|groovy)$/;
export const JVM_PROGRAMS = words('java javac javap jar');
export const DEFAULT_JDK = '21';

/** Java takes the home folder from the user's passwd entry, and the sandbox's user has none. */
export const JVM_ENV = { JAVA_TOOL_OPTIONS: `-Duser.home=${SANDBOX_HOME}` };

/** The releases that both official images are built for. */
const LONG_TERM = [8, 11, 17, 21, 25];

/** Where a project has both builds they build the same code, so only one counts. */
export function buildsWithGradle(project: Project): boolean {
  const hasBuild = project.has(...words('build.gradle build.gradle.kts settings.gradle settings.gradle.kts'));
  return hasBuild && (project.has('gradlew') || !project.has('pom.xml'));
}

/** The first long-term JDK that is at least what the version files, or else the build, ask for. */
export async function jdkVersion(project: Project, build: VersionHint, fallback: string) {
  const hints = [
    ...(await versionFiles(project, ['.java-version'], ['java'])),
    { file: '.sdkmanrc', text: /^java=(.+)/m.exec(await project.inherited('.sdkmanrc'))?.[1] },
    build,
  ];
  return chooseVersion(hints, longTermRelease, fallback);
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
