import type { Layer } from '../../core/settings/layers.ts';
import { publicName } from '../../core/settings/names.ts';
import { SETTING_KEYS, type SettingKey, SETTINGS, type Settings } from '../../core/settings/schema.ts';
import { type ActionSource, PLACEHOLDER } from './action-source.ts';

export interface Place {
  /** Without it, the workflow has a placeholder. */
  readonly source?: ActionSource;
  /** Enterprise Server or Gitea, where version 4 and later of the upload action do not run. */
  readonly ownServer?: boolean;
  /** The server's address, if it is Gitea. */
  readonly gitea?: string;
}

const UPLOAD = {
  hosted: { pin: '043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1', inputs: '\n          overwrite: true' },
  ownServer: { pin: 'c6a3b2bd78b3985e4b2f15397fec357f0fd808de # v3.2.2-node20', inputs: '' },
};

/** Settings that may hold a secret, or that describe this machine and not a runner. */
const NOT_COPIED: readonly SettingKey[] = [
  'apiKey',
  'apiKeyEnv',
  'githubToken',
  'setupSecrets',
  'env',
  'plugins',
  'mounts',
  'extraReadPaths',
  'mode',
  'outputDir',
  'cacheDir',
];

/** A cloud trusts the job's own short-lived token, so no key is stored. */
const CLOUDS: Partial<Record<Settings['provider'], { variables: string[]; signIn: string; env: string }>> = {
  bedrock: {
    variables: ['AWS_ROLE_ARN', 'AWS_REGION'],
    signIn: `
      - uses: aws-actions/configure-aws-credentials@61815dcd50bd041e203e49132bacad1fd04d2708 # v5.1.1
        with:
          role-to-assume: \${{ vars.AWS_ROLE_ARN }}
          aws-region: \${{ vars.AWS_REGION }}
          role-duration-seconds: 7200 # as long as the job; the role must allow it`,
    env: '',
  },
  vertex: {
    variables: ['GOOGLE_CLOUD_PROJECT', 'GOOGLE_IDENTITY_PROVIDER', 'CLOUD_ML_REGION'],
    signIn: `
      - uses: google-github-actions/auth@7c6bc770dae815cd3e89ee6cdf493a5fab2cc093 # v3.0.0
        with:
          project_id: \${{ vars.GOOGLE_CLOUD_PROJECT }}
          workload_identity_provider: \${{ vars.GOOGLE_IDENTITY_PROVIDER }}`,
    env: `
        env:
          CLOUD_ML_REGION: \${{ vars.CLOUD_ML_REGION }}`,
  },
};

function cloudOf({ provider, apiKeyEnv }: Settings) {
  return apiKeyEnv ? undefined : CLOUDS[provider];
}

/** What the user must do before the workflow can reach the model. */
export function credentialsStep(settings: Settings, { gitea }: Place): string {
  const cloud = cloudOf(settings);
  if (gitea && !cloud) return `In Settings > Actions > Secrets, store the model's key as ${keySecret(settings)}.`;
  return cloud
    ? `Let your cloud trust this repository's OIDC token, and store these with gh variable set: ${cloud.variables.join(', ')}`
    : `Store the model's key as a repository secret: gh secret set ${keySecret(settings)}`;
}

/** The name of the repository secret that holds the model's key. */
function keySecret({ apiKeyEnv, provider }: Settings): string {
  if (provider === 'openai-compatible') return apiKeyEnv ?? 'MODEL_API_KEY';
  return apiKeyEnv ?? (provider === 'openai' ? 'OPENAI_API_KEY' : 'ANTHROPIC_API_KEY');
}

export function belongsInWorkflow(key: SettingKey, given: Layer): boolean {
  return SETTINGS[key].operatorOnly === true || (key === 'allowedCommands' && given[key]?.includes('any') === true);
}

/** One workflow for labels, comments and dispatches. `given` adds the settings that only an operator may make. */
export function workflowText(settings: Settings, given: Layer, { source, ownServer, gitea }: Place = {}): string {
  const { repository, commit, ref } = source ?? PLACEHOLDER;
  const remark = source ? ref : 'zizmor: ignore[unpinned-uses]';
  // Gitea takes an action with no address from github.com, where that name may be anybody's.
  const action = `${gitea ? `${gitea}/` : ''}${repository}@${commit}${remark ? ` # ${remark}` : ''}`;
  const upload = UPLOAD[ownServer ? 'ownServer' : 'hosted'];
  const literal = (word: string): string => `'${word.replace(/\s+/g, ' ').replaceAll("'", "''")}'`;
  // Gitea's label events do not say which label was added.
  const labelled = gitea
    ? `(github.event_name == 'issues' && contains(github.event.issue.labels.*.name, ${literal(settings.label)}))`
    : `github.event.label.name == ${literal(settings.label)}`;
  const says = `contains(github.event.comment.body || github.event.review.body, ${literal(settings.triggerPhrase)})`;
  const inputs = SETTING_KEYS.filter((key) => belongsInWorkflow(key, given) && !NOT_COPIED.includes(key))
    .filter((key) => given[key] !== undefined)
    .map((key) => `\n          ${publicName(key)}: ${JSON.stringify(inputText(given[key]))}`);
  const cloud = cloudOf(settings);
  const key = `\n          api-key: \${{ secrets.${keySecret(settings)} }} # zizmor: ignore[secrets-outside-env]`;
  return `name: Vibe Runner

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      prompt:
        description: What should be done
        required: true

permissions: {}

jobs:
  vibe:
    name: Vibe Runner
    # This only spares a runner. The action decides for itself who may ask, and what counts as asking.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      ${labelled} ||
      ${settings.allowBots.length > 0 ? says : `(github.event.sender.type != 'Bot' &&\n      ${says})`}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency:
      group: vibe-\${{ github.event.issue.number || github.event.pull_request.number || github.run_id }}
      cancel-in-progress: false
    permissions:
      contents: write # push the branch
      pull-requests: write # open the pull request, and answer on it
      issues: write # answer on the issue
      checks: read # show the agent which checks fail
      statuses: read # the same, for CI that reports statuses
      actions: read # and the end of their logs${cloud ? '\n      id-token: write # sign in to the cloud that serves the model' : ''}
    steps:
      - name: Keep the setup cache
        # On these events a job would also read what the pull request's own workflows saved.
        if: \${{ !startsWith(github.event_name, 'pull_request') }}
        uses: actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
        with:
          path: \${{ runner.temp }}/vibe-cache
          key: vibe-setup-\${{ github.run_id }}
          restore-keys: vibe-setup-${cloud?.signIn ?? ''}
      - name: Vibe Runner
        uses: ${action}${cloud?.env ?? ''}
        with:${cloud ? '' : key}
          cache-dir: \${{ runner.temp }}/vibe-cache
          prompt: \${{ inputs.prompt }}
          output-dir: \${{ runner.temp }}/proposal${inputs.join('')}
      - name: Save the work of a killed run
        if: failure() || cancelled()
        uses: ${action}
        with:${cloud ? '' : key}
          mode: recover
      - name: Keep the Proposal
        if: always()
        uses: actions/upload-artifact@${upload.pin}
        with:
          name: proposal
          # Whoever can read the repository can download this, so the transcript stays out.
          path: |
            \${{ runner.temp }}/proposal
            !\${{ runner.temp }}/proposal/**/transcript.jsonl
          if-no-files-found: ignore${upload.inputs}
          retention-days: 14
`;
}

/** Lists and prices are written with commas. */
function inputText(value: unknown): string {
  return typeof value === 'object' && value !== null ? Object.values(value).join(', ') : String(value);
}
