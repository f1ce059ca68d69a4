"""A source Doc as a row of sentences, of which only some may be parsed."""

from collections.abc import Iterator

import numpy as np
from spacy.tokens import Doc

from ..lang import Language
from .mentions import Mention, find_mentions, pronoun_mention


class Discourse:
    """Numbers the sentences of a Doc, and finds the mentions of each when first asked."""

    def __init__(self, doc: Doc, language: Language) -> None:
        self.doc, self.language = doc, language
        labels, first = doc.to_array(["DEP", "SENT_START"]).reshape(-1, 2).T
        self._parsed = labels != 0
        opens = (first == 1) & self._parsed
        opens[1:] |= self._parsed[1:] != self._parsed[:-1]
        opens[:1] = True
        self._sentences = opens.cumsum() - 1
        self._bounds = [*np.flatnonzero(opens).tolist(), len(doc)]
        self._mentions: dict[int, list[Mention]] = {}

    def sentence_of(self, index: int) -> int:
        return int(self._sentences[index])

    def bounds(self, sentence: int) -> tuple[int, int]:
        return self._bounds[sentence], self._bounds[sentence + 1]

    def window(self, sentence: int, reach: int) -> list[int]:
        """This sentence and up to `reach` before it, nearest first, as far as they are parsed."""
        sentences = []
        for earlier in range(sentence, max(sentence - reach, 0) - 1, -1):
            if not self._parsed[self._bounds[earlier]]:
                break
            sentences.append(earlier)
        return sentences

    def mentions(self, sentence: int) -> list[Mention]:
        if sentence not in self._mentions:
            start, end = self.bounds(sentence)
            self._mentions[sentence] = find_mentions(self.doc[start:end], sentence, self.language)
        return self._mentions[sentence]

    def pronouns(self) -> Iterator[Mention]:
        for sentence in range(len(self._bounds) - 1):
            yield from (mention for mention in self.mentions(sentence) if mention.pronoun)

    def pronoun(self, index: int) -> Mention:
        return pronoun_mention(self.doc[index], self.sentence_of(index), self.language)
