// Runs inline: until Python listens, a press shows that the game is waking, and does nothing else.
(() => {
  "use strict";

  // Starting Python holds up the page, so presses made meanwhile arrive once it is ready. They
  // were aimed at a picture, and repeated because nothing happened.
  const BACKLOG_MS = 400;

  const { boot } = window.turnThree;
  const ring = document.getElementById("waking");
  const done = new AbortController();
  const on = (type, heard) => addEventListener(type, heard, { capture: true, signal: done.signal });
  let readyAt = Infinity;
  let pressedEarly = false;

  const isEarly = (event) => event.isTrusted && event.timeStamp < readyAt;

  on("pointerdown", (event) => {
    if (!isEarly(event)) return event.isTrusted && done.abort();
    pressedEarly = true;
    event.stopImmediatePropagation();
    ring.style.cssText = `left:${event.clientX}px;top:${event.clientY}px`;
    ring.hidden = false;
  });
  // However late such a press ends, it neither focuses a button nor clicks it.
  for (const type of ["mousedown", "click"]) {
    on(type, (event) => {
      if (!(isEarly(event) || (pressedEarly && event.detail))) return;
      if (type === "click") pressedEarly = false;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }
  on("keydown", (event) => isEarly(event) && event.stopImmediatePropagation());

  boot.once(({ state }) => state !== "loading").then(() => {
    readyAt = performance.now();
    setTimeout(() => {
      readyAt = -Infinity; // Whatever clock a browser stamps its events by.
      ring.remove();
    }, BACKLOG_MS);
  });
})();
