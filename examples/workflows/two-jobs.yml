# The job that runs the agent cannot write to the repository, and the job that writes has no model key.
#
# The App needs write access to contents, issues and pull requests. A branch that an App pushes starts your CI at
# once, with that CI's secrets, on the agent's code.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner in two jobs

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  run:
    name: Run the agent
    if: >-
      github.event.label.name == 'vibe' ||
      (github.event.sender.type != 'Bot' &&
      contains(github.event.comment.body || github.event.review.body, '/vibe'))
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # A job hands over one Proposal, so each request has a group of its own, and none is dropped.
    concurrency:
      group: vibe-${{ github.event.comment.id || github.event.review.id || github.event.issue.number }}
      cancel-in-progress: false
    permissions:
      contents: read # fetch the code
      pull-requests: read # read the reviews
      issues: read # read the comments
      checks: read # show the agent which checks fail
      statuses: read # the same, for CI that reports statuses
      actions: read # and the end of their logs
    steps:
      - name: Keep the setup cache
        # On these events a job would also read what the pull request's own workflows saved.
        if: ${{ !startsWith(github.event_name, 'pull_request') }}
        uses: actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
        with:
          path: ${{ runner.temp }}/vibe-cache
          key: vibe-setup-${{ github.run_id }}
          restore-keys: vibe-setup-
      - uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          cache-dir: ${{ runner.temp }}/vibe-cache
          mode: run
          output-dir: ${{ runner.temp }}/proposal
      - name: Save the work of a killed run
        if: failure() || cancelled()
        uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          mode: recover
      - name: Keep the Proposal
        if: always()
        uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: proposal
          # Whoever can read the repository can download this, so the transcript stays out.
          path: |
            ${{ runner.temp }}/proposal
            !${{ runner.temp }}/proposal/**/transcript.jsonl
          if-no-files-found: ignore
          overwrite: true
          retention-days: 14

  publish:
    name: Publish
    needs: run
    # Every ending gets an answer, even a cancelled job that left no Proposal.
    if: always() && needs.run.result != 'skipped'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions: {}
    steps:
      - name: Fetch the Proposal
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        continue-on-error: true
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal
      - name: Make the App's token
        id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.VIBE_APP_CLIENT_ID }}
          private-key: ${{ secrets.VIBE_APP_PRIVATE_KEY }} # zizmor: ignore[secrets-outside-env]
          permission-contents: write
          permission-issues: write
          permission-pull-requests: write
      - uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          mode: publish
          github-token: ${{ steps.app.outputs.token }}
          output-dir: ${{ runner.temp }}/proposal
