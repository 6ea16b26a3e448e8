"""Sell each customer the flavour that has been asked for least so far."""

for _ in range(int(input())):
    demand, sold = [0] * int(input()), set()
    for _ in demand:
        liked = list(map(int, input().split()))[1:]
        for flavour in liked:
            demand[flavour] += 1
        choice = min((flavour for flavour in liked if flavour not in sold), key=demand.__getitem__, default=-1)
        sold.add(choice)
        print(choice, flush=True)
