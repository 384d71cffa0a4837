"""How files are written: case.umm by the tiny main and CMake, and a page by `umm page -o`."""

import hashlib
import os
import re
import resource
import shutil
import signal
import sys
import unittest
from pathlib import Path

from harness import BUILD, CXX, SOURCE, TestInFolder, run

WRITER = os.environ["DONGTAN_WRITER"]
CMAKE = os.environ["DONGTAN_CMAKE"]
PAGE_TO = [BUILD / "umm", "page", "--name", "3x3k3", BUILD / "main.umm", "-o"]
PAGE = (BUILD / "play.html").read_bytes()
CASE = (BUILD / "case.umm").read_bytes()

STOPPED_HALFWAY = """
#include <csignal>
#include <cstdlib>
#include "write_file.hpp"
int main(int, char** argv) {
  dongtan::cli::system::write_file(argv[1], [&](std::FILE* file) {
    std::fputs("first, ", file);
    std::signal(std::atoi(argv[2]), SIG_DFL);
    std::raise(std::atoi(argv[2]));
    std::fputs("second", file);
  });
}
"""


def limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))


class CaseTable(TestInFolder):
    def test_is_the_published_file(self):
        self.assertEqual(len(CASE), 1_070_026)
        self.assertEqual(
            hashlib.sha256(CASE).hexdigest(),
            "9b745b7353193b5feab3b9d870ca43a016fe7adbc9179dbac6ce1ff9dd905348",
        )

    def test_matches_the_python_generator(self):
        self.succeed(sys.executable, SOURCE / "scripts/reference_case.py", self.folder / "case.umm")
        self.assertTrue((self.folder / "case.umm").read_bytes() == CASE)

    def test_the_python_generator_spares_a_log_and_itself(self):
        script = shutil.copy(SOURCE / "scripts/reference_case.py", self.folder)
        log = self.folder / "log"
        self.assert_fails(run(sys.executable, script, script), "is this script")
        log.write_text("earlier")
        with log.open("a") as appended:
            run(sys.executable, script, "/dev/stdout", stdout=appended)
        self.assertTrue(log.read_bytes() == b"earlier" + CASE)

    def test_every_piece_lies_finished_in_the_executable(self):
        pieces = set(re.findall(r"동탄어+,*\?|어*엄어+\.+\n", CASE.decode()))
        self.assertEqual(len(pieces), 9 * 3 + 9 * 2)
        executable = Path(WRITER).read_bytes()
        self.assertEqual([piece for piece in pieces if piece.encode() not in executable], [])


class TinyMain(TestInFolder):
    def write(self, writer, output, **options):
        """Runs the list `writer` as the build does."""
        script = SOURCE / "scripts/cmake/dongtan-write.cmake"
        variables = [f"-DWRITER={writer}", "-DDRAFT=draft", f"-DOUTPUT={output}"]
        return run(CMAKE, *variables, "-P", script, **options)

    def test_writes_a_file_in_a_new_folder(self):
        output = self.folder / "새 폴더/동탄.umm"
        self.assertEqual(self.write(WRITER, output).returncode, 0)
        self.assertEqual(list(output.parent.iterdir()), [output])
        self.assertTrue(output.read_bytes() == CASE)

    def test_a_failure_leaves_what_was_there_and_no_draft(self):
        output = self.folder / "case.umm"
        output.write_text("old")
        for writer, cause in [
            (f"sh;-c;trap '' XFSZ && exec \"$0\" $1;{WRITER}", "File too large"),
            (WRITER, "SIGXFSZ"),
            ("sh;-c;echo half > $0 && echo refused >&2 && exit 1", "refused"),
        ]:
            self.assert_fails(self.write(writer, output, preexec_fn=limit_files), cause, "case.umm")
            self.assertEqual(list(self.folder.iterdir()), [output])
            self.assertEqual(output.read_text(), "old")

    def test_a_folder_is_not_replaced(self):
        (self.folder / "case.umm").mkdir()
        self.assert_fails(self.write(WRITER, self.folder / "case.umm"), "Is a directory", "case.umm")
        self.assertEqual(list(self.folder.iterdir()), [self.folder / "case.umm"])

    def test_a_file_that_cannot_be_opened(self):
        self.assert_fails(run(WRITER, self.folder / "no/case.umm"), "no/case.umm", "No such file")

    def test_usage(self):
        self.assert_fails(run(WRITER), "usage", status=2)


class PageFile(TestInFolder):
    def test_writes_through_a_link(self):
        (self.folder / "real").write_text("old")
        (self.folder / "link").symlink_to("real")
        self.succeed(*PAGE_TO, self.folder / "link")
        self.assertTrue((self.folder / "real").read_bytes() == PAGE)

    def test_follows_links_to_a_file_that_is_not_there_yet(self):
        (self.folder / "inner").mkdir()
        (self.folder / "first").symlink_to("inner/second")
        (self.folder / "inner/second").symlink_to("real")
        self.succeed(*PAGE_TO, self.folder / "first")
        self.assertTrue((self.folder / "inner/real").read_bytes() == PAGE)
        self.assertTrue((self.folder / "first").is_symlink())

    def test_a_ring_of_links(self):
        (self.folder / "ring").symlink_to("ring")
        self.assert_fails(run(*PAGE_TO, self.folder / "ring"), "symbolic links")
        self.assertTrue((self.folder / "ring").is_symlink())

    def test_a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode(self):
        target = self.folder / "out.html"
        for mode in [0o640, 0o600, 0o775]:
            if target.exists():
                target.chmod(mode)
            self.succeed(*PAGE_TO, target, umask=0o027)
            self.assertEqual(target.stat().st_mode & 0o777, mode)

    def test_takes_the_longest_name_and_refuses_a_longer_one(self):
        longest = "n" * os.pathconf(self.folder, "PC_NAME_MAX")
        self.succeed(*PAGE_TO, longest, cwd=self.folder)
        for name in [longest + "n", "./" * 3000 + "n"]:
            self.assert_fails(run(*PAGE_TO, name, cwd=self.folder), "too long")
        self.assertEqual(list(self.folder.iterdir()), [self.folder / longest])

    def test_an_open_stream_is_appended_to(self):
        log = self.folder / "log"
        with log.open("a") as appended:
            number = appended.fileno()
            for name, options in [
                ("/dev/stderr", {"stderr": appended}),
                (f"/dev/fd/{number}", {"pass_fds": [number]}),
            ]:
                log.write_text("earlier")
                self.assertEqual(run(*PAGE_TO, name, cwd=self.folder, **options).returncode, 0)
                self.assertTrue(log.read_bytes() == b"earlier" + PAGE, name)

    def test_a_stop_while_writing_leaves_a_whole_file_and_no_draft(self):
        stopped, target = self.folder / "stopped", self.folder / "out"
        flags = ["-std=c++20", "-I", SOURCE / "src/umm/system", "-x", "c++", "-", "-o", stopped]
        self.succeed(CXX, *flags, input=STOPPED_HALFWAY)
        for stop in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
            target.write_text("old")
            self.assertEqual(run(stopped, target, str(stop.value)).returncode, -stop)
            self.assertEqual(target.read_text(), "first, second")
            self.assertEqual(set(self.folder.iterdir()), {stopped, target})

    def test_write_cut_short_leaves_what_was_there(self):
        target = self.folder / "out.html"
        self.assert_fails(run(*PAGE_TO, target, preexec_fn=limit_files), "File too large")
        self.assertEqual(list(self.folder.iterdir()), [])
        target.write_text("old")
        self.assert_fails(run(*PAGE_TO, target, preexec_fn=limit_files), "File too large")
        self.assertEqual(target.read_text(), "old")


if __name__ == "__main__":
    unittest.main()
