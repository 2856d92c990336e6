import { startModel } from './model.ts';
import { medians, timed } from './rig.ts';

/**
 * An estimate of what resending its history cost a run: how much longer a bare client takes to encode and send the
 * run's requests as they grew, than to send the first one as often. Each turn adds two messages to the request.
 */
export async function resendingTime(lastRequest: string, turns: number): Promise<number> {
  const request: { messages: unknown[] } = JSON.parse(lastRequest);
  if (request.messages.length !== 1 + 2 * turns) throw new Error('The last request does not hold the whole history.');
  const model = await startModel([]);
  const send = (messagesAt: (turn: number) => number) => () =>
    timed(async () => {
      for (let turn = 1; turn <= turns; turn++) {
        const body = JSON.stringify({ ...request, messages: request.messages.slice(0, messagesAt(turn)) });
        await (await fetch(model.url, { method: 'POST', body })).text();
      }
    });
  const { growing, constant } = await medians(3, {
    growing: send((turn) => 1 + 2 * turn),
    constant: send(() => 1),
  }).finally(model.close);
  return Math.max(0, growing - constant);
}
