import { posix } from 'node:path';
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
import type { Toolchain } from './toolchain.ts';
import { memberMatcher } from './workspace-members.ts';

const MOST_MODULES = 200;
const USES_JAR = /test-jar(?!-no-fork)|maven-shade-plugin|<classifier>|<goal>unpack/;
/** What a root POM only offers to its modules, or keeps for a release. */
const OFFERED = /<(profiles|pluginManagement|dependencyManagement)>.*?(<\/\1>|$)/gs;
const RELEASE =
  /<(?:java\.version|maven\.compiler\.(?:release|testRelease|source|target)|release|source)>\s{0,20}(?:1\.)?(\d{1,2})\s{0,20}</g;
/** The lower bound of the enforcer plugin's rule. */
const ENFORCED = /<requireJavaVersion>\s{0,99}<version>\[?(?:1\.)?(\d{1,2})/g;

/**
 * Surefire downloads its JUnit or TestNG provider only once it has test classes in hand, so `dependency:go-offline`
 * misses it. This selects every class and no method. Code that does not compile yet may be the very task.
 */
const TEST_NOTHING = [
  `'-Dtest=*#vibeRunsNoTest,!module-info'`,
  '-Dsurefire.failIfNoSpecifiedTests=false',
  '-DfailIfNoTests=false',
  '-Dmaven.test.failure.ignore=true',
  '-Dmaven.compiler.failOnError=false',
].join(' ');

export const maven: Toolchain = {
  tool: 'java',
  image: 'maven',
  programs: [...JVM_PROGRAMS, 'mvn'],
  sources: JVM_SOURCES,
  manifest: /\/pom\.xml$/,
  detects: (project) => project.has('pom.xml') && !buildsWithGradle(project),
  hasChecks: hasJvmChecks,

  async members(project) {
    const modules = [...(await project.text('pom.xml')).matchAll(/<(?:module|subproject)>([^<]{1,200})</g)];
    const folders = modules.map(([, path = '']) => path.trim().replace(/\/(pom\.xml)?$/, ''));
    return memberMatcher(folders.flatMap((folder) => [folder, `${folder}/**`]));
  },

  async recipe(project, choices) {
    const pom = await project.text('pom.xml');
    const release = { file: 'pom.xml', text: jdkForReleases(releasesIn(pom)) };
    const phase = /<(module|subproject)>/.test(pom) && (await sharesJars(project)) ? 'package' : 'test';
    const { version, notes } = await jdkVersion(project, choices, release);
    const wrapper = await project.text('.mvn/wrapper/maven-wrapper.properties');
    const mvn = launcher(project, 'mvnw', 'mvn');
    const outputs = project.beside(/^pom\.xml$/, 'target');
    return {
      name: `Java ${version} (Maven)`,
      tag: `3-eclipse-temurin-${version}`,
      needs: mvn === 'mvn' ? 'mvn' : 'java',
      source: project.source('pom.xml'),
      // Without unzip the wrapper downloads a tar file in place of the zip file, and the checksum does not match.
      systemPackages: mvn !== 'mvn' && /^distributionSha256Sum/m.test(wrapper) ? ['unzip'] : [],
      bootstrap: [],
      inputs: undefined,
      prepare: [],
      setup: [
        `${mvn} --batch-mode --quiet ${phase} ${TEST_NOTHING}`,
        // Maven trusts timestamps, so copied classes could pass for those of newer sources.
        ...(outputs.length > 0 ? [`rm -rf ${outputs.join(' ')}`] : []),
      ],
      verify: [`${mvn} --batch-mode --offline ${phase}`],
      programs: [...JVM_PROGRAMS, 'mvn'],
      // The image puts a folder in MAVEN_CONFIG, which the wrapper would pass on as a goal.
      env: { ...JVM_ENV, MAVEN_CONFIG: '' },
      offlineEnv: { MAVEN_ARGS: '--offline' },
      path: [],
      ignore: outputs.map((path) => project.anchored(`${path}/`)),
      notes,
    };
  },
};

/** Whether a module may need another's jar, which `test` does not make. `package` also runs plugins that may go online. */
async function sharesJars(project: Project): Promise<boolean> {
  if (project.matching(/(^|\/)module-info\.java$/).length > 0) return true;
  if (USES_JAR.test(withoutComments(await project.text('pom.xml')).replace(OFFERED, ''))) return true;
  for (const folder of project.foldersWith('pom.xml').slice(0, MOST_MODULES))
    if (USES_JAR.test(withoutComments(await project.text(posix.join(folder, 'pom.xml'))))) return true;
  return false;
}

function withoutComments(pom: string): string {
  return pom.replace(/<!--.*?(-->|$)/gs, '');
}

/** Profiles do not count, since they mostly adapt the build to whichever JDK runs it. */
function releasesIn(pom: string): number[] {
  const active = withoutComments(pom).replace(/<profiles>.*?(<\/profiles>|$)/s, '');
  return [...active.matchAll(RELEASE), ...active.matchAll(ENFORCED)].slice(0, 100).map(([, number]) => Number(number));
}
