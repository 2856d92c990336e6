// What setup built from the source. It is as old as setup, unless `prepare` builds it again.
import { isTestPath } from '../core/test-paths.ts';
import { DOCUMENT } from './change.ts';
import type { CheckTarget } from './checks.ts';

const OUTPUT = /(^|\/)(dist|build|out|lib|cjs|esm|gen|generated|compiled)$|\.[cm]?js$/;
const NATIVE = /\.(so|pyd|node)$/;
const NATIVE_SOURCE = /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|rs)$/;
const OF_A_PACKAGE_MANAGER = /(^|\/)(\.[^/]+|node_modules)(\/|$)/;

function notRebuilt({ plan: { now }, workspace }: CheckTarget, kind: RegExp): string[] {
  if (now.prepare.some((step) => !now.mayFail?.includes(step))) return [];
  return (workspace.setupPaths ?? []).filter((path) => kind.test(path) && !OF_A_PACKAGE_MANAGER.test(path));
}

/** The checks are first tried without these. If they do as well, no old build can have made them pass. */
export function removableBuilds(target: CheckTarget): string[] {
  return notRebuilt(target, OUTPUT);
}

/** `needed` are the builds that the checks fail without. */
export function staleBuilds(target: CheckTarget, needed: readonly string[], changed: readonly string[]): string[] {
  const source = changed.filter((path) => !isTestPath(path) && !DOCUMENT.test(path));
  return [
    ...(source.length > 0 ? needed : []),
    ...(source.some((path) => NATIVE_SOURCE.test(path)) ? notRebuilt(target, NATIVE) : []),
  ];
}
