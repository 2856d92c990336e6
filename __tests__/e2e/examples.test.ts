import { readdirSync, readFileSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { workflowText } from '../../src/cli/init/workflow.ts';
import { type Layer, parseLayer, resolveSettings } from '../../src/core/settings/layers.ts';
import type { Json } from '../support/github-server.ts';
import { projectRoot } from '../support/machine.ts';

const examples = join(projectRoot, 'examples/workflows');
const PLACEHOLDER = '__OWNER__/vibe-runner@__COMMIT__';
const unusual: Layer = {
  label: "it's: #ai",
  triggerPhrase: '@bot',
  provider: 'openai',
  allowBots: ['a', 'b'],
  price: { input: 1, output: 2 },
};
const workflows: Record<string, string> = {
  ...Object.fromEntries(readdirSync(examples).map((name) => [name, readFileSync(join(examples, name), 'utf8')])),
  'readme.yml': /```yaml\n([^]*?)```/.exec(readFileSync(join(projectRoot, 'README.md'), 'utf8'))?.[1] ?? '',
  'init.yml': workflowText(resolveSettings(), {}),
  'init-unusual.yml': workflowText(resolveSettings(unusual), unusual, { ownServer: true }),
};

test('every workflow passes actionlint and zizmor', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'vibe-examples-'));
  try {
    for (const [name, text] of Object.entries(workflows)) await writeFile(join(cwd, name), text);
    const lint = execa({ cwd, all: true, reject: false });
    const names = Object.keys(workflows);
    expect(await lint`actionlint ${names}`).toMatchObject({ all: '', exitCode: 0 });
    const { all, exitCode } = await lint`zizmor --offline --strict-collection ${names}`;
    expect({ all, exitCode }).toEqual({ all: expect.stringContaining('No findings'), exitCode: 0 });
  } finally {
    await rm(cwd, { recursive: true });
  }
});

test("the project's own workflows pass them too", async () => {
  const lint = execa({ cwd: projectRoot, all: true, reject: false });
  const files = readdirSync(join(projectRoot, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  expect(await lint`actionlint ${files}`).toMatchObject({ all: '', exitCode: 0 });
  expect(await lint`zizmor --offline --strict-collection ${files}`).toMatchObject({ exitCode: 0 });
});

test.each(Object.entries(workflows))('%s has real inputs, no shell line, and cancels no run', (_, text) => {
  const { permissions, jobs } = parse(text);
  expect(permissions).toEqual({});
  for (const { steps, concurrency } of Object.values<Json>(jobs)) {
    expect(steps.filter((step: Json) => step.run)).toEqual([]);
    const ours = steps.find((step: Json) => step.uses === PLACEHOLDER);
    const { mode } = parseLayer(ours.with, { cite: (name) => name, trusted: true });
    if (mode !== 'publish') expect(concurrency['cancel-in-progress']).toBe(false);
  }
});

test.each(Object.entries(workflows))("%s keeps cache-dir between jobs, and never takes a pull request's", (_, text) => {
  const { on, jobs } = parse(text);
  const [{ steps }] = Object.values<Json>(jobs);
  const [cache, ours] = steps;
  expect(cache.uses).toMatch(/^actions\/cache@/);
  expect(ours.with['cache-dir']).toBe(cache.with.path);
  const onPull = Object.keys(on).some((event) => event.startsWith('pull_request'));
  expect(cache.if).toBe(onPull ? "${{ !startsWith(github.event_name, 'pull_request') }}" : undefined);
});

test.each(Object.entries(workflows).filter(([name]) => name !== 'fill-cache.yml'))(
  "%s uploads the Proposal without its transcript, and a killed step's too",
  (_, text) => {
    const [{ steps }] = Object.values<Json>(parse(text).jobs);
    const [ours, recover, upload] = steps.slice(-3);
    expect(recover).toMatchObject({ uses: ours.uses, if: 'failure() || cancelled()' });
    expect(recover.with).toEqual({ mode: 'recover', 'api-key': ours.with['api-key'] });
    const folder = ours.with['output-dir'];
    expect(upload).toMatchObject({
      if: 'always()',
      with: { name: 'proposal', path: `${folder}\n!${folder}/**/transcript.jsonl\n` },
    });
  },
);

test.each(['readme.yml', 'init.yml'])('%s listens for the reply to a question', (name) => {
  const { on, jobs } = parse(workflows[name] ?? '');
  expect(on.issue_comment).toEqual({ types: ['created'] });
  expect(jobs.vibe.if).toMatch(/contains\(github\.event\.comment\.body.*'\/vibe'\)/);
});

test('of the two jobs, one cannot write and the other has no model key', () => {
  const { run, publish } = parse(workflows['two-jobs.yml'] ?? '').jobs;
  expect(new Set(Object.values(run.permissions))).toEqual(new Set(['read']));
  expect(JSON.stringify(run)).not.toContain('PRIVATE_KEY');
  expect(JSON.stringify(publish)).not.toMatch(/api.key/i);
  expect(publish.if).toMatch(/^always\(\)/);
});
