#pragma once

// Under an older standard the headers would give hundreds of errors. So a public header includes this one
// first, and holds nothing else unless it is C++20. MSVC gives the true standard only in _MSVC_LANG.

#if __cplusplus >= 202002L || (defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#define DONGTAN_HAS_CXX20 1
#else
#define DONGTAN_HAS_CXX20 0
#error "dongtan needs C++20 or later: compile with -std=c++20, or /std:c++20 on MSVC"
#endif
