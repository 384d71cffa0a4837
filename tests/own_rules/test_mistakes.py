"""Each mistake in a user's rules gets one error that names it."""

import re
import signal
import unittest

from harness import CXX, SOURCE, TestInFolder, compile_only, first_lines, run

MEMBERS = {
    "grid": "using grid = dongtan::grid<2, 1>;",
    "start": 'static constexpr grid start{"__"};',
    "moves": """static constexpr void moves(grid now, auto offer) {
        for (int cell = 0; cell < 2; ++cell) if (now[cell] == '_') offer(cell + 1, now.with(cell, 'X')); }""",
    "optional": "",
}
USE = """static_assert(solved<game>.value(game::start) == loss_in(2));
    int asked_again() { return solved<game>.best_move(game::start); }"""


def moves(body):
    return f"static constexpr void moves([[maybe_unused]] grid now, auto offer) {{ {body} }}"


def names(listed):
    return f"static constexpr std::string_view side_names[] = {{{listed}}};"


def counter(length, steps="1", first=""):
    """A number on four digits, which a move raises by one of `steps`, up to `length`, after `first`."""
    return {
        "grid": 'using grid = dongtan::grid<4, 1, "0123456789">;',
        "start": "static constexpr grid start{};",
        "moves": moves(f"""
            const int at = now[0] * 1000 + now[1] * 100 + now[2] * 10 + now[3] - '0' * 1111;
            {first}
            for (const int step : {{{steps}}}) {{
              if (at + step > {length}) continue;
              grid next = now;
              for (int cell = 3, rest = at + step; cell >= 0; --cell, rest /= 10)
                next = next.with(cell, static_cast<char>('0' + rest % 10));
              offer(step, next);
            }}"""),
    }


class Case(TestInFolder):
    def source(self, use=USE, head="struct game", **members):
        path = self.folder / "use.cpp"
        body = "\n".join({**MEMBERS, **members}.values())
        top = "#include <dongtan/rules.hpp>\nusing namespace dongtan;"
        path.write_text(f"{top}\n{head} {{\n{body}\n}};\n{use}\n", encoding="utf-8")
        return path

    def assert_compiles(self, *flags, **parts):
        result = compile_only(self.source(**parts), *flags)
        self.assertEqual(result.returncode, 0, result.stderr)

    def assert_named(self, *words, most_errors=1, **parts):
        with self.subTest(words[0]):
            said = compile_only(self.source(**parts)).stderr
            first_error = first_lines(said[said.rfind("\n", 0, said.find("error:")) + 1:], 24)
            for each in words:
                self.assertIn(each, first_error)
            self.assertIn(len(re.findall(r"\berror:", said)), range(1, most_errors + 1), said)


class Members(Case):
    def test_the_sound_game_compiles(self):
        self.assert_compiles(optional='static constexpr const char* about = "A pointer will do.";'
                             + names(f'"{"é" * 40}", "B"'))

    def test_missing_or_misshapen(self):
        use = "static_assert(solved<game>.position_count() == 4);"
        for name, members in [
            ("rules_need_using_grid", {"grid": "", "start": "", "moves": ""}),
            ("rules_need_static_constexpr_grid_start", {"start": "static const grid start;"}),
            ("start_must_have_X_or_O", {"start": 'static constexpr grid start{"__ either to move"};'}),
            ("rules_need_static_constexpr_moves", {"moves": "constexpr void moves(grid, auto) const {}"}),
            ("ending_must_be", {"optional": "static constexpr bool ending(auto) { return false; }"}),
            ("ending_must_be", {"optional": "private: static constexpr std::optional<result> ending(grid);"}),
            ("about_must_be_a", {"optional": "std::string_view about;"}),
            ("about_must_be_UTF_8", {"optional": r'static constexpr std::string_view about = "\xBE\xF6";'}),
            ("show_must_be", {"optional": "static void show(grid, auto out);"}),
            ("must_not_be_final_since_a_private_ending", {"head": "struct game final"}),
            ("side_names_must_be_a", {"optional": names('"A", "B", "C"')}),
            ("side_names_must_be_a", {"optional": "private: " + names('"A", "B"')}),
            ("side_names_must_be_UTF_8", {"optional": names(r'"A", "\xBE"')}),
            ("one_line_of_1_to_40", {"optional": names(f'"A", "{"b" * 41}"')}),
            ("one_line_of_1_to_40", {"optional": names(r'"A\n", "B"')}),
            ("one_line_of_1_to_40", {"optional": names('"", "B"')}),
            ("side_names_must_differ", {"optional": names('"A", "A"')}),
            ("explain_ending_must_be", {"optional": "const char* explain_ending(grid);"}),
        ]:
            self.assert_named(name, use=use, **members)


class Moves(Case):
    def test_a_bad_move_is_shown_with_its_position(self):
        full = 'if (now[0] == \'_\') { offer(1, "X_"); } else if (now[1] == \'_\') { %s }'
        for name, offers in [
            ("move_is_offered_twice<7", 'offer(7, "XX"); offer(7, "XO");'),
            ("move_is_not_positive<0", 'offer(0, "XX");'),
            ("move_is_above_9999<10000", 'offer(10000, "XX");'),
            ("more_than_255_moves", "for (int i = 1; i < 257; ++i) offer(i, now.with(1, 'X'));"),
            ("move_is_above_9999<4294967297", 'offer((1ULL << 32) + 1, "XX");'),
        ]:
            self.assert_named(name, "X_ O to move", moves=moves(full % offers))

    def test_a_grid_that_says_the_mover_needs_the_third_argument(self):
        cure = "give_offer_the_next_side_as_a_third_argument<1"
        self.assert_named(cure, "__ X to move", moves=moves("offer(1, now.with_to_move(now.to_move()));"))
        self.assert_named(cure, "__ O to move", start='static constexpr grid start{"__ O to move"};',
                          moves=moves("offer(1, start.with(0, 'X'));"))

    def test_a_bad_side(self):
        for side in ["'x'", "'\\0'", "'X' + 256", '"X"']:
            self.assert_named("the_side_to_move_is_X_or_O", moves=moves(f"offer(1, now, {side});"),
                              most_errors=2)

    def test_a_bad_cell_or_sign(self):
        # Clang adds that the stage which failed is no constant.
        self.assert_named("cell_is_off_the_grid", moves=moves("offer(1, now.with(2, 'X'));"), most_errors=2)
        self.assert_named("sign_is_not_listed", moves=moves("offer(1, now.with(0, 'Q'));"), most_errors=2)
        self.assert_named("number_has_no", moves=moves("offer(1, now.with_number(0, 3));"), most_errors=2)

    def test_a_mistake_in_a_late_stage_is_not_followed_by_false_ones(self):
        said = compile_only(self.source(**counter(3000, first="if (at == 2000) (void)now[4];"))).stderr
        self.assertIn("cell_is_off_the_grid", said)
        self.assertNotIn("instantiation depth", said)
        self.assertEqual(said.count("error:"), 2 if "must be initialized" in said else 1, said)


class Limits(Case):
    def test_grids(self):
        self.assert_named("past_the_limit_on_cells", use="using wide = grid<8, 4>; wide unused;")
        self.assert_named("past_the_limit_on_cells", "7, 6, 31", grid="using grid = dongtan::grid<7, 6>;",
                          start=f'static constexpr grid start{{"{"_" * 42}"}};',
                          moves=moves("offer(1, now.with(41, 'X'));"))
        self.assert_named("signs_must_be", use='using twice = grid<2, 2, "_XX">; twice unused;')
        self.assert_named("rows_do_not_match", use='constexpr game::grid short_row{"X"};', most_errors=2)

    def test_too_many_positions_for_the_default_limits(self):
        # Two to the power of 40, each with one or two moves.
        self.assert_named(
            "more_than_20000_positions", "lift_the_constexpr_limits", "-fconstexpr-",
            grid='using grid = dongtan::grid<8, 5, "_X">;', start="static constexpr grid start{};",
            moves=moves("""for (int cell = 39; cell >= 0 && now[cell] == '_'; --cell)
                             offer(cell + 1, now.with(cell, 'X'));"""),
        )


class Questions(Case):
    CASES = [
        ('value("OO")', "position_cannot_arise", "cannot arise"),
        ('value("X_ X to move")', "position_cannot_arise", "cannot arise"),
        ('best_move("XX")', "finished_game_has_no_move", "finished game"),
        ('play("X_", 1)', "illegal_move", "do not offer it"),
        ('value("X_", (1LL << 32) + 2)', "illegal_move", "do not offer it"),
        ('play("__", 1) < game::grid{"X_"}', "a_key_with_no_turn_is_unclear", 'add "X to move"'),
        ('contains("__") == std::equal_to<game::grid>{}("X_", "X_ O to move")', "a_key_with", "as a key"),
    ]

    def test_are_named_at_compile_time(self):
        for question, name, _ in self.CASES:
            self.assert_named(name, use=f"constexpr auto wrong = solved<game>.{question};")
        partial = counter(3, "1, 2", "if (at == 2 && now.to_move() == 'O') return;")
        self.assert_named("either_side_can_be_to_move", **partial,
                          use='constexpr auto wrong = solved<game>.value("0002");')
        self.assert_named("either_side_can_be_to_move", **counter(3, "1, 2"),
                          use='constexpr auto wrong = solved<game>.play("0002", 1).to_move();')

    def test_abort_with_a_message_at_run_time(self):
        cases = "".join(f"case {at}: (void)(solved<game>.{question}); break;"
                        for at, (question, _, _) in enumerate(self.CASES))
        source = self.source(use=f"int main(int, char** v) {{ switch (*v[1] - '0') {{ {cases} }} }}")
        program = self.folder / "use"
        self.succeed(CXX, "-std=c++20", "-fno-exceptions", "-I", SOURCE / "meta", source, "-o", program)
        for at, (_, _, words) in enumerate(self.CASES):
            ended = run(program, str(at), cwd=self.folder)
            self.assert_fails(ended, "dongtan: ", words, status=-signal.SIGABRT)

    def test_a_wrong_expectation_shows_the_true_answer(self):
        for expected, truth in [("draw", "value is win in 1"), ("1", "best move is 2"),
                                ("result::loss", "result is win"), ("move_list{1}", "optimal moves are {2}")]:
            use = f'static_assert(expect_solved<game, "x. o to move", {expected}>);'
            said = compile_only(self.source(use=use)).stderr
            self.assertIn("X_ O to move", first_lines(said))
            self.assertIn(truth, first_lines(said))
            self.assertEqual(said.count("error:"), 1, said)


if __name__ == "__main__":
    unittest.main()
