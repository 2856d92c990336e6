import type { RunEvent } from '../../../src/core/events.ts';
import type { RunDetail, RunQuery, Runs, StoredEvent } from '../../../src/service/runs.ts';

/** Small, so that whoever forgets to ask again is found out. */
const EVENTS_A_PAGE = 7;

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
    const active = run.status === 'queued' || run.status === 'running';
    const can = { cancel: active, retry: !active && run.status !== 'success', accept: run.status === 'blocked' };
    this.#runs.set(id, { ...run, can });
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

  async cancel(id: string) {
    if (!this.#runs.get(id)?.can.cancel) return false;
    this.change(id, { status: 'cancelled', finishedAt: new Date().toISOString() });
    return true;
  }

  async retry(id: string) {
    const run = this.#runs.get(id);
    return run?.can.retry ? this.add({ repository: run.repository, title: run.title }) : undefined;
  }

  async accept(id: string) {
    if (!this.#runs.get(id)?.can.accept) return false;
    this.change(id, { status: 'queued' });
    return true;
  }
}
