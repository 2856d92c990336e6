import { setImmediate as tick } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { Hook } from '../../src/core/hook.ts';
import type { ToolResult } from '../../src/core/tool.ts';
import { APIS, canned } from '../models/rig.ts';
import { call, calls, run, tool } from './rig.ts';

describe.each(APIS)('over the %s API', (api) => {
  test('works until a reply has no call, and a later message continues the conversation', async () => {
    const replies = [{ text: 'Reading.', ...calls(call('read')) }, 'First.', calls(call('write')), ' Second.\n'];
    const { agent, server, events } = await run({ api, replies });
    const main = agent();
    expect(await main.send('Task')).toEqual({ ending: 'finished', summary: 'First.' });
    expect(await main.send('Tests fail')).toEqual({ ending: 'finished', summary: 'Second.' });
    expect(server.requests.at(-1)).toMatchObject({ texts: ['Task', 'Tests fail'], results: ['ok', 'ok'] });
    expect(events).toMatchObject([
      { type: 'prompt', agent: 'main', text: 'Task' },
      { type: 'reply', turn: 1, text: 'Reading.', costUsd: expect.any(Number) },
      { type: 'reply', turn: 2 },
      { type: 'prompt', text: 'Tests fail' },
      { type: 'reply', turn: 3 },
      { type: 'reply', turn: 4 },
    ]);
  });

  test('answers unknown tools, bad arguments and cut-off calls with errors, and runs none of them', async () => {
    const ran: unknown[] = [];
    const replies = [
      calls(call('fly'), call('write', '{"path": '), call('write', '[1]')),
      { ...calls(call('write', { path: 'content is missing' })), stop: 'max-tokens' as const },
      { text: 'And so', stop: 'max-tokens' as const },
      'Done.',
    ];
    const { agent, server } = await run({ api, replies });
    expect((await agent({ tools: [tool('write', (input) => ran.push(input))] }).send('Task')).summary).toBe('Done.');
    expect(ran).toEqual([]);
    expect(server.requests[3]).toMatchObject({
      results: [/no tool named fly.*write/, /not a valid JSON object/, /not a valid JSON object/, /cut off/].map(
        (text) => expect.stringMatching(text),
      ),
      texts: ['Task', expect.stringContaining('cut off')],
    });
  });

  test('a refusal ends the work without running its calls', async () => {
    const ran: unknown[] = [];
    const { agent } = await run({ api, replies: [{ text: 'No.', stop: 'refusal', ...calls(call('write')) }] });
    const result = await agent({ tools: [tool('write', (input) => ran.push(input))] }).send('Task');
    expect(result).toMatchObject({ ending: 'refused', summary: 'No.' });
    expect(ran).toEqual([]);
  });
});

test('a paused turn is sent back as it is', async () => {
  const stream = (text: string, stop_reason: string) => [
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text } },
    { type: 'message_delta', delta: { stop_reason } },
  ];
  const { model, bodies } = await canned('anthropic', stream('Wait.', 'pause_turn'), stream('Done.', 'end_turn'));
  const { agent } = await run({ replies: [] });
  expect((await agent({ model }).send('Task')).summary).toBe('Done.');
  expect(bodies[1].messages.at(-1)).toEqual({ role: 'assistant', content: [{ type: 'text', text: 'Wait.' }] });
});

test('neighbouring reads run together, writes run alone, and results keep their order', async () => {
  const log: string[] = [];
  const work = async ({ id, ticks = 1 }: { id: string; ticks?: number }) => {
    log.push(`+${id}`);
    for (let left = ticks; left > 0; left--) await tick();
    log.push(`-${id}`);
    return id;
  };
  const [read, write] = [(id: string, ticks = 1) => call('read', { id, ticks }), (id: string) => call('write', { id })];
  const { agent, server } = await run({
    replies: [calls(read('a', 3), read('b'), write('c'), write('d'), read('e')), ''],
  });
  await agent({ tools: [tool('read', work), tool('write', work)] }).send('Task');
  expect(log.join(' ')).toBe('+a +b -b -a +c -c +d -d +e -e');
  expect(server.requests[1]?.results).toEqual(['a', 'b', 'c', 'd', 'e']);
});

test('half a character in a result does not spoil the conversation', async () => {
  const { agent, server } = await run({ replies: [calls(call('read')), 'Done.'] });
  await agent({ tools: [tool('read', () => '😀😀'.slice(0, 3))] }).send('Task');
  expect(server.requests[1]?.results).toEqual(['😀\uFFFD']);
});

describe('going round in circles', () => {
  const tools = [tool('test', () => '!failed'), tool('read'), tool('write')];

  test('the fifth failure of one call ends the work, after a warning at the third', async () => {
    const again = ({ results }: { results: string[] }) =>
      calls(call('read'), call('test', results.length % 4 ? { a: 1, b: 2 } : { b: 2, a: 1 }));
    const { agent, server } = await run({ replies: again });
    const result = await agent({ tools }).send('Task');
    expect(result).toMatchObject({ ending: 'stuck', reason: expect.stringContaining('failing test call 5 times') });
    expect(server.requests.map(({ texts }) => texts.length)).toEqual([1, 1, 1, 2, 2]);
  });

  test('a test that fails after each edit is not a circle, and neither are different failures', async () => {
    const edits = Array.from({ length: 6 }, () => calls(call('write'), call('test')));
    const tries = Array.from({ length: 6 }, (_, at) => calls(call('test', { at })));
    const { agent } = await run({ replies: [...edits, ...tries, 'Done.'] });
    expect((await agent({ tools }).send('Task')).ending).toBe('finished');
  });

  test('replies that never reach their end stop it too', async () => {
    const { agent, server } = await run({ replies: () => ({ text: 'And', stop: 'max-tokens' }) });
    expect((await agent().send('Task')).ending).toBe('stuck');
    expect(server.requests).toHaveLength(5);
  });
});

describe('hooks', () => {
  function audit() {
    const seen: [string, ToolResult?][] = [];
    const hook: Hook = {
      name: 'audit',
      beforeTool: (_, name) => void seen.push([name]),
      afterTool: (_, name, __, result) => void seen.push([name, result]),
    };
    return { seen, hook };
  }
  const fail = () => Promise.reject(new Error('it broke'));
  const denied = (text: string) => ({
    content: expect.stringContaining(text),
    isError: true,
    metadata: { denied: true, rule: 'hook:guard' },
  });

  test.each<[string, Partial<Hook>, string]>([
    ['aborts', { beforeTool: () => ({ abort: 'not today' }) }, 'not today'],
    ['throws', { beforeTool: fail, afterTool: fail }, 'not run (it broke)'],
  ])('one that %s keeps the tool from running, and the audit sees it', async (_, guard, text) => {
    const { seen, hook } = audit();
    const ran: unknown[] = [];
    const { agent, server } = await run({ replies: [calls(call('write')), 'Done.'] });
    const tools = [tool('write', (input) => ran.push(input))];
    await agent({ tools, hooks: [hook, { name: 'guard', ...guard }] }).send('Task');
    expect(ran).toEqual([]);
    expect(seen).toEqual([['write'], ['write', denied(text)]]);
    expect(server.requests[1]?.results).toEqual([seen[1]?.[1]?.content]);
  });

  test('one that throws on a result withholds it', async () => {
    const { seen, hook } = audit();
    const { agent, server } = await run({ replies: [calls(call('read')), 'Done.'] });
    await agent({ tools: [tool('read', () => 'private')], hooks: [hook, { name: 'guard', afterTool: fail }] }).send(
      'Task',
    );
    expect(seen[1]).toEqual(['read', denied('withheld')]);
    expect(JSON.stringify(server.requests)).not.toContain('private');
  });

  test('a tool that throws ends the run, and the audit has it and an unknown tool', async () => {
    const { seen, hook } = audit();
    const { agent } = await run({ replies: [{ text: 'Trying.', ...calls(call('fly'), call('write'), call('read')) }] });
    const main = agent({ tools: [tool('write', fail), tool('read')], hooks: [hook] });
    await expect(main.send('Task')).rejects.toThrow('it broke');
    expect(seen).toMatchObject([['fly'], ['fly', { isError: true }], ['write'], ['write', { content: 'it broke' }]]);
    expect(main.lastText()).toBe('Trying.');
  });

  test('rules are asked for once, and without them there is no model call', async () => {
    let asked = 0;
    const { agent, server } = await run({ replies: ['One.', 'Two.'] });
    await expect(agent({ hooks: [{ name: 'rules', augmentPrompt: fail }] }).send('Task')).rejects.toThrow('hook rules');
    expect(server.requests).toEqual([]);

    const main = agent({ hooks: [{ name: 'rules', augmentPrompt: () => `Rule ${++asked}.` }] });
    await main.send('Task');
    await main.send('More');
    expect(server.requests[1]?.system).toMatch(/Rule 1\.$/);
  });
});

test('a cancellation throws its reason, and no further call runs', async () => {
  const cancel = new AbortController();
  let ran = 0;
  const tools = [tool('write', () => cancel.abort(new Error(`cancelled in call ${++ran}`)))];
  const { agent, server } = await run({ replies: [calls(call('write'), call('write')), 'Done.'] });
  await expect(agent({ tools, signal: cancel.signal }).send('Task')).rejects.toThrow('cancelled in call 1');
  expect([ran, server.requests.length]).toEqual([1, 1]);
});
