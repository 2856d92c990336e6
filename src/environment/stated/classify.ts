export type CommandKind = 'install' | 'build' | 'test' | 'other';

/** The repository around a command. */
export interface CommandPlace {
  /** The scripts of the nearest package.json. */
  readonly scripts: ReadonlyMap<string, string>;
  /** `make install` fetches dependencies in these projects. Elsewhere it copies to /usr/local. */
  readonly isInterpreted: boolean;
}

/** In the name of a script, a job or a workflow: something other than the unit tests. */
export const NOT_UNIT_TESTS =
  /(?<![a-z])(\w{0,8}lint\w*|format\w*|fmt|prettier|style|types?|typings?|typecheck|tsc|tsd|mypy|pyright|clippy|e2e|end.to.end|browsers?|playwright|cypress|selenium|storybook|visual|fuzz\w*|bench\w*|perf|performance|release|publish|deploy|upload|docs?|documentation|docker|audit|security|codeql|size|watch|smoke|miri|valgrind|mutation|pre-commit|clean|windows|macos|brew|snap)(?![a-z])/i;

const WRAPPER =
  /^(?:\w+=\S*|env|time|command|exec|timeout \S+|xvfb-run(?: -\S+)*|(?:ba)?sh(?: -[eux]+)*(?= [^-])|(?:poetry|pdm|pipenv) run|bundle exec|(?:npx|bunx|uvx|pipx run)(?: -\S+)*|(?:npm|pnpm|yarn) (?:exec|dlx)(?: --)?|python[\d.]*(?: -[WX] ?\S+| -[a-zA-Z](?<!m))* -\w?m|coverage run(?: (?:--source|--rcfile|--omit|--include) \S+| -\S+)*|nyc(?: -\S+)*|c8(?: -\S+)*) /;
const UV_RUN =
  /^uv run(?: (?:--(?:with|with-requirements|with-editable|group|only-group|no-group|extra|python|package|project|directory|env-file|resolution)|-p) \S+| -\S+)* /;
const INSTALL =
  /^(pip[\d.]* install|uv (sync|pip (install|sync)|tool install)|pipx (install|inject)|(poetry|pdm|pipenv) (install|sync)|poetry (config|self add)|flit install|(npm|pnpm|bun) (ci|i|install|clean-install)|yarn( install| workspaces focus|$| --(frozen|immutable|ignore|pure|prefer|no)\S*)|corepack|bundle( install| config|$)|gem install|go (mod download|install \S+@\S+|get( -\w)* \.\S*)|cargo (fetch|generate-lockfile)|composer install|(python[\d.]* )?setup\.py develop)( |$)/;
const TEST =
  /^(py\.?test|unittest|nose2|nosetests|trial|tox|nox|hatch test|(python[\d.]* )?(\S*manage\.py|django(-admin)?|setup\.py) test|jest|vitest|mocha|ava|tap|tape|jasmine|uvu|borp|node( -\S+)* --test|deno test|(rich)?go test|gotestsum|ginkgo|cargo( \+\S+)? (test|nextest run|llvm-cov|tarpaulin|hack test)|ctest|meson test|rspec|(rails|mix|dotnet|swift) test|phpunit|rake(?=$))( |$)/;
const BUILD =
  /^(cmake|(gcc|g\+\+|cc|clang) .*-o|meson (setup|compile)|ninja|configure|autogen\.sh|autoreconf|tsc(?!.*--noEmit)|go (generate|build.* -o)|protoc|buf generate|prisma (generate|migrate|db)|alembic upgrade|(python[\d.]* )?(\S*manage\.py|django-admin) (migrate|collectstatic|compilemessages)|(python[\d.]* )?setup\.py build_ext|maturin develop|(sqlx|diesel) (database|migrat\w+|setup)|knex migrate\S*|createdb|createuser|psql|mysql|mkdir|cp|touch|chmod)( |$)/;
const TASK_RUNNER =
  /^(npm|pnpm|yarn|bun|make|gmake|just|task|rake|rails|turbo|nx|lerna|poe|invoke|inv|hatch|composer)$/;
const TAKES_VALUE = /^(-[CFf]|--(filter|prefix|dir|cwd|workspace|directory|file|scope)|workspace)$/;
const TEST_NAME = /(?<![a-z])((run|rich|unit|py)?tests?|specs?|unit|jest|vitest|mocha)(?![a-z])/i;
const BUILD_NAME = /(?<![a-z])((pre)?build|compile|generate|codegen|migrat\w+|prestart|db|assets|bundle)(?![a-z])/i;
const INSTALL_NAME =
  /^((dev|ci)[-_:])?(install|bootstrap|deps|dependencies|setup|init|develop)([-_:](dev|deps|ci|tests?|dependencies))?$/i;

/** The command itself, without `env`, `npx`, `uv run` and the like before it. */
export function unwrap(words: readonly string[]): string {
  let line = words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .slice(0, 2000);
  for (let before = ''; before !== line; ) {
    before = line;
    line = line.replace(/^(\.\/)?(\.?venv\/bin|node_modules\/\.bin|bin)\/|^\.\/(?=configure|autogen|mvnw|gradlew)/, '');
    line = line.replace(/^(\w+)@\S+/, '$1');
    line = line.replace(UV_RUN, '').replace(WRAPPER, '');
  }
  return line;
}

export function classify(words: readonly string[], place: CommandPlace, depth = 0): CommandKind {
  const line = unwrap(words);
  const [program = '', ...args] = line.split(' ');
  if (args.some((arg) => /^--(version|help|collect-only|no-run|dry-run)$/.test(arg))) return 'other';
  if (INSTALL.test(line)) return 'install';
  if (TEST.test(line)) return isOtherTest(program, args) ? 'other' : 'test';
  // An installation is part of the build only where it goes into the checkout.
  const installsOutside = / --install|--target install/.test(line) && !/ --prefix[ =][\w.]/.test(line);
  if (BUILD.test(line)) return installsOutside ? 'other' : 'build';
  if (/^(mvnw?|gradlew?)$/.test(program)) {
    const tests = args.some((arg) => /^(test|verify|install|package|check|build|\S*:(test|check))$/.test(arg));
    const hasDefaultGoal = program.startsWith('mvn') && args.every((arg) => arg.startsWith('-'));
    return (tests || hasDefaultGoal) && !/skipTests|test\.skip|-x test/.test(line) ? 'test' : 'other';
  }
  if (TASK_RUNNER.test(program)) return classifyTasks(program, args, place, depth);
  const path = /^(python[\d.]*|node|ruby)$/.test(program) ? (args.find((arg) => !arg.startsWith('-')) ?? '') : program;
  if (!/^[\w./-]+$/.test(path) || path.startsWith('/') || !/\/|\.(sh|py|[cm]?js|rb)$/.test(path)) return 'other';
  const name = path.replace(/^.*\/|\.\w+$/g, '');
  if (name === 'install' && !place.isInterpreted) return 'other';
  // A script named "build" makes a package for release in these projects, and needs a network for it.
  if (name === 'build' && place.isInterpreted && place.scripts.size === 0) return 'other';
  return classifyName(/^(run|runner|all)$/.test(name) ? path : name);
}

function isOtherTest(program: string, args: readonly string[]): boolean {
  if (args.some((arg) => /^--?(bench|fuzz|benchmark-only)\b/.test(arg))) return true;
  const named = args.filter(
    (arg, index) => !arg.startsWith('-') && !/^-(-ignore|-exclude|-deselect|k|m)$/.test(args[index - 1] ?? ''),
  );
  if (/^(tox|nox)$/.test(program)) return named.some((arg) => NOT_UNIT_TESTS.test(arg));
  return named.some((arg) => /e2e|playwright|^report$/.test(arg));
}

function classifyTasks(program: string, args: readonly string[], place: CommandPlace, depth: number): CommandKind {
  const names = args.filter(
    (arg, index) =>
      !/^(-|\d+$|\$|(run|run-script|run-many|workspaces?|foreach)$)|=/.test(arg) &&
      !TAKES_VALUE.test(args[index - 1] ?? ''),
  );
  const [name = 'all'] = names;
  if (program.endsWith('make')) {
    if (names.includes('install') && !place.isInterpreted) return 'other';
    if (name === 'all' || (name === 'check' && !place.isInterpreted)) return name === 'all' ? 'build' : 'test';
  }
  if (!/^(npm|pnpm|yarn|bun)$/.test(program)) {
    const kinds = names.map(classifyName);
    return kinds.includes('test') ? 'test' : (kinds[0] ?? 'other');
  }
  const body = place.scripts.get(name);
  if (name === 't') return 'test';
  if (depth > 2 || NOT_UNIT_TESTS.test(name)) return 'other';
  const named = classifyName(name);
  if (named !== 'other') return named;
  if (body === undefined)
    return program === 'npm' || names.length === 0
      ? 'other'
      : classify(args.slice(args.indexOf(name)), place, depth + 1);
  // Such as "ci" or "coverage": only its text tells.
  const parts = body.split('&&').slice(0, 10);
  return parts.some((part) => classify(part.trim().split(/\s+/), place, depth + 1) === 'test') ? 'test' : 'other';
}

function classifyName(name: string): CommandKind {
  if (NOT_UNIT_TESTS.test(name)) return 'other';
  if (INSTALL_NAME.test(name) || /^install[-_:].*(deps?|dependencies|requirements)$/.test(name)) return 'install';
  if (/^(build|db|compile|generate|setup|prepare|create|init)[-_:]/.test(name)) return 'build';
  if (TEST_NAME.test(name)) return 'test';
  return BUILD_NAME.test(name) ? 'build' : 'other';
}
