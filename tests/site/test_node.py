import subprocess
import sys

import pytest


@pytest.mark.parametrize("found", ["none", "v24.1.0"])
def test_a_missing_or_old_node_is_named(found, tmp_path):
    if found != "none":
        (tmp_path / "node").write_text(f"#!/bin/sh\necho {found}\n")
        (tmp_path / "node").chmod(0o755)
    command = [sys.executable, "-m", "tools.node"]
    ended = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert ended.returncode == 1
    assert ended.stderr == f"This needs Node.js 26, from https://nodejs.org. PATH has {found}.\n"
