import {
  type Answer,
  acceptsBearer,
  allowOnly,
  argumentsOf,
  checkDataUrl,
  checkTools,
  type Dialect,
  digest,
  event,
  type Json,
  newId,
  openaiError,
  partsIn,
  pieces,
  refuseIf,
  textIn,
  tokensIn,
} from './dialect.ts';

function itemsFor({ text, tool_calls = [], stop }: Answer, encrypted: boolean): Json[] {
  const id = newId('rs');
  const part =
    stop === 'refusal' ? { type: 'refusal', refusal: text ?? '' } : { type: 'output_text', text, annotations: [] };
  const message = { type: 'message', id: newId('msg'), role: 'assistant', status: 'completed', content: [part] };
  return [
    { type: 'reasoning', id, summary: [], encrypted_content: encrypted ? digest(id) : null },
    ...(text || stop === 'refusal' ? [message] : []),
    ...tool_calls.map(({ name, input }) => ({
      type: 'function_call',
      id: newId('fc'),
      call_id: newId('call'),
      name,
      arguments: argumentsOf(input),
      status: 'completed',
    })),
  ];
}

function eventsFor(item: Json, output_index: number): Json[] {
  const calls = item.type === 'function_call';
  const type = calls ? 'response.function_call_arguments.delta' : 'response.output_text.delta';
  const empty = { ...item, ...(calls && { arguments: '' }), ...(item.content && { content: [] }) };
  return [
    { type: 'response.output_item.added', output_index, item: empty },
    ...pieces(item.arguments ?? item.content?.[0].text ?? '').map((delta) => ({
      type,
      output_index,
      item_id: item.id,
      delta,
    })),
    { type: 'response.output_item.done', output_index, item },
  ];
}

export function responses(): Dialect {
  /** The reasoning item that led to each of the others. */
  const reasonedIn = new Map<string, string>();
  let lastInput = 0;

  const checkInput = (input: Json[]): void => {
    const open = new Set<string>();
    let reasoning: string | undefined;
    for (const [at, item] of input.entries()) {
      if (item.type === 'reasoning') {
        reasoning = item.id;
        refuseIf(!item.encrypted_content, `Item ${item.id} not found. Items are not persisted when store is false.`);
        refuseIf(item.encrypted_content !== digest(item.id), 'The encrypted content could not be verified');
        refuseIf(reasonedIn.get(input[at + 1]?.id) !== item.id, `${item.id} lacks its required following item`);
      }
      const needed = reasonedIn.get(item.id);
      refuseIf(needed && needed !== reasoning, `Item ${item.id} was provided without its required reasoning item`);
      if (item.type === 'function_call') open.add(item.call_id);
      if (item.type !== 'function_call_output') continue;
      refuseIf(!open.delete(item.call_id), `No tool call found for function call output with call_id ${item.call_id}`);
      refuseIf(
        typeof item.output !== 'string' && !Array.isArray(item.output),
        `input[${at}].output: Missing required parameter`,
      );
    }
    refuseIf(open.size > 0, `No tool output found for function call ${[...open].join()}`);
  };

  return {
    path: /^\/v1\/responses$/,
    streamError: event({
      type: 'response.failed',
      response: { status: 'failed', error: { code: 'server_error', message: 'The server had an error' }, usage: null },
    }),
    accepts: acceptsBearer,
    error: openaiError,

    check(body) {
      allowOnly(body, 'model stream store include instructions tools input max_output_tokens reasoning tool_choice');
      refuseIf(body.store !== false, 'store: must be false for an organisation that retains no data');
      refuseIf(body.max_output_tokens < 16, 'max_output_tokens: must be at least 16');
      for (const { name, strict, parameters } of body.tools ?? []) {
        const optional = Object.keys(parameters?.properties ?? {}).some((key) => !parameters.required?.includes(key));
        refuseIf(strict && optional, `Invalid schema for function ${name}: required must list every property`);
      }
      checkInput(body.input);
      return {
        system: body.instructions ?? '',
        tools: checkTools((body.tools ?? []).map(({ name, parameters }: Json) => ({ name, schema: parameters }))),
        texts: body.input.filter(({ role }: Json) => role === 'user').map(({ content }: Json) => textIn(content)),
        results: body.input
          .filter(({ type }: Json) => type === 'function_call_output')
          .map(({ output }: Json) => textIn(output)),
        images: body.input
          .flatMap(({ content, output }: Json) => partsIn(content ?? output, 'input_image'))
          .map(({ image_url }: Json) => checkDataUrl(image_url)),
        inputTokens: tokensIn([body.instructions, body.tools, body.input]),
        maxOutputTokens: body.max_output_tokens ?? Number.POSITIVE_INFINITY,
      };
    },

    stream(body, answer) {
      const output = itemsFor(answer, body.include?.includes('reasoning.encrypted_content'));
      for (const { id } of output.slice(1)) reasonedIn.set(id, output[0].id);
      const { input, output: output_tokens } = answer.usage;
      const cached_tokens = body.input.length > 1 && lastInput < input ? lastInput : 0;
      lastInput = input;
      const usage = { input_tokens: input, input_tokens_details: { cached_tokens }, output_tokens };
      const begun = { id: newId('resp'), object: 'response', model: body.model, status: 'in_progress', output: [] };
      const reason = { 'max-tokens': 'max_output_tokens', 'unheard-of': 'a_new_reason' }[String(answer.stop)];
      const status = reason ? 'incomplete' : 'completed';
      const response = { ...begun, status, output, usage, incomplete_details: reason ? { reason } : null };
      return {
        content: [{ type: 'response.created', response: begun }, ...output.flatMap(eventsFor)].map(event),
        ending: [event({ type: `response.${status}`, response })],
      };
    },
  };
}
