#include "check.hpp"

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <string>
#include <vector>

#include "characters.hpp"
#include "flattening.hpp"
#include "portability/portability.hpp"
#include "source_file.hpp"

namespace dongtan::cli {
namespace {

using portability::hazard;

struct breach {
  const hazard* kind;
  /// Ascending, and each once.
  std::vector<int> lines;
};

std::vector<breach> find_breaches(const source_file& source) {
  std::vector<breach> breaches;
  portability::check_portability(source.text, source.program, [&](const hazard& found, int line) {
    auto known = std::ranges::find(breaches, &found, &breach::kind);
    if (known == breaches.end()) known = breaches.insert(known, {&found, {}});
    if (known->lines.empty() || known->lines.back() != line) known->lines.push_back(line);
  });
  for (auto& [kind, lines] : breaches) {
    std::ranges::sort(lines);
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that ranges::unique returns.
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  }
  return breaches;
}

/// Flattening mends each rule that affects only C.
bool affects_only_c(const breach& found) { return found.kind->affected == "C"; }

/// Such as "3, 7-9", and after many ranges "and 5 more".
std::string as_ranges(const std::vector<int>& lines) {
  constexpr int most_ranges = 20;
  std::string text;
  auto first = lines.begin();
  for (int count = 0; first != lines.end() && count < most_ranges; ++count) {
    auto last = std::adjacent_find(first, lines.end(), [](int line, int next) { return next > line + 1; });
    if (last == lines.end()) --last;
    text += (text.empty() ? "" : ", ") + std::to_string(*first);
    if (*last != *first) text += "-" + std::to_string(*last);
    first = last + 1;
  }
  if (first != lines.end()) text += " and " + std::to_string(std::distance(first, lines.end())) + " more";
  return text;
}

/// Returns whether the file is portable.
bool report_on(const source_file& source) {
  const std::string path = visible(source.path);
  if (is_flattened(source.program)) {
    std::printf("%s: is flattened, so check the original: this file was not checked\n", path.c_str());
    return false;
  }
  const std::vector<breach> breaches = find_breaches(source);
  for (const auto& [kind, lines] : breaches) {
    const std::string report = path + ":" + std::to_string(lines.front()) + ": " + std::string{kind->name} +
                               ": " + std::string{kind->advice} +
                               "\n  affects: " + std::string{kind->affected} +
                               "\n  lines: " + as_ranges(lines);
    std::puts(report.c_str());
  }
  if (breaches.empty()) {
    std::printf("%s: breaks no portability rule that can be seen without running it\n", path.c_str());
  } else if (std::ranges::all_of(breaches, affects_only_c)) {
    std::printf("%s: only C is affected, and umm flatten is all that it needs\n", path.c_str());
  }
  return breaches.empty();
}

}  // namespace

int check(const std::vector<std::string>& paths) {
  int status = 0;
  for (const std::string& path : paths) {
    try {
      if (!report_on(load(path))) status = 1;
    } catch (const failure& error) {
      std::fflush(stdout);  // Keeps the files in order where both streams go to one place.
      std::fprintf(stderr, "umm: %s\n", error.what());
      std::fflush(stderr);
      status = 1;
    }
  }
  return status;
}

}  // namespace dongtan::cli
