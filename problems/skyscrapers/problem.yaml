name: Skyscrapers
limits: { time_limit: 2, memory: 256 }
sizes: { min: 4, stress: 5, max: 9 }
sets:
  small: { points: 10, generate: { seed: 1, size: 6 } }
  large: { points: 25, generate: { seed: 2, size: 9 } }
