// Runs inline before download.js: turns away what cannot run the game, before megabytes are spent.
(() => {
  "use strict";

  const { boot } = window.turnThree;
  const { _ } = boot;

  function version(browser) {
    const [, number] = navigator.userAgent.match(`${browser}/(\\d+)`) || [];
    return Number(number || Infinity);
  }

  // Browsers built on Chrome name its version too. Those on an iPhone are all Safari inside,
  // whatever they are called, and CompressionStream came with the oldest one that will do.
  const recent =
    version("Chrome") >= boot.oldest.chrome &&
    version("Firefox") >= boot.oldest.firefox &&
    window.CompressionStream;

  if (location.protocol === "file:") {
    boot.fail(_("It was opened as a file, and needs a web server. Run: python build.py serve"));
  } else if (recent && typeof WebAssembly !== "object") {
    boot.fail(_("It needs WebAssembly, which this browser lacks or has turned off."));
  } else if (!(recent && WebAssembly.Tag)) {
    boot.fail(boot.tooOld);
  }
})();
