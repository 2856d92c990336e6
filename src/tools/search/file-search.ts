import type { MaskSecrets } from '../define.ts';
import { LONGEST_LINE } from '../text/lines.ts';
import { clip, type Page } from '../text/page.ts';

export const LINE_WIDTH = 500;

export interface Search {
  readonly regex: RegExp;
  readonly mode: 'content' | 'files_with_matches' | 'count';
  /** Lines to show before and after each match. */
  readonly around: number;
  readonly page: Page;
  /** Whether a line was too long to be shown whole, or to be searched to its end. */
  readonly cut: { shown: boolean; searched: boolean };
  readonly maskSecrets: MaskSecrets;
}

/** Adds one file's matches to the page, in grep's format, yielding after each batch of lines. */
export function searchFile(name: string, batches: Iterable<string[]>, search: Search): Generator<void> {
  return search.mode === 'content' ? showMatches(name, batches, search) : countMatches(name, batches, search);
}

function* countMatches(name: string, batches: Iterable<string[]>, { regex, mode, page, cut }: Search): Generator<void> {
  let count = 0;
  for (const batch of batches) {
    for (const line of batch) {
      if (regex.test(line)) count++;
      cut.searched ||= line.length >= LONGEST_LINE;
    }
    if (count > 0 && mode === 'files_with_matches') break;
    yield;
  }
  if (count > 0) page.add(mode === 'count' ? `${name}:${count}` : name);
}

function* showMatches(name: string, batches: Iterable<string[]>, search: Search): Generator<void> {
  const { regex, around, page, cut, maskSecrets } = search;
  const before: string[] = [];
  let [number, lastShown, showUntil] = [0, -Infinity, 0];
  const show = (at: number, mark: string, line: string, column = 0): void => {
    if (around > 0 && at > lastShown + 1 && page.lines.length > 0) page.add('--');
    page.add(`${name}${mark}${at}${mark}${clip(line, LINE_WIDTH, maskSecrets, column - LINE_WIDTH / 5)}`);
    cut.shown ||= line.length > LINE_WIDTH && !page.isCut;
    lastShown = at;
  };

  for (const batch of batches) {
    for (const line of batch) {
      number++;
      cut.searched ||= line.length >= LONGEST_LINE;
      const column = line.search(regex);
      if (column !== -1) {
        before.splice(0).forEach((earlier, index, all) => show(number - all.length + index, '-', earlier));
        show(number, ':', line, column);
        showUntil = number + around;
      } else if (number <= showUntil) show(number, '-', line);
      else if (around > 0 && before.push(line) > around) before.shift();
      if (page.isCut) return;
    }
    yield;
  }
}
