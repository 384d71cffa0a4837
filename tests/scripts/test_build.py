"""scripts/build on a machine that lacks things, and in a build folder that has been through trouble."""

import os
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import CXX, SOURCE, TestInFolder, run

BASICS = ["bash", "env", "dirname", "readlink", "sort", "cat", "grep", "tail"]


class Prerequisites(TestInFolder):
    """The machine is a PATH with only some commands on it."""

    def build_with(self, commands, *arguments, **variables):
        for command in BASICS + commands:
            (self.folder / command).symlink_to(shutil.which(command))
        return run(
            SOURCE / "scripts/build", *arguments, env={"PATH": str(self.folder), **variables}, cwd=self.folder
        )

    def mock(self, command, body):
        (self.folder / command).write_text(f"#!/bin/sh\n{body}\n")
        (self.folder / command).chmod(0o755)

    def mock_build_tools(self):
        (self.folder / "cmake").symlink_to(os.environ["DONGTAN_CMAKE"])
        self.mock("make", "exit 1")

    def test_without_a_package_manager_says_what_to_install(self):
        self.assert_fails(
            self.build_with([]),
            "sudo apt-get install cmake make",
            "brew install cmake make",
            "sudo dnf install cmake make",
            "sudo pacman -S cmake make",
            "pacman -S mingw-w64-ucrt-x86_64-cmake make",
        )

    def test_says_what_it_installs_first(self):
        self.mock("sudo", 'exec "$@"')
        self.mock("apt-get", 'echo "apt-get $*"; exit 100')
        self.assertRegex(
            self.build_with([]).stderr,
            r"(?s)^dongtan: installing .*cmake make\n.*apt-get install .* cmake make\n",
        )

    def test_refuses_a_bad_game_before_building(self):
        self.mock_build_tools()
        self.assert_fails(self.build_with([], "3x3k3", "5x5k4"), "5x5k4", "12 cells")

    def test_lists_the_examples_for_an_unknown_name(self):
        self.mock_build_tools()
        self.assert_fails(self.build_with([], "hexapwan"), "bad game name 'hexapwan'", "hexapawn", "notakto")

    def test_refuses_a_header_that_is_missing_or_not_named_after_a_struct(self):
        self.mock_build_tools()
        self.assert_fails(self.build_with([], "missing.hpp"), "no such header", "missing.hpp")
        (self.folder / "my-game.hpp").touch()
        refused = run(SOURCE / "scripts/build", "my-game.hpp", cwd=self.folder)
        self.assert_fails(refused, "'my-game' cannot be the name of a struct")

    def test_a_header_is_the_file_that_the_shell_would_open(self):
        (self.folder / "far/inner").mkdir(parents=True)
        (self.folder / "link").symlink_to("far/inner")
        (self.folder / "game.hpp").touch()
        inside = {"cwd": self.folder / "link", "env": {**os.environ, "PWD": str(self.folder / "link")}}
        for path in ["../game.hpp", self.folder / "link/../game.hpp"]:
            # The one beside the link is not it.
            self.assert_fails(run(SOURCE / "scripts/build", path, **inside), "no such header", "far/game.hpp")
        self.assert_fails(run(SOURCE / "scripts/build", "a/b/c.hpp", **inside), "no such header: a/b/c.hpp")

    def test_refuses_an_unfit_compiler(self):
        self.mock_build_tools()
        self.mock("old++", "grep '^#error'; exit 1")
        self.assert_fails(self.build_with([], CXX="old++"), "old++, but GCC 12")

    def test_refuses_an_old_libcxx_by_name(self):
        self.mock_build_tools()
        (self.folder / "version").write_text("#define _LIBCPP_VERSION 15006\n")
        self.mock("clang++", f"PATH='{os.environ['PATH']}' exec '{CXX}' -I '{self.folder}' \"$@\"")
        self.assert_fails(self.build_with([], CXX="clang++"), "clang++ uses libc++ 14 or 15", "Xcode 14.3")
        plain = run(CXX, "-I", self.folder, "-E", "-Wfatal-errors", SOURCE / "src/umm/main.cpp")
        self.assert_fails(plain, "dongtan: libc++ 14 and 15 lack")

    def test_shows_why_a_compiler_fails(self):
        self.mock_build_tools()
        self.mock("broken++", "echo out of licences >&2; exit 1")
        self.assert_fails(self.build_with([], CXX="broken++ -m64"), "out of licences")

    def test_names_a_compiler_that_is_missing(self):
        self.mock_build_tools()
        self.assert_fails(self.build_with([], CXX="absent++ -m64"), "absent++ -m64", "no such command")

    def test_lists_compilers_of_any_version_newest_first(self):
        for name in ["clang++-9", "clang++-103", "clang++-22", "g++-40", "g++", "g++-wrapper"]:
            self.mock(name, "")
        self.build_with([], "--help")
        listed = self.succeed(SOURCE / "scripts/list-compilers", env={"PATH": str(self.folder)})
        self.assertEqual(listed.stdout.split(), ["g++", "g++-40", "clang++-103", "clang++-22", "clang++-9"])


# It builds in a second. While the file `hold` exists, the link stops where a real one has made an empty file.
SMALL_PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(small CXX)
add_subdirectory(src)
"""
SMALL_SOURCES = """
file(WRITE "${PROJECT_BINARY_DIR}/link.sh" [[
: > ../umm
if [ -e ../../hold ]; then : > ../../held; fi
while [ -e ../../hold ]; do sleep 0.05; done
exec "$@"
]])
add_executable(umm ../umm.cpp)
set_target_properties(umm PROPERTIES CXX_LINKER_LAUNCHER "sh;../link.sh" RUNTIME_OUTPUT_DIRECTORY ..)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/games")
foreach(name IN LISTS DONGTAN_GAMES)
  set(game "${PROJECT_BINARY_DIR}/games/${name}.umm")
  set(writer dongtan_${name}_writer)
  add_custom_command(OUTPUT ${writer} COMMAND touch ${writer} COMMENT "Solving ${name}")
  add_custom_command(OUTPUT "${game}" COMMAND sleep 0.02 COMMAND touch "${game}" DEPENDS ${writer})
  add_custom_target(${name} DEPENDS "${game}")
  add_dependencies(umm ${name})
endforeach()
"""


class BuildFolder(TestInFolder):
    """The real scripts, around a small project."""

    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "scripts", self.folder / "scripts")
        (self.folder / "CMakeLists.txt").write_text(SMALL_PROJECT)
        (self.folder / "src").mkdir()
        (self.folder / "src/CMakeLists.txt").write_text(SMALL_SOURCES)
        (self.folder / "umm.cpp").write_text(
            "#ifndef STATUS\n#define STATUS 7\n#endif\nint main() { return STATUS; }"
        )
        (self.folder / "bin").mkdir()
        (self.folder / "bin/apt-get").symlink_to(shutil.which("false"))
        (self.folder / "bin/sudo").symlink_to(shutil.which("false"))
        folders = [self.folder / "bin", Path(os.environ["DONGTAN_CMAKE"]).parent, os.environ["PATH"]]
        self.env = {
            **os.environ,
            "PATH": os.pathsep.join(map(str, folders)),
            "CMAKE_GENERATOR": "Unix Makefiles",
            "CMAKE_INCLUDE_PATH": os.environ["DONGTAN_BOOST"],
        }
        self.script = self.folder / "scripts/build"

    def start(self, *games):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        process = subprocess.Popen([self.script, *games], env=self.env, start_new_session=True, **pipes)
        self.addCleanup(process.communicate)
        self.addCleanup((self.folder / "hold").unlink, missing_ok=True)
        return process

    def start_and_hold(self, *games):
        (self.folder / "hold").touch()
        process = self.start(*games)
        while not (self.folder / "held").exists():
            self.assertIsNone(process.poll())
            time.sleep(0.05)
        return process

    def build(self, *games, **variables):
        printed = self.succeed(self.script, *games, env={**self.env, **variables}).stdout
        self.assertIn("Built.", printed)
        return printed

    def status(self):
        return run(self.folder / "build/umm").returncode

    def games(self):
        return {file.stem for file in self.folder.glob("build/games/*.umm")}

    def test_a_compiler_of_several_words(self):
        self.build("2x1k2", CXX=f"env {CXX} -DSTATUS=3")
        self.assertEqual(self.status(), 3)
        self.assertNotIn("Building", self.build("2x1k2", CXX=f"env {CXX} -DSTATUS=3"))
        self.build(CXX=f"env {CXX} -DSTATUS=4")
        self.assertEqual((self.status(), self.games()), (4, {"2x1k2"}))

    def test_a_bad_flag_is_shown_and_installs_nothing(self):
        refused = run(self.script, env={**self.env, "CXXFLAGS": "-march=nativ"})
        self.assert_fails(refused, "nativ")
        self.assertNotIn("install", refused.stderr)

    def test_recovers_from_a_kill_and_keeps_finished_games(self):
        process = self.start_and_hold("2x1k2", "3x1k2")
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        (self.folder / "hold").unlink()
        (self.folder / "build/umm").write_text("half a program")
        next(self.folder.glob("build/src/**/umm.cpp.o")).write_text("half an object")
        self.assertIn("Solving 2x1k2", self.build("2x1k2"))
        self.assertEqual((self.status(), self.games()), (7, {"2x1k2", "3x1k2"}))

    def test_writes_the_compile_commands(self):
        self.build()
        self.assertIn("umm.cpp", (self.folder / "build/compile_commands.json").read_text("utf-8"))

    def test_two_runs_take_turns(self):
        first = self.start_and_hold("2x1k2")
        second = self.start("3x1k2")
        self.assertIn("waiting for another run", second.stderr.readline())
        (self.folder / "hold").unlink()
        self.assertEqual([first.wait(), second.wait()], [0, 0])
        self.assertEqual(self.games(), {"2x1k2", "3x1k2"})


if __name__ == "__main__":
    unittest.main()
