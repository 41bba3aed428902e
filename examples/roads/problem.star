# N towns are joined by M two-way roads, each with a length. Print the length of
# the shortest way from town 1 to town N.
title = "Roads"

def input(r):
    n = r.int("N", 2, 20000)
    m = r.int("M", n - 1, min(50000, n * (n - 1) // 2))
    r.graph("road", n, m, connected = True, each = lambda: r.int("length", 1, 1e9))
