import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Project } from './project.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, versionFiles } from './versions.ts';

const NEWEST = '1';

export const rust: Toolchain = {
  tool: 'rust',
  image: 'rust',
  programs: ['cargo', 'rustc', 'rustdoc', 'rustup'],
  sources: /\.rs$/,
  detects: (project) => project.has('Cargo.toml'),

  async recipe(project, { automatic }) {
    const pin = await toolchainFile(project);
    const hints = pin ? [pin] : await versionFiles(project, [], ['rust']);
    const named = (text: string) => (/^(stable|beta|nightly|latest)\b/.test(text) ? NEWEST : exactVersion(text));
    const { version, notes } = chooseVersion(hints, named, NEWEST);
    // rustup obeys the file, and the image's own folder for toolchains is read-only.
    const usesRustup = automatic && pin !== undefined && (pin.wantsMore || !/^\d+\.\d+\.\d+$/.test(version));
    return {
      name: version === NEWEST ? 'Rust' : `Rust ${version}`,
      tag: version,
      needs: 'cargo',
      source: project.source('Cargo.toml'),
      systemPackages: [],
      bootstrap: [],
      inputs: undefined,
      prepare: [],
      setup: [
        // Before rustup 1.28 the first form needs a name, and `show` installs what the file asks for.
        ...(usesRustup ? ['rustup toolchain install --no-self-update || rustup show'] : []),
        // Nothing is built here: cargo trusts timestamps, and a copied `target` could pass for current.
        project.has('Cargo.lock') ? 'cargo fetch --locked' : 'cargo fetch',
      ],
      verify: ['cargo test --workspace'],
      programs: words('cargo rustc rustfmt rustdoc rustup'),
      env: { CARGO_HOME: `${SANDBOX_HOME}/.cargo`, ...(usesRustup && { RUSTUP_HOME: `${SANDBOX_HOME}/.rustup` }) },
      offlineEnv: { CARGO_NET_OFFLINE: 'true' },
      path: [`${SANDBOX_HOME}/.cargo/bin`],
      ignore: [...project.beside(/^Cargo\.toml$/, 'target').map((path) => project.anchored(`${path}/`)), '*.rs.bk'],
      notes,
    };
  },
};

async function toolchainFile(project: Project) {
  const file = ['rust-toolchain', 'rust-toolchain.toml'].find((name) => project.has(name));
  if (!file) return undefined;
  const table = valueAt(await project.toml(file), 'toolchain');
  return {
    file,
    // The older file may hold just the channel.
    text: table ? textAt(table, 'channel') : (await project.text(file)).trim(),
    wantsMore: keysAt(table, 'components').length + keysAt(table, 'targets').length > 0,
  };
}
