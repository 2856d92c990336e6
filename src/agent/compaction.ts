// The words of compaction: what the old conversation is asked, and what the new one begins with.
import type { Message } from '../core/model.ts';

export const NOTES_REQUEST = `Your context is nearly full, so the work will go on in a new conversation that has only the task and your notes. Write the notes now, as a plain summary with no tool call: what you found out, which files you changed and how, what you ran and what it showed, and what remains to do.`;

interface EarlierWork {
  readonly instructions: readonly string[];
  /** The model's latest notes. There are none when the conversation was already too long to ask. */
  readonly notes: string;
  readonly history: readonly Message[];
  /** In tokens. */
  readonly window: number;
}

const MOST_STEP_CHARACTERS = 24_000;

export function compactedOpening({ instructions: [task, ...later], notes, history, window }: EarlierWork): string {
  // Counted in characters, this is about a tenth of the window.
  const steps = latestSteps(history, Math.min(window / 3, MOST_STEP_CHARACTERS));
  return [
    task,
    '---\nYou have already worked on the task above, in a conversation that grew too long. Your changes are in the files. Go on from there.',
    notes && `Your notes:\n${notes}`,
    steps && `Your latest tool calls, oldest first:\n${steps}`,
    later.length > 0 && `The latest message to you, which still applies:\n${later.at(-1)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function latestSteps(history: readonly Message[], room: number): string {
  const steps: string[] = [];
  let left = room;
  for (let at = history.length - 1; at > 0; at--) {
    const [asked, answered] = [history[at - 1], history[at]];
    if (asked?.role !== 'assistant' || answered?.role !== 'tool') continue;
    for (const { callId, content } of answered.results.toReversed()) {
      const call = asked.reply.toolCalls.find(({ id }) => id === callId);
      const result = shortened(content, steps.length === 0 ? room / 2 : 200);
      const step = `> ${call?.name} ${shortened(JSON.stringify(call?.input ?? {}), 200)}\n${result}`;
      left -= step.length;
      if (left < 0) return steps.join('\n');
      steps.unshift(step);
    }
  }
  return steps.join('\n');
}

function shortened(text: string, most: number): string {
  const half = Math.floor(most / 2);
  return text.length <= most ? text : `${text.slice(0, half)} […] ${text.slice(-half)}`;
}
