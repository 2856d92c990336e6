import { stripVTControlCharacters } from 'node:util';
import { LIMITS } from '../core/limits.ts';

/** Leaves room for the note on what was cut, and for the tool's closing line. */
const HALF = LIMITS.outputCharacters / 2 - 200;
/** A character takes at most this many bytes for each of its UTF-16 units. */
const KEPT_BYTES = HALF * 3;

/** Keeps the head and tail of a command's output, in bounded memory however much it prints. */
export class OutputCapture {
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #headBytes = 0;
  #tailBytes = 0;
  #total = 0;
  readonly #listener: ((chunk: Buffer) => void) | undefined;

  constructor(listener?: (chunk: Buffer) => void) {
    this.#listener = listener;
  }

  add(chunk: Buffer): void {
    this.#listener?.(chunk);
    this.#total += chunk.length;
    if (this.#headBytes < KEPT_BYTES) {
      this.#head.push(chunk);
      this.#headBytes += chunk.length;
      return;
    }
    this.#tail.push(chunk);
    this.#tailBytes += chunk.length;
    while (this.#tailBytes - (this.#tail[0]?.length ?? 0) >= KEPT_BYTES)
      this.#tailBytes -= this.#tail.shift()?.length ?? 0;
  }

  text(): string {
    const whole = this.#total === this.#headBytes + this.#tailBytes;
    const start = printable(Buffer.concat(whole ? [...this.#head, ...this.#tail] : this.#head));
    if (whole && start.length <= HALF * 2) return start;
    const end = whole ? start : printable(Buffer.concat(this.#tail));
    const note = `[output cut: ${this.#total} bytes in all. Redirect it to a file and read that in parts, or filter it with grep.]`;
    // A cut may fall between the halves of a surrogate pair.
    return `${start.slice(0, HALF).replace(/\p{Cs}$/u, '')}\n${note}\n${end.slice(-HALF).replace(/^\p{Cs}/u, '')}`;
  }
}

function printable(bytes: Buffer): string {
  return stripVTControlCharacters(bytes.toString()).replace(/[\0-\b\v\f\x0e-\x1f\x7f]/g, '\uFFFD');
}
