import { WORKSPACE } from '../paths.ts';
import { literal } from './argument.ts';
import { lateArithmeticEffects } from './arithmetic.ts';
import { type Action, refusal } from './effect.ts';
import { apply } from './invoke.ts';
import { parseScript } from './parse.ts';
import { moved, type Places } from './places.ts';
import { OverBudget, type Scope, Trace } from './trace.ts';
import { walkScript } from './walk.ts';

export const MAX_BYTES = 256 * 1024;

/** Everything that a command line would do. What cannot be read becomes a refusal among the steps: it never throws. */
export function readCommandLine(source: string, cwd: string): Trace {
  const trace = new Trace(source.length);
  const places = [moved({ directory: WORKSPACE, stack: [], mishap: false }, literal(cwd))];
  try {
    const unreadable = checkText(source);
    if (unreadable !== undefined) trace.record(unreadable, places);
    else read(places, { trace, source, depth: 0, upstream: undefined, jumps: { places: [] }, walk: walkScript });
  } catch (error) {
    const foreseen = error instanceof OverBudget || error instanceof RangeError;
    const what = foreseen ? 'A command this involved' : 'A command that the policy failed to read';
    trace.record(refusal('too-complex', what), places);
  }
  return trace;
}

function checkText(source: string): Action | undefined {
  if (source.length > MAX_BYTES || Buffer.byteLength(source) > MAX_BYTES) {
    return refusal('too-long', 'A command of more than 256 KB');
  }
  // Shells drop a NUL or stop at it, so they would not run what was read.
  return source.includes('\0') ? refusal('syntax', 'A NUL character') : undefined;
}

function read(places: Places, scope: Scope): void {
  const { trace } = scope;
  walkScript(parseScript(scope.source), places, scope);
  // Both collections may grow while they are being read.
  for (const readTrap of trace.traps) readTrap(trace.visited);
  for (const name of trace.evaluated) {
    for (const value of trace.variables.valuesOf(name)) apply(lateArithmeticEffects(value), places, scope);
  }
}
