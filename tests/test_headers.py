"""Which way the includes run, and which names each public header gives to `using namespace dongtan`."""

import re
import unittest

from compilers import identify
from harness import CXX, SOURCE, TestInFolder, compile_only

META = SOURCE / "meta/dongtan"
HEADERS = {
    path.relative_to(META).as_posix(): path.read_text(encoding="utf-8") for path in META.rglob("*.hpp")
}

SHARED = ("support", "umm", "game")
# The folders that a folder may include, beside itself. One that is not listed goes by its parent's entry.
MAY_INCLUDE = {
    "support": (),
    "umm": ("support",),
    "game": ("support", "umm"),
    "k_in_a_row": SHARED,
    "k_in_a_row/large": (*SHARED, "k_in_a_row"),
    "k_in_a_row/learn": (*SHARED, "k_in_a_row"),
    "k_in_a_row/api": (*SHARED, "k_in_a_row", "k_in_a_row/large"),
    "k_in_a_row/programs": (*SHARED, "k_in_a_row", "k_in_a_row/learn", "k_in_a_row/api"),
    "own_rules": SHARED,
}


def layer_of(header):
    return max((folder for folder in MAY_INCLUDE if header.startswith(f"{folder}/")), key=len, default=None)


def includes_of(header):
    return re.findall(r"#include <dongtan/(.*)>", HEADERS[header])


def reached_from(header):
    found = {header}
    while more := {each for known in found for each in includes_of(known)} - found:
        found |= more
    return found


class Includes(unittest.TestCase):
    def test_they_run_one_way(self):
        for header in (each for each in HEADERS if "/" in each):
            with self.subTest(header):
                self.assertIsNotNone(layer_of(header))
                self.assertNotIn('#include "', HEADERS[header])
                for included in includes_of(header):
                    allowed = layer_of(header), *MAY_INCLUDE[layer_of(header)]
                    self.assertIn(layer_of(included), allowed, included)

    def test_a_public_header_brings_in_one_family_at_most(self):
        for header in (each for each in HEADERS if "/" not in each):
            folders = {each.split("/")[0] for each in reached_from(header)}
            self.assertFalse({"k_in_a_row", "own_rules"} <= folders, header)

    def test_game_holds_only_what_both_families_use(self):
        for family, public in ("k_in_a_row", "table.hpp"), ("own_rules", "rules.hpp"):
            roots = [public, *(each for each in HEADERS if each.startswith(f"{family}/"))]
            used = set().union(*map(reached_from, roots))
            self.assertEqual({each for each in HEADERS if layer_of(each) == "game"} - used, set(), family)


KEYWORDS = set("""
    alignas alignof and asm auto bool break case catch char char8_t char16_t char32_t class concept const
    const_cast consteval constexpr constinit continue decltype default delete do double dynamic_cast else enum
    explicit export extern false float for friend goto if inline int long mutable namespace new noexcept not
    nullptr operator or private protected public register reinterpret_cast requires return short signed sizeof
    static static_assert static_cast struct switch template this thread_local throw true try typedef typeid
    typename union unsigned using virtual void volatile wchar_t while xor""".split())

ALL_ERRORS = "-fmax-errors=0" if identify(CXX).family == "GCC" else "-ferror-limit=0"

OUTCOMES = "detail draw loss_in outcome result win_in "
QUESTIONS = OUTCOMES + "best_move cells live_position_count optimal_moves position_count umm value "
TOOLKIT = "detail umm "
# A name that is new here can stop a program from compiling, so a header that has been released gains none.
NAMES = {
    "dongtan.hpp": QUESTIONS,
    "table.hpp": QUESTIONS + "case_line expect mark position position_error table",
    "rules.hpp": OUTCOMES + "expect_solved grid move_list solved",
    "umm.hpp": TOOLKIT,
    "umm_expect.hpp": TOOLKIT,
}


class Names(TestInFolder):
    def names_from(self, header):
        """Declares each word of the code as a user's own name. Those that `dongtan` has too are ambiguous."""
        code = re.sub(r'//.*|"(\\.|[^"\\\n])*"', "", "".join(HEADERS[each] for each in reached_from(header)))
        words = sorted(set(re.findall(r"\b[a-z]\w*", code, re.ASCII)) - KEYWORDS - {"defined"})
        probe = self.folder / "probe.cpp"
        probe.write_text(
            f"#include <dongtan/{header}>\n"
            + "".join(f"#undef {word}\n" for word in words)
            + f"namespace users {{ enum {{ {', '.join(words)} }}; }}\n"
            + "namespace both { using namespace users; using namespace dongtan; }\n#line 1\n"
            + "".join(f"static_assert(both::{word} >= 0);\n" for word in words)
        )
        errors = compile_only(probe, "-w", ALL_ERRORS).stderr
        names = {words[int(line) - 1] for line in re.findall(r"probe\.cpp:(\d+):\d+: error", errors)}
        # The inline namespace that tells the compilers' tables apart.
        return {name for name in names if not re.fullmatch(r"dongtan_\w+_words", name)}

    def test_each_public_header_declares_just_its_own(self):
        self.assertEqual({each for each in HEADERS if "/" not in each}, set(NAMES))
        for header, names in NAMES.items():
            with self.subTest(header):
                self.assertEqual(self.names_from(header), set(names.split()))


if __name__ == "__main__":
    unittest.main()
