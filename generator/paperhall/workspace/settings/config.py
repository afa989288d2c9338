"""Paperhall's settings, read from mkdocs.yml."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, Self
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from paperhall.model.strict import StrictModel
from paperhall.parsing.event_making import ProgrammeSettings
from paperhall.problems import Origin, PaperhallError, Problem
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.dump_settings import Decisions, DumpSettings
from paperhall.workspace.settings.field_settings import OwnField, check_field_names
from paperhall.workspace.settings.source_settings import SourceSettings, check_source_names
from paperhall.workspace.settings.words import load_own_words
from paperhall.workspace.settings.yaml_files import YamlFile, matching, read_yaml
from paperhall.workspace.storage.record_rows import original_name

SITE_URL_VARIABLE = "PAPERHALL_SITE_URL"
_WHERE_SETTINGS_GO = "Paperhall's settings go under 'paperhall:', which goes under 'extra:'."


def _check_address(value: str | None) -> str:
    if value and not re.fullmatch(r"https?://[^\s/\"<>]+(/[^\s\"<>]*)?", value):
        raise ValueError("Write the whole address, such as https://example.org/papers/")
    return value.rstrip("/") + "/" if value else ""


Colour = Annotated[str, matching("#[0-9a-fA-F]{6}", 'Write a colour in quotes, such as "#1f5f8b"')]
_HOMEPAGE_ADVICE = "Write the whole address, such as https://example.org/, or a path that starts with /"


class Colours(StrictModel):
    light: Colour | None = None
    dark: Colour | None = None


def _named(thing: str, example: str) -> BeforeValidator:
    """The usual slip is to leave out the name."""

    def check(value: Any) -> Any:
        if isinstance(value, str | int | list):
            raise ValueError(f"Put each {thing}'s settings under its name, as in {example}")
        return value

    return BeforeValidator(check)


_NAMED_DUMP = _named("dump", '"a.csv": {venue: ICLR, year: 2026}')
_NAMED_SOURCE = _named("source", "iclr-2026: {conference: ICLR 2026}")


class Settings(StrictModel):
    language: Literal["en", "zh"] = "en"
    include_rejected: bool = False
    accepted: Decisions = ()
    citation_keys: Literal["readable", "id"] | None = None
    downloads: bool = True
    offline: bool = True
    logo: str = ""
    accent: Colours = Colours()
    dumps: Annotated[dict[str, Annotated[DumpSettings, _NAMED_DUMP]], _NAMED_DUMP] = Field(default_factory=dict)
    sources: Annotated[
        dict[str, Annotated[SourceSettings, _NAMED_SOURCE]], _NAMED_SOURCE, AfterValidator(check_source_names)
    ] = Field(default_factory=dict)
    fields: Annotated[dict[str, OwnField], AfterValidator(check_field_names)] = Field(default_factory=dict)
    programme: ProgrammeSettings = ProgrammeSettings()

    @model_validator(mode="after")
    def _share_with_sources(self) -> Self:
        self.sources.update({name: self.for_source(source) for name, source in self.sources.items()})
        return self

    def for_source(self, source: SourceSettings) -> SourceSettings:
        """With the site's settings, since dates and decisions are read as they are fetched."""
        shared = {
            "programme": self.programme.model_copy(update=source.programme.model_dump(exclude_unset=True)),
            "accepted": tuple(dict.fromkeys((*self.accepted, *source.accepted))),
            "include_rejected": self.include_rejected,
        }
        own = source.model_dump(include={"include_rejected"}, exclude_unset=True)
        return source.model_copy(update=shared | own)

    def for_dump(self, name: str) -> DumpSettings:
        """Those of every pattern that matches this path under content/dumps/. Later ones win; `accepted` adds up."""
        outer = self.sources.get(name.partition("/")[0], self)
        merged: dict[str, object] = {"include_rejected": outer.include_rejected}
        programme, accepted = outer.programme.model_dump(), outer.accepted
        for pattern, settings in self.dumps.items():
            if names_dump(pattern, name):
                merged |= settings.model_dump(exclude_unset=True)
                programme |= settings.programme.model_dump(exclude_unset=True)
                accepted += settings.accepted
        own = DumpSettings.model_validate(merged | {"programme": programme, "accepted": accepted})
        own.own_fields.update(self.fields)
        return own


def names_dump(pattern: str, name: str) -> bool:
    """macOS writes é in a file's name as two characters, and an editor as one."""
    pattern, name = normalize("NFC", pattern), normalize("NFC", name)
    return any(own == pattern or fnmatchcase(own, pattern) for own in (name, original_name(name)))


class ThemeSettings(BaseModel):
    """Those of Material's settings that Paperhall acts on itself."""

    language: str = "en"
    logo: str | None = None
    favicon: str | None = None
    icon: dict[str, object] | None = None
    custom_dir: str | None = None


class _MaterialExtras(BaseModel):
    homepage: Annotated[str, matching(r"((https?://[^\s/]|/)\S*)?", _HOMEPAGE_ADVICE)] | None = None


class _MkDocsKeys(BaseModel):
    site_name: str
    site_url: Annotated[str | None, AfterValidator(_check_address)] = None
    site_description: str | None = None
    repo_url: str | None = None
    site_dir: str = "site"
    docs_dir: str = "docs"
    use_directory_urls: Literal[True] = True
    extra: dict[str, object] | None = None
    nav: list[object] | None = None
    exclude_docs: str | None = None
    draft_docs: str | None = None


@dataclass(frozen=True, slots=True)
class Config:
    name: str
    url: str  # empty, or ending in a slash
    description: str
    site_dir: str
    settings: Settings
    theme: ThemeSettings = field(default_factory=ThemeSettings)
    nav: list[object] = field(default_factory=list)
    repo_url: str = ""
    homepage: str = ""  # of the site that this catalogue is part of
    unpublished: tuple[str, ...] = ()  # the patterns of files that MkDocs leaves out
    words: dict[str, str] = field(default_factory=dict)  # the curator's own for the interface, by key


def load_config(layout: Layout) -> Config:
    if not layout.config.is_file():
        above = next((folder for folder in layout.root.parents if Layout(folder).dumps.is_dir()), None)
        hint = "Run this inside a catalogue, or make one with 'paperhall init DIR'."
        hint = f"Run this in the catalogue's own folder, {above}." if above else hint
        raise PaperhallError(Problem(Origin("mkdocs.yml"), "There is no such file in this folder.", hint))
    file = read_yaml(layout.config, "mkdocs.yml")
    keys = file.validate(_MkDocsKeys)
    try:
        url = _check_address(os.environ.get(SITE_URL_VARIABLE) or keys.site_url)
    except ValueError as error:
        raise PaperhallError(Problem(Origin(SITE_URL_VARIABLE), "This is no address.", f"{error}.")) from None
    if problems := list(_misplaced(keys, file, layout)):
        raise PaperhallError(*problems)
    settings = file.validate(Settings, under=("extra", "paperhall"))
    theme = (
        file.validate(ThemeSettings, under=("theme",)) if isinstance(file.data.get("theme"), dict) else ThemeSettings()
    )
    # Either of the two settings chooses the language.
    if theme.language.startswith("zh"):
        settings = settings.model_copy(update={"language": "zh"})
    elif settings.language != "en":
        theme = theme.model_copy(update={"language": settings.language})
    return Config(
        keys.site_name,
        url,
        keys.site_description or "",
        keys.site_dir,
        settings,
        theme,
        keys.nav or [],
        keys.repo_url or "",
        file.validate(_MaterialExtras, under=("extra",)).homepage or "",
        ("/templates/", *f"{keys.exclude_docs or ''}\n{keys.draft_docs or ''}".splitlines()),
        load_own_words(layout.words, layout.name_of(layout.words)),
    )


def _misplaced(keys: _MkDocsKeys, file: YamlFile, layout: Layout) -> Iterator[Problem]:
    """Settings that are valid YAML, but would be ignored or would send output to the wrong folder."""
    if (layout.root / keys.docs_dir).resolve() != layout.docs.resolve():
        yield Problem(file.origin("docs_dir"), "docs_dir is not where Paperhall writes.", "Set it to content/docs.")
    site, content = (layout.root / keys.site_dir).resolve(), layout.docs.parent.resolve()
    if content.is_relative_to(site) or site.is_relative_to(content):
        message = "site_dir is replaced by every build, so it cannot overlap content/."
        yield Problem(file.origin("site_dir"), message, "Give the site a folder of its own.")
    for parent, mapping in (((), file.data), (("extra",), keys.extra or {})):
        for key in mapping:
            if key in Settings.model_fields or (key == "paperhall" and not parent):
                yield Problem(file.origin(*parent, key), f"'{key}' has no effect here.", _WHERE_SETTINGS_GO)
            elif key != "paperhall" and get_close_matches(key.lower(), ["paperhall"], cutoff=0.8):
                yield Problem(file.origin(*parent, key), f"Unknown key '{key}'.", "Did you mean 'paperhall'?")
