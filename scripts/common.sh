# shellcheck shell=bash
# Shared by the scripts. All that it prints goes to standard error, and it reads no input, so that
# scripts/run can stand in a pipeline.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Debian's name for each package, and a command or header that shows it on other systems.
build_packages=(
  g++:c++ cmake:cmake ninja-build:ninja pkg-config:pkg-config libre2-dev:re2/re2.h
  libcli11-dev:CLI/CLI.hpp libfmt-dev:fmt/format.h libutf8proc-dev:utf8proc.h
  nlohmann-json3-dev:nlohmann/json.hpp libsimde-dev:simde/x86/avx2.h libedit-dev:histedit.h
  libtomlplusplus-dev:toml++/toml.h 'catch2:catch2/catch_all.hpp catch2/catch.hpp'
)
# What the tests run beside the program.
# shellcheck disable=SC2034
test_packages=(python3:python3 gettext:xgettext)

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 2
}

is_debian() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

has_package() {
  local name=${1%%:*} sign=${1#*:} header
  if is_debian; then
    dpkg-query --show --showformat='${db:Status-Status}\n' "$name" 2>/dev/null | grep -qx installed
  elif [[ $sign == */* || $sign == *.h ]]; then
    for header in $sign; do
      "${CXX:-c++}" -std=c++20 -E -x c++ - <<<"#include <$header>" &>/dev/null && return
    done
  else
    command -v "$sign" >/dev/null
  fi
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  else
    command -v sudo >/dev/null || die "There is no sudo here. As root, run: $*"
    sudo "$@"
  fi
}

# Installs those of the packages that are missing.
need() {
  local package missing=()
  for package in "$@"; do
    has_package "$package" || missing+=("${package%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  is_debian || die "Please install these packages (the names are Debian's): ${missing[*]}"
  say "Installing: ${missing[*]}"
  as_root apt-get update -qq >&2 </dev/null || say "Some package lists could not be updated."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure FOLDER [CMAKE OPTION...]
configure() {
  local folder=$1 first_time=()
  shift
  [[ -f $folder/CMakeCache.txt ]] ||
    first_time=(-G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=14)
  cmake -S "$root" -B "$folder" --log-level=WARNING "${first_time[@]}" "$@" >&2 </dev/null
}

# build FOLDER [TARGET]
build() { cmake --build "$1" --parallel "$(nproc)" --target "${2:-all}" >&2 </dev/null; }

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
  ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
}

# Builds a target in build/. It speaks only for a first build, or a failure.
build_release() {
  local folder=$root/build
  need "${build_packages[@]}"
  mkdir -p "$folder"
  (
    # Two runs in one pipeline must not build at once.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -x $folder/sutomgrep ]] || say "Building sutomgrep in $folder; this takes a few minutes."
    {
      { [[ -f $folder/build.ninja || -f $folder/Makefile ]] ||
        configure "$folder" -DCMAKE_BUILD_TYPE=Release; } && build "$folder" "$1"
    } &>"$folder/build.log" || die "$(cat "$folder/build.log")"
  ) 9>"$folder/build.lock"
}
