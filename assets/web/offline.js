// Keeps this release for offline play, in place of the one before. service-worker.js serves it.
/* exported keepForOffline */

/**
 * @param {string} address of the module
 * @param {Blob} module as it was downloaded, which spares a second download
 * @returns {Promise<void>}
 */
async function keepForOffline(address, module) {
  await navigator.serviceWorker.register("service-worker.js");
  const { scope } = await navigator.serviceWorker.ready;
  const cache = await caches.open(`hunch ${scope}`);
  const moduleFile = new URL(address, scope).href;
  const links = [...document.querySelectorAll("link")].map((link) => link.href);
  const files = [...links.filter((link) => link.startsWith(scope)), new URL(QrReader.FILE, scope).href];

  // The page goes in last, and only if it is still this release's, so the cache is always whole.
  const page = await fetch(location.pathname, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(address)) return;
  await cache.addAll(files);
  if (!(await cache.match(moduleFile))) await cache.put(moduleFile, new Response(module));
  await cache.put(scope, page);

  for (const kept of await cache.keys()) {
    if (![scope, moduleFile, ...files].includes(kept.url)) await cache.delete(kept);
  }
  document.documentElement.dataset.offline = "ready";
}
