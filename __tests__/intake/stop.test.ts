import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { withMarker } from '../../src/intake/progress/marker.ts';
import { saysStop } from '../../src/intake/requests/stop.ts';
import { addsFile, type EventRig, person, secondsAgo, startEventRig, writtenAgo } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';

let rig: EventRig;
let github: EventRig['github'];
let issue: Json;
beforeEach(async () => {
  ({ github } = rig = await startEventRig(addsFile));
  issue = github.addIssue({ body: 'Add a file.', labels: [{ name: 'vibe' }] });
});
afterEach(() => rig.close());

const change = (fields: Json) => Object.assign(issue, fields, { updated_at: secondsAgo(0) });
const WAYS: [string, () => unknown, string][] = [
  ['saying stop', () => github.commented(issue, '/vibe stop'), 'stopped by writer'],
  ['closing the issue', () => change({ state: 'closed' }), 'the issue was closed'],
  ['removing the label', () => change({ labels: [] }), 'the label vibe was removed'],
];

test.each(WAYS)('%s ends a run in the middle of a model call, and keeps its work', async (_, stop, reason) => {
  rig.model.play((request, run) => {
    if (request.results.length === 0) return addsFile(request, run);
    stop();
    return { fault: 'silent' };
  });

  const { conclusion, outputDir = '' } = await rig.handle(github.labelled(issue, { ago: 5 }), { lookEveryMs: 50 });

  expect([conclusion, existsSync(join(outputDir, 'changes.bundle'))]).toEqual(['cancelled', true]);
  expect([Object.keys(github.repository.branches()), rig.model.requests.length]).toEqual([['main'], 2]);
  expect(github.replies(issue)).toEqual([expect.stringContaining(reason)]);
});

test('the job that publishes looks again', async () => {
  const [event, outputDir] = [github.labelled(issue, { ago: 5 }), join(rig.folder, 'artifact')];
  expect((await rig.handle(event, { mode: 'run', outputDir })).conclusion).toBe('success');
  change({ state: 'closed' });
  expect((await rig.handle(event, { mode: 'publish', outputDir })).conclusion).toBe('cancelled');
  expect(Object.keys(github.repository.branches())).toEqual(['main']);
});

test('a stop calls no model: neither its own job, nor that of a request which was waiting', async () => {
  const waiting = github.commented(issue, '/vibe add a file', writtenAgo(20));
  const stop = github.commented(issue, '/vibe stop', writtenAgo(10));
  expect((await rig.handle(stop, { catchUp: true })).conclusion).toBe('skipped');
  expect((await rig.handle(waiting, { catchUp: true })).conclusion).toBe('cancelled');
  expect(rig.model.requests).toEqual([]);
  expect((await rig.handle(github.commented(issue, '/vibe now go'), { catchUp: true })).conclusion).toBe('success');
  expect(rig.model.tasks).toHaveLength(1);
});

test("an outsider's stop is ignored, and an edit during the run is noted and closes nothing", async () => {
  rig.model.play((request, run) => {
    github.commented(issue, '/vibe stop', { user: person('reader') });
    change({ body: 'Add two files.' });
    return addsFile(request, run);
  });
  expect((await rig.handle(github.labelled(issue, { ago: 5 }), { lookEveryMs: 50 })).conclusion).toBe('success');
  const [{ body }] = github.state.pulls;
  for (const text of ['Part of #1', 'The issue was edited']) expect(body).toContain(text);
  expect(body).not.toContain('Closes');
});

test('the next run closes the comment of a run whose runner was lost', async () => {
  const body = withMarker({ request: 'label-1', state: 'working' }, 'Working on it');
  github.addComment(1, { body, ...writtenAgo(600) });
  await rig.handle(github.labelled(issue));
  expect(github.replies(issue)).toEqual([expect.stringContaining('probably lost'), expect.stringContaining('Done')]);
});

test('only a comment that says nothing else is a stop', () => {
  const stops = [
    '/vibe stop',
    '/Vibe STOP!\r\n',
    'Please /vibe stop',
    '/vibe stop, please.',
    '> Working\n\n/vibe stop',
  ];
  const others = ['/vibe stop using var', '`/vibe stop`', '> /vibe stop', 'stop', '/vibe do not stop'];
  expect([...stops, ...others].filter((body) => saysStop(body, '/vibe'))).toEqual(stops);
});
