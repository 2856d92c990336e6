// The commands for the service's operator, besides `serve`.
import type { Command } from 'commander';
import type { CampaignAction } from '../service/campaigns/campaigns.ts';
import type { CliContext } from './context.ts';
import type { GivenSettings } from './settings.ts';

type Flags = Readonly<Record<string, unknown>>;
type On = (
  command: Command,
  handler: (argument: string | undefined, flags: Flags, given: GivenSettings) => Promise<number>,
) => void;

const ACTIONS: Readonly<Record<CampaignAction, string>> = {
  approve: 'End the trial, and start the remaining repositories.',
  pause: 'Start no more runs. Those under way finish.',
  resume: 'Go on after a pause.',
  retry: 'Retry the repositories whose run failed.',
  cancel: 'Stop every run. This cannot be undone.',
};

export function defineServiceCommands(program: Command, on: On, context: CliContext): void {
  const campaign = program
    .command('campaign')
    .description('Make one change in many repositories, through the service.');
  const command = (usage: string, description: string): Command =>
    campaign
      .command(usage)
      .description(description)
      .option(
        '--url <address>',
        "The service's address. Also read from VIBE_SERVICE_URL. The token is read from VIBE_ADMIN_TOKEN.",
      )
      .option('--json', "Print the API's answer.");
  const load = () => import('./campaign.ts');

  const start = command('start <name>', 'Start a campaign on the branch vibe/NAME.')
    .option('--prompt <text>', 'The task for every repository.')
    .option('--prompt-file <file>', 'A file that holds the task.')
    .option(
      '--repositories <list>',
      'OWNER/NAME, with commas. May be repeated.',
      (next: string, earlier?: string) => `${earlier ?? ''}\n${next}`,
    )
    .option('--repositories-file <file>', 'A file with one OWNER/NAME a line.')
    .option('--trial <count>', 'Run only this many repositories, then wait for `campaign approve`.')
    .option('--budget-usd <dollars>', 'For all runs together. By default, max-cost-usd for each repository.');
  on(start, async (name = '', flags) => (await load()).startCampaign(name, flags, context));
  on(command('list', 'List the latest campaigns.'), async (_, flags) => (await load()).listCampaigns(flags, context));
  on(
    command('show <name>', "Show each repository's state, verdicts, cost and pull request."),
    async (name = '', flags) => (await load()).showCampaign(name, flags, context),
  );
  const budget = command('budget <name>', "Change a campaign's budget.").requiredOption(
    '--budget-usd <dollars>',
    'The new budget.',
  );
  for (const each of [...Object.entries(ACTIONS).map(([action, text]) => command(`${action} <name>`, text)), budget])
    on(each, async (name = '', flags) => (await load()).changeCampaign(name, each.name(), flags, context));

  const move = program
    .command('move-database')
    .description("Move the service's embedded database to PostgreSQL. Stop the service first.")
    .option('--config <file>', "The operator's config file.")
    .option('--data-dir <dir>', "The service's data folder.")
    .option('--database-url <address>', 'An empty PostgreSQL database. Also read from VIBE_DATABASE_URL.');
  on(move, async (_, flags, given) => (await import('./move-database.ts')).moveDatabaseCommand(flags, given, context));
}
