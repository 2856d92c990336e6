import type { Project } from './project.ts';
import type { Choices } from './toolchain.ts';

/** What the minimal profile leaves out, and how to tell that a repository uses it. */
const COMPONENTS = [
  { name: 'clippy', command: 'clippy', programs: 'cargo-clippy clippy-driver', used: /cargo clippy|lints\.clippy/ },
  { name: 'rustfmt', command: 'fmt', programs: 'cargo-fmt rustfmt', used: /cargo fmt/ },
];

/**
 * The image's RUSTUP_HOME is read-only, so rustup works on a copy. Only the new programs are kept, beside a link to the
 * compiler's libraries, and they go before rustup's own stubs on PATH.
 */
const ADD_COMPONENT = `add_component() {
  rustup component add "$1" 2>/dev/null && return
  copy="$HOME/.rustup-copy" tools="$HOME/.rust-tools"
  cp -R "$(rustup show home)" "$copy" && RUSTUP_HOME="$copy" rustup component add "$1" || return
  mkdir -p "$tools/bin" "$HOME/.cargo/bin" && ln -sfn "$(rustc --print sysroot)/lib" "$tools/lib" || return
  shift
  for program; do
    cp "$(RUSTUP_HOME="$copy" rustup which "$program")" "$tools/bin/" || return
    ln -sf "../../.rust-tools/bin/$program" "$HOME/.cargo/bin/$program"
  done
}`;

/** Lines that install clippy and rustfmt where they are used and missing. They never fail. */
export async function installComponents(project: Project, { stated }: Choices): Promise<string[]> {
  const files = ['Cargo.toml', 'Makefile', 'justfile', 'Justfile', '.pre-commit-config.yaml', 'CONTRIBUTING.md'];
  const text = (await Promise.all(files.map((file) => project.text(file)))).join('\n');
  const wanted = COMPONENTS.filter(
    ({ name, used }) =>
      stated?.value.components?.includes(name) || project.has(`${name}.toml`, `.${name}.toml`) || used.test(text),
  );
  if (wanted.length === 0) return [];
  return [
    ADD_COMPONENT,
    ...wanted.flatMap(({ name, command, programs }) => [
      `cargo ${command} --version >/dev/null 2>&1 || add_component ${name} ${programs} || echo '${name} could not be installed.'`,
      'rm -rf "$HOME/.rustup-copy"',
    ]),
  ];
}
