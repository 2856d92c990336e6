import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import { CANARY, rigs } from './rig.ts';

const rig = rigs(afterEach);
const pretend = (value: string) => void Object.defineProperty(process, 'platform', { value });
const actualPlatform = process.platform;
afterEach(() => pretend(actualPlatform));

describe.each(['linux', 'darwin'] as const)('with the way of opening for %s', (platform) => {
  const setUp = (...args: Parameters<typeof rig>) => {
    pretend(platform);
    return rig(...args);
  };

  test('no tool leaves the workspace, by dots, a full path or a link', async () => {
    const { call, link, outside, outsideFiles } = setUp();
    link(outside, 'out');
    link('../root-outside', 'up');
    for (const folder of ['../root-outside', '/workspace/../root-outside', outside, 'out', 'up']) {
      const path = `${folder}/secret.txt`;
      const results = [
        await call('read_file', { path }),
        await call('write_file', { path: `${folder}/new/file`, content: 'x' }),
        await call('edit_file', { path, old_string: 'canary', new_string: 'x' }),
        await call('list_dir', { path: folder }),
        await call('glob', { pattern: `${folder}/*` }),
        await call('grep', { pattern: 'canary', path: folder }),
        await call('bash', { command: 'ls', cwd: folder }),
      ];
      expect(JSON.stringify(results)).not.toContain(CANARY);
      expect(outsideFiles()).toEqual({ 'secret.txt': CANARY });
      for (const result of results) expect(result).toMatchObject({ isError: true, metadata: { denied: true } });
    }
    expect((await call('grep', { pattern: 'canary' })).content).toBe('[No matches.]');
    expect((await call('list_dir', { depth: 5 })).content).toBe('out (link)\nup (link)');
  });

  test('a link that stays inside can be read, and not written or entered', async () => {
    const { call, link, text } = setUp({ 'src/a.txt': 'one' });
    link('src', 'relative');
    link('/workspace/src', 'absolute');
    for (const folder of ['relative', 'absolute']) {
      expect((await call('read_file', { path: `/workspace/${folder}/a.txt` })).content).toBe('1\tone');
      expect((await call('write_file', { path: `${folder}/a.txt`, content: 'x' })).metadata?.rule).toBe('symlink');
      expect((await call('bash', { command: 'ls', cwd: folder })).metadata?.rule).toBe('symlink');
    }
    expect(text('src/a.txt')).toBe('one');
    expect((await call('write_file', { path: 'new/deep/b.txt', content: 'two' })).isError).toBe(false);
    expect(text('new/deep/b.txt')).toBe('two');
  });

  test('dangling links, loops and FIFOs are refused', async () => {
    const { call, link, root } = setUp();
    link('nowhere', 'dangling');
    link('loop', 'loop');
    execFileSync('mkfifo', [join(root, 'pipe'), join(root, '.gitignore')]);
    expect((await call('read_file', { path: 'dangling' })).metadata?.rule).toBe('dangling-link');
    expect((await call('read_file', { path: 'loop/x' })).metadata?.rule).toBe('dangling-link');
    expect((await call('read_file', { path: 'pipe' })).metadata?.rule).toBe('special-file');
    expect((await call('write_file', { path: 'pipe', content: '' })).metadata?.rule).toBe('special-file');
    expect((await call('grep', { pattern: 'x' })).content).toBe('[No matches.]');
    await call('write_file', { path: 'dangling', content: 'x' });
    expect(fs.existsSync(join(root, 'nowhere'))).toBe(false);
  });
});

test.each([
  ['.git', 'git-directory'],
  ['sub/.GiT/config', 'git-directory'],
  ['.g\u200cit/config', 'git-directory'],
  ['a/../.github/workflows/ci.yml', 'protected-file'],
  ['/workspace/docs/codeowners', 'protected-file'],
])('%s cannot be written', async (path, rule) => {
  const { call, root } = rig();
  const result = await call('write_file', { path, content: 'x' });
  expect(fs.readdirSync(root)).toEqual([]);
  expect(result.metadata).toEqual({ denied: true, rule });
});

test('extra read paths serve reading only, and a file among them does not open its folder', async () => {
  const { call, outside, outsideFiles } = rig();
  const path = join(outside, 'secret.txt');
  const folder = { ...PRESETS.local, extraReadPaths: [outside, join(outside, 'missing')] };
  expect((await call('grep', { pattern: 'canary', path: outside }, folder)).content).toBe(`${path}:1:${CANARY}`);
  await call('write_file', { path, content: 'x' }, folder);
  expect(outsideFiles()).toEqual({ 'secret.txt': CANARY });
  const file = { ...PRESETS.local, extraReadPaths: [path] };
  expect((await call('read_file', { path }, file)).content).toContain(CANARY);
  expect((await call('list_dir', { path: outside }, file)).metadata?.rule).toBe('outside-workspace');
});

test('a hard link is replaced, not written through', async () => {
  const { call, root, outside, outsideFiles, text } = rig();
  fs.linkSync(join(outside, 'secret.txt'), join(root, 'hard'));
  await call('write_file', { path: 'hard', content: 'new' });
  expect([text('hard'), outsideFiles()]).toEqual(['new', { 'secret.txt': CANARY }]);
});

test('no result shows a host path', async () => {
  const { call, top, root } = rig({ file: 'x' });
  fs.writeFileSync(join(root, '.git'), `gitdir: ${top}/repository`);
  fs.writeFileSync(join(root, 'log'), `${root}/file`);
  for (const path of ['.git', 'log', 'missing', 'file/below', '.', 'n'.repeat(300)]) {
    for (const [tool, rest] of [['read_file'], ['list_dir'], ['write_file', { content: '' }]] as const) {
      const { content } = await call(tool, { path, ...rest });
      expect(content).not.toContain(top);
      expect(content).not.toContain('/proc/');
    }
  }
});

test('a second process that swaps a folder for a link redirects nothing', async () => {
  const { call, link, root, outside, outsideFiles } = rig({ 'real/secret.txt': 'inside' });
  link(outside, 'link');
  const script = `const fs = require('fs');
    const move = (from, to) => { try { fs.renameSync(from, to); return true; } catch { return false; } };
    console.log('ready');
    for (let round = 0; ; round++) for (const name of ['real', 'link']) {
      while (!move(name, 'box')) move('box', 'made-' + round++);
      for (let spin = round % 7; spin > 0; spin--) fs.existsSync('box');
      move('box', name);
    }`;
  const swapper = spawn(process.execPath, ['-e', script], { cwd: root, timeout: 120_000 });
  const seen = { inside: 0, refused: 0 };
  try {
    await once(swapper.stdout, 'data');
    for (let round = 0; round < 400 || seen.inside === 0 || seen.refused === 0; round++) {
      const results = [
        await call('read_file', { path: 'box/secret.txt' }),
        await call('edit_file', { path: 'box/secret.txt', old_string: 'canary', new_string: 'edited' }),
        await call('grep', { pattern: 'canary|inside', path: 'box' }),
        ...(round % 10 === 0 ? [await call('write_file', { path: 'box/new/file', content: 'x' })] : []),
        ...(round % 10 === 5 ? [await call('grep', { pattern: 'canary' })] : []),
      ];
      expect(JSON.stringify(results)).not.toContain('3f9a1c');
      if (results.some(({ content }) => content.includes('inside'))) seen.inside++;
      if (results.some(({ metadata }) => metadata?.denied)) seen.refused++;
    }
  } finally {
    swapper.kill('SIGKILL');
    await once(swapper, 'exit');
  }
  expect(outsideFiles()).toEqual({ 'secret.txt': CANARY });
});
