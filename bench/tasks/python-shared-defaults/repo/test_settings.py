import unittest

from settings import load


class LoadTest(unittest.TestCase):
    def test_override(self):
        self.assertEqual(load({"locale": "fr"})["locale"], "fr")
