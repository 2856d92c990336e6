#!/usr/bin/env node
// Declares nothing, has only before_tool, and behaves as each call's tool name says.
import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';

const BEHAVIOURS = {
  crash: () => process.exit(7),
  hang: () => {},
  garbage: () => console.log('not json'),
  flood: () => process.stdout.write('x'.repeat(17 * 2 ** 20)),
  'wrong-id': (reply) => reply({ id: 'other', result: {} }),
  'wrong-shape': (reply) => reply({ result: { allow: false } }),
  'wrong-type': (reply) => reply({ result: { abort: true } }),
  null: (reply) => reply({ result: null }),
  error: (reply) => reply({ error: { code: -32601, message: 'gone' } }),
  describe(reply) {
    const facts = { env: process.env, args: process.argv.slice(2), cwd: process.cwd(), files: readdirSync('.') };
    reply({ result: { abort: JSON.stringify(facts) } });
  },
  linger(reply) {
    process.on('SIGTERM', () => {});
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120_000)'], { stdio: 'ignore' });
    reply({ result: { abort: JSON.stringify([process.pid, child.pid]) } });
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const reply = (answer) => console.log(JSON.stringify({ id, ...answer }));
  if (id === undefined) continue;
  if (method === 'initialize') reply({ result: process.env.SERVER ? { capabilities: { tools: {} } } : {} });
  else if (method === 'tools/list') reply({ result: { tools: [] } });
  else if (process.env.SERVER) reply({ error: { code: -32602, message: 'Invalid request parameters' } });
  else if (method !== 'hooks/before_tool') reply({ error: { code: -32601, message: 'Method not found' } });
  else (BEHAVIOURS[params.tool] ?? (() => reply({ result: {} })))(reply);
}
