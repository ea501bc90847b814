#!/usr/bin/env bash
# Builds the npm package in web/pkg and the studio in web/dist. Needs Rust and Node 20.
#
#     web/build.sh [--serve [PORT]]
set -euo pipefail
cd "$(dirname "$0")/.."
target=wasm32-unknown-unknown
out=${CARGO_TARGET_DIR:-$PWD/target}

fail() { echo "web/build.sh: $1" >&2; exit 2; }
[[ $# == 0 || $1 == --serve ]] || fail "usage: web/build.sh [--serve [PORT]]"
command -v node >/dev/null || fail "install Node 20 or later"

# Where rustup cannot add the target, a whole toolchain comes from conda-forge.
toolchain=$out/wasm-toolchain
if [[ ! -d $toolchain && ! -d $(rustc --print target-libdir --target $target) ]] && ! rustup target add $target; then
    command -v micromamba >/dev/null || fail "install Rust's target $target, or else micromamba"
    micromamba create --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
        rust=1.96.0 "rust-std-$target=1.96.0"
fi
[[ ! -d $toolchain ]] || PATH=$toolchain/bin:$PATH

# The stack is as deep as the command's.
cargo rustc --locked --package hapax-web --profile web --target $target -- -C link-arg=-zstack-size=$((16 << 20))
cargo build --locked --package hapax-bindgen --profile bindgen

rm -rf web/pkg web/dist
cp -R web/package web/pkg
"$out/bindgen/hapax-bindgen" "$out/$target/web/hapax_web.wasm" web/pkg/wasm
cp LICENSE-* assets/fonts/OFL.txt web/pkg
cp docs/javascript.md web/pkg/README.md
version=$(cargo pkgid --package hapax-web)
(cd web/pkg && npm pkg set "version=${version##*[#@]}")

cp -R web/studio web/dist
node web/split.js web/pkg/wasm/hapax_bg.wasm web/dist/pieces
cp -R web/pkg web/dist/hapax
cp src/print/html/page/page.css web/dist
rm web/dist/*.d.ts web/dist/hapax/wasm/*.wasm
node web/samples.js web/dist
echo "The package is in web/pkg, and the studio in web/dist."

[[ $# == 0 ]] || exec node web/serve.js web/dist "${2:-8000}"
