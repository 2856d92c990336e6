// An agent's side of its talk with the model: one conversation after another, each within the context window.
import { VibeError } from '../core/errors.ts';
import { info } from '../core/events.ts';
import type { ScopedRules } from '../core/hook.ts';
import type { ModelReply, ToolAnswer } from '../core/model.ts';
import type { Image, ToolSpec } from '../core/tool.ts';
import { ask, type AskContext } from './ask.ts';
import { compactedOpening, NOTES_REQUEST } from './compaction.ts';
import { createConversation } from './conversation.ts';

export interface Dialogue {
  /** Gives work: the task first, later what is still wrong. The task and the latest of the others survive compaction. */
  instruct(text: string, images?: readonly Image[]): void;
  /** Adds those that this conversation has not had yet. */
  addRules(rules: readonly ScopedRules[]): void;
  /** Adds a passing remark of the product's own. */
  remark(text: string): void;
  answer(results: readonly ToolAnswer[]): void;
  /** The model's next reply. On the way it compacts a full conversation, and warns of a budget's end. */
  next(): Promise<ModelReply>;
  lastText(): string;
}

/** The rest of the window is room for the next results and for the notes. */
const COMPACT_AT = 0.8;
const USUAL_OUTPUT = 32_000;
const NOTES_OUTPUT = 8_000;
const LEAST_OUTPUT = 256;
/** One command can name every package of a large repository. What does not fit comes with a later call. */
const RULE_CHARACTERS_A_TURN = 40_000;

export function createDialogue(caller: AskContext, system: string, tools: readonly ToolSpec[]): Dialogue {
  const { name, model, budget, emit } = caller;
  const who = name === 'main' ? 'the agent' : `the agent "${name}"`;
  const instructions: string[] = [];
  const ruleSources = new Set<string>();
  let taskImages: readonly Image[] | undefined;
  let conversation = createConversation(system, tools, model.acceptsImages);
  let window = model.contextWindow;
  let notes = '';
  let lastText = '';
  let warned: 'low' | 'last' | undefined;

  const room = () => window - conversation.size().likely;
  const outputUpTo = (most: number) => {
    // Half of the room, because the input's size is partly a guess and some servers refuse a sum above the window.
    const fitting = Math.floor(Math.min(window / 3, room() / 2));
    return Math.min(most, model.maxOutputTokens ?? USUAL_OUTPUT, Math.max(LEAST_OUTPUT, fitting));
  };

  const compact = async (askForNotes: boolean): Promise<void> => {
    emit(info(`The context of ${who} is nearly full, so it is being compacted.`));
    if (askForNotes) {
      conversation.say(NOTES_REQUEST);
      const reply = await ask(caller, conversation, outputUpTo(NOTES_OUTPUT), true);
      if (reply.toolCalls.length === 0 && reply.stop !== 'refusal') notes = reply.text.trim() || notes;
    }
    const opening = compactedOpening({ instructions, notes, history: conversation.messages, window });
    conversation = createConversation(system, tools, model.acceptsImages);
    conversation.say(opening, taskImages);
    ruleSources.clear();
    warned = undefined;
  };

  const warn = (): void => {
    const shortage = budget.shortage(conversation.size().ceiling);
    const level = shortage?.lastTurn ? 'last' : 'low';
    if (!shortage || level === warned || budget.exhausted()) return;
    warned = level;
    emit(info(`The budget is nearly spent: ${who} has ${shortage.left} left.`));
    conversation.say(
      shortage.lastTurn
        ? 'Budget warning: this is your last turn. Reply now with your final message, and say what is left undone.'
        : `Budget warning: only ${shortage.left} left. Finish the most important step, leave the files in working order, and give your final message.`,
    );
  };

  return {
    instruct(text, images) {
      const isTask = instructions.push(text) === 1;
      if (isTask) taskImages = images;
      conversation.say(text, isTask ? images : []);
    },
    addRules(rules) {
      let left = Math.min(RULE_CHARACTERS_A_TURN, window / 2);
      for (const { source, text } of rules) {
        if (ruleSources.has(source) || left <= 0) continue;
        ruleSources.add(source);
        left -= text.length;
        emit(info(`The instructions in ${source} were given to ${who}.`));
        conversation.say(text);
      }
    },
    remark: (text) => conversation.say(text),
    answer: (results) => conversation.answer(results),
    lastText: () => lastText,

    async next() {
      if (conversation.hasReplies() && conversation.size().likely > window * COMPACT_AT) {
        // Notes need room, and a turn after them in which they are of use.
        await compact(room() > 2 * LEAST_OUTPUT && !budget.shortage(0)?.lastTurn);
      }
      for (;;) {
        warn();
        const reply = await ask(caller, conversation, outputUpTo(Number.POSITIVE_INFINITY));
        if (reply.stop !== 'context-full') {
          conversation.record(reply);
          lastText = reply.text.trim() || lastText;
          return reply;
        }
        if (!conversation.hasReplies()) throw tooSmall(model.model);
        // The window is smaller than we were told.
        window = Math.min(window, conversation.size().likely + reply.usage.outputTokens);
        await compact(false);
      }
    },
  };
}

function tooSmall(model: string): VibeError {
  return new VibeError(
    'model',
    `The task and the instructions do not fit into the context of ${model}. Shorten the task, or give the model a larger context and set context-window to its size.`,
  );
}
