add_executable(count_outcomes count_outcomes.cpp)
target_compile_features(count_outcomes PRIVATE cxx_std_20)
add_python_test(test_summit.py compiles)
set_property(TEST test_summit APPEND PROPERTY ENVIRONMENT "DONGTAN_COUNTER=$<TARGET_FILE:count_outcomes>")
