"""German impersonal constructions, with the verb second, before the subject, or last."""

WORDS = {
    "ALWAYS": "regnen regnet schneien schneit hageln donnern nieseln dämmern stürmen",
    "AUXILIARY": "haben werden können müssen sollen dürfen mögen scheinen sein muss muß",
    "COPULA": "sein werden bleiben scheinen erscheinen wäre",
    "GIVE": "geben gibt gab gäbe gebe",
    # "Es gibt mir Kraft" has a real subject.
    "DATIVE": "mir dir ihm uns euch ihnen",
    "CONJUNCTION": """dass daß weil wenn ob als da obwohl falls wo wie was warum damit bevor
        nachdem während sodass solange der die das dem denen""",
    "TOPIC": "um darum",
    "ABOUT": "gehen geht ging handeln",
    "PREDICATE": """besser bedauerlich bekannt dringend einfach entscheidend erforderlich erlaubt
        erstaunlich falsch fraglich gefährlich gut hart hilfreich interessant klar leicht logisch
        möglich natürlich normal notwendig nötig nützlich offensichtlich richtig schade schlecht
        schwer schwierig schön seltsam sicher sinnvoll spannend toll traurig unerlässlich unklar
        unmöglich unwahrscheinlich verboten wahr wahrscheinlich wesentlich wichtig üblich okay
        kompliziert
        aufgabe ehre freude pflicht wunder zeit zufall""",
    "STATE": "kalt warm heiß dunkel hell spät früh nacht mitternacht uhr soweit",
    "CLAUSE_VERB": """scheinen heißen stimmen gelten gelingen lohnen genügen reichen freuen
        bedeuten vorkommen zeigen stellen dauern ankommen""",
    "CLAUSE": "dass daß ob wenn wie warum als zu",
    "NEED": "bedürfen mangeln",
    "END": "BREAK und oder",
}

PATTERNS = (
    "_ ALWAYS|NEED",
    "ALWAYS|NEED _",
    "_ AUXILIARY WORD{0,5} ALWAYS",
    "AUXILIARY|CONJUNCTION _ WORD{0,5} ALWAYS",
    "_ GIVE !DATIVE",
    "GIVE _ !DATIVE",
    "_ AUXILIARY !DATIVE WORD{0,12} GIVE AUXILIARY* END",
    "AUXILIARY|CONJUNCTION _ !DATIVE WORD{0,12} GIVE AUXILIARY* END",
    "_ ABOUT WORD{0,6} TOPIC",
    "ABOUT _ WORD{0,6} TOPIC",
    "TOPIC|worum WORD{0,3} ABOUT _",
    "_ WORD{0,5} TOPIC WORD{0,10} ABOUT AUXILIARY* END",
    "worum _ WORD{0,6} ABOUT",
    "_ gehen|geht DATIVE",
    "gehen|geht _ DATIVE",
    "_ kommen WORD{0,3} darauf|zu",
    "_ WORD{0,5} dauern WORD{0,5} , bis",
    "_ fehlen WORD{0,3} an",
    "_ tun WORD{1,3} leid",
    "_ COPULA WORD{0,2} STATE END",
    "COPULA _ WORD{0,2} STATE END",
    "_ COPULA WORD{0,5} PREDICATE AUXILIARY* ,? CLAUSE",
    "_ COPULA WORD{0,5} PREDICATE AUXILIARY* ,? WORD{1,10} zu",
    "COPULA _ WORD{0,5} PREDICATE ,? CLAUSE",
    "COPULA _ WORD{0,5} PREDICATE ,? WORD{1,10} zu",
    "_ WORD{0,5} PREDICATE COPULA AUXILIARY* ,? CLAUSE",
    "_ WORD{0,5} PREDICATE COPULA AUXILIARY* , WORD{1,10} zu",
    "_ CLAUSE_VERB WORD{0,3} , dass|daß|als",
    "CLAUSE_VERB _ WORD{0,3} , dass|daß|als",
    "_ gelten|gelingen|lohnen|genügen WORD{0,4} ,? WORD{0,10} zu",
    "gelten|gelingen|lohnen|genügen _ WORD{0,4} ,? WORD{0,10} zu",
)
