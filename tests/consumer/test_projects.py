"""dongtan in projects that are set up in other ways than the usual one."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import BUILD, SOURCE, TestInFolder, run

CMAKE = os.environ["DONGTAN_CMAKE"]
SUBDIRECTORY = f'add_subdirectory("{SOURCE.as_posix()}" dongtan)'
BOOST = f"-DBoost_INCLUDE_DIR={os.environ['DONGTAN_BOOST']}"
PACKAGE = "find_package(dongtan REQUIRED)"
WIDE_CLANG = next(filter(None, (shutil.which(f"clang++-{version}") for version in range(16, 30))), None)
TIDY = next(filter(None, map(shutil.which, ["clang-tidy-19", "clang-tidy"])), None)


def program(name, output, header="text.hpp"):
    return f'dongtan_add_program({name} HEADER "{header}" CONSTANT remove OUTPUT "{output}")'


class Projects(TestInFolder):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        # The tiny main's <cstdio> has a `remove` too.
        (self.folder / "text.hpp").write_text('constexpr char remove[] = "text";')

    def configure(self, languages, *lines, options=()):
        head = ["cmake_minimum_required(VERSION 3.21)", f"project(consumer LANGUAGES {languages})"]
        (self.folder / "CMakeLists.txt").write_text("\n".join([*head, *lines]), encoding="utf-8")
        return run(CMAKE, "-S", self.folder, "-B", self.out, "-Werror=dev", BOOST, *options)

    def assert_refused(self, lines, *words):
        with self.subTest(lines):
            self.assert_fails(self.configure("CXX", SUBDIRECTORY, *lines), *words)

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

    @unittest.skipUnless(TIDY, "needs clang-tidy")
    def test_clang_tidy_reads_a_target_whose_limits_are_lifted(self):
        # Over GCC's limit on a loop and Clang's on steps. The one check finds the 0.
        (self.folder / "own.cpp").write_text("""
            constexpr int count() { int n = 0; for (int at = 0; at < 270'000; ++at) { ++n; {} {} } return n; }
            static_assert(count() == 270'000);
            int* none = 0;""")
        self.assert_configures(
            "CXX",
            SUBDIRECTORY,
            "add_library(own OBJECT own.cpp)",
            "target_compile_options(own PRIVATE -std=c++20 -Werror)",
            "dongtan_lift_limits(own)",
            f'set_property(TARGET own PROPERTY CXX_CLANG_TIDY "{TIDY}" --checks=-*,modernize-use-nullptr)',
        )
        built = self.succeed(CMAKE, "--build", self.out)
        self.assertIn("use nullptr", built.stdout + built.stderr)

    def test_an_output_cannot_be_a_file_of_the_users(self):
        (self.folder / "games.umm").mkdir()
        self.out.mkdir()
        (self.out / "link").symlink_to(self.folder)
        for output in ["../notes.txt", self.folder / "CMakeLists.txt", "link/new/notes", "../out2/notes"]:
            self.assert_refused([program("own", output)], "must end in .umm", Path(output).name)
        self.assert_refused(["dongtan_add_game(own HEADER text.hpp OUTPUT ../notes.txt)"], "must end in .umm")
        for output in ["../games.umm", ".", "new/"]:
            self.assert_refused([program("own", output)], "is a folder")
        self.assert_refused([program("own", "made.hpp", self.out / "made.hpp")], "is its HEADER")
        for output in ["$<1:..>/notes.txt", "$(UP)/notes.txt", "../notes.txt;a.umm"]:
            self.assert_refused([program("own", output)], "must be one plain path", output)
        self.assert_refused([program("own", r"..\\notes.txt")], "must end in .umm")
        self.assertFalse((self.folder / "out2").exists())

    def test_a_build_among_the_sources_writes_only_umm_files(self):
        self.out, self.folder = self.folder, self.folder / "source"
        self.folder.mkdir()
        self.assert_refused([program("own", "source/notes.txt")], "must end in .umm")
        self.out = self.folder
        self.assert_refused([program("own", "notes.txt")], "must end in .umm")

    def test_a_build_among_the_sources_replaces_only_what_it_wrote(self):
        self.out = self.folder
        file = self.folder / "hello.umm"
        hello = "dongtan_add_program(hello HEADER text.hpp CONSTANT remove)"
        self.assert_configures("CXX", SUBDIRECTORY, hello)

        def assert_kept(text):
            file.write_text(text)
            refused = run(CMAKE, "--build", self.out, stderr=subprocess.STDOUT)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn("this build did not write this file", refused.stdout)
            self.assertEqual(file.read_text(), text)

        assert_kept("mine")
        file.unlink()
        self.succeed(CMAKE, "--build", self.out)
        self.assertEqual(file.read_text(), "text")
        (self.folder / "text.hpp").write_text('constexpr char remove[] = "newer";')
        self.succeed(CMAKE, "--build", self.out)
        self.assertEqual(file.read_text(), "newer")
        assert_kept("edited")
        self.succeed(CMAKE, "--build", self.out, "--target", "clean")
        self.assertEqual(file.read_text(), "edited")

    def test_clean_leaves_every_file_among_the_sources_that_was_not_named(self):
        self.out = self.folder
        for name in ["3x1k2.umm", "a.umm", "named.umm", "named.case.umm"]:
            (self.folder / name).write_text("mine")
        self.assert_configures("CXX", SUBDIRECTORY, "dongtan_add_game(3x1k2)",
                               "dongtan_add_game(a HEADER a.hpp)",
                               "dongtan_add_game(b HEADER b.hpp OUTPUT named.umm CASE_TABLE)")
        self.succeed(CMAKE, "--build", self.out, "--target", "clean")
        self.assertEqual({file.stem for file in self.folder.glob("*.umm")}, {"3x1k2", "a", "named.case"})

    def test_dongtan_itself_is_not_built_among_its_sources(self):
        shutil.copy(SOURCE / "CMakeLists.txt", self.folder)
        (self.folder / "scripts").symlink_to(SOURCE / "scripts")
        self.assert_fails(run(CMAKE, "-S", self.folder, "-B", self.folder, BOOST), "cmake -S . -B build")

    def test_an_output_may_be_a_umm_file_anywhere_or_any_file_in_the_build(self):
        self.assert_configures("CXX", SUBDIRECTORY, program("a", "../새/a.umm"), program("b", "new/b.txt"))
        self.succeed(CMAKE, "--build", self.out)
        for name in ["새/a.umm", "out/new/b.txt"]:
            self.assertEqual((self.folder / name).read_text(), "text")

    def test_two_targets_cannot_write_one_file(self):
        (self.folder / "inner").mkdir()
        (self.folder / "inner/CMakeLists.txt").write_text("dongtan_add_game(b HEADER b.hpp OUTPUT ../a.umm)")
        (self.folder / "link").symlink_to("out")
        game = "dongtan_add_game(a HEADER a.hpp CASE_TABLE)"
        for lines, targets in [
            ([game, "add_subdirectory(inner)"], "dongtan_a and dongtan_b"),
            ([game, game], "dongtan_a and dongtan_a_1"),
            ([game, program("b", "../link/a.case.umm")], "dongtan_a_case and b_umm"),
            ([program("b", "3x1k2.umm"), "dongtan_add_game(3x1k2)"], "b_umm and dongtan_3x1k2"),
        ]:
            self.assert_refused(lines, f"{targets} would write one file")

    def test_a_name_that_is_taken_by_a_target(self):
        games = [f"dongtan_add_game({name} HEADER text.hpp)" for name in ["a_writer", "a"]]
        self.assert_refused(games, "the target dongtan_a_writer exists already")

    def test_a_header_whose_path_make_cannot_read(self):
        self.assert_configures("CXX", options=["-G", "Unix Makefiles"])
        for header, cause in [("a:b/c.hpp", ": or |"), ("a|b/c.hpp", ": or |"), ("a;b/c.hpp", "; or")]:
            self.assert_refused([program("own", "own.umm", header)], f"cannot hold {cause}", "b/c.hpp")

    def test_cross_compiling_needs_an_emulator(self):
        lines = [SUBDIRECTORY, program("own", "own.umm")]
        refused = self.configure("CXX", *lines, options=[f"-DCMAKE_SYSTEM_NAME={os.uname().sysname}"])
        self.assert_fails(refused, "cross-compiling needs an emulator")
        emulator = "-DCMAKE_CROSSCOMPILING_EMULATOR=sh;-c;echo emulated && exec \"$0\" $1"
        self.assert_configures("CXX", *lines, options=[emulator])
        self.assertIn("emulated", self.succeed(CMAKE, "--build", self.out).stdout)
        self.assertEqual((self.out / "own.umm").read_text(), "text")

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
                shutil.rmtree(self.out, ignore_errors=True)
                self.assert_fails(self.configure(languages, *lines, options=[prefix]), "enable_language(CXX)")

    def test_boost_headers_without_hana_is_refused_when_configuring(self):
        modular = self.folder / "modular"
        (modular / "boost").mkdir(parents=True)
        headers = ["add_library(Boost::headers INTERFACE IMPORTED)",
                   'target_include_directories(Boost::headers INTERFACE "$<$<CONFIG:>:${FOLDER}>")']
        options = [self.install(), f"-DBoost_INCLUDE_DIR={modular}"]
        for way in [SUBDIRECTORY, PACKAGE]:
            refused = self.configure("CXX", *headers, way, options=[*options, f"-DFOLDER={modular}"])
            self.assert_fails(refused, "for Boost.Hana", "modular Boost")
            self.assert_configures("CXX", *headers, way,
                                   options=[*options, f"-DFOLDER={os.environ['DONGTAN_BOOST']}"])

    def test_the_package_has_no_components(self):
        optional = "find_package(dongtan 1.1 REQUIRED OPTIONAL_COMPONENTS a)"
        self.assert_configures("NONE", optional, options=[self.install()])
        refused = self.configure("NONE", "find_package(dongtan REQUIRED COMPONENTS no_such_part)")
        self.assert_fails(refused, "none called 'no_such_part'")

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
