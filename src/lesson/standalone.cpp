// The whole idea in one file. The compiler solves tic-tac-toe, and `main` prints its answers in UmmLang:
//     c++ -std=c++20 standalone.cpp && ./a.out > case.umm

#include <cstdio>

// 1. The rules. A set of cells has one bit for each, so an octal digit is a row.
constexpr int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
constexpr int weight[] = {6561, 2187, 729, 243, 81, 27, 9, 3, 1};

struct board {
  int mine, theirs;  // The cells of the side to move, and those of the other side.
  int stones;
  int number;  // The cells as digits in base 3: 0 is empty, 1 is X and 2 is O.

  constexpr int mover() const { return stones % 2 + 1; }
};

constexpr board play(board now, int cell) {
  return {now.theirs, now.mine | 1 << cell, now.stones + 1, now.number + now.mover() * weight[cell]};
}

constexpr bool has_line(int cells) {
  bool found = false;
  for (const int line : lines) found = found || (cells & line) == line;
  return found;
}

// 2. Minimax, which remembers each position. A score is for the side to move, and a quick win scores most.
constexpr int preferred[] = {4, 0, 2, 6, 8, 1, 3, 5, 7};  // Ties go to the centre, then to a corner.

struct minimax {
  struct entry {
    bool is_solved, has_move;
    int score, cell, mark;
  } table[19683]{};  // By a board's number.

  constexpr minimax() { solve(board{}); }

  constexpr int solve(board now) {
    entry& best = table[now.number];
    if (best.is_solved) return best.score;
    best.is_solved = true;
    if (has_line(now.theirs)) return best.score = now.stones - 10;
    for (const int cell : preferred) {
      if (((now.mine | now.theirs) >> cell & 1) != 0) continue;
      const int score = -solve(play(now, cell));
      if (!best.has_move || score > best.score) best = {true, true, score, cell, now.mover()};
    }
    return best.score;  // A full board keeps its 0: a draw.
  }
};

constexpr minimax solved;  // Here the compiler plays every game.

constexpr minimax::entry answer(const char* cells) {
  int number = 0;
  for (; *cells != 0; ++cells) number = 3 * number + (*cells == 'X' ? 1 : 0) + (*cells == 'O' ? 2 : 0);
  return solved.table[number];
}

static_assert(answer("_________").score == 0, "perfect play is a draw");
static_assert(answer("XX_OO____").cell == 2, "X completes its row");
static_assert(answer("X________").cell == 4, "O answers a corner with the centre");

void put(const char* word, int times = 1) {
  while (times-- > 0) std::fputs(word, stdout);
}

int main() {
  // 3. Each position that has a move. A move raises the number, so in this order no later line matches.
  for (int number = 19682; number >= 0; --number) {
    const auto& best = solved.table[number];
    if (!best.has_move) continue;
    // 4. Its line: for each cell "if (variable - mark == 0)", and at the end "variable = variable + mark".
    for (int cell = 0; cell < 9; ++cell)
      put("동탄"), put("어", cell + 1), put(",", number / weight[cell] % 3), put("?");
    put("어", best.cell), put("엄"), put("어", best.cell + 1), put(".", best.mark), put("\n");
  }
}
