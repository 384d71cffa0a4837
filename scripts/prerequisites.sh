# shellcheck shell=bash
# Sourced by the scripts that build: finds what is missing and gets it from the system's packages.
# It keeps to bash 3.2, as on macOS, where `set -u` takes an empty array for an unset one.

scripts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=scripts/packages.sh
source "$scripts/packages.sh"

# Prints the compiler $1 with its program's full path. As for CMake, it is a program or a program with options.
spell_out() {
  local words
  command -v "$1" && return
  read -r -a words <<< "$1"
  words[0]=$(command -v "${words[0]}") && echo "${words[*]}"
}

# Whether the compiler $1, with the options $3..., meets the preprocessor condition $2. Prints what it says.
compiler_meets() {
  local words=("$1")
  has "$1" || read -r -a words <<< "$1"
  # Of the user's flags only this one decides whether a compiler is fit. CMake reports those that are wrong.
  [[ ${CXXFLAGS:-} != *-stdlib=libc++* ]] || words+=(-stdlib=libc++)
  printf '#include <version>\n#if !(%s)\n#error dongtan_unfit\n#endif\n' "$2" |
    "${words[@]}" -std=c++20 "${@:3}" -fsyntax-only -x c++ - 2>&1
}

# Apple numbers its libc++ in its own way, so this asks for the feature that umm needs.
library_is_fit='(!_LIBCPP_VERSION || __cpp_lib_ranges)'
is_new_enough='(__clang_major__ >= 14 || (__GNUC__ >= 12 && !__clang__))'

builds_any_game() { compiler_meets "$1" "$is_new_enough && $library_is_fit"; }
builds_4x4() {
  compiler_meets "$1" '__clang_major__ >= 16 && __BITINT_MAXWIDTH__ >= 65536' \
    -Xclang -fexperimental-max-bitint-width=65536
}

# Prints the first compiler that passes the test $1: $2, or else one on PATH.
first_compiler() {
  local compiler
  while read -r compiler; do
    if "$1" "$compiler" > /dev/null; then
      spell_out "$compiler"
      return
    fi
  done < <(echo "$2" && "$scripts/list-compilers")
  return 1
}

# Fails if the compiler $1 would do, but for its libc++.
refuse_old_libcxx() {
  [[ $(compiler_meets "$1" "$library_is_fit") != *dongtan_unfit* ]] ||
    ! compiler_meets "$1" "$is_new_enough" > /dev/null ||
    fail "$1 uses libc++ 14 or 15, which lack the ranges that umm needs: use libc++ 16, Xcode 14.3 or later, or libstdc++"
}

# Prints a compiler for the default build: $CXX if it is set.
find_compiler() {
  local said needed='GCC 12, Clang 14 or a later one'
  if [[ -n ${CXX:-} ]]; then
    spell_out "$CXX" > /dev/null || fail "CXX is $CXX, and there is no such command"
    said=$(builds_any_game "$CXX") && spell_out "$CXX" && return
    refuse_old_libcxx "$CXX"
    [[ $said != *dongtan_unfit* ]] || fail "CXX is $CXX, but $needed is needed"
    fail "CXX is $CXX, which fails on a small C++20 file that $needed accepts:"$'\n'"$said"
  fi
  first_compiler builds_any_game c++ && return
  refuse_old_libcxx c++
  install_packages g++
  first_compiler builds_any_game c++ && return
  install_newest clang
  first_compiler builds_any_game c++ || fail "install $needed"
}

find_compiler_for_4x4() {
  first_compiler builds_4x4 "${CXX:-c++}" && return
  install_newest clang
  first_compiler builds_4x4 c++ || fail "4x4 needs Clang 16 or later"
}

# Whether the CMake code $2 sets `found`, with the compiler $1. If CMake cannot get that far, shows why and exits.
cmake_finds() {
  local probe said status=0
  probe=$(mktemp -d)
  printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(probe CXX)' "$2" \
    'if(found)' '  message(dongtan_found)' 'endif()' > "$probe/CMakeLists.txt"
  said=$(CXX=$1 cmake -S "$probe" -B "$probe/build" 2>&1) || status=$?
  rm -rf "$probe"
  ((status == 0)) || fail "CMake cannot configure even an empty project with $1:"$'\n'"$said"
  [[ $said == *dongtan_found* ]]
}

require_cmake() {
  local missing=() version
  has cmake || missing+=(cmake)
  has make || [[ ${CMAKE_GENERATOR:-} == Ninja* ]] || missing+=(make)
  install_packages ${missing[@]+"${missing[@]}"}
  read -r _ _ version < <(cmake --version)
  printf '3.21\n%s\n' "$version" | sort -CV || fail "CMake is $version, but 3.21 or later is needed"
}

require_boost() {
  cmake_finds "$1" "include([[$scripts/cmake/dongtan-boost.cmake]])
                    _dongtan_find_boost(target found)" || install_packages libboost-dev
}

finds_catch2() { cmake_finds "$1" $'find_package(Catch2 CONFIG QUIET)\nset(found ${Catch2_FOUND})'; }

require_test_tools() {
  local missing=()
  has python3 || missing+=(python3)
  has git || missing+=(git)
  has ps || missing+=(procps)
  finds_catch2 "$1" || missing+=(catch2)
  install_packages ${missing[@]+"${missing[@]}"}
  # Where Catch2 is version 3, its CMake files may be a package of their own.
  [[ ${missing[*]:-} != *catch2* ]] || finds_catch2 "$1" || install_packages libcatch2-dev
}
