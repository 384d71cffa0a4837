// The second half of a double tap must not act on the position that its first half has made.

const guardedMilliseconds = 400;
const guardedPixels = 24;

/**
 * It goes by the time, since Safari on iOS does not count clicks.
 * @param {HTMLElement} area
 * @returns {(click: MouseEvent) => void} Takes a click that has played a move, and guards its place.
 */
export function makeDoubleTapGuard(area) {
  /** @type {{played: MouseEvent, until: number} | undefined} */
  let guard;

  /** @param {MouseEvent} click */
  function isSecondHalf({ detail, timeStamp, target, x, y }) {
    const isByKeyboard = detail === 0;
    if (!guard || isByKeyboard || timeStamp >= guard.until) return false;
    const { played } = guard;
    return target === played.target || Math.hypot(x - played.x, y - played.y) < guardedPixels;
  }

  area.addEventListener("click", (click) => isSecondHalf(click) && click.stopPropagation(), true);
  return (played) => (guard = { played, until: played.timeStamp + guardedMilliseconds });
}
