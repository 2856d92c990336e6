// Claude behind Vertex AI: the model in the path, an OAuth token, and Google's own errors in front of Anthropic's.
import { anthropic } from './anthropic.ts';
import { acceptsBearer, type Dialect, type Problem, refuseIf } from './dialect.ts';

const GOOGLE_ERRORS: Partial<Record<Problem, [number, string]>> = {
  key: [401, 'UNAUTHENTICATED'],
  'not-found': [404, 'NOT_FOUND'],
  'rate-limit': [429, 'RESOURCE_EXHAUSTED'],
};

export function vertex(): Dialect {
  const claude = anthropic();
  return {
    ...claude,
    path: /^\/v1\/projects\/[\w-]+\/locations\/[\w-]+\/publishers\/anthropic\/models\/(?<model>[^/]+):streamRawPredict$/,
    accepts: acceptsBearer,
    error(problem, message) {
      const [code, status] = GOOGLE_ERRORS[problem] ?? [];
      return code ? [code, [{ error: { code, message, status } }]] : claude.error(problem, message);
    },
    check({ anthropic_version: version, ...body }) {
      refuseIf(!version, 'anthropic_version: Field required');
      return claude.check(body, { 'anthropic-version': version });
    },
  };
}
