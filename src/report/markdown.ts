import type { Report } from '../core/report.ts';
import { layOut, type ReportOptions } from './layout.ts';
import { quoteProse } from './prose.ts';

export type { ReportOptions } from './layout.ts';

/** The text of the pull request, `report.md` and the step summary. Every string in the report is taken as hostile. */
export function renderReport(report: Report, options: ReportOptions): string {
  return layOut(report, options, quoteProse);
}
