# Builds the command for Linux, macOS and Windows, and attaches it to a draft release of a version tag.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup update stable
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Make the book from an empty folder
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          hapax="$PWD/target/$TARGET/release/hapax"
          cd "$(mktemp -d)"
          "$hapax" book
      - name: Pack
        run: |
          folder="hapax-$TARGET"
          mkdir "$folder" dist
          cp -r README.md docs rules LICENSE-* assets/fonts/OFL.txt "$folder"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/hapax.exe" "$folder"
            7z a "dist/$folder.zip" "$folder"
          else
            cp "target/$TARGET/release/hapax" "$folder"
            tar czf "dist/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
