# Builds the archives for a tag such as v0.1.0, and attaches them to a draft release. See docs/internals/releasing.md.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # The program needs a C library as new as the one that it was built with, so an old Ubuntu builds it.
          - name: linux-and-windows
            runner: ubuntu-22.04
            targets: x86_64-unknown-linux-gnu x86_64-pc-windows-gnu
          - name: macos
            runner: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Check that the tag names the version in Cargo.toml
        run: test "v$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')" = "$GITHUB_REF_NAME"
      - name: Install the linker for Windows
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: .ci/release ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/archives/gridpress-*
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum gridpress-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." gridpress-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
