# Errors quote these too, from support/lifted_limits.hpp. A test holds the two equal.
macro(_dongtan_flags_that_lift_limits)
  set(for_gcc "-fconstexpr-ops-limit=4000000000 -fconstexpr-loop-limit=1000000")
  set(for_clang -fconstexpr-steps=400000000)
  set(for_msvc /constexpr:steps2147483647)
endmacro()

# Lifts the limits on constant evaluation for the C++ files of `target`.
function(dongtan_lift_limits target)
  _dongtan_flags_that_lift_limits()
  if(MSVC)
    string(PREPEND for_clang /clang:)
  endif()

  # A linter that is built on Clang gets GCC's command line, and refuses GCC's flags. So a linted target gets
  # Clang's, and a spec file that Clang ignores and that makes GCC read them as its own.
  set(specs "${CMAKE_BINARY_DIR}/CMakeFiles/dongtan-limits.specs")
  file(CONFIGURE OUTPUT "${specs}" @ONLY CONTENT [[
*self_spec:
+ %{fconstexpr-steps=*:@for_gcc@} %<fconstexpr-steps=* %{Qunused-arguments:} %<Qunused-arguments
]])
  set(is_linted "$<BOOL:$<TARGET_PROPERTY:CXX_CLANG_TIDY>$<TARGET_PROPERTY:CXX_INCLUDE_WHAT_YOU_USE>>")

  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANG_AND_ID:CXX,Clang,AppleClang>:${for_clang}>"
    "$<$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<NOT:${is_linted}>>:SHELL:${for_gcc}>"
    "$<$<AND:$<COMPILE_LANG_AND_ID:CXX,GNU>,${is_linted}>:${for_clang};-Qunused-arguments;-specs=${specs}>")
endfunction()
