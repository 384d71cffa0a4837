#pragma once

#include <string>
#include <string_view>

#include "source_file.hpp"

// What `-o` names. An empty path, `-` and `/dev/stdout` mean standard output.

namespace dongtan::cli {

/// Whether `path`, or a name that it leads to through links, ends in .umm. The file need not exist.
bool names_an_umm_file(const std::string& path);

/// Whether `path` leads to the file of `source`, under any spelling.
bool names_the_input(const std::string& path, const source_file& source);

/// A file ends up either complete or as it was. Throws a `failure` that names the cause.
void write_output(const std::string& path, std::string_view text);

}  // namespace dongtan::cli
