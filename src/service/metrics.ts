import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from './database/database.ts';

export type Metrics = ReturnType<typeof createMetrics>;

/** Counters are this process's own. The gauges come from the database, so they are the same on every machine. */
export function createMetrics(db: Database) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]) =>
    new Counter({ name, help, labelNames, registers });
  const histogram = (name: string, help: string, buckets: number[]) =>
    new Histogram({ name, help, buckets, registers });
  const open = new Gauge({ name: 'vibe_runs_open', help: 'Runs not finished.', labelNames: ['status'], registers });
  const oldest = new Gauge({ name: 'vibe_queue_oldest_seconds', help: 'Age of the oldest queued run.', registers });

  async function readQueue(): Promise<void> {
    const rows = await db.query<{ status: string; count: number; age: number }>(
      `SELECT status, count(*)::integer, extract(epoch FROM now() - min(created_at))::float8 AS age
       FROM vibe.runs WHERE finished_at IS NULL AND NOT parked GROUP BY status`,
    );
    const of = (status: string) => rows.find((row) => row.status === status);
    for (const status of ['queued', 'running']) open.set({ status }, of(status)?.count ?? 0);
    oldest.set(of('queued')?.age ?? 0);
  }

  return {
    deliveries: counter('vibe_deliveries_total', 'Webhook deliveries, by HTTP status.', 'status'),
    deliverySeconds: histogram('vibe_delivery_seconds', 'Time to answer one.', [0.005, 0.025, 0.1, 0.5, 2, 10]),
    runs: counter('vibe_runs_total', 'Runs that ended here.', 'conclusion'),
    attemptSeconds: histogram('vibe_attempt_seconds', 'Time of one attempt at a run.', [5, 30, 120, 600, 1800, 3600]),
    recovered: counter('vibe_runs_recovered_total', 'Runs taken back from a dead worker.'),
    cost: counter('vibe_cost_usd_total', 'Dollars spent on models.', 'repository'),
    async render(): Promise<{ contentType: string; body: string }> {
      // The process's own figures matter most while the database is away.
      await readQueue().catch(() => open.reset());
      return { contentType: registry.contentType, body: await registry.metrics() };
    },
  };
}
