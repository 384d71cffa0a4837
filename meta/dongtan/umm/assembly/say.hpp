#pragma once

#include <string_view>

#include <dongtan/support/utf8.hpp>
#include <dongtan/umm/assembly/statements.hpp>
#include <dongtan/umm/syntax/spelling.hpp>

// A character is printed as a number, or as an anchor plus dots or commas. The anchor is a nearby number that
// a scratch variable holds.

namespace dongtan::detail::assembly {

inline constexpr int variable_bytes = sizeof(keyword::variable) - 1;

constexpr int distance(int from, int to) { return from < to ? to - from : from - to; }

/// `spelled_size` of each ASCII code.
inline constexpr struct ascii_sizes {
  int of[128]{};

  constexpr ascii_sizes() {
    for (int code = 0; code < 128; ++code) of[code] = spelled_size(code);
  }
} ascii_size;

/// The value from which the ASCII characters of `text` are the fewest dots away, or 0 if none pays for its
/// line. Letters need one: the codes of a, e, i and m are primes, which no product shortens.
constexpr int ascii_anchor(const char* text, const char* end) {
  // This finds the bytes that each anchor would save in all. A character saves `peak` if the anchor is its
  // own code, and one less for each step away, down to 0. So the total is a piecewise linear function of the
  // anchor: `bends` holds the changes in its slope, and one pass adds them up.
  int bends[256]{};
  int lowest = '~';
  for (; text != end; ++text) {
    const int code = static_cast<unsigned char>(*text);
    const int peak = ascii_size.of[code] - variable_bytes;
    if (code == '\n' || peak <= 0) continue;
    ++bends[code - peak];
    bends[code] -= 2;
    ++bends[code + peak];
    if (code - peak < lowest) lowest = code - peak;
  }
  int best = 0;
  int most_saved = sizeof(keyword::assign);
  for (int anchor = lowest, saved = 0, slope = 0; anchor <= '~'; slope += bends[anchor++], saved += slope)
    if (anchor >= ' ' && saved - ascii_size.of[anchor] > most_saved) {
      most_saved = saved - ascii_size.of[anchor];
      best = anchor;
    }
  return best;
}

/// The nearest number that has only small factors, and so a short product.
constexpr int smooth_anchor(int code) {
  constexpr auto small_factors = 256ULL * 243 * 125 * 49 * 121 * 13 * 17 * 19 * 23 * 29 * 31;
  const auto middle = static_cast<unsigned>(code);
  unsigned away = 0;
  while (small_factors % (middle - away) != 0 && small_factors % (middle + away) != 0) ++away;
  return static_cast<int>(small_factors % (middle - away) == 0 ? middle - away : middle + away);
}

class speaker {
 public:
  constexpr speaker(listing& out, symbol scratch) : out_{out}, scratch_{scratch} {}

  constexpr void say(const char* text, const char* end) {
    while (text != end) {
      const char* ascii_end = text;
      while (ascii_end != end && static_cast<unsigned char>(*ascii_end) < 0x80) ++ascii_end;
      if (ascii_end == text) {
        const int code = support::take_code_point(text, end);
        if (code == support::invalid_utf8) say_takes_only_valid_utf8();
        say_wide(code);
      } else {
        say_ascii(text, ascii_end);
        text = ascii_end;
      }
    }
  }

 private:
  constexpr void say_ascii(const char* text, const char* end) {
    const bool is_one_space =
        end - text == 1 && *text == ' ';  // As between Korean words: not worth a search.
    if (const int anchor = is_one_space ? 0 : ascii_anchor(text, end); anchor != 0) hold(anchor);
    for (; text != end; ++text) {
      const int code = static_cast<unsigned char>(*text);
      if (code != '\n') {
        out_.terms.push(anchor_ != 0 && variable_bytes + distance(anchor_, code) < ascii_size.of[code]
                            ? symbolic_term{base::variable, scratch_, code - anchor_}
                            : symbolic_term{base::nothing, {}, code});
      }
      out_.add_instruction(opcode::print_character);
    }
  }

  constexpr void say_wide(int code) {
    constexpr int usual_anchor_bytes = 64;
    if (distance(anchor_, code) > usual_anchor_bytes) hold(smooth_anchor(code));
    out_.terms.push({base::variable, scratch_, code - anchor_});
    out_.add_instruction(opcode::print_character);
  }

  constexpr void hold(int anchor) {
    anchor_ = anchor;
    out_.add_assignment(scratch_, {base::nothing, {}, anchor});
  }

  listing& out_;
  symbol scratch_;
  /// What `scratch_` holds; 0 until it is assigned.
  int anchor_ = 0;
};

}  // namespace dongtan::detail::assembly

namespace dongtan::umm {

/// Prints `text`, which is UTF-8, and may overwrite `scratch` to make it shorter.
template <fixed_string Name>
constexpr auto say(std::string_view text, variable<Name> scratch) {
  using namespace detail::assembly;
  return make_statement<extent::any, no_names, typename variable<Name>::uses>(
      [=](auto& out) { speaker{out, out.symbol_of(scratch)}.say(text.data(), text.data() + text.size()); });
}

}  // namespace dongtan::umm
