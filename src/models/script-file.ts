// Reads the file of the `script` provider. People write these by hand, so the usual spellings all work.
import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import { isObject } from '../core/parsed-values.ts';
import { decodeText } from '../core/text-file.ts';
import { parseArguments } from './tool-input.ts';

export interface ScriptedReply {
  readonly text: string;
  readonly calls: readonly { readonly name: string; readonly input: unknown }[];
}

const CALL_LISTS = ['tool_calls', 'toolCalls', 'tools', 'calls'];
const REPLY_FORM = 'must be a string, or an object with "text" or "tool_calls"';

const call = z.preprocess(
  (value) => {
    if (!isObject(value)) return value;
    const fields = isObject(value.function) ? value.function : value;
    const input = fields.input ?? fields.arguments ?? fields.args ?? {};
    return { name: fields.name ?? fields.tool, input: typeof input === 'string' ? parseArguments(input) : input };
  },
  z.object(
    { name: z.string({ error: "must be the tool's name" }), input: z.unknown() },
    { error: 'must be an object with "name" and "input"' },
  ),
);

const reply = z
  .preprocess(
    usualReply,
    z.object(
      {
        text: z.string({ error: 'must be a string' }),
        tool_calls: z.array(call, { error: 'must be a list of calls' }),
      },
      { error: REPLY_FORM },
    ),
  )
  .transform(({ text, tool_calls }): ScriptedReply => ({ text, calls: tool_calls }));

const replies = z.array(reply, { error: 'must be a list of replies' });
const script = z.object({
  replies: replies.default([]),
  conversations: z
    .array(z.object({ match: z.string({ error: 'must be text from the first message' }), replies }))
    .default([]),
});

export type Script = z.infer<typeof script>;

export async function readScript(path: string): Promise<Script> {
  const bad = (problem: string) =>
    new VibeError(
      'settings',
      `The script ${path} ${problem}. Set model to a JSON file of replies, such as [{"tool_calls": [{"name": "bash", "input": {"command": "ls"}}]}, {"text": "Done."}].`,
    );
  const bytes = await readFile(path).catch((error: unknown) => {
    throw bad(codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`);
  });
  let data: unknown;
  try {
    data = parseJsonOrLines(decodeText(bytes));
  } catch (error) {
    throw bad(`is neither JSON nor JSON Lines (${messageOf(error)})`);
  }
  const whole = isObject(data) && ('replies' in data || 'conversations' in data);
  const parsed = script.safeParse(whole ? data : { replies: Array.isArray(data) ? data : [data] });
  const [issue] = parsed.error?.issues ?? [];
  if (!parsed.success) throw bad(`is not valid: ${z.core.toDotPath(issue?.path ?? [])} ${issue?.message}`);
  if (parsed.data.replies.length + parsed.data.conversations.length === 0) throw bad('holds no replies');
  return parsed.data;
}

function parseJsonOrLines(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (asOneValue) {
    const lines = text.split('\n').map((line, at) => ({ line, number: at + 1 }));
    return lines
      .filter(({ line }) => line.trim())
      .map(({ line, number }, at): unknown => {
        try {
          return JSON.parse(line);
        } catch (error) {
          throw at === 0 ? asOneValue : new Error(`line ${number}: ${messageOf(error)}`);
        }
      });
  }
}

/** Rewrites the other spellings of a reply as `{ text, tool_calls }`. One with no known key is left to be refused. */
function usualReply(value: unknown): unknown {
  if (typeof value === 'string') return { text: value, tool_calls: [] };
  if (!isObject(value)) return value;
  if (Array.isArray(value.content)) {
    const blocks = value.content.filter(isObject);
    const texts = blocks.filter(({ type }) => type === 'text').map(({ text }) => text);
    return { text: texts.join('\n\n'), tool_calls: blocks.filter(({ type }) => type === 'tool_use') };
  }
  const oneCall = typeof (value.tool ?? value.name) === 'string' ? [value] : undefined;
  const calls = CALL_LISTS.map((key) => value[key]).find((list) => list !== undefined) ?? oneCall;
  const text = value.text ?? value.content;
  return text === undefined && calls === undefined ? undefined : { text: text ?? '', tool_calls: calls ?? [] };
}
