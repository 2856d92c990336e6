import { describe, expect, test } from '@jest/globals';
import { type Message, type ModelReply, tokensOf, type Usage } from '../../src/core/model.ts';
import { APIS, CLOUDS, request, served } from './rig.ts';

const look = (path: string) => ({ name: 'look', input: { path } });
const task: Message = { role: 'user', text: 'Fix it.' };

/** A reply and the answers to its calls. */
function turn(reply: ModelReply, content = 'seen', isError = false): Message[] {
  const results = reply.toolCalls.map(({ id }) => ({ callId: id, content, isError }));
  return [
    { role: 'assistant', reply },
    results.length > 0 ? { role: 'tool', results } : { role: 'user', text: 'Go on.' },
  ];
}

function metered(renew = async () => 500) {
  const charges: Usage[] = [];
  return { charges, meter: { likelyInputTokens: 70, charge: (usage: Usage) => void charges.push(usage), renew } };
}

describe.each(APIS)('an account with the %s API', (api) => {
  test.each(['quota', 'spend-limit'] as const)('is not retried when it is spent (%s)', async (fault) => {
    const { model, server } = await served({ api, replies: [{ fault }, 'Done.'] });
    await expect(model.complete(request())).rejects.toThrow('credit or quota is spent');
    expect(server.requests).toHaveLength(1);
  });
});

describe.each([...APIS, ...CLOUDS])('the %s API', (api) => {
  test('gives text and usage for one request, with the system prompt, the tools and the limit', async () => {
    const { model, server } = await served({ api, replies: [{ text: 'Déjà 😀', usage: { input: 120, output: 7 } }] });
    expect(server.requests).toEqual([]);
    expect(await model.complete(request())).toMatchObject({
      text: 'Déjà 😀',
      toolCalls: [],
      stop: 'end',
      usage: { inputTokens: 120, outputTokens: 7, cacheReadTokens: 0, cacheWriteTokens: 0 },
    });
    expect(server.requests).toMatchObject([{ system: 'Be brief.', tools: ['look'], maxOutputTokens: 1000 }]);
    expect(server.rejections).toEqual([]);
  });

  test('carries calls, their results and the reasoning before them through several turns', async () => {
    const replies = [{ text: 'Looking.', tool_calls: [look('a'), look('b')] }, { tool_calls: [look('c')] }, 'Done.'];
    const { model, server } = await served({ api, replies });
    const first = await model.complete(request());
    expect(first).toMatchObject({ text: 'Looking.', stop: 'tool-use', toolCalls: [look('a'), look('b')] });

    const messages = [task, ...turn(first, ' exactly\nthis ')];
    const second = await model.complete(request({ messages }));
    messages.push(...turn(second, '', true), { role: 'user', text: 'Hurry.' });
    const third = await model.complete(request({ messages }));

    expect(third.text).toBe('Done.');
    expect(server.requests[1]?.results).toEqual([' exactly\nthis ', ' exactly\nthis ']);
    expect(server.requests[2]?.texts).toEqual(['Fix it.', 'Hurry.']);
    // The whole of the second request was read from the cache, and no token is counted twice.
    expect(third.usage.cacheReadTokens).toBe(server.requests[1]?.inputTokens);
    expect(tokensOf(third.usage) - third.usage.outputTokens).toBe(server.requests[2]?.inputTokens);
  });

  test.each([
    ['an empty reply', {}, 'end'],
    ['a reply cut off while reasoning', { stop: 'max-tokens' }, 'max-tokens'],
    ['a cut-off call that looks whole', { tool_calls: [look('a')], stop: 'max-tokens' }, 'max-tokens'],
    ['a call cut off in mid-word', { tool_calls: [{ name: 'look', input: '{"pa' }], stop: 'max-tokens' }, 'max-tokens'],
    ['a refusal', { text: 'No.', stop: 'refusal' }, 'refusal'],
    ['a stop reason from the future', { tool_calls: [look('a')], stop: 'unheard-of' }, 'other'],
  ] as const)('names %s, and can go on after it', async (_, reply, stop) => {
    const { model } = await served({ api, replies: [reply, 'Next.'] });
    const first = await model.complete(request());
    expect(first.stop).toBe(stop);
    expect((await model.complete(request({ messages: [task, ...turn(first)] }))).text).toBe('Next.');
  });

  test('hands over arguments that are not JSON as text, and keeps them out of the history', async () => {
    const { model } = await served({ api, replies: [{ tool_calls: [{ name: 'look', input: '{path: a}' }] }, 'Next.'] });
    const first = await model.complete(request());
    expect(first).toMatchObject({ stop: 'tool-use', toolCalls: [{ input: '{path: a}' }] });
    expect((await model.complete(request({ messages: [task, ...turn(first)] }))).text).toBe('Next.');
  });

  test('passes on effort', async () => {
    const { model, server } = await served({ api, replies: ['Done.'] }, { effort: 'minimal' });
    await model.complete(request());
    const sent = {
      anthropic: { output_config: { effort: 'low' } },
      bedrock: { output_config: { effort: 'low' } },
      vertex: { output_config: { effort: 'low' } },
      responses: { reasoning: { effort: 'minimal' } },
      chat: { reasoning_effort: 'minimal' },
    };
    expect(server.requests[0]?.body).toMatchObject(sent[api]);
  });

  test.each(['overload', 'rate-limit'] as const)('retries %s, which costs nothing', async (fault) => {
    const { model, notices } = await served({ api, replies: [{ fault }, { fault }, 'Done.'] });
    const { meter, charges } = metered();
    expect((await model.complete(request({ meter }))).text).toBe('Done.');
    expect(charges).toEqual([]);
    expect(notices()).toEqual([expect.stringContaining('Trying again'), expect.stringContaining('Trying again')]);
  });

  test.each(['cut', 'closed', 'stream-error'] as const)('retries a stream that is %s, and counts it', async (fault) => {
    const broken = { fault, text: 'x'.repeat(400), tool_calls: [look('half')], usage: { input: 70 } };
    const { model, server } = await served({ api, replies: [broken, 'Whole.'] });
    const { meter, charges } = metered();
    expect(await model.complete(request({ meter }))).toMatchObject({ text: 'Whole.', toolCalls: [] });
    expect(charges).toMatchObject([{ inputTokens: 70 }]);
    expect(charges[0]?.outputTokens).toBeGreaterThan(100);
    expect(server.requests.map(({ maxOutputTokens }) => maxOutputTokens)).toEqual([1000, 500]);
  });

  test.each(['stall', 'silent'] as const)('retries after a server goes quiet (%s)', async (fault) => {
    let asked = 0;
    const replies = () => (asked++ === 0 ? { fault, text: 'Half' } : { text: 'Whole.' });
    const { model, notices } = await served({ api, replies }, {}, { stallMs: 300 });
    expect((await model.complete(request())).text).toBe('Whole.');
    expect(notices()[0]).toContain('the server sent nothing for 0.3 s');
  });

  test('does not retry when the budget has no room', async () => {
    const { model, server } = await served({ api, replies: [{ fault: 'closed' }, 'Unaffordable.'] });
    const { meter } = metered(() => Promise.reject(new Error('spent')));
    await expect(model.complete(request({ meter }))).rejects.toThrow('spent');
    expect(server.requests).toHaveLength(1);
  });

  test('waits as long as retry-after says, unless it is cancelled', async () => {
    const { model, server, events, notices } = await served({
      api,
      replies: [{ fault: 'rate-limit', retryAfter: '120' }],
    });
    const cancel = new AbortController();
    const pending = model.complete(request({ signal: cancel.signal }));
    while (events.length === 0) await new Promise((resolve) => setTimeout(resolve, 5));
    cancel.abort(new Error('cancelled'));
    await expect(pending).rejects.toThrow('cancelled');
    expect(notices()).toEqual([expect.stringContaining('Trying again in 120.0 s')]);
    expect(server.requests).toHaveLength(1);
  });

  test('gives up after eight attempts, or when told to come back tomorrow', async () => {
    const busy = await served({ api, replies: () => ({ fault: 'overload' }) });
    await expect(busy.model.complete(request())).rejects.toThrow(/kept failing.*Run again later/);
    expect(busy.server.requests).toHaveLength(8);

    const closed = await served({ api, replies: () => ({ fault: 'rate-limit', retryAfter: '86400' }) });
    await expect(closed.model.complete(request())).rejects.toThrow('Run again later');
    expect(closed.server.requests).toHaveLength(1);
  });

  test('does not retry a bad key, and says where the key came from', async () => {
    const { model, server } = await served({ api, replies: ['Done.'] }, { apiKey: 'wrong' });
    const message = expect.stringMatching(/refused the (API key.*Check the key|token) in api-key/);
    await expect(model.complete(request())).rejects.toMatchObject({ kind: 'model', message });
    expect(server.rejections).toHaveLength(1);
  });

  test('reports a request that is too long as a full context', async () => {
    const { model, server } = await served({ api, replies: [], contextWindow: 10 });
    expect((await model.complete(request())).stop).toBe('context-full');
    expect(server.rejections).toHaveLength(1);
  });

  test('says so when no server listens', async () => {
    const { model, server } = await served({ api, replies: [] });
    await server.close();
    await expect(model.complete(request())).rejects.toThrow(/cannot be reached.*ECONNREFUSED.*base-url/);
  });

  test('a cancellation ends a call in flight', async () => {
    const cancel = new AbortController();
    const replies = () => {
      setTimeout(() => cancel.abort(new Error('cancelled')), 20);
      return { fault: 'stall', text: 'Half' } as const;
    };
    const { model, server } = await served({ api, replies });
    await expect(model.complete(request({ signal: cancel.signal }))).rejects.toThrow('cancelled');
    expect(server.requests).toHaveLength(1);
  });
});
