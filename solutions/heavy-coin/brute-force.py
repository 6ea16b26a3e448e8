# expect: sample=AC small=AC large=WA
# Weighs every other coin against the first.

for _ in range(int(input())):
    coins, _ = map(int, input().split())
    heavy = 1
    for coin in range(2, coins + 1):
        print("?", 1, coin, 1, flush=True)
        reply = input()
        if reply != "EVEN":
            heavy = coin if reply == "RIGHT" else 1
            break
    print("!", heavy, flush=True)
