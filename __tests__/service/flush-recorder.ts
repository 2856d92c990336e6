// Loaded with `--import` into a process under test. It keeps what a disk would hold after a power cut: a file's content
// and a folder's entries as they were at their last flush. `power-cut.ts` reads the record.
import fs from 'node:fs';
import { ServerResponse } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { entriesOf, identityOf } from './power-cut.ts';

const { FLUSH_RECORD: record = '', FLUSH_ROOT: root = '', CUT_AT_STATUS, FLUSH_FAILS_WHILE } = process.env;
let powered = true;

function flush(descriptor: number): void {
  const open = `/proc/self/fd/${descriptor}`;
  if (FLUSH_FAILS_WHILE && fs.existsSync(FLUSH_FAILS_WHILE))
    throw Object.assign(new Error('EIO: i/o error, fsync'), { code: 'EIO' });
  if (!powered || !fs.readlinkSync(open).startsWith(root)) return;
  const partial = join(record, 'partial');
  if (fs.fstatSync(descriptor).isDirectory()) fs.writeFileSync(partial, JSON.stringify(entriesOf(open)));
  else fs.copyFileSync(open, partial);
  fs.renameSync(partial, join(record, identityOf(open)));
}

Object.assign(fs, { fsyncSync: flush, fdatasyncSync: flush });
syncBuiltinESMExports();

// The power goes just before the answer's first byte, so a flush that comes after it saves nothing.
ServerResponse.prototype.writeHead = new Proxy(Reflect.get(ServerResponse.prototype, 'writeHead'), {
  apply(writeHead, response, args: unknown[]) {
    if (String(args[0]) === CUT_AT_STATUS) powered = false;
    return Reflect.apply(writeHead, response, args);
  },
});
