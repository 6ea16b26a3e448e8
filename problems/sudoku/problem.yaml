name: Sudoku
limits: { time_limit: 2, memory: 256 }
sizes: { min: 1, stress: 10, max: 3000 }
sets:
  small: { points: 10, generate: { seed: 1, size: 100 } }
  large: { points: 20, generate: { seed: 2, size: 3000, args: [hard] } }
