"""The manual's C++ examples compile, its transcripts are real and its links lead somewhere."""

import re
import unittest

from harness import BUILD, SOURCE, TestInFolder, compile_only

PAGES = {
    page: page.read_text(encoding="utf-8") for page in [SOURCE / "README.md", *(SOURCE / "docs").glob("*.md")]
}


def blocks(language):
    return [
        (page, block)
        for page, text in PAGES.items()
        for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    ]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def unindented(text):
    return "\n" + re.sub(r"(?m)^ +", "", text)


def in_build_or(otherwise, word):
    return BUILD / word.removeprefix("build/") if word.startswith("build/") else otherwise


class Docs(TestInFolder):
    def test_cpp_examples_compile(self):
        self.assertTrue(blocks("cpp"))
        for page, block in blocks("cpp"):
            with self.subTest(page=page.name, block=block):
                example = self.folder / "example.cpp"
                example.write_text(block, encoding="utf-8")
                result = compile_only(example)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_the_variants_hand_on_kalahs_extra_turns(self):
        [variants] = [block for _, block in blocks("cpp") if "auto... side" in block]
        [instance] = [block for _, block in blocks(r"c\+\+") if "struct my_kalah" in block]
        (self.folder / "src").symlink_to(SOURCE / "src")
        example = self.folder / "example.cpp"
        # Pit 2 ends in the store, and wins in 8.
        example.write_text(variants + instance + """using namespace dongtan;
            static_assert(solved<my_kalah>.moves(kalah::start) == move_list{2, 3});
            static_assert(solved<my_kalah>.play(kalah::start, 2).to_move() == 'X');
            static_assert(solved<optimal_moves_only<kalah>>.value(kalah::start) == win_in(8));""")
        result = compile_only(example)
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_the_changelogs_step_keeps_kalahs_extra_turns(self):
        [step] = re.findall(r"`(\[&\]\(int move.*?)`", PAGES[SOURCE / "docs/changelog.md"])
        example = self.folder / "example.cpp"
        example.write_text("""#include <games/kalah.hpp>
            struct relayed : kalah {
              static constexpr void moves(grid now, auto offer) { kalah::moves(now, STEP); }
            };
            static_assert(dongtan::solved<relayed>.play(kalah::start, 2).to_move() == 'X');
            """.replace("STEP", step))
        result = compile_only(example, "-I", SOURCE / "src")
        self.assertEqual(result.returncode, 0, result.stderr)

    def test_excerpts_are_in_the_files_that_they_name(self):
        """The first line of an excerpt's fence names its file. Only the indentation may differ."""
        excerpts = re.findall(r"^```\w+ (\S+)\n(.*?)^```", "".join(PAGES.values()), re.DOTALL | re.MULTILINE)
        self.assertGreaterEqual(len(excerpts), 6)
        for name, excerpt in excerpts:
            with self.subTest(name):
                source = in_build_or(SOURCE / name, name).read_text(encoding="utf-8")
                self.assertTrue(unindented(excerpt) in unindented(source), excerpt)

    def test_the_korean_page_shows_a_whole_game(self):
        source = (SOURCE / "src/games/toads_and_frogs.hpp").read_text(encoding="utf-8")
        self.assertTrue(source[source.index("#include"):] in PAGES[SOURCE / "docs/ko.md"])

    def test_the_lesson_shows_its_four_files_whole(self):
        lesson = PAGES[SOURCE / "docs/how-it-works.md"]
        for name in "rules", "minimax", "enumeration", "case_table":
            source = (SOURCE / f"meta/dongtan/k_in_a_row/{name}.hpp").read_text(encoding="utf-8")
            body = re.search(r"(?s)\nnamespace .*?\n\n(.*)\n\n}  // namespace", source)[1]
            self.assertTrue(body in lesson, name)

    def test_transcripts_are_what_umm_prints(self):
        sessions = [(page, block) for page, block in blocks("console") if block.startswith("$ build/umm ")]
        self.assertTrue(sessions)
        for page, block in sessions:
            with self.subTest(page=page.name, block=block):
                command, *lines = block.splitlines()
                typed = [line for line in lines if re.fullmatch(r"-?\d+", line)]
                words = [in_build_or(word, word) for word in command.split()[1:]]
                printed = self.succeed(*words, input="\n".join(typed)).stdout
                for stretch in "\n".join(line for line in lines if line not in typed).split("⋮"):
                    self.assertIn(stretch.strip("\n"), printed)

    def test_links_lead_to_files_and_headings(self):
        for page, text in PAGES.items():
            prose = re.sub(r"```.*?```|`[^`]*`", "", text, flags=re.DOTALL)
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, file=file, anchor=anchor):
                    target = page.parent / file if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()
