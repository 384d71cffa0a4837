#pragma once

#include <vector>

#include <dongtan/umm/syntax/vocabulary.hpp>

// The values of one term that the steps of `umm flatten` write.

namespace dongtan::cli {

inline std::vector<detail::syntax::term> constant(int number) { return {{0, number, 0}}; }
inline std::vector<detail::syntax::term> plus(int variable, int number) { return {{variable, number, 0}}; }

}  // namespace dongtan::cli
