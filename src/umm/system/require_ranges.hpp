#pragma once

#include <version>

// Apple numbers its libc++ in its own way, so this asks for the feature and not for a version.
#if defined(_LIBCPP_VERSION) && !defined(__cpp_lib_ranges)
#error "dongtan: libc++ 14 and 15 lack the ranges that umm needs: use libc++ 16, Xcode 14.3 or libstdc++"
#endif
