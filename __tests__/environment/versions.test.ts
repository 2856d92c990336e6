import { expect, test } from '@jest/globals';
import type { StatedTool } from '../../src/environment/facts.ts';
import { type Contents, planFor, recipeFor } from './repository.ts';

const engines = (node: string) => ({ 'package.json': { engines: { node } } });
const requires = (range: string) => ({ 'pyproject.toml': `[project]\nrequires-python = "${range}"` });
const wrapper = (version: string) => ({
  'build.gradle': '',
  'gradle/wrapper/gradle-wrapper.properties': `distributionUrl=gradle-${version}-bin.zip`,
});

test.each<[string, Record<string, string | object>]>([
  ['node:24', { 'package.json': '{}' }],
  ['node:22.11.0', { ...engines('>=18'), '.nvmrc': '\uFEFF# pinned\r\nv22.11.0\r\n' }],
  ['node:jod', { 'package.json': '{}', '.nvmrc': 'lts/Jod' }],
  ['node:24', { 'package.json': '{}', '.nvmrc': 'lts/*' }],
  ['node:20', { 'web/package.json': '{}', '.node-version': '20' }],
  ['node:20.1.0', { 'package.json': '{}', '.tool-versions': 'python 3.9\nnodejs 20.1.0 18.0.0' }],
  ['node:22', { 'package.json': '{}', 'mise.toml': '[tools]\nnode = "22"' }],
  ['node:18.2.0', { 'package.json': { volta: { node: '18.2.0' } } }],
  ['node:24', engines('>= 18.0.0')],
  ['node:24', engines('*')],
  ['node:22', engines('^20.19 || ^22.12')],
  ['node:20', engines('>=16 <22')],
  ['node:20', engines('16 - 20')],
  ['node:18', engines('18.x')],
  ['node:26', engines('>24')],
  ['node:22.1.0', engines('~22.1.0')],
  ['node:23', engines('^23')],
  ['python:3.13', { 'requirements.txt': '' }],
  ['python:3.11.4', { ...requires('>=3.8'), '.python-version': '3.11.4\n3.10' }],
  ['python:3.13', requires('>=3.9')],
  ['python:3.11', requires('>=3.8, <3.12')],
  ['python:3.12', requires('>=3.8,!=3.13.*')],
  ['python:3.10', requires('~=3.10.2')],
  ['python:3.13', requires('~=3.10')],
  ['python:3.9', requires('==3.9.*')],
  ['python:3.11.4', requires('== 3.11.4')],
  ['python:3.11', requires('>= 3.8, != 3.13.*, != 3.12.*')],
  ['python:3.7', requires('<3.8,>=3.7')],
  ['python:3.14', requires('>=3.14')],
  ['python:3.11', { 'pyproject.toml': '[tool.poetry.dependencies]\npython = "~3.11"' }],
  ['golang:1.23', { 'go.mod': 'module a\n\ngo 1.23.4\n' }],
  ['golang:1.24', { 'go.mod': 'module a\n\ngo 1.22\n\ntoolchain go1.24.1\n' }],
  ['golang:1', { 'go.mod': 'module a\n\ngo 1.13\n' }],
  ['rust:1', { 'Cargo.toml': '' }],
  ['rust:1.80.1', { 'Cargo.toml': '', 'rust-toolchain': '1.80.1\n' }],
  ['rust:1', { 'Cargo.toml': '', 'rust-toolchain.toml': '[toolchain]\nchannel = "nightly-2026-01-01"' }],
  ['maven:3-eclipse-temurin-21', { 'pom.xml': '' }],
  ['maven:3-eclipse-temurin-17', { 'pom.xml': '<maven.compiler.source>1.8</maven.compiler.source>' }],
  ['maven:3-eclipse-temurin-25', { 'pom.xml': '<java.version>23</java.version>' }],
  ['maven:3-eclipse-temurin-17', { 'pom.xml': '', '.java-version': 'temurin64-17.0.9' }],
  ['gradle:jdk11', { 'build.gradle': '', '.sdkmanrc': 'java=11.0.2-tem' }],
  ['gradle:jdk17', { 'build.gradle.kts': 'kotlin { jvmToolchain(17) }' }],
  ['maven:3-eclipse-temurin-11', { 'pom.xml': '<source>1.6</source><profiles><release>25</release></profiles>' }],
  ['maven:3-eclipse-temurin-21', { 'pom.xml': '<release>8</release><requireJavaVersion><!-- a -->\n<version>[21,)' }],
  ['gradle:jdk8', wrapper('4.10')],
  ['gradle:jdk17', { ...wrapper('7.6'), '.java-version': '21' }],
  ['gradle:jdk17', { ...wrapper('9.1'), 'build.gradle': 'JavaLanguageVersion.of(8)' }],
  ['gradle:jdk11', { ...wrapper('6.9'), 'build.gradle': 'sourceCompatibility = JavaVersion.VERSION_1_8' }],
  ['ruby:3.4', { Gemfile: '' }],
  ['ruby:3.2.2', { Gemfile: '', '.ruby-version': 'ruby-3.2.2' }],
  ['ruby:3.1', { Gemfile: "ruby '~> 3.1.0'" }],
  ['python:3.10', { Pipfile: '[requires]\npython_version = "3.10"' }],
  ['gradle:jdk11', wrapper('6.9')],
  ['gradle:jdk17', wrapper('8.4')],
  ['gradle:jdk21', wrapper('8.14.2')],
  ['buildpack-deps:stable', { 'README.md': '' }],
])('%s for %j', async (image, files) => {
  const plan = await planFor(files);
  expect(plan.image).toBe(`docker.io/library/${image}`);
  expect(plan.notes.join()).not.toContain('names no official image');
});

test('a version that is not understood is passed over, with a note', async () => {
  const plan = await planFor({ ...requires('<3.12'), '.python-version': 'pypy3.10' });
  expect(plan.image).toBe('docker.io/library/python:3.11');
  expect(plan.notes).toContainEqual(expect.stringContaining('.python-version'));
});

test.each<[StatedTool, Contents, string]>([
  [{ name: 'node', version: '20.x' }, { 'package.json': {}, '.nvmrc': '22' }, '20'],
  [{ name: 'bun', version: '1.2.3' }, { 'package.json': {} }, '24'],
  [{ name: 'python', version: '3.10' }, requires('>=3.8'), '3.10'],
  [{ name: 'python', version: '3.x' }, requires('<3.12'), '3.11'],
  [{ name: 'python', version: 'pypy3.9' }, requires('<3.12'), '3.11'],
  [{ name: 'go', version: '1.24.x' }, { 'go.mod': 'go 1.22' }, '1.24'],
  [{ name: 'go', version: '1.21' }, { 'go.mod': 'go 1.22' }, '1.22'],
  [{ name: 'rust', version: '1.80' }, { 'Cargo.toml': '' }, '1.80'],
  [{ name: 'java', version: '11' }, { 'pom.xml': '<release>8</release>' }, '3-eclipse-temurin-11'],
  [{ name: 'ruby', version: '3.3' }, { Gemfile: '', '.ruby-version': '3.1' }, '3.3'],
])('with %j in CI, %j gets the tag %s', async (stated, files, tag) => {
  expect((await recipeFor(files, stated)).tag).toBe(tag);
});
