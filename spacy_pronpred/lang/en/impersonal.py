"""English impersonal constructions, with *it* or *there* in the slot."""

WORDS = {
    "ADVERB": """~ly not n't 't also just very so too quite pretty rather still always never often
        now then even more most less much almost therefore already sometimes well a+bit kind+of""",
    "AUXILIARY": """will would can could may might must should shall do have 'll 'd 've wo ca
        be+go+to use+to start+to begin+to seem+to""",
    "LEAD": "ADVERB AUXILIARY",
    "BE": "be 's 're",
    "COPULA": "BE become seem get remain feel appear",
    "WEATHER_VERB": "rain snow hail drizzle",
    "WEATHER": "sunny cloudy windy foggy rainy stormy midnight noon too+late too+early",
    "PREDICATE": """amazing appropriate apparent bad best better certain cheap clear common critical
        crucial dangerous difficult doubtful easier easy essential evident exciting expensive fair
        fascinating fine fun funny good great hard harder helpful illegal imperative important
        impossible inevitable interesting ironic natural necessary nice normal obvious ok okay
        possible probable rare reasonable regrettable remarkable right sad safe strange surprising
        tempting tough true unacceptable unclear unfair unfortunate unusual useful vital weird wise
        wonderful wrong time a+pleasure a+pity a+shame a+mistake a+fact a+good+idea an+honor
        no+surprise no+wonder no+secret no+coincidence beneficial cool convenient desirable
        frustrating plausible relevant a+honor a+great+idea""",
    # Before "to" these are personal: "it is likely to fail".
    "STATED": """likely unlikely say believe think know estimate report expect hope assume argue
        suggest note agree decide show claim propose find reveal announce recommend assert""",
    "DURATION": "time while long second minute hour day week month year decade century",
    "CLAUSE": "that how whether if why what when",
    "SEEM": "seem appear happen turn+out follow occur",
    # "Be a" is left out: only the pronoun tells "there is a lamp" from "it is a lamp".
    "QUANTITY": """no nothing nobody none many several some any few a+few lot+of lots+of a+lot+of
        plenty a+number+of someone somebody anything anyone""",
}

PATTERNS = (
    "_ LEAD|BE* WEATHER_VERB",
    "_ LEAD* COPULA ADVERB* WEATHER",
    "_ LEAD* BE ADVERB* cold|hot|warm|dark outside|out|today|in+here",
    "_ LEAD* BE ADVERB* WORD o'clock",
    "_ LEAD* COPULA ADVERB* PREDICATE ADVERB* to|CLAUSE",
    "_ LEAD* COPULA ADVERB* PREDICATE for|of WORD{1,4} to",
    "_ LEAD* COPULA ADVERB* STATED that",
    "_ LEAD* BE ADVERB* worth note|mention|remember|ask|noting|mentioning",
    "_ LEAD* BE ADVERB* up+to WORD{1,3} to",
    "_ LEAD* SEEM that",
    "_ LEAD* seem|appear ,",
    "_ LEAD* SEEM to WORD that",
    "_ LEAD* turn+out|seem+to+i|seem+to+me",
    "_ LEAD* seem|look|appear|sound|feel as+if|as+though",
    "_ LEAD* seem|look|sound|feel like i|you|we|he|she|they|it|there",
    "_ LEAD* take|cost WORD{1,6} to !the|a|an|our|your",
    "_ LEAD* take WORD{0,4} DURATION",
    "_ LEAD* occur to WORD that|to|,",
    "when _ come to",
    "_ LEAD* matter CLAUSE",
    "_ LEAD* make WORD? sense to|that",
    "BE n't|not? _ ADVERB* PREDICATE to|that",
    "time BE _",
)

EXISTENTIALS = (
    "_ LEAD* BE ADVERB* QUANTITY",
    "BE n't|not? _ ADVERB* QUANTITY WORD* QUESTION",
)
