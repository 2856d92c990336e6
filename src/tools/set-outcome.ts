import * as z from 'zod';
import type { Declared } from '../core/report.ts';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';

export const SET_OUTCOME = 'set_outcome';

const NEXT: Record<Declared['outcome'], string> = {
  partial: 'The work will be published as a part of the task. End with a summary of what is done.',
  answer: 'Nothing will be pushed. End with your answer.',
  question: 'End with your question: what you found, what you need to know, and the choices that you see.',
};

interface Options {
  /** Nobody could answer a question. */
  readonly unattended: boolean;
  readonly onDeclared: (declared: Declared) => void;
}

export function setOutcomeTool(maskSecrets: MaskSecrets, { unattended, onDeclared }: Options): BuiltinTool {
  return defineTool(maskSecrets, {
    name: SET_OUTCOME,
    description:
      'Call this before your last reply, unless you did the whole task. partial: your work is published, and the issue stays open. answer: your last reply is posted, and no file is pushed. question: your last reply is posted as a question, and any work goes into a draft.',
    needs: 'read',
    schema: z.strictObject({
      outcome: z.enum(['partial', 'answer', 'question']),
      remaining: argument.text.trim().max(4000).optional().describe('What is left to do. The next run reads it.'),
    }),
    run({ outcome, remaining }) {
      if (outcome === 'question' && unattended)
        throw new ToolFailure(
          'Nobody can answer in this run. Do what is safe, and use partial for what needs a decision.',
        );
      onDeclared({ outcome, ...(remaining && { remaining }) });
      return NEXT[outcome];
    },
  });
}
