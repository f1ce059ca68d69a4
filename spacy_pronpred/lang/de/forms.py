"""German forms that agree with a pronoun. The tables are explained in `fr/forms.py`."""

LEXICON: str | None = None

_POSSESSIVES = [
    f"sein{end}/ihr{end}/sein{end}" for end in "e en em er es s erseits etwegen".split()
]

ROWS = {
    "Sing": """er/sie/es ihn/sie/es sein/ihr/sein ihm/ihr/ihm dessen/deren/dessen
        derjenige/diejenige/dasjenige derselbe/dieselbe/dasselbe
        seinesgleichen/ihresgleichen/seinesgleichen """
    + " ".join(_POSSESSIVES)
}

# "Ihr" answers to both "ihm" and "sein". They meet in "sein", which leaves the verb as it is.
NEUTRAL = {"es": "er ihn 's", "sein": "ihm"}

MARKS = {
    **dict.fromkeys(["sie", "ihr", "sein", "deren"], ("", "")),
    **{row.split("/")[1]: ("", "") for row in _POSSESSIVES},
    "'s": ("Neut", "Sing"),
    "ihnen": ("", "Plur"),
}

SUFFIXES: dict[str, str] = {}
