"""A chosen phrase, written out as a title."""

import re

from paperhall.analysis.titles import lexicon
from paperhall.analysis.titles import word_classes as wc
from paperhall.analysis.titles.parts_of_speech import JOINER, tag_of, tag_sentence

_ADVERB = r"(?:\w+ly )?"
_BOAST = rf"(?:{'|'.join(sorted(lexicon.PUFFERY))})"
_PRAISE = rf"{_ADVERB}(?:{_BOAST}|simple|effective|efficient|straightforward|surprisingly effective)"
_UNSEEN = "|".join(sorted(lexicon.UNSEEN_THINGS))
_PUFFERY = wc.text_rule(
    rf"(?:^|(?<= ))(?:{_PRAISE},? (?:yet|but) {_ADVERB}[\w-]+,? |simple-yet-\w+ |simple and (?:effective|powerful) "
    rf"|{_ADVERB}(?:{_BOAST}|N(?:ovel|ew)(?<![^an] N..))(?:,? and|,)? (?!(?i:{_UNSEEN})\b))"
    rf"|(?:,? and|,) {_ADVERB}{_BOAST}(?= )",
    "a simple yet effective parser",
)
_MAY_BOAST = lexicon.PUFFERY | {"simple", "yet", "but"}
_ARTICLE = re.compile(r"\b([Aa])n? (?=(\S+))")
_EMPTY_OPENING = wc.text_rule(
    r"[Aa]n? (?:approach|method|methodology|technique|way) (?P<link>to|for) (?P<first>\S+)(?=(?: \S+){2})",
    "an approach to parsing nested logs",
)
_DOUBLES_LAST_LETTER = wc.text_rule(
    r"^[^aeiou]*[aeiou][bdgmnpt]$|(?:[^f]fer|mit|cur|pel|equip|embed|begin|fit)$", "embed"
)
_THE_FIRST = wc.text_rule(r"^[Tt]he (?:very )?first,? (?!(?:step|stage|year|and|of|to)\b)", "the first open benchmark")
_PLURAL_HEAD = wc.grammar_rule("[^LINK THAT]* PLURAL", "[the first bounds] for logs")
_SOUNDS_LIKE_VOWEL = wc.text_rule(
    r"(?!(?i:uni(?![mn]|d[e])|us[aeu]|ut[io]|ubi|eu|one\b|u-))(?:[AEIOaeio]|[Uu][a-z]|[Hh]our|[Hh]onest)"
    r"|[FHLMNRSX](?![a-z]|[AEIOU][A-Z]|[A-Z]{4})|8|1[18]\b",
    "LLM",
)


def written(words: list[str]) -> str:
    """Words as running text, without puffery."""
    text = " ".join(words).replace(JOINER, " ").replace(" ,", ",")
    may_boast = "simple-" in text or not _MAY_BOAST.isdisjoint(map(str.lower, words))
    plain = _PUFFERY.sub("", text) if may_boast else text
    if _THE_FIRST.match(plain):
        plain = _THE_FIRST.sub("" if _PLURAL_HEAD.match(tag_sentence(plain).tags) else "a ", plain)
    return with_articles_adjusted(plain, text)


def with_articles_adjusted(edited: str, original: str) -> str:
    return edited if edited == original else _ARTICLE.sub(lambda article: _article(article, original), edited)


def without_empty_opening(title: str) -> str:
    """A title such as "an approach to parsing nested logs" says no more than "parsing nested logs"."""
    opening = _EMPTY_OPENING.match(title)
    if not opening:
        return title
    first, rest = opening["first"], title[opening.end() :]
    tag = tag_of(first)
    if opening["link"] == "to" and tag == wc.VERB:
        # A second verb would be left in the infinitive.
        return title if " and " in rest or " or " in rest else _gerund(first) + rest
    nouns = wc.HEAD if opening["link"] == "for" else wc.ING_NOUN  # after "to", a noun may be a verb
    return first + rest if tag in nouns + wc.VERB_ING + wc.ADJECTIVE else title


def _gerund(verb: str) -> str:
    if _DOUBLES_LAST_LETTER.search(verb):
        return verb + verb[-1] + "ing"
    return (verb if verb.endswith("ee") else verb.removesuffix("e")) + "ing"


def _article(article: re.Match[str], original: str) -> str:
    """The "a" or "an" that suits the word now behind it."""
    if article[0] + article[2] in original:
        return article[0]
    return article[1] + ("n " if _SOUNDS_LIKE_VOWEL.match(article[2]) else " ")


def capitalised(title: str) -> str:
    """A capital first letter, unless the first word has a spelling of its own, as "mRNA" and "α-synuclein" do."""
    first = re.split(r"[ -]", title, maxsplit=1)[0]
    is_plain = first.islower() and (len(first) > 1 or title[1:2] != "-") and first[0] < "\u0370"
    return title[0].upper() + title[1:] if is_plain else title


def without_opening_capital(text: str, abstract: str) -> str:
    """Words that opened a sentence, as they would be spelled in the middle of one."""
    first, _, rest = text.partition(" ")
    in_mid_sentence = abstract.count(f" {first} ") > abstract.count(f". {first} ")
    is_proper = in_mid_sentence and first.lower() not in abstract
    in_title_case = rest[:1].isupper() and rest[1:2].islower() and first not in ("A", "An", "The")
    if is_proper or in_title_case or first[1:] != first[1:].lower():
        return text
    return text[0].lower() + text[1:]
