import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const run = (...args) => execFileSync('node', ['bin/count.js', ...args], { encoding: 'utf8', stdio: 'pipe' });
writeFileSync('b.txt', 'one two\nthree\n');
writeFileSync('a "q".txt', '');
const rows = [{ file: 'b.txt', lines: 2, words: 3 }, { file: 'a "q".txt', lines: 0, words: 0 }];
assert.deepEqual(JSON.parse(run('--json', 'b.txt', 'a "q".txt')), rows);
assert.deepEqual(JSON.parse(run('b.txt', '--json')), rows.slice(0, 1));
assert.equal(run('b.txt', 'b.txt'), '2\t3\tb.txt\n2\t3\tb.txt\n4\t6\ttotal\n');
assert.match(readFileSync('README.md', 'utf8'), /--json/);
