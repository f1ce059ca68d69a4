"""Common first names in English, French and German texts. The lists are model-written."""

FIRST_NAMES = {
    "Masc": """aaron abdul abraham adam adrian adrien ahmed alain alan albert alberto alessandro
        alexander alexandre alfred ali andreas andrew andré andy anthony antoine anton antonio
        arnaud arnold arthur axel barack barry ben benjamin benoît bernard bernd bernhard bertrand
        bill billy bob bobby boris brad brandon brian bruce bruno carl carlos charles christian
        christoph christophe christopher colin craig cédric dan daniel danny dave david dennis denis
        derek didier diego dieter dirk donald doug douglas dylan ed eddie edgar edward elon emil
        emmanuel eric erich erik ernest ernst ethan eugene fabien fabrice felix fernando florian
        francis francesco frank franz françois fred frederick friedrich fritz frédéric gabriel gary
        geoffrey georg george georges gerhard gilles giovanni gordon graham greg gregory guillaume
        gustave guy gérard günter hans harald harold harry hassan heinrich heinz helmut henri henry
        herbert hermann hervé holger horst howard hugo ian ibrahim igor isaac ivan jack jacob
        jacques jake jakob james jan jason jeff jeffrey jens jeremy jerry jesus jim jimmy joachim
        joe joel johann johannes john johnny jon jonas jonathan jorge josef joseph josh joshua josé
        juan jules julian julien justin jérôme jésus jörg jürgen karim karl keith ken kenneth kevin
        klaus konrad kurt kyle larry lars laurent lawrence leo leon leonard leonardo liam lionel
        louis luc lucas ludwig luis lukas luke léo léon malcolm manfred manuel marc marcel marco
        marcus mario mark markus martin mathieu matt matthew matthias matthieu maurice max maxime
        michael michel mick miguel mike mohamed mohammed moritz muhammad napoleon napoléon nathan
        neil nelson nicholas nick nicolas niklas noah norbert norman olaf oliver olivier omar oscar
        otto pablo paolo pascal patrick paul pedro pete peter phil philip philipp philippe pierre
        quentin rainer ralf ralph raphaël ray raymond rené richard rick rob robert roberto roger
        roland rolf romain ron ronald roy rudolf russell ryan rémi samuel scott sean sebastian serge
        simon stanley stefan steffen stephan stephen steve steven stuart stéphane sven sylvain
        sébastien theodore thierry thomas théo tim timothy tobias todd tom tommy tony tyler ulrich
        uwe victor vincent vladimir volker walter wayne werner wilhelm will william winston wolfgang
        xavier yann yves édouard émile éric étienne""",
    "Fem": """abigail ada agathe agnes agnès aisha alexandra alice alicia alison amanda amelia amy
        amélie ana andrea angela anita anja ann anna anne annette annie antje ashley astrid audrey
        aurélie barbara beatrice becky beth betty birgit brenda brigitte béatrice carla carmen carol
        carole caroline carolyn catherine cathy chantal charlotte chloe chloé christa christiane
        christina christine cindy claire clara claudia colette cynthia cécile céline daniela
        danielle deborah delphine denise diana diane donna doris dorothy edith eleanor elena
        elisabeth elizabeth elke ella ellen elsa emily emma erika erin esther eva eve fanny fatima
        fiona florence françoise gabriele gabrielle geneviève gisela gloria grace greta hanna hannah
        heather heidi heike helen helena helga hillary holly hélène ingrid inès irene iris irène
        isabel isabella isabelle jacqueline jane janet jeanne jennifer jenny jessica jill joan
        joanna johanna josephine joséphine joyce judith judy julia julie juliette jutta karen karin
        kate katharina katherine kathleen kathy katie katja katrin kerstin laura laure lauren lea
        lena lily linda lisa liz louise lucie lucy lydia léa madeleine manon margaret margot
        marguerite maria marianne marie marilyn marion marta martha martina martine mary mathilde
        maya megan melanie melissa mia michelle michèle miriam molly monica monika monique mélanie
        nadia nadine nancy natalie natasha nathalie nicole nina nora odile olga olivia pamela
        patricia paula pauline petra rachel rebecca renate rita rosa rose ruth sabine sabrina sally
        samantha sandra sandrine sara sarah sharon shirley silke simone sofia sonia sonja sophia
        sophie stefanie stephanie stéphanie sue susan susanne suzanne sylvia sylvie tanja teresa
        theresa thérèse tina ulrike ursula ute valerie valérie vanessa vera veronica victoria
        virginie véronique wendy yvonne zoe zoé élisabeth élise élodie émilie""",
    "Masc|Fem": "alex camille charlie chris claude dominique jamie kim robin sacha sam sasha",
}

ALSO_WORDS = frozenset(
    """ben bill bob carol claire colin donna ed ernst eve frank grace guy holly iris jack jan josh
    lily marc marie mark max nick olivier pascal pierre ray rob robin romain rose sally sue ute
    will""".split()
)
"""Names only when they have a capital: *Bill* paid the *bill*."""
