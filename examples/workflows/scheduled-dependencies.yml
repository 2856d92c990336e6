# Updates dependencies once a week, and fixes what breaks.
# A run is skipped, at no cost, while the last pull request is open.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner updates dependencies

on:
  schedule:
    - cron: '43 4 * * 2'
  workflow_dispatch:

permissions: {}

jobs:
  vibe:
    name: Update dependencies
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency:
      group: vibe-dependencies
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
          branch: vibe/dependencies
          dependency-changes: install
          prompt: |
            Update dependencies

            Raise up to ten direct dependencies to their newest versions, with install_package.
            Run the tests after each, and adapt the code where a new version needs it.
            If one needs a large rewrite, install its old version again and say why.
            If all are up to date, change nothing.
          max-cost-usd: 5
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
