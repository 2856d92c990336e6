// The guides' examples, taken from their pages. Workflows run in act.test.ts, and the service's schedule in service/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'shell-quote';
import { postgres } from '../sandbox/service-specs.ts';
import { exampleIn } from '../support/docs.ts';
import { engineEnv, projectRoot, webImage } from '../support/machine.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const shop = (tax: number) => `import os, psycopg2
database = psycopg2.connect(os.environ["DATABASE_URL"])
database.autocommit = True
cursor = database.cursor()

def total():
    cursor.execute("select sum(price) + ${tax} from items")
    return cursor.fetchone()[0]
`;
const testFile = (assertion: string) =>
  `import unittest, shop\n\nclass Total(unittest.TestCase):\n    def test_total(self):\n        self.${assertion}\n`;
const write = (path: string, content: string) => ({ name: 'write_file', input: { path, content } });

test("a repository with a database goes through the first guide's commands, and gets the evidence guide's verdicts", async () => {
  const repo = createRepository({
    '.vibe/config.toml': exampleIn('environment.md', 'toml').replace('postgres:17', postgres.image),
    '.gitignore': '__pycache__\n',
    'migrate.py': 'import shop\nshop.cursor.execute("create table items as select 100 as price")\n',
    'shop.py': shop(0),
    'test_shop.py': testFile('assertGreaterEqual(shop.total(), 100)'),
  });
  const folder = temporaryFolder();
  const vibe = (line: string | undefined, ...flags: string[]) =>
    execa(
      process.execPath,
      [
        join(projectRoot, 'dist/cli.js'),
        ...parse(line ?? '')
          .filter((word) => typeof word === 'string')
          .slice(1),
        ...flags,
      ],
      { cwd: repo, extendEnv: false, env: { ...engineEnv(), TMPDIR: temporaryFolder() } },
    );
  const runWithTax = async (line: string | undefined, tax: number) => {
    const calls = [
      write('shop.py', shop(tax)),
      write('test_tax.py', testFile(`assertEqual(shop.total(), ${100 + tax})`)),
    ];
    writeFiles(folder, { 'replies.json': JSON.stringify([{ tool_calls: calls }, 'Done.']) });
    const model = ['--provider=script', `--model=${join(folder, 'replies.json')}`];
    const { stdout } = await vibe(line, ...model, '--engine=podman', `--image=${webImage}`, '--json');
    return readFileSync(join(JSON.parse(stdout)['output-dir'], 'report.md'), 'utf8');
  };
  const [run, followUp, merge] = exampleIn('first-pull-request.md', 'sh').match(/^vibe-runner .*/gm) ?? [];

  expect((await runWithTax(run, 20)).split('\n')[0]).toBe(exampleIn('evidence.md', 'text').trim());
  await runWithTax(followUp, 19);
  await vibe(merge);

  expect(readFileSync(join(repo, 'shop.py'), 'utf8')).toBe(shop(19));
}, 240_000);
