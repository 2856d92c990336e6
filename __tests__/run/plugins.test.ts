import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import { startPlugins } from '../../src/plugins/start.ts';
import { temporaryFolder } from '../support/repository.ts';
import { call, runScenario, say, write } from '../support/run-rig.ts';
import { ownFiles } from '../../src/core/host.ts';

/** Both examples and an ordinary MCP server. */
function plugins() {
  const folder = temporaryFolder();
  const log = join(folder, 'audit.jsonl');
  const entries = [
    `node "${resolve('examples/plugins/forbid-migrations.mjs')}"`,
    `AUDIT_LOG="${log}" python3 "${resolve('examples/plugins/audit-log.py')}"`,
    `node "${resolve('__tests__/plugins/rigs/mcp-server.mjs')}"`,
  ];
  const audited = () =>
    readFileSync(log, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { folder, settings: { runner: 'host', plugins: entries }, audited };
}

const LISTED = '**Plugins, on the host:** `forbid-migrations`, `audit-log`, `mcp-server`';
const markdown = ({ outputDir }) => readFileSync(join(outputDir, 'report.md'), 'utf8');

test('plugins bind the coder, its subtasks and the reviewer, and the report lists them', async () => {
  const { folder, settings, audited } = plugins();
  const save = (name: string) => call('save', { file: join(folder, name) });
  const { outcome, report, requests, changed } = await runScenario({
    settings: { ...settings, review: true },
    steps: [save('by-coder'), call('delegate', { subtasks: [{ title: 'Part', prompt: 'PART' }] })],
    others: {
      PART: [write('db/migrations/1.sql', ''), write('a', 'a')],
      'Review this change': [save('by-reviewer'), call('notes_echo', { say: 'Hello' }), say('NO FINDINGS')],
    },
  });
  expect([outcome.conclusion, changed()]).toEqual(['success', 'A\ta']);
  expect(['by-coder', 'by-reviewer'].map((name) => existsSync(join(folder, name)))).toEqual([true, false]);
  expect(requests.every(({ system }) => system.includes('migrations folder'))).toBe(true);
  expect(report?.sandbox?.denials).toMatchObject([{ rule: 'hook:forbid-migrations' }]);
  expect(audited().map(({ agent, tool, failed }) => `${agent} ${tool} ${failed ? 'failed' : 'ran'}`)).toEqual([
    'main save ran',
    'subtask-1 write_file failed',
    'subtask-1 write_file ran',
    'main delegate ran',
    'review save failed',
    'review notes_echo ran',
  ]);
  expect(markdown(outcome)).toContain(LISTED);
});

test('a run that ends before the agent starts lists them too', async () => {
  const { outcome } = await runScenario({ settings: { ...plugins().settings, setup: 'false' } });
  expect(outcome.message).toMatch(/^Setup failed.*It printed nothing\.$/);
  expect(markdown(outcome)).toContain(LISTED);
});

test('an observer hears of a call that the time budget interrupted', async () => {
  const { folder, settings, audited } = plugins();
  const started = await startPlugins(settings.plugins.slice(1, 2), {
    env: process.env,
    files: ownFiles(folder),
    signal: new AbortController().signal,
    emit: () => {},
    maskSecrets: (text) => text,
    forbiddenRoots: [],
    reservedNames: [],
  });
  const context = { agent: 'main', callId: '1', root: folder, permissions: PRESETS.local, signal: AbortSignal.abort() };
  try {
    await started.hooks[0]?.afterTool?.(
      context,
      'bash',
      { command: 'sleep 100' },
      { content: 'Interrupted.', isError: true },
    );
  } finally {
    await started.close();
  }
  expect(audited()).toMatchObject([{ input: { command: 'sleep 100' }, failed: true }]);
});
