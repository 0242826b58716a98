// Runs precompile.py under Pyodide, with the folder given as the argument at /stage.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/stage", process.argv[2]);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf-8"));
await pyodide.runPythonAsync("await main()");
