# One small clean-up a week. A run is skipped, at no cost, while the last pull request is open.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner on a schedule

on:
  schedule:
    - cron: '17 4 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  vibe:
    name: Remove dead code
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency:
      group: vibe-dead-code
      cancel-in-progress: false
    permissions:
      contents: write # push the branch
      pull-requests: write # open the pull request
    steps:
      - name: Keep the setup cache
        uses: actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
        with:
          path: ${{ runner.temp }}/vibe-cache
          key: vibe-setup-${{ github.run_id }}
          restore-keys: vibe-setup-
      - uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          api-key: ${{ secrets.ANTHROPIC_API_KEY }} # zizmor: ignore[secrets-outside-env]
          cache-dir: ${{ runner.temp }}/vibe-cache
          branch: vibe/dead-code
          prompt: |
            Remove dead code

            Find functions, exports and files that nothing uses, and delete them.
            Change no behaviour. If you find none, change nothing.
          max-cost-usd: 2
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
