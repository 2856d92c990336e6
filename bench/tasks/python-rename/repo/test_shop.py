import unittest

from shop.orders import place
from shop.stock import Stock


class OrderTest(unittest.TestCase):
    def test_place(self):
        stock = Stock({"nut": 3})
        place(stock, [("nut", 2)])
        self.assertEqual(stock.counts, {"nut": 1})
