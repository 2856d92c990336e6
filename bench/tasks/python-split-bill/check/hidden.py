import unittest
from decimal import Decimal

from billing import split

for total, shares in [("100.00", "33.34 33.33 33.33"), ("0.05", "0.02 0.02 0.01"), ("0.01", "0.01 0 0"), ("7", "7")]:
    expected = [Decimal(share) for share in shares.split()]
    assert split(Decimal(total), len(expected)) == expected, total
    assert split(-Decimal(total), len(expected)) == [-share for share in expected], total
for people in (0, -1):
    unittest.TestCase().assertRaises(ValueError, split, Decimal("1.00"), people)
