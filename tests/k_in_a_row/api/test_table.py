"""What <dongtan/table.hpp> says when it is misused, and what it adds to a program."""

import re
import signal
import unittest

from harness import CXX, SOURCE, TestInFolder, compile_only, first_lines, run


class Case(TestInFolder):
    def source(self, body):
        path = self.folder / "use.cpp"
        path.write_text(f"#include <dongtan/table.hpp>\nusing namespace dongtan;\n{body}\n", encoding="utf-8")
        return path

    def error_of(self, body, *flags):
        failed = compile_only(self.source(body), *flags)
        self.assertNotEqual(failed.returncode, 0)
        return first_lines(failed.stderr)

    def built(self, body, *flags):
        program = self.folder / "use"
        self.succeed(CXX, "-std=c++20", "-I", SOURCE / "meta", *flags, self.source(body), "-o", program)
        return program


class WrongExpectation(Case):
    CASES = [
        ("draw", "value is win in 3", "the value is win in 3, not draw"),
        ("2", "best move is 6", "the best move is 6, not 2 (cells count from 0)"),
        ("cells{3}", "optimal moves are {3, 6}", "the optimal moves are {3, 6}, not {3}"),
    ]

    def test_shows_the_position_and_the_answer(self):
        for expected, truth, _ in self.CASES:
            error = self.error_of(f'static_assert(expect<"xo./.x./..o", {expected}>);')
            self.assertIn("XO_/_X_/__O", error)
            self.assertIn(truth, error)

    def test_on_another_game(self):
        error = self.error_of('static_assert(expect<"_", draw, "1x1k1-misere">);')
        self.assertIn("value is loss in 1", error)
        self.assertIn("value is draw", self.error_of('static_assert(expect<"__", win_in(1), "2x1k2">);'))

    def test_is_a_sentence_in_cpp26(self):
        probe = self.source("static_assert(__cpp_static_assert >= 202306L);")
        if compile_only(probe, "-std=c++26").returncode:
            self.skipTest("needs computed messages")
        for expected, _, sentence in self.CASES:
            error = self.error_of(f'static_assert(expect<"xo./.x./..o", {expected}>);', "-std=c++26")
            self.assertIn(f"dongtan: in XO_/_X_/__O {sentence}", error)


class Misuse(Case):
    CASES = [
        ('position<>{"X__/___/___"}.play(0)', "illegal_move_the_cell_is_taken", "the cell is taken"),
        ("position<>{}.play(9)", "cell_is_not_on_the_board", "cells count from 0"),
        ("position<>{}[-1]", "cell_is_not_on_the_board", "cells count from 0"),
        ('position<>{"XXX/OO_/___"}.play(5)', "finished_position_has_no_move", "finished position"),
        ('table<>.best_move("XOX/XOO/OXX")', "finished_position_has_no_move", "finished position"),
        ('case_line(position<>{"X__/___/___"}, 0)', "illegal_move_the_cell_is_taken", "the cell is taken"),
    ]

    def test_is_named_at_compile_time(self):
        for expression, name, _ in self.CASES:
            self.assertIn(name, self.error_of(f"constexpr auto wrong = {expression};"))

    def test_aborts_with_a_message_at_run_time(self):
        cases = "".join(f"case {at}: (void){each[0]}; break;" for at, each in enumerate(self.CASES))
        main = f"int main(int, char** v) {{ switch (*v[1] - '0') {{ {cases} }} }}"
        program = self.built(main, "-fno-exceptions")
        for at, (_, _, words) in enumerate(self.CASES):
            ended = run(program, str(at), cwd=self.folder)
            self.assert_fails(ended, "dongtan: ", words, status=-signal.SIGABRT)

    def test_a_bad_literal_names_its_cause(self):
        for text, name in [
            ("XX_/00_/___", "write_cells_as_X_O_or_underscore"),
            ("XX_/OO_", "rows_do_not_match"),
            ("XX /OO /___", "a_blank_may_be_an_empty_cell"),
            ("XX_/___/___", "X_has_as_many_stones"),
            ("XXX/OOO/___", "play_went_on"),
        ]:
            self.assertIn(name, self.error_of(f'constexpr position<> wrong{{"{text}"}};'))

    def test_a_bad_literal_outside_a_constant_expression_is_refused(self):
        use = 'int main() { return position<>{"XX_/___/___"}.finished(); }'
        if compile_only(self.source("static_assert(__clang_major__ < 15);")).returncode:
            self.assertIn("X_has_as_many_stones", self.error_of(use))
        else:
            self.assert_fails(run(self.built(use), cwd=self.folder), "as many stones", status=-signal.SIGABRT)


class OlderStandard(Case):
    def test_each_public_header_gives_one_error(self):
        headers = sorted((SOURCE / "meta/dongtan").glob("*.hpp"))
        self.assertGreaterEqual(len(headers), 4)
        for header in headers:
            source = self.folder / "old.cpp"
            source.write_text(f"#include <dongtan/{header.name}>\n")
            for standard in "-std=c++11", "-std=c++17":
                errors = re.findall(r"error: (.*)", compile_only(source, standard).stderr)
                self.assertEqual(len(errors), 1, errors)
                self.assertIn("dongtan needs C++20", errors[0])


class Size(Case):
    def size_of(self, body):
        return self.built(body, "-O2").stat().st_size

    def test_only_a_lookup_at_run_time_adds_the_table(self):
        empty = self.size_of("int main() {}")
        asserting = self.size_of('static_assert(table<>.value("X__/___/___") == draw);\nint main() {}')
        looking_up = self.size_of("""int main(int, char** v) {
            const auto at = position<>::parse(v[1]).position;
            return table<>.best_move(at) + table<>.value(at).moves + table<>.optimal_moves(at).size(); }""")
        self.assertEqual(asserting, empty)
        self.assertLessEqual(looking_up - empty, 64_000)


if __name__ == "__main__":
    unittest.main()
