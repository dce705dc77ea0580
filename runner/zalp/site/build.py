"""The site's files. The same inputs give the same bytes, so that a phone downloads only what has changed."""

import gzip
import json
import shutil
from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from zalp.report.rendering.environments import BUILT_IN
from zalp.report.rendering.layouts import as_json, lay_out
from zalp.report.rendering.phrasebook import FALLBACK, languages, phrasebook
from zalp.scenario.diagnostics import input_error
from zalp.site import icons
from zalp.site.browser import RULES_FOLDER
from zalp.site.packages import Files, library, own_files, required, run, unpacked
from zalp.site.phone import Phone

PYODIDE = "314.0.8"
LATE = "dictionary.bin"
"""Russian's dictionary is larger than all the rest, so the page starts without it."""
_IN_LATE = ("pymorphy3", "pymorphy3-dicts-ru", "dawg2-python")
_SOURCES = BUILT_IN / "site"
_NOTICES = ("loading", "failed", "updated")


def _packed(files: Files) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def _squeezed(content: bytes) -> bytes:
    """Few hosts compress such files, so the build does. They end in .bin, since a host may unpack a .gz."""
    return gzip.compress(content, mtime=0)


def _tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise input_error("site-no-node")
    return found


def _python(scratch: Path, rules: Path | None) -> Files:
    """Pyodide, and the archives that it runs."""
    quietly = ["--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts", "--prefer-offline"]
    run("npm", _tool("npm"), "install", *quietly, "--prefix", scratch, f"pyodide@{PYODIDE}")
    pyodide = scratch / "node_modules" / "pyodide"
    about = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    archives: dict[str, Files] = {
        "stdlib.bin": unpacked(pyodide / "python_stdlib.zip"),
        "libraries.bin": {},
        "zalp.bin": dict(own_files()),
        LATE: {},
    }
    for name, installed in required(about["python"]).items():
        archives[LATE if name in _IN_LATE else "libraries.bin"] |= library(
            installed, about["python"], about["abi_version"]
        )
    archives = _compiled(archives, scratch)
    archives["event.bin"] = {f"{RULES_FOLDER}/{rules.name}": rules.read_bytes()} if rules else {}
    return {name: _squeezed(_packed(files)) for name, files in archives.items()} | {
        "pyodide.json": as_json({"info": about, "packages": {}}).encode(),
        # Hosts differ in the types that they give to .mjs and .wasm.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.bin": _squeezed((pyodide / "pyodide.asm.wasm").read_bytes()),
    }


def _compiled(archives: dict[str, Files], scratch: Path) -> dict[str, Files]:
    """With bytecode for the modules that the page imports, as compiling them would take most of each start."""
    for name, files in archives.items():
        (scratch / name).write_bytes(_packed(files))
    shutil.copy(_SOURCES / "compile.js", scratch / "compile.mjs")
    run("node", _tool("node"), scratch / "compile.mjs", scratch, *list(archives)[1:])
    bytecode = unpacked(scratch / "bytecode.zip")
    return {
        name: {f"{path}c" if path in bytecode else path: bytecode.get(path, each) for path, each in files.items()}
        for name, files in archives.items()
    }


def _manifest(lang: str) -> bytes:
    manifest = {
        "name": phrasebook(lang).say("web.title"),
        "short_name": phrasebook(lang).say("site.name"),
        "lang": lang,
        "start_url": "./",
        "display": "standalone",
        "background_color": icons.PAPER,
        "theme_color": icons.RED,
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
            for size in icons.SIZES
        ],
    }
    return as_json(manifest).encode()


def site_files(rules: Path | None = None, lang: str | None = None) -> Files:
    """Without `lang` the page opens in the phone's language."""
    with TemporaryDirectory() as scratch:
        files, app = _python(Path(scratch), rules), Phone(Path(scratch, "kept")).app
        # One window shows page after page, so each run of the page's script needs names of its own.
        files["page.js"] = b"(() => {\n%b\n})();\n" % app.test_client().get("page.js").data
    routes = (each.rule for each in app.url_map.iter_rules() if "GET" in (each.methods or ()))
    paths = {route.removeprefix("/") for route in routes} - files.keys()
    phrases = phrasebook(lang or FALLBACK)
    notices = {each: {key: phrasebook(each).say(f"site.{key}") for key in _NOTICES} for each in languages()}
    settings = {"lang": lang, "paths": sorted(paths), "notices": notices}
    files |= {name: (_SOURCES / name).read_bytes() for name in ("shell.js", "python.js")}
    files |= {f"icon-{size}.png": icons.icon(size) for size in icons.SIZES}
    files["manifest.json"] = _manifest(phrases.lang)
    files["index.html"] = lay_out(phrases, "site/index.html.j2", settings=settings).encode()
    hashes = {name: f"sha256-{b64encode(sha256(files[name]).digest()).decode()}" for name in sorted(files)}
    build = as_json({"files": hashes, "paths": settings["paths"]})
    return files | {"offline.js": f"const BUILD = {build}".encode() + (_SOURCES / "offline.js").read_bytes()}
