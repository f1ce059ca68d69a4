"""What the ranker learns from: gold coreference, and agreement in parallel text."""

from collections.abc import Iterator

import numpy as np

from ..features.anaphora import Anaphora
from ..features.discourse import Discourse
from ..features.mentions import Mention, spanned_mention
from ..lang import Language
from .annotated import Coreference
from .ranker import Example


def gold_examples(document: Coreference, language: Language) -> Iterator[Example]:
    """Any mention of a pronoun's cluster is right, and "none" if no option is."""
    doc = document.doc
    discourse = Discourse(doc, language)
    anaphora = Anaphora(discourse)
    cluster_of = {
        (mention.head.i, mention.conjuncts): number
        for number, cluster in enumerate(document.clusters)
        for start, end in cluster
        if (mention := spanned_mention(doc[start:end], language))
    }

    def cluster(mention: Mention) -> int | None:
        own = cluster_of.get((mention.head.i, mention.conjuncts))
        if own is None and mention.attachment.role == "predicate":
            # The corpus leaves predicates out, but they give the gender: it is *a lamp*.
            subjects = mention.attachment.governor.lefts
            subject = next((w for w in subjects if w.dep_ in language.subject_labels), None)
            return cluster_of.get((subject.i, ())) if subject else None
        return own

    for sentence in range(discourse.sentence_of(len(doc) - 1) + 1):
        for pronoun in discourse.mentions(sentence):
            if pronoun.pronoun and (options := anaphora.options(pronoun)):
                wanted = cluster_of.get((pronoun.start, ()))
                right = [wanted is not None and cluster(option) == wanted for option in options]
                fit = np.array([*right, not any(right)], np.float32)
                yield Example(anaphora.question(pronoun, options), fit)
