// One description for the whole pull request, over several runs.
import { expect, test } from '@jest/globals';
import type { Report } from '../../src/core/report.ts';
import { usePublishingRig } from '../support/publishing-rig.ts';
import { sampleReport } from '../support/reports.ts';

const start = usePublishingRig();
const BRANCH = 'vibe/issue-1';

async function opened(first: Partial<Report>) {
  const rig = await start();
  await rig.publish(await rig.propose({ report: { ...sampleReport(), summary: 'The first summary.', ...first } }));
  const [pull] = rig.pulls;
  let runs = 0;
  async function followUp(fields: Partial<Report> = {}): Promise<string> {
    const report = { ...sampleReport(), summary: `Follow-up number ${++runs}.`, ...fields };
    const proposal = await rig.propose({ base: rig.forge.tip(BRANCH), files: { [`${runs}.txt`]: 'x\n' }, report });
    await rig.publish(proposal, { target: { thread: { kind: 'pull', number: pull.number } } });
    return pull.body;
  }
  return { ...rig, pull, followUp };
}

test('a follow-up keeps the summary, the issue and what people wrote, inside our block too', async () => {
  const { pull, followUp } = await opened({});
  const edited = pull.body.replace('### Config guard', 'Tried on staging.\n\n### Config guard');
  pull.body = `Before.\n\n${edited}\n\nAfter.`.replaceAll('\n', '\r\n');
  await followUp();
  const body = await followUp();
  const once = ['Before.', 'After.', 'Tried on staging.', 'The first summary.', 'number 1.', 'number 2.', 'Closes #1'];
  for (const text of once) expect([text, body.split(text).length]).toEqual([text, 2]);
  expect(body).toContain('3 files changed');
});

test('a finished draft closes its issue, and a part stays a part', async () => {
  const draft = await opened({ conclusion: 'incomplete', reason: 'The budget ran out.' });
  expect(draft.pull.body).toContain('Part of #1');
  expect(await draft.followUp()).toContain('Closes #1');
  expect(draft.pull.body).not.toContain('The budget ran out.');

  const part = await opened({ declared: { outcome: 'partial', remaining: 'The refunds.' } });
  expect(await part.followUp()).toMatch(/The refunds\.[^]*Part of #1/);
});

test('left-out work stays a warning until somebody adds it, and a run with a network stays one', async () => {
  const { changes, sandbox } = sampleReport();
  const { forge, followUp } = await opened({
    conclusion: 'incomplete',
    changes: { ...changes, leftOut: [{ path: '.github/workflows/ci.yml', reason: 'protected' }] },
    sandbox: sandbox && { ...sandbox, network: 'bridge' },
  });
  await followUp();
  const body = await followUp();
  for (const text of ['1 change left out', '.github/workflows/ci.yml', 'Part of #1']) expect(body).toContain(text);

  forge.push(BRANCH, { '.github/workflows/ci.yml': 'on: push\n' });
  const mended = await followUp();
  expect(mended).not.toContain('left out');
  expect(mended).toMatch(/Closes #1[^]*earlier run on this pull request had the NETWORK ON/);
});
