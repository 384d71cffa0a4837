#pragma once

namespace dongtan::detail::syntax {

/// The largest program that `umm page` takes. A game's file keeps to it, so that every game can have a page.
inline constexpr int most_page_mebibytes = 32;
inline constexpr int most_page_bytes = most_page_mebibytes << 20;

}  // namespace dongtan::detail::syntax
