// The page's own words in Korean.

import { grouped } from "./english.mjs";

/** @import {english} from "./english.mjs" */

/** @type {typeof english} */
export const korean = {
  labels: {
    language: "언어",
    game: "게임",
    board: "게임판",
    moves: "둘 수 있는 수",
    whoStarts: "누가 먼저?",
    playerStarts: "나",
    aiStarts: "AI",
    newGame: "새 게임",
    undo: "무르기",
    hint: "힌트",
    plies: "방금 둔 수",
    namedKeys: "키보드: 방향키와 Enter를 쓰거나 칸의 번호를 입력하세요.",
    ownKeys: "키보드: 방향키와 Enter를 쓰거나 수의 번호를 입력하세요. 수 목록에는 Tab으로 갑니다.",
    transcript: "입출력 원문",
    invitation: "한 수 두어 보세요. 그 수에 응수한 줄이 여기에 나타납니다.",
    neighbours: "소스 코드",
    vocabulary:
      "어는 변수 v1을, 어어는 v2를 읽고, 엄은 v1에, 어엄은 v2에 값을 넣습니다. 점(.)은 1을 더하고 쉼표(,)는 1을 빼며 " +
      "공백은 곱합니다. 동탄…?은 …이 0일 때만 뒤를 실행합니다. 준은 점프, 식은 입출력입니다.",
    meaning: "풀어 쓴 뜻",
    console: "콘솔",
    output: "출력",
    newer: "끝까지 내리면 새 출력이 보입니다.",
    send: "입력",
    stop: "중지",
    restart: "다시 실행",
    copy: "소스 복사",
    save: "소스 저장",
  },
  about: (lines, bytes) =>
    `이 페이지에서 실행되는 엄랭 프로그램 · ${grouped(lines)}줄 · ${grouped(bytes)}바이트`,
  copied: "복사했습니다.",
  notCopied: "브라우저가 복사를 허용하지 않았습니다. 대신 소스를 저장하세요.",
  notText: "소스에 UTF-8이 아닌 바이트가 있어 그대로 복사할 수 없습니다. 대신 저장하세요.",

  title: ({ width, height, k, isMisere }) =>
    (isMisere ? "미제르 " : "") +
    (width === 3 && height === 3 && k === 3 ? "틱택토" : `${width}×${height} ${k}목`),
  goal: ({ k, isMisere }) => `한 줄로 ${k}개를 이으면 ${isMisere ? "집니다" : "이깁니다"}.`,
  madeLine: ({ k, isMisere }, isPlayers) =>
    `${isPlayers ? "내가" : "AI가"} 한 줄로 ${k}개를 ${isMisere ? "이어서 졌습니다" : "이었습니다"}.`,

  cell: (number) => `${number}번 칸`,
  rowAndColumn: (row, column) => `${row}행 ${column}열`,
  empty: "비어 있음",
  was: (sign) => `이전에는 ${sign}`,
  cellNotes: {
    yours: "내가 마지막으로 둔 수",
    latest: "AI가 마지막으로 둔 수",
    "in-line": "승부를 가른 줄",
    hinted: "힌트",
    target: "갈 수 있는 칸",
    picked: "선택됨",
    preview: "미리 보기",
  },
  noChange: "변화 없음",
  howToMove: { named: "빈 칸을 고르세요.", own: "바꾸고 싶은 칸을 고르세요." },
  chooseTarget: "표시된 칸이나 아래의 수를 고르세요.",
  chooseMove: "아래의 수 가운데 하나를 고르세요.",
  play: (move) => `${move}번 두기`,
  pass: (move) => `차례 넘기기 (${move})`,
  proposed: (move) => `${move}번 수입니다. 같은 칸을 한 번 더 고르면 둡니다.`,
  yourTurn: (side, isAgain) => `${isAgain ? "한 번 더 " : ""}내 차례입니다. 나는 ${side}입니다.`,
  mustPass: (side) => `차례를 넘겨야 합니다. 나는 ${side}입니다.`,
  aiTurn: (isAgain) => `${isAgain ? "한 번 더 " : ""}AI 차례입니다.`,
  wins: (isPlayer, side) => `${side} 승리: ${isPlayer ? "내가" : "AI가"} 이겼습니다.`,
  draw: "비겼습니다.",
  noMove: (isPlayer) => `${isPlayer ? "내가" : "AI가"} 둘 수 있는 수가 없습니다.`,
  restarted: "새 게임입니다.",
  undone: "한 수 물렀습니다.",
  youPlayed: (move) => `내가 ${move}번 수를 두었습니다.`,
  aiPlayed: (moves, count, isCell, line) =>
    `AI가 ${count > 1 ? `${grouped(count)}번 연달아 ` : line ? `${line}번 줄에 따라 ` : ""}${moves}번 ` +
    `${isCell ? "칸에" : "수를"} 두었습니다.`,
  ply: (isAis, move) => `${isAis ? "AI" : "나"}: ${move}`,
  value: ({ result, length }) =>
    result === "draw" ? "무승부" : `${grouped(length)}수 ${result === "win" ? "승" : "패"}`,
  hint: (move, value) => `힌트: ${move}번 수(${value}). 최선으로 두면 적어도 표시된 결과는 얻습니다.`,
  taken: (cell) => `${cell}번 칸은 이미 차 있습니다.`,
  notAMove: (move) => `${move}번은 둘 수 없는 수입니다.`,
  cannotMove: "그 말은 움직일 수 없습니다.",
  unchanged: "그 칸을 바꾸는 수는 없습니다.",
  notLowered: "그 칸에서 덜어 내는 수는 없습니다.",
  typedSoFar: (digits) => `${digits}… 더 입력하거나 Enter를 누르세요.`,

  choiceTitle: "어느 줄이 수를 고를까요?",
  chose: (line, cell) => `${line}번 줄이 ${cell}번 칸을 골랐습니다`,
  method: {
    table: (lines) =>
      `이 AI는 수를 읽지 않습니다. C++ 컴파일러가 게임을 미리 풀어 ${grouped(lines)}가지 국면마다 한 줄씩 적어 ` +
      "두었고, 각 줄은 엄랭의 조건문인 동탄으로 모든 칸을 검사한 뒤 최선의 수를 둡니다. 차례마다 모든 줄을 " +
      "훑으면 딱 한 줄만 검사를 전부 통과합니다.",
    compact: () =>
      "이 AI는 수를 읽지 않습니다. C++ 컴파일러가 게임을 미리 풀어 그 답을 패턴 목록으로 간추렸습니다. 한 줄이 " +
      "몇 칸을 검사하고, 모두 맞으면 다음 줄이 엄랭의 조건문인 동탄으로 점프해 수를 둡니다. 가장 먼저 맞는 " +
      "패턴이 수를 정합니다.",
    other: () => "AI의 수가 기록되기 전에 엄랭의 조건문인 동탄을 마지막으로 통과한 줄입니다.",
  },
  testsTitle: {
    table: (tests) => `AI가 본 판과 이 줄의 검사 ${tests}개`,
    compact: (tests) => (tests === 0 ? "남은 판이면 모두 맞는 마지막 패턴" : "AI가 본 판과 이 줄의 패턴"),
  },
  tableLegend: "칸의 변수는 비었으면 0, X면 1, O면 2입니다.",
  patternLegend:
    "칸마다 그 칸의 변수를 적었습니다. 변수는 비었으면 0, AI의 칸이면 1, 내 칸이면 2입니다. 각 인수는 그 칸이 " +
    "맞을 때만 1이나 -1이므로, 전체 곱은 모든 칸이 맞을 때만 -1이 됩니다. 나머지 칸이 문제가 되는 판은 앞의 " +
    "줄들이 이미 걸러 냈습니다.",
  lastResortLegend:
    "앞의 어느 패턴도 수를 정하지 않았으므로, 이 줄은 아무것도 검사하지 않고 늘 점프합니다. 칸마다 그 칸의 " +
    "변수를 적었습니다. 변수는 비었으면 0, AI의 칸이면 1, 내 칸이면 2입니다.",
  multiplies: (line, cells, hasConstant) =>
    `${line}번 줄이 ${cells.join(", ")}번 칸의 ${hasConstant ? "인수와 -1을" : "인수를"} 곱합니다`,
  choosesList: (line) => `그래서 ${line}번 줄이 이런 판을 위한 패턴 목록으로 점프합니다`,
  setsResult: (line) => `${line}번 줄에는 인수가 필요 없습니다`,
  jumps: (line, target) => `그래서 ${line}번 줄이 ${target}번 줄로 점프합니다`,
  writes: (line, variable, mark, cell) => `${line}번 줄이 ${cell}번 칸(v${variable})에 ${mark}를 둡니다`,
  untested: "검사 없음",
  action: (mark, cell) => `그래서 ${cell}번 칸에 ${mark}`,
  place: (line, lines) => `${grouped(lines)}줄 중 ${line}번 줄`,
  steps: (steps) => `이번 차례에 ${grouped(steps)}단계 실행`,

  running: "실행 중",
  waiting: "입력 대기 중",
  stopped: "중지됨",
  failed: "오류",
  finished: (status) => `종료됨 (종료 코드 ${status})`,
  stepsSoFar: (steps) => `${grouped(steps)}단계`,
  lostStart: (kept) => `마지막 ${grouped(kept)}자만 남겨 둡니다.`,
  wantsNumber: "정수를 입력하세요",
  typeAhead: "지금 입력한 수는 프로그램이 읽을 때 전달됩니다",
  numbers: (count) => `수 ${grouped(count)}개`,
  position: (at, count) => `${grouped(count)}개 중 ${grouped(at)}번째 `,
  notANumber: (word, advice) => `'${word}': 32비트 정수가 아닙니다${advice}. 다시 입력하세요.`,
  advice: (codePoint, what) => ` (${codePoint}: ${what})`,
  fullWidth: (plain) => `전각 문자입니다. 반각 ${plain} 문자로 바꾸세요`,
  intruders: {
    noBreakSpace: "줄 바꿈 없는 공백입니다. 보통 공백으로 바꾸세요",
    typographicSpace: "조판용 공백입니다. 보통 공백으로 바꾸세요",
    zeroWidthSpace: "폭 없는 공백입니다. 지우세요",
    joiner: "폭 없는 접합자나 비접합자입니다. 지우세요",
    directionMark: "글 방향 표시입니다. 지우세요",
    lineSeparator: "유니코드 줄 구분자입니다. 보통 줄 바꿈으로 바꾸세요",
    narrowSpace: "줄 바꿈 없는 좁은 공백입니다. 보통 공백으로 바꾸세요",
    minus: "조판용 빼기 기호입니다. - 문자로 바꾸세요",
    fullWidthSpace: "전각 공백입니다. 보통 공백으로 바꾸세요",
    fullWidthComma: "전각 쉼표입니다. , 문자로 바꾸세요",
    fullWidthStop: "전각 마침표입니다. . 문자로 바꾸세요",
    hangulFiller: "보이지 않는 한글 채움 문자입니다. 지우세요",
    byteOrderMark: "바이트 순서 표시입니다. 지우세요",
    invisible: "보이지 않는 문자입니다. 지우세요",
  },
  programLine: (line) => `프로그램의 ${line}번 줄`,
  jumpOutOfProgram: (line, lines) => `프로그램(1~${lines}번 줄) 밖인 ${line}번 줄로 점프했습니다`,
  invalidCodePoint: (value) => `잘못된 코드 포인트 ${value}: 유니코드 문자가 아닙니다`,
  variables: "변수",
  allZero: "모두 0",
  restZero: "나머지는 0",
};
