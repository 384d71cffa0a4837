#pragma once

#include <stdexcept>
#include <string>

#include <dongtan/umm/syntax/parser.hpp>

#include "characters.hpp"

namespace dongtan::cli {

/// Ends the command with a message and status 1.
struct failure : std::runtime_error {
  explicit failure(const std::string& message) : runtime_error{visible(message)} {}
};

struct source_file {
  std::string path;
  std::string text;
  umm::program program;
};

/// Reads and parses a file, or throws a `failure` that names the cause.
source_file load(const std::string& path);

/// How a message about a line of the program starts, such as "game.umm:7: ".
std::string place_of(const source_file& source, int line);

}  // namespace dongtan::cli
