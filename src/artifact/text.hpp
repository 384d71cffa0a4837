#pragma once

#include <dongtan/support/piece.hpp>

namespace dongtan::detail::artifact {

/// Passes the file's text to `write`, in order. text.cpp.in defines it, in a source file of its own, so that
/// the names in a user's program cannot clash with those of <cstdio>.
void write_text(void (*write)(support::piece each));

}  // namespace dongtan::detail::artifact
