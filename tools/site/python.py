"""The Python that the browser downloads: Pyodide, the libraries that pages import, and ours."""

import gzip
import json
import lzma
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from importlib.metadata import packages_distributions, version
from pathlib import Path

from hearts_tutor.game import HeartsError

from ..node import ROOT, node

PYODIDE = ROOT / "node_modules" / "pyodide"
WHEELS = ROOT / "build" / "wheels"
OWN_PINS = {"numpy": "2.6.0"}  # the release in constraints.txt has no wheel for the browser
_IMPORTED_BY_PAGES = """
import importlib, pkgutil, sys
before = set(sys.modules)
for part in "pages", "progress", "site":
    package = importlib.import_module(f"hearts_tutor.{part}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - {"hearts_tutor"})
"""


def lock_file() -> dict[str, dict[str, str]]:
    """Pyodide's own, less the packages that it would fetch from another host."""
    info = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]
    return {"info": info, "packages": {}}


def requirements() -> list[str]:
    command = [sys.executable, "-c", _IMPORTED_BY_PAGES]
    modules = subprocess.check_output(command, cwd=ROOT, text=True).split()
    providers = packages_distributions()
    names = {name for module in modules for name in providers.get(module, [])}
    return sorted(f"{name}=={OWN_PINS.get(name) or version(name)}" for name in names)


def wheel(requirement: str) -> Path:
    info = lock_file()["info"]
    folder = WHEELS / info["abi_version"] / requirement
    if not any(folder.glob("*.whl")):
        pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet", "download"]
        platform = f"--platform=pyemscripten_{info['abi_version']}_wasm32"
        options = [platform, f"--python-version={info['python']}", "--only-binary=:all:"]
        subprocess.run([*pip, *options, "--no-deps", f"--dest={folder}", requirement], check=True)
    return next(folder.glob("*.whl"))


def pack(notebooks: Sequence[object], work: Path) -> dict[str, bytes]:
    """Each download, by name. They are compressed here, since a file host may not do it."""
    for requirement in requirements():
        with zipfile.ZipFile(wheel(requirement)) as archive:
            archive.extractall(work / "libraries")
    (work / "notebooks.json").write_text(json.dumps(notebooks), "utf-8")
    node("frontend/site/survey.ts", work)
    if faults := json.loads((work / "faults.json").read_text("utf-8")):
        raise HeartsError("\n".join(faults))
    parts = {name: work / f"{name}.zip" for name in ("standard", "libraries", "tutor")}
    parts["interpreter"] = PYODIDE / "pyodide.asm.wasm"
    parts["glue"] = PYODIDE / "pyodide.asm.mjs"
    packed = {name: gzip.compress(file.read_bytes(), 7, mtime=0) for name, file in parts.items()}
    return packed | {"spares": lzma.compress((work / "spares.zip").read_bytes(), preset=4)}


def licences(work: Path) -> str:
    """Of all that the site holds and we did not write."""
    used = json.loads((ROOT / "package.json").read_text("utf-8"))["dependencies"]
    texts = []
    for name in used:
        folder = ROOT / "node_modules" / name
        about = json.loads((folder / "package.json").read_text("utf-8"))
        texts.append(f"{name} {about['version']}: {about['license']}. {about.get('homepage', '')}")
        texts += [file.read_text("utf-8") for file in sorted(folder.glob("LICEN*"))]
    texts.append(f"Python {lock_file()['info']['python']}, which is part of Pyodide: PSF-2.0.")
    for folder in sorted((work / "libraries").glob("*.dist-info")):
        found = [file for file in sorted(folder.rglob("LICEN*")) if file.is_file()]
        texts += [folder.stem, *(file.read_text("utf-8") for file in found)]
    return "\n\n".join(texts)
