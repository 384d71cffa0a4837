#pragma once

#include <string_view>

#include <dongtan/emit/dialogue.hpp>
#include <dongtan/emit/turns.hpp>
#include <dongtan/support/piece.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

// A game of a user's own rules, as a state machine. UmmLang cannot run the rules, and need not: each turn
// that can come up has a block of lines, and each move of the human is a 동탄 that jumps to the next block.

namespace dongtan::detail::emitter::shell {

/// The AI's move that is yet to be announced, or 0.
inline constexpr auto reply = "reply"_var;
/// The lines of the current turn that print its moves, and those that look the answer up among them.
inline constexpr auto move_lines = "move lines"_var;
inline constexpr auto answer_lines = "answer lines"_var;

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
        only_if(now.reply != 0, assign(reply, now.reply)),
        set_cells(now.shown, now.changed),
        only_if(moves.empty(), assign(verdict, verdict_on(now.shown))),
        only_if(!moves.empty(), assign(move_lines, "moves"_label[number])),
        jump("announce"_label),
        only_if(!moves.empty(), block(
            here_on_a_cheap_line("moves"_label[number], 1),
            repeat(moves.size(), [moves](int i) { return print_move(moves[i]); }),
            assign(answer_lines, move_lines + (2 * moves.size() + 2)),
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
        here("announce"_label),
        assign(strikes, 0),
        when_zero(reply, jump("show board"_label)),
        say("AI plays ", scratch),
        print_number(reply),
        print_newline(),
        assign(reply, 0));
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
        when_zero(verdict - drawn, jump("draw"_label)),
        print_newline(),
        when_zero(verdict - game::x_mark, print_character('X')),
        when_zero(verdict - game::o_mark, print_character('O')),
        when_zero(verdict - undecided, jump("list moves"_label)),
        end_with_win(),

        here("list moves"_label),
        say("Moves:", scratch),
        assign(scratch, ' '),
        jump(move_lines));
  }

  /// The lines that every turn jumps to come first, where their numbers are short.
  constexpr auto operator()() const {
    return block(
        declare(scratch), declare(move_lines), declare(answer_lines), declare(reply), declare(verdict),
        declare(cell, cells), declare(back), declare(strikes),
        jump("start"_label),

        refuse_answer(),

        here_on_a_cheap_line("ask move"_label, Turns.count),
        prompt_for_move(),
        jump(answer_lines),

        announce(),
        show_board(),
        end_with_draw(),

        here("start"_label),
        set_cells(Rules::start, ~0ULL),
        assign(reply, 0),
        assign(verdict, undecided),
        assign(strikes, 0),
        say(about(), scratch),
        only_if(!about().empty() && !about().ends_with('\n'), print_newline()),
        prompt_for_starter(),
        when_zero(scratch, jump("turn"_label[Turns.human_starts])),
        when_zero(scratch - 1, jump("turn"_label[Turns.ai_starts])),
        jump("bad answer"_label),

        repeat(Turns.count, play_turn));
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
