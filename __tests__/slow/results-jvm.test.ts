import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { project } from '../evidence/results-rig.ts';
import { bootstrapped } from '../support/machine.ts';

const HEAD = 'package app;\nimport org.junit.jupiter.api.*;\n';
const GOOD = 'core/src/test/java/app/GoodTest.java';
const MIXED = 'core/src/test/java/app/MixedTest.java';
const OTHER = 'web/src/test/java/app/GoodTest.java';
const PASSES = `${HEAD}class GoodTest { @Test void passes() {
  Assertions.assertFalse(System.getenv().toString().contains("vibe-test-hooks"), System.getenv().toString());
} }`;
const SOURCES = {
  [GOOD]: PASSES,
  [OTHER]: PASSES,
  [MIXED]: `${HEAD}class MixedTest {
    @Test void asserts() { Assertions.assertEquals(42, 41); }
    @Test void fails() { throw new IllegalStateException("no such thing"); }
    @Test @Disabled void later() {}
    @org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 2})
    void each(int n) { Assertions.assertEquals(1, n); }
    @Nested class Inner { @Test void passes() {} }
  }`,
};
const NOT_COMPILING = { [MIXED]: `${HEAD}class MixedTest { @Test void isNew() { absent(); } }` };
const THROWING = { [MIXED]: `${HEAD}class MixedTest { @Test void throwsOnly() { throw new Error(); } }` };
const EXITING = { [MIXED]: `${HEAD}class MixedTest { @Test void exits() { Runtime.getRuntime().halt(0); } }` };

const open = (toolchain: string, files: Record<string, string>) =>
  project(
    { ...SOURCES, ...files },
    {
      image: `localhost/vibe-runner-${toolchain}:1`,
      env: {
        GRADLE_USER_HOME: '/vibe/home/.gradle',
        MAVEN_CONFIG: '',
        // Each JVM lives for seconds, and starts faster with these.
        JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC',
      },
      fill: ({ home }) => execa('cp', ['-a', join(bootstrapped('VIBE_TEST_PACKAGES'), 'maven/repository'), home]),
    },
  );
const mixed = [
  '$Inner.passes | passed',
  '.asserts | assertion',
  '.each(int)[1] | passed',
  '.each(int)[2] | assertion',
  '.fails | error',
  '.later | skipped',
].map((rest) => `${MIXED} | app.MixedTest${rest}`);
const passing = (file: string) => `${file} | app.GoodTest.passes | passed`;

test('Maven gives each result of each module, and none from an earlier build', async () => {
  const seed = readFileSync(new URL('../support/package-servers/maven-seed.xml', import.meta.url), 'utf8');
  const app = await open('maven', {
    'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>test.example</groupId><artifactId>all</artifactId>
      <version>1</version><packaging>pom</packaging><modules><module>core</module><module>web</module></modules></project>`,
    'core/pom.xml': seed,
    'web/pom.xml': seed.replace('>app<', '>web<'),
  });
  const mvn = 'mvn --batch-mode --offline -Dmaven.repo.local=/vibe/home/repository';
  const all = await app.run(`${mvn} test`);
  expect(all).toMatchObject({
    exitCode: 1,
    runners: ['maven'],
    problem: undefined,
    lines: [passing(GOOD), ...mixed, passing(OTHER)],
  });
  expect(all.messageOf('app.MixedTest.fails')).toContain('no such thing');
  const one = await app.run(`${mvn} test`, { only: [MIXED] });
  expect(one).toMatchObject({ problem: undefined, lines: mixed });
  expect(all.ids).toEqual(expect.arrayContaining(one.ids));
  expect(await app.run(`${mvn} --fail-fast test`)).toMatchObject({
    problem: expect.stringContaining('stopped'),
    lines: [passing(GOOD), ...mixed],
  });
  expect(await app.run(`${mvn} --version`)).toMatchObject({ passed: true, runners: [] });

  app.write(THROWING);
  expect(await app.run(`${mvn} test`)).toMatchObject({ passed: false, problem: undefined });
  app.write(NOT_COMPILING);
  expect(await app.run(`${mvn} -q test`)).toMatchObject({
    passed: false,
    lines: [`${MIXED} | (build) | load`, passing(OTHER)],
  });
  app.write(EXITING);
  expect(await app.run(`${mvn} -pl core test`)).toMatchObject({
    passed: false,
    problem: expect.stringMatching(/fork|Crashed/),
  });
});

test('Gradle gives each result of each project, also when the task is up to date', async () => {
  const app = await open('gradle', {
    'settings.gradle': "include 'core', 'web'\n",
    'build.gradle': `subprojects {
      apply plugin: 'java'
      repositories { maven { url = 'file:///vibe/home/repository'; metadataSources { mavenPom(); ignoreGradleMetadataRedirection() } } }
      dependencies {
        testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
        testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.11.4'
      }
      test { useJUnitPlatform() }
    }`,
    'gradle.properties': 'org.gradle.configuration-cache=true\norg.gradle.caching=true\n',
  });
  const all = await app.run('gradle --offline test');
  expect(all).toMatchObject({
    exitCode: 1,
    runners: ['gradle'],
    problem: undefined,
    lines: [passing(GOOD), ...mixed, passing(OTHER)],
  });
  expect(all.messageOf('app.MixedTest.fails')).toContain('no such thing');
  expect(await app.run('gradle --offline :web:test')).toMatchObject({
    passed: true,
    problem: undefined,
    lines: [passing(OTHER)],
  });
  const one = await app.run('gradle --offline test --fail-fast', { only: [MIXED] });
  expect(one).toMatchObject({ problem: undefined, lines: mixed });
  expect(all.ids).toEqual(expect.arrayContaining(one.ids));
  expect(await app.run('gradle --offline :core:test --fail-fast')).toMatchObject({
    problem: expect.stringContaining('stopped'),
  });

  app.write(NOT_COMPILING);
  expect(await app.run('gradle --offline :core:test')).toMatchObject({
    passed: false,
    lines: [`${MIXED} | (build) | load`],
  });
  app.write(EXITING);
  expect(await app.run('gradle --offline :core:test')).toMatchObject({ problem: expect.any(String) });
});
