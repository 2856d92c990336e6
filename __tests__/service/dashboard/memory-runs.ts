import type { RunEvent } from '../../../src/core/events.ts';
import { verdictsOf } from '../../../src/report/verdicts.ts';
import { type Action, actionsIn, type RunState } from '../../../src/service/run-states.ts';
import type { RunDetail, RunQuery, Runs, StoredEvent } from '../../../src/service/runs.ts';

/** Small, so that whoever forgets to ask again is found out. */
const EVENTS_A_PAGE = 7;

const STATES: Partial<Record<RunDetail['status'], RunState>> = {
  queued: 'queued',
  running: 'running',
  blocked: 'held',
  success: 'done',
};

export class MemoryRuns implements Runs {
  readonly #runs = new Map<string, RunDetail>();
  readonly #events = new Map<string, StoredEvent[]>();

  add(fields: Partial<RunDetail> = {}, events: readonly RunEvent[] = []): string {
    const id = crypto.randomUUID();
    this.#runs.set(id, {
      id,
      repository: 'acme/shop',
      title: 'Round prices to whole cents',
      trigger: 'Issue #1 labelled',
      requester: null,
      thread: null,
      campaign: null,
      waiting: null,
      pullRequestState: null,
      state: 'queued',
      retriedAs: null,
      verdicts: [],
      setupLog: null,
      status: 'queued',
      message: '',
      costUsd: null,
      pullRequest: null,
      createdAt: new Date().toISOString(),
      finishedAt: null,
      report: null,
      diff: null,
      can: { cancel: false, retry: false, accept: false },
    });
    this.change(id, fields);
    this.#events.set(id, []);
    this.emit(id, ...events);
    return id;
  }

  change(id: string, fields: Partial<RunDetail>): void {
    const run = { ...(this.#runs.get(id) as RunDetail), ...fields };
    const state = STATES[run.status] ?? 'unsuccessful';
    const verdicts = run.report && run.report.finished !== false ? verdictsOf(run.report, true) : [];
    this.#runs.set(id, { ...run, state, can: actionsIn(state), verdicts });
  }

  emit(id: string, ...events: RunEvent[]): void {
    const stored = this.#events.get(id) ?? [];
    const start = Date.parse(this.#runs.get(id)?.createdAt ?? '');
    for (const event of events) {
      stored.push({ seq: stored.length + 1, at: new Date(start + stored.length * 2000).toISOString(), event });
    }
  }

  async list({ limit, before, repository, status }: RunQuery) {
    const all = [...this.#runs.values()].reverse();
    return all
      .slice(all.findIndex((run) => run.id === before) + 1)
      .filter((run) => run.repository === (repository ?? run.repository) && run.status === (status ?? run.status))
      .slice(0, limit)
      .map(({ report: _report, diff: _diff, can: _can, ...summary }) => summary);
  }

  async get(id: string) {
    return this.#runs.get(id);
  }

  async events(id: string, after: number) {
    return this.#events.get(id)?.slice(after, after + EVENTS_A_PAGE) ?? [];
  }

  async file() {
    return undefined;
  }

  async setupLog(id: string) {
    return this.#runs.get(id)?.setupLog?.excerpt;
  }

  async act(asked: string, action: Action) {
    const run = this.#runs.get(asked);
    if (!run) return undefined;
    const allowed = run.can[action];
    const id = allowed && action === 'retry' ? this.add({ repository: run.repository, title: run.title }) : asked;
    if (allowed && action === 'cancel') this.change(id, { status: 'cancelled', finishedAt: new Date().toISOString() });
    if (allowed && action === 'accept') this.change(id, { status: 'queued' });
    const { status, state } = this.#runs.get(id) as RunDetail;
    return { result: allowed ? 'applied' : 'refused', id, status, state } as const;
  }
}
