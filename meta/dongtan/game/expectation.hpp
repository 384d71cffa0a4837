#pragma once

#include <cstddef>
#include <string_view>

#include <dongtan/game/outcome.hpp>
#include <dongtan/support/quotation.hpp>

// These two are outside `dongtan::detail::game` to keep the error short.
namespace dongtan::detail::told {
template <auto... Position>
struct in;
template <auto... Truth>
struct the;
}  // namespace dongtan::detail::told

namespace dongtan::detail::game {

/// A best move, a value, a result or a `Set` of optimal moves. It is kept as words, which can be a template
/// argument.
template <class Set, std::size_t Capacity>
struct answer {
  enum { best_move, value, bare_result, optimal_moves } question;
  char words[Capacity + 1]{};

  constexpr answer(int move) : question{best_move} { keep(support::short_text<16>{}.put_number(move)); }
  constexpr answer(outcome end) : question{value} { keep(text_of(end)); }
  constexpr answer(result end) : question{bare_result} { keep(text_of(end)); }
  constexpr answer(const Set& moves) : question{optimal_moves} { keep(support::list_text<Capacity>(moves)); }
  /// nvcc 13.0 writes a template argument out member by member, for the host's compiler.
  constexpr answer(decltype(question) asked, const char (&text)[Capacity + 1]) : question{asked} {
    keep(text);
  }

  /// The true answer to the same question.
  template <class Asked>
  constexpr answer truth() const {
    if (question == optimal_moves) return Asked::optimal_moves();
    if (question == bare_result) return Asked::value().result;
    return question == value ? answer{Asked::value()} : answer{Asked::best_move()};
  }

  constexpr auto statement() const {
    constexpr const char* subjects[] = {"best move is ", "value is ", "result is ", "optimal moves are "};
    return (support::short_text<Capacity + 32>{} += subjects[question]) += words;
  }

  constexpr bool operator==(const answer&) const = default;

 private:
  constexpr void keep(std::string_view text) {
    char* kept = words;
    for (const char byte : text) *kept++ = byte;
  }
};

template <class Asked, auto Expected>
struct correction {
  static constexpr auto position = Asked::text();
  static constexpr auto truth = Expected.template truth<Asked>().statement();

  static constexpr auto sentence() {
    support::short_text<sizeof position + 2 * sizeof truth + 64> text;
    ((((text += "dongtan: in ") += position) += " the ") += truth) += ", not ";
    const bool names_moves =
        Expected.question == Expected.best_move || Expected.question == Expected.optimal_moves;
    return (text += Expected.words) += names_moves ? Asked::note_on_moves : "";
  }
};

template <class Position, class Truth>
inline constexpr bool is_as_expected = false;

template <class Position, class Truth>
constexpr void report() {
  static_assert(is_as_expected<Position, Truth>,
                "dongtan: wrong expectation: the template arguments give the position and the true answer");
}

/// Always true, so that a failure gives one error and not two.
template <class Asked, auto Expected>
constexpr bool expect() {
  if constexpr (Asked::is_sound && Expected.template truth<Asked>() != Expected) {
    using right = correction<Asked, Expected>;
#if DONGTAN_HAS_COMPUTED_MESSAGES
    static_assert(false, right::sentence());
#else
    report<support::quoted<told::in, right::position>, support::quoted<told::the, right::truth>>();
#endif
  }
  return true;
}

}  // namespace dongtan::detail::game
