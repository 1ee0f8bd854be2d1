"""Run inside Pyodide: opens every page, and packs what that imports, compiled for this Python."""

import json
import marshal
import pkgutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath

WORK = Path("/work")
LIBRARIES, TUTOR = WORK / "libraries", Path("/tutor")
STANDARD = next(path for path in sys.path if path.endswith(".zip"))
# The parts of the tutor that need Jupyter or a terminal.
INSTALLED_ONLY = {"serving", "static", "notebooks", "widgets.py", "cli.py", "__main__.py"}
NEVER_RUN = {"__pycache__", "tests", "f2py", "_pyinstaller", "_examples", "include", "bin"}
NOT_DATA = {".pyi", ".pxd", ".a", ".typed", ".c", ".h", ".pc", ".ini", ".md", ".rst"}
LOOK = json.dumps({"type": "Look", "id": "survey", "search": "", "moved": False})

type Files = dict[str, bytes]


def open_every_page() -> Iterator[str]:
    """Gives a sentence on each page that does not work here."""
    for part in ("pages", "progress", "site"):
        package = import_module(f"hearts_tutor.{part}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    tab = import_module("hearts_tutor.site.tab").Tab("/progress")
    for notebook in json.loads((WORK / "notebooks.json").read_text("utf-8")):
        tab.open(json.dumps(notebook))
        for slot in notebook["slots"]:
            try:
                tab.receive(slot["cell"], slot["place"], LOOK)
                fault = json.loads(tab.frame())["error"]
            except LookupError as failure:
                fault = failure
            if fault:
                yield f"{notebook['name']} does not work in a browser. {fault}"


def files_in(folder: Path, without: set[str]) -> Files:
    names = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {
        str(name): (folder / name).read_bytes()
        for name in names
        if without.isdisjoint(name.parts) and name.suffix not in NOT_DATA
        if not name.parts[0].endswith(".dist-info")
    }


def module_of(file: str) -> str | None:
    for suffix in ("/__init__.py", ".py", *EXTENSION_SUFFIXES):
        if file.endswith(suffix):
            return file.removesuffix(suffix).replace("/", ".")
    return None


def take_spares(files: Files, imported: set[str]) -> Files:
    unused = [name for name in files if (module := module_of(name)) and module not in imported]
    return {name: files.pop(name) for name in unused}


def compiled(files: Files, optimize: int) -> Files:
    """Compiling is most of the time that Python would take to start."""
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # with no source to check against
    sources = [name for name in files if PurePosixPath(name).suffix == ".py"]
    for name in sources:
        code = compile(files.pop(name), name, "exec", dont_inherit=True, optimize=optimize)
        files[f"{name}c"] = header + marshal.dumps(code)
    return files


def write(name: str, files: Files) -> None:
    with zipfile.ZipFile(WORK / f"{name}.zip", "w") as archive:
        for file, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(file), content)


def main() -> None:
    sys.path += [str(LIBRARIES), str(TUTOR)]
    faults = list(open_every_page())
    (WORK / "faults.json").write_text(json.dumps(faults))
    # `codecs` fetches a decoder by name, and zipfile asks for this one before Spares is in place.
    imported = {*sys.modules, "encodings.cp437", "encodings.utf_8_sig", "encodings.ascii"}
    with zipfile.ZipFile(STANDARD) as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    libraries = files_in(LIBRARIES, NEVER_RUN)
    own = files_in(TUTOR / "hearts_tutor", INSTALLED_ONLY | {"__pycache__"})
    tutor = {f"hearts_tutor/{name}": content for name, content in own.items()}
    spares = take_spares(standard, imported) | take_spares(libraries, imported)
    names = sorted(filter(None, map(module_of, spares)))
    tutor["hearts_tutor/site/spares.txt"] = "\n".join(names).encode()
    write("standard", compiled(standard, optimize=2))
    write("libraries", compiled(libraries, optimize=2))
    write("tutor", compiled(tutor, optimize=0))
    write("spares", spares)


main()
