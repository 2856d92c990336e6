def place(stock, lines):
    for item, count in lines:
        stock.reserve(item, count)


def place_next(stock, queue):
    place(stock, queue.take())
