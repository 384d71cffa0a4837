#pragma once

#include <dongtan/rules.hpp>

/// 두꺼비와 개구리. 한 줄의 칸에서 두꺼비(T)는 오른쪽으로, 개구리(F)는 왼쪽으로만 갑니다.
struct toads_and_frogs {
  using grid = dongtan::grid<7, 1, "_TF">;  // 가로 7칸, 세로 1칸, 칸에 놓을 수 있는 글자
  static constexpr grid start{"TT___FF"};
  static constexpr std::string_view side_names[] = {"두꺼비", "개구리"};
  static constexpr std::string_view about =
      "두꺼비(T)는 오른쪽으로, 개구리(F)는 왼쪽으로 한 칸 가거나 상대 한 마리를 뛰어넘습니다.\n"
      "움직일 말이 있는 칸의 번호를 고르세요. 움직이지 못하는 쪽이 집니다.";

  static constexpr void moves(grid now, auto offer) {
    const bool is_toad = now.to_move() == 'X';
    const char mine = is_toad ? 'T' : 'F';
    const int step = is_toad ? 1 : -1;
    const auto holds = [&](int cell, char sign) { return cell >= 0 && cell < 7 && now[cell] == sign; };
    for (int from = 0; from < 7; ++from) {
      const int to = holds(from + step, is_toad ? 'F' : 'T') ? from + 2 * step : from + step;
      if (holds(from, mine) && holds(to, '_'))
        offer(from + 1, now.with(from, '_').with(to, mine));  // 수의 번호와 그 수를 둔 뒤의 판
    }
  }

  static std::string_view explain_ending(grid /*now*/) { return "움직일 수 있는 말이 없습니다."; }
};
