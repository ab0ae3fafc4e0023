name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The formatter, the linter and the peers differ between releases, and Debian 12's are the reference.
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # Lint compares with an earlier commit.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - run: tools/dev package --check
      - run: tools/dev package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # Homebrew lacks several peers, so this job, unlike the one above, must let their tests skip.
      - run: env -u CI tools/dev test
      - run: env -u CI tools/dev package --check find_package

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p cmake:p ninja:p
      # The Catch2 tests start processes the POSIX way, so here the program is tested from outside.
      - run: cmake --preset release -DDAMIPS_TESTS=OFF && cmake --build --preset release
      - run: build/release/damips test asm/ARCHxx.s tests/games/dama/transcripts/*.transcript
      - run: build/release/damips test asm/ARCHxx.s dama --hidden
