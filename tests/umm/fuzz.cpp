#include <cstdint>
#include <cstdlib>
#include <string>

#include <dongtan/umm/execution/transcript.hpp>

#include "../../src/umm/syntax_message.hpp"
#include "../support/breaches.hpp"
#include "../support/spelt.hpp"

namespace {

using namespace dongtan::umm;

void exercise(const std::string& text) {
  const parse_result parsed = parse(text);
  if (!parsed) {
    if (parsed.offset > text.size() || dongtan::cli::syntax_message(text, parsed).empty()) std::abort();
    return;
  }
  testing::breaches_in(text);

  const int inputs[] = {3, -1, 0x7FFF'FFFF, 0xD800, 0};
  scripted_console io{inputs};
  machine running{parsed.program};
  const status stopped = running.run(io, 200);

  // Spelt anew, with its numbers as products, the program must do the same.
  const std::string spelt = testing::text_of(parsed.program);
  const parse_result respelt = parse(spelt);
  if (!respelt || testing::text_of(respelt.program) != spelt) std::abort();
  scripted_console same_io{inputs};
  machine same{respelt.program};
  if (same.run(same_io, 200) != stopped || same.line() != running.line() || same_io.output() != io.output() ||
      same.exit_status() != running.exit_status() || same.rejected_value() != running.rejected_value() ||
      respelt.program.variable_count != parsed.program.variable_count) {
    std::abort();
  }
  for (int number = 1; number <= parsed.program.variable_count; ++number) {
    if (same.variable(number) != running.variable(number)) std::abort();
  }

  if (running.line() < 1 || running.line() > parsed.program.line_count()) std::abort();
  if (dongtan::detail::syntax::find_line(text, running.line()).file_line < 1) std::abort();
}

}  // namespace

/// Each input is tried as a file and as the body of one, so that the fuzzer need not find the frame first.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  exercise(text);
  exercise("어떻게\n" + text + "\n이 사람이름이냐ㅋㅋ\n");
  return 0;
}
