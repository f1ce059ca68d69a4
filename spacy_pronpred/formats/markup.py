"""Taking markup out of text. What is left is the plain text, in which offsets are counted."""

import html
import re

from .located import Located

BREAK = "\ud800"
"""Parts two words, yet takes no room in the plain text. No file can hold it: it is no character."""

_INLINE = "a|abbr|b|big|cite|code|em|font|i|kbd|mark|q|s|small|span|strong|sub|sup|tt|u"
_BLOCK = "blockquote|br|dd|div|dl|dt|h[1-6]|hr|img|li|ol|p|pre|table|td|th|tr|ul"
# Only known names, for in messages angle brackets also hold words: "usage: copy <file>".
_HTML_TAG = re.compile(rf"</?(?:{_INLINE}|\d+|({_BLOCK}))(?:\s[^<>]*)?/?>", re.IGNORECASE)
_CUE_TAG = re.compile(r"</?(?:(br)\s*/?|[a-z][^<>]*|\d[\d:.]+)>|\{\\[^{}]*\}", re.IGNORECASE)
_CUE_SPACE = re.compile(r"\\[Nnh]")
_REFERENCE = re.compile(r"&(?:[a-z]{2,8}|#\d{1,7}|#x[0-9a-f]{1,6});", re.IGNORECASE)
_GLUED_PLACEHOLDER = re.compile(r"%(?:\d+\$|\(\w+\))?[sd](?=[^\W\d_]{2})")
# Nothing is parted in "qu'<x/>il" or "<x/>."
_IDLE_BREAK = re.compile(rf"(?<![\w.,:;!?…]){BREAK}|{BREAK}(?!{BREAK}*\w)")


def plain_message(text: Located) -> Located:
    """A unit of PO, XLIFF or TMX. Placeholders stay, as they stand for words: *la clé %s*."""
    text = text.sub(_GLUED_PLACEHOLDER, lambda match: match[0] + BREAK)
    return _without(_HTML_TAG, text)


def plain_cue(text: Located) -> Located:
    """A subtitle. Players take the tags of SRT, WebVTT and ASS in any of the three."""
    return _without(_CUE_TAG, text.sub(_CUE_SPACE, " ")).strip()


def _without(tags: re.Pattern[str], text: Located) -> Located:
    text = text.sub(tags, lambda tag: BREAK if tag[1] else "")
    text = text.sub(_REFERENCE, lambda reference: html.unescape(reference[0]))
    return text.sub(_IDLE_BREAK, "")
