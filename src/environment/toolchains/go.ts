import { SANDBOX_HOME } from '../../core/runner.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, versionFiles } from './versions.ts';

const NEWEST = '1';
/** Before this release the `go` line chose only the language's features, and said nothing of the compiler. */
const FIRST_BINDING_MINOR = 21;

export const go: Toolchain = {
  tool: 'go',
  image: 'golang',
  programs: ['go', 'gofmt'],
  sources: /\.go$/,
  detects: (project) => project.has('go.mod', 'go.work'),

  async recipe(project) {
    const isWorkspace = project.has('go.work');
    const file = isWorkspace ? 'go.work' : 'go.mod';
    const manifest = await project.text(file);
    const minor = Number((/^toolchain go1\.(\d+)/m.exec(manifest) ?? /^go 1\.(\d+)/m.exec(manifest))?.[1]);
    const hints = [
      ...(await versionFiles(project, ['.go-version'], ['golang', 'go'])),
      { file, text: minor >= FIRST_BINDING_MINOR ? `1.${minor}` : undefined },
    ];
    const { version, notes } = chooseVersion(hints, exactVersion, NEWEST);
    const downloads = !project.has('vendor/modules.txt') && (isWorkspace || /^require\b/m.test(manifest));
    return {
      name: version === NEWEST ? 'Go' : `Go ${version}`,
      tag: version,
      needs: 'go',
      source: project.source(file),
      systemPackages: [],
      bootstrap: [],
      inputs: undefined,
      prepare: [],
      setup: downloads ? ['go mod download'] : [],
      // `./...` stops at the edge of a module.
      verify: [isWorkspace ? `go test $(go list -m -f '{{.Path}}/...')` : 'go test ./...'],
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
