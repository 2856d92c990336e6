import { type Message, type ModelReply, tokensOf, type ToolAnswer } from '../core/model.ts';
import type { ToolSpec } from '../core/tool.ts';

/** One history. It only grows, because caches and thinking blocks are bound to all that came before them. */
export interface Conversation {
  readonly system: string;
  readonly tools: readonly ToolSpec[];
  readonly messages: readonly Message[];
  say(text: string): void;
  record(reply: ModelReply): void;
  answer(results: readonly ToolAnswer[]): void;
  hasReplies(): boolean;
  /** The next request's input in tokens: the provider's last count, plus a guess or a bound for what came after. */
  size(): { readonly likely: number; readonly ceiling: number };
}

/** Role markers, ids and the like, around each message or result. */
const FRAME_TOKENS = 32;
/** What a provider adds to explain tool calls to its model. */
const PREAMBLE_TOKENS = 500;
const BYTES_PER_TOKEN = 3.5;

export function createConversation(system: string, tools: readonly ToolSpec[]): Conversation {
  const messages: Message[] = [];
  const preamble = Buffer.byteLength(system + JSON.stringify(tools));
  let likely = preamble / BYTES_PER_TOKEN;
  // Prose and schemas never come near one token for two bytes.
  let ceiling = preamble / 2 + PREAMBLE_TOKENS;
  let replied = false;

  const admit = (text: string): string => {
    const bytes = Buffer.byteLength(text);
    likely += bytes / BYTES_PER_TOKEN + FRAME_TOKENS;
    // A command can print anything, and no token is shorter than a byte.
    ceiling += bytes + FRAME_TOKENS;
    return wellFormed(text);
  };

  return {
    system: wellFormed(system),
    tools,
    messages,
    say: (text) => void messages.push({ role: 'user', text: admit(text) }),
    answer(results) {
      messages.push({
        role: 'tool',
        results: results.map((result) => ({ ...result, content: admit(result.content) })),
      });
    },
    record(reply) {
      messages.push({ role: 'assistant', reply });
      likely = ceiling = tokensOf(reply.usage) + FRAME_TOKENS;
      replied = true;
    },
    hasReplies: () => replied,
    size: () => ({ likely: Math.ceil(likely), ceiling: Math.ceil(ceiling) }),
  };
}

/** Text that was cut can end in half a character, for which an API refuses this request and every later one. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}
