// PGlite as it comes never flushes: it starts PostgreSQL with fsync off, and its filesystem ignores the call.
// The way in is no public interface, so package.json pins the version and every start checks the effect.
import { fdatasyncSync, fsyncSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { messageOf, VibeError } from '../../core/errors.ts';
import { flushPath } from '../flush.ts';

/** An open file or folder of Emscripten's NODEFS. `nfd` is Node's descriptor. */
interface Stream {
  readonly path: string;
  readonly nfd: number;
}

/** Gives 0, or one of Emscripten's error numbers. */
type Flush = (stream: Stream) => number;

const EIO = 29;
const LOG_SEGMENT = /\/pg_wal\/[0-9A-F]{24}$/;

// Emscripten's fdatasync does nothing and has no hook, so the log must use fsync.
const SETTINGS = ['fsync=on', 'wal_sync_method=fsync', 'synchronous_commit=on', 'full_page_writes=on'];
const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
];

/** A commit returns only once it is on disk. The files of a new database are the caller's to flush. */
export async function startFlushingPglite(dir: string): Promise<PGlite> {
  let logFlushes = 0;
  let failure: VibeError | undefined;

  const flush: Flush = ({ path, nfd }) => {
    try {
      if (LOG_SEGMENT.test(path)) {
        // A segment has its full size from the start, so a commit need not wait for the filesystem's journal.
        fdatasyncSync(nfd);
        logFlushes++;
      } else {
        fsyncSync(nfd);
        // A checkpoint flushes a new table's file and not its folder, which only some filesystems make up for.
        flushPath(dirname(join(dir, relative(PGlite.paths.PGDATA, path))));
      }
      return 0;
    } catch (error) {
      const cure = 'Check the disk, then restart the service.';
      failure ??= new VibeError('environment', `${dir} could not be flushed (${messageOf(error)}). ${cure}`);
      return EIO;
    }
  };

  // After a failed flush the kernel may drop the pages, and report the next flush as a success. PostgreSQL stops and
  // recovers from its log for that reason. PGlite swallows the stop and would go on, so nothing more may reach it.
  class StoppingPGlite extends PGlite {
    override execProtocolRawSync(message: Uint8Array): ReturnType<PGlite['execProtocolRawSync']> {
      const answer = failure ? undefined : super.execProtocolRawSync(message);
      if (failure || !answer) throw failure;
      return answer;
    }

    /** Closing writes a checkpoint, which would give up the log that recovery needs. */
    override async close(): Promise<void> {
      if (!failure) await super.close();
    }
  }

  const pglite = new StoppingPGlite({ fs: filesystemWith(flush, dir), startParams: START_PARAMS });
  await pglite.waitReady.catch((error: unknown) => Promise.reject(failure ?? error));

  const before = logFlushes;
  // A commit that writes to the log and changes no data.
  await pglite.query("SELECT pg_logical_emit_message(true, 'vibe-runner', '')");
  if (logFlushes > before) return pglite;
  await pglite.close();
  throw new VibeError(
    'environment',
    'The embedded database does not flush to disk, so it could lose deliveries. Install the version of @electric-sql/pglite that Vibe Runner names, or set database-url.',
  );
}

/** The hook is in place before PostgreSQL starts, so that recovery flushes too. */
function filesystemWith(fsync: Flush, dir: string): NodeFS {
  const hook = (module: object): void => {
    const operations = (module as { NODEFS?: { stream_ops?: object } }).NODEFS?.stream_ops;
    if (operations) Object.assign(operations, { fsync });
  };
  class FlushingFS extends NodeFS {
    override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
      const { emscriptenOpts } = await super.init(...args);
      return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), hook] } };
    }
  }
  return new FlushingFS(dir);
}
