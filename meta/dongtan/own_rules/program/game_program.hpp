#pragma once

#include <dongtan/own_rules/program/blocks.hpp>
#include <dongtan/own_rules/program/numbers.hpp>
#include <dongtan/own_rules/program/routines.hpp>

// A game of a user's own rules, as a state machine. UmmLang cannot run the rules, and need not: each position
// that can come up has a block of lines, and a move is a jump to another block.

namespace dongtan::detail::own_rules::program {

/// Runs `body` and then the routine, which comes back to the line after this. `next` must hold the first line
/// of `body`: to add to it takes fewer bytes than to spell another line's number.
template <class Body, class Routine>
auto then_call(Body body, Routine routine) {
  using uses = typename decltype(block(body, jump(routine), jump(next)))::uses;
  return assembly::make_statement<assembly::extent::any, assembly::no_names, uses>([=](auto& out) {
    const int first_line = out.line;
    body.list(out);
    block(assign(next, next + (out.line + 2 - first_line)), jump(routine)).list(out);
  });
}

template <const auto& Graph>
class game_program {
 public:
  game_program(const blocks<Graph>& played, const content& own) : played_{played}, own_{own} {
    const pictures& drawn = own.drawn;
    played.for_each_move([&](int from, int to) {
      for (int slot = 0; slot < drawn.varying(); ++slot)
        if (drawn.place(from, slot) != drawn.place(to, slot)) may_change_[to * drawn.varying() + slot] = true;
    });
  }

  // One statement a line, as in the program itself.
  // clang-format off

  /// Variable n is n syllables long, and line n up to n dots, so what every block uses comes first.
  auto statements() const {
    return block(
        assembly::allow_padding(),
        declare(scratch), declare(next),
        declare(answer_row, int{codes_.has_rows()}), declare(answer_column, int{codes_.has_rows()}),
        declare(shown, drawn_.varying()), declare(starter), declare(back),
        declare(chosen_move), declare(outlook), declare(moves_to_end),
        declare(list_line), declare(lookup_line),
        declare(strikes), declare(hints_left), declare(lap), declare(lap_left),
        jump("start"_label),

        here("go on"_label),
        jump(next),
        ai_turn(drawn_),
        player_turn(drawn_),
        ask_player(codes_),
        end_game(own_),
        refuse_answer("bad answer"_label),
        hint(),
        start(),

        repeat(played_.positions.size(), [this](int at) { return block_of(played_.positions[at]); }));
  }

 private:
  auto start() const {
    return block(
        here("start"_label),
        repeat(drawn_.varying(), [this](int slot) { return assign(shown[slot], drawn_.place(1, slot)); }),
        assign(strikes, 0),
        assign(lap_left, 0),
        say(own_.about, scratch),
        only_if(!own_.about.empty() && !own_.about.ends_with('\n'), print_newline()),
        prompt_for_starter(),
        when_zero(scratch - int{played_.player_starts}, jump("greet"_label)),
        when_zero(scratch - int{played_.ai_starts}, jump("greet"_label)),
        refuse_answer("bad starter"_label),
        here("greet"_label),
        assign(starter, scratch),
        say("You are ", scratch),
        say_side(own_, starter - int{Graph.mover(1) == 'X' ? played_.player_starts : played_.ai_starts}, "name the player"_label),
        print_newline(),
        assign(next, "block"_label[1]),
        jump(next));
  }

  /// A position that can be the player's or the AI's, depending on who started, has both parts.
  auto block_of(int position) const {
    const bool is_players = played_.is_players(position);
    const bool is_ais = played_.ai_edge(position) != 0;
    const auto opening = block(
        repeat(drawn_.varying(), [=, this](int slot) {
          return only_if(may_change_[position * drawn_.varying() + slot], assign(shown[slot], drawn_.place(position, slot)));
        }),
        only_if(is_players && is_ais,
                when_zero(starter - int{played_.gives_ai_the_move(position)}, jump("AI's part"_label[position]))));
    return block(
        here("block"_label[position]),
        only_if(!is_players, opening),
        only_if(Graph.is_finished(position), jump("end"_label[own_.ends.of(position)])),
        repeat(is_players ? 1 : 0, [=, this](int) { return player_part(position, opening); }),
        only_if(is_players && is_ais, here("AI's part"_label[position])),
        repeat(is_ais ? 1 : 0, [=, this](int) { return ai_part(position); }));
  }

  auto ai_part(int position) const {
    const int edge = played_.ai_edge(position);
    const int cycle = ai_cycles_[position];
    return block(
        assign_large(scratch, Graph.move_of(edge)),
        assign(next, "block"_label[Graph.target_of(edge)]),
        only_if(cycle == 0, jump("AI moves"_label)),
        only_if(cycle != 0, block(
            assign_large(lap, cycle + 1),
            jump("AI circles"_label))));
  }

  auto player_part(int position, auto opening) const {
    const int first = Graph.first_edge(position);
    const int moves = Graph.last_edge(position) - first + 1;
    const outcome value = Graph.value(position);
    return block(
        then_call(block(
            opening,
            assign_large(scratch, Graph.move_of(Graph.best_edge(position)))),
          "player moves"_label),
        then_call(block(
            repeat(moves, [=](int at) { return block(print_character(scratch), print_move(Graph.move_of(first + at))); }),
            only_if(value != draw, assign_large(scratch, value.moves))),
          "ask"_label[static_cast<int>(value.result)]),
        repeat(moves, [=, this](int at) { return look_up(position, first + at); }),
        jump("go on"_label));
  }

  /// The lines that match one move. `scratch` holds the answer's column, or 0 if it lies in another row.
  auto look_up(int position, int edge) const {
    const int typed = Graph.move_of(edge);
    return block(
        only_if(codes_.needs_row(Graph, position, edge), block(
            assign(scratch, 0),
            when_zero(answer_row - codes_.row_of(typed), assign(scratch, answer_column)))),
        when_zero(scratch - codes_.column_of(typed), assign(next, "block"_label[Graph.target_of(edge)])));
  }

  // clang-format on

  const blocks<Graph>& played_;
  const content& own_;
  const pictures& drawn_ = own_.drawn;
  move_codes codes_{played_};
  buffer<int> ai_cycles_ = played_.ai_cycles();
  /// By position and slot: whether some move to there changes it. A block sets only those.
  buffer<bool> may_change_{(Graph.count + 1) * drawn_.varying(), false};
};

}  // namespace dongtan::detail::own_rules::program
