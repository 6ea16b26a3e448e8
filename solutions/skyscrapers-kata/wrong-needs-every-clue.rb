# expect: sample=WA small=AC large=WA
# Looks a line up by its two clues and forgets that 0 means no clue, so a missing one raises an exception.

def visible(line)
  line.each_with_object([0]) { |height, tops| tops << height if height > tops.last }.size - 1
end

BY_CLUES = [*1..6].permutation.group_by { |line| [visible(line), visible(line.reverse)] }

def stack(grid, rows, beginnings)
  return grid if grid.size == 6

  rows[grid.size].each do |row|
    taller = grid + [row]
    next unless taller.transpose.each_with_index.all? { |column, c| beginnings[c].key?(column) }

    found = stack(taller, rows, beginnings)
    return found if found
  end
  nil
end

def solve_puzzle(clues)
  rows = (0..5).map { |i| BY_CLUES.fetch([clues[23 - i], clues[6 + i]]) }
  columns = (0..5).map { |i| BY_CLUES.fetch([clues[i], clues[17 - i]]) }
  stack([], rows, columns.map { |lines| lines.flat_map { |line| (1..6).map { |n| [line.take(n), true] } }.to_h })
end
