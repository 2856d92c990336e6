import { expect, test } from '@jest/globals';
import { bash, runScenario, say, write } from '../support/run-rig.ts';

const HOST = { runner: 'host' };

test("the model reads a failing check as it was printed, less the run's own secrets", async () => {
  const { requests, report } = await runScenario({
    files: { 'check.sh': 'test ! -e a.txt || { echo "connect(token=user.token) own-key-0123456789"; exit 1; }' },
    env: { ANTHROPIC_API_KEY: undefined },
    settings: { ...HOST, verify: 'sh check.sh', 'api-key': 'own-key-0123456789', 'max-turns': 3 },
    steps: [write('a.txt', 'a'), say('Wrote it.')],
  });
  const told = JSON.stringify(requests.at(-1)?.messages);
  expect(told).toContain('connect(token=user.token) ***');
  expect(report?.verification.checks[0]?.tail).toContain('connect(token=user.token) ***');
});

test('a user name in setup-secrets is not searched for, and the log says so', async () => {
  const { outcome, results, events, show } = await runScenario({
    settings: {
      ...HOST,
      'setup-secrets': 'NPM_USER=deployer, REGISTRY=https://packages.example.invalid/npm, NPM_TOKEN=Xk29fLq81ZmP',
      setup: 'mkdir deps; echo "a deployer script" > deps/a.txt; echo "$NPM_TOKEN" > deps/b.txt',
    },
    steps: [bash('cat deps/*'), write('notes.txt', 'Ask the deployer at https://packages.example.invalid/npm')],
  });
  expect(outcome.conclusion).toBe('success');
  expect(show('notes.txt')).toContain('deployer');
  expect(results[0]?.content).toMatch(/^a deployer script\s+Exit code/);
  const unsearched = events.flatMap(
    (event) => ('text' in event && /^(\w+) in setup-secrets cannot/.exec(event.text)?.[1]) || [],
  );
  expect(unsearched).toEqual(['NPM_USER', 'REGISTRY']);
});

test('a password that setup takes out of an address does not reach the model', async () => {
  const { requests, results } = await runScenario({
    settings: {
      ...HOST,
      'setup-secrets': 'PIP_INDEX_URL=https://deployer:Zq8wrTy71x@index.example.invalid/simple',
      setup: 'p=${PIP_INDEX_URL#*//*:}; echo "password ${p%@*}" > "$HOME/.netrc"; echo kept > "$HOME/other"',
    },
    steps: [bash('cat "$HOME/other"; tr a-y b-z < "$HOME/.netrc"')],
  });
  expect(results[0]?.content).toMatch(/kept[^]*No such file/);
  expect(JSON.stringify(requests)).not.toContain('Zq8wrTy71x');
});
