- title: Greek Salad
  tags: [horiatiki, feta salad, Greek, Mediterranean, salad, side, lunch, no cook, summer, light, healthy, low carb]
  servings: 4
  totalTime: 15 min
  ingredients:
    - 4 tomatoes, in wedges
    - 1 cucumber, thickly sliced
    - 150 g feta
    - 1 green bell pepper, sliced
    - 1 small red onion, sliced
    - 16 olives
    - 4 tbsp olive oil
    - 1 tbsp red wine vinegar
    - 1 tsp dried oregano
    - 1/4 tsp salt
  steps:
    - Toss the tomatoes, cucumber, green bell pepper and red onion with the salt and red wine vinegar.
    - Add the olives and lay the feta on top in slabs.
    - Pour on the olive oil and rub the oregano over it.

- title: Chicken Caesar Salad
  tags: [Caesar salad, American, salad, main, lunch, high protein]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 350 g chicken breast, flattened
    - 300 g romaine lettuce, torn
    - 3 bread slices, cubed
    - 40 g parmesan, grated
    - 5 tbsp mayonnaise
    - 3 anchovy fillets, mashed
    - 1 garlic clove, grated
    - 2 tbsp lemon juice
    - 1 tsp Dijon mustard
    - 3 tbsp olive oil
    - 1/4 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Fry the bread in half of the olive oil on medium heat for 5 minutes, until crisp. Lift out.
    - Season the chicken breast with the salt and fry in the rest of the olive oil for 5 to 6 minutes a side, until 74°C (165°F) inside. Rest and slice.
    - Whisk the mayonnaise, anchovy fillets, garlic, lemon juice, Dijon mustard, black pepper and half of the parmesan.
    - Toss with the romaine lettuce and top with the chicken breast, bread and remaining parmesan.

- title: Coleslaw
  tags: [cole slaw, cabbage salad, slaw, American, salad, side, no cook, make ahead, budget, party]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 350 g cabbage, finely shredded
    - 2 carrots, grated
    - 1/2 onion, thinly sliced
    - 6 tbsp mayonnaise
    - 1 tbsp vinegar
    - 2 tsp sugar
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Whisk the mayonnaise, vinegar, sugar, salt and black pepper.
    - Toss with the cabbage, carrots and onion until coated.
    - Chill for 30 minutes to soften slightly and toss again.

- title: Russian Salad
  tags: [Olivier salad, potato and vegetable salad, Russian, salad, side, party, make ahead, kids, mild]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 3 potatoes, peeled and diced
    - 2 carrots, diced
    - 3/4 cup peas
    - 2 eggs
    - 3 gherkins, diced
    - 1/2 cup mayonnaise
    - 5 cups water
    - 1 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Boil the eggs in the water for 10 minutes. Lift out, cool, peel and chop.
    - Add the salt, potatoes and carrots to the pan and simmer for 7 minutes, then add the peas for 2 minutes, until just tender. Drain and cool.
    - Fold with the eggs, gherkins, mayonnaise and black pepper and chill for 20 minutes.

- title: Chickpea Salad
  tags: [Mediterranean chickpea salad, balela, Middle Eastern, salad, lunch, side, high protein, healthy, no cook, lunchbox, main, dinner]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 2 1/2 cups cooked chickpeas
    - 1 cucumber, diced
    - 2 tomatoes, diced
    - 1 small red onion, finely chopped
    - 1/2 cup chopped parsley
    - 3 tbsp olive oil
    - 3 tbsp lemon juice
    - 1/2 tsp ground cumin
    - 3/4 tsp salt
  steps:
    - Steep the red onion in the lemon juice and salt for 5 minutes to tame it.
    - Stir in the olive oil, ground cumin and chickpeas.
    - Fold in the cucumber, tomatoes and parsley.

- title: Quinoa Salad
  tags: [quinoa bowl, quinoa vegetable salad, American, salad, lunch, healthy, high protein, lunchbox, make ahead]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 cup quinoa, rinsed well
    - 1 3/4 cups water
    - 1 red bell pepper, diced
    - 1 cucumber, diced
    - 1/2 cup pomegranate seeds
    - 3 spring onions, sliced
    - 1/4 cup mint leaves
    - 3 tbsp pumpkin seeds
    - 3 tbsp olive oil
    - 3 tbsp lemon juice
    - 1 tsp salt
  steps:
    - Simmer the quinoa in the water, covered, on low heat for 15 minutes, until dry. Rest for 5 minutes, then spread out to cool.
    - Toast the pumpkin seeds in a dry pan for 2 minutes, until they pop.
    - Toss the quinoa with the olive oil, lemon juice and salt.
    - Fold in the red bell pepper, cucumber, spring onions, pomegranate seeds, mint leaves and pumpkin seeds.

- title: Tabbouleh (Parsley and Bulgur Salad)
  tags: [tabouli, tabouleh, Lebanese, Middle Eastern, salad, side, no cook, summer, light, healthy]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 150 g parsley
    - 1/4 cup fine bulgur
    - 3 tomatoes, finely diced
    - 3 spring onions, finely sliced
    - 1/2 cup mint leaves
    - 4 tbsp lemon juice
    - 4 tbsp olive oil
    - 3/4 tsp salt
  steps:
    - Rinse the fine bulgur and leave with the lemon juice and tomatoes for 20 minutes, until tender.
    - Dry the parsley and mint leaves well and slice very finely with a sharp knife.
    - Toss together with the spring onions, olive oil and salt.

- title: Fruit Salad
  tags: [fresh fruit salad, fruit bowl, European, salad, dessert, snack, breakfast, no cook, healthy, kids, summer]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 2 cups papaya, cubed
    - 1 apple, diced
    - 2 oranges
    - 1 cup grapes, halved
    - 1 banana, sliced
    - 1 tbsp honey
    - 1 tbsp lime juice
    - 8 mint leaves
  steps:
    - Peel and segment the oranges over a bowl and stir the honey and lime juice into their juice.
    - Toss with the apple, papaya and grapes and chill for 15 minutes.
    - Add the banana and mint leaves just before eating.

- title: Hummus
  tags: [houmous, humus, chickpea dip, Lebanese, Middle Eastern, dip, snack, side, party, healthy, make ahead]
  servings: 6
  totalTime: 9 h 30 min
  ingredients:
    - 1 cup dried chickpeas
    - 5 cups water
    - 1/2 tsp baking soda
    - 1/3 cup tahini
    - 4 tbsp lemon juice
    - 2 garlic cloves
    - 1/2 tsp ground cumin
    - 1 tsp salt
    - 2 tbsp olive oil
  steps:
    - Soak the chickpeas for 8 hours and drain.
    - Boil them in the water with the baking soda for 10 minutes, then simmer for 50 minutes, until very soft.
    - Drain and cool, keeping some of the liquid.
    - Blend with the tahini, lemon juice, garlic, ground cumin and salt for 4 minutes, adding the liquid by spoonfuls until silky.
    - Spread in a bowl and pour on the olive oil.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the chickpeas in the water with the baking soda for 18 minutes (6 whistles), until very soft. Let the pressure fall by itself."
    - "Without a blender, step 4 becomes: Pound the garlic with the salt, add the chickpeas and mash smooth. Beat in the tahini, lemon juice, ground cumin and enough of the liquid to loosen."

- title: Guacamole
  tags: [guac, avocado dip, Mexican, dip, snack, side, party, no cook]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 3 ripe avocados
    - 1/2 onion, finely chopped
    - 1 tomato, seeded and diced
    - 1 green chilli, minced
    - 3 tbsp chopped coriander leaves
    - 2 tbsp lime juice
    - 1/2 tsp salt
  steps:
    - Crush the onion, green chilli and salt together until juicy.
    - Add the flesh of the avocados and mash, leaving some chunks.
    - Fold in the lime juice, tomato and coriander leaves. Eat soon, before it browns.

- title: Tomato Salsa
  tags: [salsa, pico de gallo, salsa fresca, Mexican, dip, side, snack, party, no cook, light]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 4 ripe tomatoes, finely diced
    - 1 small onion, finely chopped
    - 1 jalapeno, minced
    - 1/4 cup chopped coriander leaves
    - 2 tbsp lime juice
    - 1/2 tsp salt
  steps:
    - Toss the tomatoes with the salt and drain in a sieve for 10 minutes.
    - Mix with the onion, jalapeno, coriander leaves and lime juice.
    - Stand for 5 minutes and stir again.

- title: Baba Ganoush (Smoky Eggplant Dip)
  tags: [baba ghanoush, moutabal, mutabbal, Lebanese, Middle Eastern, dip, side, snack, party, make ahead]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 600 g eggplant
    - 3 tbsp tahini
    - 2 tbsp lemon juice
    - 1 garlic clove, grated
    - 1/2 tsp salt
    - 1 tbsp olive oil
    - 1 tbsp chopped parsley
  steps:
    - Prick the eggplant and roast over a medium flame for 15 to 20 minutes, turning, until black and collapsed.
    - Cool, peel and drain the flesh in a sieve for 10 minutes.
    - Beat with a fork with the tahini, lemon juice, garlic and salt.
    - Top with the olive oil and parsley.
  notes:
    - "In an oven, step 1 becomes: Prick the eggplant and roast at 230°C (450°F) for 45 minutes, until collapsed."

- title: Tzatziki (Cucumber and Yogurt Dip)
  tags: [tzatziki sauce, cacik, Greek, dip, sauce, side, no cook, summer, light]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 300 g Greek yogurt
    - 1 cucumber, grated
    - 1 garlic clove, grated
    - 1 tbsp olive oil
    - 2 tsp lemon juice
    - 1 tbsp chopped dill
    - 1/2 tsp salt
  steps:
    - Toss the cucumber with the salt, leave for 10 minutes and wring dry in a cloth.
    - Stir into the Greek yogurt with the garlic, lemon juice and dill.
    - Chill for 15 minutes and drizzle with the olive oil.

- title: Basil Pesto
  tags: [pesto, pesto sauce, pesto genovese, Italian, sauce, dip, side, make ahead, summer]
  servings: 6
  totalTime: 10 min
  ingredients:
    - 60 g basil leaves
    - 30 g pine nuts
    - 50 g parmesan, grated
    - 1 garlic clove
    - 100 ml olive oil
    - 1/4 tsp salt
  steps:
    - Toast the pine nuts on low heat for 3 minutes, until pale gold, and cool.
    - Blend in short bursts with the garlic, salt, basil leaves and olive oil to a coarse paste.
    - Stir in the parmesan. Refrigerate and use within 3 days.
  notes:
    - "Without a blender, step 2 becomes: Pound the garlic, salt and pine nuts in a mortar, grind in the basil leaves by handfuls and stir in the olive oil."

- title: Pizza Sauce
  tags: [marinara sauce, pasta sauce, Italian tomato sauce, Italian, sauce, side, make ahead, budget]
  servings: 6
  totalTime: 35 min
  ingredients:
    - 700 g ripe tomatoes, grated
    - 4 garlic cloves, minced
    - 3 tbsp olive oil
    - 1 1/2 tsp dried oregano
    - 1/2 tsp chilli flakes
    - 1 tsp sugar
    - 3/4 tsp salt
    - 8 basil leaves, torn
  steps:
    - Warm the garlic and chilli flakes in the olive oil on low heat for 2 minutes, without browning.
    - Add the tomatoes, oregano, sugar and salt. Simmer uncovered for 25 minutes, until a spoon leaves a trail.
    - Stir in the basil leaves and cool. Refrigerate for up to 4 days.

- title: Eggless Mayonnaise
  tags: [mayonnaise, mayo, veg mayo, milk mayonnaise, European, sauce, dip, side, no cook, make ahead]
  servings: 8
  totalTime: 35 min
  ingredients:
    - 180 ml oil
    - 80 ml cold milk
    - 1 tbsp vinegar
    - 1/2 tsp mustard powder
    - 1/2 tsp sugar
    - 1/2 tsp salt
  steps:
    - Blend the milk, mustard powder, sugar and salt for 10 seconds in a narrow jar.
    - Keep blending and pour in the oil in a thin stream, until creamy.
    - Add the vinegar and pulse until it stiffens.
    - Chill for 30 minutes. Keep refrigerated and use within 4 days.
