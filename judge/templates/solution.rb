def solve
  a, b = gets.split.map(&:to_i)
  puts a + b
end

1.upto(gets.to_i) do |number|
  print "Case ##{number}: "
  solve
end
