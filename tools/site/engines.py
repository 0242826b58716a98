"""Compile the engines to WebAssembly: `python tools/site/engines.py FOLDER`.

It needs emcc, and must run under the version of Python that Pyodide has, with mypy and setuptools.
FOLDER gets one extension for each module that setup.py compiles, laid out like the package.
"""

import os
import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
FLAGS = (
    "-fPIC",
    "-ffp-contract=off",
    "-fwrapv",
    "-DNDEBUG",
    "-w",
    "-sSIDE_MODULE=1",
    "-sWASM_BIGINT",
)
FOUR_BYTES = "SIZEOF_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)|ALIGNOF_(?:LONG|SIZE_T)"
NOT_IN_WASM = r"HAVE_GCC_UINT128_T|HAVE_GCC_ASM_\w+"


def compile_engines(folder: Path) -> None:
    # mypyc reads the size of a word as it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    os.chdir(PROJECT)
    with tempfile.TemporaryDirectory() as work, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = _wasm_headers(Path(work, "include"))
        jobs = []
        for extension in runpy.run_path("setup.py")["translate"](work):
            made = folder / f"{extension.name.replace('.', '/')}.so"
            made.parent.mkdir(parents=True, exist_ok=True)
            # All the code is in one library. The other extensions only point into it.
            level = "-O2" if extension.name.endswith("__mypyc") else "-O0"
            includes = [f"-I{each}" for each in (headers, *extension.include_dirs)]
            command = ["emcc", level, *FLAGS, *includes, *extension.sources, "-o", made]
            jobs.append(pool.submit(subprocess.run, command, check=True))
        for job in jobs:
            job.result()


def _wasm_headers(folder: Path) -> Path:
    """Copy this Python's headers, and describe a 32-bit machine in them."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    config = Path(sysconfig.get_config_h_filename()).read_text("utf-8")
    config = re.sub(rf"#define ({FOUR_BYTES}) \d+", r"#define \1 4", config)
    config = re.sub(rf"#define (?:{NOT_IN_WASM}) 1", "", config)
    (folder / "pyconfig.h").write_text(config, "utf-8")
    return folder


if __name__ == "__main__":
    compile_engines(Path(sys.argv[1]).resolve())
