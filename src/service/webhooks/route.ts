import { createHmac, timingSafeEqual } from 'node:crypto';
import { messageOf } from '../../core/errors.ts';
import type { Context } from '../context.ts';
import { takeIn } from './intake.ts';

/** GitHub sends nothing larger. */
const LARGEST_BODY = 25 * 1024 * 1024;

const answer = (status: number, message: string, more: object = {}): Response =>
  Response.json({ message, ...more }, { status });

/** Answers one delivery. Nothing is parsed before its signature holds, and nothing acknowledged before it is stored. */
export async function receive(request: Request, secret: string, context: Context): Promise<Response> {
  const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
  const tooLarge = (): Response => answer(413, 'A delivery can be 25 MB at most.');
  const unsigned = (): Response => answer(401, "The signature is wrong. Set the hook's secret to VIBE_WEBHOOK_SECRET.");
  if (Number(header('content-length')) > LARGEST_BODY) return tooLarge();
  const signature = /^sha256=([0-9a-f]{64})$/i.exec(header('x-hub-signature-256') ?? '')?.[1];
  if (signature === undefined) return unsigned();
  const body = await readBody(request);
  if (body === undefined) return tooLarge();
  const expected = createHmac('sha256', secret).update(body).digest();
  if (!timingSafeEqual(expected, Buffer.from(signature, 'hex'))) return unsigned();

  const payload = parsePayload(body.toString());
  if (payload === undefined) return answer(400, 'The body is not a JSON object.');
  const name = header('x-github-event');
  if (!name) return answer(400, 'The X-GitHub-Event header is missing.');
  const delivery = header('x-github-delivery');
  try {
    const taken = await takeIn({ event: { name, payload }, delivery }, context);
    if (taken.kind === 'ignored') return new Response(null, { status: 204 });
    if (taken.kind === 'known') return answer(200, 'This event has its run already.');
    return answer(202, 'Queued.', { run: taken.run });
  } catch (error) {
    context.log.error({ delivery, error: messageOf(error) }, 'A delivery could not be stored');
    return answer(503, 'The delivery could not be stored. Send it again.');
  }
}

/** A body of undeclared length is given up as soon as it passes the limit. */
async function readBody({ body }: Request): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would cut the connection before the answer is sent.
  for await (const chunk of (body as ReadableStream<Uint8Array> | null)?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > LARGEST_BODY) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A repository's hook sends a form unless it is told to send JSON. */
function parsePayload(text: string): object | undefined {
  try {
    const parsed: unknown = JSON.parse(
      text.startsWith('payload=') ? (new URLSearchParams(text).get('payload') ?? '') : text,
    );
    return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}
