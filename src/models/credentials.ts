import { messageOf } from '../core/errors.ts';

/** A cloud's credentials could not be found or renewed, so no request was made. */
export class NoCredentials extends Error {
  override readonly name = 'NoCredentials';
}

const LOOKUP_MS = 60_000;

/** Runs a cloud library's search for credentials. Those take no signal, and one can wait for ever on a helper program. */
export function findCredentials<T>(source: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    // Only the message is kept: the libraries' errors hold their requests, credentials included.
    const fail = (why: unknown) => reject(new NoCredentials(messageOf(why)));
    const timer = setTimeout(fail, LOOKUP_MS, `no answer came in ${LOOKUP_MS / 1000} s`).unref();
    signal.addEventListener('abort', () => fail(signal.reason), { once: true });
    void source()
      .then(resolve, fail)
      .finally(() => clearTimeout(timer));
  });
}
