import type { ExtendedImage } from '../../core/runner.ts';
import { lastLine } from '../engine.ts';
import type { Builder } from './builder.ts';

/** Without `Pattern-Only`, apt takes an unknown name that holds a dot for a regular expression. */
const INSTALL = 'apt-get install --yes --quiet --no-install-recommends -o APT::Cmd::Pattern-Only=true';

export interface Installed {
  readonly missing: ExtendedImage['missing'];
  /** False if another attempt might get more, as after a fault of the network. */
  readonly final: boolean;
}

/** `names` have passed `PACKAGE_NAME`. */
export async function installPackages(
  builder: Builder,
  names: readonly string[],
  proxies: Readonly<Record<string, string>>,
): Promise<Installed> {
  const run = (script: string): ReturnType<Builder['run']> =>
    builder.run(script, { ...proxies, DEBIAN_FRONTEND: 'noninteractive', LC_ALL: 'C' });
  const wanted: string[] = [];
  for (const name of names) {
    const { output } = await run(`dpkg-query --show --showformat='\${Status}' ${name}`);
    if (!output.startsWith('install ok installed')) wanted.push(name);
  }
  if (wanted.length === 0) return { missing: [], final: true };
  if (!(await run('command -v apt-get')).ok)
    return { missing: wanted.map((name) => ({ name, reason: 'the image has no apt-get' })), final: true };

  const update = await run('apt-get update --quiet -o APT::Update::Error-Mode=any');
  const missing: { name: string; reason: string }[] = [];
  const known: string[] = [];
  for (const name of wanted) {
    const { ok, output } = await run(`${INSTALL} --simulate ${name}`);
    if (ok) known.push(name);
    else
      missing.push({
        name,
        reason: update.ok ? aptError(output) : `apt-get update failed: ${aptError(update.output)}`,
      });
  }
  const together = known.length === 0 || (await run(`${INSTALL} ${known.join(' ')}`)).ok;
  for (const name of together ? [] : known) {
    const { ok, output } = await run(`${INSTALL} ${name}`);
    if (ok) continue;
    missing.push({ name, reason: aptError(output) });
    // A package that is half installed would make every later one fail.
    await run(`dpkg --purge --force-remove-reinstreq ${name}; apt-get autoremove --yes`);
  }
  await run('apt-get clean; rm -rf /var/lib/apt/lists/*');
  return { missing, final: missing.length === 0 || (update.ok && together) };
}

/** An address in it may hold a password. */
function aptError(output: string): string {
  return lastLine(/^E: (.*)/m.exec(output)?.[1] ?? output).replace(/\/\/[^/\s]*@/g, '//');
}
