"""`referee pocket`: write the site that keeps score on one phone, with no server."""

import shlex
import sys
from pathlib import Path

from platformdirs import user_cache_path

from referee.pocket.build import CannotBuild, library, pyodide, site

_SLOW = "Warning: without Node.js 20 or later, Python can't be compiled ahead. The pocket works, but starts slowly."


def pocket(folder: Path, runtime: Path | None) -> int:
    try:
        site.require_usable(folder)
        runtime = pyodide.checked(runtime) if runtime else pyodide.fetched(user_cache_path("referee", appauthor=False))
        print(f"Building with Pyodide {pyodide.VERSION}…")
        sources = library.sources(runtime)
        if not (bytecode := library.compiled(sources, runtime)):
            print(_SLOW, file=sys.stderr)
        site.write(site.site(runtime, bytecode or sources), folder)
    except (CannotBuild, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"The pocket is in {folder}. Put that folder on any static host that has HTTPS, and open it on a phone.")
    command = shlex.join(["python3", "-m", "http.server", "--bind", "127.0.0.1", "-d", str(folder)])
    print(f"To try it here, run `{command}` and open http://localhost:8000/")
    return 0
