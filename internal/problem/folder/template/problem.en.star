# Describe your problem's input here. banrye then generates, validates and
# shrinks inputs by itself. Put an accepted solution beside this file as
# correct.java, correct.cpp or correct.py, and the statement's sample as
# sample.in and sample.out.
#
# As it stands this is "print the largest of N integers".

title = "Largest number"
time_limit = 2      # seconds
memory_limit = 256  # MB

def input(r):
    n = r.int("N", 1, 1000)      # an integer from 1 to 1000
    r.end_line()
    r.ints("A", n, -1000, 1000)  # n integers on one line

# More of r (the full list is in docs/format.md):
#   r.word("S", "a-z", 1, 100)            a word of 1 to 100 letters
#   r.choice("op", ["push", "pop"])       one of these
#   r.grid("A", n, m, 0, 9)               n rows of m integers
#   r.char_grid("map", n, m, ".#", border = "#")
#   r.repeat(m, lambda: (r.int("x", 1, n), r.int("y", 1, n)))   m lines
#   r.tree("edge", n)
#   r.graph("edge", n, m, connected = True)
#   r.require(a < b, "A must be less than B")
