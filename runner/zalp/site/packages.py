"""The Python that the site carries: Zalp and what it requires in a browser, in the versions installed here."""

import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from zalp.scenario.diagnostics import input_error

Files = dict[str, bytes]
"""Contents by path."""

_COMPILED = ("rpds-py",)
"""These need their wheel for WebAssembly. In the others, compiled code is only a short cut."""
_NEVER_IMPORTED = ("setuptools",)
"""pymorphy3 requires it only for Pythons that lack importlib.metadata."""
_UNUSED = (*EXTENSION_SUFFIXES, ".pyc", ".pyi", ".c", ".pyx")
_OF_INSTALLING = ("RECORD", "INSTALLER", "REQUESTED", "WHEEL", "direct_url.json")


def run(tool: str, *command: str | Path) -> None:
    try:
        subprocess.run(command, check=True, capture_output=True, encoding="utf-8", errors="replace")
    except subprocess.CalledProcessError as error:
        raise input_error("site-tool", tool=tool, said=error.stderr.strip().splitlines()[-10:]) from None


def unpacked(archive: Path) -> Files:
    with ZipFile(archive) as packed:
        return {each.filename: packed.read(each) for each in packed.infolist() if not each.is_dir()}


def required(python: str) -> dict[str, Distribution]:
    """What the judge's page needs under Pyodide, whose Python has this version."""
    browser = {
        "sys_platform": "emscripten",
        "platform_system": "Emscripten",
        "os_name": "posix",
        "python_version": python.rpartition(".")[0],
        "python_full_version": python,
    }
    found: dict[str, Distribution] = {}
    waiting = [Requirement("zalp[serve]")]
    while waiting:
        wanted = waiting.pop()
        name = canonicalize_name(wanted.name)
        if name not in (*found, *_NEVER_IMPORTED):
            found[name] = distribution(name)
            waiting += (
                each
                for each in map(Requirement, found[name].requires or ())
                if not each.marker or any(each.marker.evaluate(browser | {"extra": x}) for x in wanted.extras or [""])
            )
    del found["zalp"]
    return found


def _is_used(path: Path) -> bool:
    return not (path.name.endswith(_UNUSED) or path.name in _OF_INSTALLING or {"..", "tests"} & set(path.parts))


def library(installed: Distribution, python: str, abi: str) -> Files:
    """A package's files, with its licence."""
    if canonicalize_name(installed.name) not in _COMPILED:
        return {each.as_posix(): each.read_binary() for each in installed.files or () if _is_used(Path(each))}
    with TemporaryDirectory() as folder:
        target = ["--python-version", python, "--platform", f"pyemscripten_{abi}_wasm32", "--only-binary", ":all:"]
        run("pip", sys.executable, "-m", "pip", "download", "--no-deps", *target, "--dest", folder, installed.name)
        return unpacked(next(Path(folder).glob("*.whl")))


def own_files() -> Iterator[tuple[str, bytes]]:
    """Zalp's. In a checkout its schemas and templates are outside the package's folder."""
    for package in ("zalp", "zalp.schemas", "zalp.templates"):
        root = Path(import_module(package).__path__[0])
        for file in root.rglob("*"):
            inside = file.relative_to(root)
            if file.is_file() and _is_used(inside) and not file.name.startswith("."):
                yield Path(*package.split("."), inside).as_posix(), file.read_bytes()
