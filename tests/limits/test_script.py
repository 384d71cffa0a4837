"""scripts/limits itself."""

import importlib.util
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

from compilers import installed, newest_of_each_family
from harness import CXX, SOURCE, run
from limits_demo.files import check_output, write_whole
from limits_demo.flags import LIFTED, STACK, next_value
from limits_demo.report import GrowthPoint, Report, RungResult
from measure import Capped, Caps, measure
from tool import COMPILER, DEEP, IS_GCC, SCRIPT, WORK_FLAG, InFolder

LIMITS = [sys.executable, "-B", SCRIPT]
HOG = shlex.join([sys.executable, "-c", "import time; block = b'x' * 400 * 2**20; time.sleep(50)"])
FIGURES = ("too_small", "budget", "cpu_seconds", "peak_megabytes")
REPORT = Report(Caps(60, 2048), 0.1,
                [RungResult("GCC 12", "memoised", "compiles", default_limit=100, budget=4),
                 RungResult("GCC 12", "text_by_byte", "fails", None, "-fconstexpr-ops-limit", 100, 200, 800),
                 RungResult("GCC 12", "call_depth", "fails", None, "-fconstexpr-depth", 512, 1000, 1001),
                 RungResult("bytecode", "memoised", "compiles", None, "-fconstexpr-steps", 100, 4, 5),
                 RungResult("bytecode", "loop_limit", "compiles", None, "-fconstexpr-steps", 100, 0, 1),
                 RungResult("GCC 12", "fresh_minimax", "fails", cap="time")],
                [GrowthPoint("GCC 12", "alpha-beta", "2x2k2", 29, cpu_seconds=0.5),
                 GrowthPoint("GCC 12", "alpha-beta", "3x2k3", 265, cap="memory")])


def bisect(needed, default, precision):
    low, high = (0, default) if needed <= default else (default, LIFTED)
    while value := next_value(low, high, default, precision):
        low, high = (low, value) if value >= needed else (value, high)
    return low, high


class Bisection(unittest.TestCase):
    def test_is_exact_when_asked(self):
        for needed in (1, 2, 3, 127, 511, 512, 513, 1001, 10**9, LIFTED):
            self.assertEqual(bisect(needed, 512, 0), (needed - 1, needed))

    def test_brackets_within_the_precision(self):
        for needed in (1000, 123_456, 2**20, 2**20 + 1, 10**8):
            low, high = bisect(needed, 2**20, 0.1)
            self.assertTrue(low < needed <= high <= low * 1.1, (low, needed, high))


class Measuring(unittest.TestCase):
    HOLD_200_MB = "block = b'x' * 200 * 2**20"

    def test_reports_status_output_and_peak(self):
        ran = measure([sys.executable, "-c", f"{self.HOLD_200_MB}; exit('done')"], Caps(600, 1024))
        self.assertEqual((ran.exit_code, ran.output), (1, "done\n"))
        self.assertTrue(200 < ran.peak_megabytes < 300, ran)

    def test_time_cap(self):
        self.assertEqual(measure(["sleep", "600"], Caps(0.1, 1024)), Capped("time"))

    def test_memory_cap_counts_children(self):
        hog = shlex.join([sys.executable, "-c", f"import time; {self.HOLD_200_MB}; time.sleep(60)"])
        self.assertEqual(measure(["sh", "-c", f"{hog}; true"], Caps(600, 100)), Capped("memory"))


class Results(InFolder):
    def test_a_failure_comes_with_message_flag_and_budget(self):
        ran, result = self.one_rung("call_depth", CXX, "--precision", "0.01")
        self.assertEqual((result["at_defaults"], result["flag"]), ("fails", "-fconstexpr-depth"))
        self.assertEqual((result["too_small"], result["budget"]), (1000, 1001))
        self.assertGreater(result["peak_megabytes"], 0)
        for shown in (result["message"], "`-fconstexpr-depth=1024`", "1,001",
                      "budget is approximate: a value up to 0.01% lower"):
            self.assertIn(shown, ran.stdout)
        self.assertIn("rung 1 of 1", ran.stderr)
        self.assertEqual(self.limits("--load", self.json).stdout, ran.stdout)

    def test_quick_shows_each_limit_beside_its_cure_and_work_first(self):
        ran = self.limits("--quick", "--compiler", self.compiler_that("exit"), "--precision=1e9", "--json=-")
        names = [each["rung"] for each in json.loads(ran.stdout)["rungs"]]
        self.assertEqual(names[0], "work_limit")
        self.assertEqual(names[1::2], [f"{name}_twin" for name in names[::2]])
        self.assertLessEqual({"array_length", "call_depth", "fold_limit", "loop_limit", "peak_memory",
                              "stack_size", "template_depth"}, set(names))
        before_the_table = ran.stderr.partition("###")[0]
        self.assertEqual(before_the_table.count("\n[rung ") + 1, len(names))
        self.assertLess(before_the_table.count("\n"), 2 * len(names))
        self.assertIn("- work_limit_twin: The same work as two constants.\n", before_the_table)
        for twin in names[1::2]:
            self.assertRegex(before_the_table, rf"\n- {twin}: [A-Z].{{15,70}}\.\n")

    def test_a_cap_is_reported_without_figures(self):
        ran, result = self.one_rung("memoised", self.compiler_that("sleep 600"), "--seconds", "0.2")
        self.assertEqual((result["at_defaults"], result["cap"]), ("capped", "time"))
        self.assertEqual([result[figure] for figure in FIGURES], [None] * len(FIGURES))
        self.assertIn("hit the 0.2 s cap", ran.stdout)

    def test_a_cap_during_bisection_leaves_a_range(self):
        compiler = self.compiler_that(HOG, when="-fconstexpr-depth=724")
        ran, result = self.one_rung("call_depth", compiler, "--megabytes", "300")
        self.assertEqual((result["cap"], result["too_small"], result["budget"]), ("memory", 512, 1024))
        self.assertIn("512 to 1,024; hit the 300 MB cap | 1.0x to 2.0x", ran.stdout)

    def test_patience_ends_a_bisection_once_a_value_is_enough(self):
        _, result = self.one_rung("call_depth", CXX, "--patience", "0.0001")
        self.assertEqual((result["cap"], result["too_small"], result["budget"]), (None, 512, 1024))

    def test_reports_of_earlier_releases_load_whole(self):
        for file, row in (("format_1.json", r"memoised .* -fconstexpr-steps +\| +142,934 \| +14% \| +0.71"),
                          ("format_2.json", r"fresh_minimax .* 67,108,864 to 268,435,456 \| 2.0x to 8.0x"),
                          ("format_3.json", r"(?s)gives up at .*- `total`.* s: `large`.*misspelt.*5 s cap")):
            path = SOURCE / "tests/limits" / file
            ran = self.limits("--load", path, "--json", "-")
            saved, loaded = json.loads(path.read_bytes()), json.loads(ran.stdout)
            self.assertEqual((loaded["caps"], loaded["precision"]), (saved["caps"], saved["precision"]))
            for part in ("rungs", "growth"):
                for old, new in zip(saved[part], loaded[part], strict=True):
                    self.assertEqual({key: new[key] for key in old}, old)
            self.assertRegex(ran.stderr, row)
            self.assertIn("call_depth: compiles with `-fconstexpr-depth=1024`", ran.stderr)

    def test_another_error_is_not_taken_for_a_limit(self):
        compiler = self.compiler_that("echo 'a.hpp:3: fatal error: no Boost'; exit 1")
        ran, result = self.one_rung("hana_tuple", compiler, status=1)
        self.assertEqual((result["at_defaults"], result["flag"]), ("error", None))
        self.assertIn("hana_tuple: no Boost (a.hpp:3)", ran.stderr)


class OwnCode(InFolder):
    def measure(self, code, *arguments, status=0):
        (self.folder / "my code.cpp").write_text(code)
        ran = self.limits("my code.cpp", "--compiler", CXX, "--precision", "100", *arguments)
        self.assertEqual(ran.returncode, status, ran.stderr)
        return ran.stdout

    def test_a_file_that_fits_needs_no_flag(self):
        shown = self.measure(DEEP + "static_assert(down(10) == 10);")
        self.assertRegex(shown, rf"my code.cpp \| compiles +\| {WORK_FLAG}")
        self.assertNotIn("compiles with", shown)

    def test_limits_are_met_in_turn_and_the_flags_work(self):
        shown = self.measure(DEEP + """
            template <int N> struct nest { static constexpr int depth = nest<N - 1>::depth + 1; };
            template <> struct nest<0> { static constexpr int depth = 0; };
            static_assert(down(nest<1100>::depth - 500) == 600);""")
        flags = "-ftemplate-depth=2048 -fconstexpr-depth=1024"
        self.assertIn(f"my code.cpp: compiles with `{flags}`", shown)
        self.assertRegex(shown, r"my code.cpp:3: `template <int N> .*, for my code.cpp:5: `static_assert")
        self.succeed(CXX, "-std=c++20", "-fsyntax-only", *flags.split(), self.folder / "my code.cpp")

    def test_a_limit_that_no_message_names(self):
        shown = self.measure(DEEP + """
            template <int> struct constant;
            template <int N> concept evaluates = requires { static_cast<constant<down(N)>*>(nullptr); };
            static_assert(evaluates<600>);""")
        self.assertIn("compiles with `-fconstexpr-depth=1024`", shown)

    def test_flags_from_a_build_log_reach_the_compiler_and_every_constant_is_named(self):
        (self.folder / "include").mkdir()
        (self.folder / "include/deep.hpp").write_text(DEEP)
        (self.folder / "code.o").write_text("the build's own")
        shown = self.measure("""#include <deep.hpp>
            constexpr int fits = down(5);
            constexpr int table = [] {
              return down(N);
            }();
            static_assert(__cplusplus == 201703 && down(N + 1) > N);""",
                             "--", "-Iinclude", "-DN=50", "-std=c++17", "-fconstexpr-depth=20",
                             "-fconstexpr-steps=9" if IS_GCC else "-fconstexpr-ops-limit=9",
                             "-Wfatal-errors", "-MD", "-MF", "code.d", "-o", "code.o", "-c", "my code.cpp")
        self.assertRegex(shown, "compiles with `-fconstexpr-depth=(64|128)`")
        self.assertRegex(shown, r"code.cpp:3: `constexpr int table = \[\] {`\n.*code.cpp:6: `static_assert")
        self.assertNotIn("fits", shown)
        self.assertEqual((self.folder / "code.o").read_text(), "the build's own")
        self.assertFalse((self.folder / "code.d").exists())

    def test_constants_are_ranked_where_the_compiler_can(self):
        shown = self.measure("""// scripts/limits: no-budget
            constexpr int work(int n) { int sum = 0; while (n > 0) sum ^= n--; return sum; }
            constexpr int small = work(1);
            constexpr int large = work(N);""", "--", "-DN=1" if IS_GCC else "-DN=100000")
        if IS_GCC or COMPILER.version < 16:
            self.assertIn("GCC cannot time a constant", shown)
        else:
            self.assertRegex(shown, r"the slowest constants:\n +- [\d.]+ s: `large`")
        if not IS_GCC and COMPILER.version >= 19:
            self.assertIn("`large`, from my code.cpp:4: ", shown)

    @unittest.skipIf(IS_GCC or COMPILER.version < 16, "needs Clang 16")
    def test_a_variable_from_a_consteval_call_is_ranked_once(self):
        shown = self.measure("""// scripts/limits: no-budget
            consteval int work(int n) { int sum = 0; while (n > 0) sum ^= n--; return sum; }
            constinit int first = work(100000), second{work(100001)};
            namespace inner { constexpr int third =
              work(100002); }
            int later() { return first + work(100003); }""")
        ranked = re.findall(r"- [\d.]+ s: (`[\w:]+`|my code.cpp:\d+)", shown)
        self.assertCountEqual(ranked, ["`first`", "`second`", "`inner::third`", "my code.cpp:6"])

    def test_a_variable_that_is_left_to_run_time_is_named(self):
        shown = self.measure(DEEP + """
            extern const int fits = down(5);
            extern const int total = down(30);
            inline const int shared = down(31);""", "--", "-fconstexpr-depth=20", "-g", "-flto")
        self.assertRegex(shown, r"my code.cpp \| gives up +\| -fconstexpr-depth +\| +40 ")
        self.assertIn("leaves to run time:\n    - `shared`\n    - `total`\n", shown)
        self.assertNotIn("`fits`", shown)

    @unittest.skipIf(IS_GCC or COMPILER.version < 18, "needs Clang 18")
    def test_the_warning_on_a_length_that_is_left_to_run_time_is_quoted(self):
        # The inline function produces no code, so only the warning tells.
        for kind in ("void", "inline void"):
            shown = self.measure(f"{DEEP}{kind} f() {{ int a[down(30)]; }}", "--", "-fconstexpr-depth=20")
            self.assertRegex(shown, r"gives up +\| -fconstexpr-depth +\| +40 ")
            self.assertIn("`variable length arrays in C++ are a Clang extension", shown)
            self.assertIn(f"with that warning, and leaves to run time:\n    - my code.cpp:2: `{kind}", shown)

    @unittest.skipIf(IS_GCC or COMPILER.version < 22, "needs Clang 22")
    def test_a_limit_of_zero_is_off(self):
        shown = self.measure(DEEP + "static_assert(down(9) == 9);", "--", "-fconstexpr-steps=0")
        self.assertRegex(shown, r"compiles +\| -fconstexpr-steps +\| 0 turns the limit off")

    @unittest.skipIf(STACK.default >= 20000 or STACK.lifted < 32768, "needs a stack that can grow")
    def test_a_crash_is_tried_again_with_a_larger_stack(self):
        compiler = self.compiler_that('[ "$(ulimit -s)" -ge 20000 ] || kill -KILL $$', when="-depth=")
        ran = self.limits("--rung", "call_depth", "--compiler", compiler, "--precision", "100")
        self.assertIn("compiles with `-fconstexpr-depth=1024`, after `ulimit -s 32768`", ran.stdout)

    def test_a_plain_error_is_told_from_a_limit(self):
        for first in ("", "static_assert(down(600) == 600);"):
            shown = self.measure(f"{DEEP}{first}\nint n = misspelt;", status=1)
            self.assertRegex(shown, r"has an error that no limit explains(.|\n)*misspelt.*my code.cpp:3")

    def test_what_keeps_a_constant_from_being_one_is_named(self):
        for use in ["constexpr int twelve = four_times(3);", "constinit int six = twice(3);",
                    "static_assert(twice(3) == 6);",
                    "template <int N> constexpr int of = twice(N); constexpr int six = of<3>;"]:
            shown = self.measure("int twice(int n) { return 2 * n; }\n"
                                 "template <class T> constexpr T four_times(T n) "
                                 "{ return twice(twice(n)); }\n" + use, status=1)
            self.assertRegex(shown, r"non-'?constexpr'? function '(int )?twice.* \(my code.cpp:[23]\)", use)

    def test_endless_recursion_is_blamed_on_its_depth_and_not_on_the_stack(self):
        # With the depth lifted, the compiler overflows its stack, or else fills the memory.
        crash = f'[ "$(ulimit -s)" -gt {STACK.default} ] || kill -KILL $$;'
        for flag, code in [
            ("-ftemplate-depth", "template <int N> constexpr int n = n<N - 1>; constexpr int all = n<3>;"),
            ("-fconstexpr-depth", f"{DEEP}constexpr int all = down(-1);"),
        ]:
            (self.folder / "endless.cpp").write_text(code)
            for first in [crash, ""]:
                compiler = self.compiler_that(f"{first} {HOG}; exit", when=f"{flag}={LIFTED}")
                ran = self.limits("endless.cpp", "--compiler", compiler, "--megabytes=300")
                self.assertRegex(ran.stdout, f"no value of {flag} within .*the recursion may have no end")

    def test_endless_work_is_lifted_by_no_value(self):
        compiler = self.compiler_that(f"{HOG}; exit", when=f"{WORK_FLAG}={LIFTED}")
        endless = "constexpr int n = [] { for (int i = 0;; i ^= 1); return 0; }();"
        (self.folder / "endless.cpp").write_text(endless)
        ran = self.limits("endless.cpp", "--compiler", compiler, "--megabytes=300", "--", f"{WORK_FLAG}=1000")
        self.assertRegex(ran.stdout, f"no value of {WORK_FLAG} within the caps is enough: .* 300 MB cap")
        self.assertNotIn("compiles with", ran.stdout)

    def test_a_crash_with_a_limit_lifted_is_no_cure(self):
        compiler = self.compiler_that("kill -KILL $$", when=f"-fconstexpr-depth={LIFTED}")
        ran, result = self.one_rung("call_depth", compiler, status=1)
        self.assertEqual((result["when_lifted"], result["budget"]), ("crashes", None))
        self.assertIn("no value of -fconstexpr-depth within the caps is enough", ran.stdout)
        self.assertIn("crashed, even after ulimit -s", ran.stdout)

    def test_each_command_gets_a_table(self):
        commands = (f"{shlex.quote(CXX)} -std=c++17", f"env {shlex.quote(CXX)}", CXX)
        shown = self.measure("// scripts/limits: no-budget\nstatic_assert(__cplusplus > 201703);",
                             *(word for each in commands for word in ("--compiler", each)), status=1)
        tables = shown.split("### ")[1:]
        self.assertEqual(["| compiles " in table for table in tables], [True, False, True])
        self.assertRegex(tables[1], r"^\w+ \d+ -std=c\+\+17\n")
        self.assertRegex(tables[2], r"^\w+ \d+ \(env ")


class Outputs(InFolder):
    def refuses(self, path, cause, *in_use):
        with self.subTest(path), self.assertRaisesRegex(ValueError, cause):
            check_output(path, list(in_use), Report.from_json)

    def test_a_source_file_is_not_replaced(self):
        for name in ("a.cpp", "b.cpp", "budgets.svg"):
            (self.folder / name).write_text("// mine")
        self.json.write_text(REPORT.to_json())
        for arguments, cause in ((["--json", "a.cpp", "b.cpp"], "a.cpp: it holds something other"),
                                 (["--charts", ".", "b.cpp"], "budgets.svg: it holds something other"),
                                 (["--load", "run.json", "--json", self.json], "also uses it, as run.json")):
            ran = self.limits(*arguments)
            self.assert_fails(ran, cause, status=2)
            self.assertNotIn("rung 1 of", ran.stderr)
        self.assertEqual({(self.folder / name).read_text() for name in ("a.cpp", "budgets.svg")}, {"// mine"})

    def test_an_input_is_known_by_any_name(self):
        source = self.folder / "empty.cpp"
        source.touch()
        (self.folder / "soft").symlink_to(source)
        os.link(source, self.folder / "hard")
        (self.folder / "here").symlink_to(".")
        for name in ("soft", "hard", "here/empty.cpp"):
            self.refuses(self.folder / name, "also uses it", source)

    def test_only_an_empty_file_or_a_report_is_replaced(self):
        for text in ("", REPORT.to_json()):
            self.json.write_text(text)
            check_output(self.json, [], Report.from_json)
        for other in (b'[{"file": "a.cpp"}]', b'{"caps": 1}', b"\xff\x00\x01"):
            self.json.write_bytes(other)
            self.refuses(self.json, "holds something other")
        (self.folder / "loop").symlink_to("loop")
        self.refuses(self.folder / "loop", "not a regular file")

    def test_keeps_the_mode_follows_a_link_and_takes_a_long_name(self):
        target = self.folder / ("n" * 255)
        self.json.symlink_to(target.name)
        check_output(self.json, [], Report.from_json)
        write_whole(self.json, "first")
        target.chmod(0o640)
        write_whole(self.json, "second")
        self.assertTrue(self.json.is_symlink())
        self.assertEqual((target.read_text(), target.stat().st_mode & 0o777), ("second", 0o640))

    def test_ctrl_c_leaves_no_draft(self):
        self.json.write_text("earlier")
        with mock.patch.object(Path, "replace", side_effect=KeyboardInterrupt):
            self.assertRaises(KeyboardInterrupt, write_whole, self.json, "later")
        self.assertEqual((os.listdir(self.folder), self.json.read_text()), (["run.json"], "earlier"))

    def test_standard_output_is_appended_to(self):
        self.json.write_text(REPORT.to_json())
        log = self.folder / "log"
        log.write_text("earlier\n")
        with log.open("a") as appended:
            run(*LIMITS, "--load", self.json, "--json", "/dev/stdout", stdout=appended)
        self.assertEqual(log.read_text(), "earlier\n" + REPORT.to_json())


class DroppedIn(InFolder):
    """A copy of the script, with a ladder of its own."""

    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "scripts", self.folder / "scripts")
        self.ladder = self.folder / "src/ladder"
        self.ladder.mkdir(parents=True)
        (self.ladder / "light.cpp").write_text("// scripts/limits: quick no-budget\n")
        (self.ladder / "summit.cpp").write_text("// scripts/limits: quick on-request lifted seconds=0.3\n")

    def limits(self, *arguments):
        return run(sys.executable, "-B", self.folder / "scripts/limits", *arguments)

    def test_a_file_is_a_rung_unless_it_waits_for_a_request(self):
        shown = self.limits("--quick", "--compiler", CXX).stdout
        self.assertIn("| light | compiles", shown)
        self.assertNotIn("summit", shown)

    def test_a_lifted_rung_takes_one_compile(self):
        ran, result = self.one_rung("summit", CXX, "--seconds", "600")
        self.assertEqual((result["at_defaults"], result["when_lifted"]), ("untried", "compiles"))
        self.assertEqual(ran.stderr, "[rung 1 of 1] summit .\n")
        self.assertIn(f"compiles with `{WORK_FLAG}={LIFTED}`", ran.stdout)

    def test_a_rung_sets_its_own_cap(self):
        ran, _ = self.one_rung("summit", self.compiler_that("sleep 600"))
        self.assertIn("hit the 0.3 s cap", ran.stdout)

    def test_a_misspelt_setting_is_named(self):
        (self.ladder / "light.cpp").write_text("// scripts/limits: quik\n")
        self.assert_fails(self.limits("--quick"), "light.cpp", "'quik' is not a setting", status=2)


class Finding(InFolder):
    def test_a_version_that_no_list_holds_is_found(self):
        for version in (9, 99):
            compiler = self.folder / f"clang++-{version}"
            compiler.write_text(f"#!/bin/sh\necho '#define __clang_major__ {version}'\n")
            compiler.chmod(0o755)
        with mock.patch.dict(os.environ, PATH=f"{self.folder}:{os.environ['PATH']}"):
            found = installed()
        self.assertLessEqual({"Clang 9", "Clang 99"}, {each.name for each in found})
        self.assertEqual(newest_of_each_family(found)[0].command, ("clang++-99",))


class BadInput(InFolder):
    def test_is_named_before_anything_is_compiled(self):
        self.json.write_text("[]")
        for arguments, cause in ((["--compiler", "no-such-c++"], "no-such-c++: no such compiler"),
                                 (["--compiler", "true"], "true: not a GCC or Clang"),
                                 (["--compiler", f"{CXX} -std=c++99"], "c++99"),
                                 (["missing.cpp"], "missing.cpp"),
                                 (["run.json", "--quick"], "FILE does not go with"),
                                 (["-p", "."], "-p needs a FILE"),
                                 (["-p", ".", "run.json"], "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"),
                                 (["--rung", "roof"], "invalid choice: 'roof'"),
                                 (["--seconds", "0"], "0 is not a number above 0"),
                                 (["--json", "missing/run.json"], "there is no folder missing"),
                                 (["--json", "."], "not a regular file"),
                                 (["--charts", "missing"], "there is no folder missing"),
                                 (["--load", "missing.json"], "missing.json"),
                                 (["--load", "run.json"], "run.json is not a report")):
            with self.subTest(arguments):
                ran = self.limits(*arguments)
                self.assertEqual((ran.returncode, ran.stdout), (2, ""))
                self.assertIn(cause, ran.stderr)
                self.assertNotIn("rung 1 of", ran.stderr)


class Interruption(InFolder):
    def test_leaves_no_process_and_no_file(self):
        scratch = self.folder / "scratch"
        scratch.mkdir()
        os.mkfifo(self.folder / "alive")
        compiler = self.compiler_that('touch "$TMPDIR/part.s"; (echo started; sleep 99; echo left) >alive')
        self.json.write_text(REPORT.to_json())
        for stop in (signal.SIGINT, signal.SIGTERM):
            command = [*LIMITS, "--rung", "memoised", "--compiler", compiler, "--json", self.json]
            with self.subTest(stop), subprocess.Popen(
                    command, cwd=self.folder, env={**os.environ, "TMPDIR": str(scratch)},
                    stderr=subprocess.PIPE, encoding="utf-8",
                    # A shell starts a background job with Ctrl-C ignored.
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
                # The pipe ends when the compiler's last child does.
                with open(self.folder / "alive") as alive:
                    self.assertEqual(alive.readline(), "started\n")
                    running.send_signal(stop)
                    self.assertEqual(alive.read(), "")
                self.assertTrue(running.communicate()[1].endswith("limits: interrupted\n"))
                self.assertEqual(running.returncode, 130)
                self.assertEqual(list(scratch.iterdir()), [])
                self.assertEqual(self.json.read_text(), REPORT.to_json())


class Charts(InFolder):
    def setUp(self):
        super().setUp()
        self.json.write_text(REPORT.to_json())

    def test_say_what_to_install(self):
        # -S hides installed packages.
        ran = run(sys.executable, "-E", "-S", *LIMITS[1:], "--load", self.json, "--charts", ".",
                  cwd=self.folder)
        self.assertEqual(ran.returncode, 2)
        self.assertIn("pip install matplotlib", ran.stderr)

    @unittest.skipUnless(importlib.util.find_spec("matplotlib"), "needs matplotlib")
    def test_are_svg_and_name_the_caps(self):
        for chart in ("budgets.svg", "growth.svg"):
            shutil.copy(SOURCE / "docs/charts" / chart, self.folder)
        ran = self.limits("--load", self.json, "--charts", ".")
        self.assertEqual(ran.returncode, 0, ran.stderr)
        for chart, cap in (("budgets.svg", "60 s cap"), ("growth.svg", "2048 MB cap")):
            self.assertTrue(ElementTree.parse(self.folder / chart).getroot().tag.endswith("svg"))
            self.assertIn(cap, (self.folder / chart).read_text(encoding="utf-8"))
        budgets = (self.folder / "budgets.svg").read_text(encoding="utf-8")
        self.assertIn("2.0x to 8.0x", budgets)
        self.assertNotIn("call_depth", budgets)
        self.assertNotIn("bytecode", budgets)


if __name__ == "__main__":
    unittest.main()
