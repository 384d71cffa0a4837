#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "commands.hpp"
#include "interruption.hpp"
#include "stdio_console.hpp"
#include "trace.hpp"

namespace dongtan::cli {
namespace {

/// Measures turns: the steps from the start or an input to the next input or the end.
struct turn_meter {
  stdio_console& io;
  const umm::machine& running;
  long long inputs = 0;
  long long turn_start = 0;
  long long longest_turn = 0;

  void end_turn() {
    longest_turn = std::max(longest_turn, running.steps() - turn_start);
    turn_start = running.steps();
  }

  umm::status read(int& number) {
    end_turn();
    const umm::status result = io.read(number);
    if (result == umm::status::running) ++inputs;
    return result;
  }

  umm::status write(std::string_view text) { return io.write(text); }
};

/// A report on standard error was asked for, so to lose it is a failure. The program's own output is saved
/// first.
void flush_report(const char* name, stdio_console& io) {
  if (std::fflush(stderr) == 0 && std::ferror(stderr) == 0) return;
  const std::string cause = std::strerror(errno);
  io.flush();
  throw failure{std::string{"cannot write the "} + name + ": " + cause};
}

/// Also writes each line that takes effect to standard error.
struct tracer {
  turn_meter& meter;
  const umm::program& code;

  umm::status read(int& number) { return meter.read(number); }

  umm::status write(std::string_view text) {
    const umm::status result = meter.write(text);
    // Whole lines of output stay readable among the lines of the trace.
    return result == umm::status::running && text == "\n" ? meter.io.flush() : result;
  }

  void observe_effect(const detail::execution::effect& taken) {
    std::fputs(trace_line(code, taken).c_str(), stderr);
    flush_report("trace", meter.io);
    if (interruption::is_waiting()) meter.io.flush();
  }
};

/// As many steps as take a few milliseconds, were they all of the longest line.
long long steps_between_flushes(const umm::program& code) {
  constexpr int terms_in_that_time = 1 << 22;
  int longest = 1;
  for (int number = 1; number <= code.line_count(); ++number) {
    const auto line = code.line(number);
    if (line.empty()) continue;
    const int terms = line.back().first_term + line.back().term_count - line.front().first_term;
    longest = std::max(longest, terms + static_cast<int>(line.size()));
  }
  return terms_in_that_time / longest + 1;
}

/// Runs in stretches, so that output appears while a program loops, at no cost to each step.
umm::status run_and_flush(umm::machine& running, umm::console auto& talking, stdio_console& io,
                          long long stretch, long long max_steps) {
  for (;;) {
    const umm::status stopped = running.run(talking, std::min(stretch, max_steps - running.steps()));
    if (stopped == umm::status::output_failed || io.flush() != umm::status::running)
      return umm::status::output_failed;
    if (stopped != umm::status::running || running.steps() == max_steps) return stopped;
  }
}

std::string cause_of(umm::status stopped, const umm::machine& running, const stdio_console& io,
                     int line_count) {
  const std::string value = std::to_string(running.rejected_value());
  switch (stopped) {
    case umm::status::input_ended: return "the input has ended, and the program wants another number";
    case umm::status::input_not_a_number: return io.complaint();
    case umm::status::output_failed: return std::string{"cannot write the output: "} + std::strerror(errno);
    case umm::status::jump_out_of_program:
      return "jump to line " + value + ", outside the program (lines 1 to " + std::to_string(line_count) +
             ")";
    case umm::status::invalid_code_point:
      return "invalid code point " + value + ": it is no Unicode character";
    default: return "stopped at the limit of " + std::to_string(running.steps()) + " steps (--max-steps)";
  }
}

}  // namespace

int run(const source_file& source, const run_options& options) {
  umm::machine running{source.program};
  stdio_console io;
  turn_meter meter{io, running};
  tracer tracing{meter, source.program};
  const long long stretch = steps_between_flushes(source.program);
  const umm::status stopped = options.trace ? run_and_flush(running, tracing, io, stretch, options.max_steps)
                                            : run_and_flush(running, meter, io, stretch, options.max_steps);
  const std::string cause = cause_of(stopped, running, io, source.program.line_count());

  if (options.stats) {
    meter.end_turn();
    std::fprintf(
        stderr, "bytes: %zu\nlines: %d\nsteps: %lld\ninputs: %lld\nmost steps between inputs: %lld\n",
        source.text.size(), source.program.line_count(), running.steps(), meter.inputs, meter.longest_turn);
    flush_report("statistics", io);
  }
  if (stopped == umm::status::finished) return running.exit_status();
  throw failure{place_of(source, running.line()) + cause +
                "\n  variables: " + variables_of(running, source.program.variable_count)};
}

}  // namespace dongtan::cli
