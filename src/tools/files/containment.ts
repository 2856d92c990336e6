import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, posix, relative, resolve, sep } from 'node:path';
import { codeOf } from '../../core/errors.ts';
import { isWithin } from '../../core/folders.ts';
import { WORKSPACE } from '../../core/runner.ts';
import type { ToolContext } from '../../core/tool.ts';
import { refusal, type ToolFailure } from '../failure.ts';
import { withToolErrors } from './system-errors.ts';

/** A path that passed containment. Only `folder.ts` turns it into something open. */
export interface ResolvedPath {
  /** A real host folder that no command can replace. */
  readonly base: string;
  /** The names from there on. None was a link when it was checked. */
  readonly parts: readonly string[];
  /** What the model calls it. */
  readonly shown: string;
}

/** `enter` is a command's working folder. */
export type PathUse =
  { readonly to: 'read' | 'enter' } | { readonly to: 'write'; readonly isProtected: (path: string) => boolean };

/** A tree that may be reached: its name for the model, and its real path. */
interface AllowedRoot {
  readonly name: string;
  readonly real: string;
}

/** The kernel's own limit. */
const MOST_LINKS = 40;

/** The one function by which a model's path becomes a place on the host. It throws a refusal for any other. */
export function resolvePath(
  path: string,
  context: Pick<ToolContext, 'root' | 'permissions'>,
  access: PathUse,
): ResolvedPath {
  const root = realpathSync(context.root);
  const extras = access.to === 'read' ? context.permissions.extraReadPaths.flatMap(extraRoot) : [];
  const roots = [{ name: resolve(WORKSPACE), real: root }, ...extras];
  const named = resolve(WORKSPACE, path);
  const folded = onHost(named, roots);
  const shown = isWithin(folded, root) ? relative(root, folded).replaceAll(sep, '/') || '.' : path;

  const real = withToolErrors(shown, () => followLinks(folded, roots, shown, access));
  const allowed = roots.find((candidate) => isWithin(real, candidate.real));
  if (!allowed) throw outside(shown, access);
  const base = withToolErrors(shown, () =>
    statSync(allowed.real).isDirectory() ? allowed.real : dirname(allowed.real),
  );
  const parts = namesIn(relative(base, real));

  if (parts.some(isGitName)) throw inGitDirectory(shown);
  if (access.to === 'write' && parts.length > 0 && access.isProtected(parts.join('/')))
    throw refusal('protected-file', `${shown} is protected; leave it, and say in your summary what should change.`);
  return { base, parts, shown };
}

/** For a path in the sandbox's `/tmp`, the names from there on. A root that lies in the host's `/tmp` keeps its meaning. */
export function namesInTmp(
  path: string,
  { root, permissions }: Pick<ToolContext, 'root' | 'permissions'>,
  access: PathUse,
): string[] | undefined {
  const [top, ...names] = posix.resolve(WORKSPACE, path).split('/').slice(1);
  if (top !== 'tmp') return undefined;
  const named = resolve(WORKSPACE, path);
  if (isWithin(named, root)) return undefined;
  // Writing would make a file in the sandbox that no read could find again.
  if (permissions.extraReadPaths.some((extra) => isWithin(named, resolve(extra)))) return undefined;
  if (access.to === 'write' && names.some(isGitName)) throw inGitDirectory(path);
  return names;
}

function inGitDirectory(shown: string): ToolFailure {
  return refusal('git-directory', `${shown} is part of git's own data; use git commands to inspect the repository.`);
}

/** Also the spellings that macOS and Windows treat as `.git`. */
function isGitName(name: string): boolean {
  return /^(?:\.git|git~1)[. ]*(?::.*)?$/is.test(name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, ''));
}

/**
 * Not `realpath`, for two reasons: a link made in the container names its target as `/workspace/…`, and nothing
 * outside the roots may be looked at, or an answer would reveal what exists on the host.
 */
function followLinks(path: string, roots: readonly AllowedRoot[], shown: string, access: PathUse): string {
  const steps = (from: string, linked: boolean) => namesIn(from).map((name) => ({ name, linked }));
  const pending = steps(path, false);
  let current = parse(path).root;
  let links = 0;
  for (let step = pending.shift(); step; step = pending.shift()) {
    const next = join(current, step.name);
    const isInside = roots.some(({ real }) => isWithin(next, real));
    if (!isInside && !roots.some(({ real }) => isWithin(real, next))) throw outside(shown, access);
    const stats = lstatIfThere(next);
    if (!stats && step.linked) throw dangling(shown);
    if (!stats) return join(next, ...pending.map(({ name }) => name));
    if (!stats.isSymbolicLink()) {
      current = next;
      continue;
    }
    if (access.to !== 'read') throw refusal('symlink', `${shown} is or passes through a link; use the real path.`);
    if (++links > MOST_LINKS) throw dangling(shown);
    const target = readlinkSync(next);
    const mapped = isAbsolute(target) ? onHost(resolve(target), roots) : target;
    if (isAbsolute(mapped)) current = parse(mapped).root;
    pending.unshift(...steps(mapped, true));
  }
  return current;
}

function onHost(path: string, roots: readonly AllowedRoot[]): string {
  // The worktree itself may lie under a host folder called /workspace.
  if (roots.some(({ name, real }) => isWithin(real, name) && isWithin(path, real))) return path;
  const allowed = roots.find(({ name }) => isWithin(path, name));
  return allowed ? join(allowed.real, relative(allowed.name, path)) : path;
}

function extraRoot(path: string): AllowedRoot[] {
  try {
    return [{ name: resolve(path), real: realpathSync(path) }];
  } catch {
    return [];
  }
}

function namesIn(path: string): string[] {
  return path
    .slice(parse(path).root.length)
    .split(sep)
    .filter((name) => name !== '');
}

function lstatIfThere(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

function outside(shown: string, { to }: PathUse): ToolFailure {
  const use = { read: 'read', write: 'write', enter: 'run commands' }[to];
  return refusal('outside-workspace', `${shown} leads outside the workspace; ${use} only under ${WORKSPACE}.`);
}

function dangling(shown: string): ToolFailure {
  return refusal('dangling-link', `${shown} is or passes through a link that leads nowhere; use a path that exists.`);
}
