import { posix } from 'node:path';
import { familiarName, listedName } from '../paths.ts';
import { type Argument, joined, tail, unknown } from '../shell/argument.ts';
import { type Effect, quoted, refusal } from '../shell/effect.ts';
import { type Call, doubtsAbout, type Reader } from './call.ts';
import { optionTable, readOptions } from './options.ts';

/** Paths that stand for an open descriptor or a terminal, however they are reached. */
const STREAM = /(?:^|\/)(?:dev\/(?:std\w+|tty|tcp\/.*|udp\/.*)|fd\/[^/]+)$/;
const LONG_VALUED = /^--(?:rcfile|init-file|emulate)$/;
/** Bash takes its long options with one dash too. */
const ONE_DASH_LONG = /^-(?:norc|noprofile|noediting|rcfile|init-file|posix|login|restricted|verbose|version|help)$/;

function onStandardInput(name: string): Effect {
  return refusal('shell-stdin', `${quoted(name)} reading its program from standard input or a pipe`);
}

function inline(source: Argument, name: string): Effect {
  return { kind: 'script', source, by: `${name} -c`, runs: 'apart', plainSh: !['bash', 'zsh', 'ksh'].includes(name) };
}

/** The file itself is not read: like any interpreter's, it holds whatever the agent wrote. */
function scriptFile(file: Argument | undefined, { name, fed }: Call): Effect[] {
  if (file?.filled?.by === 'xargs' && file.splits) {
    return [refusal('xargs-program', `Input from \`xargs\` as the arguments of ${quoted(name)}`)];
  }
  if (file === undefined || file.pipe || file.value === '-' || STREAM.test(posix.normalize(file.value))) {
    return [onStandardInput(name)];
  }
  // `bash service` finds that script on the PATH, as `service` alone would.
  const installed = listedName(undefined, file.value);
  if (file.fixed && installed?.includes('/') === false) return [{ kind: 'may-run', name: familiarName(installed) }];
  if (file.fixed || file.filled) return [];
  if (fed) return [onStandardInput(name)];
  return file.splits && /[$`]/.test(file.value) ? [{ kind: 'assume', word: file, by: name }] : [];
}

/** Options after which the same text means something else: `a PATH=x` sets a variable, `!!` repeats a command. */
function changesReading(letters: string, names: readonly Argument[]): Effect[] {
  const changes = /[kH]/.test(letters) || names.some(({ value }) => value === 'keyword' || value === 'histexpand');
  return changes ? [refusal('unsupported-syntax', 'The shell option `-k` or `-H`')] : [];
}

/** Splits `-euo pipefail +x --norc rest…`. A valued letter takes the next word wherever it stands in its cluster. */
function readShellOptions(args: readonly Argument[]) {
  const [long, values]: [string[], Argument[]] = [[], []];
  let letters = '';
  let index = 0;
  while (/^[-+]/.test(args[index]?.value ?? '')) {
    const option = (args[index++]?.value ?? '').replace(ONE_DASH_LONG, '-$&');
    if (option === '--' || option === '-') break;
    if (option.startsWith('--')) long.push(option);
    else letters += option.startsWith('-') ? option : option.replace(/[kH]/g, '');
    const count = option.startsWith('--') ? Number(LONG_VALUED.test(option)) : option.replace(/[^oO]/g, '').length;
    for (const value of args.slice(index, index + count)) values.push(value);
    index += count;
  }
  return { letters, long, values, leading: args.slice(0, index), operands: args.slice(index) };
}

function posixShell(call: Call): Effect[] {
  const { name } = call;
  const { letters, long, values, leading, operands } = readShellOptions(call.args);
  const [first, ...rest] = operands;
  const informs = long.includes('--version') || long.includes('--help');
  if (informs && first === undefined) return [];
  const effects: Effect[] = [
    ...changesReading(letters, values),
    ...leading
      .filter(({ fixed }) => !fixed)
      .map((word): Effect => ({ kind: 'assume', word: { ...word, opaque: true }, by: name })),
    ...values.flatMap((value) => scriptFile(value, call)),
    { kind: 'assign', name: '@', values: rest },
  ];
  if (letters.includes('s')) return [onStandardInput(name)];
  if (first !== undefined && letters.includes('c')) return [...effects, inline(first, name)];
  // A computed first word may turn out to be `-c`, which would make a script of the second.
  if (first !== undefined && rest.length > 0 && (/^[$`]/.test(first.value) || first.filled?.by === 'xargs')) {
    effects.push({ kind: 'assume', word: first, by: name });
  }
  return [...effects, ...scriptFile(first, call)];
}

/** For shells whose `-c` takes its script as an ordinary option's value. */
function getoptShell(entries: string): Reader {
  const table = optionTable(`${entries} i|interactive l|login h|help v|version`);
  return (call) => {
    const options = readOptions(call.args, table);
    const scripts = options.values('c', 'C').map((source) => inline(source, call.name));
    const needsFile = !options.has('c', 'h', 'v');
    return [
      ...doubtsAbout(call, options, options.operands),
      ...scripts,
      ...(needsFile ? scriptFile(options.operands[0], call) : []),
    ];
  };
}

const POWERSHELL_VALUED = [
  'executionpolicy',
  'ep',
  'workingdirectory',
  'wd',
  'windowstyle',
  'inputformat',
  'if',
].concat(['outputformat', 'of', 'configurationname', 'configurationfile', 'custompipename', 'settingsfile']);

/** PowerShell's parameters take one or two dashes or a slash, any letter case, and any unambiguous abbreviation. */
function powershell(call: Call): Effect[] {
  const { name, args } = call;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? unknown('');
    const parameter = /^(?:--?|\/)([a-z?]+)(?::|$)/i.exec(word.value)?.[1]?.toLowerCase();
    const is = (full: string) => parameter !== undefined && full.startsWith(parameter);
    if (is('encodedcommand') || parameter === 'ec')
      return [refusal('shell-encoded', `${quoted(name)} with an encoded command`)];
    if (is('version') || is('help') || parameter === '?') {
      if (index === args.length - 1) return [];
      index++;
    } else if (is('file')) return scriptFile(args[index + 1], call);
    else if (is('commandwithargs') || parameter === 'cwa') {
      const attached = word.value.includes(':') ? [tail(word, word.value.indexOf(':') + 1)] : [];
      const source = joined([...attached, ...args.slice(index + 1)]);
      return [/^-?$/.test(source.value) ? onStandardInput(name) : inline(source, name)];
    } else if (parameter === undefined) {
      // Windows PowerShell takes a bare operand for a command, and pwsh for a file.
      const isCommand = name === 'powershell' && word.value !== '-';
      return isCommand ? [inline(joined(args.slice(index)), name)] : scriptFile(word, call);
    } else if (POWERSHELL_VALUED.some(is) && !word.value.includes(':')) index++;
  }
  return [onStandardInput(name)];
}

function source(call: Call): Effect[] {
  const [file, ...rest] = readOptions(call.args, optionTable('p=')).operands;
  return [...scriptFile(file, call), { kind: 'assign', name: '@', values: rest }];
}

function set({ args }: Call): Effect[] {
  const { letters, values, operands } = readShellOptions(args);
  return [...changesReading(letters, values), { kind: 'assign', name: '@', values: operands }];
}

export const SHELLS: Readonly<Record<string, Reader>> = {
  ...Object.fromEntries(
    'sh bash rbash zsh dash ksh ash mksh csh tcsh rc elvish'.split(' ').map((name) => [name, posixShell]),
  ),
  fish: getoptShell(
    'c|command= C|init-command= d|debug= o|debug-output= f|features= N|no-config n|no-execute P|private',
  ),
  nu: getoptShell('c|commands= C|e|execute= config= env-config= m|table-mode= n|no-config-file no-std-lib stdin'),
  pwsh: powershell,
  powershell,
  source,
  '.': source,
  set,
};
