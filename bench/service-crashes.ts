// Is a run ever lost, or a pull request opened twice? Two workers on PostgreSQL do 50 runs in real containers, while
// one of them is killed ten times and the database restarts once. The other shows whether memory stays flat.
// Usage: bash scripts/with-tools.sh test node bench/service-crashes.ts
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addsFile, startEventSource, startScriptedModel } from '../__tests__/support/event-rig.ts';
import { testImage } from '../__tests__/support/machine.ts';
import { startPostgres } from '../__tests__/support/postgres.ts';
import { eventually, type SpawnedService, spawnService } from '../__tests__/support/service-rig.ts';

const [RUNS, KILLS, PATIENCE_SECONDS] = [50, 10, 300];

/** Garbage that awaits collection would look like a leak, so a signal collects it before each sample. */
const NODE_OPTIONS = "--expose-gc --import=data:text/javascript,process.on('SIGUSR2',()=>gc())";

const folder = await mkdtemp(join(tmpdir(), 'vibe-bench-'));
const [github, model, postgres] = await Promise.all([
  startEventSource(),
  startScriptedModel(addsFile),
  startPostgres(),
]);
const processes: SpawnedService[] = [];

async function serve(role: string, name: string): Promise<SpawnedService> {
  const settings = ['--base-url', model.baseUrl, '--price', '1,1', '--engine', 'podman', '--image', testImage];
  const place = ['--role', role, '--database-url', postgres.url, '--data-dir', join(folder, name)];
  const limits = ['--concurrency', '1', '--repository-concurrency', '3', '--drain-secs', '0'];
  const env = { ...github.env, ANTHROPIC_API_KEY: model.apiKey, NODE_OPTIONS };
  const service = await spawnService([...settings, ...place, ...limits], env);
  processes.push(service);
  return service;
}

async function memoryOf(worker: SpawnedService) {
  process.kill(Number(worker.pid), 'SIGUSR2');
  await sleep(100);
  const metrics = await worker.admin('/metrics');
  const megabytes = (name: string) => Math.round(Number(new RegExp(`^${name} (\\d+)`, 'm').exec(metrics)?.[1]) / 1e6);
  return { residentMb: megabytes('process_resident_memory_bytes'), heapMb: megabytes('nodejs_heap_size_used_bytes') };
}

const lines = (worker: SpawnedService, message: string) => worker.log.filter(({ msg }) => msg === message);
const finished = () => processes.flatMap((each) => lines(each, 'Run finished')).length;

/** Kills the worker at another moment of a run each time. Resolves to the run that it had begun last. */
async function killInMidRun(number: number): Promise<string> {
  const victim = await serve('worker', 'victim');
  await eventually(() => lines(victim, 'Run started').length > 0, PATIENCE_SECONDS);
  await sleep(150 + number * 300);
  await victim.kill('SIGKILL');
  return lines(victim, 'Run started').at(-1).run;
}

try {
  const [web, survivor] = await Promise.all([serve('web', 'web'), serve('worker', 'survivor')]);
  const began = Date.now();
  const memory: object[] = [];
  const ask = async (count: number) => {
    for (let sent = 0; sent < count; sent++) await web.deliver(github.labelled(github.addIssue()));
  };
  const sampling = (async () => {
    for (let runs = 5; runs <= RUNS; runs += 5) {
      await eventually(() => finished() >= runs, PATIENCE_SECONDS);
      memory.push({ afterRuns: runs, ...(await memoryOf(survivor)) });
    }
  })().catch(() => {});

  // Runs arrive in rounds, so that there is one to interrupt at every kill.
  let takeoverSeconds = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    await ask(RUNS / KILLS);
    const run = await killInMidRun(KILLS - 1 - kill);
    if (kill === KILLS / 2) await postgres.restart(() => sleep(3000));
    if (kill < KILLS - 1) continue;
    // After the last kill nothing restarts, so the other worker has to notice the silence.
    const killedAt = Date.now();
    await eventually(() => lines(survivor, 'Runs of a dead worker are queued again').length > 0, PATIENCE_SECONDS);
    takeoverSeconds = Math.round((Date.now() - killedAt) / 1000);
    await web.ended(run);
  }
  await eventually(async () => (await web.runs()).every(({ finishedAt }) => finishedAt), PATIENCE_SECONDS);
  const seconds = Math.round((Date.now() - began) / 1000);
  await eventually(async () => (await readdir(join(folder, 'survivor/scratch'))).length === 0);
  const last = await serve('worker', 'victim');
  await last.kill('SIGTERM');
  await Promise.race([sampling, sleep(1000)]);

  const result = {
    succeeded: (await web.runs()).filter(({ status }) => status === 'success').length,
    pullRequests: github.state.pulls.length,
    branches: new Set(github.state.pulls.map(({ head }) => head.ref)).size,
    finalComments: github.state.comments.filter(({ body }) => body.includes('state=success')).length,
    comments: github.state.comments.length,
  };
  const leftovers = (await readdir(join(folder, 'victim/scratch'))).length;
  const interrupted = processes.flatMap((each) => lines(each, 'Runs of a dead worker are queued again')).length;
  const conversations = model.tasks.length;
  console.log(JSON.stringify({ ...result, leftovers, interrupted, conversations, takeoverSeconds, seconds }));
  for (const sample of memory) console.log(JSON.stringify(sample));
  process.exitCode = Object.values(result).every((count) => count === RUNS) && leftovers === 0 ? 0 : 1;
} finally {
  await Promise.all(processes.map((each) => each.kill('SIGTERM')));
  await Promise.all([github.close(), model.close(), postgres.stop()]);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
