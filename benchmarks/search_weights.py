"""Fit WORD_MODEL and PAIR_MODEL of paperhall.search.relevance, and print them.

    python benchmarks/search_weights.py DUMP

The dump needs a few thousand papers with abstracts, titles and keywords. The models see the abstracts, analysed as in a
build, and learn which of their words and pairs the authors put in a title or keyword.
"""

import sys
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path

import numpy as np

from paperhall.analysis.regression import fit_logistic
from paperhall.language.stop_words import SEARCH_STOP_WORDS
from paperhall.language.words import fold, split_words
from paperhall.loading import load_salience
from paperhall.model import Collection, Paper, Record
from paperhall.readers import read_dump
from paperhall.run import Run
from paperhall.search.acronym_senses import find_acronyms
from paperhall.search.aliases import spell_out
from paperhall.search.compounds import find_compounds
from paperhall.search.postings import form_postings, pair_postings
from paperhall.search.rankings import form_names, pair_names
from paperhall.search.relevance import commonness, own_inputs
from paperhall.search.stream import Lexicon, entry_texts, read_texts
from paperhall.search.terms import ending_of, term_of
from paperhall.text import parse, plain
from paperhall.workspace.layout import Layout
from paperhall.workspace.settings.config import Config, Settings
from paperhall.workspace.settings.dump_settings import DumpSettings


def chosen_by_authors(records: Sequence[Record], lexicon: Lexicon) -> tuple[list[int], list[int]]:
    """The forms, and the pairs, of titles and keywords: each as its key times the number of papers, plus its paper."""
    forms, pairs = [], []
    for doc, record in enumerate(records):
        for label in (record.title, *record.keywords):
            words = [word for word in map(fold, split_words(plain(label))) if word not in SEARCH_STOP_WORDS]
            terms = [lexicon.term_numbers.get(term_of(word), -1) for word in words]
            for word, term in zip(words, terms, strict=True):
                forms.append(lexicon.form_numbers.get((term, ending_of(word, term_of(word))), -1) * len(records) + doc)
            for left, right in pairwise(terms):
                if min(left, right) >= 0:
                    pairs.append((left * len(lexicon.term_numbers) + right) * len(records) + doc)
    return forms, pairs


def main(dump: Path) -> None:
    records = [r for r in read_dump(dump, str(dump), DumpSettings(), []) if r.abstract and r.title and r.keywords]
    papers = [Paper(f"{number:06}", abstract=parse(record.abstract)) for number, record in enumerate(records)]
    with tempfile.TemporaryDirectory() as folder:
        run = Run(Layout(Path(folder)), Config("", "", "", "", Settings()), nullcontext)
        analysis = run.analyse(*run.assign_topics(Collection(tuple(papers), {}, ())))
    stream = read_texts(entry_texts(analysis.entries, analysis.topics))
    implied = spell_out(stream, [*find_compounds(stream, {})[0], *find_acronyms(stream).aliases])
    salience = load_salience()

    forms, pairs = chosen_by_authors(records, stream.lexicon)
    of_forms, of_pairs = form_postings(stream, implied), pair_postings(stream, implied)
    for name, postings, terms, chosen in (
        ("WORD_MODEL", of_forms, [own.partition(" ")[0] for own in form_names(of_forms, stream.lexicon)], forms),
        ("PAIR_MODEL", of_pairs, pair_names(of_pairs, stream.lexicon), pairs),
    ):
        inputs = dict(own_inputs(postings, [salience.odds.get(term, salience.default) for term in terms]))
        inputs["commonness"] = commonness(postings.lists()[1], len(records))
        answers = np.isin(postings.key * len(records) + postings.doc, chosen)
        weights = fit_logistic(np.column_stack(list(inputs.values())).astype(np.float64), answers)
        print(name, "=", {key: round(float(weight), 2) for key, weight in zip(inputs, weights, strict=True)})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
