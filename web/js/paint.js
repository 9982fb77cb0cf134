// Runs inline: puts up the picture of the table that Python last stored, so that a returning player
// sees their own cards at once. It knows coordinates and class names, and no rules.
(() => {
  "use strict";

  const ATTRIBUTES = /^(class|data-[a-z-]+|aria-disabled|hidden)$/;
  const WORDS = ["#text", "data-caption"];
  const { boot, prefix } = window.turnThree;
  const root = document.documentElement;
  let foreign = false;

  function dress(element, looks) {
    for (const [name, value] of Object.entries(looks)) {
      if (foreign && element.translate && WORDS.includes(name)) continue;
      if (name === "#text") element.textContent = value;
      else if (name === "#style") element.style.cssText = value;
      else if (ATTRIBUTES.test(name)) element.setAttribute(name, value);
    }
    return element;
  }

  // The page has one card of each face, and card-7H-2 is a second.
  function copy(id) {
    const first = /^card-..-\d$/.test(id) && document.getElementById(id.slice(0, -2));
    return first && Object.assign(first.cloneNode(true), { id });
  }

  function paint(picture, tabsGame) {
    if (picture.format !== 1) return;
    foreign = (picture.language || "en") !== root.lang;
    dress(root, picture.root);
    const linked = /deal|puzzle/i.test(location.search + location.hash);
    if (linked || (tabsGame && tabsGame !== picture.game)) return;

    const table = document.getElementById("table");
    const [width, height] = picture.size;
    const fit = Math.min(table.clientWidth / width, table.clientHeight / height);
    // A phone's height changes with its address bar, and that leaves the cards much as they were.
    const scale = table.clientWidth === width ? 1 : fit;
    // Before anything more is measured: this is what hides the art that is out of sight.
    table.dataset.painted = picture.game;
    for (const [id, looks] of Object.entries(picture.nodes)) {
      const element = document.getElementById(id) || copy(id); // Another release may lack it.
      if (element) dress(element, looks);
      if (element?.dataset.card) document.getElementById("ghost").before(element); // As they lie.
    }
    for (const card of table.querySelectorAll(".card:not([data-pile])")) {
      delete card.dataset.card; // This game's deck does not have it.
      document.getElementById("spare-cards").append(card);
    }
    const slots = picture.slots.map((looks) => dress(document.createElement("div"), looks));
    document.getElementById("slots").append(...slots);
    // In a window of another size the picture is only a likeness, until Python lays the table out.
    if (table.clientWidth !== width || table.clientHeight !== height) {
      const shift = (table.clientWidth - width * scale) / 2;
      table.style.transform = `translateX(${shift}px) scale(${scale})`;
    }
  }

  function paintStored() {
    try {
      const picture = localStorage.getItem(`${prefix}picture`);
      if (picture) paint(JSON.parse(picture), sessionStorage.getItem(`${prefix}last`));
    } catch {
      // Blocked storage or a damaged picture: Python draws the table a moment later.
    }
  }

  if ("translating" in root.dataset) boot.worded.then(paintStored);
  else paintStored();
})();
