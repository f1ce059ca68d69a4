"""German nouns: the usual gender of homographs, and the persons. The lists are model-written."""

from ..nouns import NounLists

_WITH_FEMININE_IN = """agent architekt assistent astronaut athlet autor arbeiter berater besitzer
    besucher betreuer bewohner bäcker bürger chef chemiker designer dichter diener direktor
    doktor einwohner enkel entwickler erfinder fahrer feind fischer forscher fotograf freund
    führer gegner gründer gärtner händler held herrscher historiker informatiker ingenieur
    journalist jäger kaiser kandidat kanzler kapitän kellner kommissar komponist kritiker könig
    künstler käufer lehrer leser maler manager mathematiker meister minister mitarbeiter mörder
    musiker nachbar nutzer benutzer partner passagier patient pfarrer pfleger philosoph physiker
    pilot politiker polizist priester prinz professor programmierer präsident redner regisseur
    reporter richter schauspieler schriftsteller schüler sekretär senator soldat spieler sportler
    sprecher student sänger techniker teilnehmer therapeut tourist trainer täter tänzer unternehmer
    verbraucher verkäufer vertreter wissenschaftler wähler zuhörer zuschauer übersetzer amerikaner
    europäer arbeitgeber arbeitnehmer berichterstatter""".split()

_OTHER_PERSONS = """abgeordnete abgeordneter angestellte angestellter anwalt anwältin arzt ärztin
    baby bauer bäuerin beamte beamter beamtin bischof boss braut bruder bräutigam bub cousin cousine
    dame dieb eltern erwachsene erwachsener experte expertin flüchtling frau fräulein gast gatte
    gattin gott göttin graf gräfin herr herzog hexe jugendliche jugendlicher junge kamerad kerl kind
    knabe koch köchin kollege kollegin kumpel kunde kundin leute mama mann mensch mitglied mutter
    mädchen mönch neffe nichte nonne offizier oma onkel opa papa papst person prinzessin schwester
    sklave sohn tante teenager tochter vater vorsitzende vorsitzender witwe zeuge zeugin"""

NOUNS = NounLists(
    lexicon="lexicon.de.bin",
    genders={
        "Masc": """tag fall sinn mensch ort morgen monat meter kilometer zentimeter bereich phosphor
            kaffee leib reis wagen garten kuchen boden regen schaden output kunde junge""",
        "Fem": "luft app null mutter butter e-mail mail sms dna eu uno nasa ki",
        "Neut": """loch wetter drittel viertel mittel alter essen leben wissen treffen rennen
            unternehmen verhalten vertrauen wesen zeichen messer tor gift ende internet video
            haus europa""",
        "Masc>Fem": "see leiter kiefer",
        "Masc>Neut": "teil moment grad stift schild verdienst laster liter blog",
        "Neut>Masc": "gehalt virus erbe pony",
        "Fem>Neut": "steuer mark reisen fliegen",
        "Neut>Fem": "mass band",
    },
    persons=" ".join([_OTHER_PERSONS, *(f"{word} {word}in" for word in _WITH_FEMININE_IN)]),
    person_endings=("ologe", "ologin", "istin", "alist", "ivist", "ionist", "erin"),
    not_persons="""glycerin glyzerin cholesterin urkunde sekunde erdkunde heilkunde naturkunde
        schraubenmutter perlmutter reiseführer lautsprecher""",
    plurals={"s": ""},
    capitalises_nouns=True,
    links=("", "s", "es", "n", "en", "-"),
    prefixes="""alt anti bio cyber ex gegen gesamt gross haupt hoch klein makro mega mikro mini mit
        nach nano neben neu ober schwieger stief super unter vize vor öko""",
)
