# shellcheck shell=bash disable=SC2034
# The stages of .ci/run, and the Debian packages that each needs.

# shellcheck source=scripts/prerequisites.sh
source scripts/prerequisites.sh
# shellcheck source=scripts/build_folder.sh
source scripts/build_folder.sh

# The longest come first.
usual_stages=(tests clang19 lint sanitize gcc16 aarch64 page wine clang14 clang22 standard m32 flags gcc14 cmake
  edg bytecode mixed_link)
extra_stages=(aarch64_4x4)

declare -A packages=(
  [tests]='python3-matplotlib ccache clang-tidy-19 ninja-build'
  [page]='chromium firefox-esr'
  [lint]='clang-19 clang-format-19 clang-tidy-19 shellcheck flake8 mypy'
  [clang19]='clang-19 python3-matplotlib'
  [sanitize]='clang-19 libclang-rt-19-dev'
  [flags]=''
  [edg]='g++'
  [cmake]='clang-tidy-19'
  [gcc14]=''
  [gcc16]=''
  [clang14]='clang-14'
  [clang22]='clang-22 libc++-22-dev libc++abi-22-dev'
  [bytecode]='clang-22'
  [standard]='clang-19'
  [mixed_link]='clang-19'
  [m32]='g++-12-multilib'
  [wine]='g++-mingw-w64-x86-64-posix wine wine64'
  [aarch64]='g++-aarch64-linux-gnu qemu-user clang-19'
  [aarch64_4x4]='g++-aarch64-linux-gnu qemu-user clang-19 clang-22'
)

with_gcc12() { CXX=g++-12 CXXFLAGS=-Werror "$@"; }

run_ctest() { ctest --output-on-failure --no-tests=error --parallel "$(jobs_to_run)" "$@"; }

# Builds the preset $1 and runs its tests, with the further options of CTest.
test_preset() {
  cmake --preset "$1"
  cmake --build --preset "$1" --parallel "$(jobs_to_run)"
  run_ctest --preset "$@"
}

# Configures build/ci/$1 for the compiler $2, the flags $3 and the CMake options $4...
configure_in() {
  CXX=$2 cmake -S . -B "build/ci/$1" -DBUILD_TESTING=OFF -DCMAKE_CXX_FLAGS="-Werror $3" "${@:4}"
}

fewer_tests=(-DBUILD_TESTING=ON -DDONGTAN_FULL_TESTS=OFF)

# The command that runs a program of this stage's platform.
emulator=()

# With the arguments of configure_in: the default build and one example give GCC 12's files, and its umm plays
# the same game.
default_build() {
  local folder=build/ci/$1 file
  configure_in "$@"
  cmake --build "$folder" --parallel "$(jobs_to_run)"
  cmake --build "$folder" --target dongtan_hexapawn
  for file in build/*.umm build/games/hexapawn.umm build/play.html; do cmp "$file" "$folder/${file#build/}"; done

  play build/umm run build/main.umm > "$folder/expected.txt"
  play "${emulator[@]}" "$folder/umm${exe:-}" run "$folder/main.umm" > "$folder/played.txt"
  cmp "$folder/expected.txt" "$folder/played.txt"
  grep -x 'O wins' "$folder/played.txt"
}

# Games of 20,000 positions compile at the default limits of the compiler and options $@.
default_limits() { "$@" -std=c++20 -Werror -fsyntax-only -I meta tests/own_rules/default_limits.cpp; }

# Takes X, and tries each cell in turn.
play() { printf '%s\n' 0 1 2 3 4 5 6 7 8 9 | "$@"; }

# Installs the packages $2... from conda-forge in build/ci/$1.
conda_install() {
  has micromamba || fail "this stage needs micromamba, for conda-forge's ${*:2}"
  [[ -e build/ci/$1/installed ]] ||
    micromamba create --yes --quiet --prefix "$PWD/build/ci/$1" --override-channels --channel conda-forge "${@:2}"
  touch "build/ci/$1/installed"
}

stage_tests() {
  with_gcc12 scripts/test
  default_limits g++-12
}

stage_page() {
  with_gcc12 scripts/test --show-only
  .ci/page build
}

stage_lint() { .ci/lint; }

stage_mixed_link() { .ci/mixed-link; }

# Between them, these two run each test on Clang once.
stage_clang19() {
  test_preset clang --label-exclude 'runs|scripts' --exclude-regex page_stepper
  default_limits clang++-19
}
stage_sanitize() { test_preset sanitize; }

# Debian 12 has only Catch2 2.13.
stage_gcc16() {
  local tools=$PWD/build/ci/gcc16-tools
  conda_install gcc16-tools gxx=16 catch2=3
  default_build gcc16 "$tools/bin/g++" '' "${fewer_tests[@]}" -DCMAKE_PREFIX_PATH="$tools"
  grep "^Catch2_DIR:PATH=$tools/" build/ci/gcc16/CMakeCache.txt
  run_ctest --test-dir build/ci/gcc16 --label-exclude 'runs|scripts|compiles' --exclude-regex page_stepper
  default_limits "$tools/bin/g++"
}

stage_gcc14() {
  conda_install gcc14-tools gxx=14
  default_build gcc14 "$PWD/build/ci/gcc14-tools/bin/g++" -D_FORTIFY_SOURCE=2 -DCMAKE_CXX_STANDARD=23
}

# The newest CMake, with its warnings as errors, on this project and on users'. No optimisation, for speed.
stage_cmake() {
  conda_install cmake-tools cmake
  PATH=$PWD/build/ci/cmake-tools/bin:$PATH
  default_build cmake g++-12 '' -Werror=dev -DCMAKE_BUILD_TYPE=None
  cmake -Werror=dev -DBUILD_TESTING=ON build/ci/cmake
  run_ctest --test-dir build/ci/cmake --tests-regex 'test_projects|test_twice'
}

stage_flags() { default_build flags g++-12 '-flto -D_GLIBCXX_DEBUG'; }

stage_clang14() {
  default_build clang14 clang++-14 ''
  default_limits clang++-14
}

stage_clang22() {
  default_build clang22 clang++-22 -stdlib=libc++ -DCMAKE_CXX_STANDARD=26
  default_limits clang++-22 -stdlib=libc++
  # One of these needs Clang 22.
  DONGTAN_BUILD=$PWD/build/ci/clang22 CXX=clang++-22 PYTHONPATH=tests/support:scripts \
    python3 -B tests/limits/test_script.py OwnCode
}

stage_edg() {
  conda_install edg-tools cuda-nvcc
  .ci/edg build/ci/edg-tools/bin/nvcc
}

stage_bytecode() { default_build bytecode clang++-22 -fexperimental-new-constant-interpreter; }

stage_standard() {
  .ci/no-extensions
  default_build standard g++-12 -pedantic-errors -DDONGTAN_STANDARD_ONLY=ON
  default_build standard-clang clang++-19 -pedantic-errors -DDONGTAN_STANDARD_ONLY=ON
  default_limits clang++-19 -pedantic-errors -DDONGTAN_STANDARD_ONLY=1
}

# Debian's link from asm/ to the kernel's headers is in gcc-multilib, which conflicts with the cross compilers.
stage_m32() { default_build m32 'g++-12 -m32' '-idirafter /usr/include/x86_64-linux-gnu'; }

stage_wine() {
  WINEPREFIX=$(mktemp -d)
  export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
  trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
  wineserver --persistent
  wine wineboot --init
  emulator=(wine) exe=.exe
  default_build wine x86_64-w64-mingw32-g++-posix '' -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CROSSCOMPILING_EMULATOR=wine
  DONGTAN_BUILD=$PWD/build/ci/wine CXX=x86_64-w64-mingw32-g++-posix PYTHONPATH=tests/support \
    python3 -B tests/windows/test_wine.py
}

for_aarch64=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64
  '-DCMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64;-L;/usr/aarch64-linux-gnu')
clang_for_aarch64='clang++-19 --target=aarch64-linux-gnu'

stage_aarch64() {
  emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
  default_build aarch64 aarch64-linux-gnu-g++ '' "${for_aarch64[@]}" "${fewer_tests[@]}"
  run_ctest --test-dir build/ci/aarch64

  # A user's static_assert on 4x4.
  CXX=$clang_for_aarch64 cmake -S tests/consumer -B build/ci/aarch64-user "${for_aarch64[@]}" -DCHECKOUT="$PWD" \
    -DCMAKE_CXX_FLAGS=-DWITH_4X4
  cmake --build build/ci/aarch64-user
}

stage_aarch64_4x4() {
  emulator=(qemu-aarch64 -L /usr/aarch64-linux-gnu)
  default_build aarch64-4x4 "$clang_for_aarch64" '' "${for_aarch64[@]}" -DDONGTAN_GAMES=4x4k3
  configure_in native-4x4 clang++-22 '' -DDONGTAN_GAMES=4x4k3
  cmake --build build/ci/native-4x4 --target dongtan_4x4k3
  cmp build/ci/{aarch64,native}-4x4/games/4x4k3.umm
}
