# Print two different positions, counted from 1, whose numbers add up to the
# target, or -1 if there are none. Any such pair is right, so checker.py judges.
title = "Pair"

def input(r):
    n = r.int("N", 2, 100000)
    r.int("target", -2e9, 2e9)
    r.end_line()
    r.ints("A", n, -1e9, 1e9)
