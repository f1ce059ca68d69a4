"""How much input we take: well above what users bring, and low enough to refuse the rest fast."""

SEGMENT_CHARACTERS = 100_000
"""One side of one segment: about 17,000 words."""

LINE_CHARACTERS = 1_000_000
"""A line of a text file, which may hold both sides of a segment, their tags and their links."""

LOADED_CHARACTERS = 50_000_000
"""What must be in memory at once: a subtitle file, or the line that holds a JSONL document."""

XML_UNIT_BYTES = 5_000_000
"""One translation unit with its markup, or any one tag or comment."""

XML_DEPTH = 100
