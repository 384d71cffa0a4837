"""umm.exe and the tiny main, under Wine. `.ci/run wine` builds them and runs this."""

import os
import pty
import resource
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, CXX, SOURCE, TestInFolder, run

UMM = ["wine", BUILD / "umm.exe"]
PAGE_TO = [*UMM, "page", "--name", "3x3k3", BUILD / "main.umm", "-o"]
PAGE = (BUILD / "play.html").read_bytes()
# Prints U+C5C4, which is 4 * 3 * 4219, and a newline. Then it prints the number that it reads.
PROGRAM = f"어떻게\n식.... ... {'.' * 4219}ㅋ\n식ㅋ\n엄식?\n식어!\n이 사람이름이냐ㅋㅋ\n"

# ReplaceFileW fails halfway in each way that its documentation gives, and no other move of the draft works.
FAILING_REPLACE = """
#include <windows.h>
#include <string>
DWORD error;
BOOL replace(LPCWSTR target, LPCWSTR, LPCWSTR backup, DWORD, void*, void*) {
  if (backup == nullptr) DeleteFileW(target);
  else if (error == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2) MoveFileW(target, backup);
  SetLastError(error);
  return FALSE;
}
BOOL move(const std::wstring& from, LPCWSTR to, DWORD flags) {
  return !from.ends_with(L".tmp") && MoveFileExW(from.c_str(), to, flags);
}
#define ReplaceFileW replace
#define MoveFileExW move
#include "write_file.hpp"
int main(int, char** argv) {
  error = std::stoul(argv[2]);
  const auto text = [](std::FILE* file) { std::fputs("new", file); };
  return dongtan::cli::system::write_file(argv[1], text) ? 0 : 7;
}
"""

# As on a Remote Desktop drive, a file has an index only while it is open, and the next file gets it again.
TRANSIENT_INDICES = """
#include <windows.h>
BOOL facts_of(HANDLE file, BY_HANDLE_FILE_INFORMATION* facts) {
  *facts = {};
  facts->nFileIndexLow = HandleToULong(file);
  return TRUE;
}
#define GetFileInformationByHandle facts_of
#include "system.hpp"
int main(int, char** argv) { return dongtan::cli::system::is_same_file(argv[1], argv[2]) ? 7 : 0; }
"""


class Windows(TestInFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "엄 준식.umm").write_text(PROGRAM, encoding="utf-8")

    def here(self, *command, **options):
        return run(*command, cwd=self.folder, **options)

    def names(self):
        return {file.name for file in self.folder.iterdir()} - {"엄 준식.umm"}

    def test_standard_output_keeps_its_bytes(self):
        self.assertTrue(self.here(*PAGE_TO, "-", encoding=None).stdout == PAGE)
        ran = self.here(*UMM, "run", "엄 준식.umm", input=b"7\r\n", encoding=None)
        self.assertEqual(ran.stdout, "엄\n7".encode())

    def test_the_build_replaces_a_file_with_a_hangul_name(self):
        output = self.folder / "동탄.umm"
        output.write_text("old")
        self.succeed("cmake", f"-DWRITER=wine;{BUILD}/src/case_umm_writer.exe", "-DDRAFT=draft",
                     f"-DOUTPUT={output}", "-P", SOURCE / "scripts/cmake/dongtan-write.cmake")
        self.assertEqual(output.stat().st_size, 1_070_026)
        self.assertEqual(self.names(), {"동탄.umm"})

    def test_a_page_with_a_hangul_name_is_replaced(self):
        (self.folder / "놀이.html").write_text("old")
        self.succeed(*PAGE_TO, "놀이.html", cwd=self.folder)
        self.assertTrue((self.folder / "놀이.html").read_bytes() == PAGE)
        self.assertEqual(self.names(), {"놀이.html"})

    def test_a_page_replaces_no_program_in_any_letter_case(self):
        for name in ["game.txt", "other.umm"]:
            (self.folder / name).write_text(PROGRAM, encoding="utf-8")
        in_full = "\\\\?\\Z:" + str(self.folder / "game.txt").replace("/", "\\")
        for name in ["GAME.TXT", ".\\game.txt", in_full, "OTHER.UMM", "other.umm."]:
            self.assert_fails(self.here(*UMM, "page", "game.txt", "-o", name), "is an UmmLang file")
        self.assertEqual({(self.folder / name).read_text("utf-8") for name in self.names()}, {PROGRAM})

    def test_the_input_is_known_through_a_second_drive_letter_or_a_long_path(self):
        prefix = Path(os.environ["WINEPREFIX"])
        program = prefix / "drive_c/w/p.txt"
        program.parent.mkdir()
        self.addCleanup(shutil.rmtree, program.parent)
        program.write_text(PROGRAM, encoding="utf-8")
        (prefix / "dosdevices/s:").symlink_to(program.parent)
        self.addCleanup((prefix / "dosdevices/s:").unlink)
        for command in ["flatten", "page"]:
            for name in [r"S:\p.txt", r"\\?\C:\w\p.txt"]:
                self.assert_fails(self.here(*UMM, command, r"C:\w\p.txt", "-o", name), "is an UmmLang file")
                self.assertEqual(program.read_text("utf-8"), PROGRAM)
            self.succeed(*UMM, command, r"C:\w\p.txt", "-o", r"S:\other.txt")

    def test_flatten_replaces_only_its_own_result(self):
        for name in ["납작.umm", "납작.UMM", "납작.umm."]:
            self.succeed(*UMM, "flatten", "엄 준식.umm", "-o", name, cwd=self.folder)
        self.assertEqual([name.lower() for name in self.names()], ["납작.umm"])
        self.assertEqual(self.here(*UMM, "run", "납작.umm", input="7").stdout, "엄\n7")
        for name in ["엄 준식.UMM", "엄 준식.umm.", "납작.umm"]:
            self.assert_fails(self.here(*UMM, "flatten", "납작.umm", "-o", name), "is an UmmLang file")

    def test_a_page_to_standard_output_by_name(self):
        for name in ["-", "/dev/stdout"]:
            self.assertIn("</html>", self.here(*UMM, "page", "엄 준식.umm", "-o", name).stdout)
        self.assertEqual(self.names(), set())

    def test_a_long_name(self):
        # Without the prefix, Windows limits the whole path to 260 characters.
        name = "n" * 251
        self.succeed(*PAGE_TO, "\\\\?\\Z:" + str(self.folder / name).replace("/", "\\"))
        self.assertEqual(self.names(), {name})

    def test_an_error_names_a_hangul_path(self):
        self.assert_fails(self.here(*UMM, "run", "없음.umm"), "없음.umm", "No such file")
        self.assert_fails(self.here(*PAGE_TO, "없음/out.html"), "없음/out.html", "No such file")

    def test_a_device_is_written_to_directly(self):
        self.succeed(*PAGE_TO, "NUL", cwd=self.folder)
        self.assertEqual(self.names(), set())

    def test_write_cut_short_leaves_what_was_there(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        (self.folder / "동탄.html").write_text("old")
        for name in ["동탄.html", "new.html"]:
            # Python ignores SIGXFSZ, so to Wine the limit is a full disk.
            cut = self.here(*PAGE_TO, name, preexec_fn=limit_files, restore_signals=False)
            self.assert_fails(cut, f"{name}: cannot write")
        self.assertEqual((self.folder / "동탄.html").read_text(), "old")
        self.assertEqual(self.names(), {"동탄.html"})

    def compile(self, code, program):
        flags = ["-std=c++20", "-static", "-I", SOURCE / "src/umm/system", "-x", "c++", "-"]
        self.succeed(CXX, *flags, "-o", program, input=code, cwd=self.folder)

    def test_two_files_differ_where_only_an_open_file_has_an_index(self):
        self.compile(TRANSIENT_INDICES, "same.exe")
        for name in ["one", "other"]:
            (self.folder / name).touch()
        self.assertEqual(self.here("wine", "same.exe", "one", "other").returncode, 0)

    def test_a_replacement_that_fails_halfway_leaves_what_was_there(self):
        self.compile(FAILING_REPLACE, "failing.exe")
        (self.folder / "page.html").write_text("old")
        for error in ["1176", "1177"]:
            self.assertEqual(self.here("wine", "failing.exe", "page.html", error).returncode, 7)
            self.assertEqual(self.names(), {"failing.exe", "page.html"})
            self.assertEqual((self.folder / "page.html").read_text(), "old")

    def test_a_console_shows_hangul(self):
        (self.folder / "엄 준식.umm").write_text(PROGRAM.replace("엄식?\n식어!\n", ""), encoding="utf-8")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        terminal = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        with subprocess.Popen([*UMM, "run", "엄 준식.umm"], cwd=self.folder, **terminal) as process:
            os.close(theirs)
            shown = b""
            try:
                while chunk := os.read(ours, 4096):
                    shown += chunk
            except OSError:  # How Linux says that the other end has closed.
                pass
        self.assertEqual(process.returncode, 0)
        self.assertIn("엄", shown.decode())


if __name__ == "__main__":
    unittest.main()
