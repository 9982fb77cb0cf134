// Runs ahead of each measured page's own scripts, and takes the times from inside.
window.probe = (() => {
  const cards = () => [...document.querySelectorAll("[data-card]")];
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

  // From before the page's first listener until after its last.
  const durations = { pointerdown: [], pointermove: [], pointerup: [], keydown: [] };
  for (const [type, list] of Object.entries(durations)) {
    let began;
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, ({ buttons }) => {
      if (buttons || type !== "pointermove") list.push(performance.now() - began);
    });
  }

  // The work that a press or a release sets for right after itself, summed for each.
  function timePutOff() {
    const original = setTimeout;
    let sums = [];
    window.setTimeout = (action, ms) => {
      const [list, index] = [sums, sums.length - 1];
      const timed = () => {
        const began = performance.now();
        action();
        list[index] += performance.now() - began;
      };
      return original(ms ? action : timed, ms);
    };
    for (const [type, name] of Object.entries({ pointerdown: "ahead", pointerup: "putOff" })) {
      durations[name] = [];
      addEventListener(type, () => (sums = durations[name]).push(0), true);
    }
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

  // A worker of its own that solves one deal after another, beside the game's.
  async function keepSolverBusy() {
    const worker = await turnThree.startSolver();
    let id = 0;
    const ask = () => {
      const request = { id: ++id, job: "solve", position: `k3-${id}`, positions: 100_000 };
      worker.postMessage(JSON.stringify(request));
    };
    worker.addEventListener("message", ask);
    ask();
    await new Promise((resolve) => worker.addEventListener("message", resolve));
  }

  // A point near the top edge of a card, since that much of a covered one shows. A pile stands
  // for its last card.
  function grip(target) {
    const on = cards().filter(({ dataset }) => dataset.card === target || dataset.pile === target);
    const boxes = [...on, document.getElementById(`slot-${target}`)]
      .filter(Boolean)
      .map((element) => element.getBoundingClientRect());
    const { x, y, width } = boxes.sort((a, b) => b.y - a.y)[0];
    return [x + width / 2, y + 8];
  }

  const turner = () => grip(document.getElementById("slot-turn") ? "turn" : "stock");

  async function python() {
    const module = document.querySelector("link[href$='interpreter.js']").href;
    return (await import(module)).loadPyodide();
  }

  const measures = { started, durations, timePutOff, countWakes };
  return { ...measures, still, nextFrame, keepSolverBusy, grip, turner, python };
})();
