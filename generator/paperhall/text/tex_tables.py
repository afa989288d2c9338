"""The TeX commands of running text, by what they do."""

from paperhall.text.runs import Style


def _each(names: str, style: Style | None) -> dict[str, Style | None]:
    return dict.fromkeys(names.split(), style)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


# The argument is text, even inside a formula.
TEXT_STYLES = (
    _each("textbf", Style.BOLD)
    | _each("textit emph textsl", Style.ITALIC)
    | _each("texttt", Style.CODE)
    | _each("textsc textproc", Style.SMALL_CAPS)
    | _each("ul uline", Style.UNDERLINE)
    | _each("textsuperscript", Style.SUPERSCRIPT)
    | _each("textsubscript", Style.SUBSCRIPT)
    | _each("text textrm textsf textup textmd textnormal mbox hbox", None)
)
# The argument is maths inside a formula, although authors also put words there.
FONT_STYLES = (
    _each("mathbf boldsymbol bm pmb bold", Style.BOLD)
    | _each("mathit", Style.ITALIC)
    | _each("mathtt", Style.CODE)
    | _each("underline", Style.UNDERLINE)
    | _each("mathrm mathsf", None)
)
# These last until the end of their group.
SWITCHES = (
    _each("bf bfseries", Style.BOLD)
    | _each("em it itshape sl slshape", Style.ITALIC)
    | _each("tt ttfamily", Style.CODE)
    | _each("sc scshape", Style.SMALL_CAPS)
    | _each("rm sf rmfamily sffamily normalfont upshape", None)
)
SIZES = _names("tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge")
SILENT = SIZES | _names(
    "xspace allowbreak noindent centering protect relax boldmath unskip sloppy maketitle footnotemark / - @ !"
)
SPACES = _names("quad qquad space newline linebreak par smallskip medskip bigskip hfill thinspace enspace , ; : \\")
# The first argument is not for the reader.
SETTINGS = _names("color textcolor colorbox label vspace hspace hyperlink hypertarget fontfamily begin end")
LINKS = _names("url href nolinkurl")
FOOTNOTES = _names("footnote footnotetext thanks")
CITATIONS = _names(
    "cite citep citet citealp citealt citeauthor citeyear citeyearpar newcite parencite textcite autocite"
)
REFERENCES = _names("ref eqref cref Cref autoref")
OTHERS = _names("item verb enquote say ensuremath")

# Not in LaTeX itself, but defined alike by nearly everyone who uses them.
ABBREVIATIONS = {
    "eg": "e.g.",
    "Eg": "E.g.",
    "ie": "i.e.",
    "Ie": "I.e.",
    "cf": "cf.",
    "etc": "etc.",
    "etal": "et al.",
    "vs": "vs.",
    "wrt": "w.r.t.",
    "iid": "i.i.d.",
    "aka": "a.k.a.",
}
ACCENTS = dict(
    zip("`'^\"~=.uvHcrk", "\u0300\u0301\u0302\u0308\u0303\u0304\u0307\u0306\u030c\u030b\u0327\u030a\u0328", strict=True)
)

TEXT_COMMANDS = frozenset().union(
    TEXT_STYLES, FONT_STYLES, SWITCHES, SILENT, SPACES, SETTINGS, LINKS, FOOTNOTES, CITATIONS, REFERENCES, OTHERS
)

# Shorthands that papers define in their preambles, and commands that math-core spells otherwise.
MATHS_ALIASES = {
    "eps": r"\epsilon",
    "veps": r"\varepsilon",
    "poly": r"\operatorname{poly}",
    "polylog": r"\operatorname{polylog}",
    "argmin": r"\operatorname{argmin}",
    "argmax": r"\operatorname{argmax}",
    "E": r"\mathbb{E}",
    "Tilde": r"\tilde",
    "Hat": r"\hat",
    "Bar": r"\bar",
    # Browsers do not stretch these two reliably.
    "widetilde": r"\tilde",
    "widehat": r"\hat",
    "thicksim": r"\sim",
    "nicefrac": r"\frac",
    "sfrac": r"\frac",
    "pmb": r"\boldsymbol",
    "mathds": r"\mathbb",
    "mathbbm": r"\mathbb",
    "mbox": r"\text",
    "hbox": r"\text",
    "textsc": r"\text",
    "textnormal": r"\text",
    "textup": r"\text",
    "textmd": r"\text",
    "textsl": r"\textit",
    "emph": r"\textit",
    "em": r"\it",
    "textsuperscript": "^",
    "textsubscript": "_",
    "smash": "",
    "ensuremath": "",
    "nonumber": "",
    **{letter * 2: rf"\mathbb{{{letter}}}" for letter in "CENPRZ"},
    **{f"c{letter}": rf"\mathcal{{{letter}}}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
}
