"""The scripts, styles and images of this release, under an address that no other release uses."""

import posixpath
import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from flask import abort
from werkzeug.wrappers import Response

# Not the `mimetypes` module: on Windows it believes the registry, and browsers refuse a file of the wrong type.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
FOR_A_YEAR = "public, max-age=31536000, immutable"
# A page's policy would be longer than many of these files.
_HEADERS = {"Cache-Control": FOR_A_YEAR, "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'"}
_JOINABLE = (".css", ".js")
_IMPORT = re.compile(r'^import (?:[^";]+ from )?"(\.[^"]+)";', re.MULTILINE)


class Assets:
    """Read once, so that upgrading the files under a running server can't give a page some of each release."""

    def __init__(self, static: Path, templates: Path) -> None:
        self._files = read_files(static)
        digest = sha256()
        for name, content in sorted([*self._files.items(), *read_files(templates).items()]):
            digest.update(name.encode() + sha256(content).digest())
        self.release = digest.hexdigest()[:10]
        self.url = f"/static/{self.release}"
        self._imports = {name: _imports(name, content) for name, content in self._files.items() if name.endswith(".js")}

    def serve(self, filename: str) -> Response:
        """`css/a,b.css` is `css/a.css` and then `css/b.css`. A phone can fetch only six files in each round trip."""
        release, _, path = filename.partition("/")
        names = _joined_in(path)
        if release != self.release or len(names) != len(self._files.keys() & names):  # unknown, or named twice
            abort(404)
        return Response(b"\n".join(self._files[name] for name in names), mimetype=type_of(path), headers=_HEADERS)

    def with_imports(self, modules: Iterable[str]) -> list[str]:
        """Each of these modules, followed by all that it needs before it can run."""
        found: dict[str, None] = {}

        def add(module: str) -> None:
            if module not in found:
                found[module] = None
                for imported in self._imports[module]:
                    add(imported)

        for module in modules:
            add(module)
        return list(found)


def _joined_in(path: str) -> list[str]:
    folder, name = posixpath.split(path)
    stems, suffix = posixpath.splitext(name)
    return [posixpath.join(folder, stem + suffix) for stem in stems.split(",")] if suffix in _JOINABLE else [path]


def _imports(module: str, source: bytes) -> list[str]:
    paths = _IMPORT.findall(source.decode(errors="replace"))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(module), path)) for path in paths]


def type_of(name: str) -> str:
    return _TYPES.get(Path(name).suffix, "application/octet-stream")


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
