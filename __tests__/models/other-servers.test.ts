// What gateways, compatible servers and small models send, which the strict server never would.
import { describe, expect, test } from '@jest/globals';
import { APIS, canned, request, strictServer } from './rig.ts';

const chunk = (delta: object, finish_reason: string | null = null) => ({ choices: [{ delta, finish_reason }] });
const look = (args: unknown, rest = {}) => ({ function: { name: 'look', arguments: args }, ...rest });
const done = [chunk({ content: 'Done.' }, 'stop')];

describe('Chat Completions', () => {
  test.each([
    ['no ids and no indexes', [look('{"path":"a"}'), look('{"path":"b"}')]],
    ['one index for all', [look('{"path":"a"}', { index: 0, id: 'x' }), look('{"path":"b"}', { index: 0, id: 'y' })]],
    ['one id for all', [look('{"path":"a"}', { index: 0, id: 'x' }), look('{"path":"b"}', { index: 1, id: 'x' })]],
    [
      'objects and twice-encoded text',
      [look({ path: 'a' }, { index: 0 }), look('"{\\"path\\":\\"b\\"}"', { index: 1 })],
    ],
    [
      'interleaved pieces that repeat the name',
      [0, 1, 0, 1].map((index, at) => look(['{"path"', '{"path"', ':"a"}', ':"b"}'][at], { index })),
    ],
  ])('reads two calls with %s, ended by `stop`', async (_, calls) => {
    const { model } = await canned('chat', [...calls.map((call) => chunk({ tool_calls: [call] })), chunk({}, 'stop')]);
    const { stop, toolCalls } = await model.complete(request());
    expect(stop).toBe('tool-use');
    expect(toolCalls).toMatchObject(['a', 'b'].map((path) => ({ name: 'look', input: { path } })));
    expect(new Set(toolCalls.map(({ id }) => id).filter(Boolean)).size).toBe(2);
  });

  test('`tool_calls` with no call is an ordinary end, and thoughts stay out of the text', async () => {
    const { model } = await canned('chat', [chunk({ content: '<think>Hm.</think>\n\nDone.' }, 'tool_calls')]);
    expect(await model.complete(request())).toMatchObject({ stop: 'end', text: 'Done.' });
  });

  test('estimates usage that the server leaves out, so that the token cap still counts', async () => {
    const { model } = await canned('chat', [chunk({ content: 'x'.repeat(40) }, 'stop')]);
    const meter = { likelyInputTokens: 300, charge() {}, renew: async () => 1 };
    expect((await model.complete(request({ meter }))).usage).toMatchObject({ inputTokens: 300, outputTokens: 10 });
  });

  test('sends reasoning back beside the calls that it led to', async () => {
    const thought = [
      chunk({ reasoning_content: 'H' }),
      chunk({ reasoning_content: 'm', reasoning_details: [{ a: 1 }] }),
    ];
    const { model, bodies } = await canned('chat', [...thought, chunk({ tool_calls: [look('')] }, 'tool_calls')], done);
    const reply = await model.complete(request());
    await model.complete(request({ messages: [{ role: 'assistant', reply }] }));
    expect(bodies[1].messages[1]).toMatchObject({ reasoning_content: 'Hm', reasoning_details: [{ a: 1 }] });
  });

  test.each([
    ['llama.cpp', { code: 400, type: 'exceed_context_size_error', message: 'request (9000 tokens) exceeds the size' }],
    ['vLLM', { code: 400, message: "This model's maximum context length is 4096 tokens." }],
  ])('knows how %s says that a request is too long', async (_, error) => {
    const { model } = await canned('chat', { status: 400, body: { error } });
    expect((await model.complete(request())).stop).toBe('context-full');
  });

  test('does not retry a bad request that is reported inside the stream', async () => {
    const { model, bodies } = await canned('chat', [{ error: { code: 400, message: 'no tools here' } }], done);
    await expect(model.complete(request())).rejects.toThrow(/no tools here.*supports tool calls/);
    expect(bodies).toHaveLength(1);
  });

  test('names the model and the address for a 404', async () => {
    const { model } = await canned('chat', { status: 404, body: { error: { message: 'model not found' } } });
    await expect(model.complete(request())).rejects.toThrow(/does not serve test-model.*Check model and base-url/);
  });
});

describe('Responses', () => {
  const item = { type: 'function_call', call_id: 'c1', name: 'look', arguments: '{"path":"a"}' };

  test.each([
    ['only in the last event', [{ type: 'response.completed', response: { output: [item] } }]],
    [
      'only as items',
      [
        { type: 'response.output_item.done', item },
        { type: 'response.completed', response: {} },
      ],
    ],
  ])('reads output that comes %s', async (_, events) => {
    const { model } = await canned('responses', events);
    expect((await model.complete(request())).toolCalls).toEqual([{ id: 'c1', name: 'look', input: { path: 'a' } }]);
  });

  test('a reply that is exactly as long as the limit was cut off, whatever its status', async () => {
    const response = { status: 'completed', output: [item], usage: { input_tokens: 5, output_tokens: 16 } };
    const { model } = await canned('responses', [{ type: 'response.completed', response }]);
    expect((await model.complete(request({ maxOutputTokens: 16 }))).stop).toBe('max-tokens');
  });

  test('does not retry a spent quota that is reported inside the stream', async () => {
    const { model, bodies } = await canned('responses', [
      { type: 'error', code: 'insufficient_quota', message: 'No.' },
    ]);
    await expect(model.complete(request())).rejects.toThrow('quota is spent');
    expect(bodies).toHaveLength(1);
  });
});

describe('Messages', () => {
  const stream = (stop_reason: string, content_block: object = { type: 'text', text: 'Hi.' }) => [
    { type: 'message_start', message: {} },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'message_delta', delta: { stop_reason } },
  ];

  test('reads a call that comes whole, with no usage', async () => {
    const call = { id: 't1', name: 'look', input: { path: 'a' } };
    const { model } = await canned('anthropic', stream('tool_use', { type: 'tool_use', ...call }));
    expect(await model.complete(request())).toMatchObject({ stop: 'tool-use', toolCalls: [call] });
  });

  test.each([
    ['pause_turn', 'pause'],
    ['model_context_window_exceeded', 'context-full'],
    ['stop_sequence', 'end'],
  ])('%s is %s', async (reason, stop) => {
    const { model } = await canned('anthropic', stream(reason));
    expect((await model.complete(request())).stop).toBe(stop);
  });

  test('a low credit balance is final, though its status is 400', async () => {
    const error = { type: 'invalid_request_error', message: 'Your credit balance is too low to access the API.' };
    const { model } = await canned('anthropic', { status: 400, body: { type: 'error', error } });
    await expect(model.complete(request())).rejects.toThrow('Add credit');
  });

  test('a redirect is not followed, so the key goes nowhere else', async () => {
    const elsewhere = await strictServer({ replies: ['Hi.'], apiKey: null });
    const { model } = await canned('anthropic', {
      status: 307,
      headers: { location: `${elsewhere.baseUrl}/v1/messages` },
    });
    await expect(model.complete(request())).rejects.toThrow('base-url');
    expect([elsewhere.requests, elsewhere.rejections]).toEqual([[], []]);
  });
});

test.each(APIS)('a web page in place of the %s API is a wrong address, and is not retried', async (api) => {
  const { model, bodies } = await canned(api, { headers: { 'content-type': 'text/html' }, body: '<p>Sign in' });
  await expect(model.complete(request())).rejects.toThrow(/not a stream, but text\/html.*base-url/);
  expect(bodies).toHaveLength(1);
});
