"""Runs MkDocs in this process, and turns what it logs into Problems."""

import logging
from pathlib import Path

from jinja2 import TemplateError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.layout import Layout

_ORIGIN = Origin("mkdocs.yml")
_HINT = "Correct mkdocs.yml, or the page in content/pages/ that this names."


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.problems.append(Problem(_ORIGIN, f"MkDocs says: {record.getMessage()}", _HINT))


def run_mkdocs(layout: Layout, site_dir: Path, warnings: list[Problem]) -> None:
    log, logger = _Log(), logging.getLogger("mkdocs")
    logger.addHandler(log)
    try:
        config = load_config(str(layout.config), site_dir=str(site_dir))
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    except MkDocsException as error:
        raise PaperhallError(*log.problems or [Problem(_ORIGIN, f"MkDocs says: {error.message}", _HINT)]) from None
    except TemplateError as error:
        origin = Origin(layout.name_of(layout.templates / "shell.html"), getattr(error, "lineno", 0))
        raise PaperhallError(Problem(origin, f"This template failed: {error}.", "Correct or remove it.")) from None
    finally:
        logger.removeHandler(log)
    warnings.extend(log.problems)
