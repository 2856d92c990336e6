import unittest

from shop import commands, orders
from shop.backlog import Backlog
from shop.stock import Stock

stock = Stock({"nut": 10})
assert stock.reserve("nut", 2) == 8
assert commands.run(stock, "sell nut") == 7
backlog = Backlog([[("nut", 1)], [("nut", 5)]])
orders.place_next(stock, backlog)
assert backlog.take() == [("nut", 5)]
with unittest.TestCase().assertWarns(DeprecationWarning):
    assert stock.take("nut", count=2) == 4
