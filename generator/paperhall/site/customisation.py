"""Faults in a curator's logo and templates that show without building the site."""

from collections.abc import Iterator

from jinja2 import Environment, TemplateSyntaxError

from paperhall.problems import Origin, PaperhallError, Problem, did_you_mean
from paperhall.site.curator_pages import CuratorPages, decode_text
from paperhall.site.rendering import template_problem
from paperhall.workspace.config import Config
from paperhall.workspace.layout import Layout, shipped_folder


def check_customisation(layout: Layout, config: Config, own_pages: CuratorPages) -> None:
    problems = list(_template_faults(layout))
    if (logo := config.settings.logo) and logo not in own_pages.files:
        hint = did_you_mean(logo, own_pages.files, "Put the image there, and give its path from that folder.")
        problems.append(Problem(Origin("mkdocs.yml"), f"The logo '{logo}' is not in content/pages/.", hint))
    if problems:
        raise PaperhallError(*problems)


def _template_faults(layout: Layout) -> Iterator[Problem]:
    known = {"shell.html", *(path.name for path in (shipped_folder() / "pages").iterdir())}
    for path in sorted(layout.templates.glob("[!.]*.html")):
        name = layout.name_of(path)
        if path.name not in known and not path.name.startswith("_"):
            hint = did_you_mean(path.name, known, "Start its name with _ if another template includes it.")
            yield Problem(Origin(name), "No template has this name.", hint)
        try:
            Environment().parse(decode_text(name, path.read_bytes()))
        except TemplateSyntaxError as error:
            yield template_problem(Origin(name, error.lineno), error)
