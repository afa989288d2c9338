"""The ways in which a sentence introduces a name, and how strongly each says that the name is the paper's own."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum

from paperhall.analysis.titles.word_classes import text_rule
from paperhall.language.acronyms import long_form_ending
from paperhall.language.words import split_words

_WORD = r"[^\s,;:()\[\]—“”\"]*[^\s,;:()\[\]—“”\".?!'’‘]"
_CAPITALISED = rf"(?=[^\s,;:()—]*?[^\sa-z,;:()—–.'’/“”\"-]){_WORD}"
_LINK = "(?:of|for|and|with|via|in|on|to|from|by|the|a|as|through|under|over|based|guided|driven|&)"
_RUN = text_rule(
    rf"(?:the )?[“\"‘']?(?P<run>{_CAPITALISED}(?: (?:{_LINK} ){{0,2}}{_CAPITALISED}){{0,9}})[”\"’']?", "Chain of Logs"
)
_LONG_FORM_FOLLOWS = text_rule(rf" ?[,:—–-] ?{_RUN.pattern}(?=[,.—]| (?:for|to|that|[–-]) )", ", Sparse Log Routing, a")
_ONE_WORD_MORE = text_rule(r" [a-z]{4,}(?=, an? )", "Gaussian routing, a method")
_PLAIN_WORD = text_rule(rf"(?P<run>{_WORD})(?=(?:, |: | ?— ?| [-–] )(?:an?|the first) | \()", "heron, a router")
_CALLED_WORD = text_rule(rf"(?P<run>{_WORD})(?=[,:—]| \()", "heron, which")
_BRACKETED = text_rule(
    r" ?\((?:(?:called|named|termed|dubbed|or|abbreviated|denoted)(?: as)? )?[“\"]?([^(),;”\"]{1,100}?)"
    r"(?: for short)?(?:[,;”\"][^()]*)?\)",
    " (SR for short)",
)
_SHORT_FORM_FOLLOWS = text_rule(
    rf"(?:,|,? or|, short as| [–-]) (?P<short>[A-Z]\S*[A-Z](?:{_WORD})?)(?=[,.])", ", or SLR, to"
)
_DESCRIBED = text_rule(r" ?[,:—–-]+ ?(?:an?|the|which|our) |: [A-Z]", ", a router")
_PHRASE_ENDS = text_rule(
    r" ?[,:.;](?!\w)| ?[—–]|$| (?:-|that|which|to|for|as|by|with|and|in|an?|via|based|designed|from|where) ",
    " for logs",
)
_KINDS = (
    "(?:framework|method|approach|model|algorithm|benchmark|dataset|system|architecture|pipeline|technique|paradigm"
    "|solution|agent|tool|toolkit|library|strategy|network|optimizer|suite|corpus|metric|attack|module|mechanism)"
)
_KIND_FOLLOWS = text_rule(rf" {_KINDS}\b", " framework")
_CUE_OPENS = (  # how every cue begins, which rules out most words at a glance
    "pro|intr|rel|cre|dev|contri|cur|des|pres|const|unv|est|sug|col|bui|put|nam|cal|ter|dub|coi|deno|enti|ref|we d"
    "|our|Our|the res|the pro|The |This |a n|with |thr|via|is |as |yie|mot|train |impl|resu"
)
_CUE = text_rule(
    rf" (?={_CUE_OPENS})(?:(?P<offer>(?:propos|introduc|releas|creat|devis|contribut|curat|describ)(?:e|es|ed|ing)"
    r"|(?:present|develop|design|construct|unveil|establish|suggest|collect)(?:s|ed|ing)?|build|built|put forward)"
    r"(?: here)?[,:]?(?: \(?[1i]\))?"
    r"|(?P<call>(?:named|called) (?:it|this|our)(?: [a-z]+)?|namely,?"
    r"|(?:called|named|termed|dubbed|coined|entitled|denoted|referred to|refer to)(?: as)?:?"
    r"|(?:call|term|name|coin)(?<=e ....)(?: (?:it|this|our|the)(?: [a-z]+){0,5})?|we dub)"
    rf"|(?P<ours>(?:[Oo]ur|[Tt]he resulting|[Tt]he proposed|This) (?:[a-z-]+ ){{0,2}}?{_KINDS}(?:,| ?—)?"
    r"|The resulting [a-z]+,|[Oo]ur(?: unified| proposed| new| novel)?)"
    r"|(?P<new>a (?:new|novel))"
    r"|(?P<means>with|through|via|is|as|yielding|motivates|train|produce|implement|provide|resulting in)"
    r"(?! [a-z]{1,2} | [a-z]{4,}+[ ,.]))(?= |(?<=—))",
    "we propose Heron",
)
_PAPER = r"(?:\w+ )?(?:paper|work|study|article|report)"
_OURS = "(?:proposed|paper|resulting)"
# Each branch opens with a plain letter, which lets a search reject it quickly.
_AUTHORS = text_rule(rf" (?:we|We|us|our|Our|this {_PAPER}|This {_PAPER}|the {_OURS}|The {_OURS})\b", "in this paper")
_MAY_NAME_IN_LOWER_CASE = text_rule(r"e (?:(?:propose|introduce|present) [^ ,]+, a|call )", "we present heron, a")
_OPENS_WITH_NAME = text_rule(r"[^ ,][^ ,A-Z]*+[A-Z]", "LogNet is")
_LATER_NAME = text_rule(
    rf"(?:, or |, | ?[—–] ?| - |: (?:the )?|(?<=[a-z]) (?=\S+[A-Z]))(?={_CAPITALISED})| ?\(", "a router, Heron"
)
_CLAUSE_ENDS = text_rule(r" (?:that|which|where|by|to|such as|including|like|e\.g\.)[ ,]", "one that is")
_PREPOSITION = text_rule(r" (?:of|for|on|in|with|from|using|via|into|under|between|across|over) ", "a router of logs")
NAME_SHAPE = text_rule(r"[^\s,;:()]*?(?:[A-Z][^\s,;:()]*?[A-Z0-9+]|[a-z0-9][A-Z])[\w+-]*", "GPT4")
_COINED = text_rule(r"[A-Z][a-z]{2,}-?[A-Z]", "LogNet")
_LIST_GOES_ON = text_rule(rf"(?:, and|,| and) (?:{_CAPITALISED} ?){{1,5}}(?:[,(.]|for )", ", Ridge, and")
_LONGEST_SHORT_NAME = 25
_LONGEST_SENTENCE = 800  # characters; each cue rereads the rest of its sentence


class Introduction(Enum):
    DESCRIBED = 5.0, "We propose Heron, a router."
    CALLED = 4.2, "We call it Heron."
    OFFERED = 4.0, "We propose Heron for logs."
    OURS_SET_OFF = 4.0, "Our method, Heron, routes logs."
    AFTER_DESCRIPTION = 3.3, "We propose a router, Heron, for logs."
    IN_BRACKETS = 3.2, "We propose a sparse router (SR) for logs."
    OFFERED_WITH_LONG_FORM = 3.0, "We propose Sparse Routing (SR) layers."
    MEANS = 3.0, "We route logs with Heron, a router."
    INTRODUCED = 3.3, "LogNet is introduced as a router."
    NAMELY = 2.5, "We use one router, namely Heron."
    BESIDE_ITS_KIND = 2.0, "We propose a sparse router LogNet for logs."
    COINED_IN_PASSING = 1.65, "Our LogNet routes logs."
    DEFINED = 1.7, "LogNet is a router."
    IN_PASSING = 1.3, "We propose Heron layers."
    OURS_IN_PASSING = 1.0, "Our Heron routes logs."

    def __init__(self, strength: float, example: str) -> None:
        self.strength, self.example = strength, example


Naming = tuple[str, str, Introduction | None]  # a name, its long form, and how it is introduced, if it is


def namings(sentences: Sequence[str]) -> Iterator[tuple[int, Naming]]:
    """By sentence number. What the authors say in person comes first, since it usually settles the matter."""
    for number, sentence in enumerate(sentences):
        spaced = " " + sentence[:_LONGEST_SENTENCE]
        authors = _AUTHORS.search(spaced)
        if authors and (has_inner_capital(sentence) or _MAY_NAME_IN_LOWER_CASE.search(sentence)):
            for naming in _claimed_namings(spaced, authors.end()):
                yield number, naming
    for number, sentence in enumerate(sentences):
        if found := _OPENS_WITH_NAME.match(sentence) and _name_at(sentence, 0):
            if sentence.startswith((" is introduced", " is proposed"), found[2]):
                yield number, (found[0], found[1], Introduction.INTRODUCED)
            elif sentence.startswith((" is a", ": a"), found[2]):
                yield number, (found[0], found[1], Introduction.DEFINED)
            elif number and _COINED.search(found[0]):  # it takes a second use: "PubMed was searched" names nothing
                yield number, (found[0], found[1], Introduction.IN_PASSING)


def has_inner_capital(sentence: str) -> bool:
    return not sentence.lower().endswith(sentence[1:])


def _claimed_namings(sentence: str, authors_end: int) -> Iterator[Naming]:
    for cue in _CUE.finditer(sentence):
        if cue["offer"] and (cue.end() < authors_end or _is_modifier(sentence, cue)):
            continue
        start = cue.end() + sentence.startswith(" ", cue.end())
        if cue["new"]:
            yield from (n for n in _later_namings(sentence[start:]) if n[2] is Introduction.AFTER_DESCRIPTION)
        elif found := _name_at(sentence, start, is_called=bool(cue["call"])):
            text, long_form, end = found
            yield text, long_form, _introduction(cue, text, long_form, sentence[end:])
        if cue["offer"] and not (found and _PHRASE_ENDS.match(sentence, found[2])):
            yield from _later_namings(sentence[start:])


def _is_modifier(sentence: str, cue: re.Match[str]) -> bool:
    """As in "the developing brain" and "a recently described enzyme"."""
    before = sentence[: cue.start()].rpartition(" ")[2].lower()
    return before in ("the", "a", "an", "recently", "previously") and (before, cue["offer"]) != ("the", "proposed")


def _introduction(cue: re.Match[str], text: str, long_form: str, rest: str) -> Introduction | None:
    described = _DESCRIBED.match(rest)
    stands_alone = _PHRASE_ENDS.match(rest) or _KIND_FOLLOWS.match(rest)
    if cue["means"]:
        if described and not rest.startswith(", which"):
            return Introduction.MEANS
        is_coined = rest.startswith((", which", " framework")) and _COINED.search(text)
        return Introduction.COINED_IN_PASSING if is_coined else None
    if cue["ours"]:
        if cue["ours"].endswith((",", "—")):
            return Introduction.OURS_SET_OFF if stands_alone else Introduction.NAMELY
        return Introduction.COINED_IN_PASSING if long_form or _COINED.search(text) else Introduction.OURS_IN_PASSING
    if described:
        return Introduction.DESCRIBED
    if cue["call"]:
        return Introduction.NAMELY if cue["call"].startswith("namely") else Introduction.CALLED
    if stands_alone:
        return Introduction.OFFERED
    return Introduction.OFFERED_WITH_LONG_FORM if long_form else Introduction.IN_PASSING


def _name_at(sentence: str, start: int, is_called: bool = False) -> tuple[str, str, int] | None:
    """A name that starts here, its long form, and where the two end."""
    run = _RUN.match(sentence, start) or (_CALLED_WORD if is_called else _PLAIN_WORD).match(sentence, start)
    if not run:
        return None
    text = run["run"]
    first, _, others = text.partition(" ")
    if bracketed := _BRACKETED.match(sentence, run.end()):
        inside = bracketed[1].strip()
        if len(bracketed[0]) == len("(3)"):
            return text + bracketed[0], "", bracketed.end()  # as in "SE(3)"
        if others and len(inside) < len(text) and _is_short_name(inside):
            return inside, text, bracketed.end()
        return text, inside if _spells_out(inside, text) else "", bracketed.end()
    if others and (short := _SHORT_FORM_FOLLOWS.match(sentence, run.end())) and _spells_out(text, short["short"]):
        return short["short"], text, short.end()
    if not others and (long := _LONG_FORM_FOLLOWS.match(sentence, run.end())) and long_form_ending(long["run"], text):
        return text, long["run"], long.end()
    if (more := _ONE_WORD_MORE.match(sentence, run.end())) and not _KIND_FOLLOWS.match(more[0]):
        return text + more[0], "", more.end()
    if others[:1].islower() and (NAME_SHAPE.fullmatch(first) or others.startswith(("for ", "to ", "a "))):
        return first, "", run.start("run") + len(first)  # "DeepFoo for Question Answering"
    return text, "", run.end()


def _later_namings(offered: str) -> Iterator[Naming]:
    """Names after a description: "a sparse model, Heron," and "sparse routing (SR)"."""
    clause_end = _CLAUSE_ENDS.search(offered)
    for mark in _LATER_NAME.finditer(offered, 0, clause_end.start() + 1 if clause_end else len(offered)):
        before = offered[: mark.start()]
        is_head = not _PREPOSITION.search(before)
        if bracketed := _BRACKETED.match(offered, mark.start()):
            inside = bracketed[1].strip()
            if _is_short_name(inside) and bracketed[0].count(",") < 2:
                long_form = long_form_ending(before, inside)
                is_head = is_head or not _PREPOSITION.search(before.removesuffix(long_form))
                is_head = is_head or (long_form[:1].isupper() and len(inside) > 3)
                ends = _PHRASE_ENDS.match(offered, bracketed.end()) or _KIND_FOLLOWS.match(offered, bracketed.end())
                if is_head or bracketed[0].startswith((" (called", " (named", " (termed", " (dubbed")):
                    yield inside, long_form, Introduction.IN_BRACKETS if ends else Introduction.IN_PASSING
                elif ends and not (long_form.islower() and len(split_words(long_form)) == len(inside)):
                    yield inside, long_form, Introduction.COINED_IN_PASSING
        elif (found := _name_at(offered, mark.end())) and _PHRASE_ENDS.match(offered, found[2]):
            if mark[0] != " ":
                if not _LIST_GOES_ON.match(offered, found[2]):
                    yield found[0], found[1], Introduction.AFTER_DESCRIPTION
                return
            yield found[0], found[1], Introduction.BESIDE_ITS_KIND if is_head else None


def _spells_out(words: str, name: str) -> bool:
    """Coined names take liberties with their long forms, so a shared first letter will do."""
    opens_alike = words[:1].lower() == name[0].lower()
    return " " in words and len(words) > len(name) and (opens_alike or bool(long_form_ending(words, name)))


def _is_short_name(text: str) -> bool:
    return text.count(" ") <= 1 and 0 < len(text) <= _LONGEST_SHORT_NAME and not text.islower() and "." not in text[-2:]
