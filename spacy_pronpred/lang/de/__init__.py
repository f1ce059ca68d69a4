from ..language import UNIVERSAL_TAGS, Language

GERMAN = Language(
    code="de",
    name="German",
    pipelines=("de_core_news_sm", "de_core_news_md", "de_core_news_lg", "de_dep_news_trf"),
    tags=UNIVERSAL_TAGS,
    clitics=r"['’]s\b",
    placeholder="es",
    full_forms={"'s": "es"},
    subject_labels=frozenset({"sb", "ep", "ph"}),
    third_person={**dict.fromkeys(["er", "es", "ihn", "ihm", "ihr"], "Sing"), "sie": ""},
    determiners={
        **dict.fromkeys("einen meinen keinen".split(), "Masc"),
        **dict.fromkeys("eine einer zur".split(), "Fem"),
        **dict.fromkeys("das ins".split(), "Neut"),
        **dict.fromkeys("der die den dem des ein einem eines diese dieser dieses".split(), ""),
    },
    always_subjects=frozenset({"er"}),
)
