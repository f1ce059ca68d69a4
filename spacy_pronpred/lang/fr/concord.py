"""The French words that decide what agrees with a third-person subject."""

from ..knock_on import Concord


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _conjugated(stems: str) -> frozenset[str]:
    endings = "e ent ait aient a èrent era eront erait eraient er é ée és ées".split()
    return frozenset(stem + ending for stem in stems.split() for ending in endings)


_BEFORE_VOWEL = ("il", "ils", "elle", "elles", "on", "elle-même", "elles-mêmes", "eux-mêmes")

CONCORD = Concord(
    reflexives=_words("lui-même elle-même eux-mêmes elles-mêmes"),
    clause_openers=_words(
        """et ou mais car que qu' qui dont où si quand comme lorsque lorsqu' puisque puisqu' je j'
        tu il elle on ils elles c' ça cela le la l' les un une des du au aux ce cet cette ces son sa
        ses mon ma mes notre votre leur leurs"""
    ),
    elisions={
        "de": ("d'", ("elle-même", "elles-mêmes", "eux-mêmes")),
        "si": ("s'", ("il", "ils")),
        **{
            f"{stem}e": (f"{stem}'", _BEFORE_VOWEL) for stem in ("qu", "lorsqu", "puisqu", "quoiqu")
        },
    },
    copulas=_conjugated("sembl rest demeur")
    | _words(
        """est sont était étaient fut furent sera seront serait seraient soit soient fût être été
        devient deviennent devenait devenaient devint devinrent deviendra deviendront deviendrait
        deviendraient devienne devenir devenu devenue devenus devenues paraît parait paraissent
        paraissait paraissaient parut paraîtra paraîtrait paraisse paraître paru"""
    ),
    auxiliaries=_words(
        """a ont avait avaient aura auront aurait auraient ait aient eut avoir va vont allait
        allaient peut peuvent pouvait pouvaient pourra pourront pourrait pourraient puisse puissent
        pu pouvoir doit doivent devait devaient devra devront devrait devraient doive dû devoir veut
        veulent voulait voulaient voulu"""
    ),
    fillers=_words(
        """ne n' me m' te t' nous vous lui leur y pas plus jamais guère très trop si assez aussi
        bien mal peu moins donc alors encore toujours déjà souvent parfois même ainsi enfin ensuite
        maintenant désormais cependant pourtant toutefois plutôt presque peut-être surtout juste
        vite bientôt longtemps aujourd'hui beaucoup super non"""
    ),
    adverb_endings=("ement", "ément", "amment", "emment", "iment", "ument"),
    intensifiers=_words("fort grand"),
    floating=_words("tous toutes"),
    agreeing_adverbs=_words("tout toute"),
    reflexive_clitics=_words("se s'"),
    indirect=_words(
        """demandé dit fait laissé rendu parlé permis plu promis juré imaginé succédé souri menti
        demandés dits faits laissés rendus parlés imaginés écrit écrits donné donnés"""
    ),
    determiners=_words(
        """le la l' les un une des du au aux ce cet cette ces mon ma mes ton ta tes son sa ses notre
        nos votre vos leur leurs quel quelle quels quelles quelques plusieurs aucun aucune deux
        trois celui celle ceux celles que qu'"""
    ),
    invariable=_words(
        """sur sous dans avec pour par vers chez entre contre devant avant pendant durant suivant
        concernant sauf soit partout debout ensemble loin près hors dehors dedans ici là comme tout
        toute rien personne question temps cause preuve chose source sujet objet fonction
        témoin maître point bas haut il elle ils elles eux"""
    ),
    fixed_phrases=frozenset({("bon", "marché"), ("meilleur", "marché"), ("bon", "enfant")}),
    filler_phrases=frozenset({("un", "peu"), ("quelque", "peu"), ("quand", "même")}),
    coordinators=_words("et ou mais puis ni ,"),
)
