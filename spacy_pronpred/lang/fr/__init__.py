from ..language import Language

FRENCH = Language(
    code="fr",
    name="French",
    pipelines=("fr_core_news_md", "fr_core_news_sm", "fr_core_news_lg", "fr_dep_news_trf"),
    tags={
        **{tag: tag for tag in ("ADJ", "ADV", "DET", "NUM", "PRON", "SYM")},
        **{"ADP": "PRP", "AUX": "VER", "VERB": "VER", "CCONJ": "KON", "SCONJ": "KON"},
        **{"NOUN": "NOM", "PROPN": "NAM", "INTJ": "INT", "PART": "ADV", "PUNCT": "PUN"},
        **{"X": "ABR", "SPACE": "PUN"},
    },
    clitics=(
        r"\b(?:[cçdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu|quelqu)['’]"
        r"|(?<=\w)(?:[-‑]t)?[-‑](?=(?:ils?|elles?|on|ce|je|tu|nous|vous|moi|toi)\b)"
    ),
    placeholder="il",
    full_forms={
        **{f"{stem}'": f"{stem}e" for stem in "c d j l m n s t qu jusqu lorsqu puisqu".split()},
        **{"quoiqu'": "quoique", "quelqu'": "quelque", "ç'": "ça", "-t-": "-", "‑t‑": "-"},
    },
    subject_labels=frozenset({"nsubj", "nsubj:pass", "expl:subj"}),
    third_person={
        **dict.fromkeys(["il", "elle", "lui"], "Sing"),
        **dict.fromkeys(["ils", "elles", "eux"], "Plur"),
    },
    determiners={
        **dict.fromkeys("le un ce cet du au aucun".split(), "Masc"),
        **dict.fromkeys("la une cette ma ta sa aucune".split(), "Fem"),
        **dict.fromkeys("l' les des aux ces mon ton son mes tes ses".split(), ""),
        **dict.fromkeys("notre votre leur nos vos leurs".split(), ""),
    },
    always_subjects=frozenset({"il", "ils"}),
    auxiliaries=frozenset(
        """ai as a avons avez ont avais avait avions aviez avaient aura auront aurais aurait
        auraient ait aient avoir""".split()
    ),
    object_clitics=frozenset("le la l' les lui leur en y".split()),
    before_pronoun={"s'": "si"},
    head_first=True,
)
