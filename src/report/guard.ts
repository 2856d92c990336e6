import type { ConfigChange, GuardReport, Remark, Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { bullets, count, folded, paragraphs } from './lists.ts';

const NESTED = '  ';

/** `status` is about the disk. The guard is not clean either while the commit changes what git would obey. */
export function guardStatus({ status, toolFiles }: GuardReport): string {
  const flagged = status === 'clean' && toolFiles.some(({ usedByGit }) => usedByGit);
  return flagged ? 'the commit changes git hooks or configuration' : status;
}

/** Always three parts, so that a reader sees what was looked at even where nothing was found. */
export function guardSection({ guard, changes }: Report, md: MarkdownEscaper, most: number): string {
  const remarks = (items: readonly Remark[]): string =>
    bullets(items, most * 0.17, ({ path, reason }) => `${md.code(path)}: ${md.words(reason, 200)}`, NESTED);
  const { sandboxGit, toolFiles } = guard;
  // A run that ended before the comparison has not looked at the other two parts either.
  const nothing = (words: string): string => (guard.status === 'unknown' ? 'nothing was recorded' : words);
  const lines = [
    ...configuration(guard, md, most * 0.35),
    `- **Sandbox git directory:** ${sandboxGit.length > 0 ? '⚠️ these were written there, and discarded' : nothing('no configuration, hook or nested repository was written')}`,
    remarks(sandboxGit),
    `- **Files that configure tools:** ${toolFiles.length > 0 ? '⚠️ read these changes before you run the branch' : nothing('none changed')}`,
    remarks(toolFiles),
    changes.leftOut.length > 0 && '- **Left out of the commit:**',
    remarks(changes.leftOut),
  ];
  const details = lines.filter(Boolean).join('\n');
  const isClean = guard.status === 'clean' && sandboxGit.length + toolFiles.length + changes.leftOut.length === 0;
  const summary = `✅ Clean: ${count(guard.keysCompared, 'key')} compared, and no file that configures tools changed`;
  return paragraphs('### Config guard', isClean ? folded(summary, details) : details);
}

function configuration(guard: GuardReport, md: MarkdownEscaper, most: number): string[] {
  const label = '- **Repository configuration:**';
  const compared = `${count(guard.keysCompared, 'key')} compared`;
  const changes = guard.changes.toSorted((a, b) => Number(b.runsPrograms) - Number(a.runsPrograms));
  const verdict = {
    clean:
      guardStatus(guard) === 'clean'
        ? `clean, ${compared}`
        : `⚠️ ${guardStatus(guard)}; see the files that configure tools. On disk, ${compared} and the same`,
    changed: `❌ ${compared}, ${changes.length} changed`,
    unknown: `❌ unknown. ${md.words(guard.problem ?? 'It could not be compared.', 500)}`,
  }[guard.status];
  return [`${label} ${verdict}`, bullets(changes, most, (change) => describe(change, md), NESTED)];
}

function describe({ key, before, after, runsPrograms }: ConfigChange, md: MarkdownEscaper): string {
  const name = `${md.code(key)}${runsPrograms ? ' (**runs a program**)' : ''}`;
  if (before === null) return `${name} added: ${md.code(after ?? '')}`;
  if (after === null) return `${name} removed; it was ${md.code(before)}`;
  return `${name} changed from ${md.code(before)} to ${md.code(after)}`;
}
