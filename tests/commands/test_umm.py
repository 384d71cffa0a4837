"""The umm command, as a user meets it."""

import os
import pty
import re
import select
import signal
import subprocess
import unicodedata
import unittest

from harness import BUILD, SOURCE, TestInFolder, run

UMM = BUILD / "umm"
DOUBLE = "엄식?\n식어 ..!"


def program(body):
    return f"어떻게\n\n{body}\n이 사람이름이냐ㅋㅋ\n"


class UmmTest(TestInFolder):
    def save(self, content):
        path = self.folder / "a.umm"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def umm_run(self, body, *options, given=""):
        return run(UMM, "run", *options, self.save(program(body)), input=given)


class Run(UmmTest):
    def test_input_as_people_type_it(self):
        for given in ["21", "21\r\n", "\n  +21 \n", "\ufeff21\n", "021"]:
            self.assertEqual(self.umm_run(DOUBLE, given=given).stdout, "42", repr(given))

    def test_exit_status_is_the_programs(self):
        self.assertEqual(self.umm_run("화이팅!...").returncode, 3)

    def test_input_that_is_no_32_bit_integer(self):
        for given in ["x", "1.5", "2147483648", "-2147483649", "+-1", "1x", "0" * 100 + "1"]:
            self.assert_fails(
                self.umm_run(DOUBLE, given=given), "a.umm:3:", given[:10], "not a 32-bit integer"
            )

    def test_faults_give_line_and_cause(self):
        self.assert_fails(self.umm_run(DOUBLE), "a.umm:3:", "input has ended")
        self.assert_fails(self.umm_run("\n준... ..."), "a.umm:4:", "jump to line 9", "1 to 5")
        self.assert_fails(self.umm_run(f"식{',' * 129}ㅋ"), "a.umm:3:", "invalid code point -129")
        self.assert_fails(self.umm_run("엄.~엄.~준,"), "a.umm:3: program line 5:")

    def test_output_before_a_fault_is_kept(self):
        self.assertEqual(self.umm_run("식..!\n준,").stdout, "2")

    def test_max_steps(self):
        self.assert_fails(self.umm_run("준...", "--max-steps", "100"), "limit of 100 steps")
        self.assertEqual(self.umm_run("엄.", "--max-steps=3").returncode, 0)
        self.assertEqual(self.umm_run("엄.", "--max-steps=2").returncode, 1)

    def test_max_steps_is_exact_in_a_long_run(self):
        result = self.umm_run("엄어.\n준...", "--max-steps", "10000002")
        self.assert_fails(result, "a.umm:3:", "limit of 10000002 steps", "v1 = 5000000")

    def test_faults_show_the_variables(self):
        self.assert_fails(self.umm_run("엄..\n어어엄,\n준,"), "variables: v1 = 2, v3 = -1, the rest 0")
        self.assert_fails(self.umm_run(DOUBLE), "variables: all 0")

    def test_long_output_is_whole(self):
        body = f"엄{' '.join(['.' * 10] * 5)}\n엄어,\n식어!\n식ㅋ\n동탄어?화이팅!\n준...."
        self.assertEqual(self.umm_run(body).stdout, "".join(f"{n}\n" for n in reversed(range(100000))))

    def test_full_width_input_is_named(self):
        self.assert_fails(self.umm_run(DOUBLE, given="３"), "full-width 3")

    def test_stats(self):
        result = self.umm_run("엄식?\n엄.\n엄.\n엄식?", "--stats", given="1 2")
        self.assertEqual(result.stdout, "")
        self.assertIn("lines: 7\nsteps: 6\ninputs: 2\nmost steps between inputs: 3\n", result.stderr)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_endless_output_to_a_full_disk_ends(self):
        with open("/dev/full", "w") as full:
            self.assert_fails(
                run(UMM, "run", self.save(program("식.!\n준...")), stdout=full), "No space left"
            )
            self.assert_fails(run(UMM, "list", self.save(program("식.!")), stdout=full), "cannot write")

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_report_that_cannot_be_written_is_a_failure(self):
        with open("/dev/full", "w") as full:
            for option, body in [("--trace", "식.!"), ("--trace", "식.!\n준...."), ("--stats", "식.!")]:
                result = run(UMM, "run", option, self.save(program(body)), stderr=full)
                self.assertEqual((result.returncode, result.stdout), (1, "1"), option)

    def test_endless_input_ends(self):
        with open("/dev/zero") as zeros:
            self.assert_fails(
                run(UMM, "run", self.save(program(DOUBLE)), stdin=zeros), "not a 32-bit integer"
            )


class Trace(UmmTest):
    def test_each_line_that_takes_effect_and_no_other(self):
        body = "엄식?\n동탄어?식.!\n동탄어,,?엄어\n준........\n식.!\n식어 ..!\n식ㅋ\n화이팅!어"
        result = self.umm_run(body, "--trace", given="2")
        self.assertEqual((result.stdout, result.returncode), ("4\n", 2))
        self.assertEqual(
            result.stderr.splitlines(),
            [
                " 3  v1 = input()  -> 2",
                " 5  if v1 - 2 == 0: v1 = v1  -> 2",
                " 6  goto 8  -> 8",
                " 8  print v1 * 2  -> 4",
                " 9  print newline  -> 10",
                "10  exit v1  -> 2",
            ],
        )


class Manual(UmmTest):
    """What the manual and the comments say of the games' insides is what their traces show."""

    text = (SOURCE / "docs/umm.md").read_text(encoding="utf-8")
    comments = (SOURCE / "meta/dongtan/k_in_a_row/programs/compact_game.hpp").read_text(encoding="utf-8")

    def play(self, game, *answers):
        """The variables that are left when the answers run out or the game ends, and what was printed."""
        result = run(UMM, "run", "--trace", game, input=" ".join(map(str, answers)))
        assigned = re.findall(r"\bv(\d+) = .*-> (-?\d+)$", result.stderr, re.MULTILINE)
        return {int(number): int(value) for number, value in assigned}, result.stdout

    def legend(self, role):
        return int(re.search(rf"^// +v(\d+) +{role}", self.comments, re.MULTILINE)[1])

    def test_the_trace_of_main_umm(self):
        command, *shown = re.search(r"^\$ (echo .*--trace.*?)^```", self.text, re.M | re.S)[1].splitlines()
        (self.folder / "build").symlink_to(BUILD)
        self.assertEqual(self.succeed("sh", "-c", command, cwd=self.folder).stdout.splitlines(), shown)

    def cell_variables(self, name):
        """From v2 on, the cells on the most lines come first."""
        width, height, k = map(int, re.findall(r"\d+", name.replace("tictactoe", "3x3k3")))
        cells = [(x, y) for y in range(height) for x in range(width)]
        rays = [
            {(x + i * right, y + i * down) for i in range(k)}
            for x, y in cells
            for right, down in [(1, 0), (0, 1), (1, 1), (-1, 1)]
        ]
        order = sorted(cells, key=lambda cell: -sum(cell in ray and ray <= set(cells) for ray in rays))
        return [order.index(cell) + 2 for cell in cells]

    def test_the_cells_of_the_compact_games(self):
        board = re.search(r"^//([v\d /]+)the cells", self.comments, re.MULTILINE)[1]
        self.assertEqual([int(each) for each in re.findall(r"\d+", board)], self.cell_variables("tictactoe"))
        for game in [BUILD / "tictactoe.umm", *BUILD.glob("*/?x?k?*.umm")]:
            numbers = self.cell_variables(game.name)
            for cell in range(1, len(numbers) + 1):
                with self.subTest(game=game.name, cell=cell):
                    variables, printed = self.play(game, 0, cell)
                    marks = re.findall("[XO_](?! wins)", printed.split("quits")[1])
                    self.assertEqual([variables[n] for n in numbers], ["_OX".index(each) for each in marks])

    def test_the_other_variables_of_the_compact_games(self):
        game = BUILD / "tictactoe.umm"
        for starter in (0, 1):
            self.assertEqual(self.play(game, starter)[0][self.legend("who started")], starter)
        self.assertEqual(self.play(game, 1, 5, 5, 5)[0][self.legend("bad answers")], 3)
        for answers, ending, verdict in [
            ((1,), "quits", 0),
            ((0, 1, 2, 4), "O wins", 1),
            ((0, 1, 2, 7, 6, 8, 9), "Draw", 3),
        ]:
            variables, printed = self.play(game, *answers)
            self.assertTrue(printed.endswith(ending + "\n"), printed)
            self.assertEqual(variables[self.legend("the verdict")], verdict)
        listing = self.succeed(UMM, "list", game).stdout
        self.assertEqual(set(re.findall(r"goto v(\d+)", listing)), {str(self.legend("the line"))})
        self.assertEqual(set(re.findall(r"v(\d+) = input", listing)), {str(self.legend("input"))})
        self.assertRegex(listing, rf"if v{self.legend('nothing')} == 0")
        self.assertNotRegex(listing, rf"v{self.legend('nothing')} = ")


class Dialogue(UmmTest):
    def start(self, body, **streams):
        process = subprocess.Popen([UMM, "run", self.save(program(body))], **streams)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def expect(self, descriptor, wanted):
        seen = b""
        while wanted not in seen:
            self.assertTrue(select.select([descriptor], [], [], 60)[0], f"waiting for {wanted} after {seen}")
            seen += os.read(descriptor, 1)

    def test_prompt_without_newline_is_flushed_to_a_pipe(self):
        with subprocess.Popen(
            [UMM, "run", self.save(program("식...!\n" + DOUBLE))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            self.expect(process.stdout.fileno(), b"3")
            self.assertEqual(process.communicate(b"4\n")[0], b"8")

    def test_output_appears_on_a_terminal_while_the_program_loops(self):
        ours, theirs = pty.openpty()
        self.start("식...!\n준....", stdout=theirs)
        self.expect(ours, b"3")

    def test_a_signal_loses_no_output(self):
        """The trace tells how much had been printed, and the lack of newlines keeps it all in the buffer."""
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number), open(self.folder / "out", "wb+") as out:
                with subprocess.Popen(
                    [UMM, "run", "--trace", self.save(program("식...!\n준...."))],
                    stdout=out,
                    stderr=subprocess.PIPE,
                    preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
                ) as process:
                    self.expect(process.stderr.fileno(), b"goto")
                    process.send_signal(number)
                    process.communicate(timeout=60)
                self.assertEqual(process.returncode, -number)
                self.assertEqual((self.folder / "out").read_bytes(), b"3")

    def test_a_signal_ends_a_wait_for_input_or_for_a_reader(self):
        for body in ("식...!\n엄식?", "식...!\n준..."):
            process = self.start(body, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self.expect(process.stdout.fileno(), b"3")
            with self.assertRaises(subprocess.TimeoutExpired):
                process.wait(0.2)
            process.terminate()
            self.assertEqual(process.wait(60), -signal.SIGTERM)

    def test_terminal_asks_again_and_the_game_goes_on(self):
        ours, theirs = pty.openpty()
        process = subprocess.Popen(
            [UMM, "run", BUILD / "main.umm"], stdin=theirs, stdout=theirs, stderr=theirs
        )
        self.addCleanup(process.kill)
        for prompt, answer in [
            (b"First?", "1"),
            (b"Move?", "one 9"),
            (b"try again", "99999999999"),
            (b"try again", "1"),
            (b"O _ X\r\n_ X _\r\n_ _ _\r\n", "0"),
        ]:
            self.expect(ours, prompt)
            os.write(ours, f"{answer}\n".encode())
        self.assertEqual(process.wait(60), 0)


class Load(UmmTest):
    def test_syntax_error_gives_place_and_text(self):
        self.assert_fails(self.umm_run("  식어.oops!"), "a.umm:3:6:", "expected ! or ㅋ", "'oops!'")
        self.assert_fails(run(UMM, "run", self.save("\ufeff어떻게~엄x")), "a.umm:1:6:", "'x'")
        self.assert_fails(
            run(UMM, "run", self.save("어떻게\n엄.\n")), "a.umm:2:", "이 사람이름이냐ㅋㅋ", "end of the file"
        )

    def test_damaged_files_name_the_damage(self):
        text = program("식...!")
        for content, cause in [
            (text.encode("cp949"), "CP949"),
            (text.encode("utf-16"), "UTF-16"),
            (text.encode("utf-16-le"), "UTF-16"),
            (text.encode("utf-16-be"), "UTF-16"),
            (("# note\n" + text).encode("utf-16-le"), "UTF-16"),
            (text.encode("utf-32"), "UTF-32"),
            (unicodedata.normalize("NFD", text), "decomposed"),
            (text.replace("...", "…"), "ellipsis"),
            (text.encode().replace(b"...", b"\xff"), "not UTF-8"),
            (b"", "no program"),
            (b"\n# only a note\n", "no program"),
        ]:
            with self.subTest(cause):
                self.assert_fails(run(UMM, "run", self.save(content)), cause)

    def test_mistakes_get_a_name_and_a_cure(self):
        for line, words in [
            ("엄어.어어", ["two variables", "multiply"]),
            ("식어식?어!", ["two variables"]),
            *((each, ["remove the stray space"]) for each in ["엄 ..", "식.. !", "준 .", "엄.  .", "엄식 ?"]),
            *((each, ["comment starts with #"]) for each in ["안녕", "어제 만든 것", "준비", "엄. // one"]),
            *((each, ["a value is no statement"]) for each in ["...", "어어", "식?", "동탄어?."]),
            ("엄3", ["no digits"]),
            ("동탄어?", ["needs a statement"]),
            ("엄. 엄..", ["one statement", "~"]),
            ("어떻게", ["only one 어떻게"]),
            ("이사람이름이냐ㅋㅋ", ["last line is 이 사람이름이냐ㅋㅋ"]),
            ("이 사람이름이냐ㅋㅋ\n엄.", ["a.umm:4:1", "footer on line 3", "화이팅!"]),
        ]:
            with self.subTest(line):
                self.assert_fails(self.umm_run(line), *words)

    def test_mistakes_in_the_frame(self):
        clean = program("식.!")
        for text, cure in [
            (clean.replace("어떻게", "어떡해"), "starts with the line 어떻게"),
            (clean.replace("어떻게", "어떻게?"), "just 어떻게"),
            ("제목\n" + clean, "before 어떻게"),
            (clean.replace("이름이냐", " 이름임"), "last line is 이 사람이름이냐ㅋㅋ"),
            ("어떻게 # note~식.!~이 사람이름이냐ㅋㅋ", "inside a # comment"),
            (f"```umm\n{clean}```\n", "Markdown fence"),
            (f"~~~umm\n{clean}~~~\n", "Markdown fence"),
            (clean.strip() + "```", "Markdown fence"),
        ]:
            with self.subTest(text):
                self.assert_fails(run(UMM, "run", self.save(text)), cure)

    def test_characters_from_web_pages_and_keyboards_are_named(self):
        for line, name in [
            ("식..\u00a0..!", "U+00A0 is a no-break space"),
            ("식..\u3000..!", "U+3000 is a full-width space"),
            ("동\u200b탄어?엄.", "U+200B is a zero-width space"),
            ("\ufeff엄.", "U+FEFF is a byte order mark"),
            ("식..！", "U+FF01 is a full-width !"),
            ("엄식？", "U+FF1F is a full-width ?"),
            ("엄。", "U+3002 is a full-width full stop"),
            ("식.\u110f", "U+110F is a decomposed ㅋ"),
            ("엄.\u202e", "U+202E is a text direction mark"),
            ("엄.\u00ad", "U+00AD is an invisible character"),
        ]:
            with self.subTest(name):
                self.assert_fails(self.umm_run(line), name)

    def test_nothing_invisible_is_echoed(self):
        hidden = [
            character
            for character in map(chr, range(0x110000))
            if unicodedata.category(character) in ("Cc", "Cf", "Zs", "Zl", "Zp") and character not in " \r\n"
        ] + ["\u3164", "\u115f", "\ufe0f"]
        for start in range(0, len(hidden), 15):
            some = hidden[start:][:15]
            spelt = "".join(f"<U+{ord(each):04X}>" for each in some)
            self.assert_fails(self.umm_run("x" + "".join(some) + "x"), f"'x{spelt}x'")
        self.assert_fails(run(UMM, "run", "a\u202e.umm"), "a<U+202E>.umm")
        self.assert_fails(run(UMM, "run\u00a0a.umm"), "'run<U+00A0>a.umm'", status=2)
        self.assert_fails(self.umm_run(DOUBLE, given="1\u200b"), "'1<U+200B>'")
        self.assert_fails(run(UMM, "run", self.save(b"\xc0\x9b\xed\xa0\x80")), r"'\xC0\x9B\xED\xA0\x80'")

    def test_only_a_case_table_is_a_fragment(self):
        self.assert_fails(run(UMM, "run", BUILD / "case.umm"), "fragment", "main.umm")
        for text in ["동탄어?엄.\n", "동탄어?" * 9 + "엄어.\n"]:
            result = run(UMM, "run", self.save(text))
            self.assert_fails(result, "starts with the line 어떻게")
            self.assertNotIn("main.umm", result.stderr)

    def test_unreadable_files(self):
        self.assert_fails(run(UMM, "run", self.folder / "none.umm"), "none.umm", "No such file")
        self.assert_fails(run(UMM, "run", self.folder), "Is a directory")

    def test_size_limit(self):
        text = program("식.!").encode()
        at_limit = text + b"#" * (64 * 2**20 - len(text))
        self.assertEqual(self.succeed(UMM, "run", self.save(at_limit)).stdout, "1")
        self.assert_fails(run(UMM, "run", self.save(at_limit + b"#")), "64 MiB")
        self.assert_fails(run(UMM, "run", "/dev/zero"), "64 MiB")


class List(UmmTest):
    def test_list(self):
        body = "동탄어어어어어,?준........ .........\n어엄식?\n엄어. 어어 ,,\n식..... .............ㅋ\n식ㅋ\n식어!\n화이팅!"
        self.assertEqual(
            self.succeed(UMM, "list", self.save(program(body))).stdout.splitlines(),
            [
                " 1  begin",
                " 2",
                " 3  if v5 - 1 == 0: goto 72",
                " 4  v2 = input()",
                " 5  v1 = (v1 + 1) * v2 * -2",
                " 6  print char 65 'A'",
                " 7  print newline",
                " 8  print v1",
                " 9  exit 0",
                "10  end",
            ],
        )


class CommandLine(UmmTest):
    def test_help_and_version(self):
        self.assertIn("Usage: umm run", self.succeed(UMM, "--help").stdout)
        self.assertIn("Usage: umm run", self.succeed(UMM, "run", "-h").stdout)
        self.assertRegex(self.succeed(UMM, "--version").stdout, r"^umm .* \d+\.\d+\.\d+\n$")

    def test_mistakes(self):
        for words, cause in [
            ([], "no command"),
            (["play", "a"], "unknown command 'play'"),
            (["run"], "one FILE"),
            (["run", "a", "b"], "one FILE"),
            (["run", "--fast", "a"], "unknown option '--fast'"),
            (["run", "a", "--max-steps"], "needs a number"),
            (["run", "--max-steps=-1", "a"], "'-1'"),
            (["list", "--stats", "a"], "only for run"),
            (["check", "--trace", "a"], "only for run"),
            (["run", "-o", "b", "a"], "only for page"),
            (["page", "a", "-o"], "-o needs the name"),
            (["page", "-o", "", "a"], "-o needs the name"),
            (["check"], "one FILE or more"),
            (["flatten", "a", "b"], "flatten takes one FILE"),
            (["flatten", "--name", "n", "a"], "only for page"),
        ]:
            self.assert_fails(run(UMM, *words), cause, status=2)


if __name__ == "__main__":
    unittest.main()
