"""English nouns have the gender of their pronoun. The lists are model-written."""

from ..nouns import NounLists

_MEN = """bachelor bishop bloke boy boyfriend bridegroom brother brother-in-law businessman
    cameraman cardinal chairman chap congressman cowboy craftsman dad daddy dude duke earl emperor
    ex-husband father father-in-law fellow fiancé fireman fisherman gentleman godfather grandad
    granddad grandfather grandpa grandson groom guy headmaster husband imam king knight lad landlord
    lord male man mister monk mr nephew nobleman papa policeman pope postman priest prince rabbi
    salesman schoolboy sir son son-in-law spokesman statesman stepfather sultan uncle waiter
    widower wizard workman englishman frenchman"""

_WOMEN = """actress aunt auntie ballerina bride businesswoman chairwoman congresswoman countess
    daughter daughter-in-law duchess empress female fiancée gal girl girlfriend goddess godmother
    governess granddaughter grandma grandmother granny headmistress heroine hostess housewife lady
    landlady lass madam madame maid maiden mama midwife mistress mom mommy mother mother-in-law mrs
    ms mum mummy nanny niece nun policewoman princess queen saleswoman schoolgirl sister
    sister-in-law spokeswoman stepmother stewardess waitress widow wife witch woman"""

_EITHER = """accountant activist actor administrator adolescent adult adviser advisor advocate agent
    ally ambassador analyst ancestor anybody anyone applicant apprentice architect artist assistant
    astronaut astronomer athlete attorney author baby baker banker barber beginner blogger boss
    buddy builder butcher buyer candidate captain caregiver carpenter cashier celebrity ceo champion
    chancellor chef chemist chief child citizen classmate clerk client coach colleague colonel
    comedian commander commissioner companion composer conductor consultant consumer cook cop
    correspondent counselor cousin coworker creator criminal critic curator customer dancer dean
    defendant delegate dentist deputy designer detective developer dictator diplomat director doctor
    donor dr driver economist editor educator employee employer enemy engineer entrepreneur
    everybody everyone executive expert explorer farmer filmmaker firefighter follower foreigner
    founder friend gardener genius governor graduate grandchild grandparent guard guest hacker
    hairdresser hero historian host hunter idiot immigrant infant inhabitant inmate inspector
    instructor intern interpreter inventor investigator investor journalist judge kid killer lawyer
    leader learner lecturer librarian lieutenant listener lover manager mayor mechanic member mentor
    merchant migrant minister murderer narrator neighbor neighbour nobody novelist nurse officer
    official opponent orphan owner painter parent participant partner passenger pastor patient
    peasant performer person pharmacist philosopher photographer pianist pilot pioneer player
    plumber poet practitioner president prisoner producer professor programmer prophet prosecutor
    pupil rapporteur reader receptionist referee refugee reporter representative researcher
    resident roommate runner sailor scholar scientist sculptor secretary seller senator sergeant
    servant shepherd sheriff sibling singer slave soldier somebody someone speaker specialist spouse
    spy stranger student supervisor supporter surgeon survivor suspect tailor teacher teammate teen
    teenager terrorist therapist thief toddler tourist trader trainer translator traveler traveller
    tutor twin user vet veteran victim viewer villager visitor volunteer voter warrior winner
    witness worker writer youngster"""

NOUNS = NounLists(
    genders={"Masc": _MEN, "Fem": _WOMEN, "Masc|Fem": _EITHER},
    persons=f"{_MEN} {_WOMEN} {_EITHER}",
    person_endings=("ologist", "ician", "icist", "alist", "ionist", "iatrist", "keeper", "person"),
    not_persons="",
    plurals={
        **{"people": "person", "children": "child", "men": "man", "wives": "wife"},
        **{"thieves": "thief", "ies": "y", "sses": "ss", "ches": "ch", "oes": "o", "s": ""},
    },
    first_names={"Masc|Fem": "jean"},
    person_reading="Masc|Fem",
    thing_reading="Neut",
)
