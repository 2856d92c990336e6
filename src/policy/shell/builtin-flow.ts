import { cdTarget } from '../programs/directories.ts';
import type { Argument } from './argument.ts';
import { afterCd, afterPopd, byMishap, type Flow, LOST, type Places, staying, union } from './places.ts';
import type { Scope } from './trace.ts';

/** Where a command leaves the shell that runs it; undefined for the many that leave it where it was. */
export function builtinFlow(name: string, args: readonly Argument[], places: Places, scope: Scope): Flow | undefined {
  switch (name) {
    case 'cd':
    case 'pushd':
      return afterCd(places, cdTarget(args), name === 'pushd');
    case 'popd':
      return args.length === 0 ? afterPopd(places) : staying([LOST]);
    case 'dirs':
      return args.some(({ value }) => value.includes('c')) ? staying([LOST]) : undefined;
    case 'mkdir':
      return { ok: places, failed: byMishap(places) };
    case 'exit':
      return args.length <= 1 && !args[0]?.value.startsWith('-') ? staying([]) : undefined;
    case 'break':
    case 'continue':
      scope.jumps.places = union(scope.jumps.places, places);
      return undefined;
    default:
      return undefined;
  }
}
