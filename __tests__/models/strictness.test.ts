// The contract suite proves something only if its server refuses bad requests. Each case spoils a good one.
import { describe, expect, test } from '@jest/globals';
import type { Message } from '../../src/core/model.ts';
import type { Json } from '../support/model-server/dialect.ts';
import { APIS, request, served } from './rig.ts';

const mark = { cache_control: { type: 'ephemeral' } };

const SPOILERS: Record<(typeof APIS)[number], [refusal: string, discard: (body: Json) => unknown][]> = {
  anthropic: [
    ['temperature', (body) => (body.temperature = 0)],
    ['budget_tokens', (body) => (body.thinking = { type: 'enabled', budget_tokens: 2000 })],
    ['adaptive thinking', (body) => (body.model = 'claude-haiku-4-5')],
    [
      'process image',
      (body) => body.messages[2].content.push({ type: 'image', source: { media_type: 'image/png', data: 'AAAA' } }),
    ],
    ['tool_choice', (body) => (body.tool_choice = { type: 'any' })],
    ['without tool_result', (body) => (body.messages[2].content[0].tool_use_id = 'toolu_other')],
    ['without tool_result', (body) => body.messages[2].content.unshift({ type: 'text', text: 'First.' })],
    ['unexpected tool_use_id', (body) => body.messages[2].content.push({ type: 'tool_result', tool_use_id: 'x' })],
    ['non-whitespace', (body) => body.messages[2].content.push({ type: 'text', text: ' ' })],
    ['Invalid signature', (body) => (body.messages[1].content[0].thinking += '!')],
    ['Invalid signature', (body) => (body.messages[0].content[0].text = 'Another task.')],
    ['Invalid signature', (body) => (body.system[0].text += '!')],
    ['Invalid signature', (body) => body.tools.pop()],
    ['modified or removed', (body) => body.messages[1].content.shift()],
    ['maximum of 4', (body) => [body.tools[0], body.messages[1].content[1]].map((block) => Object.assign(block, mark))],
    ['unpaired surrogate', (body) => (body.messages[2].content[0].content = '\ud83d')],
  ],
  responses: [
    ['temperature', (body) => (body.temperature = 0)],
    ['store', (body) => delete body.store],
    ['No tool call found', (body) => (body.input[3].call_id = 'call_other')],
    ['No tool output found', (body) => body.input.pop()],
    ['not persisted', (body) => delete body.input[1].encrypted_content],
    ['required reasoning item', (body) => body.input.splice(1, 1)],
    ['required following item', (body) => body.input.splice(2)],
    ['at the top level', (body) => (body.tools[0].parameters.oneOf = [])],
    ['every property', (body) => (body.tools[0].strict = true)],
  ],
  chat: [
    ['temperature', (body) => (body.temperature = 0)],
    ['must answer a preceding', (body) => (body.messages[3].tool_call_id = 'call_other')],
    ['did not have response', (body) => body.messages.splice(3, 0, { role: 'user', content: 'First.' })],
    ["Use 'max_completion_tokens'", (body) => (body.model = 'gpt-5')],
    ['only allowed in user', (body) => (body.messages[3].content = [{ type: 'image_url' }])],
    ['must alternate', (body) => body.messages.splice(1, 0, { role: 'user', content: 'Again.' })],
    ['JSON', (body) => (body.messages[2].tool_calls[0].function.arguments = '{')],
  ],
};

describe.each(APIS)('the %s server', (api) => {
  test.each(SPOILERS[api])('refuses a spoiled request: %s (%#)', async (refusal, discard) => {
    const { model, server } = await served({ api, replies: () => ({ tool_calls: [{ name: 'look', input: {} }] }) });
    const reply = await model.complete(request());
    const results = reply.toolCalls.map(({ id }) => ({ callId: id, content: 'seen', isError: false }));
    const messages: Message[] = [...request().messages, { role: 'assistant', reply }, { role: 'tool', results }];
    await model.complete(request({ messages }));

    const { body, path } = server.requests[1] ?? { path: '' };
    discard(body);
    const headers = { authorization: `Bearer ${server.apiKey}`, 'anthropic-version': '2023-06-01' };
    const response = await fetch(new URL(path, server.baseUrl), {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(refusal)]);
  });
});
