#pragma once

#include <set>
#include <string>
#include <string_view>

#include <dongtan/umm/syntax/parser.hpp>

#include "../../src/umm/portability/portability.hpp"

namespace testing {

using breaches = std::set<std::pair<std::string, int>>;

/// The names of the portability hazards in `text`, with their lines.
inline breaches breaches_in(std::string_view text) {
  const auto parsed = dongtan::umm::parse(text);
  if (!parsed) return {{"syntax", parsed.line}};
  breaches found;
  dongtan::cli::portability::check_portability(
      text, parsed.program, [&](const auto& hazard, int line) { found.emplace(hazard.name, line); });
  return found;
}

}  // namespace testing
