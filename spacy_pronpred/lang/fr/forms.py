"""French forms that agree in gender. Adjectives, participles and nouns are in the lexicon."""

LEXICON: str | None = "lexicon.fr.bin"

ROWS = {
    "Sing": """il/elle lui/elle lui-même/elle-même celui/celle celui-ci/celle-ci celui-là/celle-là
        lequel/laquelle quel/quelle le/la un/une ce/cette cet/cette mon/ma ton/ta son/sa tout/toute
        chacun/chacune aucun/aucune mien/mienne tien/tienne sien/sienne""",
    "Plur": """ils/elles eux/elles eux-mêmes/elles-mêmes ceux/celles ceux-ci/celles-ci
        ceux-là/celles-là lesquels/lesquelles auxquels/auxquelles desquels/desquelles quels/quelles
        tous/toutes uns/unes quelques-uns/quelques-unes miens/miennes tiens/tiennes
        siens/siennes""",
}
"""Number → words, each as masculine/feminine. The first row with a form decides for it."""

NEUTRAL = {"il": "lui", "ils": "eux", "le": "l'", "ce": "cet"}
"""Neutral form → the masculine forms that must meet in it, as they share a feminine."""

MARKS = {
    **dict.fromkeys(["l'", "lui", "ce", "mon", "ton", "son"], ("", "Sing")),
    **dict.fromkeys(["les", "des", "aux", "ces", "mes", "tes", "ses", "leurs"], ("", "Plur")),
    **dict.fromkeys(["du", "au"], ("Masc", "Sing")),
    **dict.fromkeys(["tu", "plus", "pas", "puis", "sur", "entre", "contre"], ("", "")),
}
"""Where a form shows less, or more, than its row or the lexicon says: *son amie*."""

SUFFIXES = {
    "Sing": "é/ée al/ale el/elle ien/ienne if/ive eux/euse",
    "Plur": "és/ées aux/ales els/elles iens/iennes ifs/ives eux/euses",
}
"""Rows of endings, for the participles and adjectives that no list has: *googlée*."""
