name: Release

# A tag drafts a release. A run by hand only builds the archives.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  RUSTUP_TOOLCHAIN: stable

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older system's program runs on newer ones too.
          - os: ubuntu-22.04
            name: runegrid-linux-x86_64
          - os: windows-latest
            name: runegrid-windows-x86_64
          - os: macos-latest
            name: runegrid-macos-arm64
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      NAME: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - name: Build
        if: runner.os != 'Windows'
        run: cargo rustc --locked --release --bin runegrid -- -C strip=symbols
      - name: Build with the manifest, and with the C runtime inside
        if: runner.os == 'Windows'
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        shell: cmd
        run: >-
          cargo rustc --locked --release --bin runegrid --
          -C link-arg=/MANIFEST:EMBED -C "link-arg=/MANIFESTINPUT:%GITHUB_WORKSPACE%\.github\runegrid.manifest"
      - name: Try the program, and pack it
        shell: bash
        run: |
          program=target/release/runegrid
          [[ $RUNNER_OS != Windows ]] || program=$program.exe
          "$program" dungeon --seed 1 --text | grep Health
          mkdir "$NAME" archives
          cp -R "$program" README.md CHANGELOG.md LICENSE assets/OFL.txt assets/DejaVu.txt docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "archives/$NAME.zip" "$NAME"
          else
            tar -czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives/*

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --target wasm32-unknown-unknown
      - run: scripts/web --build
      - run: zip -r ../../runegrid-web.zip .
        working-directory: target/web
      - uses: actions/upload-artifact@v4
        with:
          name: runegrid-web
          path: runegrid-web.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [program, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes archives/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
