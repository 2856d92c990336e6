// Classifies whatever an attempt threw. The SDKs' errors are read by shape, so that this file loads none of them.
import { messageOf } from '../core/errors.ts';
import { isObject } from '../core/parsed-values.ts';
import { NoCredentials } from './credentials.ts';
import { googleError } from './google-error.ts';
import { NOT_A_STREAM } from './watched-fetch.ts';

export type FailureKind =
  'transient' | 'unreachable' | 'too-long' | 'key' | 'credentials' | 'quota' | 'not-found' | 'rejected';

export interface Failure {
  readonly kind: FailureKind;
  /** The server's message, on one line. */
  readonly detail: string;
  readonly retryAfterMs?: number;
}

/** The statuses that errors inside a stream would have had. */
const STATUS_OF_CODE: Record<string, number> = {
  invalid_request_error: 400,
  invalid_prompt: 400,
  authentication_error: 401,
  billing_error: 402,
  permission_error: 403,
  not_found_error: 404,
  request_too_large: 413,
  invalid_image: 400,
  invalid_base64_image: 400,
  image_parse_error: 400,
  image_too_large: 400,
  validationException: 400,
  throttlingException: 429,
};

const QUOTA_CODES = /insufficient_quota|billing|spend_limit|usage_limit/;
// The rest have no code of their own: only the text tells them from a rate limit or from another bad request.
const QUOTA_TEXT = /credit balance|spend(ing)? limit|API usage limits|exceeded your current quota/i;
const TOO_LONG_CODES = /context_length_exceeded|exceed_context_size|request_too_large/;
const TOO_LONG_TEXT =
  /(prompt|input) is too long|input token count.* exceeds|context[ _](length|window|size|limit)|maximum context|too many tokens/i;
/** A server without images may say so with 404 or 500, which waiting does not mend. */
const IMAGE_TEXT = /\bimages?\b(?!-)|image_url|multimodal/i;
const UNKNOWN_MODEL_TEXT = /model identifier is invalid|on-demand throughput/;
const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|CERT|SSL|UNABLE_TO_VERIFY|Proxy response \(40\d\)|bad port/;

export function classify(error: unknown): Failure {
  if (error instanceof NoCredentials) return { kind: 'credentials', detail: oneLine(error.message) };
  const codes = [
    field(error, 'code'),
    field(error, 'type'),
    field(error, 'errorCode'), // Anthropic's finer code, which tells a spend limit from a rate limit: both are 429.
  ].filter((code) => typeof code === 'string');
  const status = statusOf(error, codes);
  const retryAfterMs = retryAfter(field(error, 'headers'));
  const google = googleError(field(error, 'error'));
  if (google) {
    const detail = oneLine(`${status ?? ''} ${google.message}`);
    const limit = google.quotaIsSpent ? 'quota' : 'transient';
    const kind = status === 429 ? limit : kindOf(google.badKey ? 401 : status, '', detail);
    return { kind, detail, retryAfterMs: retryAfterMs ?? google.retryAfterMs };
  }
  const detail = detailOf(error);
  return { kind: kindOf(status, codes.join(' '), detail), detail, retryAfterMs };
}

function kindOf(status: number | undefined, codes: string, detail: string): FailureKind {
  if (status === 402 || QUOTA_CODES.test(codes) || QUOTA_TEXT.test(detail)) return 'quota';
  if (status === 413 || TOO_LONG_CODES.test(codes) || (status !== 429 && TOO_LONG_TEXT.test(detail))) return 'too-long';
  if (detail.startsWith(NOT_A_STREAM) || UNKNOWN_MODEL_TEXT.test(detail)) return 'not-found';
  if (status === undefined) return UNREACHABLE.test(detail) ? 'unreachable' : 'transient';
  if (status === 401 || status === 403) return 'key';
  if ((status === 404 || status === 500) && IMAGE_TEXT.test(detail)) return 'rejected';
  if (status === 404 || status < 400) return 'not-found';
  return status >= 500 || [408, 409, 424, 429].includes(status) ? 'transient' : 'rejected';
}

function statusOf(error: unknown, codes: string[]): number | undefined {
  // Inside a stream, llama.cpp and OpenRouter put the status into `code`.
  const status = [field(error, 'status'), field(error, 'code')].find((value) => typeof value === 'number');
  return status && status >= 300 ? status : codes.map((code) => STATUS_OF_CODE[code]).find(Boolean);
}

function detailOf(error: unknown): string {
  let root = error;
  for (let depth = 0; depth < 5 && field(root, 'cause'); depth++) root = field(root, 'cause');
  const [said, status, code] = [field(error, 'apiMessage'), field(error, 'status'), field(root, 'code')];
  let text = typeof said === 'string' ? `${typeof status === 'number' ? status : ''} ${said}` : messageOf(root);
  if (root !== error && typeof code === 'string' && !text.includes(code)) text = `${code} ${text}`;
  return oneLine(text);
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, 400).replace(/\.$/, '');
}

function retryAfter(headers: unknown): number | undefined {
  if (!(headers instanceof Headers)) return undefined;
  const [milliseconds, after] = [headers.get('retry-after-ms'), headers.get('retry-after')];
  const waits = [
    milliseconds ? Number(milliseconds) : Number.NaN,
    after ? Number(after) * 1000 : Number.NaN,
    after ? Date.parse(after) - Date.now() : Number.NaN,
  ];
  return waits.find((wait) => wait >= 0);
}

function field(value: unknown, name: string): unknown {
  return isObject(value) ? value[name] : undefined;
}
