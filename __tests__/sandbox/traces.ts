// What a run can leave on the machine, and stand-ins that let a test step into a program's calls.
import { randomInt } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execaSync } from 'execa';
import { temporaryFolder } from '../support/repository.ts';

export async function until(what: string, holds: () => unknown) {
  const deadline = Date.now() + 90_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`This never happened: ${what}`);
    await sleep(20);
  }
}

/** A long `sleep` that can be told from every other process on the machine, in a container or not. */
export function sleeper() {
  const seconds = `300.${randomInt(1e9)}`;
  const running = () =>
    readdirSync('/proc').filter((pid) => {
      try {
        return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8') === `sleep\0${seconds}\0`;
      } catch {
        return false;
      }
    });
  return {
    command: `sleep ${seconds}`,
    running,
    started: () => until('sleep starts', () => running().length > 0),
    ended: () => until('sleep ends', () => running().length === 0),
  };
}

/** A `PATH` on which `program` is this bash script. It has the real one as `$real`, and falls through to it. */
export function wrapped(program: string, script: string) {
  const folder = temporaryFolder();
  const real = execaSync('sh', ['-c', `command -v ${program}`]).stdout;
  writeFileSync(join(folder, program), `#!/bin/bash\nreal=${real}\n${script}\nexec "$real" "$@"\n`);
  chmodSync(join(folder, program), 0o755);
  return `${folder}:${process.env.PATH}`;
}

/** The files beneath `folder` that hold `text`. */
export function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text));
}

/** Prints a container's network interfaces, without the placeholders that some kernels put into every namespace. */
export const INTERFACES = String.raw`sed -n 's/^ *\([^ :]*\):.*/\1/p' /proc/net/dev | grep -vE '^(tunl|sit|gre|gretap|erspan|ip6?_vti|ip6tnl|ip6gre)0$'`;
