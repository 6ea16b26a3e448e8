name: 6 By 6 Skyscrapers
function: solvePuzzle
limits: { time_limit: 12, memory: 256 }
# SIZE is the number of puzzles.
sizes: { min: 1, stress: 1, max: 20 }
sets:
  small: { points: 10, generate: { seed: 1, size: 20 } }
  large: { points: 15, generate: { seed: 2, size: 20, args: [sparse] } }
