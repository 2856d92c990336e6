// Google's errors, from Gemini's compatible API and from Vertex AI. Both SDKs keep the body as `error`, unread.
import * as z from 'zod';

const status = z.object({
  message: z.string(),
  status: z.string().regex(/^[A-Z_]+$/),
  details: z
    .array(
      z.object({
        retryDelay: z.string().optional(),
        violations: z.array(z.object({ quotaId: z.string().optional() })).optional(),
      }),
    )
    .catch([]),
});
const wrapped = z.object({ error: status }).transform(({ error }) => error);
const body = z.union([status, wrapped, z.tuple([wrapped], z.unknown()).transform(([first]) => first)]);

export interface GoogleError {
  readonly message: string;
  /** Google has the same status and words for a limit of a minute, and for one that waiting will not lift. */
  readonly quotaIsSpent: boolean;
  readonly badKey: boolean;
  readonly retryAfterMs?: number;
}

export function googleError(value: unknown): GoogleError | undefined {
  const { data } = body.safeParse(value);
  if (!data) return undefined;
  const { message, details } = data;
  const quotas = details.flatMap(({ violations = [] }) => violations.map(({ quotaId = '' }) => quotaId));
  const delay = details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? /retry in ([\d.]+)s/.exec(message)?.[1];
  return {
    message,
    quotaIsSpent:
      quotas.some((id) => id.includes('PerDay')) || /\blimit: 0\b|spending cap|credits are depleted/.test(message),
    // Its status is 400.
    badKey: /API key not valid|valid API key|API key expired/.test(message),
    retryAfterMs: Number.parseFloat(delay ?? '') * 1000 || undefined,
  };
}
