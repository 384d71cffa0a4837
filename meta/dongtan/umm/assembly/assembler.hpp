#pragma once

#include <concepts>
#include <type_traits>

#include <dongtan/umm/assembly/input.hpp>
#include <dongtan/umm/assembly/linked_constant.hpp>
#include <dongtan/umm/assembly/linker.hpp>
#include <dongtan/umm/assembly/statements.hpp>

//     statements ──list──▶ listing ──link──▶ program ──spell──▶ text

namespace dongtan::detail::assembly {

/// What statements add their lines to: a listing that knows the number of each name. `Source` returns the
/// statements. With the table as the argument, the symbol of every statement's code would spell out all
/// names.
template <class Source>
struct named_listing : listing {
  using body = std::remove_cvref_t<std::invoke_result_t<Source>>;
  using table = name_table<typename body::defines>;

  template <base Kind, fixed_string Name>
  static constexpr symbol symbol_of(bare_name<Kind, Name> named) {
    return {number_in<named_listing, Kind, Name>, named.index};
  }
};

template <class Source>
constexpr auto list(Source source) {
  using named = named_listing<Source>;
  named out;
  if constexpr (are_defined<typename named::table>(hana::type_c<typename named::body::uses>))
    source().list(out);
  make_input_portable(out);
  out.add_ending();
  return out;
}

template <int Room>
constexpr linked_constant<Room> link_if_it_fits(const listing& listed) {
  const linker linking{listed};
  linked_constant<Room> out;
  out.room_needed = linking.room_needed();
  if (out.room_needed <= Room) linking.link_into(out);
  return out;
}

// Linking, measuring and spelling are a constant each, and so each has the compiler's whole budget. The size
// of a constant must be known beforehand: a guess holds most programs, and a larger one is listed again.

inline constexpr int usual_room = 1 << 14;

template <class Source, int Room = usual_room>
inline constexpr linked_constant<Room> linked_in = link_if_it_fits<Room>(list(Source{}));

constexpr auto measure(const auto& linked) {
  byte_counter counter;
  spell_program(counter, linked);
  return counter.size;
}

/// The same steps at run time, for a program that would take the compiler too long.
void assemble_into(text_sink auto& sink, std::invocable auto source) {
  struct linked_on_heap {
    buffer<term> terms;
    buffer<operation> operations;
    buffer<int> line_ends;
    int lines = 0;
    int line_count() const { return lines; }
  };
  const listing listed = list(source);
  const linker linking{listed};
  const int room = linking.room_needed();
  linked_on_heap linked{{room, {}}, {room, {}}, {room, 0}};
  linking.link_into(linked);
  spell_program(sink, linked);
}

}  // namespace dongtan::detail::assembly

namespace dongtan::umm {

/// The text of a whole program, as a `fixed_string`. `Source` is a lambda without captures that returns the
/// program's statements.
template <std::default_initializable Source>
constexpr auto assemble(Source /*source*/) {
  using namespace detail::assembly;
  // `list` checks this too, but from here the compiler's error is half as long.
  using named = named_listing<Source>;
  static_assert(are_defined<typename named::table>(hana::type_c<typename named::body::uses>));

  constexpr int room = linked_in<Source>.room_needed;
  constexpr const auto& linked = linked_in<Source, (room > usual_room ? room : usual_room)>;
  constexpr auto size = measure(linked);
  fixed_string<size> text;
  byte_writer writer{text.bytes};
  spell_program(writer, linked);
  return text;
}

}  // namespace dongtan::umm
