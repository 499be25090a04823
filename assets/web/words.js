// Made from assets/words/*/page.ftl by `HUNCH_WRITE=1 cargo test the_page_has`.
/* exported hunchWords */

var hunchWords = {
  "en": {
    "page-description": "Find the number in three guesses, then see how much was skill and how much was luck.",
    "page-graphics-lost": "The browser took the graphics away. Reload this page to carry on.",
    "page-lacks": "Hunch needs {feature}, which this browser lacks or has turned off.",
    "page-loading": "Loading",
    "page-not-downloaded": "Hunch could not be downloaded. Check your connection, then reload this page.",
    "page-not-started": "Hunch could not start. Its file may be damaged, or this browser may be too old.",
    "page-refused": "The site answered {status} for {address}",
    "page-reload": "Reload",
    "page-stalled": "The download has stopped. Check your connection, then wait or reload this page.",
    "page-stopped": "Hunch has stopped. Reload this page to carry on.",
    "page-title": "Hunch: guess the number"
  }
};
