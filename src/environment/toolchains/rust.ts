import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Project } from './project.ts';
import { installComponents } from './rust-components.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, statedVersion, versionFiles } from './versions.ts';
import { memberMatcher, textsAt } from './workspace-members.ts';

const NEWEST = '1';

export const rust: Toolchain = {
  tool: 'rust',
  image: 'rust',
  programs: ['cargo', 'rustc', 'rustdoc', 'rustup'],
  sources: /\.rs$/,
  manifest: /\/Cargo\.toml$/,
  detects: (project) => project.has('Cargo.toml'),
  // Tests stand inside the source files, so every crate may have some.
  hasChecks: async () => true,

  async members(project) {
    const workspace = valueAt(await project.toml('Cargo.toml'), 'workspace');
    // A crate that a member depends on by path is a member too, without being listed.
    const isExcluded = memberMatcher(textsAt(workspace, 'exclude').flatMap((path) => [path, `${path}/**`]));
    return (folder) => workspace !== undefined && !isExcluded(folder);
  },

  async recipe(project, choices) {
    const pin = await toolchainFile(project);
    const broken = await project.syntaxNotes('Cargo.toml');
    // rustup obeys the file, whatever CI has installed.
    const hints = pin ? [pin] : [...statedVersion(choices, 'rust'), ...(await versionFiles(project, [], ['rust']))];
    const named = (text: string) => (/^(stable|beta|nightly|latest)\b/.test(text) ? NEWEST : exactVersion(text));
    const { version, notes } = chooseVersion(hints, named, NEWEST);
    // The image's own folder for toolchains is read-only.
    const usesRustup = choices.automatic && pin !== undefined && (pin.wantsMore || !/^\d+\.\d+\.\d+$/.test(version));
    return {
      name: version === NEWEST ? 'Rust' : `Rust ${version}`,
      tag: version,
      needs: 'cargo',
      source: project.source('Cargo.toml'),
      systemPackages: [],
      bootstrap: [
        // Before rustup 1.28 the first form needs a name, and `show` installs what the file asks for.
        ...(usesRustup ? ['rustup toolchain install --no-self-update || rustup show'] : []),
        ...(await installComponents(project, choices)),
      ],
      // Nothing is built here: cargo trusts timestamps, and a copied `target` could pass for current.
      setup: [`cargo fetch${project.has('Cargo.lock') ? ' --locked' : ''}${broken.length > 0 ? ' || true' : ''}`],
      inputs: project.matchingAnywhere(/(^|\/)(Cargo\.(toml|lock)|\.cargo\/config(\.toml)?|rust-toolchain(\.toml)?)$/),
      prepare: [],
      verify: ['cargo test --workspace'],
      programs: words('cargo rustc rustfmt rustdoc rustup'),
      env: { CARGO_HOME: `${SANDBOX_HOME}/.cargo`, ...(usesRustup && { RUSTUP_HOME: `${SANDBOX_HOME}/.rustup` }) },
      offlineEnv: { CARGO_NET_OFFLINE: 'true' },
      path: [`${SANDBOX_HOME}/.cargo/bin`],
      ignore: [...project.beside(/^Cargo\.toml$/, 'target').map((path) => project.anchored(`${path}/`)), '*.rs.bk'],
      notes: [...broken, ...notes],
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
