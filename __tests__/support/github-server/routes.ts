import type { IncomingHttpHeaders } from 'node:http';
import type { BareRepository } from './repository.ts';

// oxlint-disable-next-line typescript/no-explicit-any -- tests read whatever JSON was sent
export type Json = any;

export interface Call {
  method: string;
  /** Without the API's prefix and the query. */
  path: string;
  /** `GET /repos/acme/widgets/pulls` */
  line: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Json;
  raw: Buffer;
  /** The route's `:name` and `*name` parts, decoded. */
  params: Record<string, string>;
}

export interface Reply {
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export type Handler = (call: Call) => Reply | Promise<Reply>;

export interface Ruleset {
  /** The branches that it targets. By default, all. */
  branches?: RegExp;
  /** As the API lists them, such as `{ type: 'required_signatures' }`. */
  rules: Json[];
  /** The token may bypass it. */
  bypass?: boolean;
}

export interface State {
  serverUrl: string;
  fullName: string;
  defaultBranch: string;
  repository: BareRepository;
  /** Under a classic protection rule. */
  protectedBranches: Set<string>;
  rulesets: Ruleset[];
  /** How many more pushes are refused because GitHub's look at the workflow files timed out. */
  workflowCheckTimeouts: number;
  /** Whose token it is. */
  account: { login: string; type: string; id: number };
  /** The teams that the token can see. */
  teams: string[];
  /** A login that is not here gets 404. */
  permissions: Record<string, 'admin' | 'write' | 'read' | 'none'>;
  /** Issues and pull requests share their numbers. */
  issues: Json[];
  pulls: Json[];
  /** Each has an `issue_number`. */
  comments: Json[];
  /** Reviews and their line comments. Each has a `pull_number`. */
  reviews: Json[];
  lines: Json[];
  /** The ids of their first comments. */
  resolvedThreads: Set<number>;
  /** Labellings, each with an `issue_number`. */
  timeline: Json[];
  reactions: Json[];
  /** Settings > Actions > General > Workflow permissions. */
  mayCreatePulls: boolean;
  hasDrafts: boolean;
}

export const BOT = { login: 'github-actions[bot]', type: 'Bot', id: 41898282 };

export const now = () => new Date().toISOString().replace(/\.\d+/, '');

export const NOT_FOUND: Reply = { status: 404, body: { message: 'Not Found' } };

export function invalid(message: string): Reply {
  return { status: 422, body: { message: 'Validation Failed', errors: [{ code: 'custom', message }] } };
}

export const found = (item: unknown): Reply => (item ? { body: item } : NOT_FOUND);

/** One page of a list, with the `link` header that leads to the next. */
export function paged(call: Call, items: unknown[]): Reply {
  const size = Math.min(Number(call.query.get('per_page') ?? 30), 100);
  const page = Number(call.query.get('page') ?? 1);
  const next = new URLSearchParams(call.query);
  next.set('page', String(page + 1));
  const link = `<http://${call.headers.host}/api/v3${call.path}?${next.toString()}>; rel="next"`;
  return { body: items.slice((page - 1) * size, page * size), headers: page * size < items.length ? { link } : {} };
}
