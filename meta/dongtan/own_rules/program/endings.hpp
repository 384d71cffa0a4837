#pragma once

#include <string_view>

#include <dongtan/game/outcome.hpp>
#include <dongtan/own_rules/limits.hpp>
#include <dongtan/own_rules/own_text.hpp>
#include <dongtan/support/buffer.hpp>

namespace dongtan::detail::own_rules::program {

using support::buffer;

/// The ways in which a game can end. The side that wins is the lowest bit: 0 for X and 1 for O.
enum verdict : int { x_wins, o_wins, o_is_stuck, x_is_stuck, nobody_wins, verdicts };

/// For a position that is not finished, what best play leads to.
inline verdict verdict_on(const auto& graph, int position) {
  const bool x_is_to_move = graph.mover(position) == 'X';
  const result end = graph.value(position).result;
  if (graph.is_stuck(position)) return x_is_to_move ? x_is_stuck : o_is_stuck;
  if (end == result::draw) return nobody_wins;
  return (end == result::win) == x_is_to_move ? x_wins : o_wins;
}

/// What the program says in each finished position. It keeps each distinct text once, and each distinct
/// ending.
class endings {
 public:
  struct ending {
    int verdict;
    int explanation;
  };
  /// The first ones are the verdicts themselves, with explanation 0, which is empty.
  buffer<ending> distinct;

  explicit endings(int position_count) : of_position_{position_count + 1, 0}, latest_{position_count, -1} {
    for (int each = 0; each < verdicts; ++each) number_of(each, "");
  }

  /// Adds a finished position. Returns what is wrong with its explanation, or null.
  const char* add(int position, verdict end, std::string_view explanation) {
    if (!is_utf8(explanation)) return "it is not UTF-8";
    if (!is_one_line(explanation)) return "it has a line break";
    if (support::characters_in(explanation) > most::explanation_characters)
      return "it has more than 200 characters";
    of_position_[position] = number_of(end, explanation);
    return nullptr;
  }

  /// Its place in `distinct`.
  int of(int position) const { return of_position_[position]; }

  int explanation_count() const { return texts_.size(); }
  int explanation_bytes() const { return bytes_.size(); }
  std::string_view explanation(int number) const {
    return {bytes_.begin() + texts_[number].first, texts_[number].size};
  }

 private:
  struct kept_text {
    int first;
    std::size_t size;
    /// The text that came to the same bucket before it, or -1.
    int earlier;
    /// By verdict: the place in `distinct`, or -1.
    int ending[verdicts];
  };

  int number_of(int end, std::string_view text) {
    const int number = keep(text);
    int& place = texts_[number].ending[end];
    if (place < 0) {
      place = distinct.size();
      distinct.push({end, number});
    }
    return place;
  }

  /// A hash table, since every position may have a text of its own. <unordered_map> and <string> would slow
  /// the compile of every game, and `std::hash` of a text does not link with Debian 12's libc++ 22.
  int keep(std::string_view text) {
    unsigned hash = 0;
    for (const char byte : text) hash = 131 * hash + static_cast<unsigned char>(byte);
    int& latest = latest_[static_cast<int>(hash % static_cast<unsigned>(latest_.size()))];
    for (int number = latest; number >= 0; number = texts_[number].earlier)
      if (explanation(number) == text) return number;
    texts_.push({bytes_.size(), text.size(), latest, {-1, -1, -1, -1, -1}});
    for (const char byte : text) bytes_.push(byte);
    return latest = texts_.size() - 1;
  }

  buffer<int> of_position_;
  buffer<char> bytes_;
  buffer<kept_text> texts_;
  /// By bucket: the last text to come there, or -1.
  buffer<int> latest_;
};

}  // namespace dongtan::detail::own_rules::program
