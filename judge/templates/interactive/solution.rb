$stdout.sync = true # Flushes after each write.

def ask(question)
  puts "? #{question}"
  gets.to_i
end

puts "! #{ask(gets.to_i)}"
