"""Values are compared by code, since a model accepts 12万 for 1.2M."""

import math
from itertools import combinations

from ragas_dagster.judges.local.picking import Picked
from ragas_dagster.text.quantities import Quantity


def replaced(picked: Picked) -> bool:
    """Whether the claim has a value that no context has, where its evidence has another of that kind."""
    claim, values = picked.claim, picked.claim.source.values
    ours = [word.quantity for word in claim.words if word.quantity]
    known = [value for _, _, value in values]
    theirs = [value for index, _, value in values if index in picked.evidence]
    # A value that the claim also gives is spoken for.
    rivals = [value for value in theirs if not any(own.follows_from(value) for own in ours)]
    return any(
        not (own.incidental or any(map(own.follows_from, known)) or _computed(own, known))
        and any(map(own.competes_with, rivals))
        for own in ours
    )


def _computed(quantity: Quantity, known: list[Quantity]) -> bool:
    """It may be the sum or the difference of two others. Whether it is meant as one is left to the model."""
    values = [value.value for value in known if quantity.competes_with(value)][:6]
    results = (result for one, other in combinations(values, 2) for result in (one + other, abs(one - other)))
    return quantity.dimension not in ("date", "clock", "year") and any(math.isclose(r, quantity.value) for r in results)
