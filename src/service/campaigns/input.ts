import * as z from 'zod';
import * as v from '../../core/settings/values.ts';
import { branchFor, concurrencyKeyOf } from '../../core/task.ts';
import type { NewCampaign } from './campaigns.ts';

export const CAMPAIGN_LIMITS = { repositories: 1000, prompt: 60_000, name: 60 } as const;

const REPOSITORY = /^\w[\w.-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/;
const NAME = /^[A-Za-z\d](?!.*\.\.)[\w.-]*(?<!\.|\.lock)$/;

export function branchOf(name: string): string {
  return `vibe/${name}`;
}

const name = z
  .string({ error: 'must be text, such as node-22' })
  .trim()
  .max(CAMPAIGN_LIMITS.name, { error: `must have at most ${CAMPAIGN_LIMITS.name} characters`, abort: true })
  .regex(NAME, {
    error: ({ input }) =>
      `becomes the branch vibe/NAME, so it takes only letters, digits, "-", "_" and single dots. Try ${concurrencyKeyOf(branchFor(input || 'node-22'))}`,
  })
  .refine(
    (text) => !/^issue-\d+$/i.test(text) && concurrencyKeyOf(branchOf(text)) === text,
    "would take an issue's branch or a side branch. Choose another",
  );

const prompt = z
  .string({ error: 'must be text that says what to change' })
  .max(CAMPAIGN_LIMITS.prompt, { error: `must have at most ${CAMPAIGN_LIMITS.prompt} characters`, abort: true })
  .transform((text) => text.replace(/\r\n?/g, '\n').trim())
  .refine((text) => text !== '', 'must say what to change')
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character');

const notList = 'must be a list of OWNER/NAME';
const repositories = z
  .array(z.unknown(), { error: notList })
  .min(1, 'must name at least one repository')
  .max(CAMPAIGN_LIMITS.repositories, `must have at most ${CAMPAIGN_LIMITS.repositories} entries. Split the campaign`)
  .transform((entries, context) => {
    const names = entries.map((entry) => (typeof entry === 'string' ? entry.trim() : JSON.stringify(entry)));
    const wrong = names.filter((each) => !REPOSITORY.test(each)).slice(0, 5);
    const shown = wrong.map((each) => JSON.stringify(each.slice(0, 100))).join(', ');
    if (wrong.length > 0) context.addIssue(`${notList}, and has ${shown}`);
    const lowered = names.map((each) => each.toLowerCase());
    return names.filter((each, index) => lowered.indexOf(each.toLowerCase()) === index);
  });

const budgetUsd = v.amount(10_000_000);

/** A misspelt `budgetUsd` or `trial` must not pass for none. */
function fields<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: `Send a JSON object with only these fields: ${Object.keys(shape).join(', ')}`,
  });
}

export const newCampaign: z.ZodType<NewCampaign> = fields({
  name,
  prompt,
  repositories,
  trial: v.whole(CAMPAIGN_LIMITS.repositories, 0).optional(),
  budgetUsd: budgetUsd.optional(),
});

export const newBudget = fields({ budgetUsd });

/** A list as people and spreadsheets write one: a name a line or with commas, maybe quoted, and `#` before a comment. */
export function repositoriesIn(text: string): string[] {
  return text
    .replace(/#.*/g, '')
    .split(/[\s,;"']+/)
    .filter(Boolean);
}
