import { expect, test } from '@jest/globals';
import { imagesOf } from '../../src/core/model.ts';
import { sleeper } from '../sandbox/traces.ts';
import { png } from '../support/png.ts';
import { bash, call, runScenario, say, scriptedModel, write } from '../support/run-rig.ts';

test('a background process is gone before the commit and the check, and can be started again for a repair', async () => {
  const left = sleeper();
  const start = bash(left.command, { background: true });
  const finish = async () => {
    await left.started();
    return say('Done.');
  };
  const seen: string[] = [];
  const { outcome } = await runScenario({
    files: { 'a.txt': 'right at first' },
    settings: { verify: 'grep right a.txt' },
    steps: [start, write('a.txt', 'wrong'), finish, start, write('a.txt', 'right'), finish],
    emit(event) {
      if (event.type === 'stage' && (event.stage === 'commit' || event.stage === 'verify'))
        seen.push(`${event.stage}: ${left.running().length} running`);
    },
  });
  expect(outcome.conclusion).toBe('success');
  expect(seen.filter((line) => line.startsWith('commit'))).toHaveLength(2);
  expect(new Set(seen)).toEqual(new Set(['commit: 0 running', 'verify: 0 running']));
});

test("with the default settings, a Node project's everyday commands run, and /tmp stays out of the commit", async () => {
  const install =
    "mkdir -p node_modules/.bin && echo 'echo linted' >node_modules/.bin/lint && chmod +x node_modules/.bin/*";
  const { results, report, changed } = await runScenario({
    files: { 'package.json': '{}', '.gitignore': 'node_modules\n', 'old.tmp': '' },
    settings: { setup: install, 'setup-network': 'none' },
    steps: [
      bash('node_modules/.bin/lint'),
      bash('PATH=node_modules/.bin:$PATH lint'),
      bash('NODE_OPTIONS=--title=till node -p process.title'),
      write('/tmp/try.py', 'print(6 * 7)'),
      bash('python3 /tmp/try.py'),
      bash('rm -f *.tmp'),
    ],
  });
  expect(results.map(({ content }) => content.split('\n')[0])).toEqual([
    'linted',
    'linted',
    'till',
    expect.stringContaining('Created /tmp/try.py'),
    '42',
    'Exit code: 0',
  ]);
  expect([changed(), report?.changes.leftOut]).toEqual(['D\told.tmp', []]);
});

test.each([true, false])('an image in the workspace reaches a model that takes images (%s)', async (acceptsImages) => {
  const { model, requests } = scriptedModel([call('read_file', { path: 'shot.png' })]);
  await runScenario({
    files: { 'shot.png': png(3, 2) },
    settings: { runner: 'host' },
    model: { ...model, acceptsImages },
  });
  const messages = requests[1]?.messages ?? [];
  expect(messages.flatMap(imagesOf)).toEqual(
    acceptsImages ? [{ mediaType: 'image/png', data: png(3, 2).toString('base64') }] : [],
  );
  expect(JSON.stringify(messages).includes('You cannot see it')).toBe(!acceptsImages);
});
