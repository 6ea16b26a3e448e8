name: Chess Attacks
limits: { time_limit: 2, memory: 256 }
sizes: { min: 1, stress: 12, max: 1000 }
sets:
  small: { points: 5, generate: { seed: 1, size: 8, args: [exact] } }
  large: { points: 10, generate: { seed: 2, size: 1000 } }
