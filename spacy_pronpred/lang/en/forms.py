"""English forms that agree with a pronoun. The tables are explained in `fr/forms.py`."""

LEXICON: str | None = None

ROWS = {"Sing": "he/she/it his/her/its him/her/it his/hers/its himself/herself/itself"}

# "Her" answers to both "him" and "his", and "it" to both "he" and "him", so all must meet.
NEUTRAL = {"it": "he him his", "itself": "himself"}

MARKS = dict.fromkeys(["they", "them", "their", "theirs", "themselves"], ("", "Plur"))

SUFFIXES: dict[str, str] = {}
