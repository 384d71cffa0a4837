// page.py runs this after a page's own script. It plays nine games, or hints, chooses and moves in a game of
// a user's rules, or in a console pastes two lists of numbers. It leaves the times as the page's text.

function timeAfterLayout() {
  document.body.getBoundingClientRect();
  return performance.now();
}

/** @param {string} selector @returns {HTMLElement[]} */
const buttons = (selector) => Array.from(document.querySelectorAll(`button${selector}`));
const freeCells = () => buttons('.cell[aria-disabled="false"]');

/** @param {HTMLElement} button */
function timeOfClick(button) {
  const start = timeAfterLayout();
  button.click();
  return timeAfterLayout() - start;
}

function timesOfMoves() {
  const times = [];
  for (let opening = 0; opening < 9; ++opening) {
    for (let cell = freeCells()[opening]; cell; cell = freeCells()[0]) {
      times.push(timeOfClick(cell));
    }
    buttons("#new-game")[0].click();
  }
  return times;
}

function timesOfHintAndTaps() {
  const hint = timeOfClick(buttons("#hint")[0]);
  if (document.querySelectorAll("#moves .value").length !== 200) throw new Error("the hint lacks values");
  const choice = timeOfClick(freeCells()[1]);
  const listed = buttons(":is(#moves *)");
  if (listed.length !== 5) throw new Error("the tap chose no cell");
  return [hint, choice, timeOfClick(listed[0])];
}

function timesOfInputs() {
  if (document.querySelector('[data-family="own"]')) return timesOfHintAndTaps();
  return freeCells().length > 0 ? timesOfMoves() : [100_000, 500_000].map(timeOfPaste);
}

/** @param {number} count */
function timeOfPaste(count) {
  // The page is read as soon as this script ends, so the run's slices cannot wait for their timers.
  /** @type {(() => void)[]} */
  const slices = [];
  Object.assign(window, { setTimeout: slices.push.bind(slices) });
  document.getElementsByTagName("textarea")[0].value = "7 ".repeat(count);
  const start = performance.now();
  document.forms[0].requestSubmit();
  for (const slice of slices) slice();
  return timeAfterLayout() - start;
}

const ready = timeAfterLayout();
document.body.textContent = JSON.stringify({ ready, inputs: timesOfInputs() });
