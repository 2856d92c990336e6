import { readFileSync } from 'node:fs';
import { count } from '../src/count.js';

const args = process.argv.slice(2);
const rows = args.filter((arg) => arg !== '--json').map((file) => ({ file, ...count(readFileSync(file, 'utf8')) }));
const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
if (args.includes('--json')) {
  console.log(JSON.stringify(rows));
} else {
  if (rows.length > 1) rows.push({ file: 'total', lines: sum('lines'), words: sum('words') });
  for (const { file, lines, words } of rows) console.log(`${lines}\t${words}\t${file}`);
}
