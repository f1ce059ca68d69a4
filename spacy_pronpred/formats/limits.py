"""How much input we take: well above what users bring, and low enough to refuse the rest fast."""

SEGMENT_CHARACTERS = 100_000
"""One side of one segment: about 17,000 words."""

LINE_CHARACTERS = 1_000_000
"""A line of a text file, which may hold both sides of a segment, their tags and their links."""

LOADED_CHARACTERS = 50_000_000
"""The line that holds a JSONL document, which must be in memory at once."""

SUBTITLE_CHARACTERS = 20_000_000
"""A subtitle file, which is sorted by time in memory: about 200 films."""

UNIT_SIZE = 1_000_000
"""One unit with its markup: bytes of an XML unit, tag or comment; characters of a PO entry."""

XML_DEPTH = 100
