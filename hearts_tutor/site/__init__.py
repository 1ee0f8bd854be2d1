"""What carries the pages on the static site, in Pyodide. `tools/site` builds it."""
