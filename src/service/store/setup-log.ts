import { stripVTControlCharacters } from 'node:util';
import type { SecretMasker } from '../../core/secrets.ts';
import { withoutUnseen } from '../../report/defuse.ts';
import { cut } from '../../report/escaper.ts';
import type { Database } from '../database/database.ts';
import type { Held } from './claims.ts';

/** Of a longer log, this much of the start is kept, and as much of the end. */
const HALF_BYTES = 2 * 1024 * 1024;
const LAST_LINES = 40;
const AN_ERROR = /\b(error|fatal|failed|exception)\b|\bERR[!_]|^E: /i;

/** All that an attempt's setup printed, on its way to the database. */
export interface SetupLog {
  readonly add: (chunk: Uint8Array) => void;
  /** Call it while no setup runs: a secret can be masked only once all of it has been printed. */
  save(): Promise<void>;
}

export function createSetupLog(db: Database, { id, lease }: Held, masker: SecretMasker): SetupLog {
  const [head, tail]: [Uint8Array[], Uint8Array[]] = [[], []];
  let [headBytes, tailBytes, dropped, saved] = [0, 0, 0, 0];

  function add(chunk: Uint8Array): void {
    if (headBytes < HALF_BYTES) {
      head.push(chunk);
      headBytes += chunk.length;
      return;
    }
    tail.push(chunk);
    for (tailBytes += chunk.length; tailBytes > HALF_BYTES && tail.length > 1; ) {
      const bytes = tail.shift()?.length ?? 0;
      [tailBytes, dropped] = [tailBytes - bytes, dropped + bytes];
    }
  }

  function text(): string {
    if (dropped === 0) return Buffer.concat([...head, ...tail]).toString();
    // A cut keeps whole words, or half a credential would go unmasked.
    const start = Buffer.concat(head).toString();
    const whole = start.slice(0, -500) + start.slice(-500).replace(/\S*$/, '');
    const end = Buffer.concat(tail)
      .toString()
      .replace(/^\S{0,500}/, '');
    return `${whole}\n[${dropped} bytes are left out here]\n${end}`;
  }

  return {
    add,
    async save() {
      const size = headBytes + tailBytes + dropped;
      if (size === saved) return;
      const printable = withoutUnseen(stripVTControlCharacters(masker.maskSecrets(text())));
      const log = masker.maskSecretsAndPatterns(printable);
      const lines = log.trimEnd().split('\n');
      await db.query(
        `INSERT INTO vibe.setup_logs SELECT id, $3, $4, $5 FROM vibe.runs WHERE id = $1 AND lease = $2
         ON CONFLICT (run) DO UPDATE SET lines = $3, excerpt = $4, log = $5`,
        [id, lease, lines.length, excerptOf(lines), log],
      );
      saved = size;
    },
  };
}

function excerptOf(lines: readonly string[]): string {
  const from = Math.max(0, lines.length - LAST_LINES);
  const error = lines.findLastIndex((line) => AN_ERROR.test(line));
  const until = Math.min(from, error + 6);
  const earlier = error >= 0 && error < from ? lines.slice(Math.max(0, error - 2), until) : [];
  const gap = earlier.length > 0 && until < from ? [`… ${from - until} more lines …`] : [];
  return [...earlier, ...gap, ...lines.slice(from)].map((line) => cut(line, 1000)).join('\n');
}
