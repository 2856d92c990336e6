import { closeSync, createReadStream, openSync, writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { RunEvent } from '../core/events.ts';

/** `transcript.jsonl`. Each line is on disk before the next step begins, so a killed run loses none. */
export class Transcript {
  #file: number | undefined;
  /** What could not be written yet: the file is not open, or the disk is full. */
  readonly #pending: Buffer[] = [];

  open(path: string): void {
    this.#file = openSync(path, 'w');
    this.#flush();
  }

  add(event: RunEvent): void {
    this.#pending.push(Buffer.from(`${JSON.stringify({ at: new Date().toISOString(), ...event })}\n`));
    this.#flush();
  }

  close(): void {
    this.#flush();
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #flush(): void {
    try {
      for (let [line] = this.#pending; line && this.#file !== undefined; [line] = this.#pending) {
        const written = writeSync(this.#file, line);
        if (written < line.length) this.#pending[0] = line.subarray(written);
        else this.#pending.shift();
      }
    } catch {
      // Tried again with the next event, and at the end, when the worktree has given its space back.
    }
  }
}

/** A kill may have cut the last line short, so reading ends at the first line that does not parse. */
export async function* readTranscript(path: string): AsyncGenerator<RunEvent & { at: string }> {
  try {
    for await (const line of createInterface({ input: createReadStream(path) }))
      yield JSON.parse(line) as RunEvent & { at: string };
  } catch {}
}
