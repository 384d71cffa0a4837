"""After an interrupted build, or an edit during one, the next makes the game from its header as it now is."""

import itertools
import os
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path

from harness import CXX, SOURCE, TestInFolder

PROJECT = f"""
cmake_minimum_required(VERSION 3.21)
project(small CXX)
add_subdirectory("{SOURCE.as_posix()}" dongtan)
add_subdirectory(src)
"""
SOURCES = """
set(CMAKE_CXX_COMPILER_LAUNCHER sh "${PROJECT_SOURCE_DIR}/launch.sh" compile)
set(CMAKE_CXX_LINKER_LAUNCHER sh "${PROJECT_SOURCE_DIR}/launch.sh" link)
dongtan_add_program(game HEADER ../game.hpp CONSTANT text OUTPUT ../games/game.umm)
add_custom_target(last_step ALL COMMAND test ! -e "${PROJECT_SOURCE_DIR}/fail" VERBATIM)
add_dependencies(last_step game_umm)
"""
# Runs the compiler or the linker. At the moment in MOMENT, it first leaves the files as that tool would have
# them then, and waits while the file `held` exists.
LAUNCHER = """
held=$(dirname "$0")/held tool=$1
shift
for word; do
  case $before in -o) output=$word ;; -MF) headers=$word ;; esac
  before=$word
done
wait_here() { : > "$held"; while [ -e "$held" ]; do sleep 0.01; done; }
case "$tool: $MOMENT" in
  "compile: before the compiler") wait_here ;;
  "compile: amid the list of headers") echo "$output: /dev/null" > "$headers"; wait_here ;;
  "compile: after the list of headers") "$@" -fsyntax-only -w; wait_here ;;
  "compile: before the object is in place")
    "$@" || exit
    # The compiler has read the headers of the game, so an edit comes too late for it.
    case $output in *_writer.cpp.o) wait_here; touch "$output" ;; esac
    exit ;;
  "compile: amid the object" | "link: amid the link") echo half > "$output"; wait_here ;;
  "compile: after the compiler" | "link: after the link") "$@"; status=$?; wait_here; exit $status ;;
esac
exec "$@"
"""
COMPILING = ["before the compiler", "amid the list of headers", "after the list of headers",
             "amid the object", "after the compiler"]
LINKING = ["amid the link", "after the link"]
# The steps of scripts/build that follow its search for tools.
BUILD = '''set -euo pipefail; source "$1/scripts/build_folder.sh"
           take_turn "$PWD/build"; build "$PWD" "$PWD/$3" "$2" all -DBoost_INCLUDE_DIR="$DONGTAN_BOOST"'''


class Interruption(TestInFolder):
    def setUp(self):
        super().setUp()
        (self.folder / "src").mkdir()
        files = {"CMakeLists.txt": PROJECT, "src/CMakeLists.txt": SOURCES, "launch.sh": LAUNCHER}
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        self.build_in("build", "Unix Makefiles")

    def build_in(self, folder, generator):
        self.command = ["bash", "-c", BUILD, "build", SOURCE, CXX, folder]
        path = os.pathsep.join([str(Path(os.environ["DONGTAN_CMAKE"]).parent), os.environ["PATH"]])
        self.env = {**os.environ, "PATH": path, "CMAKE_GENERATOR": generator}
        self.game = self.folder / folder / "games/game.umm"

    def edit(self, text, compiles=True, name="game.hpp"):
        header = f'constexpr char text[] = "{text}";\nstatic_assert({str(compiles).lower()});\n'
        (self.folder / name).write_text(header)

    def assert_builds(self, text):
        printed = self.succeed(*self.command, cwd=self.folder, env=self.env).stdout
        self.assertEqual(self.game.read_text(), text)
        return printed

    def start_and_hold(self, moment):
        process = subprocess.Popen(self.command, cwd=self.folder, env={**self.env, "MOMENT": moment},
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                   start_new_session=True,
                                   preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        while not (self.folder / "held").exists():
            self.assertIsNone(process.poll())
            time.sleep(0.01)
        return process

    def interrupt(self, moment, send, stop, then_text):
        """Edits the header at once, while any process that the signal did not reach is still at work."""
        with self.start_and_hold(moment) as process:
            send(process.pid, stop)
        self.edit(then_text)
        (self.folder / "held").unlink()

    def check_edits_during_a_build(self):
        for name, fails in itertools.product(["game.hpp", "included.hpp"], [False, True]):
            with self.subTest(name=name, fails=fails):
                (self.folder / "game.hpp").write_text('#include "included.hpp"')
                self.edit("old", name=name)
                if fails:
                    (self.folder / "fail").touch()
                with self.start_and_hold("before the object is in place") as process:
                    self.edit("new", name=name)
                    (self.folder / "held").unlink()
                self.assertEqual((process.returncode != 0, self.game.read_text()), (fails, "old"))
                (self.folder / "fail").unlink(missing_ok=True)
                self.assert_builds("new")
                self.assertNotIn("Building", self.assert_builds("new"))

    def test_an_edit_during_a_build(self):
        self.check_edits_during_a_build()

    @unittest.skipUnless(shutil.which("ninja"), "needs Ninja")
    def test_an_edit_during_a_build_with_ninja_in_the_folder_of_4x4(self):
        self.build_in("build/4x4", "Ninja")
        self.check_edits_during_a_build()

    def test_at_any_moment_with_or_without_an_error(self):
        stops = itertools.cycle([(os.kill, signal.SIGTERM), (os.killpg, signal.SIGKILL),
                                 (os.killpg, signal.SIGINT)])
        cases = [*itertools.product([True, False], COMPILING), *itertools.product([True], LINKING)]
        self.edit("first")
        self.assert_builds("first")
        for (compiles, moment), (send, stop) in zip(cases, stops):
            name = f"{stop.name} {moment}, {'without' if compiles else 'with'} an error"
            with self.subTest(name):
                finished = self.game.read_text()
                self.edit("interrupted", compiles)
                self.interrupt(moment, send, stop, then_text=name)
                self.assertIn(self.game.read_text(), [finished, "interrupted", name])
                self.assert_builds(name)

    def test_an_error_alone_costs_no_other_object(self):
        self.edit("first", compiles=False)
        self.assertNotEqual(subprocess.run(self.command, cwd=self.folder, env=self.env,
                                           capture_output=True).returncode, 0)
        other = self.folder / "build/src/other.o"
        other.touch()
        self.edit("second")
        self.assert_builds("second")
        self.assertTrue(other.exists())
        self.assertNotIn("Building", self.assert_builds("second"))


if __name__ == "__main__":
    unittest.main()
