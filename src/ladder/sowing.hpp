#pragma once

// What peak_memory and its twin share: stages that each leave the compiler much garbage.

inline constexpr int pit_count = 1200;

struct board {
  int seeds[pit_count]{};
};

/// Like most rules, this makes a move on a copy. The copies are the garbage.
constexpr board with_seed(const board& before, int pit) {
  board after = before;
  ++after.seeds[pit];
  return after;
}

constexpr board sow_every_pit(const board& start) {
  board now = start;
  for (int pit = 0; pit < pit_count; ++pit) now = with_seed(now, pit);
  return now;
}

template <int Number>
constexpr board stage = sow_every_pit(stage<Number - 1>);

template <>
constexpr board stage<0>{};
