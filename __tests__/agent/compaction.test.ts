import { describe, expect, test } from '@jest/globals';
import { APIS } from '../models/rig.ts';
import type { ModelServerRequest } from '../support/model-server.ts';
import { call, calls, run, tool } from './rig.ts';

const TASK = 'Fix  the\n\n  `parser` — exactly so. ';
const wantsNotes = ({ texts }: ModelServerRequest) => texts.at(-1)?.includes('Write the notes now');

/** Reads `pages` pages of about 500 tokens, and writes notes when asked. */
function reading(pages: number) {
  let read = 0;
  const replies = (request: ModelServerRequest) => {
    if (wantsNotes(request)) return { text: `I have read ${read} pages.` };
    return read < pages ? calls(call('read', { page: ++read })) : { text: 'Done.' };
  };
  return { replies, tools: [tool('read', ({ page }) => `Page ${page}: ${'word '.repeat(400)}`)] };
}

describe.each(APIS)('over the %s API', (api) => {
  test('a full context becomes a new conversation with the task verbatim, the notes and the last step', async () => {
    const { replies, tools } = reading(24);
    const { agent, server, budget } = await run({ api, replies, contextWindow: 6000 }, { contextWindow: 6000 });
    expect(await agent({ tools }).send(TASK)).toEqual({ ending: 'finished', summary: 'Done.' });
    expect(server.rejections).toEqual([]);

    const fresh = server.requests.filter(
      (_, at) => at > 0 && wantsNotes(server.requests[at - 1] as ModelServerRequest),
    );
    expect(fresh.length).toBeGreaterThan(1);
    for (const { texts, results } of fresh) {
      expect(results).toEqual([]);
      expect(texts[0]?.startsWith(TASK)).toBe(true);
      expect(texts[0]?.match(/I have read/g)).toHaveLength(1);
      expect(texts[0]).toMatch(/I have read (\d+) pages[\s\S]*Page \1:/);
    }
    expect(budget.spend().turns).toBe(25 + fresh.length);
    expect(server.requests.every(({ inputTokens, maxOutputTokens }) => inputTokens + maxOutputTokens <= 6000)).toBe(
      true,
    );
  });

  test('a window that is smaller than we were told costs one refused request', async () => {
    const { replies, tools } = reading(24);
    const { agent, server, budget } = await run({ api, replies, contextWindow: 6000 });
    expect((await agent({ tools }).send(TASK)).summary).toBe('Done.');
    expect(server.rejections).toHaveLength(1);
    expect(budget.spend().turns).toBe(server.requests.length);
  });

  test('a task that does not fit says so', async () => {
    const { agent, server } = await run({ api, replies: [], contextWindow: 2000 });
    await expect(agent().send('word '.repeat(5000))).rejects.toThrow(/do not fit.*context-window/);
    expect(server.rejections).toHaveLength(1);
  });
});

test('a result larger than the window is shortened, without a request that must fail', async () => {
  const { agent, server } = await run(
    { replies: [calls(call('read')), 'Done.'], contextWindow: 4000 },
    { contextWindow: 4000 },
  );
  await agent({ tools: [tool('read', () => `start ${'x'.repeat(30_000)} end`)] }).send(TASK);
  expect(server.rejections).toEqual([]);
  expect(server.requests[1]?.texts[0]).toMatch(/start x+ \[…\] x+ end/);
});

test('the latest follow-up survives, and a call in place of notes is not run', async () => {
  let wrote = 0;
  const replies = [{ text: 'First.', usage: { input: 8500 } }, calls(call('write')), 'Second.'];
  const { agent, server } = await run({ replies }, { contextWindow: 10_000 });
  const main = agent({ tools: [tool('write', () => ++wrote)] });
  await main.send(TASK);
  expect((await main.send('npm test fails: expected 2')).summary).toBe('Second.');
  expect(server.requests[2]?.texts).toEqual([expect.stringMatching(/^Fix {2}the[\s\S]*npm test fails: expected 2$/)]);
  expect(wrote).toBe(0);
});

test('notes are paid from the budget, but never take the last turn', async () => {
  const replies = [{ ...calls(call('read')), usage: { input: 8500 } }, 'Done.'];
  const { agent, server } = await run({ replies }, { contextWindow: 10_000, maxTurns: 2 });
  expect(await agent().send(TASK)).toEqual({ ending: 'finished', summary: 'Done.' });
  expect(server.requests[1]?.texts.at(-1)).toContain('last turn');
});
