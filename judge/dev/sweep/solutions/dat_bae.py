"""Five calls label each worker with its index modulo 32, and at most 15 in a row can be broken."""

for _ in range(int(input())):
    workers, broken_count, _ = map(int, input().split())
    labels = [0] * (workers - broken_count)
    for bit in range(5):
        print("".join(str(worker >> bit & 1) for worker in range(workers)), flush=True)
        labels = [label | int(digit) << bit for label, digit in zip(labels, input())]
    broken = []
    for worker in range(workers):
        place = worker - len(broken)
        if place == len(labels) or labels[place] != worker % 32:
            broken.append(worker)
    print(*broken, flush=True)
    input()
