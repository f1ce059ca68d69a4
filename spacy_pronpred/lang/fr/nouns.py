"""French nouns: what the Lefff lacks or leaves open, and the persons. Model-written.

The nouns that the Lefff gives no gender and that are not listed here name a person of either sex.
"""

from ..nouns import NounLists
from .forms import LEXICON

_MASCULINE = """acre affixe agent aigle alto amateur anathème ankylostome après-guerre arrière aster
    automate avant-guerre baroque bipède brame bugle carnivore champagne chaume chlore comice
    compact copyright couple crack crampon degré dème décime directeur docteur doyenné
    emplâtre entête escroc exode expert franc harem homicide hydromètre hymne imaginaire immobilier
    infanticide intellectuel interligne inverse jaune liquide litre légume manque maître mauve
    micron mille-feuille million monomère monotype neume neutre office officier offset onagre
    ouvre-boîte ouvre-bouteille ovule pamplemousse paragraphe parasite pied pompier primate
    prétexte quatre-épices rapace rapide rien rouge sagittaire sarcophage scalaire simple sultan
    suspense tamarin tome ton tonique transat tremble trial trigone triomphe trochée trouble turbo
    zona espace geste pacifique centième millième
    adn arn co2 gps pib sida vih web internet talk numérique microbiote coworking multivers mème
    évènement connectome smartphone blog tweet selfie podcast hashtag wifi bitcoin covid-19 cloud
    coronavirus iphone ipad sms mail email e-mail drone"""

_FEMININE = """abondance alvéolite amarante amaryllis améthyste arachnoïde aria arène aune auto
    barbe bogue boum bourre bourrique bulle bure carène cassave cave chèvre claque colonie cotte
    crudité crème curie dendrite dentale démarque enzyme ferrite filasse fin finale flèche foudre
    galle garance garenne gaufre glane gueule gêne hyacinthe isobare isotherme jarre
    jonquille laque leucite louche mangue marine milliasse météorite nonne néréide oeuvre ombre
    orge paille palabre palme pantomime part pervenche plume poche polio princesse prune pub période
    quote-part rade rencontre réclame silicone topaze turquoise télécommunication vergne vidéo
    volte-face yeuse émeraude carmélite houri joint-venture holding faune ordonnance enseigne
    start-up startup appli boite malbouffe sérendipité trève blockchain data nasa onu otan ue oms
    ong ia irm terre lune méditerranée box chine suède hollande suisse corse"""

_MOSTLY_MASCULINE = """livre tour poste voile vase moule cache guide pendule
    solde parallèle après-midi gîte baume chef leader pilote peintre poète ancêtre
    architecte philosophe manoeuvre mime plastique graphique platine ocre
    cours fils amour délice orgue gens slide sponsor coach mécène pirate scribe flic"""

_MOSTLY_FEMININE = """mort aide page somme mémoire vague vapeur radio gauche orange greffe physique
    politique critique cartouche trompette pique basket casse coche romance relâche rose
    pratique technique statuaire pupille poêle mousse crêpe dynamique"""

_PERSONS = """acheteur acteur actrice adjoint ado adolescent adulte adversaire agent agriculteur
    amant ambassadeur ami ancêtre animateur apprenti arbitre architecte artisan assassin assistant
    associé astronome athlète auditeur auteur avocat banquier bébé belle-mère beau-frère beau-père
    belle-soeur bénévole berger bonhomme boucher boulanger bourgeois cadet camarade candidat
    capitaine chancelier chanteur chasseur chauffeur chef chercheur chirurgien citoyen client coach
    coiffeur collaborateur collègue colonel combattant comédien commandant commerçant commissaire
    compagne compagnon compositeur comptable comte comtesse concepteur concierge conducteur
    conférencier conjoint conseiller consommateur copain copine cousin créateur criminel cuisinier
    curé dame danseur demoiselle député designer détective détenu développeur dictateur dieu déesse
    diplomate directeur dirigeant docteur domestique duc duchesse écolier écrivain éditeur éducateur
    électeur élève empereur employé employeur enfant ennemi enquêteur enseignant entraîneur
    entrepreneur épouse époux esclave étudiant évêque expert explorateur femme fermier fiancé fille
    fillette fils flic fonctionnaire fondateur frère gamin garçon gardien gars gendarme gendre gens
    gosse gouverneur grand-mère grand-parent grand-père guerrier habitant héritier héroïne héros
    historien homme hôte hôtesse immigré impératrice individu infirmier ingénieur inspecteur
    instituteur interlocuteur interprète inventeur investisseur invité jardinier jeune joueur juge
    leader lecteur lieutenant locataire lycéen madame mademoiselle maire maître maîtresse malade
    maman mamie marchand mari marin marquis mec médecin mère migrant militaire militant ministre
    mlle mme moine monsieur nana neveu nièce notaire nourrice nourrisson officier oncle orateur
    orphelin ouvrier papa pape papi parent parrain marraine partenaire participant passager pasteur
    patient patron paysan pêcheur peintre père personnage personne petit-fils petite-fille
    pharmacien philosophe photographe pilote poète policier pompier pote président prêtre prince
    princesse prisonnier procureur producteur prof professeur programmeur prophète propriétaire
    rapporteur réalisateur rédacteur réfugié reine représentant roi romancier savant scientifique
    secrétaire seigneur sénateur sergent servante serveur serviteur soeur soldat sorcier spectateur
    stagiaire survivant tante témoin thérapeute traducteur travailleur tueur utilisateur vendeur
    veuf veuve victime vieillard villageois visiteur voisin voleur voyageur"""

NOUNS = NounLists(
    lexicon=LEXICON,
    genders={
        "Masc": _MASCULINE,
        "Fem": _FEMININE,
        "Masc>Fem": _MOSTLY_MASCULINE,
        "Fem>Masc": _MOSTLY_FEMININE,
        "Masc|Fem": "mode garde manche covid",
    },
    persons=_PERSONS,
    person_endings=("iste", "ologue", "icien", "icienne", "iatre", "naute"),
    not_persons="piste liste baliste batiste schiste ciste monologue apologue prologue",
    plurals={"s": ""},
    first_names={"Masc": "jean", "Fem": "laurence"},
    head_first=True,
    prefixes="""anti archi arrière auto avant bio ci co contre cyber demi ex extra grand hyper inter
        là macro maxi mi micro mini multi méga nano non néo post pro pré pseudo quasi semi sous
        super sur télé ultra vice éco""",
    verb_stems="""abat attrape brise casse chasse chauffe compte coupe couvre cure essuie gratte
        lance lave monte ouvre pare passe perce porte presse protège pèse sèche taille tire""",
)
