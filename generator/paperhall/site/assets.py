"""The stylesheet, scripts and icon, in a folder named after their content so that no cache serves a stale one."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from paperhall.site.engine_module import join_engine
from paperhall.site.inputs import SiteInputs
from paperhall.site.rendering import to_json
from paperhall.site.strings import Strings
from paperhall.workspace.config import Colours
from paperhall.workspace.file_trees import files_under
from paperhall.workspace.layout import shipped_folder

_STYLESHEETS = ("base", "shell", "lists", "paper", "overview", "search", "map")


@dataclass(frozen=True, slots=True)
class Assets:
    folder: str
    files: dict[str, bytes]
    stylesheet: str


def in_hashed_folder(parent: str, files: Mapping[str, bytes]) -> tuple[str, dict[str, bytes]]:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    folder = f"{parent}/{digest.hexdigest()[:8]}/"
    return folder, {folder + name: files[name] for name in sorted(files)}


def collect_assets(inputs: SiteInputs, strings: Strings) -> Assets:
    source = shipped_folder() / "assets"
    stylesheet = "\n".join((source / f"css/{name}.css").read_text("utf-8") for name in _STYLESHEETS)
    stylesheet += _accent_rule(inputs.config.settings.accent)
    files = {
        name: (source / name).read_text("utf-8").encode()
        for name in files_under(source)
        if name.endswith((".js", ".svg"))
    }
    files["site.css"] = stylesheet.encode()
    files["js/strings.js"] = f"export default {to_json(strings.browser)};\n".encode()
    files["js/engine/lunr.js"] = inputs.lunr_script
    # In a layer, Material styles a curator's tables, code and admonitions but yields to every rule of ours.
    files["prose.css"] = b"@layer material{%s}\n%s" % (_material_styles(), (source / "css/prose.css").read_bytes())
    return Assets(*in_hashed_folder("static", join_engine(files)), stylesheet)


def _accent_rule(accent: Colours) -> str:
    if not (accent.light or accent.dark):
        return ""
    light = accent.light or f"color-mix(in oklab, {accent.dark} 55%, black)"
    dark = accent.dark or f"color-mix(in oklab, {accent.light} 45%, white)"
    return f"\n:root {{ --accent: light-dark({light}, {dark}); }}\n"


def _material_styles() -> bytes:
    package = find_spec("material")
    assert package and package.origin
    path = max(Path(package.origin).parent.glob("templates/assets/stylesheets/main.*.min.css"))
    styles = path.read_bytes().removeprefix(b'@charset "UTF-8";').partition(b"/*# sourceMappingURL")[0]
    return b"/* Material for MkDocs, copyright Martin Donath, MIT licence */" + styles
