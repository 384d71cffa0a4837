// The whole idea in one file. The compiler solves tic-tac-toe, and `main` prints its answers in UmmLang:
//     c++ -std=c++20 standalone.cpp && ./a.out > case.umm

#include <cstdio>
#include <string_view>

// 1. The rules. Cells count row by row from 0. A set of cells has one bit for each, so an octal digit is a
// row.

constexpr int lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

// A board's number has its cells as digits in base 3. The digit is a mark: 0 for none, 1 for X and 2 for O.
constexpr int weight[] = {6561, 2187, 729, 243, 81, 27, 9, 3, 1};
constexpr int board_count = 19683;

struct board {
  int mine = 0;    // The cells of the side to move.
  int theirs = 0;  // Those of the other side.
  int stones = 0;
  int number = 0;
};

constexpr int mark_to_play(board now) { return now.stones % 2 + 1; }

constexpr bool is_free(board now, int cell) { return ((now.mine | now.theirs) & (1 << cell)) == 0; }

constexpr board play(board now, int cell) {
  return {.mine = now.theirs,
          .theirs = now.mine | (1 << cell),
          .stones = now.stones + 1,
          .number = now.number + mark_to_play(now) * weight[cell]};
}

constexpr bool has_line(int cells) {
  for (const int line : lines) {
    if ((cells & line) == line) return true;
  }
  return false;
}

// 2. Minimax, which remembers each position.

constexpr int preferred[] = {4, 0, 2, 6, 8, 1, 3, 5, 7};  // Ties go to the centre, then to a corner.
constexpr int no_move = -1;

struct solution {
  int score;  // For the side to move. A draw scores 0, and a quick win most.
  int cell;   // The best move, or `no_move` if the game is over.
  int mark;   // What that move puts there.
};

struct minimax {
  // By a board's number.
  bool is_solved[board_count]{};
  solution table[board_count]{};

  constexpr minimax() { score_of(board{}); }

  constexpr int score_of(board now) {
    if (is_solved[now.number]) return table[now.number].score;
    table[now.number] = solve(now);
    is_solved[now.number] = true;
    return table[now.number].score;
  }

  constexpr solution solve(board now) {
    if (has_line(now.theirs)) return {.score = now.stones - 10, .cell = no_move, .mark = 0};
    solution best{.score = 0, .cell = no_move, .mark = mark_to_play(now)};  // On a full board, this stands.
    for (const int cell : preferred) {
      if (!is_free(now, cell)) continue;
      const int score = -score_of(play(now, cell));  // What is good for the other side is bad for this one.
      if (best.cell == no_move || score > best.score) {
        best.score = score;
        best.cell = cell;
      }
    }
    return best;
  }
};

constexpr minimax solved;  // Here the compiler plays every game.

// 3. Questions. Nothing catches these exceptions, so the compiler stops at a `throw` that it reaches.

consteval solution answer(std::string_view text) {
  if (text.size() != 11 || text[3] != '/' || text[7] != '/') throw "write three rows, as in XX_/OO_/___";
  constexpr std::string_view signs = "_XO";
  int number = 0;
  for (unsigned cell = 0; cell < 9; ++cell) {
    const auto mark = signs.find(text[cell + cell / 3]);  // Each row above adds a slash.
    if (mark == std::string_view::npos) throw "a cell is X, O or _";
    number += static_cast<int>(mark) * weight[cell];
  }
  if (!solved.is_solved[number]) throw "this board cannot arise in a game";
  return solved.table[number];
}

static_assert(answer("___/___/___").score == 0, "perfect play is a draw");
static_assert(answer("XX_/OO_/___").cell == 2, "X completes its row");
static_assert(answer("X__/___/___").cell == 4, "O answers a corner with the centre");

// 4. The output. Cell n is UmmLang's variable n + 1.

void put(const char* word, int times = 1) {
  for (int written = 0; written < times; ++written) std::fputs(word, stdout);
}

// if (variable - mark == 0)
void put_test(int variable, int mark) {
  put("동탄");
  put("어", variable);
  put(",", mark);
  put("?");
}

// variable = variable + mark
void put_move(int variable, int mark) {
  put("어", variable - 1);  // The 엄 counts as the last 어 of the variable that it assigns.
  put("엄");
  put("어", variable);
  put(".", mark);
  put("\n");
}

int main() {
  // A move raises the board's number. So in this order, no line matches after one has made its move.
  for (int number = board_count - 1; number >= 0; --number) {
    const solution best = solved.table[number];
    if (!solved.is_solved[number] || best.cell == no_move) continue;
    for (int cell = 0; cell < 9; ++cell) put_test(cell + 1, number / weight[cell] % 3);
    put_move(best.cell + 1, best.mark);
  }
}
