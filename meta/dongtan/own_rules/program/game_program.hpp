#pragma once

#include <string_view>

#include <dongtan/own_rules/program/blocks.hpp>
#include <dongtan/own_rules/program/routines.hpp>

// A game of a user's own rules, as a state machine. UmmLang cannot run the rules, and need not: each position
// that can come up has a block of lines, and a move is a jump to another block.

namespace dongtan::detail::own_rules::program {

/// Numbers are unary, and a prime is as long as it is large. Such a one is set as a product and some dots.
inline auto assign_large(auto target, int number) {
  const int anchor = syntax::spelled_size(number) > 64 ? assembly::smooth_anchor(number) : number;
  return block(assign(target, anchor), only_if(anchor != number, assign(target, target + (number - anchor))));
}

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
  game_program(const blocks<Graph>& played, const pictures& drawn, std::string_view about)
      : played_{played}, drawn_{drawn}, about_{about} {
    played.for_each_move([&](int from, int to) {
      for (int slot = 0; slot < drawn.varying(); ++slot)
        if (drawn.place(from, slot) != drawn.place(to, slot)) may_change_[to * drawn.varying() + slot] = true;
    });
  }

  // One statement a line, as in the program itself.
  // clang-format off

  /// Variable n is n syllables long, and line n up to n dots, so what every block uses comes first.
  auto whole() const {
    return block(
        assembly::allow_padding(),
        declare(scratch), declare(next), declare(shown, drawn_.varying()), declare(starter), declare(back),
        declare(move), declare(outlook), declare(moves_to_end), declare(list_line), declare(lookup_line),
        declare(strikes), declare(hints_left), declare(lap), declare(lap_left),
        jump("start"_label),

        here("go on"_label),
        jump(next),
        ai_turn(drawn_),
        player_turn(drawn_),
        ask_player(),
        endings(drawn_),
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
        say(about_, scratch),
        only_if(!about_.empty() && !about_.ends_with('\n'), print_newline()),
        prompt_for_starter(),
        when_zero(scratch - int{played_.player_starts}, jump("greet"_label)),
        when_zero(scratch - int{played_.ai_starts}, jump("greet"_label)),
        refuse_answer("bad starter"_label),
        here("greet"_label),
        assign(starter, scratch),
        say("You are ", scratch),
        when_zero(starter - int{played_.player_starts}, print_character('X')),
        when_zero(starter - int{played_.ai_starts}, print_character('O')),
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
        only_if(Graph.is_finished(position), jump("end"_label[verdict_on(position)])),
        repeat(is_players ? 1 : 0, [=](int) { return player_part(position, opening); }),
        only_if(is_players && is_ais, here("AI's part"_label[position])),
        repeat(is_ais ? 1 : 0, [=, this](int) { return ai_part(position); }));
  }

  auto ai_part(int position) const {
    const int edge = played_.ai_edge(position);
    const int cycle = ai_cycles_[position];
    return block(
        assign(scratch, Graph.move_of(edge)),
        assign(next, "block"_label[Graph.target_of(edge)]),
        only_if(cycle == 0, jump("AI moves"_label)),
        only_if(cycle != 0, block(
            assign_large(lap, cycle + 1),
            jump("AI circles"_label))));
  }

  static auto player_part(int position, auto opening) {
    const int first = Graph.first_edge(position);
    const int moves = Graph.last_edge(position) - first + 1;
    const outcome value = Graph.value(position);
    return block(
        then_call(block(
            opening,
            assign(scratch, Graph.move_of(Graph.best_edge(position)))),
          "player moves"_label),
        then_call(block(
            repeat(moves, [=](int at) { return block(print_character(scratch), print_number(Graph.move_of(first + at))); }),
            only_if(value != draw, assign_large(scratch, value.moves))),
          "ask"_label[static_cast<int>(value.result)]),
        repeat(moves, [=](int at) { return look_up(first + at, at == 0 ? 0 : taken_for(first + at - 1)); }),
        jump("go on"_label));
  }

  /// The line that matches one move. `taken` has been subtracted from the answer so far.
  static auto look_up(int edge, int taken) {
    return block(
        only_if(taken_for(edge) != taken, assign(scratch, scratch - (taken_for(edge) - taken))),
        when_zero(scratch - (Graph.move_of(edge) - taken_for(edge)), assign(next, "block"_label[Graph.target_of(edge)])));
  }

  // clang-format on

  /// To compare with 74 takes 74 commas. So the tens of a move are subtracted once, for all that share them.
  static int taken_for(int edge) { return Graph.move_of(edge) / 10 * 10; }

  static int verdict_on(int position) {
    const bool x_is_to_move = Graph.mover(position) == 'X';
    const result end = Graph.value(position).result;
    if (Graph.is_stuck(position)) return x_is_to_move ? x_is_stuck : o_is_stuck;
    if (end == result::draw) return nobody_wins;
    return (end == result::win) == x_is_to_move ? x_wins : o_wins;
  }

  const blocks<Graph>& played_;
  const pictures& drawn_;
  std::string_view about_;
  buffer<int> ai_cycles_ = played_.ai_cycles();
  /// By position and slot: whether some move to there changes it. A block sets only those.
  buffer<bool> may_change_{(Graph.count + 1) * drawn_.varying(), false};
};

}  // namespace dongtan::detail::own_rules::program
