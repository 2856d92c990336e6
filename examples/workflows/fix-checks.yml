# When CI fails on one of Vibe Runner's own pull requests, a run reads the log and repairs the change.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner on failed checks

# This event has secrets whoever started CI. No code of the event's is checked out or run on the host, and the action
# goes on only for a commit that it pushed itself.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [CI] # the `name` of each workflow whose failure should be repaired
    types: [completed]
    branches: ['vibe/**', 'vibe-*', '**/vibe-*'] # and the one that `branch` names, if you set it

permissions: {}

jobs:
  vibe:
    name: Repair the failed check
    # This only spares a runner. The action decides for itself which commits and checks count.
    if: >-
      contains(fromJSON('["failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: vibe-${{ github.event.workflow_run.pull_requests[0].number || github.event.workflow_run.head_branch }}
      cancel-in-progress: false
    permissions:
      contents: write # push the repair
      pull-requests: write # comment on the pull request, and refresh its report
      issues: read # read the issue that it closes
      checks: read # find the checks that fail
      statuses: read # the same, for CI that reports statuses
      actions: read # and read the end of their logs
    steps:
      - name: Keep the setup cache
        uses: actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
        with:
          path: ${{ runner.temp }}/vibe-cache
          key: vibe-setup-${{ github.run_id }}
          restore-keys: vibe-setup-
      # CI waits for approval after a push with the job's token. With an App's token as `github-token`, it starts at once.
      - uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          cache-dir: ${{ runner.temp }}/vibe-cache
          fix-checks: 2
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
