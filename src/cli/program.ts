// The commands and their flags. Each command's code is loaded only when it is the one that runs.
import { Command, CommanderError } from 'commander';
import { VibeError } from '../core/errors.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { createMasker } from '../core/secrets.ts';
import { secretsOf } from '../core/settings/environment.ts';
import { resolveSettings } from '../core/settings/layers.ts';
import { VERSION } from '../core/version.ts';
import type { CliContext } from './context.ts';
import { showOutcome } from './outcome.ts';
import { serveCommand, SERVICE_KEYS, withServiceFlags } from './serve.ts';
import { defineServiceCommands } from './service-commands.ts';
import { type GivenSettings, givenSettings, normaliseFlags, withSettingFlags } from './settings.ts';

interface Flags {
  readonly [name: string]: unknown;
  readonly repo?: string;
  readonly json?: boolean;
  readonly jsonl?: boolean;
  readonly publish?: boolean;
  readonly force?: boolean;
  readonly live?: boolean;
  readonly run?: boolean;
  readonly repository?: string;
  readonly branch?: string;
  readonly action?: string;
}

type Handler = (argument: string | undefined, flags: Flags, given: GivenSettings) => Promise<number | Outcome>;

const FIRST_STEPS = `
To start, in your repository:
  vibe-runner doctor --run     Check that your tests run in the container
  vibe-runner run "Add tax"    Leave the change on the branch vibe/add-tax
  vibe-runner init             Write a workflow, to start runs from issues`;

/** Runs the command line, and resolves to the exit code. No failure leaves it as a stack trace. */
export async function runCli(args: readonly string[], context: CliContext): Promise<number> {
  let exitCode = 0;
  const program = new Command('vibe-runner')
    .description('Turns a task into a branch or a pull request, with a coding agent in a hardened container.')
    .version(VERSION)
    .addHelpText('after', FIRST_STEPS)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.stdout.write(text),
      writeErr: (text) => context.stderr.write(text),
    });
  const on = (command: Command, handler: Handler): void => {
    command.action(async () => {
      exitCode = await dispatch(command, handler, context);
    });
  };
  defineCommands(program, on, context);
  try {
    await program.parseAsync(normaliseFlags(args), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
}

async function dispatch(command: Command, handler: Handler, context: CliContext): Promise<number> {
  const flags = command.opts<Flags>();
  const masker = createMasker(secretsOf({}, context.env));
  try {
    const forService = ['serve', 'move-database'].includes(command.name());
    const given = await givenSettings(flags, context.cwd, forService ? SERVICE_KEYS : []);
    for (const secret of secretsOf(resolveSettings(...given.layers), context.env)) masker.add(secret);
    for (const warning of given.warnings) context.stderr.write(`warning: ${warning}\n`);
    const result = await handler(command.args[0], flags, given);
    return typeof result === 'number' ? result : showOutcome(result, flags.json ?? false, context);
  } catch (error) {
    const outcome = failed(error);
    return showOutcome(
      { ...outcome, message: masker.maskSecretsAndPatterns(outcome.message) },
      flags.json ?? false,
      context,
    );
  }
}

function defineCommands(program: Command, on: (command: Command, handler: Handler) => void, context: CliContext): void {
  const inRepo = (command: Command): Command =>
    command.option('--repo <dir>', 'The repository. By default, the one that you are in.');
  const asJson = (command: Command): Command => command.option('--json', 'Print the outputs as one JSON object.');

  const demo = program.command('demo').description('Run the whole pipeline on a sample repository, with no account.');
  on(withSettingFlags(demo.option('--live', 'Use a real model.')), async (_, flags, given) =>
    (await import('./demo.ts')).demoCommand(flags, given, context),
  );

  const run = program
    .command('run [task]')
    .allowExcessArguments()
    .description('Have the agent do a task on a new branch. Your files do not change.');
  on(
    withSettingFlags(asJson(inRepo(run)).option('--publish', 'Also open a pull request. Needs GITHUB_TOKEN.')),
    async (text, flags, given) => {
      if (run.args.length > 1)
        throw new VibeError('settings', 'The task must be one argument. Put it in quotes: vibe-runner run "Add tax".');
      const { runCommand, nextStep } = await import('./run.ts');
      const outcome = await runCommand({ ...flags, text }, given, context);
      const code = showOutcome(outcome, flags.json ?? false, context);
      if (!flags.json) context.stdout.write(nextStep(outcome));
      return code;
    },
  );

  const publish = program
    .command('publish <dir>')
    .description("Open a pull request from a run's output folder (its Proposal).");
  on(
    withSettingFlags(asJson(publish.requiredOption('--repository <owner/name>', 'The repository to push to.'))),
    async (dir = '', { repository = '', branch }, given) => {
      const [{ publishFolder }, { connect }] = await Promise.all([
        import('../intake/publish-local.ts'),
        import('../forge/github/connect.ts'),
      ]);
      const { env, cwd, signal } = context;
      return publishFolder({ dir, repository, branch }, given, { env, cwd, signal, connect });
    },
  );

  const merge = program
    .command('merge <branch>')
    .description("Merge a run's branch into your checkout, unless its checks failed or git's configuration changed.");
  on(inRepo(merge).option('--force', 'Merge although the checks failed.'), async (branch = '', { repo, force }) =>
    (await import('./merge.ts')).mergeCommand({ branch, repo, force }, context),
  );

  const guard = program.command('guard').description("Review changes to the repository's git configuration.");
  const diff = guard.command('diff <branch>').description('Show the git settings that changed since the run began.');
  on(inRepo(diff), async (branch = '', { repo }) =>
    (await import('./guard.ts')).guardDiffCommand({ branch, repo }, context),
  );
  const accept = guard
    .command('accept <branch>')
    .description('Accept those changes, so that the branch can be merged.');
  on(inRepo(accept), async (branch = '', { repo }) =>
    (await import('./guard.ts')).guardAcceptCommand({ branch, repo }, context),
  );

  const check = program
    .command('policy')
    .description('See which shell commands the agent may run.')
    .command('check [command]')
    .description('Say whether a command is allowed, without running it.');
  on(
    withSettingFlags(inRepo(check).option('--jsonl', 'Read one {"command": "…"} a line from standard input.')),
    async (command, flags, given) => (await import('./policy.ts')).policyCommand({ ...flags, command }, given, context),
  );

  const init = program.command('init').description('Write a workflow and .vibe/config.toml for this repository.');
  init.option(
    '--action <owner/name@ref>',
    'Your copy of the Action. By default, where this program was installed from.',
  );
  on(withSettingFlags(inRepo(init)), async (_, flags, given) =>
    (await import('./init.ts')).initCommand(flags, given, context),
  );

  const doctor = program.command('doctor').description('Check the engine, image, key, token and repository settings.');
  on(
    withSettingFlags(inRepo(doctor).option('--run', 'Also run setup and your tests. No model is called.')),
    async (_, flags, given) => (await import('./doctor.ts')).doctorCommand(flags, given, context),
  );

  const serve = program.command('serve').description('Run the service: webhooks, a queue, workers and a dashboard.');
  on(withSettingFlags(withServiceFlags(serve)), (_, flags, given) => serveCommand(flags, given, context));
  defineServiceCommands(program, on, context);
}
