// Runs the built product, with no configuration, on every git repository in a folder. docs/survey.md has the method.
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { ensureImages, ROOT, surveyEnv } from './survey/images.ts';
import { HEADINGS, rowOf } from './survey/row.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: 'string', default: join(ROOT, 'dist/cli.js') },
    'setup-network': { type: 'string', default: 'slirp4netns' },
    keep: { type: 'string' },
    'no-change': { type: 'boolean', default: false },
  },
});
const [dir, ...only] = positionals;
if (!dir) {
  console.error(
    'Usage: npm run survey -- DIR [NAME…] [--no-change] [--keep PROPOSALS] [--setup-network NAME] [--cli FILE]',
  );
  process.exit(2);
}

/** A sentence in the README breaks no linter and no licence check, as a new file might. */
const CHANGE = String.raw`printf '\nThis sentence changes nothing.\n' >> README`;

async function survey(name: string, source: string): Promise<string[]> {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-survey-'));
  const [clone, script] = [join(folder, 'clone'), join(folder, 'replies.json')];
  const proposal = values.keep ? resolve(values.keep, name) : join(folder, 'proposal');
  try {
    await execa('git', ['clone', '--quiet', '--depth=1', `file://${source}`, clone]);
    const readme = (await readdir(clone, { withFileTypes: true })).find(
      (file) => file.isFile() && /^readme/i.test(file.name),
    );
    const command = CHANGE.replace('README', readme?.name ?? 'README.md');
    const replies = [{ tool_calls: [{ name: 'bash', input: { command } }] }, { text: 'Added a sentence.' }];
    await writeFile(script, JSON.stringify(values['no-change'] ? [{ text: 'Nothing to do.' }] : replies));
    await ensureImages(clone);
    // A script cannot repair a failing check, so it gets no further turn.
    const flags = ['--provider=script', `--model=${script}`, '--max-turns=2', '--engine=podman', '--cache-dir=none'];
    const places = [`--repo=${clone}`, `--output-dir=${proposal}`, `--setup-network=${values['setup-network']}`];
    await mkdir(proposal, { recursive: true });
    const args = [values.cli, 'run', 'Add a sentence to the README', '--json', ...flags, ...places];
    const { stdout } = await execa(process.execPath, args, { env: await surveyEnv(), reject: false });
    return await rowOf(proposal, JSON.parse(stdout));
  } catch (error) {
    return ['', '', '', '', 'not run', String(error).trim().split('\n').at(-1) ?? ''];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
console.log(`${line(['Repository', ...HEADINGS])}\n${line(['Repository', ...HEADINGS].map(() => '---'))}`);
const rows: string[][] = [];
for (const name of (await readdir(dir)).sort().filter((each) => only.length === 0 || only.includes(each))) {
  const source = resolve(dir, name);
  if (!existsSync(join(source, '.git')) && !existsSync(join(source, 'objects'))) continue;
  rows.push(await survey(name, source));
  console.log(line([name, ...(rows.at(-1) ?? [])]));
}
console.log(`\n${rows.filter((row) => row.at(-1) === '').length} of ${rows.length} are green.`);
