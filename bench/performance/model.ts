import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** The least that a model can be: it answers request N with command N, or with "Done." after the last. */
export async function startModel(commands: readonly string[]) {
  /** When each request's first byte came, on the clock of `performance.now()`. */
  const arrivals: number[] = [];
  const lastRequest: Buffer[] = [];
  const server = createServer((request, response) => {
    const turn = arrivals.push(performance.now()) - 1;
    if (turn === commands.length) request.on('data', (chunk: Buffer) => lastRequest.push(chunk));
    request
      .resume()
      .on('end', () =>
        response.writeHead(200, { 'content-type': 'text/event-stream' }).end(reply(turn, commands[turn])),
      );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    arrivals,
    lastRequest: () => Buffer.concat(lastRequest).toString(),
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

function reply(turn: number, command: string | undefined): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] =
    command === undefined
      ? [
          { type: 'text', text: '' },
          { type: 'text_delta', text: 'Done.' },
        ]
      : [
          { type: 'tool_use', id: `toolu_${turn}`, name: 'bash', input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify({ command }) },
        ];
  const events = [
    {
      type: 'message_start',
      message: { id: `msg_${turn}`, type: 'message', role: 'assistant', model: 'bench', content: [], usage },
    },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: command === undefined ? 'end_turn' : 'tool_use' }, usage },
    { type: 'message_stop' },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
}
