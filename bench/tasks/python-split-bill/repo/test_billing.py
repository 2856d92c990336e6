import unittest
from decimal import Decimal

from billing import split


class SplitTest(unittest.TestCase):
    def test_even(self):
        self.assertEqual(split(Decimal("10.00"), 2), [Decimal("5.00")] * 2)
