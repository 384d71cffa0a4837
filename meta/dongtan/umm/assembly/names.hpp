#pragma once

#include <string_view>
#include <type_traits>

#include <boost/hana/tuple.hpp>
#include <boost/hana/type.hpp>

#include <dongtan/support/fixed_string.hpp>
#include <dongtan/umm/assembly/listing.hpp>

// A name is a type, and statements carry Hana tuples of the names that they define and use. A name's number
// is its place among those defined. Nothing here folds or recurses once a name: compilers limit both to
// hundreds.

namespace dongtan::detail::assembly {

using support::fixed_string;

namespace hana = boost::hana;

using no_names = hana::tuple<>;

/// Joins tuples of names. `hana::concat` would build each tuple on the way, which triples the time that a
/// game takes to assemble.
template <class... Tuples>
struct join {
  using type = no_names;
};

template <class... Tuples>
using joined = typename join<Tuples...>::type;

template <class Only>
struct join<Only> {
  using type = Only;
};

template <class... A, class... B, class... Rest>
struct join<hana::tuple<A...>, hana::tuple<B...>, Rest...> : join<hana::tuple<A..., B...>, Rest...> {};

/// Eight at a time keeps the depth low. The order of names does not matter, so these wait at the back.
template <class... A, class... B, class... C, class... D, class... E, class... F, class... G, class... H,
          class... Rest>
struct join<hana::tuple<A...>, hana::tuple<B...>, hana::tuple<C...>, hana::tuple<D...>, hana::tuple<E...>,
            hana::tuple<F...>, hana::tuple<G...>, hana::tuple<H...>, Rest...>
    : join<Rest..., hana::tuple<A..., B..., C..., D..., E..., F..., G..., H...>> {};

/// A name as a value. The hash tells nearly all names apart in one step.
struct name_key {
  base kind;
  std::string_view text;
  unsigned hash = 0;

  constexpr name_key(base of, std::string_view spelt) : kind{of}, text{spelt} {
    for (const char byte : text) hash = hash * 31 + static_cast<unsigned char>(byte);
  }
};

template <base Kind, fixed_string Name>
struct name {
  static constexpr name_key key{Kind, Name.view()};
};

template <class Defines>
struct name_table;

template <class... Defined>
struct name_table<hana::tuple<Defined...>> {
  /// The last is there because an array cannot be empty.
  static constexpr name_key keys[sizeof...(Defined) + 1] = {Defined::type::key..., {base::nothing, ""}};

  /// The first place of `wanted`, or -1. Labels with different indices define one name several times.
  static constexpr int find(name_key wanted) {
    for (int at = 0; at < int{sizeof...(Defined)}; ++at)
      if (keys[at].hash == wanted.hash && keys[at].kind == wanted.kind && keys[at].text == wanted.text)
        return at;
    return -1;
  }
};

/// The number that a name has in a `named_listing`.
template <class Listing, base Kind, fixed_string Name>
inline constexpr int number_in =
    listing::reserved_names + std::remove_cvref_t<Listing>::table::find(name<Kind, Name>::key);

// The compiler's notes on a failed assertion quote `Name`.
template <class Table, base Kind, fixed_string Name>
constexpr bool is_defined(hana::basic_type<name<Kind, Name>> /*used*/) {
  constexpr bool found = Table::find(name<Kind, Name>::key) >= 0;
  static_assert(found || Kind != base::variable,
                "dongtan: unknown name: this variable is misspelt or undeclared");
  static_assert(found || Kind != base::label,
                "dongtan: unknown name: this label is misspelt or never defined");
  return found;
}

template <class Table, class... Used>
constexpr bool are_defined(hana::basic_type<hana::tuple<Used...>> /*used*/) {
  constexpr bool found[] = {true, assembly::is_defined<Table>(Used{})...};
  for (const bool each : found) {
    if (!each) return false;
  }
  return true;
}

}  // namespace dongtan::detail::assembly
