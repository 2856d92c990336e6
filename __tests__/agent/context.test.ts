// What the model is shown besides text: images, and the instructions of the folders that it works in.
import { describe, expect, test } from '@jest/globals';
import type { Image, Tool } from '../../src/core/tool.ts';
import { instructionsHook } from '../../src/hooks/instructions.ts';
import { APIS } from '../models/rig.ts';
import { png } from '../support/images.ts';
import type { ModelServerRequest } from '../support/model-server.ts';
import { call, calls, run, tool } from './rig.ts';

const [SCREENSHOT, CHART] = [png(1), png(2)];
const viewer = (image: Image): Tool => ({
  ...tool('read'),
  run: async () => ({ content: 'chart.png', isError: false, images: [image] }),
});
const FILES: Record<string, string> = { 'AGENTS.md': 'Be kind.', 'packages/till/AGENTS.md': 'Count in cents.' };
const hooks = [instructionsHook({ paths: Object.keys(FILES), executables: [], read: async (path) => FILES[path] })];
const readsTill = calls(call('read', { path: 'packages/till/chart.png' }));

/** Apart from the cache marks, each request begins with the whole of the one before it. */
function expectExtensions(requests: readonly ModelServerRequest[]): void {
  const parts = requests.map(({ body }) => {
    const unmarked = JSON.stringify(body, (key, value) => (key === 'cache_control' ? undefined : value));
    const { tools, system, instructions, thinking, messages, input } = JSON.parse(unmarked);
    return [tools, system, instructions, thinking, ...(messages ?? input)];
  });
  expect(parts.length).toBeGreaterThan(1);
  for (const [at, earlier] of parts.slice(0, -1).entries())
    expect(parts[at + 1]?.slice(0, earlier.length)).toEqual(earlier);
}

describe.each(APIS)('over the %s API', (api) => {
  test.each(['test-model', 'anthropic/claude-x'])(
    'images, rules and warnings extend the request (%s)',
    async (model) => {
      const replies = [calls(call('write')), readsTill, readsTill, 'Done.', 'Again.'];
      const { agent, server } = await run({ api, replies }, { model, maxTurns: 5 });
      const main = agent({ hooks, tools: [viewer(CHART), tool('write')] });
      await main.send('Task', [SCREENSHOT]);
      await main.send('The tests fail.', [SCREENSHOT]);

      expect(server.rejections).toEqual([]);
      expectExtensions(server.requests);
      expect(server.requests[4]?.images).toEqual([SCREENSHOT.data, CHART.data, CHART.data]);
      expect(server.requests[4]?.texts.join()).toContain('last turn');
      expect(server.requests[0]?.system).toMatch(/Be kind[^]*- packages\/till\/AGENTS.md/);
      const timesTold = server.requests.map(({ body }) => JSON.stringify(body).split('Count in cents.').length - 1);
      expect(timesTold).toEqual([0, 0, 1, 1, 1]);
    },
  );

  test('a model that takes no images is told of each', async () => {
    const { agent, server, notices } = await run({ api, replies: [readsTill, 'Done.'], takesImages: false });
    expect((await agent({ tools: [viewer(CHART)] }).send('Task', [SCREENSHOT])).summary).toBe('Done.');
    expectExtensions(server.requests);
    expect(server.requests[1]).toMatchObject({
      texts: [expect.stringMatching(/^Task\n\n\[An image .* You cannot see it/)],
      results: [expect.stringMatching(/^chart.png\n\n\[An image .* You cannot see it/)],
    });
    expect(notices()[0]).toContain('did not accept an image');
  });

  test('a damaged image does not cost the others, and is sent only until it is known', async () => {
    const { agent, server } = await run({ api, replies: [calls(call('write')), 'Done.'] });
    await agent().send('Task', [SCREENSHOT, { mediaType: 'image/png', data: 'AAAA' }]);
    expectExtensions(server.requests);
    expect(server.requests[1]).toMatchObject({
      images: [SCREENSHOT.data],
      texts: [expect.stringContaining('Image 2 of 2')],
    });
    expect(server.rejections).toHaveLength(2);
  });
});

test("a program's own provider gets a sentence, unless it says that it takes images", async () => {
  const { agent, server, model } = await run({ replies: ['Done.'] });
  await agent({ model: { ...model, acceptsImages: undefined } }).send('Task', [SCREENSHOT]);
  expect(server.requests).toMatchObject([{ images: [], texts: [expect.stringContaining('takes no images')] }]);
});

test("after compaction the task has its images, and a folder's rules come again", async () => {
  const replies = [{ ...readsTill, usage: { input: 85_000 } }, 'Notes.', readsTill, 'Done.'];
  const { agent, server } = await run({ replies }, { contextWindow: 100_000 });
  await agent({ hooks }).send('Task', [SCREENSHOT]);
  expect(server.requests[2]).toMatchObject({ images: [SCREENSHOT.data], results: [] });
  expect(server.requests[3]?.texts.join()).toContain('Count in cents.');
});

test("a refusal comes with the provider's reason", async () => {
  const { agent } = await run({ replies: [{ stop: 'refusal' }] });
  expect(await agent().send('Task')).toMatchObject({
    ending: 'refused',
    reason: expect.stringContaining('cyber: It could enable harm.'),
  });
});
