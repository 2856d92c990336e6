import type { Report } from '../core/report.ts';
import { type Verdict, verdictsOf } from '../report/verdicts.ts';

const PARTLY_DONE: Verdict = { tone: 'warn', text: 'Partly done', names: [], rest: 0 };

/** The pull request's verdicts. A run that did only a part of its task is a success too, so that comes first. */
export function runVerdicts(report: Report): Verdict[] {
  return [...(report.declared?.outcome === 'partial' ? [PARTLY_DONE] : []), ...verdictsOf(report, true)];
}
