// Runs ahead of each measured page's own scripts, and takes the times from inside.
window.probe = (() => {
  const cards = () => [...document.querySelectorAll("[data-card]")];
  const slot = (name) => document.querySelector(`[data-slot="${name}"]`);
  const corners = () => cards().map((card) => card.getBoundingClientRect());
  const nextFrame = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });
  const still = () => Promise.allSettled(document.getAnimations().map((each) => each.finished));

  function once(attribute, holds) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { subtree: true, attributeFilter: [attribute] });
    });
  }

  const firstPaint = new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      entries.getEntriesByName("first-contentful-paint").forEach(resolve);
    }).observe({ type: "paint", buffered: true });
  });

  let painted = null;
  once("data-painted", () => true).then(async () => {
    painted = { at: await nextFrame(), corners: corners() };
  });

  const started = once("data-state", () => document.body.dataset.state !== "loading").then(
    async (ready) => {
      if (!painted) return { ready };
      await still();
      const shown = await firstPaint;
      const moved = corners().map(({ x, y }, index) =>
        Math.hypot(x - painted.corners[index].x, y - painted.corners[index].y),
      );
      return { ready, table: Math.max(painted.at, shown.startTime), jump: Math.max(...moved) };
    },
  );

  let inputAt, movePainted;
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, ({ timeStamp }) => (inputAt = timeStamp), true);
  }
  const moves = () => document.getElementById("moves").textContent;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // The paint that counts is the first with a card in another pile, however late the page draws.
  function expectMove() {
    movePainted = once("data-pile", () => true).then(nextFrame);
    return moves();
  }

  // Waits for all that the move set off: the cards' flight, timers and the solver's answer.
  // The pause outlasts either build's timers, so that both are measured over the same span.
  async function afterMove() {
    const toPaint = (await movePainted) - inputAt;
    await Promise.all([still(), pause(1000)]);
    const known = () => document.body.dataset.outlook !== "checking";
    if (!known()) await once("data-outlook", known).then(nextFrame);
    return [toPaint, moves()];
  }

  // Counts whatever wakes the page, other than input.
  function countWakes() {
    const wakes = { count: 0 };
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const original = window[name];
      window[name] = (action, ...rest) =>
        original((...given) => (wakes.count++, action(...given)), ...rest);
    }
    return wakes;
  }

  // A point near the top edge of a card, since that much of a covered one shows. A pile stands
  // for its last card.
  function grip(target) {
    const on = cards().filter(({ dataset }) => dataset.card === target || dataset.pile === target);
    const boxes = [...on, slot(target)]
      .filter(Boolean)
      .map((element) => element.getBoundingClientRect());
    const { x, y, width } = boxes.sort((a, b) => b.y - a.y)[0];
    return [x + width / 2, y + 8];
  }

  const turner = () => grip(slot("turn") ? "turn" : "stock");

  function middle(selector) {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  async function python() {
    const module = document.querySelector("link[href$='interpreter.js']").href;
    return (await import(module)).loadPyodide();
  }

  return { started, expectMove, afterMove, countWakes, still, grip, turner, middle, python };
})();
