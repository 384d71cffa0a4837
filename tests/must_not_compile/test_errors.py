"""Each mistake must give its error early, and the same code without the mistake must compile."""

import unittest
from string import Template

from harness import TestInFolder, compile_only

FIRST_LINES = 12

QUESTION = "#include <dongtan/dongtan.hpp>\nstatic_assert($code);\n"
NARROW_COMPILER = "#define DONGTAN_HAS_WIDE_INTEGERS 0\n" + QUESTION
PROGRAM = """#include <dongtan/umm.hpp>
using namespace dongtan::umm;
constexpr auto text_$number = assemble([] { return block($code); });
"""

# For each kind of file: the error, the code that must give it, and the code that must compile.
CASES = {
    QUESTION: [
        ("bad game name: write <width>x<height>k<k>",
         'dongtan::position_count<"2x2"> > 0',
         'dongtan::position_count<"2x2k2"> > 0'),
        ("board too large: the limit is 12 cells in any shape, or 4x4",
         'dongtan::position_count<"9x9k5"> > 0',
         'dongtan::position_count<"2x2k2"> > 0'),
        ("cell_is_not_between_0_and_15", "dongtan::cells{16}.size() == 1", "dongtan::cells{15}.size() == 1"),
        ("finished position",
         'dongtan::best_move<"XOX/XOO/OXX"> >= 0',
         'dongtan::best_move<"XOX/XOO/OX_"> >= 0'),
        ("finished position",
         'dongtan::best_move<"XXX/OO_/___"> >= 0',
         'dongtan::best_move<"XX_/OO_/___"> >= 0'),
        ("k fits nowhere", 'dongtan::position_count<"2x2k3"> > 0', 'dongtan::position_count<"3x1k3"> > 0'),
        ("impossible position: play went on after a line",
         'dongtan::best_move<"XXX/OOO/___"> >= 0',
         'dongtan::best_move<"XX_/OO_/___"> >= 0'),
        ("malformed position: write cells as X, O or _",
         'dongtan::best_move<"XX_/00_/___"> >= 0',
         'dongtan::best_move<"XX_/OO_/___"> >= 0'),
        ("impossible position: X moves first",
         'dongtan::best_move<"XX_/___/___"> >= 0',
         'dongtan::best_move<"XX_/O__/___"> >= 0'),
        ("malformed position: its rows do not match",
         'dongtan::best_move<"XX_/OO_"> >= 0',
         'dongtan::best_move<"XX_/OO_/___"> >= 0'),
    ],
    NARROW_COMPILER: [
        ("4x4 needs Clang 16 or later",
         'dongtan::position_count<"4x4k4"> > 0',
         'dongtan::position_count<"2x2k2"> > 0'),
    ],
    PROGRAM: [
        ("the constant goes last in a sum",
         'declare("n"_var), print_number(1 + "n"_var)',
         'declare("n"_var), print_number("n"_var + 1)'),
        ("duplicate_label_is_defined_twice",
         'here("a"_label), here("a"_label)',
         'here("a"_label), here("b"_label)'),
        ("duplicate_label_is_defined_twice",
         'repeat(2, [](int) { return here("a"_label); })',
         'repeat(2, [](int i) { return here("a"_label[i]); })'),
        ("duplicate_variable_is_declared_twice",
         'declare("n"_var), declare("n"_var)',
         'declare("n"_var), declare("m"_var)'),
        ("fixed_lines_have_another_length",
         "dongtan::detail::assembly::fixed_lines(2, stop())",
         "dongtan::detail::assembly::fixed_lines(1, stop())"),
        ("when_zero guards one line", "when_zero(0, block(stop(), stop()))", "when_zero(0, stop())"),
        ("label_with_this_index_is_never_defined",
         'here("a"_label[0]), jump("a"_label[1])',
         'here("a"_label[1]), jump("a"_label[1])'),
        ("unknown name: this label is misspelt",
         'here("loop"_label), jump("lopo"_label)',
         'here("loop"_label), jump("loop"_label)'),
        ("unknown name: this variable is misspelt",
         'declare("turn"_var), assign("trun"_var, 1)',
         'declare("turn"_var), assign("turn"_var, 1)'),
        ("variable_count_is_negative", 'declare("n"_var, -1)', 'declare("n"_var, 0)'),
        ("number_is_too_long_to_spell", "print_number(2147483647)", "print_number(2147395600)"),
        ("say_takes_only_valid_utf8",
         r'declare("n"_var), say("\xEC\x97", "n"_var)',
         r'declare("n"_var), say("\xEC\x97\x84", "n"_var)'),
        ("UmmLang cannot add or subtract two variables",
         'declare("n"_var, 2), print_number("n"_var[0] + "n"_var[1])',
         'declare("n"_var, 2), print_number("n"_var[0] * "n"_var[1])'),
        ("UmmLang cannot add to a product",
         'declare("n"_var), print_number("n"_var * 2 - 1)',
         'declare("n"_var), print_number(("n"_var - 1) * 2)'),
        ("variable_index_is_outside_its_declaration",
         'declare("n"_var, 2), assign("n"_var[2], 1)',
         'declare("n"_var, 3), assign("n"_var[2], 1)'),
    ],
}


class CompileErrors(TestInFolder):
    def compile(self, frame, *codes):
        path = self.folder / "case.cpp"
        text = "".join(Template(frame).substitute(code=code, number=at) for at, code in enumerate(codes))
        path.write_text(text, encoding="utf-8")
        return compile_only(path, "-Wno-unused-const-variable")

    def test_each_error_names_its_cause_early(self):
        for frame, cases in CASES.items():
            for error, wrong, _ in cases:
                with self.subTest(wrong):
                    failed = self.compile(frame, wrong)
                    self.assertNotEqual(failed.returncode, 0)
                    self.assertIn(error, "\n".join(failed.stderr.splitlines()[:FIRST_LINES]))

    def test_the_code_without_the_mistake_compiles(self):
        for frame, cases in CASES.items():
            with self.subTest(frame):
                result = self.compile(frame, *(right for _, _, right in cases))
                self.assertEqual(result.returncode, 0, result.stderr)


if __name__ == "__main__":
    unittest.main()
