"""Nothing in a German clause must agree with its subject in gender: er, sie, es ist *kaputt*."""

from ..knock_on import Concord

CONCORD = Concord()
