"""Equal windmills count the gophers modulo their blades; seven coprime counts fix a number below a million."""

for _ in range(int(input().split()[0])):
    gophers, step = 0, 1
    for blades in (5, 7, 9, 11, 13, 16, 17):
        print(*[blades] * 18, flush=True)
        turns = sum(map(int, input().split()))
        while (gophers - turns) % blades:
            gophers += step
        step *= blades
    print(gophers, flush=True)
    input()
