# A robot in a walled room obeys commands: F goes one cell forward unless a wall
# is there, L and R turn. It starts facing up. Print where it ends, and how many
# different cells it has stood on.
title = "Robot"

def input(r):
    rows = r.int("N", 3, 50)
    cols = r.int("M", 3, 50)
    room = r.char_grid("room", rows, cols, ".#", border = "#", counts = {".": (1, None)})
    r.pick(r.cells(room, "."), "row", "col")
    r.end_line()
    r.word("commands", "FLR", 1, 1000)
