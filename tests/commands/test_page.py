"""`umm page` as a command. What its pages do is tested in tests/page."""

import base64
import json
import re
import unittest

from harness import BUILD, TestInFolder, run

UMM = BUILD / "umm"
HEADER = "어떻게\n".encode()
FOOTER = "이 사람이름이냐ㅋㅋ\n".encode()


def split(page):
    """The program, and the page around it."""
    before, program, after = re.fullmatch(r'(.*"application/json">)(.*?)(</script>.*)', page, re.S).groups()
    return json.loads(program), before + after


def bytes_of(text):
    return base64.b64decode(text + "=" * (-len(text) % 4), validate=True)


class Page(TestInFolder):
    def program(self, body, name="program.umm"):
        path = self.folder / name
        path.write_bytes(HEADER + body + FOOTER)
        return path

    def test_play_html_is_the_page_of_main_umm_and_at_most_2_5_megabytes(self):
        built = BUILD / "play.html"
        page = self.succeed(UMM, "page", "--name", "3x3k3", BUILD / "main.umm").stdout
        self.assertEqual(built.read_text("utf-8"), page)
        self.assertLessEqual(built.stat().st_size, 2_500_000)

    def test_a_page_names_no_other_resource(self):
        page = self.succeed(UMM, "page", self.program(b"")).stdout
        self.assertIn("default-src 'none'", page)
        self.assertNotRegex(page, r'https?:|\bsrc=|href="(?!data:)|url\(|(?m:^import )')

    def test_the_source_and_its_name_keep_their_bytes_and_cannot_change_the_markup(self):
        _, plain_frame = split(self.succeed(UMM, "page", self.program(b"")).stdout)
        for padding in range(3):
            comment = "#</script><!--\u2028\"\\".encode() + b"\xff\0" + b"x" * padding + b"\r\n"
            path = self.program(comment, "동탄 &amp;.umm")
            program, frame = split(self.succeed(UMM, "page", path).stdout)
            self.assertEqual(bytes_of(program["source"]), path.read_bytes())
            self.assertEqual(bytes_of(program["name"]).decode(), path.name)
            self.assertEqual(frame, plain_frame)

    def test_an_output_file_is_replaced_by_the_page(self):
        path, output = self.program(b""), self.folder / "out.html"
        output.write_text("old")
        self.assertEqual(self.succeed(UMM, "page", path, "-o", output).stdout, "")
        self.assertEqual(output.read_text("utf-8"), self.succeed(UMM, "page", path).stdout)
        self.assertEqual(sorted(self.folder.iterdir()), [output, path])

    def test_a_refused_program_leaves_the_output_file_alone(self):
        output = self.folder / "out.html"
        output.write_text("old")
        for body, cause in [
            (b"what\n", "program.umm:2"),
            (b"#" * (32 << 20) + b"\n", "at most 32 MiB"),
            (b"\n" * 3_999_999, "4,000,000 lines"),
        ]:
            self.assert_fails(run(UMM, "page", self.program(body), "-o", output), cause)
            self.assertEqual(output.read_text(), "old")

    def test_a_program_of_32_mebibytes_is_accepted(self):
        path = self.program(b"#" * ((32 << 20) - len(HEADER + FOOTER) - 1) + b"\n")
        self.succeed(UMM, "page", path, "-o", self.folder / "out.html")
        self.assertGreater((self.folder / "out.html").stat().st_size, 32 << 20)

    def test_a_file_that_cannot_be_written_is_named(self):
        result = run(UMM, "page", self.program(b""), "-o", self.folder / "missing" / "out.html")
        self.assert_fails(result, "out.html: cannot write")

    def test_the_program_is_not_overwritten_by_its_page(self):
        path = self.program(b"", "p.txt")
        (self.folder / "soft.html").symlink_to("p.txt")
        (self.folder / "hard.html").hardlink_to(path)
        for name in ["p.txt", "./p.txt", path, "soft.html", "hard.html"]:
            self.assert_fails(run(UMM, "page", "p.txt", "-o", name, cwd=self.folder), "is an UmmLang file")
            self.assertEqual(path.read_bytes(), HEADER + FOOTER)

    def test_no_other_umm_file_is_overwritten(self):
        path, other, plain = self.program(b""), self.program(b"", "OTHER.Umm"), self.program(b"", "plain")
        links = {"a.html": other.name, "b": "a.html", "c.umm": "plain", "d": "c.umm", "e": "new.umm"}
        for name, target in links.items():
            (self.folder / name).symlink_to(target)
        for name in [other.name, *links]:
            self.assert_fails(run(UMM, "page", path, "-o", self.folder / name), "is an UmmLang file")
        self.assertEqual({other.read_bytes(), plain.read_bytes()}, {HEADER + FOOTER})

    def test_standard_output_by_name_is_appended_to(self):
        path, log = self.program(b""), self.folder / "log"
        page = self.succeed(UMM, "page", path).stdout
        for name in ["-", "/dev/stdout", "/dev/fd/1"]:
            log.write_text("earlier")
            with log.open("a") as appended:
                self.assertEqual(run(UMM, "page", path, "-o", name, stdout=appended).returncode, 0)
            self.assertTrue(log.read_text("utf-8") == "earlier" + page, name)

    def test_the_games_name_is_given_to_the_page(self):
        page = self.succeed(UMM, "page", "--name", "4x3k3", self.program(b"")).stdout
        self.assertEqual(bytes_of(split(page)[0]["gameName"]), b"4x3k3")

    def test_a_misused_name_is_a_wrong_command_line(self):
        path = self.program(b"")
        for words, cause in [
            (["page", path, "--name"], "--name needs the name of a game"),
            (["page", "--name", "", path], "--name needs the name of a game"),
            (["page", "--name", path], "page takes one FILE"),
            *(([other, "--name", "4x3k3", path], "only for page") for other in ["run", "list", "check"]),
        ]:
            self.assert_fails(run(UMM, *words), cause, status=2)


if __name__ == "__main__":
    unittest.main()
