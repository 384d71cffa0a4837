#pragma once

#include <string>

#include "../source_file.hpp"

namespace dongtan::cli {

/// Appends the program as web/program.mjs reads it.
void append_program_json(std::string& out, const source_file& source, const std::string& game_name);

}  // namespace dongtan::cli
