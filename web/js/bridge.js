// Runs inline. A call from Python into JavaScript takes longer than most of what it asks for, and
// so does each look-up of a field or method. These do in one call what would take Python several.
window.turnThree.bridge = (() => {
  "use strict";

  const pressed = new Set();
  addEventListener("pointerdown", ({ pointerId }) => pressed.add(pointerId), true);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerId }) => pressed.delete(pointerId), true);
  }

  return {
    // A listener that gives `heard` these fields of the event, and cancels it if told to. With a
    // selector it hears only events within such an element, and first gives its id and command.
    listener(heard, fields, selector) {
      const names = fields.split(" ").filter(Boolean);
      return (event) => {
        const values = names.map((name) => event[name]);
        if (selector) {
          const hit = event.target.closest?.(selector);
          if (!hit) return;
          values.unshift(hit.id, hit.dataset.do ?? "", hit.dataset.with ?? "");
        }
        if (heard(...values)) event.preventDefault();
      };
    },
    whilePressed: (listener) => (event) => pressed.has(event.pointerId) && listener(event),
    cancel: (event) => event.preventDefault(),

    setAttribute(element, name, value) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value);
    },
    setText(element, text) {
      // Editing a text node takes half as long as replacing it.
      if (element.firstChild instanceof Text && !element.firstChild.nextSibling) {
        element.firstChild.data = text;
      } else element.textContent = text;
    },
    setStyle(element, css) {
      element.style.cssText = css;
    },
    // Whatever is false stays as it is.
    drawCard(card, transform, height, classes, pile, face) {
      if (transform) card.style.transform = transform;
      if (height) card.style.zIndex = height;
      if (classes) card.className = classes;
      if (pile) card.setAttribute("data-pile", pile);
      if (face) card.setAttribute("data-face", face);
    },
    corner(element) {
      const { left, top } = element.getBoundingClientRect();
      return `${left} ${top}`;
    },
    hasOpenDialog: () => Boolean(document.querySelector("dialog[open]")),

    getItem: (area, key) => area.getItem(key),
    setItem: (area, key, text) => (text === undefined ? area.removeItem(key) : area.setItem(key, text)),
    // `changes` is JSON, by name, with null for what is to be deleted. `written` gets `number`.
    writeAll(database, store, changes, number, written, aborted) {
      const writing = database.transaction(store, "readwrite");
      writing.oncomplete = () => written(number);
      writing.onabort = () => aborted(writing.error?.name);
      for (const [name, text] of Object.entries(JSON.parse(changes))) {
        if (text === null) writing.objectStore(store).delete(name);
        else writing.objectStore(store).put(text, name);
      }
    },
  };
})();
