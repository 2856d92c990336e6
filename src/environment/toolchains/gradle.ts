import { SANDBOX_HOME } from '../../core/runner.ts';
import {
  buildsWithGradle,
  hasJvmChecks,
  jdkForReleases,
  jdkVersion,
  JVM_ENV,
  JVM_PROGRAMS,
  JVM_SOURCES,
  launcher,
} from './jvm.ts';
import type { Project } from './project.ts';
import type { Choices, Toolchain } from './toolchain.ts';

const RELEASE = /(?:Compatibility|release)(?: ?= ?|\.set\()(?:JavaVersion\.VERSION_|['"])?(?:1[._])?(\d{1,2})\b/;
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s{0,20}(\d{1,2})\s{0,20}\)/;

/**
 * Gradle downloads a file when a task first needs it, so compiling leaves out what tests need at run time. This task
 * resolves every configuration. Only the standard class paths must succeed: plugins add others that never resolve.
 */
const INIT_SCRIPT = `if (System.getenv('VIBE_OFFLINE')) startParameter.offline = true
allprojects { project ->
  project.tasks.register('vibeDownload') {
    doLast {
      project.configurations.findAll { it.canBeResolved }.each { configuration ->
        try {
          configuration.incoming.artifactView {
            componentFilter { !(it instanceof org.gradle.api.artifacts.component.ProjectComponentIdentifier) }
          }.files.files
        } catch (Exception failure) {
          if (configuration.name ==~ /(compile|runtime|testCompile|testRuntime)Classpath/) throw failure
        }
      }
    }
  }
}`;

export const gradle: Toolchain = {
  tool: 'java',
  image: 'gradle',
  programs: [...JVM_PROGRAMS, 'gradle'],
  sources: JVM_SOURCES,
  manifest: /\/(build|settings)\.gradle(\.kts)?$/,
  detects: buildsWithGradle,
  hasChecks: hasJvmChecks,
  // Settings are a program. A folder with none of its own can only be built as part of the build above it.
  members: async (project) => (folder) =>
    project.has('settings.gradle', 'settings.gradle.kts') &&
    !project.has(`${folder}/settings.gradle`, `${folder}/settings.gradle.kts`),

  async recipe(project, choices) {
    const file = project.has('build.gradle.kts') ? 'build.gradle.kts' : 'build.gradle';
    const { version, notes } = await gradleJdk(project, choices, file);
    const command = launcher(project, 'gradlew', 'gradle');
    const outputs = project.beside(/^(build|settings)\.gradle(\.kts)?$/, 'build');
    return {
      name: `Java ${version} (Gradle)`,
      tag: `jdk${version}`,
      needs: command === 'gradle' ? 'gradle' : 'java',
      source: project.source(file, 'settings.gradle.kts', 'settings.gradle'),
      systemPackages: [],
      bootstrap: [],
      inputs: undefined,
      prepare: [],
      setup: [
        'mkdir -p "$GRADLE_USER_HOME/init.d"',
        `cat > "$GRADLE_USER_HOME/init.d/vibe.gradle" <<'GRADLE'\n${INIT_SCRIPT}\nGRADLE`,
        `${command} --quiet -Dorg.gradle.configuration-cache=false vibeDownload`,
        // Compilers such as Kotlin's are fetched by the task that runs them.
        `${command} --quiet testClasses || echo 'The tests do not compile yet.'`,
        // The daemon's log and the configuration cache can hold the environment, and with it setup's secrets.
        'rm -rf "$GRADLE_USER_HOME/daemon" .gradle/configuration-cache',
      ],
      verify: [`${command} --offline test`],
      programs: [...JVM_PROGRAMS, 'gradle'],
      // A daemon would be killed after each command anyway.
      env: { ...JVM_ENV, GRADLE_USER_HOME: `${SANDBOX_HOME}/.gradle`, GRADLE_OPTS: '-Dorg.gradle.daemon=false' },
      offlineEnv: { VIBE_OFFLINE: '1' },
      path: [],
      ignore: ['.gradle/', '.kotlin/', ...outputs.map((path) => project.anchored(`${path}/`))],
      notes,
    };
  },
};

async function gradleJdk(project: Project, choices: Choices, file: string) {
  const build = await project.text(file);
  const toolchain = TOOLCHAIN.exec(build)?.[1];
  const release = RELEASE.exec(build)?.[1];
  const text = toolchain ?? jdkForReleases(release ? [Number(release)] : []);
  const { version, notes } = await jdkVersion(project, choices, { file, text });
  const [oldest, newest] = await jdksForWrapper(project);
  // No older JDK could compile for the release that the build asks for.
  const highest = Number(toolchain ?? release) > newest ? Number(version) : newest;
  return { version: String(Math.max(oldest, Math.min(Number(version), highest))), notes };
}

/** Gradle fails on a JDK that came out after it, and from version 9 on it needs 17. */
async function jdksForWrapper(project: Project): Promise<[oldest: number, newest: number]> {
  const properties = await project.text('gradle/wrapper/gradle-wrapper.properties');
  const [, major, minor] = /gradle-(\d+)\.(\d+)/.exec(properties) ?? [];
  const release = Number(major) * 100 + Number(minor);
  if (release < 500) return [8, 8];
  if (release < 703) return [8, 11];
  if (release < 805) return [8, 17];
  return [release >= 900 ? 17 : 8, release < 901 ? 21 : 25];
}
