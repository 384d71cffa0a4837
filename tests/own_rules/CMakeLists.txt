add_library(reference_solver STATIC reference.cpp reference_games.cpp)
target_link_libraries(reference_solver PUBLIC test_support)

add_executable(rules_tests grid_test.cpp solver_test.cpp examples_test.cpp dialogue_test.cpp)
target_link_libraries(rules_tests PRIVATE reference_solver)
add_test(NAME rules COMMAND rules_tests)

dongtan_add_game(tangles HEADER tangles.hpp)
dongtan_add_game(scattered_tangles HEADER tangles.hpp)

# The small examples are always built and played. The others are if DONGTAN_GAMES asks for them.
set(played tic_tac_toe notakto hexapawn nim tapatan gonu dots_and_boxes kalah)
foreach(name IN LISTS played ITEMS tic_tac_toe_careless tic_tac_toe_trapper)
  set_target_properties(dongtan_${name} PROPERTIES EXCLUDE_FROM_ALL OFF)
endforeach()
foreach(name wild_tic_tac_toe connect_four_3x4 connect_four infinite_tic_tac_toe)
  if(name IN_LIST DONGTAN_GAMES)
    list(APPEND played ${name})
  endif()
endforeach()
list(JOIN played " " played)
set_property(TEST rules PROPERTY ENVIRONMENT "EXAMPLES=${played}")

if("connect_four" IN_LIST DONGTAN_GAMES)
  add_executable(large_rules_tests large_test.cpp)
  target_link_libraries(large_rules_tests PRIVATE reference_solver)
  dongtan_lift_limits(large_rules_tests)
  add_test(NAME large_rules COMMAND large_rules_tests)
endif()

add_python_test(test_mistakes.py compiles)
add_python_test(test_own_project.py compiles)
