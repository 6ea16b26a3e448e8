# expect: sample=AC small=AC large=TLE
# Logs every step, then searches the whole log for each room: quadratic in the length of the walks.


def steps_of(walks):
    row, col, down, right = -1, 0, 1, 0
    for walk in walks:
        for index, letter in enumerate(walk):
            if letter == "L":
                down, right = -right, down
            elif letter == "R":
                down, right = right, -down
            else:
                if index > 0:
                    yield (row, col), {(-1, 0): 1, (1, 0): 2, (0, -1): 4, (0, 1): 8}[down, right]
                row, col = row + down, col + right
        down, right = -down, -right


for case in range(1, int(input()) + 1):
    log = list(steps_of(input().split()))
    rows = sorted({row for (row, _), _ in log})
    cols = sorted({col for (_, col), _ in log})
    print(f"Case #{case}:")
    for row in rows:
        print("".join(f"{sum(side for room, side in log if room == (row, col)):x}" for col in cols))
