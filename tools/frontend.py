"""Builds frontend/ into hearts_tutor/static/, with its types made from the pages' structs."""

import argparse
import json
import pkgutil
import shlex
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec

from hearts_tutor import pages
from hearts_tutor.drawing.art import definitions
from hearts_tutor.game import DECK
from hearts_tutor.pages import protocol, shared
from hearts_tutor.pages.page import AnyPage, Event, Page, annotation, folder_of
from tools.glossary import terms
from tools.node import ROOT, node

GENERATED = ROOT / "frontend" / "generated"
PROPS = """
import type { PageProps } from "../shared/page.ts";
export type Snapshot = Contract["snapshot"];
export type Event = Contract["event"];
export type Props = PageProps<Snapshot, Event>;
"""


def _submodules(package: ModuleType) -> list[str]:
    return [found.name for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")]


def _classes(module: ModuleType, base: type) -> Iterator[Any]:
    own = (each for each in vars(module).values() if isinstance(each, type))
    return (each for each in own if issubclass(each, base) and each.__module__ == module.__name__)


def every_page() -> dict[str, type[AnyPage]]:
    """A class for each folder that has a page.py."""
    files = sorted(Path(pages.__file__).parent.glob("*/page.py"))
    modules = [import_module(f"{pages.__name__}.{file.parent.name}.page") for file in files]
    return {folder_of(page): page for module in modules for page in _classes(module, Page)}


def _schema(**parts: Any) -> dict[str, Any]:
    schemas, named = msgspec.json.schema_components(list(parts.values()))
    for struct in named.values():
        struct.pop("description", None)
    properties = dict(zip(parts, schemas, strict=True))
    return {"type": "object", "properties": properties, "required": list(parts), "$defs": named}


def _contract(page: type[AnyPage]) -> dict[str, Any]:
    events = annotation(page.handle, "event")
    schema = _schema(snapshot=annotation(page.snapshot, "return"), event=events)
    if events is Event:  # it takes none
        del schema["$defs"]["Event"]
        schema["properties"]["event"] = {"tsType": "never"}
    return {"schema": schema, "ending": PROPS}


def generate() -> None:
    found = every_page()
    modules = [protocol, *map(import_module, _submodules(shared))]
    common = {each.__name__: each for one in modules for each in _classes(one, msgspec.Struct)}
    contracts = {folder: _contract(page) for folder, page in found.items()}
    contracts["shared"] = {"schema": _schema(**common), "ending": ""}
    deck = {"drawings": definitions(), "names": {card.code: card.name for card in DECK}}
    imports = "".join(
        f'import {name}_ from "../{name}/page.tsx";\n'
        f'import type {{ Props as {name}_props }} from "../{name}/contract.ts";\n'
        for name in found
    )
    entries = ", ".join(f"{name}: {name}_ satisfies ComponentType<{name}_props>" for name in found)
    files = {
        "schemas.json": json.dumps(contracts),
        "deck.ts": "export const DECK: { drawings: string; names: Record<string, string> } = "
        f"{json.dumps(deck)};\n",
        "glossary.ts": f"export const GLOSSARY = {json.dumps(terms())};\n",
        "pages.ts": f'import type {{ ComponentType }} from "preact";\n{imports}'
        f"export const PAGES: Record<string, unknown> = {{ {entries} }};\n",
    }
    GENERATED.mkdir(exist_ok=True)
    for name, text in files.items():
        (GENERATED / name).write_text(text, encoding="utf-8")


def _built() -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in (ROOT / "hearts_tutor" / "static").glob("*")}


def _watch() -> None:
    from watchfiles import DefaultFilter, run_process

    sources = DefaultFilter(ignore_paths=[GENERATED], ignore_entity_patterns=[r"^contract\.ts$"])
    folders = ROOT / "frontend", ROOT / "hearts_tutor" / "pages"
    build = shlex.join([sys.executable, "-m", "tools.frontend"])
    run_process(*folders, target=build, watch_filter=sources)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lint", action="store_true", help="also run tsc and Biome")
    parser.add_argument("--fix", action="store_true", help="let Biome mend what it can")
    parser.add_argument("--fresh", action="store_true", help="fail if the build changed anything")
    parser.add_argument("--watch", action="store_true", help="build again at every save")
    args = parser.parse_args()
    if args.watch:
        return _watch()
    before = _built()
    if args.lint or args.fix:  # first, since sorting imports changes the bundle
        mending = ["--write"] if args.fix else []
        node("node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings", *mending)
    generate()
    node("frontend/build.ts")
    if args.lint or args.fix:
        node("node_modules/typescript/bin/tsc")
    if args.fresh and _built() != before:
        sys.exit("hearts_tutor/static/ was stale. It is rebuilt now: commit it.")


if __name__ == "__main__":
    main()
