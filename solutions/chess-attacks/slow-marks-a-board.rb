# expect: sample=AC small=AC large=TLE
# Finds the attacked squares quickly, but marks them on a board and reads all of it to get them in order.

STRAIGHT = [[1, 0], [-1, 0], [0, 1], [0, -1]].freeze
DIAGONAL = [1, -1].product([1, -1]).freeze
JUMPS = [1, -1].product([2, -2]).flat_map { |jump| [jump, jump.reverse] }.freeze
STEPS = { 'rook' => STRAIGHT, 'bishop' => DIAGONAL, 'knight' => JUMPS }.freeze

1.upto(gets.to_i) do |number|
  size, piece, col, row = gets.split.map { |word| Integer(word, exception: false) || word }
  board = Array.new(size + 1) { Array.new(size + 1, false) }
  reach = %w[knight king].include?(piece) ? 1 : size
  STEPS.fetch(piece, STRAIGHT + DIAGONAL).product([*1..reach]) do |(across, up), times|
    c, r = col + across * times, row + up * times
    board[c][r] = true if c.between?(1, size) && r.between?(1, size)
  end
  squares = (1..size).flat_map { |c| (1..size).select { |r| board[c][r] }.map { |r| "#{c},#{r}" } }
  puts ["Case ##{number}:", squares.size, *squares].join(' ')
end
