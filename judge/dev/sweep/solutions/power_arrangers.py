"""At each position the missing set's letter is the rarest one: 119 + 23 + 5 + 1 questions."""

for _ in range(int(input().split()[0])):
    sets, missing = range(119), ""
    for position in range(1, 6):
        sets_with = {letter: [] for letter in "ABCDE" if letter not in missing}
        for index in sets:
            print(5 * index + position, flush=True)
            sets_with[input()].append(index)
        missing += min(sets_with, key=lambda letter: len(sets_with[letter]))
        sets = sets_with[missing[-1]]
    print(missing, flush=True)
    input()
