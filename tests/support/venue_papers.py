"""Three years of one venue, in which one subject replaces another, beside a single year of a second venue."""

from support.topic_papers import FEDERATED, JAILBREAK, SPLATTING

_SUBJECTS = {"Jailbreaks": JAILBREAK, "Federated Clients": FEDERATED, "Gaussian Splatting": SPLATTING}


def edition(venue, year, *counts, **fields):
    """So many papers on jailbreaks, on federated learning and on splatting."""
    return [
        {
            "title": f"{subject} at {venue} {year}, Study {number}",
            "abstract": abstract + (" We test on HarmBench." if subject == "Jailbreaks" else ""),
            "authors": [f"Author {venue}{year}{subject[0]}{number}"],
            "doi": f"10.1234/{venue}.{year}.{subject[0]}{number}".replace(" ", ""),
            "venue": venue,
            "year": year,
            "decision": "Poster",
        }
        | fields
        for (subject, abstract), count in zip(_SUBJECTS.items(), counts, strict=False)
        for number in range(count)
    ]


def venue_papers():
    latest = edition("CoRL", 2024, 12, 1, 3)
    latest[5] |= {"award": "Best Paper", "openreview_id": "aB3dE5fG7h"}
    latest[12] |= {"decision": "Oral", "arxiv_id": "2401.01234"}
    latest[13] |= {"decision": "Spotlight"}
    latest[0] |= {"decision": "Reject"}
    return [*edition("CoRL", 2022, 0, 9, 3), *edition("CoRL", 2023, 1, 9, 2), *latest, *edition("ICLR", 2021, 0, 0, 12)]
