"""In English only a reflexive agrees with the subject: she hurt *herself*."""

from ..knock_on import Concord

CONCORD = Concord(
    reflexives=frozenset({"himself", "herself", "itself"}),
    # After another noun phrase the reflexive may be that one's: "he met the king himself".
    clause_openers=frozenset(
        """and or but that which who when if because while as i you he she it we they him her them
        the a an this his its my your our their""".split()
    ),
)
