// The service worker, which opens the page without a connection. The server puts RELEASE before
// this file, with a digest of the page, so a changed page is a changed worker.

/* global RELEASE */

const HOME = registration.scope;
const CACHE = `${HOME} ${RELEASE.digest}`;

// The list of settings is fixed for a release, and lets house rules be changed offline.
const KEPT = [...RELEASE.files.map((name) => `page/${name}`), "rules?lang=en", "rules?lang=nb"].map(
  (path) => new URL(path, HOME).href,
);

/** All or nothing: a release that is half fetched leaves the old one in place. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([
    new Request(HOME, { cache: "reload", headers: { Accept: "text/html" } }),
    ...KEPT.map((url) => new Request(url, { cache: "reload" })),
  ]);
  await skipWaiting();
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${HOME} `) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

function keptAs({ method, mode, url }) {
  const { origin, pathname, searchParams } = new URL(url);
  if (method !== "GET") return null;
  if (mode !== "navigate") return KEPT.includes(url) && url;
  return origin + pathname === HOME && !searchParams.has("format") && HOME;
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const url = keptAs(event.request);
  if (!url) return;
  const kept = caches.match(url, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
