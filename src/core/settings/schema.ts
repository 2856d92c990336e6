// The one list of settings. It yields the Action's inputs, the CLI's flags, the config file's keys and the reference.
import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import * as v from './values.ts';

export interface Definition<T = unknown> {
  readonly schema: z.ZodType<T>;
  readonly fallback: T;
  readonly description: string;
  /** A repository's own file cannot set it, because it decides what reaches out of the sandbox or into it. */
  readonly operatorOnly?: true;
}

const setting = <T>(schema: z.ZodType<T>, fallback: NoInfer<T>, description: string): Definition<T> => ({
  schema,
  fallback,
  description,
});
const optional = <T>(schema: z.ZodType<T>, description: string): Definition<T | undefined> =>
  setting<T | undefined>(schema, undefined, description);
const operator = <T>(definition: Definition<T>): Definition<T> => ({ ...definition, operatorOnly: true });

const variableName = v.matching(/^[A-Za-z_]\w*$/, 'the name of an environment variable, not its value');
const address = v.text.pipe(z.url({ protocol: /^https?$/, error: 'must be an http or https address' }));
const template = v.text.refine(
  (value) => !/\{(?!(subject|title|number|branch)\})\w+\}/.test(value),
  'may use only {title}, {subject}, {number} and {branch}',
);
const DAY_IN_MINUTES = 24 * 60;

// biome-ignore format: one setting a line reads as a table
export const SETTINGS = {
  prompt: optional(v.text, 'The task of a schedule or dispatch. On other events, extra instructions.'),
  promptFile: optional(v.text, 'A file that holds the prompt.'),
  label: setting(v.text, 'vibe', 'The label that starts a run on an issue.'),
  triggerPhrase: setting(v.text, '/vibe', 'The phrase that starts a run in a comment.'),
  allowUsers: operator(setting(v.list, [], 'People who may start a run without write access.')),
  allowBots: operator(setting(v.list, [], 'Bots that may start a run.')),
  maxRunsPerDay: setting(v.whole(10_000), 20, 'The most runs on one issue or pull request in 24 hours.'),
  fixChecks: operator(setting(v.whole(100, 0), 0, "How often a run may answer a failed check on one of Vibe Runner's own pull requests.")),
  base: optional(v.text, 'The branch to start from and merge into. By default, the default branch; locally, the current one.'),
  branch: optional(v.text, 'The branch for the work. By default `vibe/issue-N`, or `vibe/` and a slug of the task.'),

  provider: operator(setting(v.oneOf('anthropic', 'bedrock', 'vertex', 'openai', 'openai-compatible', 'script'), 'anthropic', '`anthropic`, `bedrock`, `vertex`, `openai`, `openai-compatible`, or `script`, which plays the replies in the file that `model` names. With `model: none`, `script` ends the run after setup.')),
  model: optional(v.text, 'The model. For `anthropic` the default is the newest Sonnet with a known price; other providers need it set.'),
  effort: optional(v.oneOf('none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'), "How hard the model reasons, such as `low`, `medium` or `high`. By default, the provider's choice."),
  apiKey: operator(optional(v.text, "The provider's key. For `anthropic` and `openai` it is read from `ANTHROPIC_API_KEY` or `OPENAI_API_KEY` by default. For `openai-compatible` it is optional, and `OPENAI_API_KEY` is sent only to OpenAI or `OPENAI_BASE_URL`. `bedrock` and `vertex` use the cloud's own credentials without it.")),
  apiKeyEnv: operator(optional(variableName, 'Another environment variable to read the key from.')),
  baseUrl: operator(optional(address, "The provider's address, for a gateway or a compatible server.")),
  price: operator(optional(v.price, 'Dollars for a million input and output tokens, such as `3, 15`, for a model with no known price. Without it, such a hosted model counts as `30, 180`.')),
  contextWindow: optional(v.whole(100_000_000, 2048), "The model's context in tokens, where it is not known."),

  maxTurns: setting(v.whole(100_000), 100, 'The most model replies, for all agents of a run together.'),
  maxCostUsd: setting(v.amount(100_000), 5, 'The most that a run may cost, in dollars. An unknown private model needs `price`.'),
  maxTokens: setting(v.whole(100_000_000_000), 10_000_000, 'The most tokens that a run may use, cached ones included.'),
  timeoutMinutes: setting(v.amount(DAY_IN_MINUTES), 30, 'The longest that the agents may work.'),

  allowedCommands: setting(v.programs, ['auto'], 'The programs that commands may start. Include `auto` to keep the detected ones. `any` turns off this list but no other rule, and is for operators only.'),
  blockedCommands: setting(v.programs, [], 'More programs to refuse.'),
  commandTimeoutSecs: setting(v.whole(LIMITS.commandSeconds), 120, 'The time limit of one command, unless the agent asks for another.'),
  allowNetwork: operator(setting(v.flag, false, 'Permits the agent a network. It has one only when `network` is set too.')),
  network: operator(setting(v.textOr('none', 'default'), 'none', "The agent's network: `none`, `default` for the engine's own, or a name.")),
  readOnly: setting(v.flag, false, 'Answer a question. The agent gets no tool that writes.'),
  protectedFiles: operator(setting(v.list, ['.github/**', '.gitea/**', '.vibe/**', '**/CODEOWNERS', '.gitmodules'], 'Globs that a run never changes.')),

  runner: operator(setting(v.oneOf('container', 'host'), 'container', '`host` runs commands with no container, and the report says so.')),
  engine: operator(setting(v.oneOf('auto', 'docker', 'podman'), 'auto', '`docker`, `podman`, or `auto` for the first of those that answers.')),
  image: setting(v.textOr('auto'), 'auto', 'The container image. `auto` is an official image for the detected toolchain.'),
  reuseContainer: setting(v.flag, true, '`false` starts one container for each command.'),
  cpus: operator(optional(v.amount(1024), "The container's CPUs. By default 4, or all if there are fewer.")),
  memory: operator(setting(v.size, '4g', "The container's memory.")),
  pidsLimit: operator(setting(v.whole(1_000_000, 16), 1024, 'The most processes and threads in the container.')),
  tmpSize: operator(setting(v.size, '1g', "The size of the container's `/tmp`.")),
  user: operator(optional(v.text, "The container's `UID:GID`. By default your own, 65532 when you are root, or 0 on rootless docker.")),
  mounts: operator(setting(v.lines, [], 'Host paths to mount, one a line, as `SOURCE:TARGET`. Read-only unless `:rw` follows.')),
  env: operator(setting(v.variables, [], "Variables for commands, as `NAME=value`, or `NAME` to pass on the host's value.")),
  extraReadPaths: operator(setting(v.list, [], 'Host paths that the file tools may also read.')),
  plugins: operator(setting(v.plugins, [], 'Command lines of plugins and MCP servers. They run on the host.')),

  services: setting(v.services, 'auto', 'Containers beside the agent and the checks, such as a database: `none`, a list of images, or tables in the config file.'),
  systemPackages: setting(v.packages, ['auto'], 'Debian packages to add to the image. Include `auto` to keep the detected ones. `none` adds none.'),
  extendImage: operator(setting(v.flag, true, '`false` forbids the step that adds system packages and toolchains to the image, which runs as root in a container.')),
  testEnv: setting(v.literals, ['auto'], 'Variables for setup, commands and checks, as `NAME=value`. Include `auto` to keep the detected ones. `none` sets none.'),
  cacheDir: operator(optional(v.textOr('none'), "Where finished setups are kept. By default your cache folder, or the service's data folder; in the Action, nowhere. `none` turns the cache off.")),
  setup: setting(v.script, 'auto', 'A script that installs dependencies before the agent starts. `none` skips it.'),
  setupNetwork: operator(setting(v.textOr('none', 'default'), 'default', "Setup's network: `default` for the engine's own, a name, or `none`, which is the service's default.")),
  setupSecrets: operator(setting(v.variables, [], 'Variables that only setup and package installs get, as `NAME` or `NAME=value`.')),
  setupTimeoutMinutes: setting(v.amount(DAY_IN_MINUTES), 20, 'The time limit of setup.'),
  dependencyChanges: operator(setting(v.oneOf('report', 'install'), 'report', "`install` gives the agent the tool `install_package`, which uses setup's network and secrets. With `report`, a changed manifest is not verified.")),
  prepare: setting(v.script, 'auto', 'A script that builds, generates or migrates. It runs offline, before the agent and before every check. `none` skips it.'),
  verify: setting(v.script, 'auto', 'A script that checks the result in a new container. `none` skips it.'),
  verifyBaseline: setting(v.oneOf('warn', 'require', 'off'), 'warn', 'When `verify` fails before any change: `warn` goes on and says so, `require` stops, `off` skips that first run.'),
  verifyTimeoutMinutes: setting(v.amount(DAY_IN_MINUTES), 20, 'The time limit of one round of `verify`.'),
  testReports: setting(v.list, ['auto'], 'Globs of the JUnit XML files that `verify` writes, for a test runner that `auto` does not know.'),
  knownFailures: setting(v.oneOf('allow', 'fail'), 'allow', '`allow` excuses tests that fail on the base too. With `fail`, any failing test fails the run.'),
  requireProof: setting(v.flag, false, 'A change needs a test that fails without it and passes with it. If it has none, it goes back to the agent once, and then into a draft.'),
  review: setting(v.flag, false, 'A second, read-only agent reviews the diff first.'),
  configGuard: operator(setting(v.oneOf('block', 'report'), 'block', 'When git configuration changed during the run: `block` pushes nothing, `report` opens a draft that shows the keys.')),

  githubToken: operator(optional(v.text, "The token for GitHub. By default the job's, or `GITHUB_TOKEN`.")),
  draft: setting(v.flag, false, 'Open the pull request as a draft.'),
  labels: setting(v.list, [], 'Labels for the pull request.'),
  reviewers: setting(v.list, [], 'People, or teams as `org/team`, to ask for a review.'),
  signCommits: setting(v.flag, false, "Make commits through GitHub's API, which signs those of an App or the job's token."),
  prTitle: setting(template, '{subject}', "The pull request's title, with `{subject}` for the agent's description of the change, `{title}` for the task's title, `{number}` and `{branch}`."),
  commitMessage: setting(template, '{subject}', 'The commit message, with the same placeholders.'),
  mode: operator(setting(v.oneOf('all', 'run', 'publish', 'recover'), 'all', '`run` only writes the Proposal, `publish` only publishes one, `all` does both. `recover` saves the work of an earlier step that was killed, so that the next step can upload it.')),
  outputDir: operator(optional(v.text, "The folder for the Proposal: the run's commits, report and transcript. By default a temporary one.")),
};

export type SettingKey = keyof typeof SETTINGS;
export type Settings = { readonly [Key in SettingKey]: (typeof SETTINGS)[Key]['fallback'] };
export const SETTING_KEYS = Object.keys(SETTINGS) as readonly SettingKey[];
