// The address, and the browser's Back button.
/* exported hunchAddress */

var hunchAddress = (() => {
  const hub = location.pathname + location.search;
  /** @type {string | undefined} */
  let newAddress;
  let isHubCovered = false;

  function follow() {
    if (location.hash) history.replaceState({ isAfterHub: true }, "");
    newAddress = location.hash;
    hunchPage.wake();
  }

  addEventListener("hashchange", follow);
  // A panel has the hub's own address, so a step back from it changes no hash.
  addEventListener("popstate", () => isHubCovered && !location.hash && follow());

  return {
    link: () => location.href,

    takeNew() {
      const address = newAddress;
      newAddress = undefined;
      return address;
    },

    /**
     * Keeps the hub one step back from any program.
     * @param {string} address empty for the hub
     */
    show(address) {
      if (history.state?.isAfterHub) {
        history.replaceState(history.state, "", hub + address);
      } else {
        history.replaceState(null, "", hub);
        if (address) history.pushState({ isAfterHub: true }, "", hub + address);
      }
    },

    /**
     * Keeps the hub one step back from a panel too.
     * @param {boolean} isCovered
     */
    coverHub(isCovered) {
      if (isCovered && !isHubCovered && !history.state?.isAfterHub) history.pushState({ isAfterHub: true }, "", hub);
      isHubCovered = isCovered;
    },
  };
})();
