// Stands in for the network: the page's links, forms and fetches go to Python, and its answers become the page.
const { lang: eventLang, paths, notices } = JSON.parse(document.querySelector("#settings").textContent);
const HERE = new URL("./", import.meta.url);
const LANG_KEY = `zalp-lang ${HERE.pathname}`;
const python = new Worker(new URL("python.js", HERE), { type: "module" });
const broken = new Promise((done) => (python.onerror = (event) => done({ failure: event.message ?? "python.js" })));

let lang = [new URLSearchParams(location.search).get("lang"), localStorage[LANG_KEY], eventLang]
  .concat(navigator.languages.map((each) => each.slice(0, 2)), document.documentElement.lang)
  .find((each) => Object.hasOwn(notices, each));
let shown = ""; // The address of the page, without its fragment.
let latest = 0;
let touched = false;
let outdated = false;
let offline = false;

const pathOf = (url) => url.pathname.slice(HERE.pathname.length).replace(/^index\.html$/, "");
const isOurs = (url) => url.href.startsWith(HERE.href) && paths.includes(pathOf(url));
const whole = (url) => url.pathname + url.search;

function notify(key, detail = "") {
  document.querySelector(".notice")?.remove();
  const notice = Object.assign(document.createElement("p"), { className: "notice", role: "status" });
  notice.textContent = `${notices[lang][key]} ${detail.trim().split("\n").pop()}`;
  document.body.prepend(notice);
}

/** Python's response, and the address that it came from after any redirects. */
async function ask(request) {
  const url = new URL(request.url);
  if (request.method === "GET" && !url.searchParams.has("lang")) url.searchParams.set("lang", lang);
  const { port1, port2 } = new MessageChannel();
  const kind = request.headers.get("Content-Type") ?? "";
  const body = new Uint8Array(await request.arrayBuffer());
  python.postMessage({ method: request.method, address: `/${pathOf(url)}${url.search}`, kind, body }, [port2]);
  const answer = await Promise.race([broken, new Promise((done) => (port1.onmessage = ({ data }) => done(data)))]);
  if (answer.failure) throw new Error(answer.failure);
  const response = new Response(answer.body, { status: answer.status, headers: answer.headers });
  const next = response.headers.get("Location");
  return next ? ask(new Request(new URL(next, url))) : { response, url };
}

const fromNetwork = fetch;
window.fetch = async (address, options) => {
  const request = new Request(address, options);
  return isOurs(new URL(request.url)) ? (await ask(request)).response : fromNetwork(request);
};

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Opening the document anew also drops the last page's listeners, as leaving a page does. */
function show(html, scroll) {
  shown = whole(location);
  touched = false;
  document.open();
  listen();
  document.write(html);
  document.close();
  localStorage[LANG_KEY] = lang = document.documentElement.lang;
  markOffline();
  const anchor = document.getElementById(location.hash.slice(1));
  if (anchor && scroll === undefined) anchor.scrollIntoView();
  else scrollTo(0, scroll ?? 0);
}

/** `again` is for a page that is in the history already. There a posted form's fields are kept with its address. */
async function visit(address, body, again = false) {
  const turn = ++latest;
  const asked = new URL(address);
  const posted = body instanceof URLSearchParams && isOurs(asked) ? String(body) : null;
  const enter = (url, state) => {
    if (!again) history.replaceState({ ...history.state, scroll: scrollY }, "");
    if (again || whole(url) === shown) history.replaceState(again ? history.state : state, "", url);
    else history.pushState(state, "", url);
  };
  document.documentElement.ariaBusy = "true";
  try {
    const { response, url } = await ask(new Request(asked, body ? { method: "POST", body } : {}));
    const file = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
    if (file) return save(await response.blob(), file[1]);
    const html = await response.text();
    if (turn !== latest) return;
    enter(isOurs(url) ? url : new URL(location), { posted });
    // The next page is the new build's business, and the history has all that it needs.
    if (outdated) return location.reload();
    show(html, again ? history.state?.scroll : undefined);
  } catch (error) {
    notify("failed", error.message);
  } finally {
    if (turn === latest) document.documentElement.ariaBusy = null;
  }
}

function revisit() {
  const posted = history.state?.posted;
  return visit(location, posted && new URLSearchParams(posted), true);
}

function follow(event) {
  const link = event.target.closest?.("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  const url = new URL(link.getAttribute("href"), location);
  if (!isOurs(url) || (url.hash && whole(url) === whole(location))) return;
  event.preventDefault();
  visit(url);
}

function submit(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  // A field called "action" hides the form's own property, so the attributes are read.
  const setting = (name) => event.submitter?.getAttribute(`form${name}`) ?? event.target.getAttribute(name);
  const url = new URL(setting("action") ?? "", location);
  const fields = new FormData(event.target, event.submitter);
  if (setting("method")?.toLowerCase() !== "post") {
    url.search = new URLSearchParams(fields);
    return visit(url);
  }
  if (!isOurs(url)) navigator.storage?.persist?.(); // It is no page, so it is something to keep.
  visit(url, setting("enctype") ? fields : new URLSearchParams(fields));
}

function listen() {
  addEventListener("click", follow);
  addEventListener("submit", submit);
  addEventListener("input", () => (touched = true));
  addEventListener("popstate", () => whole(location) === shown || revisit());
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

function markOffline() {
  document.documentElement.toggleAttribute("data-offline", offline);
}

/** Registering also takes up a first download that was cut short. Without a network it fails, and that is fine. */
function lookForUpdate() {
  navigator.serviceWorker
    ?.register(new URL("offline.js", HERE), { updateViaCache: "none" })
    .then((registration) => registration.update())
    .catch(() => {});
}

offline = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  outdated = offline;
  offline = true;
  markOffline();
  if (outdated && touched) notify("updated");
  else if (outdated) location.reload();
});
history.scrollRestoration = "manual";
notify("loading");
if (offline) lookForUpdate();
await revisit();
if (!offline) lookForUpdate();
