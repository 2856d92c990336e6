# Write `/vibe` and a request on an issue or a pull request, in a review, or on a line of the diff.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner on comments

on:
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  vibe:
    name: Answer the comment
    # This only spares a runner. The action decides for itself who may ask, and what counts as asking.
    if: >-
      github.event.sender.type != 'Bot' &&
      contains(github.event.comment.body || github.event.review.body, '/vibe')
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # GitHub keeps one waiting job in a group. The action also answers the comments whose jobs were dropped.
    concurrency:
      group: vibe-${{ github.event.issue.number || github.event.pull_request.number }}
      cancel-in-progress: false
    permissions:
      contents: write # push the commits
      pull-requests: write # answer on the pull request, and refresh its report
      issues: write # answer on an issue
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
