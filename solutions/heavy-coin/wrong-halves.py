# expect: sample=AC small=AC large=WA
# A binary search, which wastes the third thing that a balance can say.

for _ in range(int(input())):
    first, suspects = 1, int(input().split()[0])
    while suspects > 1:
        pan = suspects // 2
        print("?", first, first + pan, pan, flush=True)
        reply = input()
        first += {"LEFT": 0, "RIGHT": pan, "EVEN": 2 * pan}[reply]
        suspects = 1 if reply == "EVEN" else pan
    print("!", first, flush=True)
