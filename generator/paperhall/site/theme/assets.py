"""The stylesheets, scripts and icon, in a folder named after their content so that no cache serves a stale one."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic_core import to_json

from paperhall.site.inputs import SiteInputs
from paperhall.site.pages.two_languages import is_bilingual
from paperhall.site.theme.joined_scripts import join_scripts
from paperhall.site.theme.stylesheets import frame_rules, material_stylesheets, own_stylesheet
from paperhall.workspace.layout import shipped_folder
from paperhall.workspace.storage.file_trees import files_under

# Comments and types on lines of their own are a third of the scripts that a first search waits for.
_COMMENT_LINES = re.compile(r"^ *(?://[^\n]*|/\*\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Assets:
    folder: str
    files: dict[str, bytes]
    stylesheets: list[str]
    inline_styles: str  # for the search page, which must be quick, and the 404 page, which has no fixed address


def in_hashed_folder(parent: str, files: Mapping[str, bytes]) -> tuple[str, dict[str, bytes]]:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode())
        digest.update(files[name])
    folder = f"{parent}/{digest.hexdigest()[:8]}/"
    return folder, {folder + name: files[name] for name in sorted(files)}


def collect_assets(inputs: SiteInputs) -> Assets:
    strings, source = inputs.strings, shipped_folder() / "assets"
    files = {
        name: _COMMENT_LINES.sub("", (source / name).read_text("utf-8")).encode()
        for name in files_under(source)
        if name.endswith((".js", ".svg")) or name in ("list.css", "library.css")
    }
    files["js/strings.js"] = f"export default {to_json(strings.browser).decode()};\n".encode()
    for name, later in (("on-demand", strings.on_demand), ("library", strings.library)):
        script = f'import strings from "./strings.js";\nObject.assign(strings, {to_json(later).decode()});\n'
        files[f"js/{name}-strings.js"] = script.encode()
    files["js/engine/lunr.js"] = inputs.lunr_script
    material, own = material_stylesheets(), own_stylesheet(inputs.config.settings.accent, _unused_styles(inputs))
    sheets = material | {"paperhall.css": own}
    files |= {name: styles.encode() for name, styles in sheets.items()}
    inline_styles = frame_rules("".join(material.values())) + own
    return Assets(*in_hashed_folder("static", join_scripts(files)), list(sheets), inline_styles)


def _unused_styles(inputs: SiteInputs) -> list[str]:
    """The search page holds its styles, so each one slows the first results."""
    papers = inputs.collection.papers
    is_used = {
        "details": any(paper.affiliations or paper.awards or paper.fields for paper in papers),
        "two-languages": any(map(is_bilingual, papers)),
    }
    return [name for name in is_used if not is_used[name]]
