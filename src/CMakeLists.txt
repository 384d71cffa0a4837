# Adds <name>.umm to the default build, from the `constant` in files/<constant>.hpp.
function(add_default_file name constant)
  set(output "${PROJECT_BINARY_DIR}/${name}.umm")
  _dongtan_constant_to_file(${name}_umm "${output}" dongtan::detail::files::${constant} files/${constant}.hpp)
  install(FILES "${output}" DESTINATION "${dongtan_data}")
  # A writer runs once, for milliseconds. Optimising it, and searching the C++ library that it hardly uses, would
  # be a tenth of the time that case.umm takes on Clang.
  _dongtan_skip_optimisation(${name}_umm_writer)
  target_link_options(${name}_umm_writer PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--as-needed>")
endfunction()

add_default_file(case case_umm)
add_default_file(main main_umm)
add_default_file(2x1 two_by_one_umm)
add_default_file(tictactoe tictactoe_umm)

# These only have to compile.
add_library(checks OBJECT checks/known_positions.cpp checks/artifacts.cpp)
target_link_libraries(checks PRIVATE dongtan::dongtan)

add_subdirectory(umm)
add_subdirectory(games)
if(BUILD_TESTING)
  add_subdirectory(examples)
endif()
