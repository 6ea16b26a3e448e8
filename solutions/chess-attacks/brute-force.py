# expect: sample=AC small=AC large=TLE
# Asks of every square on the board whether the piece attacks it.

ATTACKS = {
    "rook": lambda across, up: across == 0 or up == 0,
    "bishop": lambda across, up: across == up,
    "knight": lambda across, up: across * up == 2,
    "queen": lambda across, up: across == 0 or up == 0 or across == up,
    "king": lambda across, up: max(across, up) == 1,
}

for case in range(1, int(input()) + 1):
    size, piece, col, row = input().split()
    board, col, row = range(1, int(size) + 1), int(col), int(row)
    squares = [
        f"{c},{r}" for c in board for r in board if (c, r) != (col, row) and ATTACKS[piece](abs(c - col), abs(r - row))
    ]
    print(f"Case #{case}:", len(squares), *squares)
