import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { asNonRoot, bootstrapped, freePort, nonRootFolder, serving } from './machine.ts';

export interface Postgres {
  url: string;
  /** Drops every connection and comes back on the same port with the same data. `whileDown` runs in between. */
  restart(whileDown?: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

/** A real, empty PostgreSQL on a loopback port. It flushes to disk only if asked to. */
export async function startPostgres({ fsync = false } = {}): Promise<Postgres> {
  const bin = bootstrapped('VIBE_POSTGRES_BIN');
  const data = nonRootFolder('vibe-postgres-');
  const port = await freePort();
  const url = `postgres://vibe@127.0.0.1:${port}/postgres`;
  const settings = ['listen_addresses=127.0.0.1', `port=${port}`, 'unix_socket_directories=', `fsync=${fsync}`];

  const start = () =>
    serving(
      asNonRoot(join(bin, 'postgres'), ['-D', data, ...settings.flatMap((setting) => ['-c', setting])]),
      () => execa(join(bin, 'pg_isready'), ['--dbname', url]).then(() => true),
      // The fast shutdown: SIGTERM would wait for the clients to leave.
      'SIGINT',
    );

  await asNonRoot(join(bin, 'initdb'), ['-D', data, '-U', 'vibe', '-A', 'trust', '-E', 'UTF8', '--no-locale', '-N']);
  let stopServer = await start();
  return {
    url,
    async restart(whileDown) {
      await stopServer();
      await whileDown?.();
      stopServer = await start();
    },
    async stop() {
      await stopServer();
      await rm(data, { recursive: true, force: true });
    },
  };
}
