import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runScenario, scriptedModel, write } from '../support/run-rig.ts';

test("neither a compaction's notes nor a remark beside a tool call becomes the summary", async () => {
  const { model: scripted } = scriptedModel([{ ...write('a.txt', 'a'), text: 'REMARK' }]);
  const usage = { inputTokens: 85_000, outputTokens: 10, cacheReadTokens: 0, cacheWriteTokens: 0 };
  let calls = 0;
  const model = {
    ...scripted,
    contextWindow: 100_000,
    async complete(request: Parameters<typeof scripted.complete>[0]) {
      if (++calls === 1) return { ...(await scripted.complete(request)), usage };
      // The notes use up the tokens.
      return { text: 'NOTES', toolCalls: [], stop: 'end' as const, usage: { ...usage, inputTokens: 10_000_000 } };
    },
  };

  const { outcome, report, events } = await runScenario({ model, settings: { runner: 'host' } });

  expect(events).toContainEqual(expect.objectContaining({ type: 'reply', text: 'NOTES' }));
  expect(report).toMatchObject({ conclusion: 'incomplete', summary: '' });
  expect(readFileSync(join(outcome.outputDir ?? '', 'report.md'), 'utf8')).toContain('The agent gave no summary.');
});
