#pragma once

#include <cstddef>
#include <string>

#include "../source_file.hpp"

namespace dongtan::cli {

/// Appends the program as web/program.mjs reads it. Gives up, with false, once `out` is past `size_limit`.
bool append_program_json(std::string& out, const source_file& source, const std::string& game_name,
                         std::size_t size_limit);

}  // namespace dongtan::cli
