"""Dependency labels by what they mean, in the schemes of spaCy's English, French and German
pipelines (ClearNLP, Universal Dependencies and TIGER). No label has two meanings among them."""

ROLES = {
    **dict.fromkeys("nsubj nsubjpass nsubj:pass expl expl:subj sb ep ph".split(), "subject"),
    **dict.fromkeys("dobj obj oa".split(), "object"),
    **dict.fromkeys("dative iobj da obl obl:arg obl:mod obl:agent".split(), "oblique"),
    **dict.fromkeys("attr oprd pd".split(), "predicate"),
    **dict.fromkeys("nmod ag".split(), "modifier"),
    **dict.fromkeys("appos app".split(), "apposition"),
    "poss": "possessor",
    "ROOT": "root",
}

CLAUSES = {
    **dict.fromkeys("advcl mo".split(), "adverbial"),
    **dict.fromkeys("ccomp xcomp oc re".split(), "complement"),
    **dict.fromkeys("relcl acl acl:relcl rc".split(), "relative"),
    **dict.fromkeys("conj cj".split(), "conjunct"),
    "ROOT": "root",
}

CONJUNCTS = frozenset({"conj", "cj"})
COORDINATORS = frozenset({"cc", "cd"})
SUBORDINATORS = frozenset({"mark", "cp"})
EXPLETIVES = frozenset({"expl", "expl:subj", "ep", "ph"})

COMPLEMENTS = frozenset({"acomp", "attr", "pd", "oc"})
"""What carries the meaning under an auxiliary or a copula: is *broken*, hat *geregnet*."""

NOUN_PARTS = frozenset("compound flat:name flat:foreign pnc nk".split())
"""A noun attached to another in this way heads no phrase of its own: *table* lamp."""

PHRASE_PARTS = NOUN_PARTS | frozenset("det predet amod nummod poss".split())
