name: Always Turn Left
limits: { time_limit: 2, memory: 256 }
sizes: { min: 2, stress: 40, max: 10000 }
sets:
  small: { points: 10, generate: { seed: 1, size: 100 } }
  large: { points: 20, generate: { seed: 2, size: 10000 } }
