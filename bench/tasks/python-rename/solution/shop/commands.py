METHODS = {"sell": "reserve"}


def run(stock, line):
    verb, item = line.split()
    return getattr(stock, METHODS[verb])(item)
