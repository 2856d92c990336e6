import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { bootstrapped } from '../support/machine.ts';
import { addCrate, addGoModule, addJar } from '../support/package-servers/registries.ts';
import { expectOfflineFix } from '../support/package-servers/scenario.ts';
import { type PackageServer, startPackageServer } from '../support/package-servers/server.ts';

const imageOf = (toolchain: string) => `localhost/vibe-runner-${toolchain}:1`;

let server: PackageServer;

beforeAll(async () => {
  server = await startPackageServer();
});
afterAll(() => server.stop());

test('Go, with a module that only the tests need', async () => {
  await addGoModule(server, 'example.test/answer', 'package answer\n\nconst Value = 42\n');
  await addGoModule(server, 'example.test/wanted', 'package wanted\n\nconst Value = 42\n');
  const sources = {
    'go.mod':
      'module example.test/app\n\ngo 1.21\n\nrequire example.test/answer v1.0.0\nrequire example.test/wanted v1.0.0\n',
    'app.go': 'package app\n\nimport "example.test/answer"\n\nconst Value = answer.Value + 1\n',
    'app_test.go':
      'package app\n\nimport "testing"\nimport "example.test/wanted"\n\nfunc TestValue(t *testing.T) { if Value != wanted.Value { t.Fatal(Value) } }\n',
  };
  const [image, proxy] = [imageOf('go'), `${server.url}/go`];
  const files = await server.lock(image, sources, `GOPROXY=${proxy} GOSUMDB=off go mod tidy`, 'go.sum');
  const fix = { toolchain: /^Go 1\.21$/, path: 'app.go', test: 'go test ./...', verify: 'go test ./...' };
  await expectOfflineFix(server, { image, files, secrets: { GOPROXY: proxy } }, fix);
});

test('Rust', async () => {
  await addCrate(server, 'answer', 'pub const VALUE: u32 = 42;\n');
  const sources = {
    '.cargo/config.toml': `[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+${server.url}/cargo/"\n`,
    // Setup goes on where the component is missing and cannot be had.
    'clippy.toml': '',
    'Cargo.toml': '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n\n[dependencies]\nanswer = "1"\n',
    'src/lib.rs': 'pub const VALUE: u32 = answer::VALUE + 1;\n\n#[test]\nfn value() { assert_eq!(VALUE, 42); }\n',
  };
  const image = imageOf('rust');
  const files = await server.lock(image, sources, 'cargo generate-lockfile', 'Cargo.lock');
  const fix = { toolchain: /^Rust$/, path: 'src/lib.rs', test: 'cargo test', verify: 'cargo test --workspace' };
  await expectOfflineFix(server, { image, files }, fix);
});

test('CMake, with tests that are off by default', async () => {
  const files = {
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
      project(app C)
      option(APP_BUILD_TESTS "Build the tests" OFF)
      add_library(answer answer.c)
      if(APP_BUILD_TESTS)
        enable_testing()
        add_subdirectory(checks)
      endif()`,
    'answer.c': 'int answer(void) { return 42 + 1; }\n',
    'checks/CMakeLists.txt':
      'add_executable(check check.c)\ntarget_link_libraries(check answer)\nadd_test(NAME check COMMAND check)\n',
    'checks/check.c':
      '#include <stdio.h>\nint answer(void);\nint main(void) { printf("%d\\n", answer()); return answer() != 42; }\n',
  };
  const run = 'cmake -S . -B build -DAPP_BUILD_TESTS=ON && cmake --build build && ctest --test-dir build';
  const fix = { toolchain: /^CMake$/, path: 'answer.c', test: run, verify: /ctest --test-dir build/ };
  await expectOfflineFix(server, { image: imageOf('cmake'), files }, fix);
});

describe('Java, with a dependency that only the running tests need', () => {
  const path = 'src/main/java/App.java';
  const sources = {
    [path]: `class App {
      static int value() { return new java.util.Scanner(App.class.getResourceAsStream("/answer.txt")).nextInt() + 1; }
    }`,
    'src/test/java/AppTest.java': `class AppTest {
      @org.junit.jupiter.api.Test void value() { org.junit.jupiter.api.Assertions.assertEquals(42, App.value()); }
    }`,
  };

  beforeAll(async () => {
    await cp(join(bootstrapped('VIBE_TEST_PACKAGES'), 'maven/repository'), join(server.folder, 'maven'), {
      recursive: true,
    });
    await addJar(server, 'answer', { 'answer.txt': '42' });
  });

  test('Maven', async () => {
    const seed = await readFile(new URL('../support/package-servers/maven-seed.xml', import.meta.url), 'utf8');
    const answer =
      '<groupId>test.example</groupId><artifactId>answer</artifactId><version>1</version><scope>runtime</scope>';
    const files = {
      ...sources,
      'pom.xml': seed.replace('</dependencies>', `<dependency>${answer}</dependency></dependencies>`),
      '.mvn/maven.config': '--settings=.mvn/settings.xml\n',
      '.mvn/settings.xml': `<settings><mirrors><mirror>
        <id>own</id><mirrorOf>central</mirrorOf><url>${server.url}/maven</url>
      </mirror></mirrors></settings>`,
    };
    const fix = {
      toolchain: /^Java 17 \(Maven\)$/,
      path,
      test: 'mvn -q test',
      verify: 'mvn --batch-mode --offline test',
    };
    await expectOfflineFix(server, { image: imageOf('maven'), files }, fix);
  });

  test('Gradle', async () => {
    const files = {
      ...sources,
      'settings.gradle': "rootProject.name = 'app'\n",
      'build.gradle': `plugins { id 'java' }
        repositories {
          maven {
            url = '${server.url}/maven'
            allowInsecureProtocol = true
            metadataSources { mavenPom(); ignoreGradleMetadataRedirection() }
          }
        }
        dependencies {
          testImplementation 'org.junit.jupiter:junit-jupiter:5.11.4'
          testRuntimeOnly 'org.junit.platform:junit-platform-launcher:1.11.4', 'test.example:answer:1'
        }
        test {
          useJUnitPlatform()
          testLogging.exceptionFormat = 'full'
        }`,
    };
    const fix = { toolchain: /Gradle/, path, test: 'gradle test', verify: 'gradle --offline test' };
    // The build never reads it, but Gradle's daemon sees the whole environment.
    const secrets = { REPOSITORY_PASSWORD: server.token };
    await expectOfflineFix(server, { image: imageOf('gradle'), files, secrets }, fix);
  });
});
