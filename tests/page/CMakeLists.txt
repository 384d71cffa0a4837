# The stepper's tests. Those that need a browser are run by .ci/page.
find_program(DONGTAN_NODE node DOC "Node.js 18 or later, for the tests of the page's stepper")
if(DONGTAN_NODE)
  execute_process(COMMAND "${DONGTAN_NODE}" -p process.versions.node OUTPUT_VARIABLE node_version)
endif()

if(node_version VERSION_GREATER_EQUAL 18 AND NOT CMAKE_CROSSCOMPILING)
  dongtan_add_game(12x1k3)
  foreach(name ataxx chomp dodgem fox kayles konane reversi snort)
    dongtan_add_game(${name} HEADER ${name}.hpp)
  endforeach()
  add_executable(move_values move_values.cpp)
  target_link_libraries(move_values PRIVATE dongtan::dongtan)
  add_test(NAME page_stepper COMMAND "${DONGTAN_NODE}" --test stepper.test.mjs named_games.test.mjs own_games.test.mjs
                                     taps.test.mjs tap_sweep.test.mjs
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set_property(TEST page_stepper PROPERTY ENVIRONMENT "DONGTAN_BUILD=${PROJECT_BINARY_DIR}")
else()
  set(notice "Skipping the tests of the page's stepper: they need Node.js 18 or later, and a native build.")
  message(STATUS "${notice}")
  add_test(NAME page_stepper COMMAND "${CMAKE_COMMAND}" -E echo "${notice}")
  set_property(TEST page_stepper PROPERTY SKIP_REGULAR_EXPRESSION "Skipping")
endif()
