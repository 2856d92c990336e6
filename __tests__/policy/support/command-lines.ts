import fc from 'fast-check';

/** Programs that only note that they ran, and where. */
export const MARKERS = Array.from({ length: 40 }, (_, index) => `mark${index}`);

const single = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
const double = (text: string) => `"${text.replace(/[\\"$`]/g, '\\$&')}"`;
const ansi = (text: string) =>
  `$'${text.replace(/[\\'\n]/g, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, '0')}`)}'`;
const backticks = (text: string) => `\`${text.replace(/[\\`]/g, '\\$&')}\``;

/** Fills each `§` of one of the templates with a value of its own. */
function filling(templates: string[], part: fc.Arbitrary<string>) {
  return fc.constantFrom(...templates).chain((template) => {
    const [head = '', ...pieces] = template.split('§');
    const parts = fc.array(part, { minLength: pieces.length, maxLength: pieces.length });
    return parts.map((values) => head + pieces.map((piece, index) => values[index] + piece).join(''));
  });
}

const marker = fc
  .tuple(
    fc.constantFrom(...MARKERS),
    fc.constantFrom<(name: string) => string>(
      String,
      String,
      single,
      double,
      (name) => `\\${name}`,
      (name) => `m""${name.slice(1)}`,
      (name) => `m\\\n${name.slice(1)}`,
      (name) => `$'\\x6d'${name.slice(1)}`,
      (name) => `/tmp/bin/${name}`,
    ),
  )
  .map(([name, spell]) => spell(name));

const WRAPPED = [
  'env §',
  'env -u A -- B=1 §',
  'env -C a §',
  'nice §',
  'nice -n 1 §',
  'nice -1 §',
  'nice --adj=1 §',
  'nohup §',
  'timeout 9 §',
  'timeout -sINT -k 9 9 §',
  'setsid -w §',
  'stdbuf -oL -e 0 §',
  'ionice -tc3 §',
  'flock -s /tmp/lock §',
  'xargs -n 1 §',
  'xargs -e §',
  'xargs -E x §',
  'find . -maxdepth 0 -exec § \\;',
  'find a -maxdepth 0 -execdir § {} +',
];

const WORDS = [
  '$( § )',
  '"$( § )"',
  '<( § )',
  'a"b$( § )"',
  '${u:-$( § )}',
  '"${u:-"$( § )"}"',
  `"\${u:-'$( § )'}"`,
  '${HOME#$( § )}',
  '${HOME/a/$( § )}',
  '${HOME:$( § )0}',
  '${u[$( § )0]}',
  '$(( $( § ) + 1 ))',
  '$[ $( § ) + 1 ]',
  '{a,$( § )}',
  '[$( § )]',
  '$"$( § )"',
  '<<< "$( § )"',
  '$( § # )\n)',
];

const COMPOUNDS = [
  '§; §',
  '§\n§',
  '§ && §',
  '§ || §',
  '§ | §',
  '! { §; }',
  '( § )',
  '{ §; }',
  '{ §; } 2>&1',
  '{ §; } & wait',
  'time { §; }',
  'if §; then §; else §; fi',
  'if false; then :; elif §; then §; fi',
  'for i in 1 2; do §; done',
  'while §; do §; break; done',
  'for ((n = 0; n < 1; n++)); do §; done',
  'coproc { §; }; wait',
  'v=$( § )',
  'v=( $( § ) )',
  'export v="$( § )"',
  '[[ -z $( § ) ]]',
  '(( $( § ) + 1 ))',
  ": # it's\n§",
  ": <<'E'\n'\nE\n§",
  ': <<-E\n\t"\n\tE\n§',
];

const SCRIPTS = [
  'eval §',
  'bash -c §',
  'sh -ec §',
  'bash -o pipefail -c -- §',
  'trap § EXIT',
  'flock -s /tmp/lock -c §',
];

/** Ways to make bash run text that looks like data. */
const TRICKS = [
  "x='a[$(§)]'; : $((x))",
  "let 'a[$(§)]'",
  "test -v 'a[$(§)]'",
  "x='$(§)'; : ${x@P}",
  'x=§; $x',
  'v=( $(§) )x',
  "sh -c 'v[;§;]=1'",
  "sh -c '((x=1; A=1 §))'",
  'echo § | sh',
  "x='9 §'; timeout $x true",
  "x='; §'; eval : $x",
  'echo § | xargs env',
  ': <<E\n$(§)\nE',
  ": $(( '$(§)' ))",
];

const MOVES = [
  'cd a',
  'cd b',
  'cd missing',
  'cd ..',
  'cd /workspace/a',
  'pushd a',
  'popd',
  'command cd a',
  'false',
  'exit',
];

export const { line: commandLine } = fc.letrec<{ line: string; program: string; word: string }>((tie) => {
  const shallow = { maxDepth: 4, depthIdentifier: 'line', depthSize: 'large' } as const;
  const quotedLine = fc
    .tuple(tie('line'), fc.constantFrom(single, double, single, double, ansi))
    .map(([text, quote]) => quote(text));
  return {
    program: fc.oneof({ maxDepth: 2 }, marker, filling(WRAPPED, tie('program'))),
    word: fc.oneof(filling(WORDS, tie('line')), filling(WORDS, marker), tie('line').map(backticks), quotedLine),
    line: fc.oneof(
      shallow,
      { weight: 4, arbitrary: tie('program') },
      { weight: 1, arbitrary: filling(['command §', 'exec §', 'A=1 §', '2>&1 §', 'time -p §'], tie('program')) },
      { weight: 6, arbitrary: fc.tuple(marker, tie('word')).map((words) => words.join(' ')) },
      { weight: 10, arbitrary: filling(COMPOUNDS, tie('line')) },
      { weight: 3, arbitrary: filling(SCRIPTS, quotedLine) },
      {
        weight: 4,
        arbitrary: fc
          .tuple(fc.constantFrom(...MOVES), fc.constantFrom('; ', ' && ', ' || '), tie('line'))
          .map((parts) => parts.join('')),
      },
      { weight: 1, arbitrary: filling(TRICKS, fc.constantFrom(...MARKERS)) },
    ),
  };
});

/** Pieces of syntax, to splice in where they do not belong. */
export const fragment = fc.constantFrom(
  '\\',
  '\\\n',
  '\n',
  "'",
  '"',
  '`',
  '$',
  '#',
  ' ',
  '\t',
  '\r',
  ';',
  '&',
  '|',
  '(',
  ')',
  '{',
  '}',
  '[',
  ']',
  '=',
  '!',
  '',
  "''",
  '""',
  "$'",
  '$(',
  '${',
  '$((',
  '))',
  '<<E',
  '\nE\n',
  '<',
  '--',
  ' mark0 ',
  '; mark1 #',
  '$(mark2)',
  '`mark3`',
);

/** A well-formed line after a few random edits: where two parsers disagree, it is on text like this. */
export const damagedLine = fc
  .tuple(commandLine, fc.array(fc.tuple(fc.noBias(fc.nat()), fragment, fc.nat(1)), { minLength: 1, maxLength: 3 }))
  .map(([line, edits]) =>
    edits.reduce((text, [position, piece, cut]) => {
      const at = position % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + cut);
    }, line),
  );
