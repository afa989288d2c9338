"""The classes of English words, and rules written over them.

A class is one character, so a sentence's classes are a string and a rule is a regular expression with class names
in place of letters. Each rule comes with an example, in which [brackets] mark the words that it matches.
"""

import re

NOUN, PLURAL, ING_NOUN = "N", "S", "g"  # log, logs, routing
VERB, VERB_S, VERB_ING, PARTICIPLE = "V", "Z", "G", "E"  # explain, explains, explaining, explained
NOUN_OR_VERB, PLURAL_OR_VERB = "n", "s"  # test, tests; only until the words around them decide
AUXILIARY, BE = "m", "b"  # can, is
ADJECTIVE, ADVERB, NUMBER = "J", "A", "K"  # sparse, often, three
A_AN, THE, DETERMINER, POINTER = "a", "h", "d", "r"  # a, the, each, this
PREPOSITION, TO, AND_OR = "P", "t", "c"  # for, to, and
THAT, QUESTION, WE = "w", "q", "u"  # which, why, we
COMMA, LIST_COMMA, ASIDE = ",", "l", ":"  # an aside opens with a colon, a dash or a word such as "although"
BLOCKED, END = "x", "."  # what no title may hold, such as an address; the end of the sentence

HEAD = NOUN + PLURAL + ING_NOUN  # can end a noun phrase
CONTENT = HEAD + ADJECTIVE + PARTICIPLE + VERB_ING + NUMBER + ADVERB  # can stand inside one
ARTICLE = A_AN + THE
OPENER = ARTICLE + DETERMINER
FINITE = VERB + VERB_S + AUXILIARY + BE  # can be the verb of a clause
VERB_FORM = VERB + VERB_S + VERB_ING + PARTICIPLE
LINK = PREPOSITION + TO
LISTING = AND_OR + LIST_COMMA
PAUSE = COMMA + ASIDE

_CLASSES = {name: codes for name, codes in globals().items() if name.isupper()}
_CLASS_OR_SET = re.compile(r"\[(\^?)([A-Z_ ]+)\]|([A-Z_]+)")

GRAMMAR_EXAMPLES: dict[re.Pattern[str], str] = {}  # the tests try each
TEXT_EXAMPLES: dict[re.Pattern[str], str] = {}


def grammar_rule(pattern: str, example: str) -> re.Pattern[str]:
    """A pattern over word classes. "[NOUN PLURAL]" is either class, and spaces only part the names."""
    rule = re.compile(_CLASS_OR_SET.sub(_as_codes, pattern), re.VERBOSE)
    GRAMMAR_EXAMPLES[rule] = example
    return rule


def text_rule(pattern: str, example: str) -> re.Pattern[str]:
    """An ordinary pattern, and a text in which it is found."""
    rule = re.compile(pattern)
    TEXT_EXAMPLES[rule] = example
    return rule


def _as_codes(names: re.Match[str]) -> str:
    return f"[{names[1] or ''}{''.join(_CLASSES[name] for name in (names[2] or names[3]).split())}]"
