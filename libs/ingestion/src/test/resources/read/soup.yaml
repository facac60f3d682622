name: Crème de céleri
yield: 4
ingredients:
  - {amount: 1, name: celeriac, note: peeled}
  - {amount: ½, unit: litre, name: milk}
  - butter: 2 tbsp
steps:
  - Sauté the celeriac in the butter.
  - Add the milk and simmer until soft.
