#pragma once

#include <string_view>

#include <dongtan/emit/shell_names.hpp>
#include <dongtan/emit/turns.hpp>
#include <dongtan/support/piece.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

// A game of a user's own rules, as a state machine. UmmLang cannot run the rules, and need not: each turn
// that can come up has a block of lines, and each move of the human is a 동탄 that jumps to the next block.

namespace dongtan::detail::emitter::shell {

/// The line on which the current turn prints its moves, or else a verdict, which is below any such line.
inline constexpr auto next = "next"_var;
/// The AI's move, while it is announced.
inline constexpr auto reply = "reply"_var;
/// The line on which the current turn looks the answer up among its moves.
inline constexpr auto answer_line = "answer line"_var;

/// Numbers are unary, so a label on line 4,001 costs 4,001 bytes a use, and one on line 4,004 costs 38. This
/// pushes a label down to a cheap line, with lines that never run.
constexpr auto here_on_a_cheap_line(auto defined, int uses) {
  const auto pad = [uses](assembly::listing& out) {
    const auto cost = [uses, line = out.line](int added) {
      return added * int{sizeof("엄.")} + uses * syntax::spelled_size(line + added);
    };
    int best = 0;
    for (int added = 1, least = cost(0); added < 12; ++added) {
      if (const int bytes = cost(added); bytes < least) {
        least = bytes;
        best = added;
      }
    }
    while (best-- > 0)
      out.add_assignment({assembly::listing::variable_one, 0}, {assembly::base::nothing, {}, 1});
  };
  return block(assembly::make_statement<assembly::extent::any, assembly::no_names, assembly::no_names>(pad),
               here(defined));
}

template <class Rules, const auto& Turns>
struct state_machine {
  using grid = typename Rules::grid;
  static constexpr int cells = grid::width * grid::height;
  static constexpr const auto& game = solved<Rules>;

  /// A cell's variable holds the place of its sign among the signs.
  static constexpr int place_on(grid board, int at) { return game::grid_key::place_on(board, at); }

  static constexpr std::string_view about() {
    if constexpr (requires { Rules::about; }) return Rules::about;
    return "";
  }

  static constexpr int verdict_on(grid finished) {
    const result end = game.value(finished).result;
    if (end == result::draw) return drawn;
    return (end == result::win) == (finished.to_move() == 'X') ? game::x_mark : game::o_mark;
  }

  // One statement a line, as in the program itself.
  // clang-format off

  static constexpr auto play_turn(int number) {
    const turn<grid> now = Turns.all[number];
    const move_list moves = game.moves(now.shown);
    return block(
        here_on_a_cheap_line("turn"_label[number], now.ways_in),
        assign(scratch, now.reply),
        set_cells(now.shown, now.changed),
        only_if(moves.empty(), assign(next, verdict_on(now.shown))),
        only_if(!moves.empty(), assign(next, "moves"_label[number])),
        jump("announce"_label),
        only_if(!moves.empty(), block(
            here_on_a_cheap_line("moves"_label[number], 1),
            repeat(moves.size(), [moves](int i) { return print_move(moves[i]); }),
            assign(scratch, next + (2 * moves.size() + 2)),
            jump("ask move"_label),
            repeat(moves.size(), [moves, shown = now.shown](int i) {
              return when_zero(scratch - moves[i], jump("turn"_label[Turns.after(game.play(shown, moves[i]))]));
            }),
            jump("bad answer"_label))));
  }

  static constexpr auto set_cells(grid board, unsigned long long which) {
    return repeat(cells, [=](int at) {
      return only_if((which >> at & 1) != 0, assign(cell[at], place_on(board, at)));
    });
  }

  /// `scratch` holds a space.
  static constexpr auto print_move(int move) {
    return assembly::fixed_lines(2, block(
        print_character(scratch),
        print_number(move)));
  }

  static constexpr auto announce() {
    return block(
        here_on_a_cheap_line("announce"_label, Turns.count),
        assign(strikes, 0),
        assign(reply, scratch),
        when_zero(reply, jump("show board"_label)),
        say("AI plays ", scratch),
        print_number(reply),
        print_newline());
  }

  static constexpr auto show_board() {
    return block(
        here("show board"_label),
        repeat(cells, [](int at) {
          return block(
              print_character(at % grid::width == 0 ? '\n' : ' '),
              repeat(static_cast<int>(grid::signs.size()), [at](int sign) {
                return when_zero(cell[at] - sign, print_character(grid::signs.data()[sign]));
              }));
        }),
        when_zero(next - drawn, jump("draw"_label)),
        print_newline(),
        when_zero(next - game::x_mark, jump("X wins"_label)),
        when_zero(next - game::o_mark, jump("O wins"_label)),
        say("Moves:", scratch),
        assign(scratch, ' '),
        jump("return to moves"_label),

        here("X wins"_label),
        print_character('X'),
        jump("wins"_label),
        here("O wins"_label),
        print_character('O'),
        here("wins"_label),
        end_with_win(),
        end_with_draw());
  }

  /// Variable n is n syllables long, and line n up to n dots, so what every turn uses comes first.
  constexpr auto operator()() const {
    return block(
        declare(scratch), declare(next), declare(cell, cells),
        declare(back), declare(strikes), declare(reply), declare(answer_line),
        jump("start"_label),

        refuse_answer(),

        here_on_a_cheap_line("ask move"_label, Turns.count),
        assign(answer_line, scratch),
        prompt_for_move(),
        jump("return to answer"_label),

        announce(),
        show_board(),

        here("start"_label),
        set_cells(Rules::start, ~0ULL),
        assign(strikes, 0),
        assign(next, drawn),  // Never read, but `umm check` cannot tell.
        say(about(), scratch),
        only_if(!about().empty() && !about().ends_with('\n'), print_newline()),
        prompt_for_starter(),
        when_zero(scratch, jump("turn"_label[Turns.human_starts])),
        when_zero(scratch - 1, jump("turn"_label[Turns.ai_starts])),
        jump("bad answer"_label),

        repeat(Turns.count, play_turn),

        // `umm check` follows the upper lines first. Down here it meets these jumps to every turn only a few times.
        here_on_a_cheap_line("return to moves"_label, 1),
        jump(next),
        here_on_a_cheap_line("return to answer"_label, 1),
        jump(answer_line));
  }

  // clang-format on
};

}  // namespace dongtan::detail::emitter::shell

namespace dongtan::detail::emitter {

/// The part that is a whole game of a user's own rules.
template <class Rules, class Player>
struct own_game {
  static constexpr turns<Rules, Player> choices{};
};

template <class Rules, class Player>
inline constexpr auto own_game_text =
    umm::assemble(shell::state_machine<Rules, own_game<Rules, Player>::choices>{});

template <class Rules, class Player>
constexpr void for_each_piece(own_game<Rules, Player> /*part*/, auto& visit) {
  visit(support::piece_of(own_game_text<Rules, Player>.view()));
}

}  // namespace dongtan::detail::emitter
