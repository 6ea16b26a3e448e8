solve() {
    read -r a b
    echo $((a + b))
}

read -r cases
number=0
while [ $((number += 1)) -le "$cases" ]; do
    printf 'Case #%d: ' "$number"
    solve
done
