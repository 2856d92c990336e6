const QUOTED = /'[^']*'|"[^"\\`$]*"/g;
/** Words, plain variables and redirects to files: no grouping, substitution, here-document or background job. */
const PLAIN_COMMAND = /^(?:[\w \t./:=@%+,*~>-]|\$[A-Za-z]|(?<=>)&(?=\d))+$/;
/** Words that change the shell for the lines below, or that belong to a construct of several lines. */
const REACHES_ON = new Set(
  `. source cd pushd popd export unset set shopt alias umask ulimit trap exec eval exit return read readonly declare
  typeset local let hash wait builtin command printf if then elif else fi for while until do done case esac`.split(
    /\s+/,
  ),
);

/**
 * A `verify` script as the checks that are run and reported one by one: its lines where each plainly stands alone,
 * and otherwise the whole.
 */
export function splitChecks(script: string): string[] {
  const lines = script
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  return lines.every(standsAlone) ? lines : [script.trim()];
}

function standsAlone(line: string): boolean {
  return line
    .replace(QUOTED, '%')
    .split(/&&|\|\|?/)
    .every((command) => {
      const program = command
        .trim()
        .split(/\s+/)
        .find((word) => !/^\w+=/.test(word));
      return PLAIN_COMMAND.test(command) && !!program && !/[%$]/.test(program) && !REACHES_ON.has(program);
    });
}
