import { extended, type FoundTest } from '../report.ts';
import type { Allowance } from '../sandbox-files.ts';

const RESULT = /test (\S{1,1000}(?: - .{1,1000}?)?) \.\.\. (ok|FAILED|ignored)?/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const OUTPUT_OF = /^---- (.+) stdout ----$/;

/** The text that one Rust test program prints. Tests can print into it, so it is checked against its own totals. */
export class LibtestOutput {
  readonly statuses = new Map<string, FoundTest['status'] | undefined>();
  readonly messages = new Map<string, string>();
  /** Its totals have been read, and agree with the results. */
  complete = false;
  ended = false;
  private readonly allowance: Allowance;
  private part: 'results' | 'messages' | 'names' = 'results';
  private current = '';
  private failed: string[] = [];
  /** How many programs that a test started are printing here too. */
  private depth = 0;

  constructor(allowance: Allowance) {
    this.allowance = allowance;
  }

  read(line: string): void {
    const summary = SUMMARY.exec(line);
    if (/(^|\.\.\. )running \d+ tests?$/.test(line)) this.depth++;
    else if (summary && this.depth > 0) this.depth--;
    else if (summary) return this.end(summary.slice(1).map(Number));
    else if (this.depth === 0) return this.readOwn(line);
  }

  private readOwn(line: string): void {
    const heading = OUTPUT_OF.exec(line)?.[1];
    if (line === 'failures:' || line === 'successes:') {
      this.part = line === 'failures:' ? 'names' : 'messages';
      [this.failed, this.current] = [[], ''];
    } else if (heading !== undefined && this.part !== 'results') {
      [this.part, this.current] = ['messages', plainName(heading)];
    } else if (this.part === 'names') {
      if (this.statuses.has(line.trim())) this.failed.push(line.trim());
    } else if (this.part === 'messages') {
      if (this.statuses.has(this.current) && !line.startsWith('note: run with `RUST_BACKTRACE'))
        this.messages.set(this.current, extended(this.messages.get(this.current) ?? '', `${line}\n`));
    } else {
      const [, name, word] = RESULT.exec(line.slice(-2100)) ?? [];
      if (name === undefined) return;
      this.allowance.takeTest();
      const status = word === 'ok' ? 'passed' : word === 'FAILED' ? 'failed' : word && 'skipped';
      this.statuses.set(plainName(name), status || undefined);
    }
  }

  private end(totals: readonly number[]): void {
    // With --nocapture, a test's own output comes between its name and its result.
    for (const name of this.failed) this.statuses.set(name, 'failed');
    for (const [name, status] of this.statuses) this.statuses.set(name, status ?? 'passed');
    const all = [...this.statuses.values()];
    this.ended = true;
    this.complete = ['passed', 'failed', 'skipped'].every(
      (status, index) => all.filter((found) => found === status).length === totals[index],
    );
  }
}

const plainName = (name: string): string => name.replace(/ - (should panic|compile( fail)?)$/, '');
