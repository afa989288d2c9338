"""Keeps the fields that a bibliography prints to what pdfLaTeX can set with no package loaded."""

import re
import unicodedata
from functools import cache, lru_cache

from anyascii import anyascii

from paperhall.text.formulas import TEX_TOKEN
from paperhall.text.symbols import maths_symbol
from paperhall.text.tex_tables import ACCENTS

# LaTeX's own commands. Of two for one sign, the first is written.
_SYMBOLS = """
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho varrho
    sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
    aleph hbar ell wp Re Im partial infty prime emptyset nabla surd top bot angle triangle forall exists neg flat
    natural sharp clubsuit diamondsuit heartsuit spadesuit sum prod int oint bigcap bigcup bigoplus bigotimes
    pm mp times div cdot ast star circ bullet diamond cap cup wedge land vee lor setminus oplus ominus otimes odot
    dagger ddagger leq le geq ge neq ne ll gg equiv sim simeq approx cong asymp propto prec succ preceq succeq subset
    supset subseteq supseteq in notin ni vdash dashv models perp mid parallel rightarrow to leftarrow gets
    leftrightarrow Rightarrow Leftarrow Leftrightarrow longrightarrow longleftarrow Longrightarrow mapsto uparrow
    downarrow nearrow searrow rightleftharpoons hookrightarrow iff langle rangle lfloor rfloor lceil rceil ldots dots
    cdots lbrace rbrace vert Vert backslash colon
"""
_OTHER_COMMANDS = """
    frac sqrt hat widehat tilde widetilde bar overline underline vec dot ddot check breve acute grave not stackrel
    left right big Big bigg Bigg bigl bigr Bigl Bigr quad qquad displaystyle textstyle scriptstyle limits
    mathrm mathbf mathit mathsf mathtt mathcal mathnormal mathop textrm textbf textit textsf texttt textsc textup
    textnormal emph mbox log ln lg exp sin cos tan sinh cosh tanh arcsin arccos arctan min max inf sup lim liminf
    limsup arg det dim deg gcd ker Pr bmod pmod , ; : ! | % & # _
"""
_RESPELLED = {
    "bm": "boldsymbol", "pmb": "boldsymbol", "bold": "mathbf", "text": "textrm", "operatorname": "mathrm",
    "mathscr": "mathcal", "mathds": "mathbb", "tfrac": "frac", "dfrac": "frac", "lvert": "vert", "rvert": "vert",
    "lVert": "Vert", "rVert": "Vert",
}  # fmt: skip
# What a package or another font encoding would bring. Where one is loaded, these do nothing.
_STAND_INS = {
    "mathbb": r"\providecommand{\mathbb}{\mathbf}",
    "mathfrak": r"\providecommand{\mathfrak}{\mathbf}",
    "boldsymbol": r"\providecommand{\boldsymbol}{\mathbf}",
    "url": r"\providecommand{\url}[1]{\texttt{\detokenize{#1}}}",
} | {
    name: rf"\ProvideTextCommandDefault{{\{name}}}{{{instead}}}"
    for name, instead in (
        ("k", r"\c"), ("dj", "d"), ("DJ", "D"), ("dh", "d"), ("DH", "D"), ("th", "th"), ("TH", "Th"),
        ("guillemotleft", "``"), ("guillemotright", "''"),
    )
}  # fmt: skip
_KNOWN = {*_SYMBOLS.split(), *_OTHER_COMMANDS.split(), "mathbb", "mathfrak", "boldsymbol", " "}
_NAMED = {
    "ł": "l", "Ł": "L", "ø": "o", "Ø": "O", "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ı": "i",
    "đ": "dj", "Đ": "DJ", "ð": "dh", "Ð": "DH", "þ": "th", "Þ": "TH", "«": "guillemotleft", "»": "guillemotright",
    "<": "textless", ">": "textgreater", "|": "textbar",
}  # fmt: skip
_ACCENT_OF = {mark: command for command, mark in ACCENTS.items()} | {"\u0323": "d"}
# pdfLaTeX reads these as they are.
_READABLE = re.compile(r"[À-ÏÑ-ÖØ-Ýß-ïñ-öø-ýÿ–—‘’“”…¡¿§£©®™°]")
# A formula or an address, which is left alone, or else one sign.
_UNUSUAL = re.compile(r"\{\$[^$]*\$\}|\\url\{[^}]*\}|[^ -;=?-{}~]")
# Maths inside words, and a command with an argument as a script, without braces.
_ONLY_FOR_BROWSERS = re.compile(
    r"\\(?:text(?!style)\w*|emph|mbox) ?\{[^}]*[\^\\{]"
    r"|[\^_] ?\\(?:sqrt|(?:wide)?(?:hat|tilde)|bar|overline|vec|dot|log|m[ia][nx])\b"
)
_SCRIPT = {"<super>": "textsuperscript", "<sub>": "textsubscript"}


def portable_text(tex: str) -> str:
    """For text that is already escaped. Chinese or Russian stays as it is: no spelling of it would suit pdfLaTeX."""
    if not tex.isascii():
        tex = unicodedata.normalize("NFC", tex)
    keeps_script = not tex.isascii() and _is_in_another_script(tex)

    def spelled(found: re.Match[str]) -> str:
        sign = found[0]
        is_kept = len(sign) > 1 or _READABLE.match(sign) or (keeps_script and not sign.isascii())
        return sign if is_kept else _spelled(sign)

    return _UNUSUAL.sub(spelled, tex)


def portable_name(tex: str) -> str:
    """BibTeX shortens a name to its first byte, which would cut É in half."""
    return re.sub(r"(?<![^\s.-])[À-ÿ]", lambda found: _spelled(found[0]), portable_text(tex))


def portable_formula(tex: str) -> str:
    """Empty where it needs more than LaTeX and the stand-ins have."""
    tokens = []
    for token in TEX_TOKEN.findall(tex.replace(r"\operatorname*", r"\operatorname")):
        if token[0] == "\\":
            name = _RESPELLED.get(token[1:], token[1:])
            if name not in _KNOWN:
                return ""
            token = "\\" + name
        elif not token.isascii():
            return ""
        tokens.append(token)
    formula = "".join(tokens)
    return "" if _ONLY_FOR_BROWSERS.search(formula) else formula


def stand_ins_for(tex: str) -> str:
    """The definitions that the commands in this text need."""
    return "".join(_STAND_INS[name] for name in sorted(_STAND_INS.keys() & set(re.findall(r"\\([A-Za-z]+)", tex))))


def _is_in_another_script(text: str) -> bool:
    """A Greek letter, or a Cyrillic one typed for its Latin twin, is not enough."""
    scripts = [unicodedata.name(sign, "?").split()[0] for sign in unicodedata.normalize("NFKC", text) if sign.isalpha()]
    twins = scripts.count("GREEK") + scripts.count("CYRILLIC")
    return twins > max(3, len(scripts) / 2) or bool(set(scripts) - {"LATIN", "GREEK", "CYRILLIC", "MODIFIER", "CARON"})


@cache
def _symbol_commands() -> dict[str, str]:
    return {maths_symbol(name): name for name in reversed(_SYMBOLS.split())} | {"·": "cdot", "∆": "Delta"}


@lru_cache(maxsize=4096)
def _spelled(sign: str) -> str:
    """In braces, which BibTeX takes for one letter."""
    if sign in _NAMED:
        return rf"{{\{_NAMED[sign]}}}"
    if sign in _symbol_commands():
        return rf"{{$\{_symbol_commands()[sign]}$}}"
    letter, *marks = list(unicodedata.normalize("NFD", sign))
    if marks and letter.isascii() and letter.isalpha():
        for mark in filter(_ACCENT_OF.get, marks):
            letter = rf"\{_ACCENT_OF[mark]}{{{letter}}}"
        return f"{{{letter}}}"
    plain = unicodedata.normalize("NFKC", sign)
    if "DOUBLE-STRUCK CAPITAL" in unicodedata.name(sign, "") and plain.isascii():
        return rf"{{$\mathbb{{{plain}}}$}}"
    if plain == sign or not (plain.isascii() or plain in _symbol_commands()):
        # An emoji is left out, since anyascii would give its name.
        plain = re.sub(r":\w+:", "", anyascii(sign))
    plain = portable_text(re.sub(r"[%&#_$]", r"\\\g<0>", re.sub(r"[\\{}~^]", "", plain)))
    script = _SCRIPT.get(unicodedata.decomposition(sign).partition(" ")[0])
    return rf"\{script}{{{plain}}}" if script else plain
