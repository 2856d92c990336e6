import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Call, Reply } from './routes.ts';

/** Serves one request of git's HTTP protocol with git's own backend. */
export async function serveGit(gitDir: string, call: Call): Promise<Reply> {
  const backend = spawn('git', ['-c', 'uploadpack.allowAnySHA1InWant=true', 'http-backend'], {
    env: {
      PATH: process.env.PATH,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROJECT_ROOT: gitDir,
      GIT_PROTOCOL: String(call.headers['git-protocol'] ?? ''),
      PATH_INFO: call.path.replace(/^\/[^/]+\/[^/]+/, ''),
      QUERY_STRING: call.query.toString(),
      REQUEST_METHOD: call.method,
      REMOTE_USER: 'token',
      CONTENT_TYPE: call.headers['content-type'] ?? '',
      HTTP_CONTENT_ENCODING: call.headers['content-encoding'] ?? '',
    },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const chunks: Buffer[] = [];
  backend.stdout.on('data', (chunk) => chunks.push(chunk));
  backend.stdin.on('error', () => {}).end(call.raw);
  await once(backend, 'close');
  const output = Buffer.concat(chunks);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, end).toString().split('\r\n');
  const { Status: status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(status, 10), headers, body: output.subarray(end + 4) };
}
