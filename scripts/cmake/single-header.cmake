# cmake -DMETA=<folder> -DOUTPUT=<file> -P single-header.cmake
# Joins the public headers that need no Boost into one file, for a place without an include path.

cmake_policy(VERSION 3.21)

# Sets `text_out` to `text`, with each header of ours in place of the first line that includes it.
function(inline_includes text text_out)
  set(done "")
  string(FIND "${text}" "#include <dongtan/" start)
  while(start GREATER_EQUAL 0)
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${start} -1 after)
    string(FIND "${after}" ">" end)
    string(SUBSTRING "${after}" 0 ${end} header)
    string(REPLACE "#include <" "" header "${header}")
    math(EXPR end "${end} + 2")  # Past the end of the line.
    string(SUBSTRING "${after}" ${end} -1 after)

    set(inserted "")
    if(NOT header IN_LIST done)
      list(APPEND done "${header}")
      file(READ "${META}/${header}" inserted)
      string(REPLACE "#pragma once\n" "\n// ---- ${header}\n" inserted "${inserted}")
    endif()
    set(text "${before}${inserted}${after}")
    string(FIND "${text}" "#include <dongtan/" start)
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
