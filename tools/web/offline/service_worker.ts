// Keeps one whole version of the site. Each file is checked against its hash, so two versions are never mixed.
export {};

declare const self: ServiceWorkerGlobalScope;
/** The build gives these: each file's name with its integrity value, and a hash of them all. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

const { scope } = self.registration;
const family = `damips ${scope} `;
const ownCache = family + VERSION;
const names = Object.keys(FILES);

// Hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
function addressOf(name: string): string {
  return scope + (name === "index.html" ? "" : name);
}

async function keep(name: string): Promise<Response> {
  const cache = await caches.open(ownCache);
  const kept = await cache.match(addressOf(name));
  if (kept) return kept;
  const response = await fetch(addressOf(name), { cache: "no-cache", integrity: FILES[name] });
  await cache.put(addressOf(name), response.clone()).catch(() => undefined); // A full disk must not stop the page.
  return response;
}

async function dropOtherVersions(): Promise<void> {
  for (const key of await caches.keys()) if (key.startsWith(family) && key !== ownCache) await caches.delete(key);
  await self.clients.claim();
}

// Another tab would go on with the old page and the new engine.
async function takeOver(asker: ExtendableMessageEvent["source"]): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) asker?.postMessage("other tabs");
  else await self.skipWaiting();
}

self.addEventListener("install", (event) => {
  const isUpdate = self.registration.active !== null;
  event.waitUntil(Promise.all(names.filter((name) => isUpdate || !name.startsWith("grader.")).map(keep)));
});

self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? takeOver(event.source) : Promise.allSettled(names.map(keep)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = names.find((each) => [addressOf(each), scope + each].includes(origin + pathname));
  if (name && event.request.method === "GET") event.respondWith(keep(name));
});
