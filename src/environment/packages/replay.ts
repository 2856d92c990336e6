// Runs the requests in setup containers, on setup's commit and files.
import { isDeepStrictEqual } from 'node:util';
import type { RunContext } from '../../core/host.ts';
import type { PackageChange, ProjectChange, Staging } from '../../core/packages.ts';
import { type OpenSandbox, WORKSPACE } from '../../core/runner.ts';
import { runScript } from '../../core/script.ts';
import { proxyPasswords } from '../../core/network/proxy.ts';
import { secretsIn } from '../../core/secret-values.ts';
import { createMasker } from '../../core/secrets.ts';
import { resolveVariables } from '../../core/settings/environment.ts';
import { decodeText } from '../../core/text-file.ts';
import { networkOfSetup } from '../diagnosis.ts';
import type { EnvironmentPlan } from '../plan.ts';
import { command, InstallFailure, type Installed, type PackageManager, type Stage, type Versions } from './manager.ts';
import type { Placed } from './managers.ts';
import { savedLike } from './merge.ts';

const TEMPORARY = '.vibe-install';

export interface Replayed {
  readonly projects: ProjectChange[];
  /** The manifests and lockfiles that differ from the setup commit's. */
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export function textOf(bytes: Uint8Array | undefined): string {
  return bytes ? decodeText(bytes).replaceAll('\r\n', '\n') : '';
}

export async function replay(
  context: RunContext,
  { plan, openSandbox, staging }: { plan: EnvironmentPlan; openSandbox: OpenSandbox; staging: Staging },
  requests: readonly Placed[],
): Promise<Replayed> {
  const { setupNetwork, setupSecrets, setupTimeoutMinutes } = context.settings;
  const secrets = resolveVariables(setupSecrets, context.env, 'setup-secrets');
  const deadline = Date.now() + setupTimeoutMinutes * 60_000;
  // A package can bring programs, so no folder of the worktree is on PATH.
  const path = plan.path.filter((folder) => !folder.startsWith(WORKSPACE));
  const run = async (online: boolean, folder: string, lines: readonly string[]): Promise<void> => {
    const access = online ? { network: setupNetwork, secrets } : { network: 'none' };
    const sandbox = await openSandbox(staging.folders, { purpose: 'setup', writable: true, path, ...access });
    const script = ['export GIT_ALLOW_PROTOCOL=none', command('cd', `./${folder}`), ...lines].join('\n');
    const { passed, tail } = await runScript(context, sandbox, script, deadline, 'setup').finally(() =>
      sandbox.close(),
    );
    const cause =
      online && networkOfSetup(context.settings) === 'none'
        ? ' The operator has set setup-network to none, so a retry will fail too.'
        : '';
    if (!passed)
      throw new InstallFailure(`The installation failed, and nothing has changed.${cause} Its output ended:\n${tail}`);
  };
  const stage: Stage = {
    setup: plan.setup ?? '',
    temporary: { absolute: `${WORKSPACE}/${TEMPORARY}`, path: TEMPORARY },
    run: (folder, ...lines) => run(true, folder, lines),
    read: async (file) => textOf(await staging.read(file)),
    async edit(file, change) {
      const bytes = await staging.read(file);
      if (!bytes) throw new InstallFailure(`${file} is a link, so a person must change it.`);
      await staging.write(file, savedLike(bytes, change(textOf(bytes))).toString());
    },
  };

  const managers = [...new Set(requests.map(({ manager }) => manager))];
  const known = managers.flatMap(filesOf);
  const originals = await Promise.all(known.map((file) => staging.read(file)));
  const wantedOf = (manager: PackageManager): Placed[] => requests.filter((each) => each.manager === manager);
  const results = new Map<PackageManager, Installed>();
  for (const manager of managers) results.set(manager, await manager.install(stage, wantedOf(manager)));
  for (const [{ folder }, { offline }] of results) if (offline) await run(false, folder, offline);
  await staging.remove(TEMPORARY);

  const searched = createMasker([
    ...Object.entries(secrets).flatMap(([name, value]) => secretsIn(name, value)),
    ...proxyPasswords(context.env),
  ]);
  const others = (await staging.finish(searched.spellings())).filter((file) => !known.includes(file));
  if (others.length > 0)
    throw new InstallFailure(
      `The installation would also change ${others.slice(0, 5).join(', ')}, so a person must make it. Nothing has changed.`,
    );
  const files = new Map<string, Uint8Array>();
  for (const [index, file] of known.entries()) {
    const [before, after] = [originals[index], await staging.read(file)];
    if (before && !after)
      throw new InstallFailure(
        `The package manager removed ${file}, or wrote one of setup-secrets into it. Nothing has changed.`,
      );
    if (after && !isDeepStrictEqual(before, after)) files.set(file, after);
  }
  const projects = [...results].map(([manager, installed]) => ({
    manager: manager.name,
    files: filesOf(manager).filter((file) => files.has(file)),
    packages: changesBetween(installed, manager, wantedOf(manager)),
  }));
  return { projects, files };
}

export function filesOf({ manifests, lockfiles }: PackageManager): string[] {
  return [...manifests, ...lockfiles];
}

function changesBetween(
  { before, after }: Installed,
  manager: PackageManager,
  wanted: readonly Placed[],
): PackageChange[] {
  const byName = (versions: Versions): Map<string, Set<string>> => {
    const all = new Map<string, Set<string>>();
    for (const [name, version] of versions) all.set(name, (all.get(name) ?? new Set<string>()).add(version));
    return all;
  };
  const [old, now] = [byName(before), byName(after)];
  const names = [...new Set([...now.keys(), ...old.keys()])];
  // A Go package is part of the module with the longest path that it starts with.
  const listedAs = ({ name }: Placed): string =>
    names
      .filter((each) => `${manager.canonical(name)}/`.startsWith(`${manager.canonical(each)}/`))
      .sort((a, b) => b.length - a.length)[0] ?? name;
  const asked = new Set(wanted.map(listedAs));
  return [...new Set([...asked, ...names.sort()])].flatMap((name) => {
    const [from, to] = [[...(old.get(name) ?? [])].sort(), [...(now.get(name) ?? [])].sort()];
    return asked.has(name) || from.join() !== to.join() ? { name, from, to, requested: asked.has(name) } : [];
  });
}
