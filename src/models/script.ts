// Plays replies from a file, for the demo and for trying a set-up without an account.
import { basename } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { type Message, type ModelProvider, NO_USAGE } from '../core/model.ts';
import { readScript, type Script, type ScriptedReply } from './script-file.ts';

type Part = Iterator<ScriptedReply, undefined>;

/** For a run that is wanted only for its setup, such as one that fills the cache. */
const NO_SCRIPT: Script = { replies: [{ text: 'No model was called.', calls: [] }], conversations: [] };

export async function scriptProvider(path: string | undefined, emit: Emit): Promise<ModelProvider> {
  if (!path) throw new VibeError('settings', 'The provider script plays a file of replies. Set model to its path.');
  const partFor = assignReplies(path === 'none' ? NO_SCRIPT : await readScript(path));
  let calls = 0;

  const ranOut = (messages: readonly Message[]): ScriptedReply => {
    emit({ type: 'notice', level: 'warning', text: `The script ${basename(path)} has no more replies.` });
    // An agent that had finished, and is asked to continue, repeats its summary.
    const last = messages.findLast((message) => message.role === 'assistant')?.reply;
    return { text: last?.stop === 'end' ? last.text : 'The script ran out of replies before a final one.', calls: [] };
  };

  return {
    name: 'script',
    model: basename(path),
    // Compaction would use up a reply that was written for something else.
    contextWindow: Number.POSITIVE_INFINITY,
    acceptsImages: true,
    costOf: () => 0,
    async complete({ messages, signal }) {
      signal.throwIfAborted();
      const reply = partFor(messages[0]).next().value ?? ranOut(messages);
      const toolCalls = reply.calls.map((call) => ({ id: `call_${++calls}`, ...call }));
      return { text: reply.text, toolCalls, stop: toolCalls.length > 0 ? 'tool-use' : 'end', usage: NO_USAGE };
    },
  };
}

/**
 * Gives each conversation, known by its first message, its replies. The first conversation takes `replies`, even
 * where its task quotes a `match`. Entries that match alike serve one conversation each, and the last serves again.
 */
function assignReplies({ replies, conversations }: Script): (opening: Message | undefined) => Part {
  const main = replies.values();
  const parts = new Map<Message | undefined, Part>();
  const unused = new Set(conversations);
  return (opening) => {
    const known = parts.get(opening);
    if (known) return known;
    const isMain = parts.size === 0 && replies.length > 0;
    const matching = conversations.filter(({ match }) => opening?.role === 'user' && opening.text.includes(match));
    const entry = isMain ? undefined : (matching.find((candidate) => unused.has(candidate)) ?? matching.at(-1));
    if (entry) unused.delete(entry);
    const part = entry?.replies.values() ?? main;
    parts.set(opening, part);
    return part;
  };
}
