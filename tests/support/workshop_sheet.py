"""A workshop's sheet as its organiser keeps it: two days, two parallel talk sessions, and posters for all."""

import csv
import io

_SUBJECTS = ("robot grasping", "language model reasoning", "diffusion models", "federated learning", "graph networks")
_ANGLES = ("Scaling", "Auditing", "Distilling", "Benchmarking", "Calibrating", "Pruning", "Probing", "Repairing")
_PLACES = ("Orchards", "Harbours", "Libraries", "Glaciers", "Kitchens", "Deserts", "Theatres")
ODD_TITLE = "Commas, Semicolons; <b>Tags</b> and 很长很长很长很长很长很长很长很长的标题 END:VEVENT"


def title_of(number):
    words = _ANGLES[number % 8], _SUBJECTS[number % 5].title(), _PLACES[number % 7]
    return ODD_TITLE if number == 3 else "{} {} in {}".format(*words)


def workshop_sheet(papers=80):
    """Papers 0 to 7 also have talks. Even papers have posters on the first day, and board numbers run backwards."""
    sheet = csv.writer(text := io.StringIO())
    sheet.writerow(["Title", "Authors", "Abstract", "Date", "Talk session", "Talk time", "Talk room",
                    "Poster session", "Poster time", "Poster room", "Poster #"])  # fmt: skip
    for n in range(papers):
        is_first, minute = n % 2 == 0, n // 4 * 15
        talk = [f"Orals {'AB'[n // 2 % 2]}", f"10:{minute:02}-10:{minute + 15}", f"Room {n // 2 % 2 + 1}"]
        abstract = f"We study {title_of(n).lower()}. " + " ".join(f"w{n}x{word}" for word in range(30))
        poster = [f"Posters {2 - is_first}", "2:00-3:30 PM", "Hall *C* <i>", (papers - n + 1) // 2]
        day = "23/04/2026" if is_first else "24/04/2026"
        sheet.writerow(
            [title_of(n), f"Author Number{n}; Author Two", abstract, day, *(talk if n < 8 else [""] * 3), *poster]
        )
    return text.getvalue()
