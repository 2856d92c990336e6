import { posix } from 'node:path';
import type { Runner } from '../test-run.ts';

type Words = readonly string[];

/** A program that only starts another. */
interface Launcher {
  /** The words of which one must come before the command, as `run` does in `uv run`. */
  readonly verbs?: Words;
  /** Whether the verb may be left out. */
  readonly verbOptional?: boolean;
  /** The flags that take the next word. */
  readonly values?: RegExp;
  /** The flags with which it does more than start the command. */
  readonly refused?: RegExp;
}

const THRESHOLD = /^--(check-coverage|100|lines|branches|functions|statements|per-file)(=|$)/;
const COVERAGE: Launcher = {
  values:
    /^(-[rxneoi]|--(reporter|exclude|include|extension|require|src|config|reports?-dir|temp-dir(ectory)?|nycrc-path|cwd))$/,
  refused: THRESHOLD,
};
const NPX: Launcher = { values: /^(-p|--package|-w|--workspace|--prefix)$/, refused: /^(-c|--call)(=|$)/ };
const RUN: Launcher = { verbs: ['run'], values: /^(-[CP]|--(directory|project))$/ };

const LAUNCHERS = new Map<string, Launcher>(
  Object.entries({
    npx: NPX,
    bunx: NPX,
    npm: { ...NPX, verbs: ['exec', 'x'] },
    pnpm: {
      verbs: ['exec'],
      verbOptional: true,
      values: /^(-[CF]|--(dir|filter))$/,
      refused: /^(-c|--shell-mode|-r|--recursive)$/,
    },
    yarn: { verbs: ['exec', 'run'], verbOptional: true, values: /^--cwd$/ },
    env: { values: /^(-[uC]|--(unset|chdir))$/, refused: /^(-S|--split-string)/ },
    'cross-env': {},
    time: {},
    'xvfb-run': { values: /^-[nsefpw]$/ },
    c8: COVERAGE,
    nyc: COVERAGE,
    uv: {
      verbs: ['run'],
      values:
        /^(-[pw]|--(python|with(-editable|-requirements)?|(no-|only-)?group|(no-)?extra|package|project|directory|env-file|index|resolution))$/,
    },
    bundle: { verbs: ['exec'] },
    php: { values: /^-[dc]$/, refused: /^-[rS]$/ },
    poetry: RUN,
    pipenv: RUN,
    pdm: RUN,
    coverage: { verbs: ['run'], values: /^--(source|include|omit|rcfile|data-file|context|concurrency)$/ },
  }),
);

const NODE_VALUES =
  /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file|disable-warning|test-(?:reporter(?:-destination)?|(?:name|skip)-pattern|concurrency|timeout|shard)))$/;
const NODE_SCRIPT =
  /(?:^|\/)(?:\.bin\/(jest|vitest|_?mocha|c8|nyc)|(jest)(?:-cli)?\/bin\/jest(?:\.js)?|(vitest)\/vitest\.mjs|mocha\/bin\/(_?mocha)(?:\.js)?)$/;
const MAVEN_VALUES =
  /^(-(f|s|gs|t|pl|P|T|D|rf|l)|--(file|settings|projects|activate-profiles|threads|define|resume-from))$/;
const GRADLE_VALUES =
  /^(-[xpgDP]|--(tests|exclude-task|project-dir|console|max-workers|warning-mode|gradle-user-home))$/;

/** Runners that have no hook, and whose results come through `test-reports`. Each with its subcommand, if it has one. */
const REPORTING =
  /^((phpunit|pest|paratest|rspec|ava|jasmine|bats|gotestsum|busted|nose2|behave|cucumber(-js)?)|(artisan|bun|dart|deno|dotnet|flutter|mix|playwright|rails|swift) test|(cargo nextest|cypress) run)( |$)/;
const STOPS_OR_CHECKS_MORE = /^--(bail|fail-?fast|stop-on-|max-fail|fail-on-|cover$|min=)/;

/** The runner that one simple command is, if it is a test runner and nothing else. */
export function runnerOf(argv: Words): Runner | undefined {
  const start = argv.findIndex((word) => !/^[A-Za-z_]\w*=/.test(word));
  if (start === -1) return undefined;
  const [path = '', ...args] = argv.slice(start);
  const program = posix.basename(path).replace(/(?<=.)@[\w.^~-]+$/, '');
  const launcher = LAUNCHERS.get(program);
  if (launcher) return runnerOf(launched(launcher, args));
  if (/^(python|pypy)[\d.]*$/.test(program)) return runnerOf(launched({ values: /^-[WX]$/, refused: /^-c/ }, args));
  if (program === 'node' || program === 'tsx') return runnerOfNode(args);
  if (/^(ba)?sh$/.test(program) && /(^|\/)(mvnw|gradlew)$/.test(args[0] ?? '')) return runnerOf(args);
  return runnerOfProgram(program, args);
}

/** The command that a launcher starts. It is empty where the launcher does something else, or more. */
function launched({ verbs, verbOptional, values, refused }: Launcher, args: Words): Words {
  let hasVerb = verbs === undefined;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (refused?.test(word)) return [];
    if (values?.test(word)) index++;
    else if (word.startsWith('-')) continue;
    else if (!hasVerb && verbs?.includes(word)) hasVerb = true;
    else return hasVerb || verbOptional ? args.slice(index) : [];
  }
  return [];
}

function runnerOfNode(args: Words): Runner | undefined {
  const rest = launched({ values: NODE_VALUES }, args);
  const flags = args.slice(0, args.length - rest.length);
  if (flags.some((flag) => /^(-[ep]$|--(eval|print|run|test-coverage-(lines|branches|functions))(=|$))/.test(flag)))
    return undefined;
  if (flags.includes('--test')) return 'node:test';
  const program = NODE_SCRIPT.exec(rest[0] ?? '')
    ?.slice(1)
    .find(Boolean);
  return program ? runnerOf([program, ...rest.slice(1)]) : undefined;
}

function runnerOfProgram(program: string, args: Words): Runner | undefined {
  const unless = (flag: RegExp, runner: Runner): Runner | undefined =>
    args.some((arg) => flag.test(arg)) ? undefined : runner;
  const operands = (values: RegExp): Words =>
    args.filter((arg, index) => !/^[-+]/.test(arg) && !values.test(args[index - 1] ?? ''));
  const onlyTests = (words: Words, test: RegExp, harmless: RegExp): boolean =>
    words.some((word) => test.test(word)) && words.every((word) => test.test(word) || harmless.test(word));
  if (REPORTING.test([program, ...args].join(' '))) return unless(STOPS_OR_CHECKS_MORE, 'junit');
  switch (program) {
    case 'jest':
      return unless(/^--(coverage-?[tT]hreshold|listTests|showConfig|version|help)/, 'jest');
    case 'vitest':
      return unless(/^(bench|list|init|typecheck)$|^--(typecheck|coverage\.thresholds|version|help)/, 'vitest');
    case 'mocha':
    case '_mocha':
      return unless(/^(init|--version|--help)$/, 'mocha');
    case 'pytest':
    case 'py.test':
      return unless(/^--(cov-fail-under|collect-only|co|version|help|mypy|flake8|ruff|black|pylint)(=|$)/, 'pytest');
    case 'unittest':
      return 'unittest';
    case 'manage.py':
    case 'django':
    case 'django-admin':
      return args[0] === 'test' ? 'unittest' : undefined;
    case 'go':
      return operands(/^-C$/)[0] === 'test' ? unless(/^-(c|n|list)(=|$)/, 'go test') : undefined;
    case 'cargo':
      return /^t(est)?$/.test(operands(/^(--config|--color|-[CZ])$/)[0] ?? '')
        ? unless(/^--no-run$/, 'cargo test')
        : undefined;
    case 'mvn':
    case 'mvnw':
      return onlyTests(operands(MAVEN_VALUES), /^(surefire:)?test$/, /^(clean|(test-)?compile)$/) ? 'maven' : undefined;
    case 'gradle':
    case 'gradlew':
      return onlyTests(operands(GRADLE_VALUES), /(^|:)test(\w*UnitTest)?$/, /(^|:)clean(Test)?$/)
        ? 'gradle'
        : undefined;
    case 'ctest':
      return unless(/^(-[SDTMN]|--(build-and-test|script|dashboard|test-action|show-only))/, 'ctest');
    default:
      return undefined;
  }
}
