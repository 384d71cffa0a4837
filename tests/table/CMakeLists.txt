add_executable(position_tests position_test.cpp)
target_link_libraries(position_tests PRIVATE test_support)
add_test(NAME positions COMMAND position_tests)

add_executable(count_outcomes count_outcomes.cpp)
target_compile_features(count_outcomes PRIVATE cxx_std_20)

add_python_test(test_examples.py runs)
add_python_test(test_table.py compiles)
add_python_test(test_changed_rules.py compiles)
add_python_test(test_summit.py compiles)
set_property(TEST test_examples test_summit APPEND PROPERTY ENVIRONMENT "DONGTAN_PLAY=$<TARGET_FILE:play>"
             "DONGTAN_CSV=$<TARGET_FILE:table_csv>" "DONGTAN_COUNTER=$<TARGET_FILE:count_outcomes>")
