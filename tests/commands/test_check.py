"""umm check, as a user meets it."""

import re
import subprocess
import unittest

from harness import BUILD, SOURCE, TestInFolder, run

UMM = BUILD / "umm"
GAME = BUILD / "tictactoe.umm"
PASSES = "breaks no portability rule"


class Check(TestInFolder):
    def save(self, body, name="a.umm"):
        path = self.folder / name
        path.write_bytes(f"어떻게\n\n{body}\n이 사람이름이냐ㅋㅋ\n".encode())
        return path

    def test_passes_the_portable_game_alone(self):
        self.assertIn(PASSES, self.succeed(UMM, "check", GAME).stdout)
        result = run(UMM, "check", BUILD / "main.umm")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"nested-dongtan.*\n  affects: Python, .*Kotlin\n  lines: \d+-\d+\n")
        self.assertEqual(re.findall(r":\d+: ([\w-]+): ", result.stdout), ["nested-dongtan", "input-form"])

    def test_a_korean_game_needs_only_flattening(self):
        result = run(UMM, "check", BUILD / "games/toads_and_frogs.umm")
        self.assertEqual(re.findall(r":\d+: ([\w-]+): .*umm flatten\n  affects: (.*)", result.stdout),
                         [("c-budget", "C"), ("character", "C")])
        self.assertRegex(result.stdout, r": only C is affected, and umm flatten is all that it needs\n\Z")
        self.assertEqual(result.returncode, 1)
        self.assertNotIn("all that it needs", run(UMM, "check", self.save(f"식{'.' * 0xE9}ㅋ")).stdout)

    def test_only_characters_from_0x80_to_0xffff_affect_c_alone(self):
        for number, is_c_alone in [(31, False), (127, False), (0x80, True), (0xD7FF, True), (0xD800, False),
                                   (0xDFFF, False), (0xE000, True), (0xFFFF, True), (0x10000, False)]:
            result = run(UMM, "check", self.save(f"식{'.' * number}ㅋ"))
            [affected] = re.findall(r"character: .*\n  affects: (.*)", result.stdout)
            self.assertEqual(affected == "C", is_c_alone, number)

    def test_gives_lines_as_ranges(self):
        result = run(UMM, "check", self.save("엄어.,\n엄어.,\n엄.\n엄어,."))
        self.assertIn("a.umm:3: mixed-signs", result.stdout)
        self.assertIn("lines: 3-4, 6\n", result.stdout)

    def test_caps_the_list_of_lines(self):
        first = ", ".join(str(line) for line in range(3, 43, 2))
        for count, rest in [(20, ""), (500, " and 480 more")]:
            result = run(UMM, "check", self.save("식! \n엄\n" * count + "엄"))
            self.assertEqual(result.stdout.count(f"  lines: {first}{rest}\n"), 2)

    def test_takes_several_files(self):
        self.assertEqual(self.succeed(UMM, "check", GAME, GAME).stdout.count(PASSES), 2)
        for bad in [self.folder / "missing.umm", self.save("prose", "prose.umm"), self.save("엄")]:
            result = run(UMM, "check", GAME, bad, GAME, stderr=subprocess.STDOUT)
            self.assertEqual(result.returncode, 1)
            self.assertRegex(result.stdout, rf"(?s){PASSES}.*{bad.name}.*{PASSES}")

    def test_shows_what_is_invisible_in_a_path(self):
        self.assertIn("a<U+202E>.umm:4: ending", run(UMM, "check", self.save("엄", "a\u202e.umm")).stdout)

    def test_the_manual_lists_the_rules_of_the_code(self):
        code = (SOURCE / "src/umm/portability/hazards.hpp").read_text(encoding="utf-8")
        hazards = re.findall(r'hazard \w+\{\s*"(.*)",\s*"(.*)",\s*"(.*)"\}', code)
        self.assertEqual(len(hazards), code.count("constexpr hazard"))

        manual = (SOURCE / "docs/interpreters.md").read_text(encoding="utf-8")
        table = manual.split("| Rule | To keep it | Affects |\n|---|---|---|\n")[1].split("\n\n")[0]
        rows = [tuple(row.replace("`", "")[2:-2].split(" | ")) for row in table.splitlines()]
        self.assertEqual(rows, hazards)


if __name__ == "__main__":
    unittest.main()
