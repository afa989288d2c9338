"""Markup that belongs to a format (HTML, JATS, ACL's tags, BibTeX's braces), as TeX or plain text."""

import re

from paperhall.readers.fields.mathml import without_mathml
from paperhall.readers.limits import MAX_NESTING
from paperhall.text.cleaning import single_spaced

_COMMANDS = {"i": "textit", "em": "textit", "italic": "textit", "b": "textbf", "strong": "textbf", "bold": "textbf"}
_SCRIPTS = {
    **dict.fromkeys(("sub", "inf"), ("textsubscript", "0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")),
    "sup": ("textsuperscript", "0123456789+-−=()®", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾®"),
}
_BLOCKS = frozenset({"p", "div", "sec", "li", "ul", "ol", "list-item", "abstracttext", "br", "par"})
_HEADINGS = frozenset({"title", "h1", "h2", "h3", "h4"})
_PLAIN = frozenset({"span", "a", "u", "sc", "scp", "tt", "inline-formula", "formula", "ext-link", "tex-math", "tex"})
_KNOWN = _COMMANDS.keys() | _SCRIPTS.keys() | _BLOCKS | _HEADINGS | _PLAIN
_TAG = re.compile(
    r"<(/?)((?:jats|mml|ns\d):)?([A-Za-z][\w-]{0,30})((?:\s+[\w:-]+=(?:\"[^\"<>]*\"|'[^'<>]*'))*+)\s*(/?)>"
)
_ESCAPED_TAG = re.compile(
    r"(?:\{\\textless\}|\\textless(?:\{\}| )?)(/?[A-Za-z][\w:-]{0,30}(?: [^\\<>]{0,100}?)?/?)"
    r"(?:\{\\textgreater\}|\\textgreater(?:\{\}| )?)"
)
_TEX_TOKEN = re.compile(r"\$[^$]{1,500}\$|\\[A-Za-z]+ ?|\\.|[{}]", re.DOTALL)


def render_element(tag: str, inner: str, href: str = "") -> str:
    """An inline element, given the text of its content."""
    tag, core = tag.lower(), inner.strip()
    if tag in _BLOCKS:
        return f"\n{core}\n"
    if not core:
        return inner
    if tag in _HEADINGS:
        return "" if core.lower().rstrip(":.") in ("abstract", "summary") else f"\n{core.rstrip(':')}: "
    if tag in ("tex-math", "tex"):
        # Publishers wrap each formula in a whole LaTeX document.
        formula = core.rpartition("\\begin{document}")[2].partition("\\end{document}")[0].strip().strip("$")
        return formula if formula.startswith(("\\(", "\\[")) else f"${formula}$"
    if tag == "annotation":  # MathML's second copy of a formula
        return ""
    if href.startswith("http") and href != core:
        return f"{inner} ({href})"
    command = _COMMANDS.get(tag, "")
    if tag in _SCRIPTS:
        command, plain, raised = _SCRIPTS[tag]
        if not core.strip(plain):
            return inner.translate(str.maketrans(plain, raised))
    if not command or core.count("{") != core.count("}") or core.endswith("\\"):
        return inner
    return inner.replace(core, f"\\{command}{{{core}}}", 1)


def tidy_breaks(text: str) -> str:
    return "\n".join(filter(None, (single_spaced(line) for line in text.split("\n")))).replace(":\n", ": ")


def shows_html(text: str) -> bool:
    """Whether a text is markup, although its format does not say so."""
    return "<jats:" in text or "<mml:" in text or (text.startswith("<p>") and text.endswith("</p>"))


def from_html(text: str) -> str:
    """Convert the formatting tags that open and close. Anything else, such as <think> or k<n, stays as typed."""
    if "<" not in text:
        return text
    if "math>" in text:
        text = without_mathml(text)
    # Each open element: its name, its address, and its pieces, of which the first is the tag as typed.
    stack: list[tuple[str, str, list[str]]] = [("", "", [])]
    position = 0
    for tag in _TAG.finditer(text):
        closes, prefix, name, attributes, is_empty = tag.groups()
        name = name.lower()
        if not prefix and name not in _KNOWN:
            continue
        stack[-1][2].append(text[position : tag.start()])
        position = tag.end()
        if is_empty or name == "br":
            stack[-1][2].append(render_element(name, ""))
        elif closes and name == stack[-1][0]:
            _, href, pieces = stack.pop()
            stack[-1][2].append(render_element(name, "".join(pieces[1:]), href))
        elif closes or len(stack) > MAX_NESTING:
            stack[-1][2].append(tag[0])
        else:
            address = re.search(r"href=[\"']([^\"']*)", attributes)
            stack.append((name, address[1] if address else "", [tag[0]]))
    converted = "".join(piece for _, _, pieces in stack for piece in pieces) + text[position:]
    return tidy_breaks(converted) if position else text


def without_case_braces(text: str) -> str:
    """Drop BibTeX's case-protecting braces, and keep those of formulas, arguments and {\\em groups}."""
    kept: list[bool] = []
    argument_at = -1

    def convert(token: re.Match[str]) -> str:
        nonlocal argument_at
        if token[0] == "{":
            kept.append(token.start() == argument_at or text.startswith("\\", token.end()))
            return "{" if kept[-1] else ""
        if token[0] == "}":
            was_kept = kept.pop() if kept else True
            # A second argument may follow, as in \href{a}{b}; "{{" after a group protects case again.
            argument_at = token.end() if was_kept and not text.startswith("{{", token.end()) else -1
            return "}" if was_kept else ""
        if token[0][0] == "\\" and token[0][1] not in "&%$#_{}":
            argument_at = token.end()
        return token[0]

    return _TEX_TOKEN.sub(convert, text) if "{" in text else text


def with_tags_unescaped(text: str) -> str:
    """Reference managers escape a publisher's HTML: {\\textless}i{\\textgreater} was <i>."""
    return _ESCAPED_TAG.sub(r"<\1>", text) if "\\textless" in text else text


def without_double_escapes(text: str) -> str:
    """Reference managers escape the TeX that authors typed: \\textbackslash emph\\{x\\} was \\emph{x}."""
    if "\\textbackslash" not in text or "\\textbraceleft" in text:
        return text
    text = re.sub(r"\\([{}$_])", r"\1", text)
    text = re.sub(r"\{\\textasciicircum\}|\\textasciicircum(?:\{\}| )?|\\\^\{\}", "^", text)
    return re.sub(r"\{\\textbackslash\}|\\textbackslash(?:\{\}| )?", r"\\", text)
