# IO.puts flushes by itself.
read = fn -> IO.gets("") |> String.trim() |> String.to_integer() end

ask = fn question ->
  IO.puts("? #{question}")
  read.()
end

IO.puts("! #{ask.(read.())}")
