# cmake -DMETA=<folder> -DOUTPUT=<file> -P single-header.cmake
# Joins the public headers that need no Boost into one file, for a place without an include path.

cmake_policy(VERSION 3.21)

# Sets `text_out` to `text`, with each header of ours in place of the first line that includes it.
function(inline_includes text text_out)
  set(done "")
  while(text MATCHES "#include <(dongtan/[^>]+)>\n")
    set(line "${CMAKE_MATCH_0}")
    set(header "${CMAKE_MATCH_1}")
    set(inserted "")
    if(NOT header IN_LIST done)
      list(APPEND done "${header}")
      file(READ "${META}/${header}" inserted)
      string(REPLACE "#pragma once\n" "\n// ---- ${header}\n" inserted "${inserted}")
    endif()
    string(FIND "${text}" "${line}" start)
    string(LENGTH "${line}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${end} -1 after)
    set(text "${before}${inserted}${after}")
  endwhile()
  set(${text_out} "${text}" PARENT_SCOPE)
endfunction()

inline_includes([[
// dongtan in one file: positions, the table and games of your own rules. The build makes it from meta/dongtan.
#ifndef DONGTAN_SINGLE_HPP
#define DONGTAN_SINGLE_HPP
#include <dongtan/table.hpp>
#include <dongtan/rules.hpp>
#endif
]] text)
file(WRITE "${OUTPUT}.draft" "${text}")
file(RENAME "${OUTPUT}.draft" "${OUTPUT}")
