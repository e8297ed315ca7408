// Loads the game, or says that the browser is too old. Every browser must be able to read this
// file, so it is ES5.

(function () {
  /** @param {string} id */
  function show(id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
  }

  // `flat` came with Chromium 69 and iOS 12. .ci/browser/floor.test.js holds the page to those.
  if (!("flat" in Array.prototype)) {
    show("too-old");
    return;
  }
  show("connecting");
  var start = /** @type {HTMLScriptElement} */ (document.getElementById("start"));
  var game = document.createElement("script");
  game.type = "module";
  game.src = start.src.replace(/start\.js$/, "room.js");
  // A browser never asks again for a module that failed to arrive, until the page is loaded again.
  game.onerror = function () {
    setTimeout(function () {
      location.reload();
    }, 2000);
  };
  document.head.appendChild(game);
})();
