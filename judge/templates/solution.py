import sys

read_line = sys.stdin.readline


def solve():
    a, b = map(int, read_line().split())
    print(a + b)


for number in range(1, int(read_line()) + 1):
    sys.stdout.write("Case #%d: " % number)
    solve()
