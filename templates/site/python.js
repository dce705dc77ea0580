// A worker that runs Zalp under Pyodide. Each message is a request, with a port for its response.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const HERE = new URL("./", import.meta.url);
const PACKAGES = "/site";
// The browser's store takes this name, so two events on one host keep apart.
const KEPT = `/zalp-${encodeURIComponent(HERE.pathname)}`;

const fromSite = fetch;
async function download(name) {
  const response = await fromSite(new URL(name, HERE), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const body = name.endsWith(".bin") ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  return new Response(body).arrayBuffer();
}

async function start() {
  const packages = ["libraries.bin", "zalp.bin", "event.bin"].map(download);
  const runtime = ["pyodide.json", "stdlib.bin", "pyodide.bin"].map(download);
  const [lock, stdlib, code, ...archives] = await Promise.all([...runtime, ...packages]);
  // Pyodide waits for ever on a download that fails, so it is handed its files, and can fetch nothing itself.
  const own = {
    "pyodide.asm.wasm": new Response(code, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(stdlib),
  };
  self.fetch = async (address) => own[String(address).split("/").pop()];
  const lockFileContents = new TextDecoder().decode(lock);
  const python = await loadPyodide({ indexURL: HERE.href, lockFileContents, createPyodideModule });
  const unpack = (archive) => python.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  archives.forEach(unpack);
  python.FS.mkdir(KEPT);
  python.FS.mount(python.FS.filesystems.IDBFS, {}, KEPT);
  python.runPython(`import sys; sys.dont_write_bytecode = True; sys.path.append("${PACKAGES}")`);
  const respond = python.pyimport("zalp.site.browser").start(PACKAGES, KEPT);
  return { python, unpack, respond };
}
const started = start();
started.catch(() => {}); // Each request reports it.

async function answer({ method, address, kind, body }) {
  const { python, unpack, respond } = await started;
  const sync = (inwards) =>
    new Promise((done, fail) => python.FS.syncfs(inwards, (error) => (error ? fail(error) : done())));
  const ask = () => {
    const bytes = python.toPy(body);
    const response = respond(method, address, kind, bytes);
    const plain = response.toJs({ dict_converter: Object.fromEntries });
    bytes.destroy();
    response.destroy();
    return plain;
  };
  await sync(true);
  let response = ask();
  if (response.missing) {
    unpack(await download("dictionary.bin"));
    python.runPython("import importlib; importlib.invalidate_caches()");
    response = ask();
  }
  if (response.missing) throw new Error(`No module named ${response.missing}`);
  if (method !== "GET") await sync(false);
  return response;
}

// One request at a time, and where the browser can see to it, among all its tabs: they share what is kept.
let queue = Promise.resolve();
const alone = (work) => (navigator.locks ? navigator.locks.request(KEPT, work) : work());
self.onmessage = ({ data, ports: [port] }) => {
  queue = queue
    .then(() => started)
    .then(() => alone(() => answer(data)))
    .catch((error) => ({ failure: String(error?.message ?? error) }))
    .then((response) => port.postMessage(response));
};
