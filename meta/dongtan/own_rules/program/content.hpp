#pragma once

#include <string_view>

#include <dongtan/own_rules/optional_members.hpp>
#include <dongtan/own_rules/program/endings.hpp>
#include <dongtan/own_rules/program/pictures.hpp>

namespace dongtan::detail::own_rules::program {

/// What the dialogue calls a side: "X", or with a name "X (Fox)".
using side_title = support::short_text<4 * most::name_characters + 4>;

inline side_title title_of(char side, std::string_view name) {
  side_title title;
  title += side;
  return name.empty() ? title : ((title += " (") += name) += ')';
}

/// All that a game's program shows of the rules' own making.
struct content {
  std::string_view about;
  /// Of X and of O.
  side_title titles[2];
  pictures drawn;
  endings ends;
};

/// With no picture or ending in it yet.
template <class Rules>
content content_of(int position_count) {
  return {about_of<Rules>(),
          {title_of('X', side_name_of<Rules>(0)), title_of('O', side_name_of<Rules>(1))},
          pictures{position_count},
          endings{position_count}};
}

}  // namespace dongtan::detail::own_rules::program
