/** What went wrong, as far as a caller may want to branch on it. */
export type ErrorKind = 'settings' | 'environment' | 'git' | 'model' | 'forge' | 'setup' | 'limit' | 'refused';

/** A failure that we foresaw. Its message gives the cause and the cure, and is shown without a stack trace. */
export class VibeError extends Error {
  override readonly name = 'VibeError';
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

/** The reason of an abort that a person asked for. Its message says who or what stopped the run. */
export class Stopped extends Error {}

export function whyStopped(signal: AbortSignal | undefined): string | undefined {
  return signal?.reason instanceof Stopped ? signal.reason.message : undefined;
}

/** Errors from Node's own modules can come from another realm, so this asks for the shape and not the class. */
export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null || !('code' in error)) return undefined;
  return typeof error.code === 'string' ? error.code : undefined;
}

/** Resolves to `undefined` where the file is not there, and keeps every other failure. */
export async function unlessMissing<T>(pending: Promise<T>): Promise<T | undefined> {
  try {
    return await pending;
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}
