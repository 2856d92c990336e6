from decimal import Decimal

CENT = Decimal("0.01")


def split(total: Decimal, people: int) -> list[Decimal]:
    """Each person's share of a total that is a whole number of cents."""
    return [(total / people).quantize(CENT)] * people
