import { buildsWithGradle, DEFAULT_JDK, jdkVersion, JVM_ENV, JVM_PROGRAMS, JVM_SOURCES, launcher } from './jvm.ts';
import type { Toolchain } from './toolchain.ts';

const RELEASE = /<(?:java\.version|maven\.compiler\.(?:release|source|target)|release)>\s{0,20}([\d.]{1,10})\s{0,20}</;

/**
 * Surefire downloads its JUnit or TestNG provider only once it has test classes in hand, so `dependency:go-offline`
 * misses it. This selects every class and no method. Code that does not compile yet may be the very task.
 */
const TEST_NOTHING = [
  `'-Dtest=*#vibeRunsNoTest'`,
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
  detects: (project) => project.has('pom.xml') && !buildsWithGradle(project),

  async recipe(project) {
    const release = { file: 'pom.xml', text: RELEASE.exec(await project.text('pom.xml'))?.[1] };
    const { version, notes } = await jdkVersion(project, release, DEFAULT_JDK);
    const mvn = launcher(project, 'mvnw', 'mvn');
    const outputs = project.beside(/^pom\.xml$/, 'target');
    return {
      name: `Java ${version} (Maven)`,
      tag: `3-eclipse-temurin-${version}`,
      needs: mvn === 'mvn' ? 'mvn' : 'java',
      source: project.source('pom.xml'),
      systemPackages: [],
      bootstrap: [],
      inputs: undefined,
      prepare: [],
      setup: [
        `${mvn} --batch-mode --quiet test ${TEST_NOTHING}`,
        // Maven trusts timestamps, so copied classes could pass for those of newer sources.
        ...(outputs.length > 0 ? [`rm -rf ${outputs.join(' ')}`] : []),
      ],
      verify: [`${mvn} --batch-mode --offline test`],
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
