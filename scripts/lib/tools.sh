# shellcheck shell=bash
# Puts the tools that the scripts need on PATH, installing what is missing into a cache outside
# the checkout. Source it from the repository root.

TOOLS=${MULTILABEL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/multi-label-lab}
# shellcheck disable=SC2034 # The checks of what stays read it.
RELEASE=abc20f1
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
GECKODRIVER_VERSION=0.37.1
WASM_TARGET=wasm32-unknown-unknown

have() { command -v "$1" >/dev/null 2>&1; }
say() { printf '\n==> %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# The SHA-256 of standard input.
checksum() { if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }

# at_least VERSION MINIMUM
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# from_conda NAME PACKAGE...: one environment per NAME, made again when its packages change.
from_conda() {
  local prefix=$TOOLS/$1
  shift
  if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    say "Installing $* from conda-forge"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
    echo "$*" >"$prefix/.packages"
  fi
  PATH=$prefix/bin:$PATH
}

can_use_apt() { have apt-get && { [ "$(id -u)" = 0 ] || have sudo; }; }

from_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

# from_cargo CRATE VERSION PROGRAM [FLAG...]
from_cargo() {
  local root=$TOOLS/$1-$2
  if [ ! -x "$root/bin/$3" ]; then
    say "Building $1 $2 (a few minutes, once)"
    CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --root "$root" --version "$2" --bin "$3" "${@:4}" "$1"
  fi
  PATH=$root/bin:$PATH
}

rust_is_the_pinned_one() { [ "$1" = "$RUST_VERSION" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/src" ]; }

rust_is_complete() {
  local minimum version
  minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have cargo && version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) &&
    at_least "$version" "$minimum" && { [ -z "${is_pinned:-}" ] || rust_is_the_pinned_one "$version"; } &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ] &&
    cargo fmt --version >/dev/null 2>&1 &&
    cargo clippy --version >/dev/null 2>&1
}

rust_from_rustup() {
  if ! have rustup; then
    export RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo
    PATH=$CARGO_HOME/bin:$PATH
  fi
  if ! have rustup; then
    say "Installing rustup"
    curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs |
      sh -s -- -y --no-modify-path --default-toolchain none
  fi
  export RUSTUP_TOOLCHAIN=$RUST_VERSION RUSTUP_AUTO_INSTALL=0
  use_toolchain || {
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
      --component clippy,rustfmt,rust-src --target "$WASM_TARGET" && use_toolchain
  } || fail "rustup could not install Rust $RUST_VERSION. With micromamba on PATH, conda-forge is used instead."
}

# A system's own cargo may come before rustup's on PATH.
use_toolchain() {
  local cargo
  cargo=$(rustup which cargo 2>/dev/null) && PATH=${cargo%/*}:$PATH && rust_is_complete
}

wasm_opt_is_recent() { have wasm-opt && at_least "$(wasm-opt --version | cut -d ' ' -f 3)" "$BINARYEN_VERSION"; }

# The build needs the very wasm-bindgen that Cargo.lock names. Building it is the last resort.
need_wasm_bindgen() {
  local version name
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ] || return 0
  name=wasm-bindgen-$version-$(uname -m | sed s/arm64/aarch64/)-$(by_system unknown-linux-musl apple-darwin pc-windows-msvc)
  PATH=$TOOLS/$name:$TOOLS/wasm-bindgen-cli-$version/bin:$PATH
  hash -r
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_release "$TOOLS" "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$version/$name.tar.gz" ||
    from_cargo wasm-bindgen-cli "$version" wasm-bindgen --debug
  hash -r
}

# conda-forge's C compiler goes by a longer name, which only activating its environment would set.
use_conda_linker() {
  local host compilers=("$TOOLS"/rust/bin/*-conda-*-cc)
  [ -x "${compilers[0]}" ] || fail "Rust needs a C compiler to link with. Install one, such as gcc or clang."
  host=$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z-' 'A-Z_')
  export CC=${compilers[0]} "CARGO_TARGET_${host}_LINKER=${compilers[0]}"
}

need_build_tools() {
  if rust_is_complete && wasm_opt_is_recent; then
    :
  elif have micromamba; then
    from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" "rust-src=$RUST_VERSION" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    have cc || use_conda_linker
  else
    rust_is_complete || rust_from_rustup
  fi
  need_wasm_bindgen
}

# Another Rust has other lints, and other flags for `build_for_browsers`.
need_pinned_build_tools() { is_pinned=1 need_build_tools; }

# from_release FOLDER ADDRESS: unpacks an archive that a program's makers have built.
from_release() {
  local archive=$TOOLS/${2##*/}
  say "Installing ${2##*/}"
  mkdir -p "$1"
  curl --proto '=https' -fsSL --output "$archive" "$2" || return
  if [[ $archive = *.zip ]]; then unzip -qo "$archive" -d "$1"; else tar -xzf "$archive" -C "$1"; fi || return
  rm "$archive"
}

# by_system LINUX MACOS WINDOWS
by_system() {
  case $(uname -s) in
    Linux) echo "$1" ;;
    Darwin) echo "$2" ;;
    *) echo "$3" ;;
  esac
}

# conda-forge has brought it already, if that is where Rust came from.
need_wasm_opt() {
  local name=binaryen-version_$BINARYEN_VERSION
  wasm_opt_is_recent || PATH=$TOOLS/$name/bin:$PATH
  wasm_opt_is_recent || from_release "$TOOLS" \
    "https://github.com/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/$name-$(uname -m)-$(by_system linux macos windows).tar.gz"
  hash -r
}

# Building it is the last resort: that takes minutes, and is reported to fail with GCC 16.
need_trunk() {
  local root=$TOOLS/trunk-$TRUNK_VERSION archive
  archive=trunk-$(uname -m | sed s/arm64/aarch64/)-$(by_system unknown-linux-musl.tar.gz apple-darwin.tar.gz pc-windows-msvc.zip)
  PATH=$PATH:$root/bin:$TOOLS/trunk/bin
  have trunk ||
    from_release "$root/bin" "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/$archive" ||
    if have micromamba; then from_conda trunk "trunk=$TRUNK_VERSION"; else from_cargo trunk "$TRUNK_VERSION" trunk --locked; fi
}

need_shellcheck() {
  if have shellcheck; then
    :
  elif have micromamba; then
    from_conda shellcheck shellcheck
  elif can_use_apt; then
    from_apt shellcheck
  else
    fail "Install ShellCheck, or micromamba so that it can be fetched."
  fi
}

need_node() {
  if ! { have npm && have node && at_least "$(node --version | tr -d v)" 20.19; }; then
    have micromamba || fail "Install Node.js 20.19 or later, or micromamba so that it can be fetched."
    from_conda node 'nodejs>=22'
  fi
}

need_node_packages() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
}

# Exports CHROMIUM, or leaves it empty for Playwright to use its own download. The headless shell runs the
# tests in well under half the time of the whole browser.
need_browser() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || true)}
  # Ubuntu's package is only a stub for a snap.
  if [ -z "$CHROMIUM" ] && can_use_apt && grep -qx 'ID=debian' /etc/os-release; then
    from_apt chromium-headless-shell fonts-liberation fonts-dejavu-core fonts-wqy-microhei || true
  fi
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
  [ -n "$CHROMIUM" ] || npx playwright install --with-deps chromium
  export CHROMIUM
}

# Firefox and WebKitGTK, with their WebDriver servers. Where one cannot be had, its tests say that they skipped.
need_other_browsers() {
  if can_use_apt; then
    have firefox-esr || have firefox || from_apt firefox-esr || true
    { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || true
  fi
  if have geckodriver; then
    :
  elif have micromamba; then
    from_conda geckodriver "geckodriver=$GECKODRIVER_VERSION"
  else
    from_cargo geckodriver "$GECKODRIVER_VERSION" geckodriver --locked --debug
  fi
}

# from_pypi NAME PACKAGE...: one environment per NAME, made again when its packages change.
from_pypi() {
  local root=$TOOLS/$1
  shift
  [ "$(cat "$root/.packages" 2>/dev/null)" = "$*" ] && return
  if ! python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    have micromamba || fail "Install Python 3.11 or later, or micromamba so that it can be fetched."
    from_conda python 'python>=3.11'
  fi
  say "Installing $* from PyPI"
  python3 -m venv --clear "$root"
  "$root/bin/pip" install --quiet "$@"
  echo "$*" >"$root/.packages"
}

need_python_checks() {
  from_pypi python-checks ruff==0.14.0 mypy==1.18.2
  PATH=$PATH:$TOOLS/python-checks/bin
}

# Exports NUMPY_PYTHON, which runs the Python package's tests and the lines that the pages hand out.
need_numpy() {
  from_pypi numpy numpy==2.4.6 scikit-learn==1.9.1 pandas==3.0.1 pytest==8.4.2
  export NUMPY_PYTHON=$TOOLS/numpy/bin/python
}

# Exports TORCH_PYTHON, in which a test runs the lessons' PyTorch lines. On Linux, PyPI's build brings gigabytes of CUDA.
need_torch() {
  local path=$PATH
  if have micromamba; then
    from_conda torch 'pytorch=2.13.0=cpu_generic*' scikit-learn=1.9.1
  else
    from_pypi torch torch==2.13.0 scikit-learn==1.9.1
  fi
  PATH=$path
  export TORCH_PYTHON=$TOOLS/torch/bin/python
}

# Exports TRANSFORMERS_PYTHON, which has that PyTorch and Hugging Face's library.
need_transformers() {
  local root=$TOOLS/transformers
  need_torch
  export TRANSFORMERS_PYTHON=$root/bin/python
  "$TRANSFORMERS_PYTHON" -c 'import transformers' 2>/dev/null && return
  say "Installing transformers from PyPI"
  "$TORCH_PYTHON" -m venv --clear "$root"
  "$TORCH_PYTHON" -c 'import site; print(site.getsitepackages()[0])' >"$(echo "$root"/lib/python*/site-packages)/torch.pth"
  "$root/bin/pip" install --quiet transformers==5.27.1
}

# Exports PEER_PYTHON, which has the scikit-learn and LIBLINEAR that the benchmark runs against.
need_peer() {
  local packages
  read -r -d '' -a packages <benches/peer/requirements.txt || true
  from_pypi peer "${packages[@]}"
  export PEER_PYTHON=$TOOLS/peer/bin/python
}

# Cargo picks a dependency's features by the packages that are named. Each of these two always names the same
# ones, so that no dependency is built twice. The arguments choose what to build.
build_for_browsers() {
  local flags=(
    # The splitter follows the relocations to see what each part reaches.
    -Clink-arg=--emit-relocs
    # A panic only traps, which saves 40 kB of the first download. A development build has its message.
    -Zunstable-options -Cpanic=immediate-abort
    # Less unrolling and inlining saves another 30 kB.
    -Cllvm-args={-unroll-runtime=false,-unroll-allow-partial=false,-inlinehint-threshold=150,-inlinedefault-threshold=75}
  )
  # Such panics need the standard library compiled afresh, which is still unstable. Clippy as a wrapper would optimise less.
  RUSTC_BOOTSTRAP=1 RUSTC_WORKSPACE_WRAPPER='' cargo build --locked --release --target "$WASM_TARGET" \
    -Zbuild-std=std,panic_abort -Zbuild-std-features= --config "target.$WASM_TARGET.rustflags=[$(printf "'%s'," "${flags[@]}")]" \
    --package multi-label-lab --package tasks --package multilabel-js --features parts/split,words/fetched "$@"
}

build_as_for_tests() {
  # An example brings in the features that the tests' own dependencies ask for.
  cargo build --locked --workspace --features multilabel/ndarray --example results "$@"
}

# Puts the Python package into target/python, with the module that the tests' build has made. A wheel would compile it again.
stage_python() {
  local target=${CARGO_TARGET_DIR:-target} ending=so
  [ "$(uname)" != Darwin ] || ending=dylib
  rm -rf "$target/python"
  mkdir -p "$target/python"
  cp -R crates/python/multilabel_lab "$target/python"
  cp "$target/debug/libmultilabel_python.$ending" "$target/python/multilabel_lab/_native.abi3.so"
  PYTHONPATH=$(cd "$target/python" && pwd)
  export PYTHONPATH
}
