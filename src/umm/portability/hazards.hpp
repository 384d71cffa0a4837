#pragma once

#include <concepts>
#include <string_view>

// What a file must avoid, to give the same output on nine upstream interpreters: those of
// rycont/umjunsik-lang at commit e973f9d. The manual calls these the portability rules, and a test holds its
// table to this list.

namespace dongtan::cli::portability {

struct hazard {
  std::string_view name;
  std::string_view advice;
  std::string_view affected;
};

/// Is told of a hazard and its line, perhaps more than once.
template <class T>
concept reporter = std::invocable<T&, const hazard&, int>;

namespace hazards {

// In the text.
inline constexpr hazard byte_order_mark{"byte-order-mark", "save the file as UTF-8 without a BOM",
                                        "Python, C, Go, Rust"};
inline constexpr hazard carriage_return{"carriage-return", "end lines with LF alone",
                                        "C, Node, Deno, web, Rust, C#, Kotlin"};
inline constexpr hazard header{"header", "put 어떻게 on the very first line", "Python, C, Deno, Go, C#"};
inline constexpr hazard line_two{"line-2", "leave line 2 blank, or jumps land one line off", "Go"};
inline constexpr hazard footer{"footer", "end with 이 사람이름이냐ㅋㅋ and exactly one newline",
                               "Python, C, Go, Rust, C#, Kotlin"};
inline constexpr hazard blank_line{"blank-line", "pad with a harmless assignment, not a blank line", "Go"};
inline constexpr hazard comment{"comment", "remove comments",
                                "Python, C, Node, Deno, web, Go, Rust, C#, Kotlin"};
inline constexpr hazard tilde{"tilde", "use line breaks, not ~", "Python, Node, Deno, web, C#"};
inline constexpr hazard blanks{"blanks", "remove indentation and trailing spaces", "C, Deno, Go, Rust"};
inline constexpr hazard mixed_signs{"mixed-signs", "after a variable use only dots or only commas", "Go"};
inline constexpr hazard term_order{"term-order", "put the variable first in its term", "C, Go, Rust"};
inline constexpr hazard space_after_guard{"dongtan-space", "put no space after the ? of a 동탄",
                                          "C, Go, Rust, Kotlin"};
inline constexpr hazard print_ending{"print-ending", "end a character with one ㅋ",
                                     "C, Node, Deno, web, Go, Rust, C#"};
inline constexpr hazard exit_value{"exit-value", "put the value after 화이팅!, or the program does not exit",
                                   "Python, C, Node, Deno, web, Go, Rust, C#, Kotlin"};

// In the statements.
// C fails only past 65,536.
inline constexpr hazard high_variable{"high-variable", "use only variables 1 to 256", "Python, C"};
inline constexpr hazard empty_value{"empty-value", "write zero as .,", "Go"};
inline constexpr hazard nested_guard{"nested-dongtan", "use one 동탄 a line",
                                     "Python, Node, Deno, web, C#, Kotlin"};
// C drops a line that reads in a condition, and Go misreads a variable plus input.
inline constexpr hazard input_form{"input-form", "read input only with the bare line 엄식?",
                                   "Python, C, Node, Deno, web, Go, C#, Kotlin"};
inline constexpr hazard ending{
    "ending",
    "end with 동탄U?준L, 화이팅!. and 엄. (U never assigned, L the line of 엄.), and exit nowhere else",
    "Python, Node, Deno, web, Kotlin"};
// An estimate of memory: main.umm passes it, and is slow to compile all the same.
inline constexpr hazard c_budget{
    "c-budget", "keep lines × jumps under 300,000 and reach a computed jump early, or use umm flatten", "C"};

// On a path through the program.
inline constexpr hazard unassigned{"unassigned", "assign a variable before reading it", "Node, Deno"};
inline constexpr hazard overflow{"overflow", "keep every value within 32 bits", "Python, C, Node, Deno, Go"};
// A jump to the ending's 엄. crashes Deno, and one to its 화이팅!. exits with 1 on only four of the nine.
inline constexpr hazard jump_target{"jump-target", "jump to line 2 up to the first line of the ending",
                                    "Python, C, Node, Deno, web, Go, Rust, C#, Kotlin"};
inline constexpr hazard jump_on_input{"jump-on-input", "check input before jumping on it",
                                      "Python, C, Node, Deno, Go, Rust, C#, Kotlin"};
inline constexpr hazard character{"character",
                                  "print nothing below 32, no 127 and nothing past U+FFFF; 식ㅋ is a newline",
                                  "Python, C, Node, Deno, web, C#, Kotlin"};
inline constexpr hazard wide_character{
    "character", "for Hangul and the other characters from U+0080 to U+FFFF, use umm flatten", "C"};
inline constexpr hazard prompt{"prompt", "end a prompt with a newline, or it is not shown in time", "Rust"};
inline constexpr hazard too_complex{
    "too-complex", "use fewer branches or variables, so that every path can be checked", "unknown"};

}  // namespace hazards

}  // namespace dongtan::cli::portability
