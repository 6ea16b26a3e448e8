name: Build Order
limits: { time_limit: 2, memory: 256 }
checker: checker.ts
sizes: { min: 1, stress: 7, max: 20000 }
sets:
  small: { points: 5, generate: { seed: 1, size: 8 } }
  large: { points: 10, generate: { seed: 2, size: 20000 } }
