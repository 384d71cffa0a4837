#pragma once

#include <dongtan/support/compiler.hpp>

// Declares `std::equal_to`. All of libstdc++'s <functional> would double the time that rules.hpp takes to
// compile, and add 26 MB.

#if DONGTAN_HAS_FUNCTION_OBJECTS_ALONE
#include <bits/c++config.h>
#include <bits/stl_function.h>
#else
#include <functional>
#endif
