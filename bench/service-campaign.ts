// Does a campaign open each pull request exactly once, and do people wait behind it? Two workers on PostgreSQL make one
// change in 200 repositories, and are killed five times. Meanwhile a person asks for ten runs. Git and the database are
// real, and commands run on the host: service-crashes.ts has the containers.
// Usage: bash scripts/with-tools.sh test node bench/service-campaign.ts [REPOSITORIES]
import { mkdtemp, rm } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addsFile, startScriptedModel } from '../__tests__/support/event-rig.ts';
import { testImage } from '../__tests__/support/machine.ts';
import { type Member, startOrganisation } from '../__tests__/support/organisation.ts';
import { startPostgres } from '../__tests__/support/postgres.ts';
import { eventually, type SpawnedService, spawnService } from '../__tests__/support/service-rig.ts';

const REPOSITORIES = Number(process.argv[2] ?? 200);
const [KILLS, REQUESTS, SLOTS, PATIENCE_SECONDS] = [5, 10, 3, 3600];

const folder = await mkdtemp(join(tmpdir(), 'vibe-bench-'));
const [org, model, postgres] = await Promise.all([startOrganisation(), startScriptedModel(addsFile), startPostgres()]);
const processes: SpawnedService[] = [];

async function serve(role: string, name: string): Promise<SpawnedService> {
  const settings = ['--base-url', model.baseUrl, '--price', '1,1', '--runner', 'host', '--drain-secs', '0'];
  const place = ['--role', role, '--database-url', postgres.url, '--data-dir', join(folder, name)];
  const env = { ...org.env, ANTHROPIC_API_KEY: model.apiKey };
  const service = await spawnService(
    [...settings, ...place, '--image', testImage, '--concurrency', String(SLOTS)],
    env,
  );
  processes.push(service);
  return service;
}

const lines = (message: string) =>
  processes
    .flatMap(({ log }) => log.filter(({ msg }) => msg === message))
    .map((line) => ({ ...line, time: Date.parse(line.time) }));

/** Spreads `count` steps evenly over the campaign's pull requests. */
async function during(members: readonly Member[], count: number, step: (index: number) => Promise<unknown>) {
  const opened = () => members.filter(({ state }) => state.pulls.length > 0).length;
  for (let index = 0; index < count; index++) {
    await eventually(() => opened() >= (members.length * (index + 0.5)) / (count + 1), PATIENCE_SECONDS);
    await step(index);
  }
}

/** The campaign's runs that began while this request waited. Each of them took a slot that was its due. */
function waitOf(run: string) {
  const [queued, started] = ['Run queued', 'Run started'].map(
    (text) => lines(text).find((line) => line.run === run).time,
  );
  const overtakers = lines('Run started').filter(({ time }) => time > queued && time < started);
  return { milliseconds: started - queued, overtakenBy: overtakers.length };
}

try {
  const members: Member[] = [];
  for (let index = 1; index <= REPOSITORIES; index++) members.push(await org.add(`r${index}`));
  const people = await org.add('people');
  const [web, workers] = await Promise.all([
    serve('web', 'web'),
    Promise.all(['0', '1'].map((name) => serve('worker', name))),
  ]);
  const began = Date.now();
  const repositories = members.map(({ fullName }) => fullName);
  const made = await web.ask('/api/campaigns', 'POST', { name: 'add-file', prompt: 'Add a file.', repositories });
  if (made.status !== 201) throw new Error(made.body.error);

  const asked: string[] = [];
  await Promise.all([
    during(members, KILLS, async (kill) => {
      await sleep(kill * 170);
      await workers[kill % 2]?.kill('SIGKILL');
      workers[kill % 2] = await serve('worker', String(kill % 2));
    }),
    during(members, REQUESTS, async () => {
      const { run } = await web.deliver(people.request());
      asked.push(run);
      await eventually(() => lines('Run finished').some((line) => line.run === run), PATIENCE_SECONDS);
    }),
  ]);
  const campaign = await eventually(async () => {
    await sleep(1000);
    const [found] = (await web.admin('/api/campaigns')).campaigns;
    return found.status === 'finished' && found;
  }, PATIENCE_SECONDS);

  const pulls = members.map(({ state }) => state.pulls.length);
  const result = {
    succeeded: campaign.counts.succeeded,
    pullRequests: pulls.reduce((sum, count) => sum + count, 0),
    repositoriesWithOne: pulls.filter((count) => count === 1).length,
  };
  const interrupted = lines('Runs of a dead worker are queued again').reduce((sum, { count }) => sum + count, 0);
  const conversations = model.tasks.filter((task) => task.includes('Add a file.')).length;
  const seconds = Math.round((Date.now() - began) / 1000);
  console.log(JSON.stringify({ ...result, interrupted, conversations, seconds, load: loadavg() }));
  console.log(JSON.stringify({ peoplesPullRequests: people.state.pulls.length, waits: asked.map(waitOf) }));
  process.exitCode = Object.values(result).every((count) => count === REPOSITORIES) ? 0 : 1;
} finally {
  await Promise.all(processes.map((each) => each.kill('SIGTERM')));
  await Promise.all([org.close(), model.close(), postgres.stop()]);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
