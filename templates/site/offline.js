// The service worker. BUILD, which the build puts above, has each file's hash, so any change makes this a new worker.
const HERE = registration.scope;
const CACHE = `zalp ${HERE}`;
const keyOf = (name) => `${HERE}${name}?${encodeURIComponent(BUILD.files[name])}`;

// A build takes over only when all of it is here, so a broken upload or a lost signal leaves the last one working.
async function install() {
  const cache = await caches.open(CACHE);
  for (const [name, hash] of Object.entries(BUILD.files)) {
    if (await cache.match(keyOf(name))) continue;
    // Some hosts redirect index.html to its folder, and some add to it.
    const response = await (name === "index.html"
      ? fetch(HERE, { cache: "no-cache" })
      : fetch(HERE + name, { cache: "no-cache", integrity: hash }));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    await cache.put(keyOf(name), new Response(await response.blob(), { headers: typeOf(response) }));
  }
  await skipWaiting();
}

const typeOf = (response) => ({ "Content-Type": response.headers.get("Content-Type") ?? "" });

async function activate() {
  const cache = await caches.open(CACHE);
  const current = Object.keys(BUILD.files).map(keyOf);
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
  await clients.claim();
}

async function kept(name) {
  const cache = await caches.open(CACHE);
  return (await cache.match(keyOf(name))) ?? fetch(HERE + name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// Whatever else the host has in this folder is left alone.
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.startsWith(HERE) && address.slice(HERE.length);
  if (BUILD.paths.includes(name)) event.respondWith(kept("index.html"));
  else if (Object.hasOwn(BUILD.files, name)) event.respondWith(kept(name));
});
