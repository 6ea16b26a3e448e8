"""Echoing the robot climbs to the best word, falls to the worst, and climbs again.

So two known words followed by a new one are probably the best and the worst. From then on the best word
beats nearly every reply, and an ordinary word beats the worst. A reply that does not fit restarts the echo.
"""

ORDINARY = "AAAAA"

for _ in range(int(input().split()[0])):
    word, heard, best, worst = ORDINARY, [], None, None
    for _ in range(100):
        print(word, flush=True)
        reply = input()
        if word == best and reply != worst:
            best = worst = None
        elif best is None and reply not in heard and len(heard) > 2 and set(heard[-2:]) <= set(heard[:-2]):
            best, worst = heard[-2:]
        heard.append(reply)
        word = reply if best is None else ORDINARY if reply == worst else best
    print(word, flush=True)
