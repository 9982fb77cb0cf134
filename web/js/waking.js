// Runs inline: until Python listens, a press shows that the game is waking, and does nothing else.
(() => {
  "use strict";

  // Starting Python holds up the page, so presses made meanwhile arrive once it is ready. They
  // were aimed at a picture, and repeated because nothing happened.
  const BACKLOG_MS = 400;
  const EVENTS = ["pointerdown", "click", "keydown"];

  const { boot } = window.turnThree;
  const ring = document.getElementById("waking");
  let readyAt = Infinity;
  let pressedEarly = false;

  function hold(event) {
    if (!event.isTrusted || document.body.dataset.state === "failed") return;
    const early = event.timeStamp < readyAt;
    if (event.type === "pointerdown") pressedEarly = early;
    if (!(early || (event.type === "click" && event.detail && pressedEarly))) return;
    event.stopImmediatePropagation();
    if (event.type !== "pointerdown") return;
    ring.style.cssText = `left:${event.clientX}px;top:${event.clientY}px`;
    ring.hidden = false;
  }

  for (const type of EVENTS) addEventListener(type, hold, true);
  boot.once(({ state }) => state !== "loading").then(() => {
    readyAt = performance.now();
    setTimeout(() => {
      for (const type of EVENTS) removeEventListener(type, hold, true);
      ring.remove();
    }, BACKLOG_MS);
  });
})();
