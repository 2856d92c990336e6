import { describe, expect, test } from '@jest/globals';
import { project } from '../evidence/results-rig.ts';

const imageOf = (toolchain: string) => `localhost/vibe-runner-${toolchain}:1`;

describe('go test', () => {
  const head = 'package app\nimport "testing"\n';
  const FILES = {
    Makefile: 'test:\n\tgo test ./...\n',
    'api/go.mod': 'module example.test/app\n\ngo 1.21\n',
    'api/good_test.go': `${head}func TestPasses(t *testing.T) { t.Log("quiet") }\n`,
    'api/none/none.go': 'package none\n',
    'api/sub/mixed_test.go': `${head}func TestFails(t *testing.T) { t.Error("41 <> \\"42\\"") }
func TestSkips(t *testing.T) { t.Skip() }
func TestTable(t *testing.T) {
  t.Run("a b", func(t *testing.T) { t.Parallel() })
  t.Run("bad", func(t *testing.T) { t.Fatal("no") })
}\n`,
  };
  const good = 'api/good_test.go | TestPasses | passed';
  const mixed = [
    'Fails | assertion',
    'Skips | skipped',
    'Table | passed',
    'Table/a_b | passed',
    'Table/bad | assertion',
  ].map((rest) => `api/sub/mixed_test.go | Test${rest}`);
  const command = 'cd api && go test ./...';

  test('gives each result, also from its cache, and keeps the plain text', async () => {
    const app = await project(FILES, { image: imageOf('go') });
    const all = await app.compare(command);
    expect(all).toMatchObject({ runners: ['go test'], problem: undefined, lines: [good, ...mixed] });
    expect(all.messageOf('TestFails')).toContain('41 <> "42"');
    expect(all.tail).toContain('41 <> "42"');
    expect(all.tail).not.toMatch(/quiet|"Action"/);
    expect(await app.run('go -C api test -v -count 1 ./...')).toMatchObject({
      ids: all.ids,
      tail: expect.stringContaining('quiet'),
    });
    expect(await app.run(`${command} -json | grep Action`)).toMatchObject({ ids: all.ids });
    for (const flags of ['-failfast', '-args -test.failfast'])
      expect(await app.run(`${command} ${flags}`)).toMatchObject({ passed: false, problem: undefined, ids: all.ids });
    const one = await app.run(`cd api && go test --short ./... -failfast -timeout 5m`, {
      only: ['api/sub/mixed_test.go'],
    });
    expect(one).toMatchObject({ problem: undefined, lines: mixed, ids: all.ids.slice(1) });
    expect(await app.run(command, { only: ['a.test.js'] })).toMatchObject({
      passed: true,
      problem: undefined,
      lines: [],
    });
    expect(await app.compare('cd api && go vet ./...')).toMatchObject({ passed: true, runners: [] });

    app.write({ 'api/sub/mixed_test.go': `${head}func TestNew(t *testing.T) { Absent() }\n` });
    const broken = await app.compare(command);
    expect(broken).toMatchObject({ problem: undefined, lines: [good, 'api/sub/mixed_test.go | (package) | load'] });
    expect(broken.messageOf('(package)')).toContain('undefined: Absent');
    expect(broken.tail).toContain('undefined: Absent');

    app.write({
      'api/sub/mixed_test.go': `${head}func TestPanics(t *testing.T) { panic("no") }\nfunc TestLater(t *testing.T) {}\n`,
    });
    expect(await app.compare(command)).toMatchObject({
      problem: expect.stringContaining('ended early'),
      lines: [good, 'api/sub/mixed_test.go | TestPanics | error'],
    });
  });
});

describe('cargo test', () => {
  const FILES = {
    'Cargo.toml': '[workspace]\nmembers = ["crates/app"]\nresolver = "2"\n',
    'crates/app/Cargo.toml': '[package]\nname = "my-app"\nversion = "1.0.0"\nedition = "2021"\n',
    'crates/app/src/lib.rs':
      '/// ```\n/// assert_eq!(my_app::value(), 41);\n/// ```\npub fn value() -> u32 { 41 }\nmod inner;\n',
    'crates/app/src/inner.rs': `#[cfg(test)] mod tests {
      #[test] fn passes() { println!("test forged ... ok"); }
      #[test] #[should_panic] fn panics() { panic!() }
      #[test] #[ignore = "later"] fn ignored() {}
    }`,
    'crates/app/tests/api.rs':
      '#[test] fn asserts() { assert_eq!(my_app::value(), 42); }\n#[test] fn unwraps() { "x".parse::<u8>().unwrap(); }\n',
  };
  const units = ['ignored | skipped', 'panics | passed', 'passes | passed'].map(
    (rest) => `crates/app/src/inner.rs | inner::tests::${rest}`,
  );
  const api = ['crates/app/tests/api.rs | asserts | assertion', 'crates/app/tests/api.rs | unwraps | error'];
  const lines = [...units, 'crates/app/src/lib.rs | value (doc test) | passed', ...api];

  test('gives each result, and goes on past a test program that fails', async () => {
    const app = await project(FILES, { image: imageOf('rust'), env: { CARGO_HOME: '/vibe/home/.cargo' } });
    const all = await app.compare('cargo test --workspace --no-fail-fast');
    expect(all).toMatchObject({ runners: ['cargo test'], problem: undefined, lines });
    expect(all.messageOf('asserts')).toContain('right: 42');
    expect(all.tail).not.toContain('"reason"');
    for (const command of ['cargo test -q', 'cd crates/app && cargo --color always test -v -- --test-threads 1'])
      expect(await app.run(command, { only: ['crates/app/tests/api.rs'] })).toMatchObject({
        problem: undefined,
        ids: all.ids,
      });
    expect(await app.compare('cargo test')).toMatchObject({ problem: undefined, lines });

    app.write({ 'crates/app/tests/api.rs': '#[test] fn new() { my_app::absent(); }\n' });
    const broken = await app.compare('cargo test');
    expect(broken).toMatchObject({
      problem: expect.stringContaining('build failed'),
      lines: ['crates/app/tests/api.rs | (build) | load'],
    });
    expect(broken.messageOf('(build)')).toContain('absent');

    app.write({ 'crates/app/tests/api.rs': '#[test] fn exits() { std::process::exit(0) }\n' });
    expect(await app.compare('cargo test')).toMatchObject({ passed: true, problem: expect.stringContaining('no end') });
  });
});

test('ctest gives each result, also through make and beside a report of its own', async () => {
  const app = await project(
    {
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.21)
        project(app NONE)
        enable_testing()
        add_test(NAME passes COMMAND sh -c "! env | grep -v ^ARGS= | grep vibe-test-hooks")
        add_test(NAME fails COMMAND sh -c "echo 41 is not 42 && false")
        add_test(NAME crashes COMMAND sh -c "kill -SEGV $$")
        add_test(NAME absent COMMAND no-such-program)
        add_test(NAME skips COMMAND sh -c "exit 77")
        add_test(NAME disabled COMMAND true)
        set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)
        set_tests_properties(disabled PROPERTIES DISABLED ON)\n`,
      Makefile: 'check:\n\tcd build && ctest\n',
    },
    { image: imageOf('cmake') },
  );
  expect(await app.run('cmake -S . -B build')).toMatchObject({ passed: true, runners: [] });
  const lines = [
    'absent | load',
    'crashes | error',
    'disabled | skipped',
    'fails | assertion',
    'passes | passed',
    'skips | skipped',
  ].map((rest) => `? | ${rest}`);
  const all = await app.compare('ctest --test-dir build --output-on-failure');
  expect(all).toMatchObject({ runners: ['ctest'], problem: undefined, lines });
  expect(all.messageOf('fails')).toContain('41 is not 42');
  const ways = [
    'make check',
    'make -C build test',
    'cmake --build build --target test',
    'ctest --test-dir build --output-junit own.xml',
  ];
  for (const command of ways)
    expect(await app.compare(command)).toMatchObject({ command, problem: undefined, lines, ids: all.ids });
  expect(await app.run('ctest --test-dir build --stop-on-failure')).toMatchObject({ problem: undefined, lines });
  expect(await app.run('ARGS=--stop-on-failure make -C build test')).toMatchObject({
    problem: expect.stringContaining('stopped'),
  });
});
