"""Getting our JS and CSS to the browser with no bundler: each file is sent once per kernel."""

import json
import re
from importlib.resources import files

import ipywidgets
import traitlets

from ..drawing.art import definitions

_IMPORT = re.compile(r'^(?:import|import .* from|\} from) "\./([\w.-]+)";', re.MULTILINE)


class Sources(ipywidgets.Widget):  # type: ignore[misc]
    """Some source files by name. It has no view; widgets read it through their manager."""

    _model_name = traitlets.Unicode("DOMWidgetModel").tag(sync=True)
    files = traitlets.Dict().tag(sync=True)


_carriers: dict[str, Sources] = {}


def read(name: str) -> str:
    if name == "deck.js":  # made from the drawing that the static pictures use
        return f"export default {json.dumps(definitions())};"
    return files(__package__).joinpath("static", name).read_text(encoding="utf-8")


def carriers_of(*scripts: str) -> list[str]:
    """The ids of the models that hold these scripts and all that they import."""
    names, unsent = list(scripts), {}
    for name in names:
        if name in _carriers and _carriers[name].comm:
            source = _carriers[name].files[name]
        else:
            source = unsent[name] = read(name)
        names += [found for found in _IMPORT.findall(source) if found not in names]
    if unsent:
        _carriers.update(dict.fromkeys(unsent, Sources(files=unsent)))
    return sorted({_carriers[name].model_id for name in names})
