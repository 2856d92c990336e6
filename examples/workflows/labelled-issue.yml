# Label an issue `vibe`, and get a pull request. Labelling it again continues that pull request.
# Use comment.yml beside it, so that a reply to the agent's question starts a run.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Vibe Runner on issues

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  vibe:
    name: Resolve the issue
    # This only spares a runner. The action checks the label, and who added it, for itself.
    if: github.event.label.name == 'vibe'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency:
      group: vibe-${{ github.event.issue.number }}
      cancel-in-progress: false
    permissions:
      contents: write # push the branch
      pull-requests: write # open the pull request
      issues: write # answer on the issue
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
