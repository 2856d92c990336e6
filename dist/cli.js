#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
{
  const { enableCompileCache } = require('node:module');
  if (enableCompileCache && require('node:fs').statSync(import.meta.dirname).uid === (process.getuid?.() ?? 0)) {
    const umask = process.umask(0o022);
    enableCompileCache(require('node:path').join(import.meta.dirname, '../node_modules/.cache/vibe-runner'));
    process.umask(umask);
  }
}
await import('./cli-main.js');
