import { textAt } from '../../core/parsed-values.ts';
import { SANDBOX_HOME } from '../../core/runner.ts';
import type { StatedTool } from '../facts.ts';
import type { Project } from './project.ts';
import type { Recipe } from './toolchain.ts';
import { exactVersion, versionFiles } from './versions.ts';

export interface PackageManager
  extends Pick<Recipe, 'bootstrap'>,
    Partial<Pick<Recipe, 'env' | 'offlineEnv' | 'ignore' | 'notes'>> {
  readonly name: 'npm' | 'pnpm' | 'yarn' | 'bun';
  readonly install: string;
  /** Runs this script in each workspace member that has it. */
  inMembers(script: 'test' | 'build'): string;
}

const PINNED = /^(npm|pnpm|yarn|bun)@(\d{1,3}\.\d{1,3}\.\d{1,3}(?:-[a-z]{1,10}\.\d{1,3})?)(?:\+[\w.]+)?$/;

/** By the manifest's `packageManager`, else by the lockfile. */
export async function packageManagerOf(
  project: Project,
  manifest: unknown,
  stated?: StatedTool,
): Promise<PackageManager> {
  const declared = textAt(manifest, 'packageManager');
  const statedBun = stated?.name === 'bun' ? stated : undefined;
  const [, name = byLockfile(project, statedBun !== undefined), version] = PINNED.exec(declared ?? '') ?? [];
  const manager = await (name === 'bun'
    ? bun(project, exactVersion(statedBun?.version ?? '') ?? version)
    : (name === 'npm' ? npm : name === 'pnpm' ? pnpm : yarn)(project, version));
  if (version || !declared) return manager;
  return {
    ...manager,
    notes: [`The package manager is not a release of npm, pnpm, yarn or bun, so ${name} stands in for it.`],
  };
}

function byLockfile(project: Project, ciHasBun: boolean): string {
  if (project.has('pnpm-lock.yaml', 'pnpm-workspace.yaml')) return 'pnpm';
  if (project.has('bun.lock', 'bun.lockb')) return 'bun';
  if (project.has('yarn.lock', '.yarnrc.yml')) return 'yarn';
  return !project.has('package-lock.json') && (ciHasBun || project.has('bunfig.toml')) ? 'bun' : 'npm';
}

function npmInMembers(script: string): string {
  return `npm ${script === 'test' ? script : `run ${script}`} --workspaces --if-present`;
}

async function npm(project: Project): Promise<PackageManager> {
  return {
    name: 'npm',
    bootstrap: [],
    install: project.has('package-lock.json', 'npm-shrinkwrap.json') ? 'npm ci' : 'npm install --no-package-lock',
    inMembers: npmInMembers,
  };
}

async function bun(project: Project, pinned: string | undefined): Promise<PackageManager> {
  const hints = await versionFiles(project, ['.bun-version'], ['bun']);
  const version = pinned ?? hints.map(({ text }) => exactVersion(text ?? '')).find(Boolean) ?? '1';
  return {
    name: 'bun',
    // The package's install script puts the program in place, whatever the project's `.npmrc` says about scripts.
    bootstrap: [installTool(project, `--ignore-scripts=false bun@${version}`)],
    install: `bun install ${project.has('bun.lock', 'bun.lockb') ? '--frozen-lockfile' : '--no-save'}`,
    inMembers: (script) => `bun run --filter '*' ${script}`,
  };
}

async function pnpm(project: Project, pinned: string | undefined): Promise<PackageManager> {
  const format = /^lockfileVersion: '?(\d+)/m.exec(await project.text('pnpm-lock.yaml'))?.[1];
  const version = pinned ?? (format === '5' ? '7' : format === '6' ? '8' : '10');
  // From version 11 on, pnpm reads only variables with its own prefix.
  const prefix = Number.parseInt(version, 10) >= 11 ? 'pnpm_config' : 'npm_config';
  // pnpm fills in credentials only in a user's own file. Setup already gives its secrets to this commit's scripts.
  const trusting = project.has('.npmrc') ? `${prefix}_userconfig="$PWD/.npmrc" ` : '';
  return {
    name: 'pnpm',
    bootstrap: [installTool(project, `pnpm@${version}`)],
    install: `${trusting}pnpm install ${project.has('pnpm-lock.yaml') ? '--frozen-lockfile' : '--no-frozen-lockfile'}`,
    inMembers: (script) => `pnpm --recursive --if-present run ${script}`,
    // The home folder is another mount, and pnpm would answer that with a store inside the worktree.
    env: { [`${prefix}_store_dir`]: `${SANDBOX_HOME}/.pnpm-store` },
    offlineEnv: {
      ...(await blankSecrets(project)),
      [`${prefix}_offline`]: 'true',
      // A copy of node_modules has new timestamps, which pnpm takes for a reason to install again.
      [`${prefix}_verify_deps_before_run`]: 'false',
    },
    ignore: ['.pnpm-store/'],
  };
}

async function yarn(project: Project, pinned: string | undefined): Promise<PackageManager> {
  const format = /^__metadata:\s+version: (\d+)/m.exec(await project.text('yarn.lock'))?.[1];
  const unpinned = format ? (Number(format) >= 7 ? '4' : '3') : project.has('.yarnrc.yml') ? '4' : '1';
  const version = pinned ?? unpinned;
  const locked = project.has('yarn.lock');
  const shared = { name: 'yarn', offlineEnv: await blankSecrets(project) } as const;
  if (Number.parseInt(version, 10) === 1) {
    return {
      ...shared,
      bootstrap: [installTool(project, `yarn@${version}`)],
      install: `yarn install ${locked ? '--frozen-lockfile' : '--no-lockfile'}`,
      // Yarn 1 stops at a member that has no such script.
      inMembers: npmInMembers,
      ignore: ['yarn-error.log'],
    };
  }
  // Yarn 1 hands over to a release that the repository carries.
  const carried = /^yarnPath:/m.test(await project.text('.yarnrc.yml'));
  return {
    ...shared,
    bootstrap: [installTool(project, carried ? 'yarn@1' : `@yarnpkg/cli-dist@${version}`)],
    install: `yarn install ${locked ? '--immutable' : '--no-immutable'}`,
    inMembers: (script) =>
      `yarn workspaces foreach --all${script === 'build' ? ' --topological-dev' : ''} run ${script}`,
    env: { YARN_ENABLE_TELEMETRY: '0' },
    offlineEnv: { ...shared.offlineEnv, YARN_ENABLE_NETWORK: '0' },
    ignore: ['.yarn/install-state.gz', '.yarn/unplugged/'].map((path) => project.anchored(path)),
  };
}

/**
 * Into the home folder, where the offline containers find it. Corepack is no option: new Node images lack it. A global
 * install skips the project's `.npmrc`, which may name the only registry within reach.
 */
function installTool(project: Project, spec: string): string {
  return `npm install --global --prefix "$HOME/.local"${project.has('.npmrc') ? ' --userconfig .npmrc' : ''} ${spec}`;
}

/** Yarn refuses to start, and older pnpm drops the file, when its configuration names a variable that only setup had. */
async function blankSecrets(project: Project): Promise<Record<string, string>> {
  const configuration = `${await project.text('.npmrc')}\n${await project.text('.yarnrc.yml')}`;
  const names = [...configuration.matchAll(/\$\{([A-Z][A-Z0-9_]{0,63})\}/g)].map(([, name = '']) => name);
  const secrets = names.filter((name) => /TOKEN|AUTH|PASS|SECRET|KEY|_PAT$/.test(name)).slice(0, 20);
  return Object.fromEntries(secrets.map((name) => [name, '']));
}
