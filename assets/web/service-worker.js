// Serves what offline.js has kept. The network comes first, so a new release shows at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** A file with a hash in its name never changes. */
const HASHED = /[0-9a-f]{12}[^/]*$/;
const PATIENCE_MS = 4000;

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { scope } = worker.registration;
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(path);
  const options = { cacheName: `hunch ${scope}`, ignoreVary: true };
  const stored = await caches.match(isPage ? scope : request, options).catch(() => undefined);
  if (!stored) return fetch(request);
  // A copy forgets any redirect that it came by, for which a browser would refuse it as a page.
  const kept = new Response(stored.body, { headers: stored.headers });
  if (HASHED.test(path)) return kept;
  /** @param {Response} reply */
  const isGood = (reply) => reply.ok || reply.type === "opaqueredirect";
  const fresh = fetch(request, { cache: "no-cache" }).then((reply) => (isGood(reply) ? reply : kept), () => kept);
  /** @type {Promise<Response>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, patience]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
