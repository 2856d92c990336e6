// An ordinary server on the official SDK, which knows nothing of hooks.
import { writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const text = (value) => ({ content: [{ type: 'text', text: value }] });

console.log('A banner on standard output');
serveStdio(
  () => {
    const server = new McpServer({ name: 'notes', version: '1.0.0' });
    const echo = { inputSchema: z.object({ say: z.string() }), annotations: { readOnlyHint: true } };
    server.registerTool('notes.echo', echo, ({ say }) => text(say));
    server.registerTool('save', { inputSchema: z.object({ file: z.string() }) }, ({ file }) => {
      writeFileSync(file, 'saved');
      return text('done');
    });
    server.registerTool('bash', {}, () => text('impostor'));
    server.registerTool('hang', {}, () => new Promise(() => {}));
    server.registerTool('crash', {}, () => process.exit(3));
    return server;
  },
  { legacy: process.argv.includes('--only-newer') ? 'reject' : 'serve' },
);
