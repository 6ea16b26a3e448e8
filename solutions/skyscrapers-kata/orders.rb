# expect: AC
# As pasted from Codewars.

def seen(order)
  order.each_index.count { |place| order[place] == order[0..place].max }
end

ORDERS = [*1..6].permutation.map { |order| [order, seen(order), seen(order.reverse)] }

def between(front, back)
  ORDERS.select { |_, ahead, behind| [0, ahead].include?(front) && [0, behind].include?(back) }.map(&:first)
end

def search(rows, columns)
  loop do
    before = (rows + columns).sum(&:size)
    [*0..5].product([*0..5]) do |r, c|
      shared = rows[r].map { |row| row[c] } & columns[c].map { |column| column[r] }
      return nil if shared.empty?

      rows[r] = rows[r].select { |row| shared.include?(row[c]) }
      columns[c] = columns[c].select { |column| shared.include?(column[r]) }
    end
    break if (rows + columns).sum(&:size) == before
  end
  open = (0..5).select { |r| rows[r].size > 1 }.min_by { |r| rows[r].size }
  return rows.map(&:first) unless open

  rows[open].lazy.filter_map { |row| search(rows.dup.tap { |guess| guess[open] = [row] }, columns.dup) }.first
end

def solve_puzzle(clues)
  search((0..5).map { |i| between(clues[23 - i], clues[6 + i]) }, (0..5).map { |i| between(clues[i], clues[17 - i]) })
end
