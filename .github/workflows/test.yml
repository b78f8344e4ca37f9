name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  CARGO_TERM_COLOR: always
  # The oldest that Cargo.toml allows. A newer clippy would bring new warnings unannounced.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # No runner has a graphics card, so each names the adapter that it does have.
        include:
          # Mesa's lavapipe, which scripts/test installs.
          - os: ubuntu-latest
            backend: vulkan
          # WARP, which is part of Windows.
          - os: windows-latest
            backend: dx12
          # The virtual machine's Metal device.
          - os: macos-latest
            backend: metal
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      WGPU_BACKEND: ${{ matrix.backend }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Test with and without a window, and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test without a window
        if: runner.os != 'Linux'
        run: cargo test --locked --workspace --all-features --no-fail-fast
      - name: Lint
        if: runner.os != 'Linux'
        run: cargo clippy --locked --workspace --all-features --all-targets -- -D warnings

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: Swatinem/rust-cache@v2
      - name: Build from the crate alone
        run: cargo package --locked
