import { type Emit, type RunEvent, warning } from '../../core/events.ts';
import { LIMITS } from '../../core/limits.ts';
import { cleanStrings } from '../../core/secrets.ts';
import type { Database } from '../database/database.ts';
import type { Claim } from './claims.ts';
import { charge } from './spending.ts';

/** While the database is away, events beyond these are dropped, and the timeline says so. Their cost is still counted. */
const MOST_PENDING = 2000;
const BATCH = 100;

/** One attempt's events and cost, on their way to the database. */
export interface Timeline {
  readonly emit: Emit;
  /** Writes what has gathered. What it cannot write stays for the next call. */
  flush(): Promise<void>;
  spent(): number;
}

export function createTimeline(db: Database, claim: Claim): Timeline {
  const pending: { seq: number; at: string; event: string }[] = [];
  let { lastEvent } = claim;
  let [spent, charged, dropped] = [0, 0, 0];
  let writing = Promise.resolve();

  function add(event: RunEvent): void {
    pending.push({ seq: ++lastEvent, at: new Date().toISOString(), event: JSON.stringify(cleanStrings(event, cut)) });
  }

  async function write(): Promise<void> {
    const total = spent;
    if (total > charged) await charge(db, claim, total);
    charged = total;
    if (dropped > 0) add(warning(`${dropped} events are missing here, because the database was not reachable.`));
    dropped = 0;
    while (pending.length > 0) {
      const batch = pending.slice(0, BATCH);
      await db.query(
        `INSERT INTO vibe.events SELECT r.id, e.seq, e.at, e.event
         FROM vibe.runs r, json_to_recordset($3::text::json) AS e (seq integer, at timestamptz, event text)
         WHERE r.id = $1 AND r.lease = $2 ON CONFLICT DO NOTHING`,
        [claim.id, claim.lease, JSON.stringify(batch)],
      );
      pending.splice(0, batch.length);
    }
  }

  return {
    emit(event) {
      if (event.type === 'reply') spent += event.costUsd ?? 0;
      if (pending.length >= MOST_PENDING) dropped++;
      else add(event);
    },
    flush: () => (writing = writing.then(write, write)),
    spent: () => spent,
  };
}

function cut(text: string): string {
  const over = text.length - LIMITS.outputCharacters;
  return over > 1000 ? `${text.slice(0, LIMITS.outputCharacters)}\n[${over} more characters]` : text;
}
