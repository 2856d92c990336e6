class Stock:
    def __init__(self, counts):
        self.counts = dict(counts)

    def take(self, item, count=1):
        if self.counts.get(item, 0) < count:
            raise LookupError(f"not enough {item}")
        self.counts[item] -= count
        return self.counts[item]
