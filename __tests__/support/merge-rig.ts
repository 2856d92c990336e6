import { afterEach } from '@jest/globals';
import { type EventRig, type Script, startEventRig } from './event-rig.ts';
import type { Files } from './github-server/repository.ts';

export const lines = (...words: string[]) => `${words.join('\n')}\n`;
/** Long enough for git to follow its renames, and to merge changes at its two ends. */
export const list = (first = 'first', last = 'last') => lines(first, ...'abcdefghijklmnop'.split(''), last);

export const write = (path: string, content: string) => ({ name: 'write_file', input: { path, content } });
export const bash = (command: string) => ({ name: 'bash', input: { command } });

/** Makes these calls at the start of each run, and then says `text` to everything. */
export const does =
  (tool_calls: { name: string; input: Record<string, unknown> }[], text = 'Resolved.'): Script =>
  ({ results }) =>
    results.length === 0 && tool_calls.length > 0 ? { tool_calls } : { text };

/** Call it once in a test file. Each rig is removed after its test. */
export function useEventRig() {
  const rigs: EventRig[] = [];
  afterEach(() => Promise.all(rigs.splice(0).map((rig) => rig.close())));
  return async (files: Files, script: Script = does([])) => {
    const rig = await startEventRig(script, { files });
    rigs.push(rig);
    const forge = rig.github.repository;
    const parentsOf = (revision: string) => forge.git(['rev-parse', `${revision}^@`]).split('\n');
    return { ...rig, forge, parentsOf };
  };
}
