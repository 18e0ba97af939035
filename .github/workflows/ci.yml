name: CI

on:
  push:
    branches: [main]
  pull_request:
  # A tag runs it through release.yml, which waits for it.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The Bluetooth suite boots Debian's kernel.
    container:
      image: rust:1-bookworm
      # The phones suite makes network namespaces.
      options: --cap-add=SYS_ADMIN --cap-add=NET_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes python3-venv && git config --global safe.directory '*'
      - uses: actions/checkout@v5
        with:
          # The `releases` suite builds earlier releases from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run

  binary:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-22.04, file: dama }
          - { system: macos-arm64, runner: macos-15, file: dama }
          - { system: windows-x86_64, runner: windows-2025, file: dama.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      - name: Check that it runs
        run: test "$(target/release/dama perft --variant turkish --depth 5)" = 85090
      - name: Pack it with the licences
        run: |
          cp target/release/${{ matrix.file }} .
          tar -czf dama-${{ matrix.system }}.tar.gz ${{ matrix.file }} LICENSE-*
      - uses: actions/upload-artifact@v4
        with:
          name: dama-${{ matrix.system }}
          path: dama-${{ matrix.system }}.tar.gz
          if-no-files-found: error
