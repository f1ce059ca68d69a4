"""French impersonal constructions. Lists also hold the forms that lemmatisers often leave as is."""

WORDS = {
    "ADVERB": """~ment ne pas plus jamais guère point très trop si assez aussi tout bien fort peu
        moins donc alors encore toujours déjà souvent parfois même ainsi enfin ensuite maintenant
        désormais cependant pourtant toutefois néanmoins plutôt presque peut-être surtout quand+même
        beaucoup juste vite aujourd'hui en+effet en+fait sans+doute à+fait un+peu de+plus+en
        par+ailleurs de+autant en+outre dès+lors""",
    "DATIVE": "me te nous vous lui leur moi toi",
    "AUXILIARY": """avoir aller pouvoir devoir sembler venir+de commencer+à continuer+à
        continuer+de risquer+de""",
    "LEAD": "ADVERB DATIVE AUXILIARY en y",
    "ALWAYS": """falloir faut fallait faudra faudrait faille fallu pleuvoir pleut pleuvait neiger
        neige grêler bruiner venter pleuvioter""",
    "COPULA": "être devenir sembler paraître paraitre apparaître rester demeurer se+avérer",
    "WEATHER": """beau chaud froid frais bon doux lourd mauvais humide sec gris sombre noir nuit
        jour soleil un+temps un+froid un+chaleur""",
    "TIME": "temps grand+temps tard tôt midi minuit question le+heure un+fois hors+de+question",
    "HOUR": "NUMBER un deux trois quatre cinq six sept huit neuf dix onze",
    "ADJECTIVE": """absurde acceptable agréable aisé amusant anormal approprié bizarre bon capital
        choquant commode compliqué compréhensible courant coûteux crucial curieux dangereux
        difficile dommage douteux dur décevant délicat déplorable encourageant essentiel exact exclu
        facile fascinant faux fondamental frappant fréquent illusoire illégal important impensable
        impossible impératif improbable inacceptable inadmissible inconcevable incontestable
        incroyable indispensable indéniable injuste inquiétant interdit intolérable intéressant
        inutile inévitable judicieux juste logique légitime manifeste mieux naturel normal
        nécessaire obligatoire opportun paradoxal pertinent plausible possible primordial probable
        prudent préférable prématuré pénible raisonnable rare regrettable remarquable ridicule
        risqué sage scandaleux significatif simple souhaitable stupide surprenant tentant urgent
        utile vain vital vrai vraisemblable étonnant étrange évident clair conseiller interdire
        permettre prévoir recommander exclure de+notre+devoir grave demander décider exagérer
        exagéré""",
    # Before "de" these are personal: "il est sûr de lui".
    "STATED": """certain sûr acquis admettre avérer convenir dire démontrer entendre écrire établir
        estimer indiquer prouver préciser reconnaître connaître révéler à+noter à+craindre
        à+espérer""",
    "VERB_QUE": """sembler semble paraître paraitre apparaître arriver arrive advenir avérer
        ressortir résulter ensuivre découler convenir importer importe suffire suffit empêcher
        rester demeurer se+trouver se+pouvoir se+avérer se+ensuivre se+être+avérer
        se+être+trouver aller+de+soi aller+sans+dire""",
    "VERB_DE": "suffire suffit convenir convient importer importe incomber",
    "DATIVE_DE": "arriver arrive appartenir revenir tarder plaire",
    "EXIST": """exister existe subsister se+passer se+passe se+produire se+être+passer
        se+être+produire""",
    "REMAIN": "rester reste manquer manque arriver arrive",
    "NOTHING": "rien quelque+chose peu beaucoup plusieurs aucun",
    "INDEFINITE": "NOTHING HOUR de des du quelque différent divers tant plein",
    "HYPHEN": "- -t- t -t",
}

PATTERNS = (
    "_ LEAD* ALWAYS",
    "_ LEAD* y en? avoir|a",
    "_ LEAD* se être? ADVERB* agir|agit",
    "_ LEAD* valoir|vaut ADVERB* mieux",
    "_ LEAD* mieux valoir",
    "_ LEAD* faire ADVERB* WEATHER",
    "_ LEAD* être ADVERB* TIME",
    "_ LEAD* être ADVERB* HOUR heure|h",
    "_ LEAD* en être|aller ADVERB* de+même|ainsi|autrement|rien",
    "_ LEAD* COPULA ADVERB|COPULA* ADJECTIVE ADVERB* de|que",
    "_ LEAD* COPULA ADVERB* ADJECTIVE pour|à|et|ou WORD{1,4} de|que",
    "_ LEAD* COPULA ADVERB* ADJECTIVE , WORD{1,6} , de|que",
    "_ LEAD* COPULA ADVERB|être* STATED ADVERB* que",
    "_ LEAD|être* VERB_QUE ADVERB* que",
    "_ LEAD* ressortir|résulter|découler de|du WORD{1,5} que",
    "_ LEAD* VERB_DE ADVERB* de",
    "_ LEAD* appartenir|incomber|revenir ADVERB* à|au WORD{1,3} de !le|un|ce",
    "_ ADVERB* DATIVE être? DATIVE_DE ADVERB* de",
    "_ ADVERB* DATIVE sembler|semble BREAK",
    "_ ADVERB* DATIVE être? ADVERB* venir à le esprit|idée",
    "comme _ le+falloir|se+devoir BREAK",
    "_ LEAD* en résulter|découler",
    "si|se _ te|vous plaire|plaît|plait",
    "_ LEAD* EXIST ADVERB* INDEFINITE",
    "_ LEAD* REMAIN ADVERB* NOTHING",
    "_ LEAD* rester|reste ADVERB* à|de",
    "_ ADVERB* DATIVE|en REMAIN ADVERB* INDEFINITE",
    # Inversions: faut-il, y a-t-il, est-il possible de.
    "ALWAYS|se+agir HYPHEN _",
    "ALWAYS|se+agir _ WORD* QUESTION",
    "y en? avoir|a HYPHEN? _",
    "pouvoir|devoir|aller HYPHEN? _ ADVERB* y avoir",
    "sembler|paraître HYPHEN _ BREAK",
    "COPULA HYPHEN? _ ADVERB* ADJECTIVE ADVERB* de|que",
    "VERB_QUE|VERB_DE HYPHEN _ ADVERB* de|que",
    "se faire HYPHEN _ que",
    "EXIST HYPHEN _",
    "que en? ne? se+passer|se+passe|être|arriver|rester HYPHEN? _ de|QUESTION",
    "heure être HYPHEN? _",
)
