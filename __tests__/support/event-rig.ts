// Events on the loopback GitHub, built from GitHub's published payloads, and handled in this process.
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunEvent } from '../../src/core/events.ts';
import { type Host, ownFiles } from '../../src/core/host.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { type Layer, resolveSettings } from '../../src/core/settings/layers.ts';
import type { ForgeEvent } from '../../src/forge/events.ts';
import { parseEvent } from '../../src/forge/github/events.ts';
import { createForge } from '../../src/forge/github/forge.ts';
import type { Caller, EventJob } from '../../src/intake/event-job.ts';
import { handleEvent } from '../../src/intake/handle-event.ts';
import { createBareRepository } from '../../src/workspace/repository.ts';
import { BOT, type Json, startGitHub } from './github-server.ts';
import { type ModelServerRequest, type Reply, startModelServer } from './model-server.ts';

export const published: { name: string; examples: Json[] }[] = createRequire(import.meta.url)(
  '@octokit/webhooks-examples',
);

export function example(name: string, action?: string): Json {
  const { examples = [] } = published.find((event) => event.name === name) ?? {};
  return JSON.parse(JSON.stringify(examples.find((payload) => payload.action === action)));
}

export const person = (login: string) => ({ login, id: 7, type: 'User' });
export const secondsAgo = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString().replace(/\.\d+/, '');
export const writtenAgo = (seconds: number) => ({ created_at: secondsAgo(seconds), updated_at: secondsAgo(seconds) });

export type Script = (request: ModelServerRequest, run: number) => Reply | Promise<Reply>;

/** Each run adds a file of its own. */
export const addsFile: Script = ({ results }, run) =>
  results.length > 0
    ? { text: `Added run-${run}.txt.` }
    : { tool_calls: [{ name: 'write_file', input: { path: `run-${run}.txt`, content: `${run}\n` } }] };

export const answers: Script = (_, run) => ({ text: `Answer number ${run}.` });

type ToolCall = NonNullable<Reply['tool_calls']>[number];

/** Makes all its calls in one turn, and then ends with `text`. */
export const plays =
  (calls: (task: string, run: number) => ToolCall[], text = 'Done.'): Script =>
  ({ results, texts }, run) =>
    results.length > 0 ? { text } : { tool_calls: calls(texts[0] ?? '', run) };

export const write = (path: string, content: string): ToolCall => ({ name: 'write_file', input: { path, content } });
export const setOutcome = (outcome: string, remaining?: string): ToolCall => ({
  name: 'set_outcome',
  input: { outcome, remaining },
});

/** The review threads that a task shows. */
export const threadsIn = (task: string) =>
  Array.from(task.matchAll(/<review-thread id="(\d+)"[^]*?<\/review-thread>/g), ([text, id]) => ({
    id: Number(id),
    text,
  }));

/** A model server that counts conversations, and keeps the task of each. */
export async function startScriptedModel(script: Script) {
  const tasks: string[] = [];
  const played = { script };
  const server = await startModelServer({
    replies(request) {
      if (request.results.length === 0) tasks.push(request.texts[0] ?? '');
      return played.script(request, tasks.length);
    },
  });
  return { ...server, tasks, play: (next: Script) => void (played.script = next) };
}

export type Given = Partial<EventJob & Caller & Host> & { settings?: Layer; mode?: Layer['mode'] };
type ForgeAccess = { apiUrl: string; serverUrl: string; repository: string; token: string };

/** By default commands run on the host here, since events are the subject. The tests of the built Action use containers. */
export async function startHandler(access: ForgeAccess, script: Script, env: Host['env'] = { PATH: process.env.PATH }) {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-events-'));
  const model = await startScriptedModel(script);
  const emitted: RunEvent[] = [];
  const base: Layer = { runner: 'host', apiKey: model.apiKey, baseUrl: model.baseUrl, verify: 'none' };

  async function handle(
    event: ForgeEvent,
    { settings = {}, mode = 'all', ...given }: Given = {},
    token = access.token,
  ) {
    const own = await mkdtemp(join(folder, 'job-'));
    const masker = createMasker([model.apiKey]);
    const { signal = new AbortController().signal, files = ownFiles(own) } = given;
    return handleEvent(mode, {
      trigger: parseEvent(event),
      forge: createForge({ ...access, token, masker, backoffMs: 0, sleep: async () => {} }),
      caller: {
        openRepository: async () => ({ repository: await createBareRepository(join(own, 'git'), env), shallow: true }),
        settingsFor: (config) => resolveSettings(config?.settings ?? {}, base, settings),
        ...given,
      },
      host: { env, masker, signal, files, scratchRoot: join(own, 'scratch'), emit: (each) => void emitted.push(each) },
      outputDir: join(own, 'proposal'),
      runUrl: `${access.serverUrl}/${access.repository}/actions/runs/1`,
      ...given,
    });
  }

  async function close() {
    await model.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  return { folder, model, emitted, handle, close };
}

/** The loopback GitHub, and events that agree with its state. `writer` has write access. */
export async function startEventSource(options: Parameters<typeof startGitHub>[0] = {}) {
  const github = await startGitHub(options);
  Object.assign(github.state.permissions, { writer: 'write', reader: 'read' });
  const repo = '/repos/:owner/:repo';
  github.route(`DELETE ${repo}/issues/comments/:id`, ({ params }) => {
    github.state.comments.find(({ id }) => id === Number(params.id)).issue_number = undefined;
    return { status: 204 };
  });
  github.route(`GET ${repo}/compare/*range`, ({ params }) => ({
    body: { merge_base_commit: { sha: github.repository.git(['merge-base', ...String(params.range).split('...')]) } },
  }));

  function event(name: string, action: string | undefined, sender: Json, parts: Json): ForgeEvent {
    const payload = example(name, action);
    const repository = {
      ...payload.repository,
      id: 1,
      full_name: github.fullName,
      default_branch: github.state.defaultBranch,
    };
    const merged = Object.entries<Json>(parts).map(([key, part]) => [key, { ...payload[key], ...part }]);
    return {
      name,
      payload: JSON.parse(JSON.stringify({ ...payload, repository, sender, ...Object.fromEntries(merged) })),
    };
  }
  const writer = person('writer');
  const lineEvent = (pull: Json, comment: Json) =>
    event('pull_request_review_comment', 'created', comment.user, { pull_request: pull, comment });

  return {
    ...github,
    labelled(issue: Json, { name = 'vibe', sender = writer as Json, ago = 0 } = {}) {
      const [label, at] = [{ name }, secondsAgo(ago)];
      const { timeline } = github.state;
      timeline.push({
        id: timeline.length + 1,
        issue_number: issue.number,
        event: 'labeled',
        actor: sender,
        label,
        created_at: at,
      });
      return event('issues', 'labeled', sender, { issue: { ...issue, updated_at: at }, label });
    },
    commented(thread: Json, body: string, { user = writer, ...fields }: Json = {}) {
      const comment = github.addComment(thread.number, { body, user, author_association: 'CONTRIBUTOR', ...fields });
      const issue = { ...thread, pull_request: thread.head && { html_url: thread.html_url } };
      return event('issue_comment', 'created', user, { issue, comment });
    },
    reviewed(pull: Json, body: string, comments: Json[] = []) {
      const { review } = github.addReview(pull, { user: writer, body, comments });
      return event('pull_request_review', 'submitted', writer, { pull_request: pull, review });
    },
    lineEvent,
    commentedOnLine: (pull: Json, { user = writer, at, ...comment }: Json) =>
      lineEvent(pull, github.addReview(pull, { user, at, comments: [comment] }).lines[0]),
    dispatched: () => event('workflow_dispatch', undefined, writer, {}),
    /** The text of our comments in a thread's conversation. */
    replies: (thread: Json): string[] =>
      github.state.comments
        .filter((each) => each.issue_number === thread.number && each.user === BOT)
        .map(({ body }) => body),
    /** The calls that could change something. */
    writes: () =>
      github.calls
        .map(({ line }) => line)
        .filter((line) => !line.startsWith('GET ') && !line.endsWith('git-upload-pack')),
  };
}

export type EventRig = Awaited<ReturnType<typeof startEventRig>>;

export async function startEventRig(script: Script = answers, options: Parameters<typeof startGitHub>[0] = {}) {
  const github = await startEventSource(options);
  const handler = await startHandler({ ...github, repository: github.fullName }, script);
  return { ...handler, github, close: () => Promise.all([handler.close(), github.close()]) };
}
