from decimal import Decimal

CENT = Decimal("0.01")


def split(total: Decimal, people: int) -> list[Decimal]:
    """Each person's share of a total that is a whole number of cents."""
    if people < 1:
        raise ValueError("people must be at least 1")
    share, extra = divmod(int(abs(total) / CENT), people)
    return [((share + (at < extra)) * CENT).copy_sign(total) for at in range(people)]
