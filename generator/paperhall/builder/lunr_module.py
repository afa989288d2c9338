"""The browser's stemmer, cut from the copy of lunr.js that MkDocs ships."""

import re
from importlib.util import find_spec
from pathlib import Path

from paperhall.problems import Origin, PaperhallError, Problem

_LUNR_IN_MKDOCS = "contrib/search/templates/search/lunr.js"
_NOTICE = re.compile(r"/\*[*!](?:(?!\*/).)*?Copyright.*?\*/", re.DOTALL)
_STEMMER = re.compile(r"^lunr\.stemmer = (\(function\(\)\{.*?^\}\)\(\);)", re.DOTALL | re.MULTILINE)
_EXPORT = "export const stem = (word) => stemmer({ update: (change) => change(word) });"


def lunr_script() -> bytes:
    """An ES module that exports lunr.js's stemmer as `stem(word)`, under lunr's own notices."""
    spec = find_spec("mkdocs")
    path = Path(spec.origin if spec and spec.origin else "mkdocs/__init__.py").parent / _LUNR_IN_MKDOCS
    source = path.read_text(encoding="utf-8") if path.is_file() else ""
    stemmer = _STEMMER.search(source)
    if not stemmer:
        message = "Search needs the lunr.js that MkDocs ships, and it is missing or has changed."
        raise PaperhallError(Problem(Origin(str(path)), message, "Install MkDocs 1.6: pip install 'mkdocs>=1.6.1,<2'."))
    notices = _NOTICE.findall(source)
    kept = [notices[0], *(notice for notice in notices[1:] if "lunr.stemmer" in notice)]
    lines = (line.partition("//")[0].strip() for line in stemmer[1].splitlines())
    return "\n".join([*kept, "const stemmer =", *filter(None, lines), _EXPORT, ""]).encode()
