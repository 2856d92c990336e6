class Backlog:
    def __init__(self, orders):
        self.orders = list(orders)

    def take(self):
        return self.orders.pop(0)
