// Runs tools/site/survey.py in Pyodide, at build time.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONOPTIMIZE: "2" } });
pyodide.mountNodeFS("/work", resolve(process.argv[2] as string));
pyodide.mountNodeFS("/tutor/hearts_tutor", resolve("hearts_tutor"));
try {
  pyodide.runPython(await readFile("tools/site/survey.py", "utf8"));
} catch (failure) {
  console.error((failure as Error).message); // Node would print all of Pyodide's source with it
  process.exit(1);
}
