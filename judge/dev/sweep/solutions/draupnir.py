"""On day 200 the last three counts lie in separate bits of the total; on day 56 the first three do."""

for _ in range(int(input().split()[0])):
    rings = {}
    for day, periods in ((200, (4, 5, 6)), (56, (1, 2, 3))):
        print(day, flush=True)
        total = int(input()) - sum(count << day // period for period, count in rings.items())
        for period in periods:
            rings[period], total = divmod(total, 1 << day // period)
    print(*(rings[period] for period in range(1, 7)), flush=True)
    input()
