"""List the site's files for the service worker. Any change to one makes a new release."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

# Every address that Python answers is in this folder, so the rest of a domain is left alone.
APP = "birdsaway-app/"
# Fetched when the site has started, and loaded when odds are first asked for.
LATER = ("icepool", "numpy")
# The service worker gives these types, since a host may give wrong ones.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pack": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webp": "image/webp",
    ".zip": "application/zip",
}


def write_release(site: Path) -> None:
    files = [
        {
            "path": file.relative_to(site).as_posix(),
            "type": TYPES[file.suffix],
            "bytes": file.stat().st_size,
            "integrity": f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}",
            "later": file.stem in (*LATER, "interpreted")
            or file.suffix in (".txt", ".png", ".webp"),
        }
        for file in sorted(filter(Path.is_file, site.rglob("*")))
        if file.name not in ("release.js", "service-worker.js")
    ]
    name = sha256(json.dumps(files).encode()).hexdigest()[:16]
    release = json.dumps({"name": name, "app": APP, "files": files}, indent=1)
    (site / "release.js").write_text(f"self.release = {release};\n")
