import type { Project } from './project.ts';
import { type Toolchain, words } from './toolchain.ts';

const MOST_LISTS_READ = 12;
const HAS_TESTS = /\b(enable_testing|add_test)\s*\(|\binclude\s*\(\s*CTest\b/i;
const DOWNLOADS = /\b(FetchContent_Declare|CPMAddPackage)\s*\(/i;
/** Such as `BUILD_TESTS` and `APP_ENABLE_UNIT_TESTING`, and not `BUILD_GPU_TESTS`. */
const TEST_OPTION = /\boption\s*\(\s*((?:[A-Z0-9]{1,30}_)??(?:(?:BUILD|ENABLE|WITH)_)?(?:UNIT_?)?TEST(?:S|ING)?)\s/gi;
/** Libraries that `find_package` often asks for, and that the general image lacks. */
const LIBRARIES: Readonly<Record<string, string>> = {
  GTest: 'libgtest-dev libgmock-dev',
  Catch2: 'catch2',
  doctest: 'doctest-dev',
  fmt: 'libfmt-dev',
  Eigen3: 'libeigen3-dev',
  nlohmann_json: 'nlohmann-json3-dev',
};

export const cmake: Toolchain = {
  tool: undefined,
  image: 'buildpack-deps',
  programs: words('cc c++ gcc g++ make'),
  sources: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
  manifest: /\/CMakeLists\.txt$/,
  detects: (project) => project.has('CMakeLists.txt'),
  oftenAuxiliary: true,
  members: async () => () => true,
  hasChecks: async (project) =>
    /^[ \t]*project\s*\(/im.test(await project.text('CMakeLists.txt')) && HAS_TESTS.test(await listsOf(project)),

  async recipe(project) {
    const lists = await listsOf(project);
    const output = project.paths.some((path) => /^build(\/|$)/.test(path)) ? 'cmake-build' : 'build';
    const options = new Set([...lists.matchAll(TEST_OPTION)].map(([, name]) => `-D${name}=ON`));
    const configure = [`cmake -S . -B ${output}`, ...options].join(' ');
    const build = `cmake --build ${output} --parallel 4`;
    const [downloads, hasTests] = [DOWNLOADS.test(lists), HAS_TESTS.test(lists)];
    const libraries = Object.entries(LIBRARIES)
      .filter(([name]) => new RegExp(`find_package\\s*\\(\\s*${name}\\b`).test(lists))
      .flatMap(([, packages]) => words(packages));
    return {
      name: 'CMake',
      tag: 'stable',
      needs: 'cmake',
      source: project.source('CMakeLists.txt'),
      systemPackages: ['cmake', ...libraries],
      bootstrap: [],
      // Configuring is what downloads. Nothing is built here, since a copied object file could pass for current.
      setup: downloads ? [configure] : [],
      inputs: downloads ? undefined : [],
      prepare: [
        downloads ? `${configure} -DFETCHCONTENT_FULLY_DISCONNECTED=ON` : configure,
        ...(hasTests ? [build] : []),
      ],
      verify: [hasTests ? `ctest --test-dir ${output} --output-on-failure --no-tests=error` : build],
      programs: words('cmake ctest cc c++ gcc g++ ninja'),
      env: {},
      offlineEnv: {},
      path: [],
      ignore: [project.anchored(`${output}/`)],
      notes: [],
    };
  },
};

/** The text of the top build file and of those one folder down, without comments. */
async function listsOf(project: Project): Promise<string> {
  const below = project.paths.filter((path) => /^[^/]+\/CMakeLists\.txt$/.test(path));
  const testsFirst = new Set(['CMakeLists.txt', ...below.filter((path) => /^test/i.test(path)), ...below]);
  const texts = await Promise.all([...testsFirst].slice(0, MOST_LISTS_READ).map((path) => project.text(path)));
  return texts.join('\n').replace(/#.*/g, '');
}
