// The work of `install_package`. Each call starts again from setup's files, with all the requests that still stand.
import { isDeepStrictEqual } from 'node:util';
import type { Dependencies, Installations, InstalledFiles, PackageRequest } from '../core/packages.ts';
import { denial, type ToolResult } from '../core/tool.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { networkOfSetup } from '../environment/diagnosis.ts';
import { InstallFailure, type PackageManager } from '../environment/packages/manager.ts';
import { findManagers, type Placed, placeRequest } from '../environment/packages/managers.ts';
import { mergeManifest, savedLike } from '../environment/packages/merge.ts';
import { replay, type Replayed, textOf } from '../environment/packages/replay.ts';
import { changedDependencies, namesInstallation } from '../evidence/dependencies.ts';
import { describePackage, describeRequest } from '../report/dependencies.ts';
import { count } from '../report/lists.ts';
import { installPackageTool, PACKAGE_RULE } from '../tools/install-package.ts';
import type { InstallingAgent, PackageTool } from './agent-session.ts';
import type { Run } from './context.ts';
import { withInstalled } from './policy.ts';
import type { RunEnvironment } from './start-up.ts';

/** Each request is a small way out for data, and the pull request has to list them all. */
const MOST_REQUESTS = 50;

/** `setupFiles` are those of the setup commit. */
export async function loadPackageTool(run: Run, setupFiles: RepositoryFiles): Promise<PackageTool> {
  const managers = await findManagers(setupFiles);
  return (environment, agent) => {
    const packages = new Packages({ run, environment, setupFiles, managers, agent });
    return installPackageTool(
      run.context.masker.maskSecrets,
      (request, { signal }) =>
        packages.install(request, signal).catch((error: unknown) => {
          if (error instanceof InstallFailure) return { content: error.message, isError: true };
          throw error;
        }),
      managers.flatMap(({ manifests }) => manifests).length,
    );
  };
}

interface Options {
  readonly run: Run;
  readonly environment: RunEnvironment;
  readonly setupFiles: RepositoryFiles;
  readonly managers: readonly PackageManager[];
  readonly agent: InstallingAgent;
}

class Packages {
  readonly #options: Options;
  readonly #record: Dependencies = { requests: [], projects: [] };
  #standing: readonly Placed[] = [];
  #files: Replayed['files'] = new Map();

  constructor(options: Options) {
    this.#options = options;
  }

  async install(given: PackageRequest & { manifest?: string }, signal: AbortSignal): Promise<ToolResult> {
    const { run, environment, managers, agent } = this.#options;
    const { context, report } = run;
    const { workspace, plan, openSandbox } = environment;
    const { installations } = workspace;
    if (!installations)
      throw new InstallFailure('This workspace cannot take new packages. Say in your summary what is missing.');
    if (this.#record.requests.length >= MOST_REQUESTS)
      return denial(PACKAGE_RULE, `a run may ask for ${MOST_REQUESTS} packages; name the rest in your summary.`);
    if (context.settings.runner === 'host' && process.platform === 'win32')
      throw new InstallFailure(
        'The host runner cannot install packages on Windows. Say in your summary what is missing.',
      );
    // The agent or the branch may have named the package already. That only chooses among setup's manifests and lists.
    const placed = await placeRequest(managers, given, async (path) => [
      textOf(await installations.read(path)),
      await this.#installedText(path),
    ]);
    if (!placed) {
      const names = [...new Set(managers.map(({ name }) => name))].join(' or ');
      return denial(
        PACKAGE_RULE,
        `that is not a valid name and version for ${names}; write them as its registry does.`,
      );
    }
    await this.#checkWritable([...placed.map(({ manifest }) => manifest), ...(placed[0]?.manager.lockfiles ?? [])]);

    await this.#checkUpToDate(placed.flatMap(({ manager }) => manager.manifests));

    await agent.closeSandbox();
    const requests = [...(await this.#stillWanted(installations, placed)), ...placed];
    const entry = { name: given.name, version: given.version, dev: given.dev, installed: false };
    this.#record.requests.push(entry);
    report.setDependencies(this.#record);
    context.emit({
      type: 'stage',
      stage: 'setup',
      text: `Installing ${describeRequest(entry)} (network: ${networkOfSetup(context.settings)})`,
    });
    const staging = await installations.stage(context.task.setupCommit);
    try {
      const { projects, files } = await replay(
        { ...context, signal },
        { plan: plan.now, openSandbox, staging },
        requests,
      );
      const { writes, notes } = await this.#merge(installations, files);
      const texts = new Map([...files].map(([path, bytes]) => [path, textOf(bytes)]));
      const { allowedCommands } = await withInstalled(environment.policy, plan.now.path, staging.folders);
      await staging.adopt({
        files: texts,
        writes,
        appliesTo: (commit) => namesInstallation(workspace, context.task, commit, texts),
      });
      [this.#standing, this.#files, this.#record.projects, entry.installed] = [requests, files, projects, true];
      report.setDependencies(this.#record);
      agent.allow(allowedCommands);
      notes.push(...(await this.#noteReplacedLockfiles(texts)), ...(await this.#stillMissing(installations)));
      return { content: [...this.#account([...writes.keys()]), ...notes].join('\n'), isError: false };
    } finally {
      await staging.close();
    }
  }

  async #installedText(path: string): Promise<string> {
    return textOf(this.#files.get(path) ?? Buffer.from((await this.#options.setupFiles.read(path)) ?? ''));
  }

  async #checkWritable(paths: readonly string[]): Promise<void> {
    const [remark] = (await this.#options.environment.workspace.uncommittable?.(paths)) ?? [];
    if (remark)
      throw new InstallFailure(`${remark.path} cannot be committed (${remark.reason}), so nothing was installed.`);
  }

  /** A lockfile that is made from a newer base would not fit the branch's manifests, and no request could mend that. */
  async #checkUpToDate(manifests: readonly string[]): Promise<void> {
    const { run, environment, setupFiles } = this.#options;
    const { task, settings } = run.context;
    const { startCommit, setupCommit, baseCommit, baseBranchCommit = setupCommit, mergeBase = baseCommit } = task;
    if (setupCommit !== baseBranchCommit || [setupCommit, startCommit].includes(mergeBase)) return;
    const [atStart, atMergeBase] = await Promise.all(
      [startCommit, mergeBase].map(async (commit) => environment.workspace.filesAt?.(commit)),
    );
    if (!atStart || !atMergeBase) return;
    const [changed] = await changedDependencies([...new Set(manifests)], setupFiles, [atStart, atMergeBase]);
    const how = task.thread ? `, which the comment \`${settings.triggerPhrase} update the branch\` does` : '';
    if (changed)
      throw new InstallFailure(
        `The base branch has changed the packages in ${changed} since this branch left it, so nothing was installed. Say in your summary that the base must be merged in first${how}.`,
      );
  }

  /** Less those that the new request replaces, and those that the agent has taken back in its manifest. */
  async #stillWanted(installations: Installations, placed: readonly Placed[]): Promise<Placed[]> {
    const standing: Placed[] = [];
    for (const each of this.#standing) {
      const { manager, manifest, name } = each;
      const texts = [
        await this.#options.setupFiles.read(manifest),
        await this.#installedText(manifest),
        textOf(await installations.read(manifest)),
      ];
      const [original, installed, now] = texts.map((text = '') =>
        manager.declared(manifest, text.replaceAll('\r\n', '\n'), name),
      );
      const isReplaced = placed.some(
        (other) => other.manifest === manifest && manager.canonical(other.name) === manager.canonical(name),
      );
      if (!isReplaced && (now !== original || now === installed)) standing.push(each);
    }
    return standing;
  }

  /** A manifest keeps the agent's own edits. A lockfile has to name what is installed, so it is replaced. */
  async #merge(installations: Installations, files: Replayed['files']) {
    const { managers, setupFiles } = this.#options;
    const [writes, notes] = [new Map<string, Uint8Array>(), [] as string[]];
    for (const path of new Set([...files.keys(), ...this.#files.keys()])) {
      const [agents, bytes] = [await installations.read(path), files.get(path)];
      const installed = bytes ? textOf(bytes) : ((await setupFiles.read(path)) ?? '').replaceAll('\r\n', '\n');
      const isManifest = managers.some(({ manifests }) => manifests.includes(path));
      if (!agents && isManifest)
        throw new InstallFailure(`${path} is gone, or is a link. Put it back, and call again.`);
      const merged = isManifest
        ? mergeManifest(path, { before: await this.#installedText(path), agents: textOf(agents), installed })
        : { text: installed, replaced: [] };
      const content = path.endsWith('.lockb') ? bytes : savedLike(agents ?? bytes ?? Buffer.alloc(0), merged.text);
      if (content && !isDeepStrictEqual(agents, content)) writes.set(path, content);
      notes.push(...merged.replaced.slice(0, 20).map((line) => `In ${path}, this replaced your line: ${line}`));
    }
    await this.#checkWritable([...writes.keys()]);
    return { writes, notes };
  }

  /** The branch had another lockfile than the one that the installation started from, and than the one that it made. */
  async #noteReplacedLockfiles(texts: InstalledFiles): Promise<string[]> {
    const { run, environment, managers, setupFiles } = this.#options;
    const atStart = await environment.workspace.filesAt?.(run.context.task.startCommit);
    const notes: string[] = [];
    for (const path of managers.flatMap(({ lockfiles }) => lockfiles).filter((each) => texts.has(each))) {
      const earlier = await atStart?.read(path);
      if (earlier === (await setupFiles.read(path)) || earlier?.replaceAll('\r\n', '\n') === texts.get(path)) continue;
      notes.push(
        `${path} was made again from the commit that setup ran on. The branch's earlier changes to it are gone, unless they were requested again.`,
      );
    }
    for (const note of notes) environment.plan.revise(note);
    return notes;
  }

  /** Said now, which spares the agent a round of checks. */
  async #stillMissing(installations: Installations): Promise<string[]> {
    const paths = await changedDependencies(
      this.#options.managers.flatMap(({ manifests }) => manifests),
      { read: async (path) => textOf(await installations.read(path)) },
      [{ read: (path) => this.#installedText(path) }],
    );
    if (paths.length === 0) return [];
    return [
      `What is installed still differs from ${paths.slice(0, 10).join(', ')}. Ask for each package that this branch adds or changes there.`,
    ];
  }

  #account(written: readonly string[]): string[] {
    const packages = this.#record.projects.flatMap((project) => project.packages);
    const others = packages.filter(({ requested }) => !requested);
    const list = (some: typeof packages): string =>
      some
        .slice(0, MOST_REQUESTS)
        .map((each) => describePackage(each))
        .join('; ');
    return [
      `Installed so far: ${list(packages.filter(({ requested }) => requested))}.`,
      ...(others.length > 0 ? [`${count(others.length, 'other package')} changed too: ${list(others)}.`] : []),
      written.length > 0 ? `Updated ${written.join(', ')}.` : 'No file had to change.',
    ];
  }
}
