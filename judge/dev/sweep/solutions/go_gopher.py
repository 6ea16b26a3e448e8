"""Fill a strip three cells wide, moving on as soon as the row behind the gopher is complete."""

for _ in range(int(input())):
    last_row = (int(input()) + 2) // 3 - 1
    row, prepared = 2, set()
    while (0, 0) not in prepared:
        while row < last_row and all((row - 1, column) in prepared for column in (1, 2, 3)):
            row += 1
        print(row, 2, flush=True)
        prepared.add(tuple(map(int, input().split())))
