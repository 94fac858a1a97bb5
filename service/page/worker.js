// The service worker, which opens the page without a connection. The server puts RELEASE before
// this file, with a digest of the page, so a changed page is a changed worker.

/* global RELEASE */

const HOME = registration.scope;
const CACHE = `${HOME} ${RELEASE.digest}`;

const urlOf = (path) => new URL(path, HOME).href;

const FILES = RELEASE.files.map(urlOf);
const LANGUAGES = ["en", "nb"];

// A worker fetches through the browser's cache, which may hold an earlier release's answer.
const ANEW = { cache: "reload" };

// The phones at a table share an address, and so a proxy's limit on requests. With this pause
// before each, eight of them stay under 50 a second.
const PAUSE_MS = 200;

/** During a deploy, any call may reach a replica that has another release. */
async function fetched(url, options) {
  const response = await fetch(url, options);
  const version = response.headers.get("X-Pontoon-Version") ?? RELEASE.version;
  if (!response.ok || version !== RELEASE.version) throw new Error(`Not of this release: ${url}`);
  // Read at once, as a body that waits holds one of the browser's few connections.
  return { url, response, text: await response.clone().text() };
}

async function fetchedInTurn(urls, options) {
  const parts = [];
  for (const url of urls) {
    await new Promise((paused) => setTimeout(paused, PAUSE_MS));
    parts.push(await fetched(url, options));
  }
  return parts;
}

/** The settings and the presets' sheets are fixed for a release, and let Rules work offline. */
async function rules() {
  const inEachLanguage = (path) => LANGUAGES.map((lang) => urlOf(`${path}lang=${lang}`));
  const catalogues = await fetchedInTurn(inEachLanguage("rules?"), ANEW);
  const presets = Object.keys(JSON.parse(catalogues[0].text).presets);
  const sheets = presets.flatMap((name) => inEachLanguage(`rules?preset=${name}&`));
  return [...catalogues, ...(await fetchedInTurn(sheets, ANEW))];
}

/** All or nothing: a release that is half fetched leaves the old one in place. */
async function keepRelease() {
  const home = await fetched(HOME, { ...ANEW, headers: { Accept: "text/html" } });
  if (!home.text.includes(RELEASE.digest)) throw new Error("The page is of another release.");
  const parts = [home, ...(await fetchedInTurn(FILES)), ...(await rules())];
  const cache = await caches.open(CACHE);
  await Promise.all(parts.map(({ url, response }) => cache.put(url, response)));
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
  if (mode !== "navigate")
    return (FILES.includes(url) || origin + pathname === urlOf("rules")) && url;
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
