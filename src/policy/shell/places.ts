import { isWithin, resolvePath, WORKSPACE } from '../paths.ts';
import type { Argument } from './argument.ts';

/** One working directory that the shell may be in at some point of a command line. */
export interface Place {
  /** Undefined once it can no longer be followed. */
  readonly directory: string | undefined;
  /** What `popd` would return to, last first. */
  readonly stack: readonly (string | undefined)[];
  /** Reached only if a `cd` or `mkdir` failed and the command line carried on regardless. */
  readonly mishap: boolean;
}

export type Places = readonly Place[];

/** Where the shell may be after a command that succeeded, and after one that failed. */
export interface Flow {
  readonly ok: Places;
  readonly failed: Places;
}

export const LOST: Place = { directory: undefined, stack: [], mishap: false };

// These bounds keep the work for each word constant. Past them a place is lost, which no rule takes for safe.
const MAX_PLACES = 12;
const MAX_STACK = 4;
const MAX_DIRECTORY_LENGTH = 400;

export function staying(places: Places): Flow {
  return { ok: places, failed: places };
}

export function either(flow: Flow): Places {
  return union(flow.ok, flow.failed);
}

/** Returns `first` itself when `second` adds nothing to it. */
export function union(first: Places, second: Places): Places {
  if (first === second) return first;
  const all = [...first];
  for (const place of second) if (!all.some((known) => covers(known, place))) all.push(place);
  if (all.length === first.length) return first;
  if (all.length <= MAX_PLACES) return all;
  const intended = all.filter((place) => !place.mishap);
  return intended.length < MAX_PLACES ? [...intended, { ...LOST, mishap: true }] : [LOST];
}

function covers(known: Place, place: Place): boolean {
  if (known.mishap && !place.mishap) return false;
  if (known.directory === undefined && known.stack.length === 0) return true;
  return (
    known.directory === place.directory &&
    known.stack.length === place.stack.length &&
    known.stack.every((directory, index) => directory === place.stack[index])
  );
}

/** The places that the author of the command line has in mind. */
export function intended(places: Places): Places {
  const meant = places.filter((place) => !place.mishap);
  return meant.length > 0 ? meant : places;
}

export function byMishap(places: Places): Places {
  return places.map((place) => ({ ...place, mishap: true }));
}

/** For the branch after `||` or `else`, where failure is what the author planned for. */
export function foreseen(places: Places): Places {
  return places.some((place) => place.mishap) ? places.map((place) => ({ ...place, mishap: false })) : places;
}

export function moved(place: Place, target: Argument | undefined): Place {
  const directory = target?.fixed ? resolvePath(place.directory, target.value) : undefined;
  return { ...place, directory: (directory?.length ?? 0) > MAX_DIRECTORY_LENGTH ? undefined : directory };
}

export function afterCd(places: Places, target: Argument | undefined, push: boolean): Flow {
  const arrivals = places.map((place) => ({
    ...moved(place, target),
    stack: push ? pushed(place) : place.stack,
  }));
  const mayFail = places.filter((place) => !surelyExists(place, target));
  return { ok: union([], arrivals), failed: byMishap(mayFail) };
}

/** A full stack ends in an unknown directory, which stands for all that it dropped. */
function pushed({ directory, stack }: Place): Place['stack'] {
  return stack.length < MAX_STACK ? [directory, ...stack] : [directory, ...stack.slice(0, MAX_STACK - 2), undefined];
}

function surelyExists(place: Place, target: Argument | undefined): boolean {
  if (target === undefined) return false;
  if (/^(?:\.\.?(?:\/|$))+$/.test(target.value)) return true;
  const root = target.value.replace(/\/$/, '');
  return root === WORKSPACE || root === '/tmp' || (root.startsWith('/') && isWithin(place.directory ?? '', root));
}

export function afterPopd(places: Places): Flow {
  const arrivals = places
    .filter(({ directory, stack }) => stack.length > 0 || directory === undefined)
    .map((place) => ({ ...place, directory: place.stack[0], stack: place.stack.slice(1) }));
  return { ok: union([], arrivals), failed: places.filter((place) => place.stack.length === 0) };
}
