import { messageOf } from '../../core/errors.ts';
import { isObject } from '../../core/parsed-values.ts';
import type { Context } from '../context.ts';
import { readUpTo } from '../request-body.ts';
import { acceptDelivery } from './accept.ts';

// The built command loads a plain import with `require`, which this package does not allow.
const { verify } = await import('@octokit/webhooks-methods');

/** GitHub sends nothing larger. */
const LARGEST_BODY = 25 * 1024 * 1024;

const answer = (status: number, message: string, more: object = {}): Response =>
  Response.json({ message, ...more }, { status });

/** Answers one delivery. Nothing is parsed before its signature holds, and nothing acknowledged before it is stored. */
export async function receive(request: Request, secret: string, context: Context): Promise<Response> {
  const header = (name: string): string | undefined => request.headers.get(name) ?? undefined;
  const tooLarge = (): Response => refuse(request, 413, 'A delivery can be 25 MB at most.');
  const unsigned = (): Response =>
    refuse(request, 401, "The signature is wrong. Set the hook's secret to VIBE_WEBHOOK_SECRET.");
  if (Number(header('content-length')) > LARGEST_BODY) return tooLarge();
  const signature = header('x-hub-signature-256')?.toLowerCase() ?? '';
  if (!/^sha256=[0-9a-f]{64}$/.test(signature)) return unsigned();
  const chunks: Uint8Array[] = [];
  if (!(await readUpTo(LARGEST_BODY, request, (chunk) => chunks.push(chunk)))) return tooLarge();
  const body = Buffer.concat(chunks).toString();
  // `verify` throws on an empty body, as on an empty signature.
  if (body === '' || !(await verify(secret, body, signature))) return unsigned();

  const payload = parsePayload(body);
  if (payload === undefined) return answer(400, 'The body is not a JSON object.');
  const name = header('x-github-event');
  if (!name) return answer(400, 'The X-GitHub-Event header is missing.');
  const delivery = header('x-github-delivery');
  try {
    const taken = await acceptDelivery({ event: { name, payload }, delivery }, context);
    if (taken.kind === 'ignored') return new Response(null, { status: 204 });
    if (taken.kind === 'stopped') return answer(202, 'The runs on this thread are cancelled.');
    if (taken.kind === 'known') return answer(200, 'This event has its run already.');
    return answer(202, 'Queued.', { run: taken.run });
  } catch (error) {
    context.log.error({ delivery, error: messageOf(error) }, 'A delivery could not be stored');
    return answer(503, 'The delivery could not be stored. Send it again.');
  }
}

/**
 * Answers at once, and then throws away what the sender still has, up to a bound. A client that reads only after it
 * has sent everything would otherwise get a broken pipe in place of the answer.
 */
function refuse(request: Request, status: number, message: string): Response {
  const text = Buffer.from(JSON.stringify({ message }));
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(text),
    async pull(stream) {
      await readUpTo(2 * LARGEST_BODY, request, () => {}).catch(() => {});
      stream.close();
    },
  });
  const headers = { 'content-type': 'application/json', 'content-length': String(text.length) };
  return new Response(body, { status, headers });
}

/** A payload's addresses are never to be followed, and they are most of its size. */
const withoutAddresses = (key: string, value: unknown): unknown => (key.endsWith('url') ? undefined : value);

/** A repository's hook sends a form unless it is told to send JSON. */
function parsePayload(text: string): object | undefined {
  try {
    const parsed: unknown = JSON.parse(
      text.startsWith('payload=') ? (new URLSearchParams(text).get('payload') ?? '') : text,
      withoutAddresses,
    );
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}
