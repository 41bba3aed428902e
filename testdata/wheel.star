time_limit = 1
def input(r):
    r.int("N", 2, 25)
    k = r.int("K", 1, 100)
    r.end_line()
    r.repeat(k, lambda: (r.int("S", 1, 100), r.word("letter", "A-Z", 1, 1)))
