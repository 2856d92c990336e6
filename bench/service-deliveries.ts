// How fast are webhooks acknowledged? Sends 1,000 at 100 a second to a service that has runs under way, on loopback.
// Both databases flush to disk, so TMPDIR must be on a real one.
// Usage: bash scripts/with-tools.sh test node bench/service-deliveries.ts
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEventSource, startScriptedModel } from '../__tests__/support/event-rig.ts';
import { startPostgres } from '../__tests__/support/postgres.ts';
import { eventually, signedHeaders, spawnService } from '../__tests__/support/service-rig.ts';

const [COUNT, INTERVAL_MS, TARGET_MS] = [1000, 10, 100];

async function measure(name: string, flags: readonly string[]): Promise<boolean> {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-bench-'));
  // The model never answers, so the repository's two slots stay taken and every delivery joins the queue.
  const [github, model] = await Promise.all([startEventSource(), startScriptedModel(() => ({ fault: 'silent' }))]);
  const settings = ['--base-url', model.baseUrl, '--price', '1,1', '--runner', 'host', '--drain-secs', '0'];
  const env = { ...github.env, ANTHROPIC_API_KEY: model.apiKey };
  const service = await spawnService(['--data-dir', folder, ...settings, ...flags], env);
  try {
    const event = () => github.labelled(github.addIssue());
    await Promise.all([service.deliver(event()), service.deliver(event())]);
    await eventually(() => model.tasks.length === 2);
    const bodies = Array.from({ length: COUNT }, () => JSON.stringify(event().payload));
    const requests = await Promise.all(
      bodies.map(async (body) => ({ method: 'POST', body, headers: await signedHeaders('issues', body) })),
    );

    const start = performance.now() + 100;
    const answers = await Promise.all(
      requests.map(async (request, index) => {
        // Timed from when it was due, so that a stall cannot hide the deliveries that it delayed.
        const due = start + index * INTERVAL_MS;
        await sleep(due - performance.now());
        const response = await fetch(`${service.url}/webhook`, { ...request, signal: AbortSignal.timeout(10_000) });
        await response.arrayBuffer();
        return { status: response.status, ms: performance.now() - due };
      }),
    );

    const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
    const [p50, p99, max] = [0.5, 0.99, 1].map((share) => Number(times[Math.ceil(share * COUNT) - 1]?.toFixed(1)));
    const metrics = await service.admin('/metrics');
    const stored = Number(/^vibe_runs_open\{status="queued"\} (\d+)/m.exec(metrics)?.[1]);
    const residentMb = Math.round(Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) / 1e6);
    const accepted = answers.filter(({ status }) => status === 202).length;
    console.log(
      JSON.stringify({ database: name, bodyBytes: bodies[0]?.length, accepted, stored, p50, p99, max, residentMb }),
    );
    return accepted === COUNT && stored === COUNT && Number(p99) < TARGET_MS;
  } finally {
    await service.kill('SIGTERM');
    await Promise.all([github.close(), model.close(), rm(folder, { recursive: true, force: true })]);
  }
}

const embedded = await measure('embedded', []);
const postgres = await startPostgres({ fsync: true });
const served = await measure('postgresql', ['--database-url', postgres.url]).finally(() => postgres.stop());
process.exitCode = embedded && served ? 0 : 1;
