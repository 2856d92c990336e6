# Jobs that an issue or a comment starts may only be able to read the Actions cache. This one fills it for them.
# It runs setup, calls no model and needs no key. Give it the same image and setup settings as your other workflows.
#
# Replace __OWNER__ and __COMMIT__: the owner of your copy of Vibe Runner, and one of its commits.
name: Fill Vibe Runner's setup cache

on:
  schedule:
    - cron: '43 4 * * *'
  workflow_dispatch:

permissions: {}

jobs:
  vibe:
    name: Run setup
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency:
      group: vibe-fill-cache
      cancel-in-progress: false
    permissions:
      contents: read # fetch the code
      pull-requests: read # look for an open pull request of this task
    steps:
      - name: Keep the setup cache
        uses: actions/cache@8b402f58fbc84540c8b491a91e594a4576fec3d7 # v5.0.2
        with:
          path: ${{ runner.temp }}/vibe-cache
          key: vibe-setup-${{ github.run_id }}
          restore-keys: vibe-setup-
      - uses: __OWNER__/vibe-runner@__COMMIT__ # zizmor: ignore[unpinned-uses]
        with:
          provider: script
          model: none
          cache-dir: ${{ runner.temp }}/vibe-cache
          prompt: Fill the setup cache.
          read-only: true
