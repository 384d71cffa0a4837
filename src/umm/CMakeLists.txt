add_executable(umm main.cpp characters.cpp check.cpp flatten.cpp interruption.cpp list.cpp notation.cpp
                   output_file.cpp run.cpp source_file.cpp stdio_console.cpp syntax_advice.cpp syntax_message.cpp
                   trace.cpp)
target_link_libraries(umm PRIVATE dongtan::dongtan)
target_compile_definitions(umm PRIVATE DONGTAN_VERSION="${PROJECT_VERSION}")
# GCC 12 warns of an overlap inside std::string's operator+ that cannot happen.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  target_compile_options(umm PRIVATE -Wno-restrict)
endif()
# -O3 takes a fifth longer to compile, and runs programs no faster.
if(NOT MSVC)
  target_compile_options(umm PRIVATE "$<$<CONFIG:Release>:-O2>")
endif()
# Most of each file's compile time goes on the same headers.
set_target_properties(umm PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The generator expression keeps multi-config generators from adding a folder.
set_target_properties(umm PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
install(TARGETS umm)

add_subdirectory(page)
