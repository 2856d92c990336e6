import { fetchFor } from '../core/network/fetch.ts';
import type { Environment } from '../core/settings/environment.ts';

export const NOT_A_STREAM = 'the answer is not a stream';

/** A `fetch` that gives up when the server sends no byte for `stallMs`, before the headers or after them. */
export function watchedFetch(stallMs: number, env: Environment): typeof fetch {
  const send = fetchFor(env);
  // Node loads its HTTP client on first use. Load it now, while the run is still waiting for git and the engine.
  new Headers();
  return async (input, init) => {
    const connection = new AbortController();
    const stalled = () => connection.abort(new Error(`the server sent nothing for ${stallMs / 1000} s`));
    const timer = setTimeout(stalled, stallMs).unref();
    const abandon = () => {
      clearTimeout(timer);
      connection.abort(init?.signal?.reason);
    };
    init?.signal?.throwIfAborted();
    init?.signal?.addEventListener('abort', abandon, { once: true });
    const fail = (error: unknown): never => {
      clearTimeout(timer);
      throw error;
    };

    // Following a redirect would hand `x-api-key` to whichever host it names.
    const response = await send(input, { ...init, redirect: 'manual', signal: connection.signal }).catch(fail);
    const type = response.headers.get('content-type') ?? '';
    if (response.ok && /html|json/.test(type)) {
      // An SDK would read a web page as a stream that was cut, and we would ask for it again and again.
      abandon();
      throw new Error(`${NOT_A_STREAM}, but ${type}`);
    }
    const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
    if (!reader) {
      clearTimeout(timer);
      return response;
    }
    const body = new ReadableStream<Uint8Array>({
      async pull(stream) {
        timer.refresh();
        const chunk = await reader.read().catch(fail);
        if (!chunk.done) return stream.enqueue(chunk.value);
        clearTimeout(timer);
        stream.close();
      },
      cancel: abandon,
    });
    return new Response(body, response);
  };
}
