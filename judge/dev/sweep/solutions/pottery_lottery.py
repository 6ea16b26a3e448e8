"""Spoil 14 vases, count all 20, pad the rivals of the emptiest two, then count those two and pick one."""


def add(vase, player=1):
    input()
    print(vase, player, flush=True)


def count(vase):
    add(vase, 0)
    return int(input().split()[0])


for _ in range(int(input())):
    for day in range(60):
        add(day % 14 + 1)
    tokens = {vase: count(vase) for vase in range(1, 21)}
    ranking = sorted(tokens, key=lambda vase: (tokens[vase], -vase))
    for _ in range(14):
        rival = min(ranking[2:], key=tokens.get)
        tokens[rival] += 1
        add(rival)
    winner, runner_up = sorted(ranking[:2], key=count)
    for _ in range(3):
        add(runner_up)
    add(winner, 100)
