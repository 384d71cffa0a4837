// The same elements as rows of a nested array. The limit is on each dimension.
// scripts/limits: quick no-budget

struct marks {
  bool of[2048][1024];
  constexpr marks() {
    of[0][0] = true;
    of[2047][1023] = true;
  }
};

constexpr bool corners_are_marked() {
  const marks grid;
  return grid.of[0][0] && grid.of[2047][1023];
}

static_assert(corners_are_marked());
