import { imagesOf, type Message, type ModelReply, tokensOf, type ToolAnswer, withoutImages } from '../core/model.ts';
import type { Image, ToolSpec } from '../core/tool.ts';

/** One history. It only grows, because caches and thinking blocks are bound to all that came before them. */
export interface Conversation {
  readonly system: string;
  readonly tools: readonly ToolSpec[];
  readonly messages: readonly Message[];
  say(text: string, images?: readonly Image[]): void;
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

/** Anthropic and OpenAI scale a large image down, so its bytes say little about its tokens. */
const IMAGE_TOKENS = { likely: 2000, ceiling: 5000 };

export function createConversation(system: string, tools: readonly ToolSpec[], acceptsImages = false): Conversation {
  const messages: Message[] = [];
  const preamble = Buffer.byteLength(system + JSON.stringify(tools));
  let likely = preamble / BYTES_PER_TOKEN;
  // Prose and schemas never come near one token for two bytes.
  let ceiling = preamble / 2 + PREAMBLE_TOKENS;
  let replied = false;

  const add = (given: Message): void => {
    const message = acceptsImages ? given : withoutImages(given, () => true, 'this model takes no images');
    for (const text of textsOf(message)) {
      const bytes = Buffer.byteLength(text);
      likely += bytes / BYTES_PER_TOKEN + FRAME_TOKENS;
      // A command can print anything, and no token is shorter than a byte.
      ceiling += bytes + FRAME_TOKENS;
    }
    likely += imagesOf(message).length * IMAGE_TOKENS.likely;
    ceiling += imagesOf(message).length * IMAGE_TOKENS.ceiling;
    messages.push(message);
  };

  return {
    system: wellFormed(system),
    tools,
    messages,
    say: (text, images = []) => add({ role: 'user', text: wellFormed(text), ...(images.length > 0 && { images }) }),
    answer(results) {
      add({ role: 'tool', results: results.map((result) => ({ ...result, content: wellFormed(result.content) })) });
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

function textsOf(message: Message): string[] {
  if (message.role === 'tool') return message.results.map(({ content }) => content);
  return [message.role === 'user' ? message.text : message.reply.text];
}

/** Text that was cut can end in half a character, for which an API refuses this request and every later one. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}
