import type { Score } from './attempt.ts';

const HEAD = ['Task', 'Solved', 'Conclusion', 'Turns', 'Tool calls', 'Denials', 'Tokens', 'Cost', 'Seconds'];

/** The scores and their totals, in Markdown. */
export function table(scores: readonly Score[]): string {
  const solved = `${scores.filter((score) => score.solved).length} of ${scores.length}`;
  const rows = [
    HEAD,
    HEAD.map(() => '---'),
    ...scores.map((score) => [score.task, score.solved ? 'yes' : 'no', score.conclusion, ...figures([score])]),
    ['All', solved, '', ...figures(scores)],
  ];
  return rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function figures(scores: readonly Score[]): (string | number)[] {
  const sum = (key: keyof Score) => scores.reduce((total, score) => total + Number(score[key]), 0);
  const cost = scores.some(({ costUsd }) => costUsd === null) ? 'unknown' : `$${sum('costUsd').toFixed(4)}`;
  return [sum('turns'), sum('toolCalls'), sum('denials'), sum('tokens'), cost, Math.round(sum('seconds'))];
}
