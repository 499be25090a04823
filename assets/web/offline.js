// Keeps this release for offline play, in place of the one before. service-worker.js serves it.
/* exported keepForOffline */

/** @returns {Promise<void>} */
async function keepForOffline() {
  await navigator.serviceWorker.register("service-worker.js");
  const { scope } = await navigator.serviceWorker.ready;
  const cache = await caches.open(`hunch ${scope}`);
  const links = [...document.querySelectorAll("link")];
  const files = [...new Set(links.map((link) => link.href))];

  // The page goes in last, and only if it is still this release's, so the cache is always whole.
  const page = await fetch(scope, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!files.every((file) => html.includes(file.slice(scope.length)))) return;
  await cache.addAll(files);
  await cache.put(scope, page);

  for (const kept of await cache.keys()) {
    if (kept.url !== scope && !files.includes(kept.url)) await cache.delete(kept);
  }
  document.documentElement.dataset.offline = "ready";
}
