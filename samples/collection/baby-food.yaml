- title: Ragi Porridge for Babies
  tags: [ragi porridge, ragi malt, ragi kanji, South Indian, Indian, porridge, breakfast, baby food, toddler]
  servings: 1
  totalTime: 15 min
  ingredients:
    - 1 tbsp ragi flour
    - 3/4 cup water
    - 1/4 ripe banana, mashed
    - 1/4 tsp ghee
  steps:
    - Whisk the ragi flour into the water until free of lumps.
    - Stir on low for 7 minutes, until thick and glossy.
    - Mix in the ghee and ripe banana and cool to lukewarm. It suits babies from 6 months.
- title: Apple and Pear Puree
  tags: [apple puree, pear puree, stewed apple, European, snack, baby food, toddler, sick day]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 1 apple
    - 1 pear
    - 1/4 cup water
    - 1 pinch ground cinnamon
  steps:
    - Peel, core and dice the apple and pear.
    - Simmer covered with the water and ground cinnamon for 10 minutes, until very soft.
    - Mash smooth and cool to lukewarm. It suits babies from 6 months.
- title: Baby Khichdi (Mashed Rice, Lentils and Carrot)
  tags: [khichdi for babies, Indian, lunch, baby food, toddler, mild]
  servings: 2
  totalTime: 40 min
  ingredients:
    - 2 tbsp rice
    - 1 tbsp moong dal
    - 2 tbsp grated carrot
    - 1 1/2 cups water
    - 1 pinch turmeric
    - 1/2 tsp ghee
  steps:
    - Rinse the rice and moong dal well.
    - Simmer covered with the grated carrot, turmeric and water for 30 minutes, until very soft.
    - Mash with the ghee and cool to lukewarm. It suits babies from 6 months.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook with the grated carrot, turmeric and two thirds of the water for 10 minutes (4 whistles), and let the pressure fall by itself."
- title: Sweet Potato and Carrot Puree
  tags: [sweet potato puree, carrot puree, vegetable puree, European, lunch, baby food, toddler]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 1 small sweet potato
    - 1 carrot
    - 1 cup water
    - 1/2 tsp olive oil
  steps:
    - Peel and dice the small sweet potato and carrot.
    - Simmer covered in the water for 15 minutes, until very soft.
    - Blend with the olive oil and enough of the liquid to be smooth, and cool to lukewarm. It suits babies from 6 months.
