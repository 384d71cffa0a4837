# cmake -DBUILT=<file> -DDRAFT=<name> -DOUTPUT=<file> -P dongtan-copy.cmake
# Copies a finished file to OUTPUT, which lies among the user's own. It replaces only its own last copy.

cmake_policy(VERSION 3.21)

file(SHA256 "${BUILT}" built)
set(record "${BUILT}.copied")
set(copied "")
set(found "")
if(EXISTS "${record}")
  file(READ "${record}" copied)
endif()
if(IS_SYMLINK "${OUTPUT}" OR IS_DIRECTORY "${OUTPUT}")
  set(found "no file")
elseif(EXISTS "${OUTPUT}")
  file(SHA256 "${OUTPUT}" found)
endif()

if(found STREQUAL built)
  # It is up to date.
elseif(found STREQUAL "" OR found STREQUAL copied)
  set(WRITER "${CMAKE_COMMAND}" -E copy "${BUILT}")
  include("${CMAKE_CURRENT_LIST_DIR}/dongtan-write.cmake")
else()
  message(FATAL_ERROR "dongtan: this build did not write this file, and so does not replace it. "
                      "Move it away, or build in a folder of its own:\n ${OUTPUT}")
endif()
file(WRITE "${record}" "${built}")
