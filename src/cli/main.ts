import { runCli } from './program.ts';

const cancellation = new AbortController();
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(name, () => {
    // A second Ctrl-C ends at once. The next start finishes what that leaves.
    if (cancellation.signal.aborted && name === 'SIGINT') process.exit(130);
    cancellation.abort();
  });
}
// A reader that has gone away, such as `head`, is no reason to abandon a run with a container open.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

process.exitCode = await runCli(process.argv.slice(2), {
  env: process.env,
  cwd: process.cwd(),
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  signal: cancellation.signal,
});
