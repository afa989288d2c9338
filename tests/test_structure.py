"""A name in the package means one thing."""

import ast
from collections import Counter
from pathlib import Path

import paperhall

MODULES = sorted(Path(paperhall.__file__).parent.rglob("*.py"))


def repeated(names):
    return sorted(name for name, count in Counter(names).items() if count > 1)


def test_no_two_modules_share_a_name():
    assert repeated(path.parent.name if path.stem == "__init__" else path.stem for path in MODULES) == []


def test_no_two_public_classes_share_a_name():
    nodes = (node for path in MODULES for node in ast.parse(path.read_text("utf-8")).body)
    assert repeated(n.name for n in nodes if isinstance(n, ast.ClassDef) and not n.name.startswith("_")) == []
