"""An English sentence as words and their classes, guessed from word lists, endings and neighbours."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from paperhall.analysis.titles import lexicon
from paperhall.analysis.titles import word_classes as wc
from paperhall.language.words import singular

JOINER = "\u2060"  # holds "such as" together as one word
_JOINED = {
    wc.ASIDE: "such as|rather than|as well as|so that|such that|in which|not only|but also|along with|together with",
    wc.PREPOSITION: "due to|according to|with respect to|in terms of|instead of|because of|prior to|regardless of",
    wc.TO: "in order to|so as to",
    wc.ADJECTIVE: "a priori|a posteriori|in vitro|in vivo|in silico|ad hoc|de novo|post hoc",
}
_JOINED_PHRASE = re.compile(rf" (?:{'|'.join(_JOINED.values())}|Due to|According to|In order to|In vi(?:tro|vo))\b")

_CLOSED_CLASSES = {
    wc.ADJECTIVE: lexicon.ADJECTIVES,
    wc.ADVERB: lexicon.ADVERBS,
    wc.NUMBER: lexicon.NUMBERS,
    wc.PARTICIPLE: lexicon.PARTICIPLES,
    wc.NOUN: lexicon.NOUNS,
    wc.NOUN_OR_VERB: lexicon.NOUNS_OR_VERBS,
    wc.VERB: lexicon.VERBS,
    wc.PREPOSITION: lexicon.FREE_PREPOSITIONS | lexicon.BOUND_PREPOSITIONS | {"like"},
    wc.ASIDE: lexicon.CLAUSE_OPENERS | {":", ";", "—", "–", "-", "--", "if"},
    wc.POINTER: lexicon.POINTERS,
    wc.A_AN: {"a", "an"},
    wc.THE: {"the"},
    wc.DETERMINER: lexicon.word_set("all any both each either every its neither no some their your"),
    wc.TO: {"to"},
    wc.AND_OR: lexicon.word_set("and or but yet nor &"),
    wc.THAT: {"that", "which", "who"},
    wc.QUESTION: lexicon.word_set("how what when whether why"),
    wc.AUXILIARY: lexicon.word_set("can cannot could did do does had has have may might must should will would"),
    wc.BE: lexicon.word_set("are be been being is was were"),
    wc.WE: {"we"},
    wc.COMMA: {","},
}
_KNOWN = {word: tag for tag, words in _CLOSED_CLASSES.items() for word in words} | {
    phrase.replace(" ", JOINER): tag for tag, phrases in _JOINED.items() for phrase in phrases.split("|")
}
_ENDINGS = {
    wc.ADVERB: ("ly",),
    wc.VERB_ING: ("ing",),
    wc.PARTICIPLE: ("ed",),
    wc.VERB: ("ize", "ify", "yze"),
    wc.ADJECTIVE: ("al", "ive", "ese", "ous", "ic", "able", "ible", "ful", "less"),
    wc.NOUN: ("ss", "us", "is", "ics"),
}
_PAIRS = ("()", "[]", "{}", "（）", "⟨⟩", "“”", "«»", "《》", "「」")
BRACKET = re.compile(f"[{re.escape(''.join(_PAIRS))}]")
_ASIDE = re.compile(r" (?:\((?:[^()]++|\([^()]*\))*\)|\[[^\[\]]*\])(?![\w-])|\((?<=[a-z]{3}\()[A-Z][\w-]+\)")
_QUOTES = re.compile(r"[“”\"]|‘([^‘’]*)’(?!\w)| '([^']*)'(?!\w)")

# In order, each rule gives the last word of its match a new class. Look-behinds follow the word, which is quicker.
_CORRECTIONS = [
    (wc.ADVERB, "ADJECTIVE (?<=[THAT WE] .) (?=[VERB VERB_S PLURAL_OR_VERB])", "we [first] explain"),
    (wc.VERB, "WE ADVERB* [NOUN_OR_VERB NOUN] | AUXILIARY ADVERB* NOUN_OR_VERB", "[we test] logs"),
    (wc.VERB, "TO ADVERB* NOUN_OR_VERB (?=[OPENER POINTER ADJECTIVE PARTICIPLE QUESTION THAT])", "[to test] a log"),
    (wc.VERB, "[PLURAL PLURAL_OR_VERB] (?:COMMA? THAT ADVERB* | ADVERB+) NOUN_OR_VERB", "[logs that drop] lines"),
    (wc.VERB, "PLURAL NOUN_OR_VERB (?=[^BE END COMMA])", "[logs drop] lines"),
    (wc.VERB_S, "THAT ADVERB* (?:PLURAL_OR_VERB (?=[^BE AUXILIARY]) | PLURAL (?=OPENER))", "one [that tests] logs"),
    (
        wc.VERB_S,
        "THAT (?:(?<=[NOUN NOUN_OR_VERB ING_NOUN] .) | (?<=[NOUN NOUN_OR_VERB ING_NOUN] COMMA .)) ADVERB* PLURAL"
        " (?=[^BE AUXILIARY VERB NOUN_OR_VERB COMMA END])",
        "a tool [that routes] logs",
    ),
    (wc.VERB_S, "PLURAL_OR_VERB (?<=[NOUN NOUN_OR_VERB ADVERB] .) (?=[OPENER POINTER])", "Heron [tests] each log"),
    (wc.NOUN, "VERB (?:(?<=[ARTICLE PREPOSITION] .) | (?<=ARTICLE ADJECTIVE .))", "a high [yield] of logs"),
    (wc.PLURAL, "VERB_S (?<=[ARTICLE PREPOSITION ADJECTIVE] .)", "high [yields] of logs"),
    (wc.PLURAL, "VERB_S (?<=[NOUN NOUN_OR_VERB] .) (?=[COMMA END BE AUXILIARY])", "crop [yields] are low"),
]
_CORRECTION_RULES = [(wc.grammar_rule(pattern, example), tag) for tag, pattern, example in _CORRECTIONS]
_LIST = wc.grammar_rule(
    "COMMA (?<=[HEAD ADJECTIVE PARTICIPLE VERB_ING] .) (?!ARTICLE | ADVERB* [VERB_ING PARTICIPLE] [^COMMA AND_OR])"
    " (?:OPENER? CONTENT{1,4} COMMA){0,8} OPENER? CONTENT{1,4} COMMA? AND_OR (?=[OPENER CONTENT])",
    "logs[, files, and] alerts",
)
_AMONG_MODIFIERS = wc.grammar_rule(
    "COMMA (?:(?<=[ADJECTIVE PARTICIPLE] .) (?=ADVERB* [ADJECTIVE PARTICIPLE NOUN])"
    " | (?<=[A_AN ADJECTIVE] VERB_ING .) (?=ADJECTIVE) | (?<=[A_AN COMMA] NOUN .)"
    " (?=[ADJECTIVE NOUN] [NOUN ADJECTIVE ING_NOUN COMMA] | PARTICIPLE [NOUN ADJECTIVE ING_NOUN]))",
    "a fast[,] sparse router",
)
_LIST_COMMAS = re.compile(f"{_LIST.pattern} | {_AMONG_MODIFIERS.pattern}", re.VERBOSE)


@dataclass(slots=True)
class TaggedSentence:
    words: list[str]
    lower: list[str]  # closed by "."
    tags: str  # a class for each word, closed by END


def is_balanced(text: str) -> bool:
    if not BRACKET.search(text):
        return True
    brackets = "".join(BRACKET.findall(text))
    depths = (
        [*accumulate((mark == opens) - (mark == closes) for mark in brackets)] for opens, closes in map(list, _PAIRS)
    )
    return all(min(depth) == depth[-1] == 0 for depth in depths)


def without_asides(sentence: str) -> str:
    """A sentence without what it has in brackets, its quotation marks and its full stop."""
    if "'" in sentence or '"' in sentence or not sentence.isascii():
        sentence = _QUOTES.sub(lambda quote: f" {quote[2]}" if quote[2] else quote[1] or "", sentence)
    return (_ASIDE.sub("", sentence) if "(" in sentence or "[" in sentence else sentence).rstrip(".?! ")


def tag_sentence(sentence: str) -> TaggedSentence:
    text = without_asides(sentence).replace(", ", " , ").replace(": ", " : ").replace("; ", " ; ").replace("—", " — ")
    text = _JOINED_PHRASE.sub(lambda phrase: " " + phrase[0][1:].replace(" ", JOINER), " " + text)
    words = text.split()
    tags = "".join(map(tag_of, words)) + wc.END
    for pattern, tag in _CORRECTION_RULES:
        end = 0
        while match := pattern.search(tags, end):
            end = match.end()
            tags = tags[: end - 1] + tag + tags[end:]
    tags = tags.replace(wc.NOUN_OR_VERB, wc.NOUN).replace(wc.PLURAL_OR_VERB, wc.PLURAL)
    tags = _LIST_COMMAS.sub(lambda items: items[0].replace(wc.COMMA, wc.LIST_COMMA), tags)
    return TaggedSentence(words, f"{text} .".lower().split(), tags)


@cache
def tag_of(word: str) -> str:
    lower = word.lower()
    if word == lower and word.isalpha():  # as most are
        return wc.ING_NOUN if word in lexicon.NOUN_GERUNDS else _KNOWN.get(word) or _tag_by_ending(word)
    if not word.isalnum():
        if not is_balanced(word) or "://" in word or (lower not in _KNOWN and not any(map(str.isalnum, word))):
            return wc.BLOCKED
        if word.endswith(("'s", "’s", "s'", "s’")):
            return wc.ADJECTIVE
    if "-" not in word and word[1:] != lower[1:]:
        return wc.PLURAL if word.endswith("s") else wc.NOUN
    if lower in lexicon.NOUN_GERUNDS:
        return wc.ING_NOUN
    if lower in _KNOWN:
        return _KNOWN[lower]
    if not any(map(str.isalpha, word)):
        return wc.NUMBER
    if "-" in word.strip("-"):
        return _compound_tag(word.rpartition("-")[2])
    return wc.ADJECTIVE if word.endswith("-") else _tag_by_ending(lower)


def _compound_tag(last_part: str) -> str:
    tag = tag_of(last_part) if last_part else wc.ADJECTIVE
    if tag in wc.ADJECTIVE + wc.PARTICIPLE:
        return wc.ADJECTIVE
    return wc.PLURAL if tag in wc.PLURAL + wc.PLURAL_OR_VERB + wc.VERB_S else wc.NOUN


def _tag_by_ending(word: str) -> str:
    for tag, endings in _ENDINGS.items():
        if word.endswith(endings, 2):
            return tag
    if not word.endswith("s"):
        return wc.NOUN
    base = singular(word)
    if base in lexicon.NOUNS_OR_VERBS:
        return wc.PLURAL_OR_VERB
    return wc.VERB_S if base in lexicon.VERBS else wc.PLURAL
