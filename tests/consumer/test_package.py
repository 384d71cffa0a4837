"""dongtan as another project gets it: installed, from a git URL or as a subdirectory."""

import json
import os
import re
import shutil
import tarfile
import unittest
from pathlib import Path

from harness import BUILD, SOURCE, TestInFolder, run

CMAKE = Path(os.environ["DONGTAN_CMAKE"])
CONFIG = os.environ["DONGTAN_CONFIG"]
DEFAULT_FILES = {"case.umm", "main.umm", "2x1.umm", "tictactoe.umm"}
PROGRAM = "-DPROGRAM=countdown;HEADER;countdown.hpp;CONSTANT;pause"
STRICT = "-Wall -Wextra -Wconversion -Wsign-conversion -Werror"


class Package(TestInFolder):
    def configure(self, *options):
        shutil.copytree(Path(__file__).parent, self.folder / "consumer", dirs_exist_ok=True)
        return run(
            CMAKE,
            "-S",
            self.folder / "consumer",
            "-B",
            self.folder / "out",
            "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
            "-DCMAKE_CXX_FLAGS=",
            "-DCMAKE_BUILD_TYPE=",
            *options,
        )

    def commands(self):
        entries = json.loads((self.folder / "out/compile_commands.json").read_text(encoding="utf-8"))
        return [entry["command"] for entry in entries]

    def build(self, *options, target="all"):
        configured = self.configure(*options)
        self.assertEqual(configured.returncode, 0, configured.stderr)
        version = self.succeed(BUILD / "umm", "--version").stdout.split()[-1]
        self.assertIn(f"is {version}, of the series {version.rpartition('.')[0]}\n", configured.stdout)
        self.succeed(CMAKE, "--build", self.folder / "out", "--target", target)
        return self.folder / "out"

    def link_boost(self):
        (self.folder / "hana").mkdir()
        (self.folder / "hana/boost").symlink_to(Path(os.environ["DONGTAN_BOOST"]) / "boost")
        return self.folder / "hana"

    def assert_system_folder(self, folder):
        for command in self.commands():
            self.assertIn(f'-isystem "{folder}"', command)

    def build_and_play(self, *options):
        out = self.build("-DGAMES=3x1k2;3x1k2", *options)
        self.assertEqual(list(out.rglob("3x*.umm")), [out / "3x1k2.umm"])
        self.assertNotRegex(" ".join(self.commands()).replace(STRICT, ""), r" -W| -O| -fconstexpr")
        played = self.succeed(BUILD / "umm", "run", out / "3x1k2.umm", input="1 1")
        self.assertTrue(played.stdout.endswith("O X X\nX wins\n"), played.stdout)

    def test_installed_and_moved(self):
        self.succeed(CMAKE, "--install", BUILD, "--config", CONFIG, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.assertEqual({file.name for file in (prefix / "share/dongtan").glob("*.umm")}, DEFAULT_FILES)
        page = prefix / "share/dongtan/play.html"
        self.assertTrue(page.read_bytes() == (BUILD / "play.html").read_bytes())
        self.succeed(prefix / "bin/umm", "check", prefix / "share/dongtan/tictactoe.umm")
        for file in prefix.rglob("*.cmake"):
            self.assertNotIn(str(SOURCE), file.read_text(encoding="utf-8"))
        self.build_and_play(f"-DCMAKE_PREFIX_PATH={prefix}", PROGRAM)
        self.assertEqual(self.succeed(BUILD / "umm", "run", self.folder / "out/countdown.umm").stdout, "21")

        hana = self.link_boost()
        self.assertEqual(self.configure(f"-DHANA={hana}").returncode, 0)
        self.assert_system_folder(hana)

    def test_fetched_from_a_git_url_with_boost_as_targets_and_strict_warnings(self):
        # A repository of its own, so that the test sees uncommitted work and passes in an unpacked archive.
        remote = self.folder / "remote"
        for part in ["meta", "src", "scripts/cmake"]:
            shutil.copytree(SOURCE / part, remote / part)
        shutil.copy(SOURCE / "CMakeLists.txt", remote)
        git = [
            "git",
            "-C",
            remote,
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=0",
        ]
        self.succeed(*git, "init", "--initial-branch=main")
        self.succeed(*git, "add", ".")
        self.succeed(*git, "commit", "--message=Release")
        hana = self.link_boost()
        self.build_and_play(
            f"-DGIT_URL={remote.as_uri()}",
            f"-DHANA={hana}",
            "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON",
            f"-DCMAKE_CXX_FLAGS={STRICT}",
            f"{PROGRAM};OUTPUT;글/셋.umm;LIBRARIES;settings",
        )
        self.assert_system_folder(hana)
        self.assertEqual(len(self.commands()), 4, "the consumer's file, the game's and the program's two")
        self.assertEqual(self.succeed(BUILD / "umm", "run", self.folder / "out/글/셋.umm").stdout, "321")

    def test_boost_as_a_bare_folder(self):
        hana = self.link_boost()
        self.assertEqual(self.configure(f"-DCHECKOUT={SOURCE}", f"-DBoost_INCLUDE_DIR={hana}").returncode, 0)
        self.assert_system_folder(hana)

        (hana / "boost").unlink()
        (hana / "boost").mkdir()
        (hana / "boost/version.hpp").write_text("#define BOOST_VERSION 107300\n")
        self.assert_fails(self.configure(), "Boost 1.74 or later")

    def test_a_program_follows_its_header(self):
        (self.folder / "text.hpp").write_text('constexpr char text[] = "first";')
        program = f"-DPROGRAM=own;HEADER;{self.folder}/text.hpp;CONSTANT;text"
        out = self.build(f"-DCHECKOUT={SOURCE}", program, target="own_umm")
        self.assertEqual((out / "own.umm").read_text(), "first")
        (self.folder / "text.hpp").write_text('constexpr char text[] = "second";')
        self.succeed(CMAKE, "--build", out, "--target", "own_umm")
        self.assertEqual((out / "own.umm").read_text(), "second")

    def test_bad_programs_are_refused_when_configuring(self):
        for call, cause in [
            ("own;countdown.hpp", "HEADER <file> CONSTANT <constant>"),
            ("own;HEADER;countdown.hpp;CONSTANT;pause;OUTPUT", "cannot read"),
            ("셋;HEADER;countdown.hpp;CONSTANT;pause", "name the file with OUTPUT"),
        ]:
            self.assert_fails(self.configure(f"-DCHECKOUT={SOURCE}", f"-DPROGRAM={call}"), cause)

    def test_subdirectory_lifts_limits_for_a_large_game_alone(self):
        configured = self.configure(f"-DCHECKOUT={SOURCE}", "-DGAMES=3x3k3-misere;4x3k3")
        self.assertEqual(configured.returncode, 0, configured.stderr)
        self.assertEqual(len(self.commands()), 3)
        for command in self.commands():
            self.assertEqual("-fconstexpr" in command, "dongtan_4x3k3_writer" in command, command)
            # Without it, MSVC's /sdl makes an error of the tiny main's `fopen`.
            self.assertEqual("-D_CRT_SECURE_NO_WARNINGS" in command, "_writer" in command, command)

    def test_the_flags_that_lift_the_limits_are_the_same_in_every_language(self):
        def flags_in(name):
            text = (SOURCE / name).read_text(encoding="utf-8")
            return set(re.findall(r"-fconstexpr-[a-z-]+=\d+|/constexpr:steps\d+", text))

        in_cmake = flags_in("scripts/cmake/dongtan-limits.cmake")
        self.assertEqual(len(in_cmake), 4)
        self.assertEqual(flags_in("meta/dongtan/support/lifted_limits.hpp"), in_cmake)
        for_gcc_and_clang = {flag for flag in in_cmake if flag.startswith("-")}
        self.assertEqual(flags_in("scripts/benchmarks/rules.py"), for_gcc_and_clang)

    def test_bad_games_are_refused_when_configuring(self):
        for name, cause in [
            ("3x3", "bad game name"),
            ("03x3k3", "bad game name"),
            ("3x3k0", "bad game name"),
            ("3x3k4", "k fits nowhere"),
            ("5x4k4", "12 cells in any shape, or 4x4"),
            ("13x1k3", "too large"),
            ("99999999999999999999x1k1", "too large"),
        ]:
            self.assert_fails(self.configure(f"-DCHECKOUT={SOURCE}", f"-DGAMES={name}"), name, cause)

    def test_4x4_names_the_compiler_that_it_needs(self):
        refused = self.configure(
            f"-DCHECKOUT={SOURCE}", "-DGAMES=4x4k4", "-DCMAKE_CXX_FLAGS=-U__BITINT_MAXWIDTH__"
        )
        self.assert_fails(refused, "Clang 16 or later")
        self.assert_fails(self.configure("-DDONGTAN_STANDARD_ONLY=ON"), "DONGTAN_STANDARD_ONLY is 12 cells")

    def test_archive(self):
        self.succeed(
            CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake", "-C", CONFIG, "-B", self.folder
        )
        with tarfile.open(next(self.folder.glob("dongtan-*.tar.gz"))) as archive:
            names = {Path(name).name for name in archive.getnames()}
        others = {"umm", "play.html", "dongtan.hpp", "dongtan-config.cmake"}
        self.assertLessEqual(DEFAULT_FILES | others, names)


if __name__ == "__main__":
    unittest.main()
