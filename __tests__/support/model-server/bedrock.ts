// Claude behind Amazon Bedrock: the model in the path, a signed request, and AWS's binary event stream.
import { createHash, createHmac } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { anthropic } from './anthropic.ts';
import { acceptsBearer, type Dialect, refuseIf } from './dialect.ts';

const STATUSES = { invalid: 400, key: 403, 'not-found': 404, 'too-long': 400, overload: 503 };
const BROKEN = 'modelStreamErrorException';

const uint32 = (value: number) => Buffer.from(new Uint32Array([value]).buffer).reverse();
const withChecksum = (...parts: Buffer[]) => Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

function message(fields: Record<string, string>, payload: unknown): Buffer {
  const headers = Buffer.concat(
    Object.entries(fields).map(([name, value]) =>
      Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]),
    ),
  );
  const body = Buffer.from(JSON.stringify(payload));
  return withChecksum(withChecksum(uint32(16 + headers.length + body.length), uint32(headers.length)), headers, body);
}

function frame(event: string): Buffer {
  if (event === BROKEN) {
    return message({ ':message-type': 'exception', ':exception-type': BROKEN }, { message: 'The stream failed.' });
  }
  const bytes = Buffer.from(event.slice(event.indexOf('{'))).toString('base64');
  return message({ ':message-type': 'event', ':event-type': 'chunk' }, { bytes });
}

/** Signature Version 4, worked out again from what arrived. */
const isSignedWith: Dialect['accepts'] = (secretKey, { path, headers, sent }) => {
  const form = /^AWS4-HMAC-SHA256 Credential=\w+\/(\S+\/bedrock\/aws4_request), SignedHeaders=(\S+), Signature=(\w+)$/;
  const [, scope = '', signed = '', signature] = form.exec(headers.authorization ?? '') ?? [];
  const lines = signed.split(';').map((name) => `${name}:${String(headers[name])}\n`);
  const canonicalPath = path.split('/').map(encodeURIComponent).join('/');
  const canonical = ['POST', canonicalPath, '', lines.join(''), signed, sha256(sent)].join('\n');
  const toSign = ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n');
  const expected = [...scope.split('/'), toSign].reduce(
    (key, part) => createHmac('sha256', key).update(part).digest(),
    Buffer.from(`AWS4${secretKey}`),
  );
  return expected.toString('hex') === signature;
};

export function bedrock(): Dialect {
  const claude = anthropic();
  return {
    ...claude,
    path: /^\/model\/(?<model>[^/]+)\/invoke-with-response-stream$/,
    streamError: BROKEN,
    framing: { contentType: 'application/vnd.amazon.eventstream', frame },
    accepts: (key, request) => acceptsBearer(key, request) || isSignedWith(key, request),
    error: (problem, said) => [
      Reflect.get(STATUSES, problem) ?? 429,
      { message: problem === 'too-long' ? 'Input is too long for requested model.' : said },
    ],
    check({ anthropic_version: version, ...body }) {
      refuseIf(!version, 'anthropic_version: Field required');
      return claude.check(body, { 'anthropic-version': version });
    },
  };
}
