"""The language pairs of the WMT 2016 task."""

from .de import GERMAN
from .en import ENGLISH
from .fr import FRENCH
from .language import OTHER, Pair

_ENGLISH_AGREEMENT = {
    "he": ("Masc", "Sing"),
    "she": ("Fem", "Sing"),
    "it": ("Neut", "Sing"),
    "they": ("", "Plur"),
}
_ENGLISH_SPELLINGS = {"that": "this", "those": "these"}

ALL = (
    Pair(
        ENGLISH,
        FRENCH,
        classes=("ce", "elle", "elles", "il", "ils", "cela", "on", OTHER),
        frequent={"it": "il", "they": "ils"},
        agreement={
            "il": ("Masc", "Sing"),
            "elle": ("Fem", "Sing"),
            "ils": ("Masc", "Plur"),
            "elles": ("Fem", "Plur"),
        },
        impersonal="il",
        windows=(1, 3, 1, 3),
        history=2,
        spellings={"c'": "ce", "ça": "cela", "ca": "cela", "ç'": "cela"},
        stand_ins=("ce", "cela"),
    ),
    Pair(
        ENGLISH,
        GERMAN,
        classes=("er", "sie", "es", "man", OTHER),
        frequent={"it": "es", "they": "sie"},
        agreement={"er": ("Masc", "Sing"), "sie": ("Fem", ""), "es": ("Neut", "Sing")},
        impersonal="es",
        windows=(1, 0, 4, 4),
        history=2,
        spellings={"'s": "es"},
    ),
    Pair(
        FRENCH,
        ENGLISH,
        classes=("he", "she", "it", "they", "this", "these", "there", OTHER),
        frequent={"il": "it", "ils": "they", "elle": "it", "elles": "they"},
        agreement=_ENGLISH_AGREEMENT,
        impersonal="it",
        windows=(3, 1, 3, 4),
        history=4,
        spellings=_ENGLISH_SPELLINGS,
    ),
    Pair(
        GERMAN,
        ENGLISH,
        classes=("he", "she", "it", "they", "you", "this", "these", "there", OTHER),
        frequent={"er": "he", "sie": "they", "es": "it"},
        agreement=_ENGLISH_AGREEMENT,
        impersonal="it",
        windows=(1, 4, 3, 4),
        history=2,
        spellings=_ENGLISH_SPELLINGS,
    ),
)
