"""dongtan in projects that are set up in other ways than the usual one."""

import os
import re
import shutil
import unittest
from pathlib import Path

from harness import BUILD, SOURCE, TestInFolder, run

CMAKE = os.environ["DONGTAN_CMAKE"]
SUBDIRECTORY = f'add_subdirectory("{SOURCE.as_posix()}" dongtan)'
PACKAGE = "find_package(dongtan REQUIRED)"
WIDE_CLANG = next(filter(None, (shutil.which(f"clang++-{version}") for version in range(16, 30))), None)


class Projects(TestInFolder):
    def configure(self, languages, *lines, options=()):
        head = ["cmake_minimum_required(VERSION 3.21)", f"project(consumer LANGUAGES {languages})"]
        (self.folder / "CMakeLists.txt").write_text("\n".join([*head, *lines]), encoding="utf-8")
        self.out = self.folder / "out"
        shutil.rmtree(self.out, ignore_errors=True)
        boost = f"-DBoost_INCLUDE_DIR={os.environ['DONGTAN_BOOST']}"
        return run(CMAKE, "-S", self.folder, "-B", self.out, boost, *options)

    def assert_configures(self, *arguments, **options):
        result = self.configure(*arguments, **options)
        self.assertEqual(result.returncode, 0, result.stderr)

    def install(self):
        prefix = self.folder / "prefix"
        self.succeed(CMAKE, "--install", BUILD, "--config", os.environ["DONGTAN_CONFIG"], "--prefix", prefix)
        return f"-DCMAKE_PREFIX_PATH={prefix}"

    def test_linters_run_on_the_projects_own_code_alone(self):
        (self.folder / "own.cpp").write_text("int main() {}")
        self.assert_configures(
            "CXX",
            'set(CMAKE_CXX_CLANG_TIDY "${CMAKE_COMMAND};-E;false")',
            SUBDIRECTORY,
            "dongtan_add_game(10x1k2)",  # The cheapest that lifts the limits.
            "add_executable(own own.cpp)",
        )
        self.succeed(CMAKE, "--build", self.out, "--target", "dongtan_10x1k2")
        self.succeed(BUILD / "umm", "check", self.out / "10x1k2.umm")
        self.assertNotEqual(run(CMAKE, "--build", self.out, "--target", "own").returncode, 0)

    def test_the_manuals_way_to_export_a_library(self):
        manual = (SOURCE / "docs/building.md").read_text(encoding="utf-8")
        (self.folder / "own.cpp").write_text("#include <dongtan/support/piece.hpp>\nint own() { return 1; }")
        self.assert_configures(
            "CXX",
            SUBDIRECTORY,
            "add_library(my_library STATIC own.cpp)",
            re.search(r"target_link_libraries\(my_library .*", manual)[0],
            "install(TARGETS my_library EXPORT own)",
            "install(EXPORT own DESTINATION cmake)",
        )
        self.succeed(CMAKE, "--build", self.out)
        self.succeed(CMAKE, "--install", self.out, "--prefix", self.folder / "prefix")
        exported = (self.folder / "prefix/cmake/own.cmake").read_text(encoding="utf-8")
        self.assertIn("my_library", exported)
        self.assertNotIn("dongtan::", exported)

    def test_a_project_without_cxx_is_told_to_enable_it(self):
        prefix = self.install()
        header = (Path(__file__).parent / "countdown.hpp").as_posix()
        for languages, *lines in [
            ("NONE", SUBDIRECTORY, "dongtan_add_game(3x1k2)"),
            ("C", PACKAGE, "dongtan_add_game(3x1k2)"),
            ("NONE", PACKAGE, "dongtan_add_game(4x4k4)"),
            ("NONE", PACKAGE, f'dongtan_add_program(own HEADER "{header}" CONSTANT pause)'),
        ]:
            with self.subTest(lines):
                self.assert_fails(self.configure(languages, *lines, options=[prefix]), "enable_language(CXX)")

    def test_cxx_may_be_enabled_last(self):
        lines = [PACKAGE, "dongtan_add_game(3x1k2)", "enable_language(CXX)"]
        self.assert_configures("NONE", *lines, options=[self.install()])

    @unittest.skipUnless(WIDE_CLANG, "needs Clang 16 or later")
    def test_the_package_may_be_found_before_the_compiler(self):
        options = [self.install(), f"-DCMAKE_CXX_COMPILER={WIDE_CLANG}", "-DCMAKE_CXX_FLAGS="]
        lines = [PACKAGE, "enable_language(CXX)", "dongtan_add_game(4x4k4)"]
        self.assert_configures("NONE", *lines, options=options)


if __name__ == "__main__":
    unittest.main()
