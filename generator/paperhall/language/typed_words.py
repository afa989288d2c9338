"""Finds the words and phrases that somebody typed, however a text spells them."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from paperhall.language.phrases import find_phrases
from paperhall.language.tokens import Mark, Tokens, tokenise
from paperhall.language.words import HYPHENS, Phrase, fold, form_of, singular

_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def texts_with(texts: Tokens, typed: Sequence[str], spelling: Callable[[str], str] = form_of) -> dict[int, str]:
    """By the number of each text that has one of these phrases, the first that it has. `grasp*` is any ending."""
    texts = texts.respelled(spelling)
    owned = [(own, phrase) for own in typed for phrase in _spellings(own, texts, spelling)]
    # A phrase such as "Node.js" holds a break, so the texts need another end.
    form_at = np.append(texts.form_at, len(texts.form_numbers))
    matches = find_phrases(form_at, texts.form_numbers, [phrase for _, phrase in owned])
    pairs = zip(texts.text_at[matches.start].tolist(), matches.phrase.tolist(), strict=True)
    found = {text: owned[phrase][0] for text, phrase in reversed(list(pairs))}
    # "finetuning" is also "fine-tuning".
    whole = {phrase[0]: own for own, phrase in owned if len(phrase) == 1}
    for start in np.flatnonzero(texts.mark_at == Mark.HYPHEN).tolist() if whole else ():
        joined = spelling(texts.words[texts.word_at.item(start)] + texts.words[texts.word_at.item(start + 1)])
        if joined in whole:
            found.setdefault(texts.text_at.item(start), whole[joined])
    return found


def _spellings(typed: str, texts: Tokens, spelling: Callable[[str], str]) -> Iterator[Phrase]:
    closed = typed.translate(dict.fromkeys(map(ord, HYPHENS)))  # "fine-tuning" is also "finetuning"
    for text in dict.fromkeys((typed, closed)):
        tokens = tokenise([text])
        *first, last = " ".join(tokens.words[number] for number in tokens.word_at).strip(". ").split()
        head = tuple("" if word == "." else spelling(word) for word in first)
        if typed.endswith("*"):
            endings = {word for word in texts.words if fold(word).startswith(fold(last))}
        else:
            endings = _numbers(last)
        yield from ((*head, form) for form in sorted(set(map(spelling, endings))))


def _numbers(word: str) -> set[str]:
    """A word in the singular and the plural, where form_of cannot tell that they are one: "analyses", "movies"."""
    word = fold(word)
    forms = {word, f"{word}es" if word.endswith(_TAKES_ES) else f"{word}s"}
    if word.endswith("sis"):
        forms.add(f"{word[:-2]}es")
    if singular(word) != word and len(word) > 3:
        forms.add(word[:-1])
    if word.endswith(("yses", "theses")):
        forms.add(f"{word[:-2]}is")
    return forms
