// Runs inline after boot.js: chooses the language, fetches its one file, and puts the page into it.
// Until then nothing shows. If the file cannot be had, the game starts in English.
(() => {
  "use strict";

  const PATIENCE_MS = 10000;

  const { boot, prefix } = window.turnThree;
  const { _ } = boot;
  const { locale: folder, languages } = document.currentScript.dataset;
  const codes = languages.split(" ");
  const root = document.documentElement;
  const key = `${prefix}language`;
  const tongue = (tag) => tag.split("-")[0].toLowerCase();

  function stored() {
    try {
      return localStorage.getItem(key);
    } catch (blocked) {
      return null;
    }
  }

  function choose(wishes) {
    const nearest = (wish) =>
      codes.includes(wish) ? wish : codes.find((code) => tongue(code) === tongue(wish));
    return wishes.filter(Boolean).map(nearest).find(Boolean) || "en";
  }

  // Resolves to null if the file cannot be had.
  function fetchWords(code) {
    const url = `${boot.site}${folder}/${code}.json`;
    const attempt = (cache) => fetch(url, { cache, priority: "high" }).then((got) => got.json());
    const words = attempt("default").catch(() => attempt("reload"));
    const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    return Promise.race([words.then((found) => (found.page ? found : null)), tooLate]).catch(
      () => null,
    );
  }

  function reword(parent, page) {
    for (const element of parent.children) {
      for (const [name, value] of Object.entries(page[element.getAttribute("data-words")] || {})) {
        if (name === "#html") element.innerHTML = value;
        else element.setAttribute(name, value);
      }
      reword(element.tagName === "TEMPLATE" ? element.content : element, page);
    }
  }

  function speak(code, catalogue) {
    root.lang = code;
    window.turnThree.language = { code, catalogue };
  }

  async function translate(code) {
    root.dataset.translating = "";
    const words = await fetchWords(code);
    if (words) {
      boot.texts = words.scripts;
      speak(code, words.python);
    }
    await boot.parsed;
    if (words) reword(root, words.page);
    delete root.dataset.translating;
  }

  // The file comes first: offline, a reload would trade a language that works for English.
  async function change(control) {
    const code = control.value;
    const refuse = (reason) => {
      control.value = root.lang;
      document.getElementById("language-fault").textContent = reason;
    };
    if (code !== "en" && !(await fetchWords(code))) {
      return refuse(_("That language could not be downloaded. Check your connection."));
    }
    try {
      localStorage.setItem(key, code);
    } catch (blocked) {
      return refuse(_("This browser cannot store your choice of language."));
    }
    location.reload();
  }

  function offerChoice() {
    const control = document.getElementById("language");
    if (!control || codes.length < 2) return;
    document.getElementById("languages").hidden = false;
    control.value = root.lang;
    control.onchange = (event) => {
      event.stopPropagation(); // It is not one of Python's settings.
      change(control);
    };
  }

  const wanted = choose([stored(), ...navigator.languages]);
  speak("en", "");
  if (wanted !== "en") boot.worded = translate(wanted);
  boot.worded.then(offerChoice);
})();
