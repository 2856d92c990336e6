// What a reviewer should look at first: changes that make tools run something, and changes that weaken the tests.
import { posix } from 'node:path';
import type { Changes, Remark } from '../../core/report.ts';
import type { Git } from '../git.ts';
import { changedFiles, type FileChange } from './diff.ts';
import { changedSections } from './manifests.ts';
import { unusualFiles } from './unusual.ts';
import { hasTestName, isTestPath } from '../../core/test-paths.ts';

const named = (names: string): RegExp => new RegExp(`(^|/)(${names})$`, 'is');

// biome-ignore format: one family a line reads as a table
const TOOL_FILES: readonly (readonly [RegExp, string])[] = [
  [named(String.raw`package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|go\.sum|[^/]*\.lock(file)?`), 'lockfile'],
  [named(String.raw`\.npmrc|\.yarnrc(\.yml)?|\.yarn/(plugins|releases)/.*|\.pnpmfile\.[cm]js|pnpm-workspace\.yaml|pip\.(conf|ini)|uv\.toml|\.pypirc|\.cargo/config(\.toml)?|\.mvn/.*|gradle/wrapper/.*`), 'package manager settings'],
  [named(String.raw`requirements[^/]*\.txt|Pipfile|Gemfile|go\.(mod|work)`), 'dependencies'],
  [named(String.raw`\.gitattributes|\.gitmodules|\.gitconfig|\.lfsconfig`), 'git settings'],
  [named(String.raw`\.(husky|githooks)/.*|\.?lefthook[^/]*|\.pre-commit-config\.ya?ml|\.huskyrc[^/]*|\.lintstagedrc[^/]*|\.overcommit\.yml`), 'git hook manager'],
  [named(String.raw`\.(vscode|idea|zed|devcontainer)/.*|\.devcontainer\.json|[^/]*\.code-workspace|\.envrc|\.?mise\.toml|\.(exrc|nvim\.lua|dir-locals\.el)`), 'editor or shell tasks'],
  [named(String.raw`([^/]*\.)?(Dockerfile|Containerfile)(\.[^/]*)?|(docker-)?compose(\.[^/]*)?\.ya?ml`), 'container build'],
  [named(String.raw`(AGENTS|CLAUDE|GEMINI)(\.[^/]*)?\.md|(copilot-|[^/]*\.)instructions\.md|\.(cursor|windsurf|cline)rules|\.(claude|cursor|codex|vibe)/.*|\.mcp\.json`), 'agent instructions'],
  [named(String.raw`(GNU)?Makefile|\.?justfile|Taskfile\.ya?ml|Rakefile|setup\.(py|cfg)|build\.rs|binding\.gyp|pom\.xml|[^/]*\.gradle(\.kts)?|gradlew|mvnw|CMakeLists\.txt`), 'build script'],
  [named(String.raw`\.(github|gitea|forgejo)/(workflows|actions)/.*|\.(circleci|buildkite|ci)/.*|\.gitlab-ci\.yml|\.travis\.yml|Jenkinsfile|azure-pipelines\.yml|action\.ya?ml`), 'CI settings'],
  [named(String.raw`[^/]+\.(config|conf|workspace)(\.[^/.]+)?\.[cm]?[jt]s|\.[^/]+rc\.([cm]?[jt]s|py|rb|lua)|\.config/[^/]+\.[cm]?[jt]s|\.storybook/(main|preview|manager)\.[^/]+|(gulp|grunt|danger|jake|plop)file(\.[^/]+)?|webpack\.[^/]+\.[cm]?[jt]s|\.pnp\.[^/]+`), 'tool configuration that is code'],
  [named(String.raw`(conftest|noxfile|fabfile|dodo|sitecustomize|usercustomize|hatch_build)\.py|docs?/(source/)?conf\.py|[^/]+\.pth|SConstruct|(Guard|Vagrant|Brew|Pod|Fast|Cap|Tilt)file|[^/]+\.gemspec|\.(simplecov|irbrc|pryrc|Rprofile)|\.php[-_]cs[^/]*|rector\.php|mix\.exs|\.(formatter|credo)\.exs|build\.(sbt|zig)|Package\.swift|magefile\.go`), 'tool configuration that is code'],
  [named(String.raw`\.(eslint|prettier|stylelint|babel|postcss|swc|mocha|commitlint|remark|release)rc(\.(json5?|jsonc|ya?ml|toml))?|babel\.config\.json|\.?pylintrc|\.flake8|\.?mypy\.ini|tox\.ini|pytest\.ini|\.rubocop\.yml|\.rspec|\.golangci\.(ya?ml|toml|json)`), 'tool configuration that can load code'],
];

const TEST_SETTINGS = named(
  String.raw`(jest|vitest|playwright|karma)\.conf(ig)?\.[^/]+|\.mocharc[^/]*|pytest\.ini|conftest\.py|tox\.ini|noxfile\.py|(run[-_]?)tests?\.sh`,
);
const TEST_SECTION =
  /^(scripts\.(pre|post)?test|jest$|mocha$|ava$|tool\.(pytest|tox)$|package\.autotests$|lib\.test$|test$)/;

export async function describeChanges(
  git: Git,
  base: string,
  commit: string,
): Promise<Omit<Changes, 'leftOut'> & { toolFiles: Remark[] }> {
  const files = await changedFiles(git, base, commit);
  const toolFiles: Remark[] = [];
  const changedTestScripts: string[] = [];
  const manifests = await changedSections(git, files);
  for (const change of files) {
    const sections = manifests.get(change.path) ?? [];
    const reasons = [
      TOOL_FILES.find(([pattern]) => pattern.test(change.path))?.[1],
      sections.length > 0 && `changes ${sections.slice(0, 20).join(', ')}${sections.length > 20 ? ' and more' : ''}`,
      modeRemark(change),
    ].filter(Boolean);
    if (reasons.length > 0) toolFiles.push({ path: change.path, reason: reasons.join('; ') });
    if (TEST_SETTINGS.test(change.path) || sections.some((section) => TEST_SECTION.test(section)))
      changedTestScripts.push(change.path);
  }
  return {
    files: files.map(({ path, status, added, removed }) => ({ path, status, added, removed })),
    unusual: await unusualFiles(git, commit, files),
    deletedTests: deletedTests(files),
    changedTestScripts,
    toolFiles,
  };
}

/** A test that moved is not deleted, unless its new name is one that a test runner would pass over. */
function deletedTests(files: readonly FileChange[]): string[] {
  const tests = files.filter(({ path }) => isTestPath(path));
  const identity = (id: string, path: string): string => `${id} ${posix.extname(path)} ${hasTestName(path)}`;
  const added = new Set(
    tests.filter(({ status }) => status === 'added').map(({ newId, path }) => identity(newId, path)),
  );
  return tests
    .filter(({ status, oldId, path }) => status === 'deleted' && !added.has(identity(oldId, path)))
    .map(({ path }) => path);
}

function modeRemark({ oldMode, newMode }: FileChange): string | undefined {
  if (newMode === '120000') return oldMode === newMode ? 'link changed' : 'new link';
  return newMode === '100755' && oldMode !== newMode ? 'new executable' : undefined;
}
