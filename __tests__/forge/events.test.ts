import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseEvent } from '../../src/forge/github/events.ts';
import { summariseEvent } from '../../src/intake/event-summary.ts';
import { example, published } from '../support/event-rig.ts';

const summarise = (event: Parameters<typeof parseEvent>[0], words = {}) => summariseEvent(parseEvent(event), words);

test('of all the payloads that GitHub publishes, only the documented events can start a run', () => {
  const starting = new Set();
  for (const { name, examples } of published) {
    for (const payload of examples) {
      const trigger = parseEvent({ name, payload });
      if (trigger.kind === 'none') expect(trigger.reason).not.toContain('malformed');
      else starting.add(name.endsWith('dispatch') ? name : `${name}.${payload.action}`);
    }
  }
  expect(starting).toEqual(
    new Set([
      'check_run.completed',
      'issues.labeled',
      'issue_comment.created',
      'pull_request_review.submitted',
      'pull_request_review_comment.created',
      'repository_dispatch',
      'workflow_dispatch',
    ]),
  );
});

test('a malformed payload is no trigger, and the reason names the place', () => {
  const payload = example('issues', 'labeled');
  payload.issue.number = '1; rm';
  expect(parseEvent({ name: 'issues', payload })).toEqual({
    kind: 'none',
    reason: expect.stringContaining('issue.number'),
  });
  fc.assert(
    fc.property(fc.jsonValue(), (issue) => {
      expect(parseEvent({ name: 'issue_comment', payload: { action: 'created', issue } }).kind).toBe('none');
    }),
  );
});

test('an event has the same key in every delivery, and labelling again has another', () => {
  const payload = example('issues', 'labeled');
  const keyOf = (changes: object) => summarise({ name: 'issues', payload: { ...payload, ...changes } })?.key;
  expect(keyOf({ installation: { id: 2 } })).toBe(keyOf({}));
  expect(keyOf({ issue: { ...payload.issue, updated_at: '2030-01-01T00:00:00Z' } })).not.toBe(keyOf({}));
});

test('the workflow run tells labellings apart only where the payload has no time', () => {
  const dated = example('issues', 'labeled');
  const keys = (payload: object) =>
    new Set(['1', '2'].map((runId) => summarise({ name: 'issues', payload, runId })?.key));
  expect([keys(dated).size, keys({ ...dated, issue: { number: 1 } }).size]).toEqual([1, 2]);
});

test("a deleted author is not replaced by the event's sender", () => {
  const payload = example('issue_comment', 'created');
  payload.comment.user = null;
  expect(summarise({ name: 'issue_comment', payload })).toMatchObject({ actor: undefined });
});

test('a word rules an event out only once it is known', () => {
  const event = { name: 'issue_comment', payload: example('issue_comment', 'created') };
  expect(summarise(event)).toMatchObject({ thread: { kind: 'issue', number: 1 }, actor: 'Codertocat' });
  expect(summarise(event, { triggerPhrase: '/vibe' })).toBeUndefined();
  expect(summarise(event, { triggerPhrase: 'totally' })).toBeDefined();
});
