// What setup built from the source. It is as old as setup, unless `prepare` builds it again.
import type { RunContext } from '../core/host.ts';
import { isTestPath } from '../core/test-paths.ts';
import { DOCUMENT } from './change.ts';
import { type CheckTarget, runChecks } from './checks.ts';
import { type CheckRun, fails, passesIn, type Round } from './round.ts';

const OUTPUT = /(^|\/)(_?(dist|build|out|output)|bin|lib|cjs|esm|gen|generated|compiled)$|\.[cm]?js$/;
/** Tells a `prepare` that builds from one that only migrates a database, say. */
const BUILDS = /build|compile|bundle|make\b|ninja|\btsc\b|maturin/;
const NATIVE = /\.(so|pyd|node)$/;
const NATIVE_SOURCE = /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|rs)$/;
const OF_A_PACKAGE_MANAGER = /(^|\/)(\.[^/]+|node_modules|venv|vendor)(\/|$)/;

export class SetupBuilds {
  /** Undefined until a round has shown whether the checks need them. */
  #needed: readonly string[] | undefined;

  /** The checks are first tried without the builds. If they do as well, no old build can have made them pass. */
  async runChecks(context: RunContext, target: CheckTarget, round: Round): Promise<CheckRun[]> {
    const builds = this.#needed?.length ? [] : notRebuilt(target, OUTPUT);
    const checks = await runChecks(context, target, { ...round, without: builds });
    if (builds.length === 0 || this.#needed || round.only) return checks;
    const withBuilds = checks.some(fails) ? await runChecks(context, target, round) : checks;
    this.#needed = passesIn(withBuilds) > passesIn(checks) ? builds : checks.some(fails) ? undefined : [];
    return this.#needed?.length ? withBuilds : checks;
  }

  /** Those that the checks fail without, and that nothing builds again. */
  needed(target: CheckTarget): string[] {
    return this.#needed?.length ? notRebuilt(target, OUTPUT) : [];
  }

  /** Those that a change of these paths may have outdated. */
  stale(target: CheckTarget, changed: readonly string[]): string[] {
    const source = changed.filter((path) => !isTestPath(path) && !DOCUMENT.test(path));
    return [
      ...(source.length > 0 ? this.needed(target) : []),
      ...(source.some((path) => NATIVE_SOURCE.test(path)) ? notRebuilt(target, NATIVE) : []),
    ];
  }
}

function notRebuilt({ plan: { now }, workspace }: CheckTarget, kind: RegExp): string[] {
  const prepare = now.prepare.filter((step) => !now.mayFail?.includes(step)).join('\n');
  if (BUILDS.test(prepare)) return [];
  return (workspace.setupPaths ?? []).filter(
    (path) => kind.test(path) && !OF_A_PACKAGE_MANAGER.test(path) && !prepare.includes(path),
  );
}
