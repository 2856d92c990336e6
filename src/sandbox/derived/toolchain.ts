// A toolchain is copied to the path that it has in its own image, since few of them can be moved.
import { quote } from 'shell-quote';
import { isWithin } from '../../core/folders.ts';
import { PROXY_VARIABLES } from '../container/flags.ts';
import { helperContainer, runScript } from '../container/own-script.ts';
import { lastLine } from '../engine.ts';
import type { Image } from '../image.ts';
import type { Builder } from './builder.ts';

export const PROGRAM_NAME = /^\w[\w.+-]{0,63}$/;

const LINKS = '/opt/vibe-runner/bin';
/** The official node, python and ruby images install straight into it, so it is merged and not replaced. */
const SHARED_PREFIX = '/usr/local';
/** These name parts of a toolchain that its programs need, and do not lie in. */
const HOMES = ['JAVA_HOME', 'RUSTUP_HOME', 'GOROOT', 'MAVEN_HOME', 'GRADLE_HOME'];
const NOT_COPIED = new Set([
  ...PROXY_VARIABLES,
  ...'PATH HOME HOSTNAME TERM LANG LANGUAGE LC_ALL container'.split(' '),
]);

export interface Toolchain {
  readonly name: string;
  readonly image: Image;
  readonly programs: readonly string[];
}

export interface Copied {
  readonly env: Record<string, string>;
  readonly path: string[];
  /** The programs that its image lacks. */
  readonly absent: string[];
}

export interface LeftOut {
  readonly reason: string;
  /** False if another attempt might succeed. */
  readonly final: boolean;
}

const leftOut = (reason: string, final = true): LeftOut => ({ reason, final });

/** The folder that a file was installed into. There is none for one of the distribution's, which lie all over `/usr`. */
export function prefixOf(file: string): string | undefined {
  if (/^\/usr\/local\/(s?bin|lib|libexec|share)\//.test(file)) return SHARED_PREFIX;
  const prefix = (/^(\/(?:opt|usr\/local)\/[^/]+)\//.exec(file) ?? /^(.*?)\/s?bin\//.exec(file))?.[1];
  return prefix &&
    /^(\/\w[\w.+@-]*){2,}$/.test(prefix) &&
    !/^\/(usr\/(lib|share)$|(proc|sys|dev|etc|tmp)\/)/.test(prefix)
    ? prefix
    : undefined;
}

/** If it is left out, the builder may hold a part of it, and must be discarded. */
export async function copyToolchain(
  builder: Builder,
  { image, programs }: Toolchain,
  base: Image,
): Promise<Copied | LeftOut> {
  const source = helperContainer({ ...builder.plan, image: image.id, network: 'none' });
  const resolve = async (path: string): Promise<string | undefined> => {
    const options = { scratch: builder.plan.scratch, signal: builder.signal };
    const { ok, output } = await runScript(source, `path=${path} && [ -e "$path" ] && readlink -f "$path"`, options);
    return ok ? output.trim() : undefined;
  };
  const files = new Map<string, string>();
  const prefixes = new Set<string>();
  const [main = ''] = programs;
  try {
    for (const program of programs) {
      const file = await resolve(`$(command -v ${program})`);
      const prefix = file && prefixOf(file);
      if (!prefix && program === main)
        return leftOut(
          file ? `${main} is part of that image's system, and cannot be copied` : `that image has no ${main}`,
        );
      if (!prefix) continue;
      files.set(program, file);
      prefixes.add(prefix);
    }
    for (const variable of HOMES.filter((home) => image.env[home])) {
      const folder = await resolve(`"$${variable}"`);
      const prefix = folder && prefixOf(`${folder}/bin/`);
      if (prefix) prefixes.add(prefix);
    }
    for (const prefix of prefixes) {
      if (prefix !== SHARED_PREFIX && prefixes.has(SHARED_PREFIX) && isWithin(prefix, SHARED_PREFIX)) continue;
      // Files of two versions must not mix.
      if (prefix !== SHARED_PREFIX) await builder.run(`rm -rf ${quote([prefix])}`);
      else if (files.has('node')) await builder.run(`rm -rf ${SHARED_PREFIX}/lib/node_modules/npm`);
      const problem = await builder.copy(source, prefix);
      if (problem) return leftOut(problem, false);
    }
  } finally {
    await source.remove();
  }

  const links = [...files].map(([program, file]) => quote(['ln', '-sf', file, `${LINKS}/${program}`]));
  await builder.run([`mkdir -p ${LINKS}`, ...links, 'ldconfig'].join('\n'));
  const env = Object.fromEntries(
    Object.entries(image.env).filter(
      ([name, value]) => /^[A-Za-z_]\w*$/.test(name) && !NOT_COPIED.has(name) && base.env[name] !== value,
    ),
  );
  const copied = (folder: string): boolean =>
    [...prefixes].some((prefix) => prefix !== SHARED_PREFIX && folder.startsWith(`${prefix}/`));
  const path = [LINKS, ...(image.env.PATH ?? '').split(':').filter(copied)];
  // It may have been built for another C library than the base image has.
  const { ok, output } = await builder.run(
    `PATH=${quote([path.join(':')])}:$PATH\n${main} --version || ${main} -version || ${main} version`,
    { ...env, HOME: '/tmp' },
  );
  if (!ok) return leftOut(`${main} does not run in the base image (${lastLine(output)})`);
  return { env, path, absent: programs.filter((program) => !files.has(program)) };
}
