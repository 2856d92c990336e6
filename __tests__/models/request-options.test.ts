// What a request asks for, and what it gives up for a server that refuses.
import { describe, expect, test } from '@jest/globals';
import type { Message, ModelProvider, Usage } from '../../src/core/model.ts';
import { APIS, canned, providerWith, request, served, strictServer, TOOL } from './rig.ts';

const looks = { tool_calls: [{ name: 'look', input: { path: 'a' } }] };

async function twoTurns(model: ModelProvider) {
  const reply = await model.complete(request());
  const results = reply.toolCalls.map(({ id }) => ({ callId: id, content: 'seen', isError: false }));
  const messages: Message[] = [...request().messages, { role: 'assistant', reply }, { role: 'tool', results }];
  return model.complete(request({ messages }));
}

describe('Messages', () => {
  test('asks for thinking and for tool input as it is written', async () => {
    const { model, server } = await served({ replies: ['Hi.'] }, { model: 'claude-opus-4-8' });
    await model.complete(request());
    expect(model.maxOutputTokens).toBe(64_000);
    expect(server.requests[0]?.body).toMatchObject({
      thinking: { type: 'adaptive' },
      tools: [{ eager_input_streaming: true }],
    });
  });

  test.each([{ model: 'claude-haiku-4-5-20251001' }, { effort: 'none' as const }])('no thinking: %j', async (layer) => {
    const { model, server } = await served({ replies: ['Hi.'] }, layer);
    await model.complete(request());
    expect([server.requests[0]?.body.thinking, server.rejections]).toEqual([undefined, []]);
  });

  test.each(['anthropic', 'bedrock', 'vertex'] as const)('%s: each refused part is given up once', async (api) => {
    const { model, server } = await served({ api, replies: ['One.', 'Two.'] }, { model: 'an-older-one' });
    for (const _ of [1, 2]) await model.complete(request({ maxOutputTokens: 64_000 }));
    expect(server.rejections).toHaveLength(3);
    expect(server.requests.map(({ maxOutputTokens }) => maxOutputTokens)).toEqual([32_000, 32_000]);
  });

  test.each(['', '\n\n'])('the text %j between two thinking blocks goes back as it came', async (text) => {
    const { model, server } = await served({ replies: [{ ...looks, text, thinksTwice: true }, 'Done.'] });
    await twoTurns(model);
    expect(server.rejections).toEqual([]);
    expect(server.requests[1]?.body.messages[1].content[1]).toEqual({ type: 'text', text });
  });

  test('a server that refuses that blank text gets a word in its place', async () => {
    const thought = { type: 'thinking', thinking: 'Hm.', signature: 's' };
    const blocks = [
      thought,
      { type: 'text', text: '' },
      thought,
      { type: 'tool_use', id: 't', name: 'look', input: {} },
    ];
    const stream = [
      ...blocks.map((content_block, index) => ({ type: 'content_block_start', index, content_block })),
      { type: 'message_delta', delta: { stop_reason: 'tool_use' } },
    ];
    const error = { type: 'invalid_request_error', message: 'messages: text content blocks must be non-empty' };
    const { model, bodies } = await canned(
      'anthropic',
      stream,
      { status: 400, body: { type: 'error', error } },
      stream,
    );
    await twoTurns(model);
    expect(bodies.slice(1).map(({ messages }) => messages[1].content[1].text)).toEqual(['', '(no reply)']);
  });

  test('a stream that falls silent is charged for the thinking that it did not show', async () => {
    let asked = 0;
    const replies = () => (asked++ === 0 ? ({ fault: 'stall' } as const) : { text: 'Hi.' });
    const { model } = await served({ replies }, {}, { stallMs: 300 });
    const charged: number[] = [];
    const charge = ({ outputTokens }: Usage) => void charged.push(outputTokens);
    await model.complete(request({ meter: { likelyInputTokens: 1, charge, renew: async () => 1000 } }));
    // It streamed four tokens.
    expect(charged[0]).toBeGreaterThan(25);
  });

  test('a key for several workspaces says what to set, and works with it', async () => {
    const { baseUrl, apiKey } = await strictServer({ replies: ['Hi.'], workspace: 'wrkspc_1' });
    const ask = async (env: object) => (await providerWith({ baseUrl, apiKey }, env)).model.complete(request());
    await expect(ask({})).rejects.toThrow('Set ANTHROPIC_WORKSPACE_ID');
    expect((await ask({ ANTHROPIC_WORKSPACE_ID: 'wrkspc_1' })).text).toBe('Hi.');
  });
});

describe('Chat Completions', () => {
  test.each([
    ['gpt-5', 0],
    ['my-reasoner', 1],
  ])('%s gets max_completion_tokens, after %d refusals', async (name, refusals) => {
    const { model, server } = await served({ api: 'chat', replies: [looks, 'Done.'] }, { model: name });
    await twoTurns(model);
    expect(server.requests[1]?.body.max_completion_tokens).toBe(1000);
    expect(server.rejections).toHaveLength(refusals);
  });

  test('Claude behind a gateway gets cache marks', async () => {
    const { model, server } = await served({ api: 'chat', replies: [looks, 'Done.'] }, { model: 'anthropic/claude-x' });
    expect((await twoTurns(model)).usage.cacheReadTokens).toBeGreaterThan(0);
    expect(server.rejections).toEqual([]);
  });

  const chunk = (delta: object, finish_reason?: string) => ({ choices: [{ delta, finish_reason }] });
  const done = [chunk({ content: 'Done.' }, 'stop')];

  test("vLLM's reasoning is counted, and goes back beside its calls", async () => {
    const call = { index: 0, id: 'a', function: { name: 'look', arguments: '{}' } };
    const thought = [chunk({ reasoning: 'H' }), chunk({ reasoning: 'm' }), chunk({ tool_calls: [call] }, 'tool_calls')];
    const { model, bodies } = await canned('chat', thought, done, [chunk({ reasoning: 'x'.repeat(400) }, 'length')]);
    await twoTurns(model);
    expect(bodies[1].messages[2]).toMatchObject({ content: '', reasoning: 'Hm' });
    expect((await model.complete(request())).usage.outputTokens).toBe(100);
  });

  const gemini = (quotaId: string) => {
    const details = [{ violations: [{ quotaId }] }, { retryDelay: '0.1s' }];
    const error = { code: 429, message: 'You exceeded your current quota.', status: 'RESOURCE_EXHAUSTED', details };
    return { status: 429, headers: { 'content-type': 'application/json' }, body: [{ error }] };
  };

  test("Gemini's limit for a minute is waited out, for as long as it says", async () => {
    const { model, notices } = await canned('chat', gemini('RequestsPerMinute'), done);
    expect((await model.complete(request())).text).toBe('Done.');
    expect(notices().at(-1)).toContain('Trying again in 0.1 s');
  });

  test("Gemini's limit for a day is final", async () => {
    const { model, bodies } = await canned('chat', gemini('RequestsPerDay'), done);
    await expect(model.complete(request())).rejects.toThrow('quota is spent');
    expect(bodies).toHaveLength(1);
  });
});

describe.each(APIS)("a plugin's tool over the %s API", (api) => {
  const withSchema = (inputSchema: Record<string, unknown>) =>
    request({ tools: [TOOL, { name: 'find', description: 'Finds.', inputSchema }] });

  test('with oneOf at the top is offered with the properties of every choice', async () => {
    const oneOf = [{ properties: { id: { type: 'integer' } } }, { properties: { title: { type: 'string' } } }];
    const { model, server } = await served({ api, replies: ['Hi.'] });
    await model.complete(withSchema({ type: 'object', oneOf }));
    expect(server.rejections).toEqual([]);
    expect(JSON.stringify(server.requests[0]?.body.tools[1])).toMatch(/JSON Schema.*oneOf.*"id":.*"title":/);
  });

  test('with a schema that the server refuses is described in words, and the others stay as they are', async () => {
    const { model, server } = await served({ api, replies: ['Hi.'] });
    await model.complete(withSchema({ type: 'object', properties: { id: { required: true } } }));
    expect(server.requests[0]?.tools).toEqual(['look', 'find']);
    const [look, find] = server.requests[0]?.body.tools.map((tool: object) => JSON.stringify(tool)) ?? [];
    expect(look).toContain(JSON.stringify(TOOL.inputSchema));
    expect(find).toContain('follow this JSON Schema');
  });
});
