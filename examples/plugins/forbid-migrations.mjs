// Refuses edits to database migrations, and tells the model so beforehand.
//   plugins: node /opt/plugins/forbid-migrations.mjs
import { posix } from 'node:path';
import { createInterface } from 'node:readline';

const RULE = 'Files in a migrations folder must not be changed. Describe the migration in your summary instead.';

function touchesMigration({ tool, input }) {
  // A command can reach a file in more ways than a pattern can see. For a guarantee, use protected-files.
  if (tool === 'bash') return /migrations/i.test(`${input?.cwd} ${input?.command}`);
  if (tool !== 'write_file' && tool !== 'edit_file') return false;
  return /\/migrations\//i.test(posix.resolve('/workspace', String(input?.path)));
}

const methods = {
  initialize: () => ({ capabilities: { hooks: ['before_tool', 'augment_prompt'] } }),
  'hooks/before_tool': (call) => (touchesMigration(call) ? { abort: RULE } : {}),
  'hooks/augment_prompt': () => ({ rules: `${RULE} Read them with the file tools, not with bash.` }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue; // A notification needs no answer.
  const answer = methods[method]
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: 'Method not found' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}
