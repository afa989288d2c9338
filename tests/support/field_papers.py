"""Made-up abstracts of a field that the taxonomy does not cover. Each subject has two names, never used together."""

import random

SUBJECTS = {
    ("hypertension", "pressure"): "artery systolic diuretic salt cuff kidney",
    ("influenza", "flu"): "vaccine fever winter virus cough nasal",
    ("insomnia", "sleeplessness"): "night melatonin bedtime fatigue dream snoring",
    ("fracture", "breakage"): "bone cast femur splint calcium wrist",
    ("eczema", "dermatitis"): "skin itch ointment rash allergy soap",
    ("migraine", "headache"): "aura nausea throbbing temple caffeine dizziness",
}
_FILLER = "clinic ward nurse visit cohort village elderly infant diary tablet dose week referral pharmacy"


def field_papers(count):
    """Records whose `title` starts with the subject's first name, whichever the abstract uses."""
    chance, records = random.Random(0), []
    for number in range(count):
        names, words = list(SUBJECTS.items())[number % len(SUBJECTS)]
        name = chance.choice(names)
        sentences = [
            f"The {name} of the {chance.choice(_FILLER.split())} and "
            + " or ".join([*chance.sample(words.split(), 2), *chance.sample(_FILLER.split(), 3)])
            for _ in range(4)
        ]
        records.append({"title": f"{names[0]} {number}", "abstract": ". ".join(sentences) + "."})
    return records
