# The one route from a constant to a file. Adds `target`, which writes the C++ `constant` to the file `output`.
# Further arguments are the headers that `constant` needs, relative to our src/ unless they are absolute.
function(_dongtan_constant_to_file target output constant)
  _dongtan_check_route(${target} "${output}")
  get_property(sources GLOBAL PROPERTY DONGTAN_SOURCES)
  set(writer ${target}_writer)

  # 1. Fill in the source file that defines `write_text`.
  set(includes "")
  foreach(header artifact/text.hpp ${ARGN})
    cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY "${sources}")
    string(APPEND includes "#include \"${header}\"\n")
  endforeach()
  set(text "${CMAKE_CURRENT_BINARY_DIR}/${writer}.cpp")
  configure_file("${sources}/artifact/text.cpp.in" "${text}" @ONLY)

  # 2. Compile it with the tiny main, in one go. This is where the game is solved.
  add_executable(${writer} EXCLUDE_FROM_ALL "${sources}/artifact/main.cpp" "${text}")
  target_link_libraries(${writer} PRIVATE dongtan::dongtan)
  target_compile_features(${writer} PRIVATE cxx_std_20)  # A package manager's own dongtan::dongtan may not say so.
  target_compile_definitions(${writer} PRIVATE _CRT_SECURE_NO_WARNINGS)  # MSVC warns of `fopen`.
  set_target_properties(${writer} PROPERTIES UNITY_BUILD ON CXX_SCAN_FOR_MODULES OFF
                        # A project's linters would solve the game again.
                        CXX_CLANG_TIDY "" CXX_INCLUDE_WHAT_YOU_USE "" CXX_CPPCHECK "" CXX_CPPLINT "")

  # 3. Run it.
  set(command "$<TARGET_FILE:${writer}>")
  if(CMAKE_CROSSCOMPILING)
    list(PREPEND command ${CMAKE_CROSSCOMPILING_EMULATOR})
  endif()
  cmake_path(GET output FILENAME file)
  add_custom_command(OUTPUT "${output}" DEPENDS ${writer} COMMENT "Writing ${file}" VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DWRITER=${command}" -DDRAFT=${writer}.draft "-DOUTPUT=${output}"
                             -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/dongtan-write.cmake")
  add_custom_target(${target} ALL DEPENDS "${output}")
endfunction()
