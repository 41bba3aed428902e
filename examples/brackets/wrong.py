for line in iter(input, "."):
    same = line.count("(") == line.count(")") and line.count("[") == line.count("]")
    print("yes" if same else "no")
