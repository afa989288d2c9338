import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paperhall.analysis.titles.parts_of_speech import is_balanced
from paperhall.loading import load_title_weights
from paperhall.model import Headline, Paper
from paperhall.text import Text
from support.titled_papers import headline, headlines, included_abstracts, paper

OPENING = "Servers write more logs than anyone can read. "
HERON = OPENING + "We propose Heron, a novel sparse router for log anomaly detection. Heron is twice as fast."


@pytest.mark.parametrize(
    ("claim", "title"),
    [
        ("We propose Heron, a novel sparse router for log analysis.", "Heron: a sparse router for log analysis"),
        ("We propose a sparse router, called Heron, for log analysis.", "Heron: a sparse router for log analysis"),
        ("We propose Chain-of-Logs (CoL), a router for long logs.", "Chain-of-Logs (CoL): a router for long logs"),
        ("We propose Sparse Log Routing (SLR).", "SLR: Sparse Log Routing"),
        ("We propose a new and efficient parser for nested logs.", "An efficient parser for nested logs"),
        ("We propose an innovative sparse parser for nested logs.", "A sparse parser for nested logs"),
        ("We propose a simple yet effective parser for nested logs.", "A parser for nested logs"),
        ("We present the first open benchmark for log parsing.", "An open benchmark for log parsing"),
        ("We propose a voxel renderer for novel view synthesis.", "A voxel renderer for novel view synthesis"),
        ("We propose a sparse parser (see below) for nested logs.", "A sparse parser for nested logs"),
        ("We study the effect of log rotation on disk wear.", "The effect of log rotation on disk wear"),
        ("We investigate why sparse routers forget rare events.", "Why sparse routers forget rare events"),
        ("We show that sparse routers forget rare events.", "Sparse routers forget rare events"),
        ("We propose a parser that transforms raw logs into graphs.", "A parser that transforms raw logs into graphs"),
        ("We propose a parser for logs, traces, and metrics.", "A parser for logs, traces, and metrics"),
        ("We propose Heron, which compresses nested logs.", "Heron compresses nested logs"),
        ("We propose an approach to parsing nested server logs.", "Parsing nested server logs"),
        ("We propose a methodology to compare nested server logs.", "Comparing nested server logs"),
        ("We propose a method to embed nested server logs.", "Embedding nested server logs"),
        ("We propose a method to parse and store server logs.", "A method to parse and store server logs"),
        ("We propose a Sparse Routing (SR) model for nested logs.", "SR: a Sparse Routing model for nested logs"),
        ("We propose Log Routing (LR) a fast defense for servers.", "LR: a fast defense for servers"),
        ("We propose Heron routing, a defense for busy servers.", "Heron routing: a defense for busy servers"),
        ("We study a game in which servers trade their logs.", "A game in which servers trade their logs"),
        ("We show that even sparse routers forget rare events.", "Even sparse routers forget rare events"),
    ],
)
def test_a_title_is_the_whole_phrase_that_the_authors_claim(claim, title):
    found = headline(OPENING + claim)
    assert found.is_derived
    assert found.claim == claim
    assert found.title == title


@pytest.mark.parametrize(
    ("opening", "thing", "spelled_out"),
    [
        ("Log routing (LR) is slow.", "an LR method", "a log routing method"),
        ("Sparse routers (SRs) are slow.", "an SR compiler", "a sparse router compiler"),
        ("A sparse router (SR) is slow.", "a compiler of SRs", "a compiler of sparse routers"),
        ("Large language models (LLMs) are slow.", "an LLM compiler", "an LLM compiler"),
        ("Servers are slow.", "an LR method", "an LR method"),
    ],
)
def test_a_little_known_acronym_is_spelled_out_as_the_abstract_defines_it(opening, thing, spelled_out):
    found = headline(f"{opening} We propose Heron, {thing} for busy servers.")
    assert found.title == f"Heron: {spelled_out} for busy servers"


def test_what_was_tried_is_not_the_subject():
    claims = "We evaluate more than 600 sparse routers on busy servers. We show that sparse routers forget rare events."
    assert headline(OPENING + claims).title == "Sparse routers forget rare events"


def test_an_acronym_stays_when_its_long_form_would_make_the_title_too_long():
    opening = "Very sparse hierarchical server log routing (VSHSLR) is slow. "
    thing = "a VSHSLR method for busy mail servers of very small rural public libraries"
    assert headline(f"{opening}We propose Heron, {thing}.").title == f"Heron: {thing}"


@pytest.mark.parametrize(
    ("abstract", "title"),
    [
        (
            "Farmers rely on crop forecasts. We propose Heron, a framework for large language models. "
            "Heron makes crop forecasts for each crop, and the forecasts hold.",
            "Heron: a framework for crop forecasts",
        ),
        (
            "Disks wear out. We conduct a careful and thorough study of several key parts. "
            "We show that log rotation accelerates disk wear. Rotation of each log adds to the wear of a disk.",
            "Log rotation accelerates disk wear",
        ),
        (
            "Much is unknown. We introduce the notion of routing patterns. It is simple. "
            "Sparse routing in mail servers is stable, as routing follows the mail.",
            "Sparse routing in mail servers",
        ),
    ],
)
def test_a_title_without_the_papers_strongest_terms_is_passed_over(abstract, title):
    assert headline(abstract).title.startswith(title)


def test_a_bare_offer_is_completed_by_what_the_abstract_is_about():
    found = headline("Depth estimation is hard. We propose Heron, a novel framework. It helps depth estimation.")
    assert found.title == "Heron: a framework for depth estimation"


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("We introduce Heron, a router for logs.", "Heron"),
        (r"We introduce \textbf{Log}\textbf{Net}, a router for logs.", "LogNet"),
        ("We introduce SLR (Sparse Log Routing), a router for logs.", "SLR"),
        ("We introduce Sparse Log Routing, SLR, to route logs.", "SLR"),
        ("Our framework, named LogNet, routes logs.", "LogNet"),
        ("We design a router for logs, which we call Heron.", "Heron"),
        ("We introduce Deep Log Routing, a way to route logs.", "Deep Log Routing"),
        ("We name our method LogNet for its roots.", "LogNet"),
        ("We introduce STAR, a router for logs.", "STAR"),
        ("We introduce LogSet, a corpus. Building on it, we propose LogNet, a router. LogNet is fast.", "LogNet"),
        ("We evaluate LogNet and HealthBench on server logs.", ""),
        ("We propose a router for large language models (LLMs).", ""),
        ("We propose a BERT-based router for logs.", ""),
        ("We present a solver for many losses, Lasso, Ridge, and Huber.", ""),
        ("LogNet was proposed by other authors.", ""),
        ("We propose a sparse router ( ) for Linux logs.", ""),
        ("We study growth in the developing neuromuscular junction (NMJ).", ""),
        (r"We introduce \ourmethod, a router for logs.", ""),
    ],
)
def test_only_a_name_that_the_paper_introduces_is_credited_to_it(sentence, name):
    assert headline(OPENING + sentence).method_name == name


@pytest.mark.parametrize("link", ["https://github.com/lab/LogNet", "https://lab.github.io/LogNet/. It is free."])
def test_a_name_that_is_only_implied_leads_the_title_but_is_not_credited(link):
    found = headline(OPENING + f"We propose a sparse router for log analysis. Code: {link}")
    assert (found.title, found.method_name) == ("LogNet: a sparse router for log analysis", "")


@pytest.mark.parametrize(
    ("more", "lead"),
    [
        ("PubMed and Embase were searched.", ""),
        ("ClinicalTrials.gov NCT01600937.", ""),
        ("Sprague-Dawley rats were used.", ""),
        ("CareLink sends them daily. Patients liked CareLink.", "CareLink"),
    ],
)
def test_a_name_that_opens_a_sentence_leads_the_title_only_if_it_recurs(more, lead):
    title = headline(f"Uptake is low. We assess the effect of text reminders on vaccine uptake. {more}").title
    assert title.startswith(lead or "The effect of text reminders")


def test_a_real_title_is_kept():
    claim = "We propose Heron, a novel sparse router for log anomaly detection."
    assert headline(HERON, "Wading Through *Logs*") == Headline("Wading Through Logs", False, claim, "Heron", claim)
    assert headline("", "Preface") == Headline("Preface", False, "", "")


def test_abbreviations_and_decimals_do_not_end_a_sentence():
    claim = "We propose a router, e.g. Heron 2.5, that beats Author et al. (2020) vs. Baseline."
    assert headline(f"{OPENING}{claim} It is fast.").claim == claim


@pytest.mark.parametrize("labels", [("BACKGROUND:", "OBJECTIVE:", "METHODS:"), ("Context", "Objective", "Design")])
def test_a_structured_abstract_gives_its_aim_without_the_label(labels):
    aim = "To assess the effect of text reminders on vaccine uptake."
    parts = ("Uptake is low.", aim, "We conducted a trial in twelve clinics.")
    found = headline(" ".join(f"{label} {part}" for label, part in zip(labels, parts, strict=True)))
    assert (found.title, found.claim) == ("The effect of text reminders on vaccine uptake", aim)


@pytest.mark.parametrize(
    ("abstract", "title", "name"),
    [
        (
            "Les journaux sont longs. Nous proposons une nouvelle méthode de tri des journaux, qui est rapide.",
            "Une méthode de tri des journaux",
            "",
        ),
        (
            "Les journaux sont longs. Nous présentons Héron, un outil pour trier les journaux des serveurs.",
            "Héron : un outil pour trier les journaux des serveurs",
            "Héron",
        ),
        ("日志很长。本文提出了一种新的基于稀疏注意力的日志分析方法，效果很好。", "基于稀疏注意力的日志分析方法", ""),
        ("“日志很长。本文构建了中文日志异常数据集(CLAD)。”", "CLAD：中文日志异常数据集", "CLAD"),
        ("本研究では、深層学習による自動要約手法を提案する。", "本研究では、深層学習による自動要約手法を提案する", ""),
        ("Wir untersuchen die Ordnung der Protokolle.", "Wir untersuchen die Ordnung der Protokolle", ""),
        ("Sparse routers for server logs", "Sparse routers for server logs", ""),
        ("mRNA levels in aged rats.", "mRNA levels in aged rats", ""),
        ("???", "Untitled", ""),
    ],
)
def test_other_languages_and_one_line_abstracts(abstract, title, name):
    found = headline(abstract)
    assert (found.title, found.method_name) == (title, name)


def test_text_with_no_whole_phrase_is_cut_visibly():
    title = headline("слово " * 2000).title
    assert title.endswith("слово…")
    assert len(title) < 100


def test_titles_of_the_included_catalogue_are_whole_and_independent():
    papers = list(map(paper, included_abstracts()))
    found = headlines(papers, load_title_weights())
    assert len({each.title for each in found}) == len(papers) > 0
    assert headlines(papers[::-2], load_title_weights()) == found[::-2]
    for each in found:
        assert 3 <= len(each.title.split()) <= 18
        assert each.title.startswith(each.method_name)
        assert not re.search(r"\ba novel\b|\b(a|an|the|of|for|and|to|that|with|in)$|[,:;]$", each.title)


PIECES = """We we propose show that which a an the novel framework Heron LogNet (LN) ( ) [ ] “ ” , . : ; — for of to and
    logs routes learning called is how nous proposons une les des
    本文 提出了 方法 。 ， RESULTS: such as İ ß 1. first"""
abstracts = st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=40).map(" ".join)


@given(st.sampled_from(["", "We propose ", "We propose Heron, a ", "Nous proposons une ", "本文提出了"]), abstracts)
def test_any_text_gets_a_balanced_title_and_a_summary_from_it(opening, rest):
    abstract = opening + rest
    (found,) = headlines([Paper("id", abstract=Text(abstract))], load_title_weights())
    assert found.title.strip()
    assert is_balanced(found.title)
    assert found.claim in abstract
    assert found.summary[1:] in abstract
    assert found.method_name in abstract


def test_deriving_titles_imports_no_solver():
    script = "import sys, paperhall.analysis.titles; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
