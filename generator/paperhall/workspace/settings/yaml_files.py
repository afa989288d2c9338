"""Reads a curator's YAML file into a pydantic model, with errors that name the line and the remedy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import yaml
from pydantic import AfterValidator, BaseModel, ValidationError

from paperhall.problems import Origin, PaperhallError, Problem, did_you_mean, refuse_newer

KeyPath = Sequence[str | int]

_TEXT = "tag:yaml.org,2002:str"
Model = TypeVar("Model", bound=BaseModel)


class _YamlLoader(yaml.SafeLoader):
    """Keeps keys as typed (an id may look like a number) and refuses a repeated one, which YAML would drop."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for place, (key, value) in enumerate(node.value):
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"'{key.value}' appears twice",
                        problem_mark=key.start_mark,
                        note="Put everything under one of them.",
                    )
                seen.add(key.value)
                key.tag = _TEXT
                if key.value == "url" and value.tag == "!ENV":  # only `fetch` looks the variable up
                    name = value.value if isinstance(value, yaml.ScalarNode) else ""
                    node.value[place] = key, yaml.ScalarNode(_TEXT, f"!ENV {name}", value.start_mark)
        return super().construct_mapping(node, deep)


# mkdocs.yml may hold tags, such as !!python/name, that only MkDocs needs to understand.
_YamlLoader.add_multi_constructor("", lambda *_: None)


@dataclass(frozen=True)
class YamlFile:
    name: str
    data: Any
    tree: yaml.Node | None

    def origin(self, *keys: str | int) -> Origin:
        """The line of the deepest of these nested keys that the file has."""
        node, line = self.tree, 0
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                pair = next((pair for pair in node.value if pair[0].value == key), None)
                if pair:
                    node, line = pair[1], pair[0].start_mark.line + 1
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line + 1
        return Origin(self.name, line)

    def refuse_newer(self, known: int) -> None:
        if isinstance(self.data, dict) and isinstance(version := self.data.get("version"), int):
            refuse_newer(self.origin("version"), version, known)

    def validate(self, model: type[Model], under: KeyPath = ()) -> Model:
        """The mapping found under these keys, as a model. Every fault is reported at once."""
        data = self.data
        for key in under:
            data = data.get(key) if isinstance(data, dict) else None
        try:
            return model.model_validate({} if data is None else data)
        except ValidationError as failure:
            problems = [self._problem(model, under, dict(error)) for error in failure.errors()]
            raise PaperhallError(*problems) from None

    def _problem(self, model: type[BaseModel], under: KeyPath, error: dict[str, Any]) -> Problem:
        keys = (*under, *error["loc"])
        origin, dotted = self.origin(*keys), ".".join(map(str, keys)) or "the file"
        if error["type"] == "extra_forbidden":
            known = _keys_at(model, error["loc"][:-1])
            hint = did_you_mean(str(keys[-1]), known, f"The keys here are: {', '.join(known)}.")
            return Problem(origin, f"Unknown key '{keys[-1]}'.", hint)
        if error["type"] == "missing":
            return Problem(origin, f"{dotted} is missing.", "Add it.")
        hint = error["msg"].removeprefix("Value error, ").replace("Input should", "It should").rstrip(".")
        if error["type"] in ("model_type", "dict_type"):
            hint = "It should be indented 'key: value' lines"
        elif error["type"] == "string_type" and not isinstance(error["input"], list | dict | None):
            return Problem(origin, f"{dotted} must be text.", "Put it in quotes.")
        elif error["type"] in ("tuple_type", "list_type"):
            hint = "It should be a list, such as [a, b]"
        return Problem(origin, f"{dotted} cannot be {error['input']!r:.60}.", f"{hint}.")


def read_yaml(path: Path, name: str) -> YamlFile:
    """Parse a file; one that does not exist reads as empty."""
    if not path.exists():
        return YamlFile(name, None, None)
    try:
        loader = _YamlLoader(path.read_bytes())
        tree = loader.get_single_node()
        return YamlFile(name, loader.construct_document(tree) if tree else None, tree)
    except yaml.MarkedYAMLError as error:
        origin = Origin(name, error.problem_mark.line + 1 if error.problem_mark else 0)
        hint = error.note or "Check the indentation, and put quotes around text that holds a colon."
        raise PaperhallError(Problem(origin, f"This is not valid YAML: {error.problem}.", hint)) from None
    except (yaml.YAMLError, ValueError) as error:
        message = f"This cannot be read: {str(error).splitlines()[0]}."
        raise PaperhallError(Problem(Origin(name), message, "Save it as UTF-8 text, and quote odd values.")) from None


def as_list(value: Any) -> Any:
    """One item needs no brackets."""
    return value if isinstance(value, list | tuple) else [value]


def split_items(value: Any, separator: str) -> list[Any]:
    """YAML splits a list at English commas only, and only in brackets."""
    parts = (re.split(separator, item) if isinstance(item, str) else [item] for item in as_list(value))
    return [part for own in parts for part in own if part != ""]


def matching(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(advice)
        return text

    return AfterValidator(check)


def _keys_at(model: type[BaseModel], keys: KeyPath) -> list[str]:
    """The keys allowed in the nested model that this path leads to."""
    is_own_name = False  # as a source's is, even if it is called "keep"
    for key in keys:
        annotation = model.model_fields[str(key)].annotation if key in model.model_fields and not is_own_name else None
        model, is_own_name = _model_in(annotation) or model, get_origin(annotation) is dict
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
