import { describe, expect, test } from '@jest/globals';
import { judgeCommand, programsIn } from '../../src/policy/judge.ts';
import { ANY, ruleFor } from './support/policies.ts';

test('a reason names what was refused and what would work, in one line', () => {
  expect(judgeCommand('rm "../a\nb"', ANY)).toEqual({
    allowed: false,
    rule: 'remove-path',
    reason:
      'Removing `../a b` (outside the workspace) is refused because only literal paths inside the workspace may be ' +
      "removed; name each path, or match them with `find DIR -name 'PATTERN' -delete`.",
  });
});

test('blocked programs answer first, then the allowlist, the network and the validators', () => {
  const policy = { allowedCommands: ['rm', 'curl', 'sudo'] };
  expect(ruleFor('rm /a; curl b; make; sudo', policy)).toBe('blocked');
  expect(ruleFor('rm /a; curl b; make', policy)).toBe('allowlist');
  expect(ruleFor('rm /a; curl b', policy)).toBe('network');
  expect(ruleFor('rm /a; curl b', { ...policy, network: true })).toBe('remove-path');
});

test('blocked-commands takes names, paths and prefixes, and beats what is always allowed', () => {
  const policy = { blockedCommands: ['echo', '/usr/bin/Make', 'aws-*'] };
  for (const command of ['echo', 'make', 'env ./make', 'aws-vault']) expect(ruleFor(command, policy)).toBe('blocked');
  expect(ruleFor('aws', policy)).toBe('allowed');
});

test.each(['rm /tmp/a', 'ls > /tmp/a', 'cd /tmp', 'find /tmp/a -delete'])('%s needs a private /tmp', (command) => {
  expect(ruleFor(command)).toBe('allowed');
  expect(ruleFor(command, { privateTmp: false })).not.toBe('allowed');
});

test('paths start from the working directory', () => {
  expect(ruleFor('rm ../a', {}, '/workspace/lib')).toBe('allowed');
  expect(ruleFor('rm ../a', {}, 'lib')).toBe('allowed');
  expect(ruleFor('rm ../../a', {}, '/workspace/lib')).toBe('remove-path');
  expect(ruleFor('touch a', {}, '/workspace/.git')).toBe('git-directory');
});

describe('an executable on the allowlist', () => {
  const policy = { allowedCommands: ['./gradlew', 'tests/run.py', '/opt/tool', 'git', 'env', 'find'] };

  test.each([
    ['./gradlew', '/workspace'],
    ['/workspace/gradlew', '/workspace/lib'],
    ['../gradlew', '/workspace/lib'],
    ['./tests/run.py', '/workspace'],
    ['cd tests; ./run.py', '/workspace'],
    ['env -C tests ./run.py', '/workspace'],
    ['/opt/tool', '/workspace'],
    ['/usr/local/bin/git', '/workspace'],
  ])('is found as %s from %s', (command, cwd) => {
    expect(ruleFor(command, policy, cwd)).toBe('allowed');
  });

  test.each([
    ['gradlew', '/workspace'],
    ['./gradlew', '/workspace/lib'],
    ['git diff --quiet && cd lib; ./gradlew', '/workspace'],
    ['(cd tests); ./run.py', '/workspace'],
    ['find . -execdir ./gradlew \\;', '/workspace'],
    ['/tmp/git', '/workspace'],
    ['/workspace/usr/bin/git', '/workspace'],
    ['./echo', '/workspace'],
  ])('is not %s from %s', (command, cwd) => {
    expect(ruleFor(command, policy, cwd)).toBe('allowlist');
  });
});

describe('limits', () => {
  test.each([
    ['(', ' ls )'],
    ['{ ', 'ls; }'],
    ['echo <(', 'ls)'],
    ['echo "$(', 'ls)"'],
    ['if true; then ', 'ls; fi'],
  ])('`%s` nests 16 deep and no deeper', (open, close) => {
    const nested = (depth: number) => {
      const [inner, end] = [close.slice(0, close.indexOf('ls') + 2), close.slice(close.indexOf('ls') + 2)];
      return `${`${open} `.repeat(depth)}${inner}${end.repeat(depth)}`;
    };
    expect(ruleFor(nested(16))).toBe('allowed');
    expect(ruleFor(nested(17))).toBe('too-deep');
    expect(ruleFor(nested(5000))).toBe('too-deep');
  });

  test('substitutions, eval, -c and find -exec share one depth', () => {
    const mixed = (evals: number) => `echo $(find . -exec sh -c '${'eval '.repeat(evals)}ls' \\;)`;
    expect(ruleFor(mixed(13))).toBe('allowed');
    expect(ruleFor(mixed(14))).toBe('too-deep');
  });

  test('the length is counted in bytes', () => {
    expect(ruleFor(`echo ${'é'.repeat(128 * 1024)}`)).toBe('too-long');
  });

  test('a NUL is refused, since a shell would drop it', () => {
    expect(ruleFor('su\0do')).toBe('syntax');
  });

  test('a long script of ordinary commands is within the budget', () => {
    expect(ruleFor('cd /workspace/lib && ls -l | xargs wc > out\n'.repeat(1000))).toBe('allowed');
  });

  test('text on which the parser takes cubic time is refused, and the next command is judged as usual', () => {
    const verdict = judgeCommand(`echo ${'$(<<E$('.repeat(500)}`, ANY);
    expect(verdict).toMatchObject({ rule: 'too-complex', reason: expect.stringContaining('takes too long') });
    expect(ruleFor('echo "$(sudo <<E\nE\n)"')).toBe('blocked');
  });
});

describe('programsIn', () => {
  test('lists programs and wrappers once each, with executables named from the root', () => {
    expect(programsIn('timeout 5 /usr/bin/make\ncd app && ./gradlew "$(git describe)"; make').sort()).toEqual([
      './app/gradlew',
      'cd',
      'git',
      'make',
      'timeout',
    ]);
  });

  test('reads on through what an agent may not write', () => {
    const script = 'lint() { ruff check; }\ncase $CI in true) pytest;; esac\n$TOOL\nlint';
    expect(programsIn(script)).toEqual(['ruff', 'pytest']);
  });

  test('gives what it can of a broken script', () => {
    expect(programsIn('make; echo "open')).toContain('make');
  });
});
