import { type Argument, joined, literal, tail } from '../shell/argument.ts';
import { type Effect, refusal } from '../shell/effect.ts';
import { type Call, doubtsAbout, type Reader } from './call.ts';
import { type Options, optionTable, readOptions } from './options.ts';
import { assignmentEffects } from './variable-builtins.ts';

interface Wrapper {
  /** See `optionTable`. */
  readonly options: string;
  /** How many operands stand before the command, such as the duration of `timeout`. */
  readonly operands?: number;
  /** With one of these options it starts nothing. */
  readonly inert?: readonly string[];
  /** It can start a builtin in the shell that runs it. */
  readonly inShell?: boolean;
  readonly more?: (options: Options, name: string) => Effect[];
}

function wrapper({ options: entries, operands = 0, inert = [], inShell = false, more }: Wrapper): Reader {
  const table = optionTable(`${entries} help version`);
  return (call) => {
    const options = readOptions(call.args, table);
    if (options.has(...inert)) return [];
    const words = options.operands.slice(operands);
    return [
      ...doubtsAbout(call, options, words),
      ...(more?.(options, call.name) ?? []),
      { kind: 'command', words, via: inShell ? 'shell' : 'wrapper' },
    ];
  };
}

function writes(targets: readonly Argument[], name: string): Effect[] {
  return targets.map((target) => ({ kind: 'write', target, by: `\`${name}\`` }));
}

function script(source: Argument, by: string): Effect {
  return { kind: 'script', source, by, runs: 'apart', plainSh: true };
}

/** `strace -o '|command'` pipes the trace into a shell command. */
function straceEffects(options: Options, name: string): Effect[] {
  return [
    ...options.values('o').flatMap((to) => (/^[|!]/.test(to.value) ? [script(tail(to, 1), name)] : writes([to], name))),
    ...options.values('E').flatMap(assignmentEffects),
  ];
}

const ENV = optionTable(`i|ignore-environment 0|null v|debug u|unset= C|chdir= S|split-string= a|argv0= P= help version
  block-signal=? default-signal=? ignore-signal=? list-signal-handling`);

function env(call: Call): Effect[] {
  const options = readOptions(call.args, ENV);
  if (options.has('S')) return [refusal('env-split-string', '`env -S`')];
  const operands = options.operands.slice(options.operands[0]?.value === '-' ? 1 : 0);
  const first = operands.findIndex(({ outline }) => !outline.includes('='));
  const words = first < 0 ? [] : operands.slice(first);
  const directories = options.values('C').slice(-1);
  return [
    ...doubtsAbout(call, options, words),
    ...operands.slice(0, operands.length - words.length).flatMap(assignmentEffects),
    ...options.values('P').map((path): Effect => ({ kind: 'assign', name: 'PATH', values: [path] })),
    ...directories.map((target): Effect => ({ kind: 'enter', target, by: 'env -C' })),
    { kind: 'command', words, via: 'wrapper', ...(directories.length > 0 && { directories }) },
  ];
}

const FLOCK = optionTable(`s|shared x|e|exclusive u|unlock n|nb|nonblock|nonblocking o|close F|no-fork verbose fcntl
  w|wait|timeout= E|conflict-exit-code= c|command= start= length= h|help V|version`);

function flock(call: Call): Effect[] {
  const options = readOptions(call.args, FLOCK);
  const words = options.operands.slice(1);
  const inline = words[0]?.value === '-c' || words[0]?.value === '--command';
  return [
    ...doubtsAbout(call, options, words),
    ...[...options.values('c'), ...(inline ? words.slice(1, 2) : [])].map((source) => script(source, 'flock -c')),
    { kind: 'command', words: inline ? [] : words, via: 'wrapper' },
  ];
}

const WATCH = optionTable(`b|beep c|color C|no-color d|differences=? e|errexit f|follow g|chgexit n|interval= p|precise
  q|equexit= r|no-rerun s|shotsdir= t|no-title w|no-wrap x|exec h|help v|version`);

function watch(call: Call): Effect[] {
  const options = readOptions(call.args, WATCH);
  const words = options.operands;
  return [
    ...doubtsAbout(call, options, words),
    options.has('x') ? { kind: 'command', words, via: 'wrapper' } : script(joined(words), 'watch'),
  ];
}

const SCRIPT_OPTIONS = `a|append c|command= E|echo= e|return f|flush force B|log-io= I|log-in= O|log-out= T|log-timing=
  t|timing=? m|logging-format= o|output-limit= q|quiet d F k r h|help V|version`;
const SCRIPT_GNU = optionTable(SCRIPT_OPTIONS, 'anywhere');
const SCRIPT_BSD = optionTable(SCRIPT_OPTIONS);

/** On Linux it is `script -c COMMAND FILE`, in any order; on BSD, `script FILE COMMAND…`. */
function recorder(call: Call): Effect[] {
  const bsd = readOptions(call.args, SCRIPT_BSD);
  const isBsd = bsd.operands.length > 1 && !bsd.operands[1]?.value.startsWith('-');
  const options = isBsd ? bsd : readOptions(call.args, SCRIPT_GNU);
  const [file = literal('typescript'), ...words] = options.operands;
  const startsShell = words.length === 0 && !options.has('c', 'h', 'V');
  return [
    ...doubtsAbout(call, options, words),
    ...(startsShell ? [refusal('shell-stdin', '`script` with no command')] : []),
    ...writes([file, ...options.values('B', 'I', 'O', 'T', 't')], 'script'),
    ...options.values('c').map((source) => script(source, 'script -c')),
    { kind: 'command', words, via: 'wrapper' },
  ];
}

const multiCall = wrapper({ options: 'list list-full long', inert: ['list', 'list-full', 'help'] });

export const WRAPPERS: Readonly<Record<string, Reader>> = {
  env,
  flock,
  watch,
  script: recorder,
  busybox: multiCall,
  toybox: multiCall,
  builtin: wrapper({ options: '', inShell: true }),
  command: wrapper({ options: 'p v V', inert: ['v', 'V'], inShell: true }),
  exec: wrapper({ options: 'c l a=' }),
  nohup: wrapper({ options: '' }),
  nice: wrapper({ options: 'n|adjustment= 0 1 2 3 4 5 6 7 8 9' }),
  setsid: wrapper({ options: 'c|ctty f|fork w|wait h V' }),
  stdbuf: wrapper({ options: 'i|input= o|output= e|error=' }),
  caffeinate: wrapper({ options: 'd i m s u t= w=' }),
  chronic: wrapper({ options: 'e v' }),
  unbuffer: wrapper({ options: 'p' }),
  timeout: wrapper({ options: 'k|kill-after= s|signal= v|verbose f|foreground p|preserve-status', operands: 1 }),
  taskset: wrapper({ options: 'a|all-tasks c|cpu-list p|pid h V', operands: 1, inert: ['p'] }),
  ionice: wrapper({ options: 'c|class= n|classdata= t|ignore p|pid= P|pgid= u|uid= h V', inert: ['p', 'P', 'u'] }),
  time: wrapper({
    options: 'a|append f|format= o|output= p|portability q|quiet v|verbose l h V',
    more: (options, name) => writes(options.values('o'), name),
  }),
  strace: wrapper({
    options: `A c|summary-only C|summary d|debug D f|follow-forks F h i k n N q r t T v|no-abbrev V w x y Y
      z|successful-only Z|failed-only a|columns= b|detach-on= e= E|env= I|interruptible= o|output= O= p|attach=
      P|trace-path= s|string-limit= S|summary-sort-by= u|user= U|summary-columns= X|const-print-style= trace= signal=
      status= abbrev= verbose= raw= read= write= inject= fault= quiet=? decode-fds=? timestamps=? relative-timestamps=?
      absolute-timestamps=? syscall-times=? output-separately output-append-mode seccomp-bpf kill-on-exit`,
    more: straceEffects,
  }),
  ltrace: wrapper({
    options: `b|no-signals c C|demangle f h i L r S t T V a|align= A= D|debug= e= F|config= l|library= n|indent=
      o|output= p= s= u= w|where= x=`,
    more: (options, name) => writes(options.values('o'), name),
  }),
};
