defmodule Solution do
  def read_numbers, do: IO.read(:line) |> String.split() |> Enum.map(&String.to_integer/1)

  def solve do
    [a, b] = read_numbers()
    IO.puts(a + b)
  end
end

[cases] = Solution.read_numbers()

for number <- 1..cases//1 do
  IO.write("Case ##{number}: ")
  Solution.solve()
end
