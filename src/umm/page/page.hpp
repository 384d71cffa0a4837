#pragma once

#include <string>

#include "../source_file.hpp"

namespace dongtan::cli {

/// Writes one HTML file that runs the program in a browser. An empty path means standard output.
int page(const source_file& source, const std::string& game_name, const std::string& output_path);

}  // namespace dongtan::cli
