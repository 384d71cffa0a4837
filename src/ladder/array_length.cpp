// Hardly any work, but Clang 19 and 22 refuse an array with more elements than their limit has steps.
// scripts/limits: quick no-budget

struct marks {
  bool of[2048 * 1024];
  constexpr marks() {
    of[0] = true;
    of[2048 * 1024 - 1] = true;
  }
};

constexpr bool corners_are_marked() {
  const marks grid;
  return grid.of[0] && grid.of[2048 * 1024 - 1];
}

static_assert(corners_are_marked());
