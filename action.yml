# Generated from src/core/settings/schema.ts by `npm run bundle`.
name: Vibe Runner
description: Turns a labelled issue, a schedule or a PR comment into a pull request, with a coding agent in a hardened container.
branding:
  icon: git-pull-request
  color: purple
inputs:
  prompt:
    description: The task of a schedule or dispatch. On other events, extra instructions.
  prompt-file:
    description: A file that holds the prompt.
  label:
    description: "The label that starts a run on an issue. Default: `vibe`."
  trigger-phrase:
    description: "The phrase that starts a run in a comment. Default: `/vibe`."
  allow-users:
    description: People who may start a run without write access.
  allow-bots:
    description: Bots that may start a run.
  max-runs-per-day:
    description: "The most runs on one issue or pull request in 24 hours. Default: `20`."
  fix-checks:
    description: "How often a run may answer a failed check on one of Vibe Runner's own pull requests. Default: `0`."
  base:
    description: The branch to start from and merge into. By default, the default branch; locally, the current one.
  branch:
    description: The branch for the work. By default `vibe/issue-N`, or `vibe/` and a slug of the task.
  provider:
    description: "`anthropic`, `bedrock`, `vertex`, `openai`, `openai-compatible`, or `script`, which plays the replies in the file that `model` names. With `model: none`, `script` ends the run after setup. Default: `anthropic`."
  model:
    description: The model. For `anthropic` the default is the newest Sonnet with a known price; other providers need it set.
  effort:
    description: How hard the model reasons, such as `low`, `medium` or `high`. By default, the provider's choice.
  api-key:
    description: The provider's key. For `anthropic` and `openai` it is read from `ANTHROPIC_API_KEY` or `OPENAI_API_KEY` by default. For `openai-compatible` it is optional, and `OPENAI_API_KEY` is sent only to OpenAI or `OPENAI_BASE_URL`. `bedrock` and `vertex` use the cloud's own credentials without it.
  api-key-env:
    description: Another environment variable to read the key from.
  base-url:
    description: The provider's address, for a gateway or a compatible server.
  price:
    description: Dollars for a million input and output tokens, such as `3, 15`, for a model with no known price. Without it, such a hosted model counts as `30, 180`.
  context-window:
    description: The model's context in tokens, where it is not known.
  max-turns:
    description: "The most model replies, for all agents of a run together. Default: `100`."
  max-cost-usd:
    description: "The most that a run may cost, in dollars. An unknown private model needs `price`. Default: `5`."
  max-tokens:
    description: "The most tokens that a run may use, cached ones included. Default: `10000000`."
  timeout-minutes:
    description: "The longest that the agents may work. Default: `30`."
  allowed-commands:
    description: "The programs that commands may start. Include `auto` to keep the detected ones. `any` turns off this list but no other rule, and is for operators only. Default: `auto`."
  blocked-commands:
    description: More programs to refuse.
  command-timeout-secs:
    description: "The time limit of one command, unless the agent asks for another. Default: `120`."
  allow-network:
    description: "Permits the agent a network. It has one only when `network` is set too. Default: `false`."
  network:
    description: "The agent's network: `none`, `default` for the engine's own, or a name. Default: `none`."
  read-only:
    description: "Answer a question. The agent gets no tool that writes. Default: `false`."
  protected-files:
    description: "Globs that a run never changes. Default: `.github/**`, `.gitea/**`, `.vibe/**`, `**/CODEOWNERS`, `.gitmodules`."
  runner:
    description: "`host` runs commands with no container, and the report says so. Default: `container`."
  engine:
    description: "`docker`, `podman`, or `auto` for the first of those that answers. Default: `auto`."
  image:
    description: "The container image. `auto` is an official image for the detected toolchain. Default: `auto`."
  reuse-container:
    description: "`false` starts one container for each command. Default: `true`."
  cpus:
    description: The container's CPUs. By default 4, or all if there are fewer.
  memory:
    description: "The container's memory. Default: `4g`."
  pids-limit:
    description: "The most processes and threads in the container. Default: `1024`."
  tmp-size:
    description: "The size of the container's `/tmp`. Default: `1g`."
  user:
    description: The container's `UID:GID`. By default your own, 65532 when you are root, or 0 on rootless docker.
  mounts:
    description: Host paths to mount, one a line, as `SOURCE:TARGET`. Read-only unless `:rw` follows.
  env:
    description: Variables for commands, as `NAME=value`, or `NAME` to pass on the host's value.
  extra-read-paths:
    description: Host paths that the file tools may also read.
  plugins:
    description: Command lines of plugins and MCP servers. They run on the host.
  services:
    description: "Containers beside the agent and the checks, such as a database: `none`, a list of images, or tables in the config file. Default: `auto`."
  system-packages:
    description: "Debian packages to add to the image. Include `auto` to keep the detected ones. `none` adds none. Default: `auto`."
  extend-image:
    description: "`false` forbids the step that adds system packages and toolchains to the image, which runs as root in a container. Default: `true`."
  test-env:
    description: "Variables for setup, commands and checks, as `NAME=value`. Include `auto` to keep the detected ones. `none` sets none. Default: `auto`."
  cache-dir:
    description: Where finished setups are kept. By default your cache folder, or the service's data folder; in the Action, nowhere. `none` turns the cache off.
  setup:
    description: "A script that installs dependencies before the agent starts. `none` skips it. Default: `auto`."
  setup-network:
    description: "Setup's network: `default` for the engine's own, a name, or `none`, which is the service's default. Default: `default`."
  setup-secrets:
    description: Variables that only setup and package installs get, as `NAME` or `NAME=value`.
  setup-timeout-minutes:
    description: "The time limit of setup. Default: `20`."
  dependency-changes:
    description: "`install` gives the agent the tool `install_package`, which uses setup's network and secrets. With `report`, a changed manifest is not verified. Default: `report`."
  prepare:
    description: "A script that builds, generates or migrates. It runs offline, before the agent and before every check. `none` skips it. Default: `auto`."
  verify:
    description: "A script that checks the result in a new container. `none` skips it. Default: `auto`."
  verify-baseline:
    description: "When `verify` fails before any change: `warn` goes on and says so, `require` stops, `off` skips that first run. Default: `warn`."
  verify-timeout-minutes:
    description: "The time limit of one round of `verify`. Default: `20`."
  test-reports:
    description: "Globs of the JUnit XML files that `verify` writes, for a test runner that `auto` does not know. Default: `auto`."
  known-failures:
    description: "`allow` excuses tests that fail on the base too. With `fail`, any failing test fails the run. Default: `allow`."
  require-proof:
    description: "A change needs a test that fails without it and passes with it. If it has none, it goes back to the agent once, and then into a draft. Default: `false`."
  review:
    description: "A second, read-only agent reviews the diff first. Default: `false`."
  config-guard:
    description: "When git configuration changed during the run: `block` pushes nothing, `report` opens a draft that shows the keys. Default: `block`."
  github-token:
    description: The token for GitHub. By default the job's, or `GITHUB_TOKEN`.
    default: ${{ github.token }}
  draft:
    description: "Open the pull request as a draft. Default: `false`."
  labels:
    description: Labels for the pull request.
  reviewers:
    description: People, or teams as `org/team`, to ask for a review.
  sign-commits:
    description: "Make commits through GitHub's API, which signs those of an App or the job's token. Default: `false`."
  pr-title:
    description: "The pull request's title, with `{subject}` for the agent's description of the change, `{title}` for the task's title, `{number}` and `{branch}`. Default: `{subject}`."
  commit-message:
    description: "The commit message, with the same placeholders. Default: `{subject}`."
  mode:
    description: "`run` only writes the Proposal, `publish` only publishes one, `all` does both. `recover` saves the work of an earlier step that was killed, so that the next step can upload it. Default: `all`."
  output-dir:
    description: "The folder for the Proposal: the run's commits, report and transcript. By default a temporary one."
  config:
    description: The operator's config file, which may set every name.
outputs:
  conclusion:
    description: "`success`, `no-changes`, `skipped`, `incomplete`, `blocked`, `error` or `cancelled`."
  pull-request-number:
    description: The number of the pull request, if there is one.
  pull-request-url:
    description: Its address.
  pull-request-operation:
    description: "`created`, `updated` or `none`."
  branch:
    description: The branch that holds the work.
  verification:
    description: "`passed`; `known-failures`, where only tests fail that fail on the base too; `failed`; or `none`, where nothing ran or the result does not apply to the change."
  proof:
    description: "`proven`, where a test fails without the change and passes with it; `unproven`, where tests were added or changed and none does that; or `none`."
  config-guard:
    description: "`clean`, `changed` or `unknown`."
  cost-usd:
    description: What the model calls cost, in dollars. Empty when the price is unknown.
  output-dir:
    description: The folder that holds the Proposal.
  final-message:
    description: The agent's summary or answer; the reason, where the run ended without one. Untrusted text.
runs:
  using: node24
  main: dist/action.js
  post: dist/action.js
