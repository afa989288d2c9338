"""The Porter stem of a lower-case word, as lunr.js computes it."""

from functools import cache

from lunr.stemmer import PorterStemmer


class _BrowserStemmer(PorterStemmer):  # type: ignore[misc]
    b: str
    j: int
    k: int

    def ends(self, suffix: str) -> bool:
        """In lunr.js a suffix is never the whole word."""
        if not self.b.endswith(suffix, 1, self.k + 1):
            return False
        self.j = self.k - len(suffix)
        return True

    def doublec(self, place: int) -> bool:
        """In lunr.js "yy" is no double consonant."""
        return self.b[place] != "y" and bool(super().doublec(place))

    def step1c(self) -> None:
        """lunr.js turns a final y into i only after a consonant; lunr.py would stem "key" to "kei"."""
        if self.k > 1 and self.b[self.k] == "y" and self.b[self.k - 1] not in "aeiou":
            self.b = self.b[: self.k] + "i" + self.b[self.k + 1 :]


_STEMMER = _BrowserStemmer()


@cache
def stem(word: str) -> str:
    return str(_STEMMER.stem(word)) if word.isascii() and word.isalpha() else word
