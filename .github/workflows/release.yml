# Builds the command for Linux, macOS and Windows, the npm package and the studio, and attaches them to a
# draft release of a version tag.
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
          # Built against an older C library than the runner's, so that it starts on more systems.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          rustup target add "$TARGET"
          cargo build --profile dist --locked --target "$TARGET"
      - name: Make the book from an empty folder
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          hapax="$PWD/target/$TARGET/dist/hapax"
          cd "$(mktemp -d)"
          "$hapax" book
      - name: Pack
        run: |
          folder="hapax-$TARGET"
          mkdir "$folder" dist
          cp -r README.md docs rules LICENSE-* assets/fonts/OFL.txt "$folder"
          bash .ci/notices "$TARGET" >"$folder/THIRD-PARTY-NOTICES.txt"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/dist/hapax.exe" "$folder"
            7z a "dist/$folder.zip" "$folder"
          else
            cp "target/$TARGET/dist/hapax" "$folder"
            tar czf "dist/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          web/build.sh
      - name: Pack
        run: |
          mkdir dist
          bash .ci/notices wasm32-unknown-unknown hapax-web >web/pkg/THIRD-PARTY-NOTICES.txt
          cp web/pkg/THIRD-PARTY-NOTICES.txt web/dist/hapax
          npm pack ./web/pkg --pack-destination dist
          mv web/dist hapax-studio
          zip -qr dist/hapax-studio.zip hapax-studio
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
