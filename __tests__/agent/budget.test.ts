import { once } from 'node:events';
import { setImmediate as tick } from 'node:timers/promises';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { createBudget } from '../../src/agent/budget.ts';
import { clockWithin, createClock } from '../../src/agent/clock.ts';
import { type ModelProvider, NO_USAGE, tokensOf } from '../../src/core/model.ts';
import { APIS } from '../models/rig.ts';
import { call, calls, run, tool } from './rig.ts';

const NAMES = ['one', 'two', 'three'];
const endless = () => ({ text: 'Working.', ...calls(call('write')), usage: { output: 400 } });
const warnings = ({ texts }: { texts: string[] }) => texts.join('\n').match(/Budget warning.*/g) ?? [];

afterEach(() => void jest.useRealTimers());

test.each([
  ['token', { maxTokens: 30_000 }],
  ['cost', { maxCostUsd: 0.08 }],
])('subtasks that spend all they may of the %s budget leave the lead its last reply', async (cap, layer) => {
  const { agent, budget } = await run(
    { replies: ({ texts }) => (texts[0] === 'Finish' ? { text: 'Done.' } : endless()) },
    layer,
  );
  const spent = await agent({ name: 'subtask', budget: budget.forSubtasks() }).send('Task');
  expect(spent).toMatchObject({ ending: 'budget', reason: expect.stringMatching(`${cap} budget.*share`) });
  expect(await agent().send('Finish')).toEqual({ ending: 'finished', summary: 'Done.' });
});

test('the time of subtasks ends before that of the run', async () => {
  jest.useFakeTimers();
  const whole = createClock(1000);
  const part = clockWithin(whole, 200);
  await part.during(async () => jest.advanceTimersByTime(850));
  expect([part.signal.aborted, whole.signal.aborted, whole.leftMs()]).toEqual([true, false, 150]);
});

describe.each(APIS)('over the %s API', (api) => {
  test('the last turn is announced, its calls still run, and there is none after it', async () => {
    let wrote = 0;
    const { agent, server, budget } = await run({ api, replies: endless }, { maxTurns: 4 });
    const main = agent({ tools: [tool('write', () => ++wrote)] });
    const spent = { ending: 'budget', summary: 'Working.', reason: 'The turn budget ran out (max-turns is 4).' };
    expect(await main.send('Task')).toEqual(spent);
    expect(await main.send('More')).toEqual(spent);
    expect([wrote, budget.spend().turns]).toEqual([4, 4]);
    expect(server.requests.map((request) => warnings(request).at(-1))).toEqual([
      undefined,
      undefined,
      expect.stringContaining('2 turns left'),
      expect.stringContaining('last turn'),
    ]);
    expect(server.requests[3]?.results).toEqual(['1', '2', '3']);
  });

  test.each([
    ['turn', { maxTurns: 10 }],
    ['token', { maxTokens: 30_000 }],
    ['cost', { maxCostUsd: 0.08 }],
  ])('three agents at once stay within the %s cap, and use most of it', async (cap, layer) => {
    const { agent, server, budget } = await run({ api, replies: endless }, layer);
    const results = await Promise.all(NAMES.map((name) => agent({ name }).send('Task')));
    expect(results).toMatchObject(NAMES.map(() => ({ ending: 'budget', reason: expect.stringContaining(cap) })));

    const spend = budget.spend();
    expect(spend.turns).toBe(server.requests.length);
    const used = { turn: spend.turns / 10, token: tokensOf(spend) / 30_000, cost: (spend.costUsd ?? 0) / 0.08 }[cap];
    expect(used).toBeLessThanOrEqual(1);
    expect(used).toBeGreaterThan(0.85);
    expect(server.requests.some((request) => warnings(request).length > 0)).toBe(true);
  });

  test('failed streams are paid for, so their retries stop at the cap', async () => {
    const replies = () => ({ fault: 'closed', text: 'x'.repeat(4000) }) as const;
    const { agent, server, budget } = await run({ api, replies }, { maxTokens: 5000 });
    expect((await agent().send('Task')).ending).toBe('budget');
    expect(server.requests).toHaveLength(3);
    expect(budget.spend().turns).toBe(0);
    expect(tokensOf(budget.spend())).toBeGreaterThan(3000);
    expect(tokensOf(budget.spend())).toBeLessThanOrEqual(5000);
  });
});

test.each([{ maxTurns: 60 }, { maxTokens: 600_000 }, { maxCostUsd: 0.3 }])(
  'the warning comes when only an ending fits, and leaves room for it: %j',
  async (layer) => {
    const { agent, server } = await run({ replies: endless }, { maxTurns: 1000, ...layer });
    await agent().send('Task');
    const afterWarning = server.requests.filter((request) => warnings(request).length > 0).length;
    expect(server.requests.length).toBeGreaterThan(40);
    expect(afterWarning).toBeGreaterThanOrEqual(3);
    expect(afterWarning).toBeLessThanOrEqual(6);
  },
);

test('agents with room to spare do not wait for each other', async () => {
  const waiting: (() => void)[] = [];
  const replies = async () => {
    await new Promise<void>((resolve) => waiting.push(resolve) === 3 && waiting.forEach((go) => go()));
    return { text: 'Done.' };
  };
  const { agent } = await run({ replies });
  const results = await Promise.all(NAMES.map((name) => agent({ name }).send('Task')));
  expect(results.map(({ ending }) => ending)).toEqual(['finished', 'finished', 'finished']);
});

test('a reply may be only as long as what is left can pay for', async () => {
  const { agent, server, budget } = await run({ replies: () => ({ usage: { output: 1e6 } }) }, { maxCostUsd: 0.02 });
  expect((await agent().send('Task')).ending).toBe('budget');
  expect(server.requests).toHaveLength(1);
  expect(budget.spend().costUsd).toBeLessThanOrEqual(0.02);
  expect(budget.spend().costUsd).toBeGreaterThan(0.018);
});

test('a call whose input alone could pass the cap is not made', async () => {
  const { agent, server } = await run({ replies: [calls(call('read')), 'Done.'] }, { maxTokens: 20_000 });
  expect((await agent({ tools: [tool('read', () => 'x'.repeat(90_000))] }).send('Task')).ending).toBe('budget');
  expect(server.requests).toHaveLength(1);
});

test('finishing on the last turn is finishing', async () => {
  const { agent, budget } = await run({ replies: [calls(call('read')), 'Done.'] }, { maxTurns: 2 });
  expect((await agent().send('Task')).ending).toBe('finished');
  expect(budget.exhausted()).toContain('max-turns');
});

test.each(['anthropic', 'responses'] as const)(
  'the cost cap holds for a hosted model with no price (%s)',
  async (api) => {
    const { agent, budget, server } = await run({ api, replies: endless }, { price: undefined, maxCostUsd: 1 });
    expect((await agent().send('Task')).reason).toBe('The cost budget ran out (max-cost-usd is 1).');
    expect(server.requests.length).toBeGreaterThan(3);
    expect(budget.spend().priceIsAssumed).toBe(true);
    expect(budget.spend().costUsd).toBeGreaterThan(0.8);
    expect(budget.spend().costUsd).toBeLessThanOrEqual(1);
  },
);

test('a local model has no cost, and only the token cap stops the work', async () => {
  const layer = { price: undefined, maxCostUsd: 1e-6, maxTokens: 6000 };
  const { agent, budget } = await run({ api: 'chat', replies: endless }, layer);
  expect((await agent().send('Task')).reason).toContain('max-tokens');
  expect(budget.spend().costUsd).toBeNull();
  expect(budget.spend().turns).toBeGreaterThan(1);
});

test('no mix of calls, sizes and timing passes a cap', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const oneCall = fc.record({ input: fc.nat(30_000), output: share, ticks: fc.nat(3) });
  const caps = fc.record({
    maxTurns: fc.integer({ min: 1, max: 30 }),
    maxTokens: fc.integer({ min: 1, max: 400_000 }),
    maxCostUsd: fc.double({ min: 0.001, max: 3, noNaN: true }),
    timeoutMinutes: fc.constant(1),
  });
  // Long inputs cost double, as on real price lists.
  const model = {
    costOf: ({ inputTokens, cacheWriteTokens, outputTokens }) =>
      ((inputTokens * 3 + cacheWriteTokens * 4 + outputTokens * 15) * (cacheWriteTokens > 20_000 ? 2 : 1)) / 1e6,
  } as ModelProvider;

  const property = fc.asyncProperty(caps, fc.array(fc.array(oneCall), { minLength: 3 }), async (settings, agents) => {
    const budget = createBudget(settings, model);
    const work = async (planned: (typeof agents)[number]) => {
      for (const { input, output, ticks } of planned) {
        const held = await budget.reserve({ input, output: 32_000 }, new AbortController().signal);
        for (let left = ticks; left > 0; left--) await tick();
        budget.charge(
          { ...NO_USAGE, cacheWriteTokens: input, outputTokens: Math.floor(held.maxOutputTokens * output) },
          1,
        );
        held.release();
      }
    };
    await Promise.allSettled(agents.map(work));
    const spend = budget.spend();
    expect(spend.turns).toBeLessThanOrEqual(settings.maxTurns);
    expect(tokensOf(spend)).toBeLessThanOrEqual(settings.maxTokens);
    expect(spend.costUsd).toBeLessThanOrEqual(settings.maxCostUsd);
  });
  await fc.assert(property);
});

describe('time', () => {
  const timeUp = { ending: 'budget', reason: expect.stringContaining('timeout-minutes') };

  test('interrupts a model call', async () => {
    const { agent } = await run({ replies: () => ({ fault: 'stall' }) }, { timeoutMinutes: 0.003 });
    expect(await agent().send('Task')).toMatchObject(timeUp);
  });

  /** With no server, so that the clock can be faked. */
  async function working(work: Parameters<typeof tool>[1]) {
    const { agent, model } = await run({ replies: [] }, { timeoutMinutes: 1 });
    jest.useFakeTimers();
    const heard: string[] = [];
    const complete: ModelProvider['complete'] = async ({ messages }) => {
      heard.push(JSON.stringify(messages.at(-1)));
      return { text: '', toolCalls: [{ id: 'a', ...call('write') }], stop: 'tool-use', usage: NO_USAGE };
    };
    return { heard, result: agent({ model: { ...model, complete }, tools: [tool('write', work)] }).send('Task') };
  }

  test('interrupts a command', async () => {
    const { result } = await working(async (_, { signal }) => {
      await Promise.all([once(signal, 'abort'), jest.advanceTimersByTimeAsync(60_000)]);
      throw new Error('killed');
    });
    expect(await result).toMatchObject(timeUp);
  });

  test('is announced before it ends', async () => {
    const { result, heard } = await working(() => jest.advanceTimersByTime(25_000));
    expect(await result).toMatchObject(timeUp);
    expect(heard).toEqual([expect.any(String), expect.any(String), expect.stringContaining('10 seconds left')]);
  });

  test('passes once while agents overlap, and not at all while none works', async () => {
    jest.useFakeTimers();
    const clock = createClock(1000);
    await clock.during(() => clock.during(async () => jest.advanceTimersByTime(400)));
    jest.advanceTimersByTime(5000);
    expect([clock.leftMs(), clock.signal.aborted]).toEqual([600, false]);
    await clock.during(async () => jest.advanceTimersByTime(600));
    expect(clock.signal.aborted).toBe(true);
  });
});
