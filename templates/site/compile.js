// Run by the build under Node. It starts the page as a phone will, and saves the bytecode of what that imported.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [folder, ...archives] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const name of archives) {
  python.unpackArchive(new Uint8Array(readFileSync(join(folder, name))), "zip", { extractDir: "/site" });
}
python.runPython(`
import marshal, pathlib, sys, zipfile
from importlib.util import MAGIC_NUMBER

sys.path.append("/site")
from zalp.site.browser import start

assert start("/site", "/kept")("GET", "/", "", b"").get("status") == 200
import jsonschema

roots = [root for root in sys.path if root == "/site" or root.endswith(".zip")]
files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
files |= set(map(str, pathlib.Path("/site/zalp").rglob("*.py")))
with zipfile.ZipFile("/bytecode.zip", "w") as saved:
    for root in roots:
        inside = zipfile.Path(root) if root.endswith(".zip") else pathlib.Path(root)
        for name in sorted(file[len(root) + 1 :] for file in files if file.startswith(root) and file.endswith(".py")):
            level = 0 if name.startswith("zalp/") else 2  # The libraries' docstrings would be a megabyte.
            code = compile((inside / name).read_bytes(), name, "exec", dont_inherit=True, optimize=level)
            saved.writestr(name, MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`);
writeFileSync(join(folder, "bytecode.zip"), python.FS.readFile("/bytecode.zip"));
