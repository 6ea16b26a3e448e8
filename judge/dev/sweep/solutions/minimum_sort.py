"""Selection sort: the long ranges that it asks about are the cheap ones."""


def ask(*question):
    print(*question, flush=True)
    return int(input())


cases, size = map(int, input().split())
for _ in range(cases):
    for place in range(1, size):
        smallest = ask("M", place, size)
        if smallest != place:
            ask("S", place, smallest)
    ask("D")
