import { runInNewContext } from 'node:vm';
import { codeOf } from '../core/errors.ts';

/** Text within both bounds has too little in it to be slow, which spares most commands the cost of a watchdog. */
const SHORT = 8192;
const MANY_OPENERS = /^(?:[^$<>`]*[$<>`]){32}/;

const BASE_MILLISECONDS = 1000;
const CHARACTERS_PER_MILLISECOND = 200;
const MAX_ATTEMPTS = 5;

/**
 * Runs `work` on a command line, and gives up (undefined) once it has had processor time in proportion to the line's
 * length. The policy counts its own steps, but cannot count the parser's, and those grow with the cube of some malformed
 * input, such as `$(<<E$(` repeated.
 */
export function withinDeadline<Result>(command: string, work: () => Result): Result | undefined {
  if (command.length <= SHORT && !MANY_OPENERS.test(command)) return work();
  const allowance = Math.ceil(BASE_MILLISECONDS + command.length / CHARACTERS_PER_MILLISECOND);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const before = process.cpuUsage();
    try {
      return runInNewContext('work()', { work }, { timeout: allowance * 2 ** attempt }) as Result;
    } catch (error) {
      if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    }
    // The watchdog goes by the clock. A busy machine is no reason to refuse a command, so that earns another attempt.
    if (process.cpuUsage(before).user / 1000 > allowance / 2) break;
  }
  return undefined;
}
