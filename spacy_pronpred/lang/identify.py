"""Telling languages apart by their names, and by their most frequent words."""

import re
from collections import Counter

# Beside ours, the languages that are most easily taken for them. A word that is on two lists
# counts for neither, so each list also holds the look-alikes of the others' words.
_FUNCTION_WORDS = {
    "English": """the and of to is are was were it they that this with for you not have has be i
        we he she my your his her what will would can from at by there but been a in on an as so
        do no me or all man also die war hat pour come per son""",
    "French": """le la les un une des du de et est sont était il elle ils elles je tu nous vous ce
        cette ces que qui ne pas pour dans sur avec au aux mais ou où mon ma mes son sa ses être été
        très trop on a en y se si me te as non or ni par plus ça lui""",
    "German": """der die das den dem des ein eine einen einer und ist sind war nicht ich du er sie
        es wir ihr mit von zu auf für auch aber dass wie wird wurde haben habe hat sich im noch
        schon mein meine dieses diese was in an so man also will all um""",
    "Spanish": """el la los las un una de del y es son está están que no en por para con se su sus
        lo al pero como más muy yo él ella este esta hay ya a me te tu si le les ha ni mi o""",
    "Italian": """il lo la i gli le un una di del della e è sono che non in per con si da al ma come
        più molto io lui lei questo questa ho ha nel già a se me te tu ne mi no o su qui era""",
    "Portuguese": """o a os as um uma de do da dos das e é são está que não em por para com se no
        na ao mas como mais muito eu ele ela este esta isso você já me te tu ou nos era""",
    "Dutch": """de het een en van is zijn was niet ik je hij zij ze we met voor op dat die dit ook
        maar naar wordt heeft heb er aan om te in of me u wat""",
}
_LISTS = {name: set(words.split()) for name, words in _FUNCTION_WORDS.items()}
_SHARED = Counter(word for words in _LISTS.values() for word in words)
_TELLING = {word: name for name, words in _LISTS.items() for word in words if _SHARED[word] == 1}

_NAMES = {
    "en": "eng english",
    "fr": "fra fre french",
    "de": "deu ger german",
    "es": "spa spanish",
    "it": "ita italian",
    "pt": "por portuguese",
    "nl": "nld dut dutch",
    "ru": "rus russian",
    "pl": "pol polish",
    "cs": "ces cze czech",
    "sv": "swe swedish",
    "tr": "tur turkish",
    "ar": "ara arabic",
    "ja": "jpn japanese",
    "ko": "kor korean",
    "zh": "zho chi chinese",
}
CODES = {name: code for code, names in _NAMES.items() for name in (code, *names.split())}
"""What files and their names call a language → its two-letter code."""


def language_code(tag: str | None) -> str | None:
    """*fr-CA*, *fr_FR.UTF-8*, *fra* and *French* all give *fr*."""
    primary = re.split(r"[-_@.\s]", (tag or "").strip().lower())[0]
    return CODES.get(primary, primary) or None


def other_language(text: str, expected: str) -> str | None:
    """The name of the text's language, if that is clearly not the expected one."""
    words = _words(text)
    foreign = sum(word[0] >= "\u0370" for word in words)  # Greek is the first block after Latin
    if foreign >= 20 and foreign > 0.7 * len(words):
        return "a language in another script"
    counts = _evidence(words)
    for name, count in counts.most_common(1):
        varied = sum(_TELLING.get(word) == name for word in set(words)) >= 5
        if varied and count >= 0.1 * len(words) and count > 5 * counts[expected]:
            return name
    return None


def look_swapped(source: str, target: str, source_name: str, target_name: str) -> bool:
    """Whether each text is in the other's language. Both must agree, so a few words are enough."""
    in_source, in_target = _evidence(_words(source)), _evidence(_words(target))
    swapped = in_source[target_name], in_target[source_name]
    in_order = in_source[source_name] + in_target[target_name]
    return all(swapped) and sum(swapped) >= max(3, 5 * in_order)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())


def _evidence(words: list[str]) -> Counter[str]:
    return Counter(_TELLING[word] for word in words if word in _TELLING)
