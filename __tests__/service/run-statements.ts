// Usage: node run-statements.ts DIR STEP…
// Opens the embedded database, takes the steps, prints how each ended, and dies without closing it.
// A step is SQL, `close`, or `toggle PATH`, which makes or removes a file.
import { existsSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { messageOf } from '../../src/core/errors.ts';
import { openDatabase } from '../../src/service/database/open.ts';

const [dir = '', ...steps] = process.argv.slice(2);
const db = await openDatabase({ dir }, () => {});

async function take(step: string): Promise<unknown> {
  if (step === 'close') return db.close();
  const path = /^toggle (.*)/.exec(step)?.[1];
  if (path === undefined) return step.startsWith('INSERT') ? db.transaction((tx) => tx.query(step)) : db.query(step);
  return existsSync(path) ? rmSync(path) : writeFileSync(path, '');
}

for (const step of steps) writeSync(1, `${await take(step).then(() => 'done', messageOf)}\n`);
process.kill(process.pid, 'SIGKILL');
