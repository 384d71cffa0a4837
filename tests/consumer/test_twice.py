"""A project that gets dongtan twice, or through a package manager's own config file."""

import os
import re
import shutil
import unittest

from harness import BUILD, SOURCE, TestInFolder, run

CMAKE = os.environ["DONGTAN_CMAKE"]
VERSION = re.search(r"project\(dongtan VERSION (\S+)", (SOURCE / "CMakeLists.txt").read_text())[1]
NEWER = "9.8.7"
COPY = f'add_subdirectory("{SOURCE.as_posix()}" copy)'
NEWER_COPY = "add_subdirectory(newer)"
PACKAGE = "find_package(dongtan 1.0 REQUIRED)"
# As a library does, in a folder of its own.
LIBRARY = "add_subdirectory(library)"
USE = ["dongtan_add_program(own HEADER text.hpp CONSTANT text)",
       "message(STATUS version=${dongtan_VERSION},${dongtan_VERSION_MINOR})"]


class Twice(TestInFolder):
    def setUp(self):
        super().setUp()
        self.out = self.folder / "out"
        self.prefix = self.folder / "prefix"
        config = os.environ["DONGTAN_CONFIG"]
        self.succeed(CMAKE, "--install", BUILD, "--config", config, "--prefix", self.prefix)
        for part in ["meta", "src/artifact", "scripts/cmake"]:
            shutil.copytree(SOURCE / part, self.folder / "newer" / part)
        for name, text in {
            "newer/CMakeLists.txt": (SOURCE / "CMakeLists.txt").read_text().replace(VERSION, NEWER),
            "library/CMakeLists.txt": "include(CMakeFindDependencyMacro)\nfind_dependency(dongtan 1.0)",
            "text.hpp": 'constexpr char text[] = "text";',
        }.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text)
        # A config file of Conan's defines the target itself, and includes the files that a recipe names.
        prefix = self.prefix.as_posix()
        self.target = ("add_library(dongtan::dongtan INTERFACE IMPORTED)\n"
                       f'target_include_directories(dongtan::dongtan INTERFACE "{prefix}/include")')
        self.functions = f'include("{prefix}/share/cmake/dongtan/dongtan-artifacts.cmake")'

    def configure(self, *lines, package=None):
        head = ["cmake_minimum_required(VERSION 3.21)", "project(twice CXX)"]
        (self.folder / "CMakeLists.txt").write_text("\n".join([*head, *lines]), encoding="utf-8")
        return run(CMAKE, "-S", self.folder, "-B", self.out, "-Werror=dev", "-Udongtan_*",
                   "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", f"-DBoost_INCLUDE_DIR={os.environ['DONGTAN_BOOST']}",
                   f"-DCMAKE_PREFIX_PATH={package or self.prefix}")

    def assert_served_by(self, home, version, *lines, **options):
        """The headers, the writer's sources and the version are all those of `home`."""
        with self.subTest(lines):
            configured = self.configure(*lines, *USE, **options)
            self.assertEqual(configured.returncode, 0, configured.stderr)
            self.assertIn(f"version={version},{version.split('.')[1]}\n", configured.stdout)
            used = "".join((self.out / name).read_text("utf-8")
                           for name in ["compile_commands.json", "own_umm_writer.cpp"])
            self.assertRegex(used, re.escape(str(home)) + r"/(meta|include)\b")
            self.assertRegex(used, re.escape(str(home)) + "/(src|share/dongtan)/artifact/text.hpp")
            for other in {SOURCE / "meta", self.prefix / "include", self.folder / "newer/meta"}:
                self.assertEqual(str(other) in used, other.parent == home, other)

    def assert_refused(self, lines, *words):
        with self.subTest(lines):
            self.assert_fails(self.configure(*lines), "gets dongtan twice", *words)

    def assert_builds(self):
        self.succeed(CMAKE, "--build", self.out)
        self.assertEqual((self.out / "own.umm").read_text(), "text")

    def test_the_first_serves_both(self):
        newer = self.folder / "newer"
        self.assert_served_by(newer, NEWER, NEWER_COPY, COPY)
        self.assert_served_by(newer, NEWER, NEWER_COPY, LIBRARY, "find_package(dongtan 9.8 REQUIRED)")
        self.assert_served_by(SOURCE, VERSION, COPY, f"find_package(dongtan {VERSION} EXACT REQUIRED)")
        self.assert_served_by(self.prefix, VERSION, PACKAGE, COPY)
        self.assert_served_by(self.prefix, VERSION, LIBRARY, COPY)
        self.assert_builds()

    def test_find_package_finds_the_copy_where_no_package_is_installed(self):
        nowhere = self.folder / "nowhere"
        self.assert_served_by(SOURCE, VERSION, COPY, PACKAGE, package=nowhere)
        # As before CMake 3.24.
        self.assert_served_by(SOURCE, VERSION, "unset(CMAKE_FIND_PACKAGE_REDIRECTS_DIR)", COPY, PACKAGE,
                              package=nowhere)
        self.assert_builds()

    def test_a_copy_that_was_taken_out_is_not_found(self):
        for prelude in ["", "unset(CMAKE_FIND_PACKAGE_REDIRECTS_DIR)"]:
            self.assert_served_by(self.folder / "newer", NEWER, prelude, NEWER_COPY, PACKAGE)
            lists = self.folder / "CMakeLists.txt"
            lists.write_text(lists.read_text("utf-8").replace(NEWER_COPY, ""), encoding="utf-8")
            self.assertIn(f"version={VERSION},", self.succeed(CMAKE, self.out).stdout)

    def test_a_first_that_is_not_what_the_second_asks_for(self):
        for request in ["9.0", "1.0 EXACT", "1.0...1.2", f"1.0...<{VERSION}"]:
            self.assert_refused([COPY, f"find_package(dongtan {request} REQUIRED)"],
                                f"asks for dongtan {request.split()[0]}", f"the first is {VERSION}")
        for first in [COPY, PACKAGE]:
            self.assert_refused([first, NEWER_COPY], f"this copy is {NEWER}, and the first is {VERSION}")

    def test_a_request_that_is_not_required_is_just_not_found(self):
        found = "message(STATUS found=${dongtan_FOUND})"
        for quiet in ["QUIET", ""]:
            served = self.configure(COPY, f"find_package(dongtan 9.0 {quiet})", found, PACKAGE, found, *USE)
            self.assertEqual(served.returncode, 0, served.stderr)
            self.assertIn(f"found=0\n-- found=1\n-- version={VERSION},", served.stdout)
            self.assertEqual("asks for dongtan 9.0" in " ".join(served.stderr.split()), not quiet)

    def test_a_first_with_no_record_of_its_version(self):
        for second in [COPY, PACKAGE]:
            self.assert_refused([self.functions, second], "no record of its version", "Update it",
                                "remove it")

    def test_the_functions_need_no_config_file_of_ours(self):
        configured = self.configure("cmake_policy(VERSION 3.15)", self.target, self.functions, self.functions,
                                    *USE)
        self.assertEqual(configured.returncode, 0, configured.stderr)
        self.assert_builds()

    def test_another_config_file_serves_a_copy_in_a_folder_above(self):
        config = [f"set(dongtan_VERSION {VERSION})", self.target, self.functions]
        (self.folder / "library/CMakeLists.txt").write_text("\n".join(config), encoding="utf-8")
        self.assert_served_by(self.prefix, VERSION, LIBRARY, COPY)
        self.assert_builds()


if __name__ == "__main__":
    unittest.main()
