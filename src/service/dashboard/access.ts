import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getSignedCookie, setSignedCookie } from 'hono/cookie';
import { VibeError } from '../../core/errors.ts';

const COOKIE = 'vibe_session';
const SESSION_SECONDS = 7 * 24 * 60 * 60;

export interface Refusal {
  readonly status: 401 | 403;
  readonly reason: string;
}

const ANONYMOUS: Refusal = { status: 401, reason: 'Send the admin token as "Authorization: Bearer TOKEN".' };

export const CROSS_SITE: Refusal = {
  status: 403,
  reason:
    'This request did not come from the dashboard, so nothing was changed. Behind a proxy, pass the Host header on.',
};

export interface Access {
  isToken(candidate: string): boolean;
  startSession(c: Context): Promise<void>;
  endSession(c: Context): void;
  /** Admits the token, or a session. A session changes state only from our own pages. */
  required(refuse: (c: Context, refusal: Refusal) => Response | Promise<Response>): MiddlewareHandler;
}

/**
 * A session is its own expiry time, signed with a key that comes from the token. So every machine with the token
 * honours it with nothing stored, and a new token ends all sessions.
 */
export function createAccess(adminToken: string): Access {
  // A secret that was read from a file often ends in a newline, which no header or form can carry.
  const token = adminToken.trim();
  if (token === '') {
    throw new VibeError('settings', 'VIBE_ADMIN_TOKEN is empty. Set it to the output of `openssl rand -hex 32`.');
  }
  const key = createHmac('sha256', token).update('vibe-runner dashboard session').digest('hex');
  const isToken = (candidate: string): boolean => timingSafeEqual(digest(candidate.trim()), digest(token));

  async function refusalOf(c: Context): Promise<Refusal | undefined> {
    const reads = c.req.method === 'GET' || c.req.method === 'HEAD';
    const bearer = /^Bearer (.*)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
    // A proxy that signs people in may add the token to whatever a browser sends, so it does not make a cross-site request safe.
    if (bearer !== undefined && isToken(bearer)) return reads || senderOf(c) !== 'foreign' ? undefined : CROSS_SITE;
    const expiry = await getSignedCookie(c, key, COOKIE);
    if (!expiry || !(Number(expiry) > Date.now())) return ANONYMOUS;
    return reads || senderOf(c) === 'ours' ? undefined : CROSS_SITE;
  }

  return {
    isToken,
    startSession: (c) =>
      setSignedCookie(c, COOKIE, String(Date.now() + SESSION_SECONDS * 1000), key, {
        httpOnly: true,
        sameSite: 'Strict',
        secure: isHttps(c),
        maxAge: SESSION_SECONDS,
      }),
    endSession: (c) => void deleteCookie(c, COOKIE),
    required: (refuse) => async (c, next) => {
      const refusal = await refusalOf(c);
      if (!refusal) return next();
      if (refusal.status === 401) c.header('WWW-Authenticate', 'Bearer realm="vibe-runner"');
      return refuse(c, refusal);
    },
  };
}

/**
 * Whose page sent a request. `SameSite` is not enough: another port of this host, or a sibling subdomain, is the
 * same site. Browsers send `Sec-Fetch-Site` only over HTTPS and to loopback, and `Origin` with every POST.
 */
export function senderOf(c: Context): 'ours' | 'foreign' | 'unstated' {
  const site = c.req.header('Sec-Fetch-Site');
  if (site !== undefined) return site === 'same-origin' ? 'ours' : 'foreign';
  const origin = c.req.header('Origin');
  if (origin === undefined) return 'unstated';
  return URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host ? 'ours' : 'foreign';
}

/** The form's `Origin` tells of HTTPS even where a proxy in between does not. */
function isHttps(c: Context): boolean {
  return [c.req.url, c.req.header('Origin'), c.req.header('X-Forwarded-Proto')].some((text) =>
    text?.startsWith('https'),
  );
}

/** Digests have one length, so the comparison gives away not even the token's. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
