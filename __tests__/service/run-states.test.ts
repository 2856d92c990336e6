// Any sequence of an operator's actions, new requests, endings and crashes, against the real store.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { writeReport } from '../../src/core/proposal.ts';
import type { Report } from '../../src/core/report.ts';
import { isMeantToBePushed } from '../../src/publish/admission.ts';
import type { Database } from '../../src/service/database/database.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { type Action, ACTIONS, asAccepted } from '../../src/service/run-states.ts';
import { type Claim, claimsFor, finish, heartbeat, requeue } from '../../src/service/store/claims.ts';
import { storedReport, storeProposal } from '../../src/service/store/proposals.ts';
import { enqueue, prepareRuns } from '../../src/service/store/queue.ts';
import { recoverOwn } from '../../src/service/store/recovery.ts';
import { whyAbandoned } from '../../src/service/work/attempt.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { blockedReport, sampleReport } from '../support/reports.ts';
import { temporaryFolder } from '../support/repository.ts';
import { recordsOf } from '../support/service-rig.ts';

let postgres: Postgres;
let db: Database;
beforeAll(async () => {
  postgres = await startPostgres();
  db = await openDatabase({ url: postgres.url }, () => {});
  await prepareRuns(db);
});
afterAll(async () => {
  await db.close();
  await postgres.stop();
});

const WORK = {
  finished: sampleReport,
  failed: (): Report => sampleReport({ conclusion: 'error' }),
  blocked: (): Report => ({ ...blockedReport(), otherwise: { conclusion: 'success' } }),
  blockedAndFailed: (): Report => ({ ...blockedReport(), otherwise: { conclusion: 'error' } }),
};

const click = fc.record({ action: fc.constantFrom(...ACTIONS), run: fc.nat(3) });
const work = fc.record({
  work: fc.constantFrom<keyof typeof WORK>('finished', 'failed', 'blocked', 'blocked', 'blockedAndFailed'),
  /** Clicks that arrive while the run works. */
  meanwhile: fc.array(click, { maxLength: 1 }),
  fault: fc.constantFrom(
    'none',
    'none',
    'none',
    'forge fails',
    'dies working',
    'dies with a Proposal',
    'dies after publishing',
  ),
});
const step = fc.oneof(
  { weight: 4, arbitrary: work },
  { weight: 4, arbitrary: fc.record({ together: fc.array(click, { minLength: 1, maxLength: 3 }) }) },
  fc.constant({ request: true }),
);
type Work = typeof work extends fc.Arbitrary<infer T> ? T : never;

/** One issue. Work that did not start from the open pull request conflicts with it, and opens a second. */
function createWorld(folder: string) {
  const runs = recordsOf(db);
  const ids: string[] = [];
  const seen = { pulls: 0, applied: new Set<string>() };
  const [published, sawPull] = [new Set<string>(), new Set<string>()];

  async function request(): Promise<void> {
    const job = { source: { repository: 'acme/a' }, event: { name: 'issues', payload: {} } };
    ids.push(
      (await enqueue(db, {
        job,
        concurrencyKey: 'issue-1',
        fingerprint: crypto.randomUUID(),
        title: '',
        trigger: '',
      })) ?? '',
    );
  }

  async function press(clicks: readonly { action: Action; run: number }[]): Promise<void> {
    const aimed = clicks.map(({ action, run }) => ({ action, id: ids[run % ids.length] ?? '' }));
    const before = await runs.get(aimed[0]?.id ?? '');
    // Every button is clicked twice.
    const results = await Promise.all([...aimed, ...aimed].map(({ id, action }) => runs.act(id, action)));
    for (const result of results) if (result && !ids.includes(result.id)) ids.push(result.id);
    const [only] = aimed;
    if (aimed.length > 1 || !only || !before) return;
    const [first, second] = results
      .map((each) => each?.result)
      .toSorted((a = 'refused', b = 'refused') => a.localeCompare(b));
    expect([first === 'applied', second]).toEqual([before.can[only.action], first === 'applied' ? 'repeated' : first]);
    if (first === 'applied') seen.applied.add(`${only.action} ${before.state}`);
  }

  async function propose(claim: Claim, kind: Work['work']): Promise<Report> {
    const report = { ...WORK[kind](), headCommit: 'a'.repeat(40) };
    if (seen.pulls > 0) sawPull.add(report.id);
    await writeReport(folder, report, '');
    await storeProposal(db, claim, folder);
    return report;
  }

  /** Resolves to whether there was a run to take. */
  async function attempt({ work: kind, meanwhile, fault }: Work): Promise<boolean> {
    const claim = await claimsFor(db, 'one', 2)();
    if (!claim) return false;
    const abandoned = whyAbandoned(claim);
    if (abandoned) return finish(db, claim, abandoned).then(() => true);
    await press(meanwhile);
    if (fault === 'dies working') return (await recoverOwn(db, 'one')) === 1;
    const stored =
      (claim.proposal && (await storedReport(db, { id: claim.id, proposal: claim.proposal }))) ||
      (await propose(claim, kind));
    if (fault === 'dies with a Proposal') return (await recoverOwn(db, 'one')) === 1;

    const report = claim.accepted ? asAccepted(stored) : stored;
    const end = (conclusion: Report['conclusion'], more = {}) =>
      finish(db, claim, { conclusion, message: '', report, ...more }).then(() => true);
    if (!isMeantToBePushed(report)) return end(report.conclusion);
    expect(stored.otherwise?.conclusion).not.toBe('error');
    if ((await heartbeat(db, claim)) === 'cancelling' && !published.has(report.id)) return end('cancelled');
    if (fault === 'forge fails' && !published.has(report.id))
      return claim.failures > 0
        ? end('error')
        : requeue(db, claim, { message: '', retryInSeconds: 0 }).then(() => true);
    if (!published.has(report.id) && !sawPull.has(report.id)) seen.pulls++;
    published.add(report.id);
    if (fault === 'dies after publishing') return (await recoverOwn(db, 'one')) === 1;
    return end(report.conclusion, { pullRequest: { number: 2, url: 'https://forge.example/2', operation: 'none' } });
  }
  return { request, press, attempt, seen };
}

test('no sequence opens two pull requests, applies a click twice, or leaves a run without an ending', async () => {
  const [folder, applied] = [temporaryFolder(), new Set<string>()];
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
    await db.script('DELETE FROM vibe.runs; DELETE FROM pgboss.job');
    const world = createWorld(folder);
    await world.request();
    for (const each of steps) {
      if ('work' in each) await world.attempt(each);
      else await ('together' in each ? world.press(each.together) : world.request());
    }
    while (await world.attempt({ work: 'finished', meanwhile: [], fault: 'none' }));
    expect(world.seen.pulls).toBeLessThanOrEqual(1);
    expect(
      await db.query('SELECT id FROM vibe.runs WHERE finished_at IS NULL UNION SELECT id FROM pgboss.job'),
    ).toEqual([]);
    for (const each of world.seen.applied) applied.add(each);
  });
  await fc.assert(property, {
    seed: Number(process.env.VIBE_FUZZ_SEED ?? 18),
    numRuns: Number(process.env.VIBE_FUZZ_RUNS ?? 80),
  });
  expect([...applied].toSorted()).toEqual([
    'accept held',
    'cancel queued',
    'cancel running',
    'retry held',
    'retry unpublished',
    'retry unsuccessful',
  ]);
});
