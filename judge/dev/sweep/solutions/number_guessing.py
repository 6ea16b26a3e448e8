"""Binary search: 30 guesses cover a billion numbers."""

for _ in range(int(input())):
    low, high = map(int, input().split())
    input()
    reply = None
    while reply != "CORRECT":
        guess = (low + high + 1) // 2
        print(guess, flush=True)
        reply = input()
        low, high = (guess, high) if reply == "TOO_SMALL" else (low, guess - 1)
