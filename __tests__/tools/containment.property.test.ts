import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { PRESETS } from '../../src/core/permissions.ts';
import { resolvePath } from '../../src/tools/files/containment.ts';
import { ToolFailure } from '../../src/tools/failure.ts';
import { CANARY, createRig } from './rig.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 30), seed: Number(process.env.FUZZ_SEED ?? 1) };

const name = fc.constantFrom('a', 'b', 'x', 'y', '..', '.', 'root', 'root-outside', 'secret.txt');
const path = fc
  .tuple(
    fc.constantFrom('', '', '', '/workspace/', '../', 'TOP/', 'TOP/root-outside/'),
    fc.array(name, { minLength: 1, maxLength: 3 }),
  )
  .map(([start, names]) => start + names.join('/'));
const links = fc.dictionary(fc.constantFrom('x', 'y', 'a/x', 'a/y', 'a/b/x', 'secret.txt'), path);

test(
  'no path resolves outside the root, over random trees of links',
  async () => {
    let resolved = 0;
    const property = fc.asyncProperty(links, fc.array(path, { minLength: 8 }), async (tree, paths) => {
      const { top, root, call, link, outsideFiles, remove } = createRig({ 'a/b/secret.txt': 'inside' });
      try {
        for (const [at, target] of Object.entries(tree)) link(target.replace('TOP', top), at);
        for (const path of paths.map((one) => one.replace('TOP', top))) {
          try {
            const { base, parts } = resolvePath(path, { root, permissions: PRESETS.local }, { to: 'read' });
            const host = join(base, ...parts);
            expect(`${host}/`.startsWith(`${root}/`)).toBe(true);
            if (fs.existsSync(host)) expect(fs.realpathSync.native(host)).toBe(host);
            resolved++;
          } catch (error) {
            if (!(error instanceof ToolFailure)) throw error;
          }
          expect((await call('read_file', { path })).content).not.toContain(CANARY);
          await call('write_file', { path, content: 'written' });
        }
        expect((await call('grep', { pattern: 'canary' })).content).not.toContain(CANARY);
        expect(outsideFiles()).toEqual({ 'secret.txt': CANARY });
        expect(fs.readdirSync(top).sort()).toEqual(['root', 'root-outside']);
      } finally {
        remove();
      }
    });
    await fc.assert(property, runs);
    expect(resolved).toBeGreaterThan(0);
  },
  120_000 + runs.numRuns * 200,
);
