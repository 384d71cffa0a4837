#include <dongtan/table.hpp>

using game = dongtan::position<"4x3k3">;

dongtan::outcome value_in_library(game asked) { return dongtan::table<"4x3k3">.value(asked); }
int best_move_in_library(game asked) { return dongtan::table<"4x3k3">.best_move(asked); }
