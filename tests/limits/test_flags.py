"""scripts/limits with the commands of real builds: it reads them rightly, and touches none of their files."""

import json
import os
import shlex
import shutil
import unittest
from pathlib import Path
from random import Random
from unittest import mock

import sandbox
from harness import CXX, run
from limits_demo.commands import entry_for, split_command
from limits_demo.options import options_in
from limits_demo.quoting import split_words
from measure import Caps, measure
from tool import COMPILER, DEEP, IS_GCC, InFolder

needs_sandbox = unittest.skipUnless(sandbox.is_available(), "needs Landlock")

CURE = "compiles with `-fconstexpr-depth=1024`"
CONSTANT = "- code.cpp:2: `static_assert(down(N) == N);`"


class InProject(InFolder):
    def setUp(self):
        super().setUp()
        self.build = self.folder / "build"
        self.write({"build/config.hpp": DEEP,
                    "code.cpp": "#include <config.hpp>\nstatic_assert(down(N) == N);"})

    def write(self, files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)

    def contents(self):
        return {each: each.is_file() and (each.read_bytes(), each.stat().st_mtime_ns)
                for each in self.folder.rglob("*")}

    def measure_built(self, *arguments):
        before = self.contents()
        ran = self.limits("-p", "build", "code.cpp", "--patience", "0.0001", *arguments)
        self.assertEqual(self.contents(), before)
        return ran

    def measure(self, *options, **entry):
        entries = [{"directory": str(self.build), "file": "gone.cpp", "command": "false"},
                   {"directory": str(self.build), "file": "../code.cpp", **entry}]
        (self.build / "compile_commands.json").write_text(json.dumps(entries), encoding="utf-8-sig")
        return self.measure_built(*options)

    def with_flags(self, *flags):
        return self.measure(arguments=[CXX, "-std=c++20", "-I.", "-DN=600", *flags, "-c", "../code.cpp"])

    def assert_shows(self, ran, *texts):
        self.assertEqual(ran.returncode, 0, ran.stderr)
        for text in texts:
            self.assertIn(text, ran.stdout)


class Reading(InProject):
    def kept(self, flags):
        options = options_in(shlex.split(flags), COMPILER, self.folder, self.folder / "code.cu")
        return [word for option in options for word in option]

    def test_only_the_files_and_the_look_of_messages_are_dropped(self):
        self.write({"third/llama.cpp/a.hpp": "", "code.cu": ""})
        kept = ("-O2 -DSOURCE=a.cpp -D X=main.cpp -include unity.cpp -isystem /opt/include -I third/llama.cpp"
                " -I absent.cpp -iwithsysroot third/llama.cpp -Xclang -include -Xclang pch.cpp -Xlinker -S"
                " -Wp,-D_FORTIFY_SOURCE=2 -Xlinker @loader_path")
        dropped = ("-oa.o -MMD -MP -MT a.o -MFa.d -Wp,-MD,a.d -save-temps=obj -c -S -fsyntax-only ./code.cu"
                   " -fdiagnostics-format=json -Xclang -fdiagnostics-format -Xclang msvc -fno-show-column"
                   " -fmessage-length=72 -Xclang -ftime-trace -- /src/a.cc")
        self.assertEqual(self.kept(f"{kept} {dropped}"), kept.split())

    def test_a_limit_has_one_spelling(self):
        for flags in ("-Xclang -ftemplate-depth=7", "-Xclang=-ftemplate-depth=7", "-ftemplate-depth-7",
                      "-Xclang -ftemplate-depth -Xclang 7", "-Wp,-ftemplate-depth=7", "--template-depth=7"):
            self.assertEqual(self.kept(flags), ["-ftemplate-depth=7"], flags)
        self.assertEqual(self.kept("-Xclang -ftemplate-depth=7 -ftemplate-depth=9")[-1], "-ftemplate-depth=7")

    def test_response_files_are_read_as_the_compiler_reads_them(self):
        self.write({"build/outer": "-DA='one two'\r\n@build/inner -DB=\"it's\"\t-D",
                    "build/inner": r"""-DC=a\ b '-DD="\n\\y"' "-DE=\"동탄\t\$\"" -DF=''"""})
        macros = [sorted(self.succeed(CXX, *words, "-dM", "-E", "-x", "c++", os.devnull).stdout.splitlines())
                  for words in (["@build/outer", "G"], self.kept("@build/outer G"))]
        self.assertEqual(*macros)
        self.assertEqual(len(self.kept("@build/outer G")), 8)

    def test_a_line_of_a_response_file_is_continued(self):
        self.write({"flags": '-DA \\\n  -DB=1\\\n2 \\\n-DC="3\\\n4" \\\n'})
        self.assertEqual(self.kept("@flags"), ["-DA", "-DB=12", "-DC=34"])

    def test_a_command_is_split_as_the_shell_splits_it(self):
        random = Random(1)
        parts = ("a", "동", " ", "\t", "\\\n", "\\\\", "\\ ", "\\'", '\\"', "\\$", "\\`", "\\n")

        def piece():
            quote = random.choice(("", "'", '"'))
            inside = "".join(random.choices(parts, k=random.randrange(4)))
            return quote + (inside.replace("'", "") if quote == "'" else inside) + quote

        lines = ["x " + "".join(piece() for _ in range(4)) for _ in range(300)]
        printed = self.succeed("sh", "-c", "".join(f"printf '%s|' {line}\nprintf @\n" for line in lines))
        for line, words in zip(lines, printed.stdout.split("@")[:-1], strict=True):
            self.assertEqual(split_words(line), words.split("|")[:-1], line)

    def test_only_cmake_doubles_a_dollar_sign(self):
        for made, value in (("CMakeFiles/a.dir/a.o", "-DA=$a"), ("a.p/a.o", "-DA=$$a")):
            entry = {"directory": "..", "file": "code.cpp", "command": f"c++ '-DA=$$a' -o {made}"}
            self.write({"build/compile_commands.json": json.dumps([entry])})
            self.assertEqual(entry_for(self.build, Path("code.cpp")).arguments[0], value)

    def test_a_fault_in_the_flags_is_named(self):
        self.write({"loop": "-O2 @./loop"})
        for flags, cause in (("@loop", "loop includes itself"), ("-O2 -I", "-I, which needs a value"),
                             ("@a.o.modmap", "a.o.modmap, which is missing: .* build once"),
                             ("-fmodule-mapper=a.o.modmap", "a.o.modmap, which is missing: .* build once")):
            self.assertRaisesRegex(ValueError, cause, self.kept, flags)

    def test_the_compiler_is_told_from_its_launcher(self):
        self.write({"code.c": ""})
        for given, program, arguments in (("env A=/opt/gcc g++ -O2", "env A=/opt/gcc g++", "-O2"),
                                          ("A=1 sccache clang++-19 @a", "env A=1 clang++-19", "@a"),
                                          ("nice -n 5 /bin/ccache distcc c++", "nice -n 5 c++", ""),
                                          ("cmake -E env A=1 arm-g++ -c", "cmake -E env A=1 arm-g++", "-c"),
                                          ("ccache mpicxx code.c -x c++", "mpicxx", "code.c -x c++")):
            self.assertEqual(split_command(given.split(), self.folder),
                             (tuple(program.split()), tuple(arguments.split())))


class FromABuild(InProject):
    def test_takes_the_compiler_its_variables_the_flags_and_the_folder(self):
        self.compiler_that("echo 'error: a standard was added'; exit 1", when="-std=c++20*-DN")
        ran = self.measure(command="env CPATH=. ccache ../compiler '-DN=(300 + 300)' -MD -o a.o ../code.cpp")
        self.assert_shows(ran, f"### {COMPILER.family} {COMPILER.version}\n", CURE, CONSTANT)

    def test_the_source_is_spelt_as_in_the_build(self):
        self.write({"code.cpp": "// scripts/limits: no-budget\nstatic_assert(__FILE__[0] == '.');"})
        self.assert_shows(self.with_flags(), "| compiles")

    def test_the_command_line_overrides_them(self):
        self.compiler_that(":")
        ran = self.measure("--compiler", "./compiler", "--", "-fconstexpr-depth=20", arguments=[
            "CPATH=.", "no-such-c++", "-DN=30", "-fconstexpr-depth=99", "../code.cpp"])
        self.assert_shows(ran, "compiles with `-fconstexpr-depth=64`")

    def test_another_compiler_gets_only_the_flags_that_it_takes(self):
        limit, warning = (("-fconstexpr-steps=9", "-Wthread-safety") if IS_GCC
                          else ("-fconstexpr-ops-limit=9", "-Wlogical-op"))
        self.write({"build/first.hpp": "#warning only here\n#define N 30", "build/first.hpp.gch": "foreign"})
        include = "-Xclang -include-pch -Xclang a.pch -Xclang -include -Xclang" if IS_GCC else "-include"
        ran = self.measure("--compiler", CXX, command=f"other-c++ -I. -Werror {limit} {warning} {include} "
                           "first.hpp -std=c++20 -Winvalid-pch -fconstexpr-depth=20 ../code.cpp")
        self.assert_shows(ran, "compiles with `-fconstexpr-depth=64`")
        self.assertIn(f"left out: {limit} {warning}\n", ran.stderr)

    @unittest.skipIf(IS_GCC, "needs Clang")
    def test_a_limit_behind_xclang_is_lifted(self):
        self.assert_shows(self.with_flags("-Xclang", "-fconstexpr-depth=400"), CURE, CONSTANT, "400 to 800")

    @unittest.skipUnless(IS_GCC, "needs GCC")
    def test_a_limit_in_a_spec_file_is_the_default_and_is_lifted(self):
        self.write({"build/own": "*self_spec:\n+ -fconstexpr-depth=400\n"})
        self.assert_shows(self.with_flags("-specs=own"), CURE, CONSTANT, "400 to 800")
        self.write({"build/own": "*self_spec:\n+ -fconstexpr-depth=700 -fconstexpr-ops-limit=90000\n"})
        self.assert_shows(self.with_flags("-specs=own"), "| compiles", " 1 to 90,000")

    def test_a_fault_in_the_list_is_named(self):
        for entry, cause in (({}, '"command" must be a string'), ({"command": ["c++"]}, '"command" must be'),
                             ({"arguments": "c++ a.cpp"}, '"arguments" must be a list of strings'),
                             ({"arguments": ["c++", 1]}, '"arguments" must be'), ({"file": 1}, '"file" must'),
                             ({"command": " "}, "the command is empty"), ({"command": "'"}, "No closing")):
            self.assert_fails(self.measure(**entry), f"compile_commands.json, entry 2: {cause}", status=2)
        self.assert_fails(self.measure(file="config.hpp"), "has no command for", "code.cpp", status=2)
        for text in ("{}", "["):
            self.write({"build/compile_commands.json": text})
            self.assert_fails(self.measure_built(), "is not a list of compile commands", status=2)

    @unittest.skipUnless(shutil.which("ccache"), "needs ccache")
    def test_ccache_under_the_compilers_name_skips_no_work(self):
        self.write({"code.cpp": "// scripts/limits: no-budget"})
        (self.build / "c++").symlink_to(shutil.which("ccache"))
        with mock.patch.dict(os.environ, CCACHE_DIR=str(self.folder / "cache"), CCACHE_COMPILER=CXX):
            self.assert_shows(self.limits("code.cpp", "--compiler", "build/c++"), "| compiles")
            counts = dict(line.split() for line in run("ccache", "--print-stats").stdout.splitlines())
        self.assertEqual(counts["cache_miss"], "0")


@needs_sandbox
class Untouched(InProject):
    def test_the_sandbox_refuses_every_kind_of_write(self):
        self.write({"build/mine": "mine"})
        before = self.contents()
        writes = ("echo >build/mine", "echo >>build/mine", "echo >new", "rm build/mine", "mkdir new",
                  "mv build/mine $TMPDIR", "ln -s mine new", "ln build/mine $TMPDIR && echo >$TMPDIR/mine",
                  'ln -s "$PWD/code.cpp" $TMPDIR && echo >$TMPDIR/code.cpp')
        script = "".join(f"({each}) 2>/dev/null && echo '{each}'; " for each in writes)
        ran = measure(["sh", "-c", f"{script} cp code.cpp $TMPDIR/copy && echo copied"], Caps(600, 1024), [])
        self.assertEqual((ran.output, self.contents()), ("copied\n", before))

    def test_an_output_that_no_list_holds_is_diverted(self):
        self.write({"code.cpp": "// scripts/limits: no-budget", "build/a=1,b": "mine", "notes": "mine"})
        self.compiler_that('log=${1#--log=}; shift; echo >"$log" || ! echo "error: cannot open $log" || exit',
                           when="--log=")
        for path in ("a=1,b", self.folder / "notes"):
            self.assert_shows(self.measure(arguments=["../compiler", f"--log={path}", "../code.cpp"]),
                              "| compiles")

    def test_an_output_that_no_flag_names_is_refused(self):
        self.compiler_that("echo >log || exit 1")
        self.assert_fails(self.measure(command="../compiler ../code.cpp"),
                          "log: Permission denied", "--no-sandbox")

    def test_a_wrapper_may_open_its_standard_streams_and_loses_no_message(self):
        script = "echo one >&2 && echo two >/dev/stderr && echo three >/dev/stdout && seq 30000"
        ran = measure(["sh", "-c", script], Caps(600, 1024), [])
        self.assertEqual(ran.output.split(), ["one", "two", "three", *map(str, range(1, 30001))])

    def test_a_write_that_the_compiler_can_do_without_does_not_hide_the_error(self):
        self.write({"code.cpp": "int n = misspelt;",
                    "build/xcrun": "clang: error: couldn't create cache file '/var/folders/T/xcrun_db-cZTi'"
                                   " (errno=Operation not permitted)\n"})
        for acts, flag, error in (("cat xcrun", "", "misspelt.*code.cpp:1"), ("echo >log", "", "misspelt"),
                                  ("cat xcrun", "-fnone", "-fnone")):
            self.compiler_that(acts)
            ran = self.measure(command=f"../compiler {flag} ../code.cpp")
            self.assertRegex(ran.stdout, f"has an error that no limit explains\n.*{error}")

    def test_without_a_sandbox_flags_are_run_only_on_request(self):
        self.write({"code.cpp": "// scripts/limits: no-budget"})
        compiler = self.compiler_that("echo >log")
        with mock.patch.object(sandbox, "_landlock_version", return_value=-1):
            for flags in (["-p", "build"], ["--", "-O2"], ["--compiler", f"{shlex.quote(CXX)} -O2"]):
                self.assert_fails(self.limits_as_typed("code.cpp", *flags), "--no-sandbox", status=2)
            self.assert_shows(self.limits_as_typed("code.cpp", "--compiler", CXX), "| compiles")
            ran = self.limits_as_typed("code.cpp", "--compiler", compiler, "--no-sandbox", "--", "-O2")
        self.assert_shows(ran, "| compiles")
        self.assertTrue(Path("log").exists())

    @unittest.skipIf(not IS_GCC and COMPILER.version < 16, "needs modules")
    def test_a_module_is_measured_and_its_file_kept(self):
        slow = "" if IS_GCC else "constexpr int slow = [] { int n = 99999; while (--n); return n; }();"
        self.write({"part.cpp": f"export module m:part;\nexport {DEEP}",
                    "code.cpp": "export module m;\nexport import :part;\nstatic_assert(down(N));\n" + slow,
                    "build/gcm.cache/m.gcm": "mine", "build/m.pcm": "mine",
                    "build/gcc.modmap": "$root .\nm:part gcm.cache/m-part.gcm\nm m.pcm\n",
                    "build/clang.modmap": "-x c++-module\n-fmodule-output=m.pcm\n-fmodule-file=m:part=p.pcm"})
        flags = ["-fmodules-ts"] if IS_GCC else ["-x", "c++-module", "-fmodule-output=p.pcm"]
        self.succeed(CXX, "-std=c++20", *flags, "-c", "../part.cpp", cwd=self.build)
        for each in [flags, [*flags, "-fmodule-mapper=gcc.modmap"]] if IS_GCC else [["@clang.modmap"]]:
            self.assert_shows(self.with_flags(*each), CURE, "code.cpp:3: `static_", slow and "s: `slow`")


@needs_sandbox
class FromCMake(InProject):
    PROJECT = """
        cmake_minimum_required(VERSION 3.20)
        project(real CXX)
        set(CMAKE_CXX_USE_RESPONSE_FILE_FOR_INCLUDES ON)
        add_library(code OBJECT code.cpp)
        set_property(TARGET code PROPERTY INTERPROCEDURAL_OPTIMIZATION ON)
        target_include_directories(code SYSTEM PRIVATE third/llama.cpp)
        target_compile_definitions(code PRIVATE [[LIB="$ORIGIN/`$$"]])
        target_precompile_headers(code PRIVATE first.hpp)
        target_compile_options(code PRIVATE -std=c++20 -O1 -Werror "SHELL:-D MAIN=main.cpp" @../outer.rsp
                               -fno-show-column -fmessage-length=20)
        set(notes "${CMAKE_SOURCE_DIR}/notes")
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
          set(own -fconstexpr-depth=20 -fopt-info-all=${notes} -Wa,-adhln=listing -save-temps=cwd
                  -Wp,-MD,wp.d --coverage -fprofile-note=../cover
                  -fdiagnostics-format=$<IF:$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>,json,sarif-stderr>)
        else()
          set(own -Xclang -fconstexpr-depth=20 -foptimization-record-file=${notes} -fdiagnostics-format=msvc
                  -fwhole-program-vtables)
          if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 17)
            list(POP_FRONT own)  # Its -Xclang takes a limit in two words.
          endif()
        endif()
        set_property(SOURCE code.cpp PROPERTY COMPILE_OPTIONS ${own})"""
    CODE = """#include <deep.hpp>
        #if defined ASSERT && defined MAIN
        static_assert(down(N) == N);
        #endif
        extern const int total = down(N);
        static_assert(__builtin_strcmp(LIB, "$ORIGIN/`$$") == 0);"""

    def test_a_project_with_every_awkward_option(self):
        self.write({"CMakeLists.txt": self.PROJECT, "code.cpp": self.CODE, "first.hpp": "#define N 30",
                    "third/llama.cpp/deep.hpp": DEEP, "outer.rsp": "@../inner.rsp",
                    "inner.rsp": "-MD -MF a.d", "build/a.d": "mine"})
        cmake = os.environ["DONGTAN_CMAKE"]
        self.succeed(cmake, "-S", ".", "-B", "build", "-G", "Unix Makefiles",
                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_CXX_COMPILER_FORCED=ON")
        self.succeed(cmake, "--build", "build")
        self.assertTrue(Path("notes").exists())
        self.assert_shows(self.measure_built(), "while compiling with `-fconstexpr-depth=64`", "- `total`\n")
        self.assert_shows(self.measure_built("--", "-DASSERT"), "- code.cpp:3: `static_assert(down(N) == N)")


if __name__ == "__main__":
    unittest.main()
