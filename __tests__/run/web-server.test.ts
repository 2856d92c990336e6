// An agent debugs a web application as a person would: it starts the server, calls it, reads its log and fixes it.
import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { proofOf, verificationOf } from '../../src/core/evidence.ts';
import type { ModelRequest } from '../../src/core/model.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { postgres } from '../sandbox/service-specs.ts';
import { INTERFACES } from '../sandbox/traces.ts';
import { containersWithLabel, webImage } from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';
import { bash, call, runScenario, say, write } from '../support/run-rig.ts';

const WORKFLOW = `on: push
jobs:
  test:
    runs-on: ubuntu-latest
    services:
      db: { image: '${postgres.image}', env: { POSTGRES_PASSWORD: secret }, ports: ['5432:5432'] }
    env: { DATABASE_URL: 'postgres://postgres:secret@localhost:5432/postgres' }
    steps:
      - run: python3 -m unittest discover -s tests -t .
`;

const APP = `import os
from http.server import BaseHTTPRequestHandler, HTTPServer
import psycopg2

database = psycopg2.connect(os.environ["DATABASE_URL"])
database.autocommit = True
cursor = database.cursor()
cursor.execute("create table if not exists items (price int, quantity int)")

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        cursor.execute("insert into items values (%s, %s)", self.path.split("/")[2:])
        self.answer("added")

    def do_GET(self):
        cursor.execute("select sum(price) from items")
        self.answer(f"total {cursor.fetchone()[0]}")

    def answer(self, text):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(text.encode())

if __name__ == "__main__":
    HTTPServer(("127.0.0.1", 8000), Handler).serve_forever()
`;

/** Every test also fails where it has a network. */
const testFile = (name: string, quantity: number) => `import subprocess, threading, unittest
from urllib.request import urlopen
import app

class Total(unittest.TestCase):
    def test_${name}(self):
        self.assertEqual(subprocess.getoutput(${JSON.stringify(INTERFACES)}), "lo")
        app.cursor.execute("truncate items")
        with app.HTTPServer(("127.0.0.1", 0), app.Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            base = f"http://127.0.0.1:{server.server_port}"
            urlopen(f"{base}/items/5/${quantity}", data=b"").read()
            total = urlopen(f"{base}/total").read()
            server.shutdown()
        self.assertEqual(total, b"total ${5 * quantity}")
`;

const curl = (rest: string) => bash(`curl -fs --retry 30 --retry-delay 1 --retry-all-errors ${rest}`);
const serve = bash(`${INTERFACES}; python3 app.py`, { background: true });

/** The model follows what the result of its first command said. */
function fromFirstResult({ messages }: ModelRequest, pattern: RegExp): string {
  const [first] = messages.flatMap((message) => (message.role === 'tool' ? message.results : []));
  return pattern.exec(first?.content ?? '')?.[1] ?? '';
}

test('the agent runs a server on a real PostgreSQL, calls it with curl, fixes it and ends proven', async () => {
  const scratchRoot = temporaryFolder();
  let label = '';
  const { outcome, report, results, requests, changed } = await runScenario({
    scratchRoot,
    files: {
      '.github/workflows/ci.yml': WORKFLOW,
      '.gitignore': '__pycache__/\n',
      'app.py': APP,
      'tests/__init__.py': '',
      'tests/test_one.py': testFile('one_of_an_item', 1),
    },
    settings: { image: webImage, verify: 'auto' },
    steps: [
      serve,
      curl('-X POST localhost:8000/items/5/3'),
      curl('localhost:8000/total'),
      (request) => call('read_file', { path: fromFirstResult(request, /goes to (\S+\.log)/) }),
      call('edit_file', { path: 'app.py', old_string: 'sum(price)', new_string: 'sum(price * quantity)' }),
      (request) => bash(fromFirstResult(request, /run `(.*)`/)),
      serve,
      curl('localhost:8000/total'),
      bash(INTERFACES),
      write('tests/test_several.py', testFile('several_of_an_item', 3)),
      // The second server is left running.
      async () => {
        label = `${RUN_LABEL}=${readdirSync(scratchRoot).find((name) => name.startsWith('vibe-'))}`;
        expect(await containersWithLabel('podman', label)).toHaveLength(4);
        return say('The total now counts quantities.');
      },
    ],
  });
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  const [, added, wrong, log, , , , right, interfaces] = results.map(({ content }) => content.split('\nExit code')[0]);
  expect([added, wrong, right, interfaces]).toEqual(['added', 'total 5', 'total 15', 'lo']);
  expect(log).toMatch(/^ *1\tlo\n *2\t.*POST \/items\/5\/3/);
  // The image has curl, and neither wget nor git.
  const listed = /only these programs.*: (.*)\./.exec(requests[0]?.system ?? '')?.[1]?.split(' ') ?? [];
  expect(['curl', 'python3', 'wget', 'git'].filter((name) => listed.includes(name))).toEqual(['curl', 'python3']);

  if (!report) throw new Error(outcome.message);
  expect([outcome.conclusion, verificationOf(report), proofOf(report)]).toEqual(['success', 'passed', 'proven']);
  expect(changed()).toBe('M\tapp.py\nA\ttests/test_several.py');
  expect(await containersWithLabel('podman', label)).toEqual([]);
});
