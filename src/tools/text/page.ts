import { LIMITS } from '../../core/limits.ts';
import type { MaskSecrets } from '../define.ts';

/** Room for the notes that follow a page. */
const NOTES = 1000;

/** Collects a result's lines up to a count, and to the size that every tool's output keeps to. */
export class Page {
  readonly lines: string[] = [];
  /** A line did not fit, so there is more. */
  isCut = false;
  #room = LIMITS.outputCharacters - NOTES;
  readonly #mostLines: number;

  constructor(mostLines: number) {
    this.#mostLines = mostLines;
  }

  add(line: string): boolean {
    this.isCut ||= this.lines.length >= this.#mostLines || line.length >= this.#room;
    if (this.isCut) return false;
    this.#room -= line.length + 1;
    this.lines.push(line);
    return true;
  }

  /** Names the bound that cut the page, to follow a count of its lines. */
  get bound(): string {
    const characters = `${LIMITS.outputCharacters.toLocaleString('en-US')} characters`;
    return this.lines.length >= this.#mostLines
      ? ', the most that one result holds'
      : `, at the bound of ${characters}`;
  }

  /** The lines, then each note that applies. */
  render(...notes: (string | false | undefined)[]): string {
    return [...this.lines, ...notes.flatMap((note) => (note ? [`[${note}]`] : []))].join('\n');
  }
}

/** At most `width` characters of a line, from `from` on. Secrets go first, since half of one is not recognised. */
export function clip(line: string, width: number, maskSecrets: MaskSecrets, from = 0): string {
  if (line.length <= width) return line;
  const clean = maskSecrets(line);
  const start = Math.max(0, Math.min(from, clean.length - width));
  const part = clean.slice(start, start + width).replace(/\p{Surrogate}/gu, '');
  return `${start > 0 ? '…' : ''}${part}${start + width < clean.length ? '…' : ''}`;
}

export function numbered(number: number, line: string): string {
  return `${number}\t${line}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A name with a line break could pass for two entries. */
export function printable(path: string): string {
  return /[\0-\x1f]/.test(path) ? JSON.stringify(path) : path;
}
