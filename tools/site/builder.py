"""Puts the site together: assets, a page for each notebook, and what makes it an app."""

import base64
import hashlib
import json
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader

from hearts_tutor.game import HeartsError
from hearts_tutor.serving.notebooks import NOTEBOOKS, notebooks_in
from hearts_tutor.serving.requests.lessons import Lessons
from tools.frontend import generate

from ..node import ROOT, node
from . import python
from .assets import Assets, digest
from .notebook import Notebook

STATIC = ROOT / "hearts_tutor" / "static"
TEMPLATE = ROOT / "hearts_tutor" / "serving" / "jupyter" / "voila" / "templates" / "hearts"
SERVICE_WORKER = "service-worker.js"
FELT, PAPER = "#17654a", "#faf7f0"
_UNMARKED = "this-build-has-no-mark-yet"
_TEMPLATES = Environment(loader=FileSystemLoader([Path(__file__).parent, TEMPLATE, STATIC]))
_TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # and keys keep their order


def build(out: Path, lessons: Path = NOTEBOOKS) -> dict[str, Any]:
    """The course and `lessons`, in place of any site in `out`. Returns what its pages share."""
    if out.exists() and any(out.iterdir()) and not (out / SERVICE_WORKER).exists():
        raise HeartsError(f"{out} has other files in it. Choose a new or empty folder.")
    library = Lessons(root_dir=str(lessons))
    names = notebooks_in(NOTEBOOKS) | notebooks_in(lessons)
    notebooks = [Notebook(name, library) for name in names]
    with TemporaryDirectory() as scratch:
        work, site = Path(scratch), Path(scratch) / "site"
        shared = _add_assets(site, notebooks, work)
        for notebook in notebooks:
            write_page(site, notebook, shared)
        shared["build"] = _seal(site, (work / SERVICE_WORKER).read_text("utf-8"))
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out, dirs_exist_ok=True)
    return shared


def write_page(site: Path, notebook: Notebook, shared: dict[str, Any]) -> None:
    @cache
    def include_url(name: str) -> str:
        return Assets(site).add(Path(name).name, (TEMPLATE / name).read_bytes())

    built = {name: shared[name] for name in ("build", "worker", "downloads")}
    page = _TEMPLATES.get_template("page.html").render(
        shared,
        built=built | {"notebook": notebook.drawn.for_browser()},
        title=notebook.title,
        layout=notebook.layout,
        prose=notebook.prose,
        include_url=include_url,
    )
    (site / notebook.page).write_text(notebook.with_outputs(page), "utf-8")
    (site / notebook.name).mkdir(exist_ok=True)
    alias = _TEMPLATES.get_template("alias.html").render()
    (site / notebook.name / "index.html").write_text(alias, "utf-8")


def _add_assets(site: Path, notebooks: list[Notebook], work: Path) -> dict[str, Any]:
    assets = Assets(site)

    def add(name: str) -> str:
        return assets.add(name, (work / name).read_bytes())

    packed = python.pack([notebook.drawn.for_browser() for notebook in notebooks], work)
    # Not .gz, which some hosts would tell the browser to unpack.
    downloads = {
        name: {"address": assets.add(f"{name}.bin", content), "bytes": len(content)}
        for name, content in packed.items()
    }
    (site / "licences.txt").write_text(python.licences(work), "utf-8")
    (work / "lock.json").write_text(json.dumps(python.lock_file()), "utf-8")
    generate()
    node("frontend/site/bundle.ts", work, TEMPLATE / "static" / "heart.svg")
    icons = {size: add(f"icon-{size}.png") for size in (192, 512)}
    (site / "manifest.json").write_text(json.dumps(_manifest(icons)), "utf-8")
    styles = (STATIC / "widget.css").read_bytes() + (ROOT / "frontend/site/site.css").read_bytes()
    return {
        "build": _UNMARKED,
        "downloads": downloads,
        "worker": add("worker.js"),
        "host": add("host.js"),
        "icon": add("icon-180.png"),
        "styles": assets.add("site.css", styles),
    }


def _manifest(icons: dict[int, str]) -> dict[str, object]:
    return {
        "name": "Hearts Tutor",
        "short_name": "Hearts",
        "start_url": "index.html",
        "scope": ".",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": PAPER,
        "icons": [
            {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size, address in icons.items()
            for purpose in ("any", "maskable")
        ],
    }


def _seal(site: Path, service_worker: str) -> str:
    """Mark each page with the build's name, and list every file for the service worker."""
    pages, assets = sorted(site.glob("*.html")), sorted((site / Assets.FOLDER).iterdir())
    mark = digest(b"".join(page.read_bytes() for page in pages))
    for page in pages:
        page.write_bytes(page.read_bytes().replace(_UNMARKED.encode(), mark.encode()))
    files = [
        {"url": quote(file.name), "revision": mark} for file in [*pages, site / "manifest.json"]
    ]
    for file in assets:
        checksum = base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
        address = f"{Assets.FOLDER}/{file.name}"
        files.append({"url": address, "revision": None, "integrity": f"sha256-{checksum}"})
    heading = f'const BUILD = "{mark}", FILES = {json.dumps(files)};\n'
    (site / SERVICE_WORKER).write_text(heading + service_worker, "utf-8")
    return mark
