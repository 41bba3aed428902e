# For each line, print "yes" if its round and square brackets are balanced, and
# "no" if not. A line with one full stop ends the input.
title = "Brackets"

def input(r):
    r.until(".", 1, 100, lambda: r.line("text", "()[]a ", 1, 100))
