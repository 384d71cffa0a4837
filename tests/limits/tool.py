"""What the tests of scripts/limits share."""

import contextlib
import io
import json
import linecache
import os
import runpy
import shlex
import subprocess
import sys
from unittest import mock

import sandbox
from compilers import identify
from harness import CXX, SOURCE, TestInFolder

SCRIPT = SOURCE / "scripts/limits"
COMPILER = identify(CXX)
IS_GCC = COMPILER.family == "GCC"
WORK_FLAG = "-fconstexpr-ops-limit" if IS_GCC else "-fconstexpr-steps"
DEEP = "constexpr int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }\n"

MAIN = runpy.run_path(str(SCRIPT))["main"]


class InFolder(TestInFolder):
    def setUp(self):
        super().setUp()
        self.json = self.folder / "run.json"
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def limits(self, *arguments):
        return self.limits_as_typed(*([] if sandbox.is_available() else ["--no-sandbox"]), *arguments)

    def limits_as_typed(self, *arguments):
        """In this process, because starting Python takes longer than most of these runs."""
        linecache.clearcache()
        words = ["limits", *map(str, arguments)]
        with (mock.patch.object(sys, "argv", words), contextlib.redirect_stdout(io.StringIO()) as stdout,
              contextlib.redirect_stderr(io.StringIO()) as stderr):
            try:
                status = MAIN()
            except SystemExit as leaving:
                status = leaving.code
        return subprocess.CompletedProcess(words, status, stdout.getvalue(), stderr.getvalue())

    def one_rung(self, rung, compiler, *arguments, status=0):
        ran = self.limits("--rung", rung, "--compiler", compiler, "--json", self.json, *arguments)
        self.assertEqual(ran.returncode, status, ran.stderr)
        [result] = json.loads(self.json.read_text())["rungs"]
        return ran, result

    def compiler_that(self, acts, when=" -c "):
        """The real compiler, except that it runs the shell code `acts` when its arguments contain `when`."""
        path = self.folder / "compiler"
        path.write_text(f'#!/bin/sh\ncase "$*" in *"{when}"*) {acts};; esac\nexec {shlex.quote(CXX)} "$@"\n')
        path.chmod(0o755)
        return path
