from ..language import UNIVERSAL_TAGS, Language

ENGLISH = Language(
    code="en",
    name="English",
    pipelines=("en_core_web_sm", "en_core_web_md", "en_core_web_lg", "en_core_web_trf"),
    tags=UNIVERSAL_TAGS,
    clitics=r"(?<=\w)['’](?:s|re|ve|ll|d|m|t)\b",
    placeholder="it",
    full_forms={},
    subject_labels=frozenset({"nsubj", "nsubjpass", "expl"}),
    third_person={
        **dict.fromkeys(["it", "its", "itself", "this", "that"], "Sing"),
        **dict.fromkeys(["they", "them", "their", "themselves", "these", "those"], "Plur"),
    },
    determiners=dict.fromkeys(
        "a an the this that these those my your his her our their".split(), ""
    ),
    always_subjects=frozenset({"they"}),
    demonstratives=frozenset({"this", "that", "these", "those"}),
    auxiliaries=frozenset(
        """is 's are was were has have had do does did will 'll would 'd can could may might must
        should isn aren wasn weren hasn doesn didn won wouldn couldn""".split()
    ),
    resplit={
        (f"{stem}n", "'t"): (stem, "n't")
        for verb in "ai are ca could did do does had has have is should was were wo would".split()
        for stem in (verb, verb.title())
    },
    natural_gender=True,
    anybody=frozenset({"people"}),
    collectives=frozenset(
        """administration agency army audience band bank board class club commission committee
        community company congress council couple court crew crowd department family firm gang
        generation government group industry jury majority media military organization parliament
        party police population public school society staff team tribe union university
        anybody anyone everybody everyone nobody person somebody someone""".split()
    ),
)
