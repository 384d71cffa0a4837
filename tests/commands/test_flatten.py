"""`umm flatten` as a command. Random programs are flattened in tests/umm, and `-o` is in test_writer.py."""

import os
import re
import unittest

from harness import BUILD, TestInFolder, run

UMM = BUILD / "umm"
# U+C5C4 is 4 * 3 * 4219.
HANGUL = f".... ... {'.' * 4219}"


class Flatten(TestInFolder):
    def save(self, body, name="a.umm"):
        path = self.folder / name
        path.write_bytes(f"어떻게\n{body}\n이 사람이름이냐ㅋㅋ\n".encode())
        return path

    def test_the_games_play_as_before(self):
        answers = "0 1 2 3 4 5 6 7 8 9"
        for name in ["main.umm", "tictactoe.umm"]:
            flat = self.folder / name
            made = self.succeed(UMM, "flatten", BUILD / name, "-o", flat)
            self.assertEqual(made.stdout + made.stderr, "")
            self.assertEqual(flat.read_text("utf-8").count("준"), 2)
            played = self.succeed(UMM, "run", flat, input=answers).stdout
            self.assertEqual(played, self.succeed(UMM, "run", BUILD / name, input=answers).stdout)
            self.assertIn("O wins", played)

    def test_a_korean_game_prints_only_bytes(self):
        game, flat = BUILD / "games/toads_and_frogs.umm", self.folder / "flat.umm"
        self.assertEqual(self.succeed(UMM, "flatten", game, "-o", flat).stderr, "")
        for starter in "01":
            answers = f"{starter} 99 " + "1 2 3 4 5 6 7 " * 10
            played = self.succeed(UMM, "run", "--trace", flat, input=answers)
            self.assertEqual(played.stdout, self.succeed(UMM, "run", game, input=answers).stdout)
            self.assertRegex(played.stdout, r"없습니다\.\n.*\n.*(두꺼비|개구리)\) wins\n\Z")
            printed = [int(value) for value in re.findall(r"print char .* -> (.*)", played.stderr)]
            self.assertLess(max(printed), 128)

    def test_check_sends_the_user_to_flatten_and_then_to_the_original(self):
        path, flat = self.save("준..\n" * 600), self.folder / "flat.umm"
        self.assertRegex(run(UMM, "check", path).stdout, "c-budget: .*umm flatten")
        self.succeed(UMM, "flatten", path, "-o", flat)
        self.assertEqual(flat.read_text("utf-8").count("준"), 2)
        checked = run(UMM, "check", flat)
        self.assertRegex(checked.stdout, r"\A.*flat\.umm: is flattened, so check the original.*\n\Z")
        self.assertEqual(checked.returncode, 1)

    def test_it_replaces_its_own_result_however_that_was_saved(self):
        flat = self.folder / "flat.umm"
        self.succeed(UMM, "flatten", self.save("식.!"), "-o", flat)
        for number, resave in [(2, bytes), (3, lambda old: b"\xEF\xBB\xBF" + old.replace(b"\n", b"\r\n"))]:
            flat.write_bytes(resave(flat.read_bytes()))
            self.succeed(UMM, "flatten", self.save(f"어어엄{'.' * number}\n식어어어!"), "-o", flat)
            self.assertEqual(self.succeed(UMM, "run", flat).stdout, str(number))
        self.assert_fails(run(UMM, "flatten", flat, "-o", flat), "is the input")

    def test_it_keeps_whatever_else_is_called_umm(self):
        path, other = self.save("식.!"), self.folder / "other.umm"
        opening = self.succeed(UMM, "flatten", path).stdout
        lines = opening.split("\n")
        # Each has one of the opening lines of a result, from 2 to 6, a little different.
        near_misses = ["\n".join([*lines[:at], (lines[at] or "엄") + ".", *lines[at + 1:]])
                       for at in range(1, 6)]
        for text in ["", "notes", *near_misses, opening + "a typo"]:
            other.write_text(text, encoding="utf-8")
            self.assert_fails(run(UMM, "flatten", path, "-o", other), "umm flatten did not write it")
            self.assertEqual(other.read_text("utf-8"), text)
        os.mkfifo(self.folder / "pipe.umm")
        self.assert_fails(run(UMM, "flatten", path, "-o", self.folder / "pipe.umm"), "did not write it")

    def test_it_writes_to_standard_output_or_replaces_a_file_that_is_no_program(self):
        path, output = self.save("식..!"), self.folder / "out.txt"
        output.write_text("old")
        self.succeed(UMM, "flatten", path, "-o", output)
        for option in [[], ["-o", "-"], ["-o", "/dev/stdout"]]:
            self.assertEqual(self.succeed(UMM, "flatten", path, *option).stdout, output.read_text("utf-8"))
        self.assertEqual(self.succeed(UMM, "run", output).stdout, "2")

    def test_it_replaces_neither_its_input_nor_another_program(self):
        path, other = self.save("식.!", "p.txt"), self.save("식.!", "OTHER.Umm")
        before = path.read_bytes()
        (self.folder / "soft").symlink_to("p.txt")
        (self.folder / "hard").hardlink_to(path)
        (self.folder / "to other").symlink_to(other.name)
        for name in ["p.txt", "./p.txt", "soft", "hard", other.name, "to other"]:
            result = run(UMM, "flatten", "p.txt", "-o", name, cwd=self.folder)
            self.assert_fails(result, "is an UmmLang file that exists")
        self.assertEqual({path.read_bytes(), other.read_bytes()}, {before})

    def test_a_refused_program_leaves_no_file(self):
        # Each line of 5 bytes becomes one of 17.
        for body, cause in [("what", "a.umm:2"), ("식!\n" * 4_000_000, "limit of 64 MiB")]:
            path = self.save(body)
            self.assert_fails(run(UMM, "flatten", path, "-o", self.folder / "flat.umm"), cause)
            self.assertEqual(list(self.folder.iterdir()), [path])

    def test_it_refuses_input_in_a_condition(self):
        flat = self.folder / "flat.umm"
        for line in ["동탄식??식.....!", "동탄어?동탄어식?,?준..", "동탄.. 식??엄."]:
            path = self.save(f"엄.~엄\n{line}\n식..!")
            for output in [[], ["-o", flat]]:
                refused = run(UMM, "flatten", path, *output)
                self.assert_fails(refused, "a.umm:3: ", "input in a condition", "read into a variable first")
                self.assertEqual((refused.stdout, flat.exists()), ("", False))
        self.succeed(UMM, "flatten", self.save("동탄어?엄식?\n동탄어?식식?!"))

    def test_it_refuses_a_product_that_depends_on_the_order_of_its_inputs(self):
        for line in ["식식?. 식? ..!", "엄식? .. 어식?", "준식? 식?식?"]:
            self.assert_fails(run(UMM, "flatten", self.save(line)), "a.umm:2: ", "in another order",
                              "read into a variable first")
        self.succeed(UMM, "flatten", self.save("식식?. 어 식?.!\n엄어식?식? ..."))

    def test_it_keeps_within_the_65536_variables_of_c(self):
        def program(variable):
            """A jump on input, and a character that depends on the path, need every added variable."""
            name = "어" * variable
            return self.save(f"{name[1:]}엄{HANGUL}\n엄식?\n동탄어?{name[1:]}엄\n식{name}ㅋ\n준어")

        flat = self.succeed(UMM, "flatten", program(65_530)).stdout
        self.assertEqual(max(map(len, re.findall("어*엄|어+", flat))), 65_536)
        self.assert_fails(run(UMM, "flatten", program(65_531)), "variable 65531", "1 to 65530")

    def test_a_result_may_be_flattened_again(self):
        once, twice = self.folder / "once.umm", self.folder / "twice.umm"
        for game in [BUILD / "games/toads_and_frogs.umm", BUILD / "tictactoe.umm"]:
            self.succeed(UMM, "flatten", game, "-o", once)
            self.assertEqual(self.succeed(UMM, "flatten", once, "-o", twice).stderr, "")
            played = {self.succeed(UMM, "run", each, input="1 6 0").stdout for each in [game, twice]}
            self.assertEqual(len(played), 1)

    def test_it_prints_hangul_as_bytes(self):
        flat = self.folder / "flat.umm"
        for body, text in [(f"식{HANGUL}ㅋ", "엄"), (f"엄{HANGUL}\n식어.ㅋ", "업")]:
            self.assertEqual(self.succeed(UMM, "flatten", self.save(body), "-o", flat).stderr, "")
            traced = self.succeed(UMM, "run", "--trace", flat)
            printed = re.findall(r"print char .* -> (.*)", traced.stderr)
            self.assertEqual(printed, [str(byte - 256) for byte in text.encode()])
            self.assertEqual(traced.stdout, text)

    def test_it_warns_of_a_character_that_only_a_run_would_tell(self):
        for body, line in [
            ("엄.~엄식?~식어ㅋ", "2: program line 4"),
            (f"식{HANGUL}ㅋ\n식식?ㅋ", 3),
            ("엄.\n엄어.\n식어ㅋ\n준...", 4),
            (f"엄{HANGUL}\n준식?\n엄{'.' * 65}\n식어ㅋ", 5),
        ]:
            made = self.succeed(UMM, "flatten", self.save(body))
            self.assertRegex(made.stderr, rf"a\.umm:{line}: warning: .*without running.*Hangul.*lowest byte")
            self.assertTrue(made.stdout.endswith("이 사람이름이냐ㅋㅋ\n"))

    def test_it_is_silent_about_what_it_knows(self):
        for body in [
            f"식{HANGUL}!",
            f"엄{'.' * 65}\n식어.ㅋ\n식..........ㅋ",
            f"동탄.?식{HANGUL}ㅋ",
            f"준식?\n식ㅋ\n식{'.' * 65}ㅋ\n식{HANGUL}ㅋ",
            f"엄{'.' * 65}\n어엄식?\n동탄어어?엄{HANGUL}\n식어ㅋ",
        ]:
            self.assertEqual(self.succeed(UMM, "flatten", self.save(body)).stderr, "")


if __name__ == "__main__":
    unittest.main()
