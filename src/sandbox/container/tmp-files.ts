// The file tools' way into a container's `/tmp`. Every step runs in the container, so no link there can lead to the host.
import { randomUUID } from 'node:crypto';
import { quote } from 'shell-quote';
import type { SandboxTmp, TmpEntry } from '../../core/runner.ts';
import type { Stop } from '../watchdog.ts';

type Send = (
  request: { script: string; writes: boolean; timeoutMs: number; signal: AbortSignal },
  onOutput: (chunk: Buffer) => void,
) => Promise<number | Stop>;

const TIMEOUT_MS = 60_000;
const LISTING_BYTES = 4 * 1024 * 1024;
const PRINTED_AT_ONCE = 32 * 1024;

/** The exit statuses of these scripts. */
const STATUS = { ENOENT: 10, ENOTDIR: 11, ELOOP: 12, EISDIR: 13, ENXIO: 14, EACCES: 15, ENOSPC: 16 } as const;
const KINDS: Readonly<Record<string, TmpEntry['kind']>> = { f: 'file', d: 'folder', l: 'link' };

/** A background process may swap a name for a link after the test, so where `cd` arrived is checked too. */
const FUNCTIONS = `
PATH=/usr/bin:/bin:$PATH
exists() { [ ! -L "./$1" ] || exit ${STATUS.ELOOP}; [ -e "./$1" ]; }
enter() {
  exists "$1" || exit ${STATUS.ENOENT}
  [ -d "./$1" ] || exit ${STATUS.ENOTDIR}
  wanted=$PWD/$1
  cd -P "./$1" || exit ${STATUS.EACCES}
  [ "$PWD" = "$wanted" ] || exit ${STATUS.ELOOP}
}
regular() { [ ! -d "./$1" ] || exit ${STATUS.EISDIR}; [ -f "./$1" ] || exit ${STATUS.ENXIO}; }
list() {
  for path in "$1"/.[!.]* "$1"/..?* "$1"/*; do
    if [ -L "$path" ]; then kind=l; elif [ -d "$path" ]; then kind=d; elif [ -f "$path" ]; then kind=f
    elif [ -e "$path" ]; then kind=s; else continue; fi
    printf '%s%s\\000' $kind "\${path#./}"
    [ $((left -= 1)) -gt 0 ] || exit 0
    if [ $kind = d ] && [ $2 -gt 1 ]; then list "$path" $(($2 - 1)); fi
  done
}
cd /tmp`;

export function tmpFiles(send: Send): SandboxTmp {
  async function run(lines: string[], { mostBytes = 0, writes = false }, signal: AbortSignal): Promise<Buffer> {
    const script = `(${FUNCTIONS}\n${lines.join('\n')}\n) </dev/null 2>/dev/null`;
    const chunks: Buffer[] = [];
    let size = 0;
    const ending = await send({ script, writes, timeoutMs: TIMEOUT_MS, signal }, (chunk) => {
      if (size < mostBytes) chunks.push(chunk);
      size += chunk.length;
    });
    signal.throwIfAborted();
    if (ending === 0) return Buffer.concat(chunks).subarray(0, mostBytes);
    const code = Object.entries(STATUS).find(([, status]) => status === ending)?.[0] ?? 'EIO';
    throw Object.assign(new Error(code), { code });
  }
  const enter = (name: string): string => `enter ${literal(name)}`;

  return {
    read(names, mostBytes, signal) {
      const lines = [
        ...names.slice(0, -1).map(enter),
        `name=${literal(names.at(-1) ?? '.')}`,
        `exists "$name" || exit ${STATUS.ENOENT}; regular "$name"; [ -r "./$name" ] || exit ${STATUS.EACCES}`,
        `exec <"./$name"; [ "$(readlink /proc/self/fd/0)" = "$PWD/$name" ] || exit ${STATUS.ELOOP}`,
        `head -c ${mostBytes}`,
      ];
      return run(lines, { mostBytes }, signal);
    },
    async write(names, bytes, signal) {
      const temporary = `.vibe-${randomUUID()}.tmp`;
      const lines = [
        ...names.slice(0, -1).map((name) => `exists ${literal(name)} || mkdir ./${literal(name)}; ${enter(name)}`),
        `name=${literal(names.at(-1) ?? '.')}`,
        `if exists "$name"; then regular "$name"; fi; [ -w . ] || exit ${STATUS.EACCES}`,
        `set -C; { ${printCommands(Buffer.from(bytes))}; } >${temporary} || { rm -f ${temporary}; exit ${STATUS.ENOSPC}; }`,
        `if [ -x "./$name" ]; then chmod +x ${temporary}; fi`,
        // A rename replaces a link that appeared meanwhile, and does not write through it.
        `mv -fT ${temporary} "./$name" || { rm -f ${temporary}; exit 1; }`,
      ];
      await run(lines, { writes: true }, signal);
    },
    async list(names, { depth, most }, signal) {
      const lines = [...names.map(enter), `left=${most}; list . ${depth}`];
      const records = (await run(lines, { mostBytes: LISTING_BYTES }, signal)).toString().split('\0').slice(0, -1);
      return records.map((record) => ({ path: record.slice(1), kind: KINDS[record.charAt(0)] ?? 'special' }));
    },
  };
}

function literal(text: string): string {
  return quote([text]);
}

/** `printf` is part of the shell, and its octal escapes can spell any byte. */
function printCommands(bytes: Buffer): string {
  const commands = [':'];
  for (let start = 0; start < bytes.length; start += PRINTED_AT_ONCE) {
    const text = bytes.toString('latin1', start, start + PRINTED_AT_ONCE);
    const octal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
    commands.push(`printf '${text.replace(/[^ -~]|['\\%]|^-/g, octal)}'`);
  }
  return commands.join(' &&\n');
}
