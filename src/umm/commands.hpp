#pragma once

#include <string>

#include <dongtan/umm/execution/machine.hpp>

#include "source_file.hpp"

// Each command returns the exit status, or throws a `failure`.

namespace dongtan::cli {

struct run_options {
  long long max_steps = umm::unlimited_steps;
  bool stats = false;
  bool trace = false;
};

int run(const source_file& source, const run_options& options);
int list(const source_file& source);
/// An empty path means standard output.
int flatten(const source_file& source, const std::string& output_path);

}  // namespace dongtan::cli
