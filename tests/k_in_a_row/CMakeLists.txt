# The library's constexpr code at run time, and the files that the build wrote with it.
add_executable(unit_tests library.cpp rules_test.cpp solvers_test.cpp programs/games_test.cpp ../files/files_test.cpp)
target_link_libraries(unit_tests PRIVATE test_support)
target_compile_definitions(unit_tests PRIVATE DONGTAN_HAS_WIDE_INTEGERS=0)
foreach(part rules solvers programs)
  add_test(NAME k_in_a_row/${part} COMMAND unit_tests "[${part}]")
endforeach()
add_test(NAME files COMMAND unit_tests "[files]")

# The tables that the compiler itself holds, in the widest words that it has.
add_executable(api_tests api/tables_test.cpp api/queries_test.cpp api/position_test.cpp)
target_link_libraries(api_tests PRIVATE test_support)
add_test(NAME k_in_a_row/api COMMAND api_tests)
if(DONGTAN_GAMES MATCHES "4x4")
  target_compile_definitions(api_tests PRIVATE WITH_4X4)
  add_test(NAME every_board COMMAND unit_tests "[every-board]")
endif()

add_python_test(api/test_table.py compiles)
add_python_test(test_changed_rules.py compiles)
