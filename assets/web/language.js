// The page's own words, which are needed before the game has loaded. It chooses their language as
// src/shell/settings/language.rs does, and the game then keeps it in step.
/* global hunchWords */
/* exported hunchLanguage */

var hunchLanguage = (() => {
  const asked = new URLSearchParams(location.search).get("lang") ?? undefined;
  /** @type {Record<string, Record<string, string>>} */
  const words = hunchWords;

  /** @param {unknown} locale */
  function nearest(locale) {
    const [tags, wanted] = [Object.keys(words), String(locale).toLowerCase().replace("_", "-")];
    return tags.find((tag) => tag.toLowerCase() === wanted) ?? tags.find((tag) => tag.split("-")[0] === wanted.split("-")[0]);
  }

  function saved() {
    try {
      return JSON.parse(localStorage.getItem("hunch/save.json") ?? "{}").language;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} id of a message in page.ftl
   * @param {Record<string, string | number>} values
   */
  function say(id, values = {}) {
    const message = words[document.documentElement.lang]?.[id] ?? words.en[id];
    return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  }

  /** @param {string} tag */
  function show(tag) {
    document.documentElement.lang = tag;
    document.title = say("page-title");
    document.querySelector("meta[name=description]")?.setAttribute("content", say("page-description"));
    document.getElementById("progress")?.setAttribute("aria-label", say("page-loading"));
    document.getElementById("reload")?.replaceChildren(say("page-reload"));
  }

  show([asked, saved(), ...navigator.languages].map(nearest).find(Boolean) ?? "en");

  return {
    say,
    show,
    asked: () => asked,
    ofBrowser: () => navigator.languages.join(),

    /** The page's address for a shared link, which must not choose its reader's language. */
    site() {
      const site = new URL(location.href);
      site.hash = "";
      if (asked !== undefined) site.searchParams.delete("lang");
      return site.href;
    },
  };
})();
