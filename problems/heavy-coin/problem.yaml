name: Heavy Coin
limits: { time_limit: 1, memory: 256 }
interactor: { file: interactor.ts, convention: kattis }
sizes: { min: 1, stress: 12, max: 1000000 }
sets:
  small: { points: 5, generate: { seed: 1, size: 30 } }
  large: { points: 10, generate: { seed: 2, size: 1000000, args: [tight] } }
