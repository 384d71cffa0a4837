// First, so that its error comes before those that it explains.
#include "system/require_ranges.hpp"

#include <cerrno>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "check.hpp"
#include "commands.hpp"
#include "page/page.hpp"
#include "system/system.hpp"

namespace dongtan::cli {
namespace {

constexpr char help[] = R"(Usage: umm run [--max-steps N] [--stats] [--trace] FILE
       umm list FILE
       umm check FILE...
       umm flatten [-o OUT] FILE
       umm page [--name NAME] [-o OUT] FILE

Commands:
  run            run an UmmLang program on standard input and output
  list           show what each line means
  check          report what would go wrong on other interpreters
  flatten        rewrite it for the C compiler that Ryugod uses, with two jumps
                 and with Hangul printed as bytes; the result also runs on umm
  page           write one HTML file that runs it in a browser

Options:
  --max-steps N  fail if the program runs more than N lines
  --stats        print sizes and step counts to standard error
  --trace        print each line that takes effect to standard error
  --name NAME    the game's name for the page, such as 4x3k3, in place of FILE's
  -o OUT         write the result to OUT, not to standard output (which is -)
  -h, --help     show this help
  --version      show the version

FILE is UTF-8 and at most 64 MiB. The exit status is the program's own, 1 after
an error or a broken portability rule, and 2 after a wrong command line.
)";

struct usage_error : std::runtime_error {
  using runtime_error::runtime_error;
};

struct command_line {
  std::vector<std::string> words;
  run_options options;
  std::string run_option_given;
  std::string output_path;
  std::string game_name;
  bool wants_help = false;
  bool wants_version = false;
};

long long parse_step_limit(std::string_view text) {
  long long steps = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), steps);
  if (error != std::errc{} || end != text.data() + text.size() || steps < 0) {
    throw usage_error{"--max-steps needs a whole number from 0 up, not '" + std::string{text} + "'"};
  }
  return steps;
}

command_line parse_command_line(int argc, char** argv) {
  const auto take_value = [argc, argv](int& at, const char* complaint) {
    ++at;
    if (at == argc || *argv[at] == '\0') throw usage_error{complaint};
    return argv[at];
  };
  command_line given;
  bool options_ended = false;
  for (int at = 1; at < argc; ++at) {
    const std::string word = argv[at];
    if (options_ended || !word.starts_with('-')) {
      given.words.push_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else if (word == "--help" || word == "-h") {
      given.wants_help = true;
    } else if (word == "--version") {
      given.wants_version = true;
    } else if (word == "--stats" || word == "--trace") {
      (word == "--stats" ? given.options.stats : given.options.trace) = true;
      given.run_option_given = word;
    } else if (word == "--max-steps") {
      given.options.max_steps = parse_step_limit(take_value(at, "--max-steps needs a number"));
      given.run_option_given = word;
    } else if (word.starts_with("--max-steps=")) {
      given.options.max_steps = parse_step_limit(word.substr(word.find('=') + 1));
      given.run_option_given = "--max-steps";
    } else if (word == "-o") {
      given.output_path = take_value(at, "-o needs the name of a file");
    } else if (word == "--name") {
      given.game_name = take_value(at, "--name needs the name of a game");
    } else {
      throw usage_error{"unknown option '" + word + "'"};
    }
  }
  return given;
}

int dispatch(const command_line& given) {
  if (given.wants_help || given.wants_version) {
    std::fputs(given.wants_help ? help : "umm (dongtan) " DONGTAN_VERSION "\n", stdout);
    return 0;
  }
  if (given.words.empty()) throw usage_error{"no command given"};
  const std::string& command = given.words[0];
  if (command != "run" && command != "list" && command != "check" && command != "flatten" &&
      command != "page") {
    throw usage_error{"unknown command '" + command + "': use run, list, check, flatten or page"};
  }
  const std::vector<std::string> files(given.words.begin() + 1, given.words.end());
  if (command == "check" ? files.empty() : files.size() != 1)
    throw usage_error{command + " takes one FILE" + (command == "check" ? " or more" : "")};
  if (command != "run" && !given.run_option_given.empty())
    throw usage_error{given.run_option_given + " is only for run"};
  if (command != "page" && command != "flatten" && !given.output_path.empty())
    throw usage_error{"-o is only for page and flatten"};
  if (command != "page" && !given.game_name.empty()) throw usage_error{"--name is only for page"};

  if (command == "check") return check(files);
  const source_file source = load(files[0]);
  if (command == "flatten") return flatten(source, given.output_path);
  if (command == "page") return page(source, given.game_name, given.output_path);
  return command == "run" ? run(source, given.options) : list(source);
}

}  // namespace
}  // namespace dongtan::cli

int main(int argc, char** argv) {
  using namespace dongtan::cli;
  try {
    dongtan::cli::system::start(argc, argv);
    const int status = dispatch(parse_command_line(argc, argv));
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::fprintf(stderr, "umm: cannot write the output: %s\n", std::strerror(errno));
  } catch (const usage_error& error) {
    std::fprintf(stderr, "umm: %s\nTry 'umm --help'.\n", visible(error.what()).c_str());
    return 2;
  } catch (const std::bad_alloc&) {
    std::fputs("umm: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "umm: %s\n", error.what());
  }
  return 1;
}
