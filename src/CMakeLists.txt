# The catalogue is the one list of the default files.
set(catalogue "${PROJECT_SOURCE_DIR}/meta/dongtan/emit/catalogue.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogue}")
file(READ "${catalogue}" text)
set(entry "([a-z0-9]+\\.umm)\"\\),[ \n]*kind::([a-z_]+)")
string(REGEX MATCHALL "${entry}" entries "${text}")
foreach(each IN LISTS entries)
  string(REGEX MATCH "${entry}" each "${each}")
  set(file ${CMAKE_MATCH_1})
  set(kind ${CMAKE_MATCH_2})
  string(REPLACE "." "_" target ${file})
  _dongtan_add_artifact(${target} "${PROJECT_BINARY_DIR}/${file}" catalogued.hpp ${file})
  target_compile_definitions(${target}_writer PRIVATE DONGTAN_KIND="dongtan/emit/${kind}.hpp")
  # A writer runs once, for milliseconds. Optimising it, and searching the C++ library that it hardly uses, would
  # be a tenth of the time that case.umm takes on Clang.
  if(NOT MSVC)
    target_compile_options(${target}_writer PRIVATE -O0 -U_FORTIFY_SOURCE)
  endif()
  target_link_options(${target}_writer PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed>")
  list(APPEND dongtan_default_files "${PROJECT_BINARY_DIR}/${file}")
endforeach()
set(dongtan_default_files "${dongtan_default_files}" PARENT_SCOPE)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/meta/*.hpp")
set(single "${PROJECT_BINARY_DIR}/dongtan_single.hpp")
set(script "${PROJECT_SOURCE_DIR}/scripts/cmake/single-header.cmake")
add_custom_command(OUTPUT "${single}" DEPENDS "${script}" ${headers} COMMENT "Writing dongtan_single.hpp" VERBATIM
                   COMMAND "${CMAKE_COMMAND}" "-DMETA=${PROJECT_SOURCE_DIR}/meta" "-DOUTPUT=${single}" -P "${script}")
add_custom_target(single_header ALL DEPENDS "${single}")

# These only have to compile.
add_library(dongtan_checks OBJECT checks/known_positions.cpp checks/artifacts.cpp)
target_link_libraries(dongtan_checks PRIVATE dongtan::dongtan)

add_subdirectory(umm)
add_subdirectory(games)
if(BUILD_TESTING AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/examples/CMakeLists.txt")
  add_subdirectory(examples)
endif()
