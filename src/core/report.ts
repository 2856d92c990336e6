import * as z from 'zod';
import { mergeSchema } from './merge.ts';
import { dependenciesSchema } from './packages.ts';
import { verificationSchema } from './verification.ts';

export const CONCLUSIONS = ['success', 'no-changes', 'skipped', 'incomplete', 'blocked', 'error', 'cancelled'] as const;
export type Conclusion = (typeof CONCLUSIONS)[number];

const commit = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const count = z.number().int().nonnegative();
const remark = z.object({ path: z.string(), reason: z.string() });

const changes = z.object({
  /** Line counts are `null` for a binary file. */
  files: z.array(
    z.object({
      path: z.string(),
      status: z.enum(['added', 'modified', 'deleted']),
      added: count.nullable(),
      removed: count.nullable(),
    }),
  ),
  /** The lists here also cover the pull request's earlier commits, which the bundle does not hold. */
  sinceMergeBase: z.boolean().optional(),
  /** Changes kept out of the commit: protected files, LFS paths, edits inside a submodule. */
  leftOut: z.array(remark),
  /** New files that git ignores and that look like build output. They are listed, and are no warning. */
  ignored: z.array(remark).optional(),
  /** New files that are large or binary, and names that break a checkout on another system. */
  unusual: z.array(remark).optional(),
  deletedTests: z.array(z.string()),
  changedTestScripts: z.array(z.string()),
});

const configChange = z.object({
  key: z.string(),
  /** `null` where the key is absent. Credentials are masked. */
  before: z.string().nullable(),
  after: z.string().nullable(),
  runsPrograms: z.boolean(),
});

const guard = z.object({
  status: z.enum(['clean', 'changed', 'unknown']),
  keysCompared: count,
  changes: z.array(configChange),
  /** Why the status is `unknown`. */
  problem: z.string().nullable(),
  /** Configuration, hooks and nested repositories that were written in the sandbox, and discarded. */
  sandboxGit: z.array(remark),
  /** Published changes to files that configure tools. Those that git itself runs or reads hold a local merge. */
  toolFiles: z.array(remark.extend({ usedByGit: z.boolean().optional() })),
});

const sandbox = z.object({
  runner: z.string(),
  engine: z.string().nullable(),
  image: z.string().nullable(),
  digest: z.string().nullable(),
  /** The agent's network: `none`, or its name. */
  network: z.string(),
  readOnly: z.boolean(),
  allowedCommands: z.union([z.literal('any'), z.array(z.string())]),
  toolchains: z.array(z.string()),
  setup: z.object({ script: z.string(), network: z.string() }).nullable(),
  plugins: z.array(z.string()),
  services: z.array(z.object({ name: z.string(), image: z.string() })).optional(),
  systemPackages: z.array(z.string()).optional(),
  prepare: z.array(z.string()).optional(),
  /** What the sandbox lacks, or does otherwise than the repository's own CI. */
  notes: z.array(z.string()).optional(),
  /** An inferred check could not pass here, and was eased, replaced or dropped. A note says which. */
  checksReduced: z.boolean().optional(),
  /** Each fact of the environment's plan. `source` is a file and line, or a setting. */
  plan: z.array(z.object({ subject: z.string(), text: z.string(), source: z.string() })).optional(),
  /** `input` is the command or the path. */
  denials: z.array(z.object({ tool: z.string(), input: z.string(), rule: z.string(), reason: z.string() })),
  /** Commands that failed for want of a network: what they fetch belongs in `setup`. */
  neededNetwork: z.array(z.string()),
});

const subtask = z.object({
  title: z.string(),
  /** `partial` work was integrated although a budget ended it. */
  status: z.enum(['integrated', 'partial', 'no-changes', 'conflict', 'failed']),
  attempts: count,
});

const spend = z.object({
  provider: z.string(),
  model: z.string(),
  turns: count,
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count,
  cacheWriteTokens: count,
  /** `null` when the price is unknown. */
  costUsd: z.number().nonnegative().nullable(),
  /** The cost is by a cautious price, because the model's own is unknown. */
  priceIsAssumed: z.boolean().optional(),
});

const declared = z.object({
  outcome: z.enum(['partial', 'answer', 'question']),
  /** What is left to do: untrusted. */
  remaining: z.string().optional(),
});

const withheld = z.object({
  /** Comments by people and bots who may not ask. */
  outsiders: count,
  /** Comments that were written or edited after the request. */
  late: count,
  /** Comments that there was no room for. */
  overLimit: count,
  /** Issues and pull requests that the task names, and that were not read. */
  named: z.array(count),
});

/** `report.json`. Stored reports must stay readable: within a version, add only fields that have a default. */
export const reportSchema = z.object({
  version: z.literal(1),
  /** Tells one run from another, so that publishing twice changes nothing. */
  id: z.uuid(),
  conclusion: z.enum(CONCLUSIONS),
  /** `false` while the run goes on. Reports of release 0.1.0 lack it, and have `seconds` only once finished. */
  finished: z.boolean().optional(),
  /** The product's own words on an ending other than `success` or `no-changes`. */
  reason: z.string().nullable(),
  /** How a `blocked` run stood apart from the block. It may not have been verified yet. */
  otherwise: z.object({ conclusion: z.enum(CONCLUSIONS), reason: z.string().optional() }).optional(),
  task: z.object({
    title: z.string(),
    /** Describes the change: untrusted. Without it, the title does. */
    subject: z.string().optional(),
    requester: z.string().nullable(),
    thread: z.object({ kind: z.enum(['issue', 'pull']), number: z.number().int().positive() }).nullable(),
    branch: z.string(),
    baseBranch: z.string(),
    /** The bundle's prerequisite. `null` when the run ended before it was known. */
    baseCommit: commit.nullable(),
  }),
  /** The head of `changes.bundle`, or `null` when there is no bundle. */
  headCommit: commit.nullable(),
  /** The model's last message: untrusted. */
  summary: z.string(),
  /** What the agent said with `set_outcome`. It can only lower the conclusion. */
  declared: declared.optional(),
  /** The agent's replies to review threads: untrusted. `thread` is the id of a thread's first comment. */
  replies: z.array(z.object({ thread: count, text: z.string() })).optional(),
  /** What the model was not given of the discussion. */
  withheld: withheld.optional(),
  /** Where the commit merges the base branch. */
  merge: mergeSchema.optional(),
  changes,
  /** Absent unless the agent called `install_package`. */
  dependencies: dependenciesSchema.optional(),
  verification: verificationSchema,
  guard,
  sandbox: sandbox.nullable(),
  subtasks: z.array(subtask),
  /** What a reviewing model still objects to: untrusted. Empty for nothing, `null` when there was no review. */
  review: z.string().nullable(),
  spend: spend.nullable(),
  seconds: z.number().nonnegative(),
});

export type Report = z.infer<typeof reportSchema>;
export type { Check } from './verification.ts';
export type Changes = z.infer<typeof changes>;
export type ConfigChange = z.infer<typeof configChange>;
export type GuardReport = z.infer<typeof guard>;
export type SandboxReport = z.infer<typeof sandbox>;
export type SubtaskReport = z.infer<typeof subtask>;
export type Spend = z.infer<typeof spend>;
export type Declared = z.infer<typeof declared>;
export type Withheld = z.infer<typeof withheld>;
export type Remark = z.infer<typeof remark>;

/** The report of a run that has done nothing yet. It stands as written if the process dies now. */
export function blankReport(task: Report['task']): Report {
  return {
    version: 1,
    id: crypto.randomUUID(),
    conclusion: 'error',
    finished: false,
    reason: 'The run was stopped before it could finish. Start it again.',
    task,
    headCommit: null,
    summary: '',
    changes: { files: [], leftOut: [], deletedTests: [], changedTestScripts: [] },
    verification: { commands: [], baseline: [], checks: [], attempts: 0 },
    guard: {
      status: 'unknown',
      keysCompared: 0,
      changes: [],
      problem: 'The run ended before the configuration was compared.',
      sandboxGit: [],
      toolFiles: [],
    },
    sandbox: null,
    subtasks: [],
    review: null,
    spend: null,
    seconds: 0,
  };
}
