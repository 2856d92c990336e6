// Failing checks, as the model is told of them.
import { isKnown, type JudgedCheck, type JudgedFailure } from '../core/evidence.ts';

const MOST_WITH_MESSAGE = 10;
const MOST_NAMED = 40;

/** The tests that count, with their messages. The end of the output stands in where no test explains the failure. */
export function describeFailures(checks: readonly JudgedCheck[]): string {
  return checks
    .map(({ check: { command, exitCode, tail, tests }, failures, because }) => {
      const counting = failures.filter((failure) => !isKnown(failure));
      const explained = counting.some(({ message }) => message) && tests?.problem === undefined;
      const known = failures.length - counting.length;
      const lines = [
        `$ ${command}`,
        ...namesOf(counting, true),
        known > 0 &&
          (because
            ? `These fail on the base too, but count because ${because}:`
            : `${known} more fail on the base too, and need no repair.`),
        ...(because ? namesOf(failures, true) : []),
        !explained && tail,
        `[exit code ${exitCode ?? 'none'}]`,
      ];
      return lines.filter(Boolean).join('\n');
    })
    .join('\n\n');
}

export function describeKnown(checks: readonly JudgedCheck[]): string {
  return checks
    .map(({ check, failures }) => [`$ ${check.command}`, ...namesOf(failures, false)].join('\n'))
    .join('\n\n');
}

function namesOf(failures: readonly JudgedFailure[], withMessages: boolean): string[] {
  const lines = failures.slice(0, MOST_NAMED).map(({ name, file, message, countsBecause }, index) => {
    const why = countsBecause ? ` It fails on the base too, but ${countsBecause}.` : '';
    const detail = withMessages && message && index < MOST_WITH_MESSAGE ? `\n${message.replace(/^/gm, '    ')}` : '';
    return `FAILS: ${name}${file && file !== name ? ` (${file})` : ''}${why}${detail}`;
  });
  return failures.length > MOST_NAMED ? [...lines, `And ${failures.length - MOST_NAMED} more.`] : lines;
}
