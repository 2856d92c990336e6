import {
  type Answer,
  acceptsBearer,
  allowOnly,
  argumentsOf,
  checkImage,
  checkTools,
  type Dialect,
  digest,
  event,
  type Json,
  newId,
  partsIn,
  pieces,
  refuseIf,
  tokensIn,
} from './dialect.ts';

const ERRORS = {
  invalid: [400, 'invalid_request_error'],
  key: [401, 'authentication_error'],
  'not-found': [404, 'not_found_error'],
  'too-long': [400, 'invalid_request_error'],
  overload: [529, 'overloaded_error'],
  'rate-limit': [429, 'rate_limit_error'],
  quota: [402, 'billing_error'],
  'spend-limit': [429, 'rate_limit_error', { error_code: 'enforced_spend_limit_reached' }],
} as const;

const STOPS = { 'max-tokens': 'max_tokens', refusal: 'refusal', 'unheard-of': 'a_new_reason' };

const REFUSAL = { type: 'refusal', category: 'cyber', explanation: 'It could enable harm.' };

const blocksOf = (content: Json): Json[] => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);
const textsOf = (blocks: Json[]) => blocks.filter(({ type }) => type === 'text').map(({ text }) => text);

/** Every block in the order that the model reads them, with a digest of all before it and of all up to it. */
function prefixes({ tools = [], system = [], messages }: Json) {
  let [through, tokens] = ['', 0];
  const blocks = [...tools, ...blocksOf(system), ...messages.flatMap(({ content }: Json) => blocksOf(content))];
  return blocks.map(({ cache_control: marked, ...block }) => {
    const before = through;
    through = digest([before, block]);
    tokens += tokensIn(block);
    return { block, marked, before, through, tokens };
  });
}

function checkMessages(messages: Json[]): void {
  refuseIf(messages[0]?.role !== 'user', 'messages: the first message must use the user role');
  refuseIf(messages.at(-1).role !== 'user', 'messages: the conversation must end with a user message');
  const ids = new Set();
  let open: string[] = [];
  for (const [at, { role, content }] of messages.entries()) {
    const blocks = blocksOf(content);
    refuseIf(role !== 'user' && role !== 'assistant', `messages.${at}: unexpected role ${role}`);
    refuseIf(blocks.length === 0, `messages.${at}: all messages must have non-empty content`);
    refuseIf(blocks.at(-1).type === 'thinking', `messages.${at}: the final block cannot be thinking`);
    const leading = blocks.slice(0, open.length).map((block) => block.tool_use_id);
    refuseIf(
      open.some((id) => !leading.includes(id)),
      `messages.${at}: tool_use ids were found without tool_result blocks immediately after`,
    );
    refuseIf(
      blocks.slice(open.length).some(({ type }) => type === 'tool_result'),
      `messages.${at}: unexpected tool_use_id found in tool_result blocks`,
    );
    for (const block of blocks) {
      refuseIf(block.is_error && !block.content, `messages.${at}: content cannot be empty if is_error is true`);
      if (block.type !== 'tool_use') continue;
      refuseIf(ids.has(block.id), `messages.${at}: tool_use ids must be unique`);
      refuseIf(typeof block.input !== 'object' || !block.input, `messages.${at}: tool_use.input must be an object`);
      ids.add(block.id);
    }
    open = blocks.filter(({ type }) => type === 'tool_use').map(({ id }) => id);
  }
}

export function anthropic(): Dialect {
  const cached = new Set<string>();
  /** The signature of the thinking that led to each call. */
  const thoughtBefore = new Map<string, string>();

  const usageOf = (all: ReturnType<typeof prefixes>, input: number) => {
    // A test that names its own figure gets exactly that.
    const marks = input === all.at(-1)?.tokens ? all.filter(({ marked }) => marked) : [];
    const read = marks.findLast(({ through }) => cached.has(through))?.tokens ?? 0;
    const upToMark = marks.at(-1)?.tokens ?? 0;
    for (const { through } of marks) cached.add(through);
    return {
      input_tokens: input - upToMark,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: upToMark - read,
    };
  };

  const blocksFor = ({ text, tool_calls = [], thinksTwice }: Answer, history: string) => {
    const thinking = 'Let me think.';
    const first = digest([history, thinking]);
    const between = [
      { type: 'thinking', thinking, signature: first },
      { type: 'text', text: text ?? '' },
    ].reduce((before, block) => digest([before, block]), history);
    const signature = thinksTwice ? digest([between, thinking]) : first;
    const thought = (signature: string) => [
      { type: 'thinking', thinking: '', signature: '' },
      ...pieces(thinking).map((piece) => ({ type: 'thinking_delta', thinking: piece })),
      { type: 'signature_delta', signature },
    ];
    // The real API, too, sometimes opens a text block and leaves it empty.
    const said = [{ type: 'text', text: '' }, ...pieces(text ?? '').map((text) => ({ type: 'text_delta', text }))];
    const calls = tool_calls.map(({ name, input }) => {
      const id = newId('toolu');
      thoughtBefore.set(id, signature);
      const json = ['', ...pieces(argumentsOf(input))];
      return [
        { type: 'tool_use', id, name, input: {} },
        ...json.map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      ];
    });
    return [thought(first), said, ...(thinksTwice ? [thought(signature)] : []), ...calls];
  };

  return {
    path: /^\/v1\/messages$/,
    streamError: event({ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }),
    accepts: (key, request) => request.headers['x-api-key'] === key || acceptsBearer(key, request),

    error(problem, said) {
      const [status, type, details] = ERRORS[problem];
      const message = problem === 'too-long' ? 'prompt is too long: 201000 tokens > 200000 maximum' : said;
      return [status, { type: 'error', error: { type, message, details } }];
    },

    check(body, headers) {
      refuseIf(!headers['anthropic-version'], 'anthropic-version: header is required');
      allowOnly(body, 'model max_tokens stream system tools messages output_config thinking tool_choice metadata');
      refuseIf(!Number.isInteger(body.max_tokens) || body.max_tokens < 1, 'max_tokens: must be a positive integer');
      refuseIf(body.thinking?.budget_tokens, 'thinking.budget_tokens: not supported by this model');
      refuseIf(body.thinking && /-4-5|older/.test(body.model), 'adaptive thinking is not supported on this model');
      refuseIf(
        /older/.test(body.model) && body.tools?.[0].eager_input_streaming,
        'tools.0.custom.eager_input_streaming: Extra inputs are not permitted',
      );
      refuseIf(
        /older/.test(body.model) && body.max_tokens > 32_000,
        `max_tokens: ${body.max_tokens} > 32000, which is the maximum allowed number of output tokens for ${body.model}`,
      );
      refuseIf(/any|tool/.test(body.tool_choice?.type), 'tool_choice: forcing is not supported by this model');
      refuseIf(!/^(low|medium|high|xhigh|max)$/.test(body.output_config?.effort ?? 'low'), 'effort: invalid value');
      checkMessages(body.messages);

      const all = prefixes(body);
      refuseIf(
        all.filter(({ marked }) => marked).length > 4,
        'A maximum of 4 blocks with cache_control may be provided',
      );
      let signature: string | undefined;
      for (const [at, { block, before, marked }] of all.entries()) {
        const amidThinking = all[at - 1]?.block.type === 'thinking' && all[at + 1]?.block.type === 'thinking';
        refuseIf(
          block.type === 'text' && !block.text.trim() && !amidThinking,
          'text content blocks must contain non-whitespace text',
        );
        if (block.type === 'thinking') {
          signature = block.signature;
          refuseIf(marked, 'thinking.cache_control: Extra inputs are not permitted');
          refuseIf(signature !== digest([before, block.thinking]), 'Invalid signature in thinking block');
        }
        const expected = block.type === 'tool_use' && thoughtBefore.get(block.id);
        refuseIf(expected && expected !== signature, 'thinking blocks cannot be modified or removed');
      }

      const fromUser = body.messages.flatMap(({ role, content }: Json) => (role === 'user' ? blocksOf(content) : []));
      return {
        system: textsOf(blocksOf(body.system ?? [])).join('\n'),
        tools: checkTools((body.tools ?? []).map(({ name, input_schema }: Json) => ({ name, schema: input_schema }))),
        texts: textsOf(fromUser),
        results: fromUser
          .filter(({ type }: Json) => type === 'tool_result')
          .map(({ content }: Json) => textsOf(blocksOf(content ?? '')).join('')),
        images: fromUser
          .flatMap((block: Json) => (block.type === 'image' ? [block] : partsIn(block.content, 'image')))
          .map(({ source }: Json) => checkImage(source.media_type, source.data)),
        inputTokens: all.at(-1)?.tokens ?? 0,
        maxOutputTokens: body.max_tokens,
      };
    },

    stream(body, answer) {
      const all = prefixes(body);
      const usage = { ...usageOf(all, answer.usage.input), output_tokens: 1 };
      const message = { id: newId('msg'), type: 'message', role: 'assistant', model: body.model, content: [], usage };
      const blocks = blocksFor(answer, all.at(-1)?.through ?? '').flatMap(([content_block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]);
      const natural = answer.tool_calls?.length ? 'tool_use' : 'end_turn';
      const stop_details = answer.stop === 'refusal' ? REFUSAL : null;
      const delta = { stop_reason: answer.stop ? STOPS[answer.stop] : natural, stop_sequence: null, stop_details };
      return {
        content: [{ type: 'message_start', message }, { type: 'ping' }, ...blocks].map(event),
        ending: [
          { type: 'message_delta', delta, usage: { output_tokens: answer.usage.output } },
          { type: 'message_stop' },
        ].map(event),
      };
    },
  };
}
