"""MathML, as publishers put it in titles and abstracts, written as the TeX that every other dump has."""

import re
from xml.etree.ElementTree import Element, ParseError

from paperhall.readers.limits import MAX_NESTING
from paperhall.text.cleaning import single_spaced

_FORMULA = re.compile(r"<((?:\w+:)?math)[\s>](?:(?!<\1[\s>]).)*?</\1>", re.DOTALL)
_LAYOUTS = {
    "msub": "{0}_{{{1}}}", "munder": "{0}_{{{1}}}", "msup": "{0}^{{{1}}}", "mover": "\\overset{{{1}}}{{{0}}}",
    "msubsup": "{0}_{{{1}}}^{{{2}}}", "munderover": "{0}_{{{1}}}^{{{2}}}", "mfrac": "\\frac{{{0}}}{{{1}}}",
    "mroot": "\\sqrt[{1}]{{{0}}}",
}  # fmt: skip
_ACCENTS = {"dot": ".˙·\u0307", "ddot": "¨\u0308", "bar": "¯-−‾―_\u0304\u0305", "hat": "^ˆ\u0302", "tilde": "~˜∼\u0303",
            "vec": "→\u20d7"}  # fmt: skip
_FONTS = {"bold": "mathbf", "double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak", "normal": "mathrm"}
_ESCAPES = str.maketrans(
    {sign: f"\\{sign}" for sign in "#$%&_{}"}
    | {"\\": "\\backslash ", "~": "\\sim ", "^": "\\wedge "}
    | dict.fromkeys("\u2061\u2062\u2063\u2064", "")  # invisible operators
)


def formula_of(math: Element) -> str:
    """A <math> element, with TeX's delimiters."""
    sources = (
        note.text for note in math.iter() if _tag(note) == "annotation" and "tex" in note.get("encoding", "").lower()
    )
    tex = (next(sources, "") or "").strip().strip("$") or _tex(math, 0).strip()
    return f"\\({tex}\\)" if tex else ""


def without_mathml(text: str) -> str:
    """The formulas in a string of markup. One that does not parse stays as typed."""
    from defusedxml.ElementTree import fromstring

    def convert(found: re.Match[str]) -> str:
        # JATS may give a formula twice, and its own TeX is the better copy.
        if text[max(found.start() - 99, 0) : found.start()].rstrip().endswith("tex-math>"):
            return ""
        if re.match(r"\s*<(?:\w+:)?tex-math", text[found.end() : found.end() + 99]):
            return ""
        try:
            return formula_of(fromstring(re.sub(r"(</?)\w+:", r"\1", found[0])))
        except (ParseError, ValueError):
            return found[0]

    return _FORMULA.sub(convert, text)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _tex(element: Element, depth: int) -> str:
    tag = _tag(element)
    if tag in ("annotation", "annotation-xml", "mphantom"):
        return ""
    if not len(element) or depth > MAX_NESTING:
        return _token(tag, "".join(element.itertext()), element.get("mathvariant", ""))
    parts = [_tex(child, depth + 1) for child in element]
    if tag == "mover" and len(sign := "".join(element[-1].itertext()).strip()) == 1:
        for command, signs in _ACCENTS.items():
            if sign in signs:
                return f"\\{command}{{{parts[0]}}}"
    if tag in _LAYOUTS:
        base = parts[0] if len(parts[0]) == 1 or tag in ("mfrac", "mroot", "mover") else f"{{{parts[0]}}}"
        return _LAYOUTS[tag].format(base, *parts[1:], "", "")
    if tag == "mmultiscripts":
        tags = [*map(_tag, element), "mprescripts"]
        split = tags.index("mprescripts")
        return _scripts("{}", parts[split + 1 :]) + _scripts(f"{{{parts[0]}}}", parts[1:split])
    if tag == "mfenced":
        opening, closing = (
            element.get(side, usual).translate(_ESCAPES) for side, usual in (("open", "("), ("close", ")"))
        )
        return opening + element.get("separators", ",")[:1].translate(_ESCAPES).join(parts) + closing
    joined = {"mtable": ";\\ ", "mtr": "\\ "}.get(tag, "").join(parts)
    return f"\\sqrt{{{joined}}}" if tag == "msqrt" else joined


def _scripts(base: str, scripts: list[str]) -> str:
    return base + "".join(f"{sign}{{{script}}}" for sign, script in zip("_^", scripts, strict=False) if script)


def _token(tag: str, text: str, variant: str) -> str:
    tex = single_spaced(text).translate(_ESCAPES)
    if tag == "mspace" or (tag == "mtext" and text and not tex):
        return "\\,"
    if tag == "mtext" and tex:
        return f"\\text{{{tex}}}"
    font = _FONTS.get(variant) or ("mathrm" if len(tex) > 1 and tex.isalpha() else "")
    return f"\\{font}{{{tex}}}" if font and tex.isascii() and tex.isalpha() else tex
