#pragma once

#include <string_view>

#include <dongtan/own_rules/program/game_program.hpp>
#include <dongtan/own_rules/program/player.hpp>
#include <dongtan/own_rules/program/text.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

// From a solved game to the text of its file, and to what the build says of it.

namespace dongtan::detail::own_rules::program {

/// Such as "5,390".
inline support::short_text<32> with_commas(long long number) {
  const int last = static_cast<int>(number % 1000);
  if (number < 1000) return support::short_text<32>{}.put_number(last);
  auto text = with_commas(number / 1000) += ',';
  return text.put_number(last / 100).put_number(last / 10 % 10).put_number(last % 10);
}

template <class GameWithAi>
class written_game {
  using rules = typename GameWithAi::rules;
  static constexpr const auto& graph = GameWithAi::graph;

 public:
  text file;
  /// Such as "tapatan: 5,390 positions; X wins in 9, starting with 5; 412 KB". It has no size if there is a
  /// `refusal`, which is why the file cannot be written.
  text summary;
  text refusal;

  explicit written_game(std::string_view name) : name_{name} {
    summarise();
    if (collect_content() && spell()) summary << "; " << with_commas((file.size() + 500) / 1000) << " KB";
    summary << "\n";
  }

 private:
  void summarise() {
    summary << name_ << ": " << with_commas(graph.count)
            << (graph.count == 1 ? " position; " : " positions; ");
    const outcome end = graph.value(1);
    if (end == draw) {
      summary << "a draw";
    } else {
      summary << content_.titles[verdict_on(graph, 1) % 2] << " wins in " << with_commas(end.moves);
    }
    if (end.result != result::loss && !graph.is_finished(1))
      summary << ", starting with " << support::short_text<8>{}.put_number(graph.move_of(graph.best_edge(1)));
  }

  bool collect_content() {
    for (const int position : played_.positions) {
      const auto now = access::grid_of<typename rules::grid>(graph.positions.keys[position]);
      if (const char* const fault = content_.drawn.add(position, picture_of<rules>(now)))
        return refuse_content("`show` gives a bad picture of ", now.literal(), fault);
      if (!graph.is_finished(position)) continue;
      if (const char* const fault =
              content_.ends.add(position, verdict_on(graph, position), explanation_of<rules>(now)))
        return refuse_content("`explain_ending` gives a bad text for ", now.literal(), fault);
    }
    return true;
  }

  bool refuse_content(std::string_view what, std::string_view position, std::string_view fault) {
    refusal << "dongtan: " << name_ << ": " << what << position << ": " << fault << "\n";
    return false;
  }

  bool spell() {
    // To spell a game that is far too large would take gigabytes. These are the bytes of a move of the
    // player, and of a byte of an explanation: the least that they can take, and what is usual at that size.
    const auto size_at = [this](long long move_bytes, long long text_bytes) {
      return move_bytes * played_.player_moves + text_bytes * content_.ends.explanation_bytes();
    };
    if (size_at(40, 3) > syntax::most_page_bytes) return refuse_size(size_at(250, 20));
    const game_program whole{played_, content_};
    assembly::assemble_into(file, [&] { return whole.statements(); });
    return !file.is_too_long() || refuse_size(file.size());
  }

  bool refuse_size(long long bytes) {
    refusal
        << "dongtan: " << name_ << " is solved, but its file would be past the limit of "
        << with_commas(syntax::most_page_mebibytes) << " MiB: it would have about "
        << with_commas((bytes >> 20) + 1) << " MiB.\nIt holds the " << with_commas(played_.positions.size())
        << " positions that can come up against the AI, and the player's "
        << with_commas(played_.player_moves)
        << " moves in them.\nA smaller board, a later start or fewer moves in a position make it smaller. "
           "So do a `show` in which a move changes fewer characters, and fewer texts from "
           "`explain_ending`.\n";
    return false;
  }

  std::string_view name_;
  blocks<graph> played_{GameWithAi::edge_in};
  content content_ = content_of<rules>(graph.count);
};

}  // namespace dongtan::detail::own_rules::program
