# A user's project. test_package.py copies it out of the checkout and builds it in each of three ways.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)
include(CTest)

set(flags_before "${CMAKE_CXX_FLAGS}|${CMAKE_BUILD_TYPE}|${CMAKE_CXX_STANDARD}")

# As FetchContent and CPM leave Boost: a target for each library, whose headers are not the system's.
if(DEFINED HANA)
  add_library(boost_headers INTERFACE)
  add_library(Boost::headers ALIAS boost_headers)
  add_library(boost_hana INTERFACE)
  add_library(Boost::hana ALIAS boost_hana)
  target_include_directories(boost_hana INTERFACE "${HANA}")
endif()

if(DEFINED GIT_URL)
  include(FetchContent)
  FetchContent_Declare(dongtan GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(dongtan)
elseif(DEFINED CHECKOUT)
  add_subdirectory("${CHECKOUT}" dongtan)
else()
  find_package(dongtan 1.0 REQUIRED)
  find_package(dongtan 1.0 REQUIRED)  # As a second dependency would.
endif()

message(STATUS "dongtan_VERSION is ${dongtan_VERSION}, of the series ${dongtan_VERSION_MAJOR}.${dongtan_VERSION_MINOR}")

if(NOT flags_before STREQUAL "${CMAKE_CXX_FLAGS}|${CMAKE_BUILD_TYPE}|${CMAKE_CXX_STANDARD}")
  message(FATAL_ERROR "dongtan changed the consumer's flags")
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE dongtan::dongtan)

foreach(name IN LISTS GAMES)
  dongtan_add_game("${name}")
endforeach()

if(DEFINED PROGRAM)
  add_library(settings INTERFACE)
  target_compile_definitions(settings INTERFACE START=3)
  dongtan_add_program(${PROGRAM})
endif()
