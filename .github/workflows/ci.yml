# Tests every change on three systems. A tag such as v0.4.0 also makes a release with the archives.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - if: runner.os == 'Linux'
        run: CHROMIUM=$(command -v google-chrome) .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked --all-features

  package:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # Linux also builds the zip for Windows.
        os: [ubuntu-24.04, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the package's version
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .ci/package
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
