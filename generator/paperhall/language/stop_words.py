"""The words that carry no subject: a short list for search, and a longer one in five languages for analysis."""

from lunr.stop_word_filter import WORDS as LUNR_STOP_WORDS

# Some of lunr's stop words carry meaning in papers ("least squares", "off policy"); "s" follows an apostrophe.
SEARCH_STOP_WORDS = frozenset(LUNR_STOP_WORDS - {"least", "off", "no"} | {"s", "via"})

_ENGLISH = """
    a about above across after again against all almost along already also although always am among an and another any
    are around as at be because been before being below between beyond both but by can cannot could despite did do does
    due during each eg either etc even every for from further furthermore had has have having he hence her here his how
    however i ie if in instead into is it its itself just may me might more moreover most much must my neither no nor
    not now of often on only onto or other others our ours own per rather s same several shall she should since so some
    still such than that the their them themselves then there thereby therefore these they this those though through
    throughout thus to too toward towards under unlike until upon us versus very via vs was we were what when where
    whereas whether which while who whom whose why will with within without would yet you your
"""
_OTHER_LANGUAGES = """
    à afin ainsi alors après au aucun aussi autre autres aux avec avoir avons bien ce cela celle celles celui cependant
    certains ces cet cette ceux chaque chez comme dans de depuis des deux différentes différents donc dont du elle elles
    en encore enfin ensuite entre est et également étaient était étant été être fait il ils la le les leur leurs lors
    lorsque mais même moins ne nos notamment notre nous ont ou où par parmi partir pas peu peut peuvent plusieurs pour
    puis qu quand que quel quelle qui sa sans se selon ses si soit sont sous souvent sur tant tel telles tels tous tout
    toute toutes très trois un une vers
    aber als auch auf aus bei das dem den der diese durch ein eine einer für im ist mit nach nicht sich sie sind und von
    werden wir wird zu zur
    al como con del el es esta este las lo los más para por una
    的 了 和 与 及 或 是 在 将 把 被 而 且 并 但 这 该 其 此 之 也 都 就 们 我 从 于 以 为 等 个 些
"""
_HIRAGANA = map(chr, range(0x3041, 0x3097))  # Japanese writes its grammar in these
ENGLISH_FUNCTION_WORDS = frozenset(_ENGLISH.split())
FUNCTION_WORDS = ENGLISH_FUNCTION_WORDS.union(_OTHER_LANGUAGES.split(), _HIRAGANA)  # in lower case, with accents
