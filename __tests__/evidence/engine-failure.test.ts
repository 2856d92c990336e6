import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { wrapped } from '../sandbox/traces.ts';
import { project } from '../support/evidence-rig.ts';
import { temporaryFolder } from '../support/repository.ts';
import { runScenario, say, write } from '../support/run-rig.ts';
import { writeFileSync } from 'node:fs';

/** Once the agent has answered, podman refuses to start this many containers. */
function withFailingEngine(failures: number) {
  const left = join(temporaryFolder(), 'left');
  writeFileSync(left, '0');
  const refuse = `if [[ " $* " == *" run "* ]] && (( $(<${left}) > 0 )); then
  echo $(( $(<${left}) - 1 )) >${left}; echo 'Error: storage is locked' >&2; exit 125
fi`;
  const answer = () => {
    writeFileSync(left, String(failures));
    return say('Done.');
  };
  return runScenario({
    files: project(),
    steps: [write('notes.md', 'a\n'), answer],
    settings: { verify: 'node --test' },
    env: { PATH: wrapped('podman', refuse) },
  });
}

test('an engine that fails once during verify is tried again, and the model is not asked', async () => {
  const { outcome, requests, events } = await withFailingEngine(1);
  expect([outcome.conclusion, requests.length]).toEqual(['success', 2]);
  expect(JSON.stringify(events)).toContain('tried once more');
});

test('an engine that keeps failing ends in an error, with the work kept', async () => {
  const { outcome, requests, report } = await withFailingEngine(99);
  expect([outcome.conclusion, requests.length]).toEqual(['error', 2]);
  expect(outcome.message).toContain('storage is locked');
  expect(report?.changes.files.map(({ path }) => path)).toEqual(['notes.md']);
});
