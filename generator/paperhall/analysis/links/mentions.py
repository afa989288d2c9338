"""Methods, models and benchmarks that several papers name."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from paperhall.analysis.base import Numbering
from paperhall.analysis.links.name_spotting import find_names, has_cue, is_coined
from paperhall.language.acronyms import long_form_at
from paperhall.language.words import stems_of
from paperhall.model import Headline, Mention, Paper

# Usage tells most ordinary acronyms from names, but a small collection shows too little of it.
_ORDINARY_ACRONYMS = """
    AGI AIGC ANN API ASR AUC AUPRC AUROC BEV CAD CNN CoT CPU CUDA DNA DNN DoF DOF DRL ECG EEG FID FLOP FLOPS fMRI FPR
    FPS GAN GenAI GNN GPS GPU GUI HTML ICL IID III IoT IoU JSON LiDAR LLM LMM LRM LVLM mAP MAE MARL MDP mIoU MLLM MLP
    MoE MRI Real2Sim Sim2Real
    mRNA MSE NER NLI NLP OCR ODE OOD PDE PEFT PhD PSNR RAG RCT RGB RLHF RLVR RMSE RNA RNN ROC SDE SFT SNN SNR SOTA SoTA
    SotA SQL SSIM SSL STEM T2I T2V TPU UAV URL USA VAE VLA VLM VQA VRAM
"""
_OTHER_WORDS = """
    arXiv CVPR DeepMind GitHub Github Google HuggingFace ICLR ICML NeurIPS NVIDIA OpenAI OpenReview Anthropic Meta
    Top Stage Type Level Phase Step Rank Pass Recall Layer Group Day Part COVID Multi Non Self Text Arabic French Hindi
    Internet AIMS BACKGROUND CONCLUSION CONCLUSIONS DESIGN METHOD METHODS OBJECTIVE OBJECTIVES RESULTS SETTING
"""
_NOT_NAMES = frozenset(f"{_ORDINARY_ACRONYMS} {_OTHER_WORDS}".split())
_ORDINARY_ENDINGS = ("an", "ern", "ish", "ese", "tion", "ment", "ness", "ity", "ing")  # Gaussian, Localization

_MAX_LOWER_CASE_SHARE = 0.4  # of its long forms: people capitalise names, and not "reinforcement learning"
_MAX_PLURALS = 0.3  # for each singular
_MIN_CUE_SHARE = 0.3
_MIN_SENSE_SHARE = 0.75
_STRAY_SHARE = 0.05  # so few odd long forms among a name's papers do not put it in doubt
_WELL_KNOWN = 6  # papers. A name that so many use in one year is older than that year
_MIN_LIKENESS = (0.07, 0.1, 0.18)  # with neither, one or both of: a name that many think of, no later paper
_SAMPLE_SIZE = 250
_WITH_VERSION = re.compile(r"([A-Z][a-z]{3,})-?\d")  # Mistral-7B shows that Mistral is a name


class Naming(NamedTuple):
    """One paper's use of one name."""

    long_form: str
    has_cue: bool
    is_coined: bool
    is_headline: bool

    @property
    def sense(self) -> str:
        """Alike for "Low-Rank Adaptation" and "low-rank adapters"; empty where the name is not spelled out."""
        return "".join(filter(str.isalpha, self.long_form.lower()))[:12]


Namings = dict[int, Naming]  # of one name, by paper number


class _WordCounts:
    """How common words are, from an even sample of the base's abstracts."""

    def __init__(self, numbering: Numbering) -> None:
        self.papers, base = numbering.papers, numbering.base.papers
        self.sample = [paper.abstract.prose for paper in base[:: len(base) // _SAMPLE_SIZE + 1]]
        self.counts = Counter(word for prose in self.sample for word in set(stems_of(prose)))
        self.spellings = {word for prose in self.sample for word in prose.split()}

    def likeness(self, one: int, other: int) -> float:
        """The cosine of two abstracts' sets of words, rare words weighing most."""
        first, second = self._weights(one), self._weights(other)
        lengths = math.sqrt(math.fsum(first.values()) * math.fsum(second.values()))
        return math.fsum(first[word] for word in first.keys() & second.keys()) / (lengths or 1)

    def _weights(self, paper: int) -> dict[str, float]:
        words = stems_of(self.papers[paper].abstract.prose)
        return {word: math.log((len(self.sample) + 2) / (self.counts[word] + 1)) ** 2 for word in words}


def names_in(prose: str, headline: Headline) -> dict[str, Naming]:
    """In order of first use."""
    names = {}
    for name, start in find_names(prose).items():
        if _is_never_a_name(name):
            continue
        spelled_out = long_form_at(prose, name, start)
        has_it_as_title = not headline.is_derived and headline.title.startswith(f"{name}:")
        coined = has_it_as_title or is_coined(prose, start, spelled_out)
        names[name] = Naming(spelled_out, has_cue(prose, name, start), coined, headline.method_name == name)
    return names


def find_mentions(numbering: Numbering, names: Sequence[Mapping[str, Naming]]) -> list[tuple[Mention, ...]]:
    """For each paper, those of its names that other abstracts use for the same thing."""
    papers, word_counts = numbering.papers, _WordCounts(numbering)
    users: defaultdict[str, Namings] = defaultdict(dict)
    for paper, own in enumerate(names):
        for name, naming in own.items():
            users[name][paper] = naming
    families = {match[1] for name in users if (match := _WITH_VERSION.match(name))}

    mentions: list[dict[str, Mention]] = [{} for _ in papers]
    for name, namings in users.items():
        if len(namings) < 2 or _is_ordinary(name, users, word_counts):
            continue
        # Papers that each call their own work by one name do not speak of the same thing.
        owners = {paper: naming for paper, naming in namings.items() if naming.is_coined or naming.is_headline}
        group = _of_main_sense({paper: naming for paper, naming in namings.items() if paper not in owners})
        if len(owners) == 1 and group and _introduces(name, owners, group, papers, word_counts):
            group |= owners
            mention = Mention(name, len(group), papers[min(owners)].id)
        elif len(group) > 1 and _is_used_as_name(name, list(group.values()), families):
            mention = Mention(name, len(group))
        else:
            continue
        for paper in group:
            mentions[paper][name] = mention
    return [tuple(found[name] for name in own if name in found) for own, found in zip(names, mentions, strict=True)]


@cache
def _is_never_a_name(name: str) -> bool:
    """As with "LLM", "Multi-LLM" and "Top-1"."""
    return all(part.removesuffix("s") in _NOT_NAMES or part.isdigit() or len(part) < 3 for part in name.split("-"))


def _is_ordinary(name: str, users: Mapping[str, Namings], word_counts: _WordCounts) -> bool:
    """True for what comes in the plural, and for common words with a capital."""
    if name.isalpha() and name.istitle():
        return name.lower() in word_counts.spellings or name.endswith(_ORDINARY_ENDINGS)
    is_plural = name.endswith("s") and (name[-2].isupper() or name[:-1] in users)
    return is_plural or len(users.get(f"{name}s", ())) > _MAX_PLURALS * len(users[name])


def _of_main_sense(namings: Namings) -> Namings:
    """Without those that spell the name out in a rare way; none at all if no way prevails, as with SAM."""
    senses = Counter(naming.sense for naming in namings.values() if naming.long_form)
    main, count = senses.most_common(1)[0] if senses else ("", 0)
    is_ambiguous = count < _MIN_SENSE_SHARE * senses.total() and senses.total() - count > _STRAY_SHARE * len(namings)
    return {} if is_ambiguous else {paper: own for paper, own in namings.items() if own.sense in ("", main)}


def _is_used_as_name(name: str, group: Sequence[Naming], families: Container[str]) -> bool:
    long_forms = [naming.long_form for naming in group if naming.long_form]
    if sum(form[1:].islower() for form in long_forms) > _MAX_LOWER_CASE_SHARE * len(long_forms):
        return False
    if _is_distinctive(name) or name in families:
        return True
    signs = sum(naming.has_cue or bool(naming.long_form) for naming in group)
    return signs >= max(2, _MIN_CUE_SHARE * len(group))


def _is_distinctive(name: str) -> bool:
    """HealthBench and GSM8K are. SEAL and Spider are words that many think of."""
    return not name[0].islower() and not (name.isalpha() and (name.isupper() or name.istitle()))


def _introduces(name: str, owners: Namings, others: Namings, papers: Sequence[Paper], word_counts: _WordCounts) -> bool:
    """Whether the others took the name from the one paper that claims it. Within one year they seldom have."""
    [(first, owner)] = owners.items()
    senses = {other.sense for other in others.values()} - {""}
    if not (owner.is_coined and owner.is_headline) or senses - {owner.sense}:
        return False
    own_year = papers[first].year
    years_later = [year - own_year if own_year and (year := papers[other].year) else 0 for other in others]
    if min(years_later) < 0 or years_later.count(0) >= _WELL_KNOWN:
        return False
    if senses and max(years_later) > 0:
        return True
    likeness = median(word_counts.likeness(first, other) for other in list(others)[:_WELL_KNOWN])
    doubts = (not _is_distinctive(name)) + (max(years_later) == 0)
    return likeness >= _MIN_LIKENESS[doubts]
