"""Other spellings of one word, such as the British. The manifest hands these rules to engine/terms.js."""

import re
from functools import cache

_VERB_ENDING = "(?:e[drs]?|ers|ing)$"
_ALWAYS_ISE = "pr|[enrx]c|anch|prom|prem|surm|dem|[pv]ert|reat|parad|chand|sunr|pract"
# What stands before, the letters to replace, what follows, and the new letters. Python and JavaScript read them alike.
_RULES = (
    (f"^(?!.*(?:{_ALWAYS_ISE})is{_VERB_ENDING})..+[cdghlmnrst]", "is", f"{_VERB_ENDING}|abl|abil|ation", "iz"),
    (".", "lys", "(?:e[dr]?|ers|ing)$", "lyz"),
    ("behavi|col|fav|flav|harb|hon|hum|lab|neighb|[rt]um|vap|[rv]ig|^od|arm|endeav", "our", "", "or"),
    ("def|off|lic|pret", "enc", "e|ing", "ens"),
    ("cen|me|li|thea", "tre", "s?$", "ter"),
    ("cen", "tr", "ed$|ing$", "ter"),
    ("fi|cali", "bre", "s?$", "ber"),
    ("(?:mod|lab|trav|canc|chann|lev|fu|couns|tunn)e|signa", "ll", "ed|ing|er|or", "l"),
    ("ana|cata", "logue", "s?$", "log"),
    ("dia", "log", "s?$", "logue"),
    ("pro", "gramme", "s?$", "gram"),
    ("^art", "ef", "act", "if"),
    ("^jud|knowled", "gem", "ent", "gm"),
    ("^a", "gei", "ng", "gi"),
    ("^gr", "ey", "s?$|scale", "ay"),
    ("^s", "cep", "tic", "kep"),
    ("su", "lph", "", "lf"),
    ("^[cfhp]|^an|isch|leuk|glyc|lipid|ox|op|gyn", "ae", "m[aio]|di|sthe|sar|c[aeo]", "e"),
    ("^", "ae", "tiol", "e"),
    ("^f?|man|rh", "oe", "dem|str|soph|t[au]|uv|a", "e"),
    # Arabic: the article, and letters that are often typed for one another.
    ("^", "[وبفك]?ال|لل", "...", ""),
    ("", "ة", "$", "ه"),
    ("", "ى", "$", "ي"),
)
RESPELLINGS = [(f"({before})(?:{old})(?={after})", new) for before, old, after, new in _RULES]
_COMPILED = [(re.compile(pattern), new) for pattern, new in RESPELLINGS]
# Few words pass this, so few meet the rules.
_ANY = re.compile("|".join(f"{old}(?={after})" for _, old, after, _ in _RULES))


@cache
def usual_spelling(folded: str) -> str:
    if _ANY.search(folded):
        for pattern, new in _COMPILED:
            if match := pattern.search(folded):
                folded = folded[: match.end(1)] + new + folded[match.end() :]
    return folded
