import {
  acceptsBearer,
  allowOnly,
  argumentsOf,
  checkDataUrl,
  checkTools,
  type Dialect,
  type Json,
  newId,
  openaiError,
  partsIn,
  pieces,
  refuseIf,
  textIn,
  tokensIn,
} from './dialect.ts';

const STOPS = { 'max-tokens': 'length', refusal: 'content_filter', 'unheard-of': 'a_new_reason' };

const data = (value: unknown) => `data: ${JSON.stringify(value)}\n\n`;

const isClaude = ({ model }: Json) => model.includes('claude');
const marksIn = ({ messages }: Json): number =>
  messages.flatMap(({ content }: Json) => partsIn(content, 'text')).filter((part: Json) => part.cache_control).length;

/** OpenAI's own rules, and those of the chat templates behind compatible servers. */
function checkMessages(messages: Json[]): void {
  let open = new Set<string>();
  for (const [at, { role, content, tool_calls, tool_call_id }] of messages.entries()) {
    refuseIf(!/^(system|user|assistant|tool)$/.test(role), `messages[${at}]: invalid role`);
    refuseIf(role === 'system' && at > 0, 'The system message must come first');
    refuseIf(typeof content !== 'string' && !content?.length && !tool_calls, `messages[${at}].content: missing`);
    refuseIf(role !== 'user' && partsIn(content, 'image_url').length, 'Images are only allowed in user messages');
    if (role === 'tool') {
      refuseIf(!open.delete(tool_call_id), `messages[${at}]: a tool message must answer a preceding tool call`);
      continue;
    }
    refuseIf(open.size > 0, `These tool_call_ids did not have response messages: ${[...open].join()}`);
    refuseIf(role === messages[at - 1]?.role, 'Conversation roles must alternate');
    refuseIf(role === 'assistant' && !content && !tool_calls, 'An assistant message needs content or tool_calls');
    refuseIf(tool_calls?.length === 0, `messages[${at}].tool_calls: empty array`);
    for (const call of tool_calls ?? []) {
      refuseIf(!call.id || call.type !== 'function' || !call.function.name, `messages[${at}]: invalid tool call`);
      JSON.parse(call.function.arguments);
    }
    open = new Set(tool_calls?.map(({ id }: Json) => id));
  }
  refuseIf(open.size > 0, `These tool_call_ids did not have response messages: ${[...open].join()}`);
}

export function chat(): Dialect {
  let lastInput = 0;
  return {
    path: /^\/v1\/chat\/completions$/,
    streamError: data({ error: { code: 500, message: 'The server had an error', type: 'server_error' } }),
    accepts: acceptsBearer,
    error: openaiError,

    check(body) {
      // OpenAI's reasoning models know only the newer name of the limit, and many other servers only the older.
      const limit = /^(gpt-5|o\d)|reasoner/.test(body.model) ? 'max_completion_tokens' : 'max_tokens';
      refuseIf(
        limit !== 'max_tokens' && 'max_tokens' in body,
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
      );
      allowOnly(body, `model stream stream_options tools messages ${limit} reasoning_effort tool_choice`);
      refuseIf(marksIn(body) > (isClaude(body) ? 4 : 0), 'cache_control: Extra inputs are not permitted');
      refuseIf(body.tools?.length === 0, 'tools: empty array');
      checkMessages(body.messages);
      const from = (who: string) =>
        body.messages.filter(({ role }: Json) => role === who).map(({ content }: Json) => textIn(content));
      return {
        system: from('system').join('\n'),
        tools: checkTools((body.tools ?? []).map(({ function: f }: Json) => ({ name: f.name, schema: f.parameters }))),
        texts: from('user'),
        results: from('tool'),
        images: body.messages
          .flatMap(({ content }: Json) => partsIn(content, 'image_url'))
          .map(({ image_url }: Json) => checkDataUrl(image_url.url)),
        inputTokens: tokensIn([body.tools, body.messages]),
        maxOutputTokens: body[limit] ?? Number.POSITIVE_INFINITY,
      };
    },

    stream(body, { text = '', tool_calls = [], stop, usage: { input, output } }) {
      const head = { id: newId('chatcmpl'), object: 'chat.completion.chunk', model: body.model };
      const chunk = (delta: unknown, finish_reason: string | null = null) =>
        data({ ...head, choices: [{ index: 0, delta, finish_reason }] });
      const calls = tool_calls.flatMap(({ name, input }, index) => [
        { index, id: newId('call'), type: 'function', function: { name, arguments: '' } },
        ...pieces(argumentsOf(input)).map((piece) => ({ index, function: { arguments: piece } })),
      ]);
      // As on OpenRouter, Claude is cached only where the request has marks.
      const caches = !isClaude(body) || marksIn(body) > 0;
      const cached_tokens = caches && body.messages.length > 2 && lastInput < input ? lastInput : 0;
      lastInput = input;
      const usage = { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: { cached_tokens } };
      const natural = tool_calls.length > 0 ? 'tool_calls' : 'stop';
      return {
        content: [
          chunk({ role: 'assistant', content: null }),
          ...pieces(text).map((content) => chunk({ content })),
          ...calls.map((call) => chunk({ tool_calls: [call] })),
        ],
        ending: [
          chunk({}, stop ? STOPS[stop] : natural),
          body.stream_options?.include_usage ? data({ ...head, choices: [], usage }) : '',
          'data: [DONE]\n\n',
        ],
      };
    },
  };
}
