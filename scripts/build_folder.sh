# shellcheck shell=bash
# Sourced by the scripts that build: keeps a build folder sound, whatever happened to it before.

jobs_to_run() { echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"; }

# Locks descriptor 9; with $1 as -n, only if that needs no waiting. macOS has Perl, but no flock command.
lock() {
  if command -v flock > /dev/null; then
    flock "$@" 9
  else
    perl -MFcntl=:flock -e 'exit !flock(STDIN, LOCK_EX | (@ARGV ? LOCK_NB : 0))' -- "$@" <&9
  fi
}

# Keeps other runs out of the folder $1 until this one and its children have ended, however they end.
take_turn() {
  mkdir -p "$1"
  exec 9> "$1/.lock"
  lock -n && return
  printf 'dongtan: waiting for another run in %s\n' "$1" >&2
  lock
}

cached() { sed -n "s/^$2:[A-Z]*= *//p" "$1/CMakeCache.txt"; }

# Whether the folder $2 was configured for the checkout $1 and the compiler $3. If not, CMake would drop the
# options when it noticed the new compiler, or refuse a checkout that has moved.
is_configured_for() {
  local options
  options=$(cached "$2" CMAKE_CXX_COMPILER_ARG1)
  [[ $(cached "$2" CMAKE_HOME_DIRECTORY) == "$1" && $(cached "$2" CMAKE_CXX_COMPILER)${options:+ $options} == "$3" ]]
}

# A killed compiler or linker leaves a file that is new, and so looks finished to Make. It may also have cut short
# the list of headers that an object depends on.
was_cut_short() { [[ -e $1/.unfinished || (-e $1/umm && ! -s $1/umm) ]]; }

# Removes all that is compiled in the folder $1, each object with Make's records of it. Games and pages lie
# elsewhere and are renamed into place whole, so they stay.
remove_objects() { rm -rf "${1:?}"/{umm,umm.exe,src,tests} "$1"/{,games/}*_writer.draft; }

# A header that was saved while it was being compiled is older than the object, so Make and Ninja would miss the
# edit. This gives the new objects in the folder $1 the time at which their build began.
backdate_objects() {
  local part start=$1/.unfinished
  for part in "$1"/{src,tests}; do
    [[ ! -d $part ]] || find "$part" \( -name '*.o' -o -name '*.obj' \) -newer "$start" -exec touch -r "$start" {} +
  done
}

# Builds the target $4 of the checkout $1 in the folder $2, with the compiler $3 and the CMake options $5...
build() {
  local status=0
  if [[ -f $2/CMakeCache.txt ]] && ! is_configured_for "$1" "$2" "$3"; then
    remove_objects "$2"
    rm -rf "${2:?}"/{CMakeFiles,CMakeCache.txt}
  elif was_cut_short "$2"; then
    printf 'dongtan: the last build in %s was cut short, so everything is compiled again\n' "$2" >&2
    remove_objects "$2"
  fi

  CXX=$3 cmake -S "$1" -B "$2" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:5}" || return
  touch "$2/.unfinished"
  trap 'exit 130' INT # Even if the build tool reports Ctrl-C as an ordinary failure.
  cmake --build "$2" --target "$4" --parallel "$(jobs_to_run)" || status=$?
  trap - INT
  backdate_objects "$2"
  ((status > 128)) || rm "$2/.unfinished" # A status above 128 means a signal.
  return "$status"
}
