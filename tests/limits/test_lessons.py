"""What docs/limits.md teaches: each failing rung fails as it says, and has a twin that compiles."""

import os
import re
import unittest

from compilers import identify
from harness import BUILD, CXX, SOURCE, TestInFolder
from limits_demo.attempt import attempt
from limits_demo.flags import STACK, limits_of
from limits_demo.rungs import LADDER, Rung, ladder_rung
from measure import Caps

COMPILER = identify(CXX)
IS_GCC = COMPILER.family == "GCC"
WORK_FLAG = "-fconstexpr-ops-limit" if IS_GCC else "-fconstexpr-steps"
TOO_MUCH_WORK = "operation count exceeds limit of 33554432" if IS_GCC else "hit maximum step limit"

# Only a guard against a runaway compile.
CAPS = Caps(seconds=900, megabytes=4096)

STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wsign-conversion", "-Werror")


def try_rung(rung, *flags):
    rung = ladder_rung(rung) if isinstance(rung, str) else rung
    return attempt(COMPILER, rung, CAPS, "-idirafter", os.environ["DONGTAN_BOOST"], *flags)


class Lesson(TestInFolder):
    def file_of(self, code):
        (self.folder / "code.cpp").write_text(code)
        return Rung("code", self.folder / "code.cpp")

    def compiles(self, rung, *flags):
        tried = try_rung(rung, *STRICT, *flags)
        self.assertEqual(tried.verdict, "compiles", tried.message)
        return tried.cost

    def fails(self, rung, message, flag, *flags):
        tried = try_rung(rung, *flags)
        self.assertEqual(tried.verdict, "fails", tried.message)
        self.assertIn(message, tried.message)
        self.assertEqual(tried.limit.flag, flag)

    def is_too_much_work(self, rung, message=TOO_MUCH_WORK, *flags):
        """GCC 12 tries a constant up to three times before it reports the limit, but a consteval call once.
        So on GCC the rung's constant gets its value from such a call.
        """
        if IS_GCC:
            code = ladder_rung(rung).path.read_text(encoding="utf-8")
            [(whole, kind, name, value)] = re.findall(r"(?m)^(constexpr (\w+) (\w+)((?:\{| = ).*)?;)$", code)
            value = value.removeprefix(" = ") if value.startswith(" = ") else kind + (value or "{}")
            rung = self.file_of(code.replace(
                whole, f"consteval {kind} once() {{ return {value}; }} constexpr {kind} {name} = once();"))
        self.fails(rung, message, WORK_FLAG, "-Wfatal-errors", f"-I{LADDER}", *flags)

    def needs_less_work(self, rung, than):
        """`than` is too near GCC's default for its verdict there to last, so GCC gets a quarter of that."""
        limit = [f"{WORK_FLAG}={2**25 // 4}"] if IS_GCC else []
        self.is_too_much_work(than, "limit", *limit)
        self.compiles(rung, *limit)


class Searching(Lesson):
    SMALL_BOARD = ('-DGAME="3x2k3"', "-DPOSITIONS=265")

    def test_fresh_minimax_is_too_much_work(self):
        self.is_too_much_work("fresh_minimax")

    def test_only_gcc_accepts_fresh_minimax_by_value(self):
        code = ladder_rung("fresh_minimax").path.read_text(encoding="utf-8")
        by_value = self.file_of(code.replace("minimax(const board& position)", "minimax(board position)"))
        if IS_GCC:
            self.compiles(by_value, f"-I{LADDER}")
        else:
            self.fails(by_value, TOO_MUCH_WORK, WORK_FLAG, f"-I{LADDER}")

    def test_memoising_fits_a_limit_that_alpha_beta_does_not(self):
        self.needs_less_work("memoised", than="alpha_beta")

    def test_both_compile_for_a_small_board(self):
        self.compiles("fresh_minimax", *self.SMALL_BOARD)
        self.compiles("alpha_beta", *self.SMALL_BOARD)


class Text(Lesson):
    def test_bytes_are_too_much_work(self):
        self.is_too_much_work("text_by_byte")

    def writes_case_umm(self, rung, statement):
        code = self.file_of(f'#include <cstdio>\n#include "{rung}.cpp"\nint main() {{ {statement}; }}')
        self.succeed(*COMPILER.for_cxx, *STRICT, "-I", SOURCE / "meta", "-I", SOURCE / "src/ladder",
                     code.path, "-o", self.folder / "write")
        self.assertTrue(self.succeed(self.folder / "write").stdout == (BUILD / "case.umm").read_text("utf-8"))

    def test_words_fit_and_are_the_text(self):
        self.writes_case_umm("text_in_words", "std::fwrite(text.words, 1, text.size, stdout)")

    def test_pieces_fit_and_are_the_text(self):
        self.writes_case_umm("text_in_pieces",
                             'for (auto* each : text.pieces) std::printf("%.*s", each->size, each->bytes)')


class Stages(Lesson):
    def test_stages_fit_a_limit_that_one_evaluation_does_not(self):
        self.needs_less_work("in_stages", than="one_evaluation")


class LargeBoards(Lesson):
    def test_four_by_three_fits(self):
        self.compiles("four_by_three")

    def test_four_by_four_fits_or_is_refused(self):
        if not IS_GCC and COMPILER.version >= 16:
            self.compiles("four_by_four")
        else:
            self.assertEqual(try_rung("four_by_four").verdict, "refused")

    def test_growth_checks_its_count_of_positions(self):
        self.compiles("growth/bit_parallel", '-DGAME="2x2k2"', "-DPOSITIONS=29")
        miscounted = try_rung("growth/bit_parallel", '-DGAME="2x2k2"', "-DPOSITIONS=30")
        self.assertEqual(miscounted.verdict, "error")


class Walls(Lesson):
    def test_work_limit(self):
        self.is_too_much_work("work_limit")
        self.compiles("work_limit_twin")

    def test_only_gcc_needs_less_memory_for_one_stage_at_a_time(self):
        at_once, in_turn = (self.compiles(f"peak_memory{end}").peak_megabytes for end in ("", "_twin"))
        self.assertEqual(in_turn < 0.7 * at_once, IS_GCC, (in_turn, at_once))

    def test_call_depth(self):
        self.fails("call_depth", "512", "-fconstexpr-depth")
        self.compiles("call_depth", "-fconstexpr-depth=1024")
        self.compiles("call_depth_twin")

    def test_loop_limit(self):
        if IS_GCC:
            self.fails("loop_limit", "loop iteration count exceeds limit of 262144", "-fconstexpr-loop-limit")
            zeroes = self.file_of("static_assert([] { delete[] new int[200](); return true; }());")
            self.fails(zeroes, "limit of 100", "-fconstexpr-loop-limit", "-fconstexpr-loop-limit=100")
            self.compiles(zeroes, "-fconstexpr-loop-limit=256")
        else:
            self.compiles("loop_limit")
        self.compiles("loop_limit_twin")

    @unittest.skipIf(STACK.lifted < 2**17, "needs a stack that can grow")
    def test_stack_size(self):
        if not IS_GCC:
            tried = try_rung("stack_size", "-fconstexpr-depth=4096", "ulimit -s 8192")
            self.assertEqual(tried.verdict, "crashes")
        self.compiles("stack_size", "-fconstexpr-depth=4096", "ulimit -s 131072")
        self.compiles("stack_size_twin")

    def test_left_to_run_time(self):
        limit = "-fconstexpr-loop-limit=2000" if IS_GCC else "-fconstexpr-steps=2000"
        self.assertIn("total", [name for _, _, name in try_rung("left_to_run_time", *STRICT, limit).symbols])
        self.fails("left_to_run_time_twin", "limit", WORK_FLAG, f"{WORK_FLAG}=2000")
        self.compiles("left_to_run_time_twin")

    def test_array_length(self):
        if IS_GCC or COMPILER.version <= 16:
            self.compiles("array_length")
        elif COMPILER.version >= 19:
            self.fails("array_length", "array bound 2097152 exceeds the limit (1048576)", "-fconstexpr-steps")
            self.compiles("array_length", "-fconstexpr-steps=2097152")
        self.compiles("array_length_twin")

    def test_template_depth(self):
        self.fails("template_depth", "900" if IS_GCC else "1024", "-ftemplate-depth")
        self.compiles("template_depth", "-ftemplate-depth=2048")
        self.compiles("template_depth_twin")

    def test_fold_limit(self):
        if not IS_GCC:
            self.fails("fold_limit", "fold expression with 3000 arguments", "-fbracket-depth")
        self.compiles("fold_limit", *([] if IS_GCC else ["-fbracket-depth=4096"]))
        self.compiles("fold_limit_twin")

    def test_an_allocation_cannot_outlive_its_evaluation(self):
        self.assertEqual(try_rung("allocation").verdict, "refused")
        self.compiles("allocation_twin")

    def test_a_tuple_takes_more_memory_than_an_array(self):
        extra = self.compiles("hana_tuple").peak_megabytes - self.compiles("hana_tuple_twin").peak_megabytes
        self.assertGreater(extra, 25)


class Headroom(Lesson):
    def with_percent_of_the_work_limit(self, percent):
        writer = Rung("case.umm", BUILD / "src/case_umm_writer.cpp")
        return try_rung(writer, f"{WORK_FLAG}={limits_of(COMPILER)[0].default * percent // 100}").verdict

    def test_case_umm_builds_with_80_percent_of_the_work_limit(self):
        self.assertEqual(self.with_percent_of_the_work_limit(80), "compiles")

    def test_the_flag_has_an_effect(self):
        self.assertEqual(self.with_percent_of_the_work_limit(1), "fails")


if __name__ == "__main__":
    unittest.main()
