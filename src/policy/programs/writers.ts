import { type Argument, literal } from '../shell/argument.ts';
import { findExpression, findTargets } from './find.ts';
import { type Options, optionTable, readOptions } from './options.ts';

type Targets = (args: readonly Argument[]) => readonly Argument[];

const HERE = literal('.');

function writer(
  entries: string,
  pick: (options: Options) => readonly Argument[] = ({ operands }) => operands,
): Targets {
  const table = optionTable(entries, 'anywhere');
  return (args) => pick(readOptions(args, table));
}

function orHere(targets: readonly Argument[]): readonly Argument[] {
  return targets.length > 0 ? targets : [HERE];
}

function destination({ has, values, operands }: Options): readonly Argument[] {
  const targets = has('t') ? values('t') : operands.slice(-1);
  const intoFolder = has('t') || /(?:^\.|\/\.?)$/.test(targets[0]?.value ?? '');
  // `cp -r other/.git .` writes `./.git`.
  const copiesGit = intoFolder && operands.some(({ value }) => /(?:^|\/)\.git\/?$/i.test(value));
  return copiesGit ? [...targets, literal('.git')] : targets;
}

/** A link is a second door to its source, and a move removes it, so both ends count. */
function bothEnds({ values, operands }: Options): readonly Argument[] {
  return [...values('t'), ...operands, ...(operands.length === 1 ? [HERE] : [])];
}

/** The first operand of sed and its like is the program, unless an option gave one. */
function editedInPlace({ has, operands }: Options): readonly Argument[] {
  return has('i') ? operands.slice(has('e', 'f') ? 0 : 1) : [];
}

/** Besides `-i`, sed writes to the file named after a `w` command or flag. */
function sedTargets(options: Options): readonly Argument[] {
  const scripts = options.has('e', 'f') ? options.values('e') : options.operands.slice(0, 1);
  const files = scripts.flatMap(({ value }) => [...value.matchAll(/(?:^|[\n;/\d$gp{])[wW] +(\S+)$/gm)]);
  return [...editedInPlace(options), ...files.map((match) => literal(match[1] ?? ''))];
}

const TAR = optionTable(
  'x|extract|get c|create r|append u|update f|file= C|directory= T|files-from= X|exclude-from= exclude= remove-files',
  'anywhere',
);

function tar(args: readonly Argument[]): readonly Argument[] {
  const [first, ...rest] = args;
  // The first word may be a cluster with no dash, whose values follow it in order.
  const letters = first === undefined || first.value.startsWith('-') ? undefined : first.value.slice(0, 16).split('');
  const dashed = letters?.flatMap((letter) => [
    literal(`-${letter}`),
    ...rest.splice(0, 'fCTX'.includes(letter) ? 1 : 0),
  ]);
  const { has, values, operands } = readOptions(dashed === undefined ? args : [...dashed, ...rest], TAR);
  if (has('x')) return [...orHere(values('C')), ...operands];
  return [...(has('c', 'r', 'u') ? values('f') : []), ...(has('remove-files') ? operands : [])];
}

const GIT = optionTable('C= c= o|output|output-directory= prefix= m|message=', 'anywhere');

function git(args: readonly Argument[]): readonly Argument[] {
  const { values, operands } = readOptions(args, GIT);
  const [subcommand, ...paths] = operands;
  if (subcommand?.value === 'clone') return paths.slice(1);
  return [...values('o', 'prefix'), ...(/^(?:mv|rm|merge-file)$/.test(subcommand?.value ?? '') ? paths : [])];
}

function each(names: string, targets: Targets): [string, Targets][] {
  return names.split(/\s+/).map((name) => [name, targets]);
}

const COPY = 't|target-directory= S|suffix=';

const WRITERS: ReadonlyMap<string, Targets> = new Map([
  ...each(
    'rm rmdir unlink tee sponge link rename chattr setfacl ed ex vi vim nvim nano emacs dos2unix unix2dos',
    writer(''),
  ),
  ...each('shred', writer('n|iterations= s|size= random-source=')),
  ...each('touch truncate chmod chgrp fallocate', writer('reference= d|date= t= s|size=')),
  ...each('mkdir mkfifo mknod', writer('m|mode=')),
  ...each(
    'mktemp',
    writer('p|tmpdir=', ({ values, operands }) => [...values('p'), ...operands]),
  ),
  ...each('mv ln', writer(COPY, bothEnds)),
  ...each(
    'cp',
    writer(`${COPY} l|link s|symbolic-link`, (o) => (o.has('l', 's') ? bothEnds(o) : destination(o))),
  ),
  ...each(
    'install',
    writer(`${COPY} d|directory m|mode= o|owner= g|group=`, (o) => (o.has('d') ? o.operands : destination(o))),
  ),
  ...each(
    'rsync scp ditto',
    writer('e|rsh= f|filter= exclude= include= exclude-from= remove-source-files', (o) =>
      o.operands.slice(o.has('remove-source-files') ? 0 : -1),
    ),
  ),
  ...each('sed', writer('i|in-place=? e|expression= f|file= l|line-length=', sedTargets)),
  ...each('perl ruby', writer('i=? e|E= I=? M=? m=? r=?', editedInPlace)),
  ...each('awk gawk', writer('i|include= f|file= e|source= v|assign= F=', editedInPlace)),
  ...each(
    'patch',
    writer('d|directory= o|output= r|reject-file= i|input= p|strip=', (o) => [
      ...orHere(o.values('d')),
      ...o.values('o', 'r'),
      ...o.operands.slice(0, 1),
    ]),
  ),
  ...each(
    'gzip gunzip bzip2 bunzip2 xz unxz zstd',
    writer('c|stdout l|list t|test o=', (o) => (o.has('c', 'l', 't') ? [] : [...o.values('o'), ...o.operands])),
  ),
  ...each(
    'unzip',
    writer('d= l p t', (o) => (o.has('l', 'p', 't') ? [] : orHere(o.values('d')))),
  ),
  ...each(
    'zip',
    writer('', ({ operands }) => operands.slice(0, 1)),
  ),
  ...each(
    'cpio',
    writer('D|directory=', (o) => [...orHere(o.values('D')), ...o.operands]),
  ),
  ...each(
    'uniq xxd split',
    writer('a= b= c= f= l= n= s= w=', ({ operands }) => operands.slice(1)),
  ),
  ...each(
    'csplit',
    writer('f|prefix=', ({ values }) => orHere(values('f'))),
  ),
  ...each(
    'sort shuf iconv cc gcc g++ clang clang++ rustc go',
    writer('o|output=', ({ values }) => values('o')),
  ),
  ...each(
    'curl',
    writer('o|output= output-dir= D|dump-header= c|cookie-jar= O|remote-name', (o) => [
      ...o.values('o', 'output-dir', 'D', 'c'),
      ...(o.has('O') ? [HERE] : []),
    ]),
  ),
  ...each(
    'wget',
    writer('O|output-document= P|directory-prefix= o|output-file= a|append-output=', (o) =>
      orHere(o.values('O', 'P', 'o', 'a')),
    ),
  ),
  ...each('flock', (args) =>
    readOptions(args, optionTable('w|wait|timeout= E|conflict-exit-code=')).operands.slice(0, 1),
  ),
  ...each('find', (args) => (findExpression(args).deletes ? findTargets(args) : [])),
  ['tar', tar],
  ['git', git],
]);

/** The paths that a program writes, links or removes, as far as its arguments say. */
export function writtenPaths(name: string, args: readonly Argument[]): readonly Argument[] {
  return WRITERS.get(name)?.(args) ?? [];
}
