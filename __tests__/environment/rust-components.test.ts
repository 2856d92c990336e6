import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { recipeFor } from './repository.ts';

/** Stand-ins for the official image's programs. This rustup can write only to a copy of its home. */
const PROGRAMS = {
  cargo: 'exec "cargo-$1"',
  rustc: 'echo "$IMAGE/rustup"',
  rustup: `case $1 in
    show) echo "$IMAGE/rustup" ;;
    which) echo "$RUSTUP_HOME/$2" ;;
    component) [ "$RUSTUP_HOME" ] && [ "$ONLINE" ] || exit 1
      for name in cargo-clippy clippy-driver; do echo 'echo added' >"$RUSTUP_HOME/$name"; chmod +x "$RUSTUP_HOME/$name"; done ;;
  esac`,
};

test.each<[string, Record<string, string>, string, string]>([
  ['is installed where it is missing', {}, '1', 'added\n'],
  ['is left alone where it is there', { 'cargo-clippy': 'echo own' }, '1', 'own\n'],
  ['does not fail setup where it cannot be had', {}, '', 'clippy could not be installed.\n'],
])('clippy %s', async (_, more, online, stdout) => {
  const { bootstrap } = await recipeFor({ 'Cargo.toml': '' }, { name: 'rust', components: ['clippy'] });
  const folder = await mkdtemp(join(tmpdir(), 'vibe-rustup-'));
  try {
    await Promise.all(['bin', 'rustup'].map((name) => mkdir(join(folder, name))));
    for (const [name, script] of Object.entries({ ...PROGRAMS, ...more }))
      await writeFile(join(folder, 'bin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const env = {
      HOME: folder,
      IMAGE: folder,
      ONLINE: online,
      PATH: `${folder}/.cargo/bin:${folder}/bin:/usr/bin:/bin`,
    };
    const script = [...bootstrap, 'cargo clippy || true'].join('\n');
    expect(spawnSync('sh', ['-ec', script], { env, encoding: 'utf8' })).toMatchObject({ status: 0, stdout });
    expect(await readdir(folder)).not.toContain('.rustup-copy');
  } finally {
    await rm(folder, { recursive: true });
  }
});
