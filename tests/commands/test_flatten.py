"""`umm flatten` as a command. Random programs are flattened in tests/umm, and `-o` is in test_writer.py."""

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

    def test_it_cures_c_budget(self):
        path, flat = self.save("준..\n" * 600), self.folder / "flat.umm"
        self.assertRegex(run(UMM, "check", path).stdout, "c-budget: .*umm flatten")
        self.succeed(UMM, "flatten", path, "-o", flat)
        report = run(UMM, "check", flat).stdout
        self.assertIn("ending", report)
        self.assertNotIn("c-budget", report)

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

    def test_it_warns_of_a_line_that_may_print_hangul(self):
        for body, line in [
            (f"식{HANGUL}ㅋ", 2),
            (f"엄{HANGUL}\n식어.ㅋ", 3),
            (f"엄{'.' * 65}\n동탄식??엄{HANGUL}\n식어ㅋ", 4),
            ("엄.~엄식?~식어ㅋ", 2),
            (f"준식?\n식ㅋ\n식{HANGUL}ㅋ", 4),
        ]:
            made = self.succeed(UMM, "flatten", self.save(body))
            self.assertRegex(made.stderr, rf"a\.umm:{line}: warning: .*Hangul.*lowest byte")
            self.assertTrue(made.stdout.endswith("이 사람이름이냐ㅋㅋ\n"))

    def test_it_is_silent_about_ascii(self):
        for body in [
            f"식{HANGUL}!",
            f"엄{'.' * 65}\n식어.ㅋ\n식..........ㅋ",
            f"동탄.?식{HANGUL}ㅋ",
            f"준식?\n식ㅋ\n식{'.' * 65}ㅋ",
        ]:
            self.assertEqual(self.succeed(UMM, "flatten", self.save(body)).stderr, "")


if __name__ == "__main__":
    unittest.main()
