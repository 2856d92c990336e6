import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';

/** Resolves to whether the body ended within the limit. One of undeclared length is given up as soon as it passes it. */
export async function readUpTo(limit: number, { body }: Request, take: (chunk: Uint8Array) => void): Promise<boolean> {
  let size = 0;
  // Cancelling would cut the connection before the answer is sent.
  for await (const chunk of (body as ReadableStream<Uint8Array> | null)?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) return false;
    take(chunk);
  }
  return true;
}

/** A body that is somewhat too large is read and thrown away, or its sender would get a broken pipe for an answer. */
export function limitBody(maxSize: number, refuse: (c: Context) => Response | Promise<Response>): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    async onError(c) {
      await readUpTo(16 * maxSize, c.req.raw, () => {}).catch(() => {});
      return refuse(c);
    },
  });
}
