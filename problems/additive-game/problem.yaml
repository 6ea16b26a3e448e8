name: The Additive Game
limits: { time_limit: 2, memory: 256 }
# SIZE is the number of cards in a deck.
sizes: { min: 6, stress: 9, max: 32 }
sets:
  small: { points: 10, generate: { seed: 1, size: 12 } }
  large: { points: 20, generate: { seed: 2, size: 32 } }
