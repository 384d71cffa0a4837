#pragma once

#include <type_traits>

#include <dongtan/support/fixed_string.hpp>
#include <dongtan/support/quotation.hpp>
#include <dongtan/umm/expectation/wording.hpp>

// Every compiler quotes the template arguments of a failed assertion, so those carry the report.

namespace dongtan::detail::expectation {

template <support::fixed_string Source, support::fixed_string Expected, int... Inputs>
struct trial {
  static constexpr outcome run(long long max_steps) {
    const int inputs[] = {Inputs..., 0};
    return outcome_of(Source, {inputs, sizeof...(Inputs)}, Expected, max_steps);
  }
};

// A run that meets the compiler's limit is no constant, which here only selects the other overload.

template <class Trial>
auto verdict_of(int /*preferred*/)
    -> std::integral_constant<verdict, Trial::run(umm::unlimited_steps).verdict>;

template <class Trial>
auto verdict_of(long /*otherwise*/) -> std::integral_constant<verdict, verdict::does_not_end>;

template <class Trial, verdict Found>
struct failure {
  static constexpr outcome what =
      Trial::run(Found == verdict::does_not_end ? execution::steps_of_a_short_run : umm::unlimited_steps);
  static constexpr auto excerpt = what.excerpt;
};

template <auto... Text>
struct printed {};
template <int Line>
struct differs_on_line {};
template <umm::syntax_error Error, int Line>
struct syntax_error_on_line {};
template <umm::status Fault, int Line>
struct fault_on_line {};
template <int Code>
struct exit_status {};
template <int Line>
struct loops_through_line {};

template <class Failure>
constexpr auto reason() {
  constexpr const outcome& what = Failure::what;
  if constexpr (what.verdict == verdict::does_not_parse) {
    return syntax_error_on_line<what.error, what.number>{};
  } else if constexpr (what.verdict == verdict::does_not_end) {
    return loops_through_line<what.number>{};
  } else if constexpr (what.verdict == verdict::faults) {
    return fault_on_line<what.fault, what.number>{};
  } else if constexpr (what.verdict == verdict::exits_with_error) {
    return exit_status<what.number>{};
  } else {
    return differs_on_line<what.number>{};
  }
}

struct success {};

template <class Output, class Reason, class Failure>
struct findings {};

template <class Trial>
constexpr auto examine() {
  constexpr verdict found = decltype(verdict_of<Trial>(0))::value;
  if constexpr (found == verdict::as_expected) {
    return success{};
  } else {
    using failed = failure<Trial, found>;
    return findings<support::quoted<printed, failed::excerpt>, decltype(reason<failed>()), failed>{};
  }
}

template <class Output, class Reason>
inline constexpr bool is_expected = false;

constexpr bool report(success /*found*/) { return true; }

template <class Output, class Reason, class Failure>
constexpr bool report(findings<Output, Reason, Failure> /*found*/) {
#if DONGTAN_HAS_COMPUTED_MESSAGES
  static_assert(is_expected<Output, Reason>, sentence_for(Failure::what));
#else
  constexpr verdict found = Failure::what.verdict;
  if constexpr (found == verdict::does_not_parse) {
    static_assert(is_expected<Output, Reason>, "dongtan: the program does not parse");
  } else if constexpr (found == verdict::does_not_end) {
    static_assert(is_expected<Output, Reason>,
                  "dongtan: the program does not end within the compiler's limit");
  } else if constexpr (found == verdict::faults) {
    static_assert(is_expected<Output, Reason>, "dongtan: the program stops on a fault");
  } else if constexpr (found == verdict::exits_with_error) {
    static_assert(is_expected<Output, Reason>, "dongtan: the program exits with a status other than 0");
  } else {
    static_assert(is_expected<Output, Reason>, "dongtan: the program prints something else");
  }
#endif
  return true;  // To be false as well would only add a second error.
}

}  // namespace dongtan::detail::expectation
