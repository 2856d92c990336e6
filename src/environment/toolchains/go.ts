import { SANDBOX_HOME } from '../../core/runner.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, statedVersion, versionFiles } from './versions.ts';
import { memberMatcher } from './workspace-members.ts';

const NEWEST = '1';
/** Before this release the `go` line chose only the language's features, and said nothing of the compiler. */
const FIRST_BINDING_MINOR = 21;

export const go: Toolchain = {
  tool: 'go',
  image: 'golang',
  programs: ['go', 'gofmt'],
  sources: /\.go$/,
  manifest: /\/go\.(mod|work)$/,
  detects: (project) => project.has('go.mod', 'go.work'),
  members: async (project) =>
    memberMatcher((await project.text('go.work')).replace(/\/\/.*|.*=>.*/g, '').split(/[\s()"]+/)),
  hasChecks: async (project) => project.folder === '' || project.paths.some((path) => path.endsWith('_test.go')),

  async recipe(project, choices) {
    const isWorkspace = project.has('go.work');
    const file = isWorkspace ? 'go.work' : 'go.mod';
    const manifest = await project.text(file);
    const minor = Number((/^toolchain go1\.(\d+)/m.exec(manifest) ?? /^go 1\.(\d+)/m.exec(manifest))?.[1]);
    const hints = [
      // On a CI runner an older Go downloads the one that the module asks for. In the official image it may not.
      ...statedVersion(choices, 'go').filter(({ text = '' }) => !(Number(text.split('.')[1]) < minor)),
      ...(await versionFiles(project, ['.go-version'], ['golang', 'go'])),
      { file, text: minor >= FIRST_BINDING_MINOR ? `1.${minor}` : undefined },
    ];
    const { version, notes } = chooseVersion(hints, toTag, NEWEST);
    // `./...` stops at the edge of a module.
    const packages = isWorkspace ? `$(go list -m -f '{{.Path}}/...')` : './...';
    const downloads = !project.has('vendor/modules.txt') && (isWorkspace || /^require\b/m.test(manifest));
    return {
      name: version === NEWEST ? 'Go' : `Go ${version}`,
      tag: version,
      needs: 'go',
      source: project.source(file),
      systemPackages: [],
      bootstrap: [],
      // A `replace` line may point at any module of the repository.
      inputs: project.matchingAnywhere(/(^|\/)go\.(mod|sum|work|work\.sum)$/),
      prepare: [],
      // `go list` fetches whatever else loading the tests needs. Code that does not compile yet may be the very task.
      setup: downloads ? ['go mod download', `go list -e -deps -test ${packages} >/dev/null || true`] : [],
      verify: [`go test ${packages}`],
      programs: words('go gofmt goimports golangci-lint staticcheck'),
      // Without the flag the module cache is read-only, even to whoever has to remove it.
      env: { GOPATH: `${SANDBOX_HOME}/go`, GOFLAGS: '-modcacherw' },
      offlineEnv: { GOPROXY: 'off' },
      path: [`${SANDBOX_HOME}/go/bin`],
      ignore: ['coverage.out', '__debug_bin*'],
      notes,
    };
  },
};

function toTag(text: string): string | undefined {
  return /^(stable|oldstable|latest|(\^|>= ?)1[\d.]*)$/.test(text) ? NEWEST : exactVersion(text.replace(/^~/, ''));
}
