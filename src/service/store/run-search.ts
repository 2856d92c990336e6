import { type Database, isUuid, storable } from '../database/database.ts';
import type { RunQuery } from '../runs.ts';
import { summaryColumns, type SummaryRow } from './run-summaries.ts';

const MOST_RUNS = 1000;

/** Newest first. */
export async function findRuns(db: Database, { limit, before, repository, status, q = '' }: RunQuery) {
  if (before !== undefined && !isUuid(before)) return [];
  const values: unknown[] = [];
  const given = (value: unknown): string => `$${values.push(value)}`;
  const words = new Set(storable(q).normalize('NFC').split(/\s+/).filter(Boolean));
  const conditions = [
    before !== undefined && `seq < (SELECT seq FROM vibe.runs WHERE id = ${given(before)})`,
    repository !== undefined && `repo = lower(${given(storable(repository))})`,
    status !== undefined && `status = ${given(storable(status))}`,
    ...Array.from(words, (word) => matching(word, given)),
  ].filter(Boolean);
  const most = given(Math.min(Math.max(Math.trunc(limit) || 0, 0), MOST_RUNS));
  // The inner query names only what the index `runs_search` holds, unless it has a repository to narrow it.
  return db.query<SummaryRow>(
    `SELECT ${summaryColumns} FROM vibe.runs r WHERE r.seq = ANY (ARRAY(
       SELECT seq FROM vibe.runs WHERE ${conditions.join(' AND ') || 'true'} ORDER BY seq DESC LIMIT ${most}))
     ORDER BY r.seq DESC`,
    values,
  );
}

function matching(word: string, given: (value: unknown) => string): string {
  // A person is written as `@login`, and stored without the sign.
  const text = word.replace(/^@(?=.)/, '');
  // A pattern is slow, so it is tried only on what has the word's longest piece of ASCII.
  const [piece = ''] = text.split(/\P{ASCII}+/u).toSorted((a, b) => b.length - a.length);
  const pattern = piece === text ? '' : ` AND words ~ ${given(Array.from(text, inAnyCase).join(''))}`;
  const inText = `strpos(words, ${given(piece.toLowerCase())}) > 0${pattern}`;
  const number = /^#?(\d{1,15})$/.exec(word)?.[1];
  return number ? `(${inText} OR ${given(number)}::bigint IN (thread_number, pull_number))` : inText;
}

/** A pattern for one character. The database cannot be trusted to know the cases of letters beyond ASCII. */
function inAnyCase(character: string): string {
  const upper = character.toUpperCase();
  const cases = [character, upper, character.toLowerCase(), upper.toLowerCase(), upper === 'Σ' ? 'ς' : ''];
  const single = new Set(cases.filter((each) => Array.from(each).length === 1));
  return `[${Array.from(single, (each) => `\\U${each.codePointAt(0)?.toString(16).padStart(8, '0')}`).join('')}]`;
}
