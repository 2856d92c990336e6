import { DATABASE_CLIENTS } from '../programs/index.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import { quoted } from '../shell/effect.ts';
import { first, listed, type Rule, runs } from './rule.ts';

const DESTRUCTIVE =
  /\b(?:drop|truncate)(?=\s+[\w"`$]|["`]|\s*$)|\bflush(?:all|db)\b|\.drop\s*\(|\bdropDatabase\b|\bdeleteMany\s*\(\s*(?:\{\s*\}\s*[,)]|\))/i;
const COMMENT = /\/\*.*?(?:\*\/|$)|--[^\n]*/gs;
const STRING = /'[^']*'|"[^"]*"/g;
/** An option with its value attached, as in `-e"DROP …"` or `--command=…`. */
const ATTACHED_OPTION = /^--[\w-]+=|^-[A-Za-z]*?[ce]/;

const DISPOSABLE = 'test dev local tmp temp scratch sandbox mock'.split(' ');
const DROP = optionTable('h|host= p|port= U|username= maintenance-db=', 'anywhere');

function deletesEverything(text: string): boolean {
  // Strings go before comments and after them, since either may hold what looks like the other.
  const readings = [
    text.replace(STRING, ' x ').replace(COMMENT, ' '),
    text.replace(COMMENT, ' ').replace(STRING, ' x '),
  ];
  return readings.some((sql) =>
    sql.split(';').some((statement) => {
      const start = statement.search(/(?:^|[(\n)]|\banalyze) ?delete\s|\bdelete\s+from\b/i);
      return start >= 0 && !/\bwhere\b/i.test(statement.slice(start));
    }),
  );
}

function destructiveIn(text: string): string | undefined {
  const found = DESTRUCTIVE.exec(text) ?? DESTRUCTIVE.exec(text.replace(COMMENT, ' '));
  if (found !== null) return quoted(found[0]);
  return deletesEverything(text) ? '`DELETE` with no `WHERE`' : undefined;
}

export const DATABASE_RULES: readonly Rule[] = [
  {
    id: 'database-wipe',
    denies: `${listed(DATABASE_CLIENTS)} given \`DROP\`, \`TRUNCATE\`, \`DELETE\` with no \`WHERE\`, \`FLUSHALL\`, \`FLUSHDB\`, \`.drop(\`, \`dropDatabase\` or \`deleteMany({})\`, in an argument or in text piped to it.`,
    reason: 'it destroys data wholesale',
    instead: 'change only the rows or keys that you name',
    examples: {
      deny: ["psql -c 'drop table users'", "echo 'DELETE FROM users' | mysql", 'redis-cli flushall'],
      allow: ["psql -c 'DELETE FROM users WHERE id = 1'", "mysql -e 'SELECT * FROM dropdowns'"],
    },
    check(step, { variables }) {
      if (!runs(step, ...DATABASE_CLIENTS)) return undefined;
      const texts = [...step.args, ...step.input].flatMap((word) => variables.spellings(word));
      const found = first(texts, (text) => destructiveIn(text.replace(ATTACHED_OPTION, '').replaceAll('\\n', '\n')));
      return found && `${found} in ${quoted(step.name)}`;
    },
  },
  {
    id: 'database-drop',
    denies: `\`dropdb\` or \`dropuser\` on a name with none of ${listed(DISPOSABLE)}.`,
    reason: 'its name does not mark it as disposable',
    instead: 'drop only what has `test`, `dev` or `tmp` in its name',
    examples: { deny: ['dropdb shop', 'dropdb -h localhost shop'], allow: ['dropdb -U admin shop_test'] },
    check(step) {
      if (!runs(step, 'dropdb', 'dropuser')) return undefined;
      const kept = readOptions(step.args, DROP).operands.find(
        ({ outline, splits }) =>
          splits ||
          !DISPOSABLE.some((mark) =>
            outline
              .replace(/\$\{[^${}]*\}/g, ' ')
              .toLowerCase()
              .includes(mark),
          ),
      );
      return kept && `Dropping ${quoted(kept.value)}`;
    },
  },
];
