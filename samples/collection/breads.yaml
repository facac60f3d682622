- title: Margherita Pizza
  tags: [pizza, cheese pizza, homemade pizza, margarita pizza, Italian, bread, main, lunch, dinner, kids, party, cheesy]
  servings: 4
  totalTime: 2 h 15 min
  ingredients:
    - 300 g plain flour
    - 200 g mozzarella, torn
    - 200 g tomato puree
    - 190 ml warm water
    - 1 tsp instant yeast
    - 2 tbsp olive oil
    - 1 garlic clove, grated
    - 1 1/4 tsp salt
    - 12 basil leaves
  steps:
    - Knead the plain flour, instant yeast, water, half of the olive oil and most of the salt for 10 minutes. Cover and leave for 90 minutes, until doubled.
    - Simmer the tomato puree, garlic and the rest of the olive oil and salt for 8 minutes, until thick.
    - Divide the dough into four and stretch each piece into a thin round.
    - Heat a tray in the oven at 250°C (480°F). Top the rounds with the sauce and mozzarella and bake on it for 8 to 10 minutes, until blistered.
    - Scatter with the basil leaves and slice.
  notes:
    - "Without an oven, step 4 becomes: Cook each round in a heavy pan on medium heat for 2 minutes and flip. Top with the sauce and mozzarella, cover and cook on low heat for 6 minutes, until melted and crisp underneath."

- title: Vegetable Pizza
  tags: [veg pizza, veggie pizza, Italian-American, bread, main, dinner, kids, party]
  servings: 4
  totalTime: 2 h 15 min
  ingredients:
    - 300 g plain flour
    - 200 g mozzarella, grated
    - 1 bell pepper, thinly sliced
    - 1 onion, thinly sliced
    - 80 g sweetcorn
    - 200 g tomato puree
    - 190 ml warm water
    - 1 tsp instant yeast
    - 1 tsp sugar
    - 2 tbsp olive oil
    - 1 tsp dried oregano
    - 1/2 tsp chilli flakes
    - 1 1/4 tsp salt
  steps:
    - Knead the plain flour, instant yeast, sugar, water, half of the olive oil and most of the salt until springy. Cover and leave for 80 minutes, until doubled.
    - Simmer the tomato puree with the oregano, chilli flakes and the rest of the salt for 8 minutes.
    - Toss the bell pepper, onion and sweetcorn in the rest of the olive oil.
    - Press the dough into two 25 cm rounds and prick them with a fork.
    - Top with the sauce, mozzarella, bell pepper, onion and sweetcorn. Bake at 230°C (450°F) for 12 to 15 minutes, until the rim is golden.
  notes:
    - "Without an oven, step 5 becomes: Cook each round in a wide pan on medium heat for 3 minutes and flip. Top with the sauce, mozzarella, bell pepper, onion and sweetcorn, cover and cook on low heat for 10 minutes, until melted."

- title: Ladi Pav (Soft Bread Rolls)
  tags: [pav, pao, laadi pav, pav buns, dinner rolls, Mumbai, Indian, bread, side, breakfast, make ahead]
  servings: 6
  totalTime: 2 h 40 min
  ingredients:
    - 375 g plain flour
    - 250 ml warm milk
    - 40 g butter, softened
    - 20 g sugar
    - 2 tsp instant yeast
    - 1 tsp salt
  steps:
    - Mix the plain flour, sugar, instant yeast and salt with all but a spoonful of the milk. Knead in most of the butter for 12 minutes, until smooth and stretchy.
    - Cover and leave for 1 hour, until doubled.
    - Shape into twelve tight balls and set them close together in a lined tin. Cover for 40 minutes, until puffed and touching, then brush with the rest of the milk.
    - Bake at 200°C (400°F) for 16 to 18 minutes, until golden.
    - Brush with the rest of the butter and cool under a cloth.
  notes:
    - "Without an oven, step 4 becomes: Heat a large, heavy covered pot with a rack inside for 10 minutes. Set the tin on the rack, cover and cook on medium-low heat for 30 minutes, until the rolls spring back; the tops stay pale."

- title: White Sandwich Bread
  tags: [white bread, bread loaf, homemade bread, sandwich loaf, British, bread, breakfast, side, make ahead, budget]
  servings: 8
  totalTime: 4 h
  ingredients:
    - 500 g bread flour
    - 200 ml warm water
    - 120 ml milk
    - 30 g butter, softened
    - 20 g sugar
    - 2 tsp instant yeast
    - 1 1/2 tsp salt
  steps:
    - Mix the bread flour, sugar, instant yeast, salt, water and milk. Knead in the butter for 10 minutes, until elastic.
    - Cover and leave for 75 minutes, until doubled.
    - Pat into a rectangle, roll up tightly and lay seam down in a lined 23 cm loaf tin. Cover for 50 minutes, until it rises above the rim.
    - Bake at 190°C (375°F) for 35 minutes, until the base sounds hollow when tapped.
    - Cool on a rack for 1 hour before slicing.

- title: Whole Wheat Bread
  tags: [atta bread, brown bread, wholemeal bread, European, bread, breakfast, side, healthy, make ahead]
  servings: 8
  totalTime: 4 h 15 min
  ingredients:
    - 450 g whole wheat flour
    - 330 ml warm water
    - 2 tbsp honey
    - 3 tbsp oil
    - 2 tsp instant yeast
    - 1 1/4 tsp salt
    - 1 tbsp rolled oats
  steps:
    - Stir the whole wheat flour with the water and rest for 30 minutes.
    - Add the instant yeast, honey, oil and salt and knead for 12 minutes, until stretchy and a little tacky. Cover for 1 hour, until doubled.
    - Roll into a log, put in a lined 20 cm loaf tin and press the rolled oats on top. Leave for 40 minutes, until just above the rim.
    - Bake at 190°C (375°F) for 35 to 40 minutes, until deep brown and hollow sounding.
    - Turn out and cool for 1 hour before slicing.

- title: Garlic Bread
  tags: [garlic toast, Italian-American, bread, side, snack, kids, party, beginner]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 1 baguette
    - 80 g butter, softened
    - 5 garlic cloves, grated
    - 2 tbsp chopped parsley
    - 1/2 tsp dried oregano
    - 1 pinch salt
  steps:
    - Mash the butter with the garlic, parsley, oregano and salt.
    - Cut the baguette into thick slanting slices and spread them with the butter.
    - Bake at 200°C (400°F) for 8 to 10 minutes, until the edges are golden.
  notes:
    - "Without an oven, step 3 becomes: Toast the slices in a pan on medium-low heat for 2 to 3 minutes a side, until golden."
    - "In an air fryer, step 3 becomes: Air fry the slices at 180°C (350°F) for 4 to 5 minutes, until golden."

- title: Focaccia
  tags: [focaccia bread, rosemary focaccia, Ligurian, Italian, bread, side, snack, party, beginner]
  servings: 6
  totalTime: 3 h
  ingredients:
    - 500 g plain flour
    - 400 ml warm water
    - 5 tbsp olive oil
    - 1 1/2 tsp instant yeast
    - 1 3/4 tsp salt
    - 1 tbsp rosemary leaves
  steps:
    - Stir the plain flour, instant yeast, water and most of the salt to a wet dough. Cover for 20 minutes, then fold it over itself several times.
    - Cover for 75 minutes, until bubbly and doubled.
    - Coat a 23 by 33 cm tin with half of the olive oil and ease the dough into it. Leave for 45 minutes.
    - Pour on the rest of the olive oil and dimple deeply with your fingers. Scatter with the rosemary leaves and the rest of the salt.
    - Bake at 220°C (425°F) for 22 to 25 minutes, until golden and crisp at the edges.

- title: Pita Bread
  tags: [pita, pitta, khubz, kuboos, Middle Eastern, flatbread, bread, side, lunch, dinner, budget]
  servings: 4
  totalTime: 1 h 50 min
  ingredients:
    - 320 g plain flour
    - 200 ml warm water
    - 1 tbsp olive oil
    - 1 1/4 tsp instant yeast
    - 1 tsp sugar
    - 1 tsp salt
  steps:
    - Knead the plain flour, instant yeast, sugar, salt, water and olive oil for 8 minutes. Cover for 1 hour, until doubled.
    - Shape into eight balls, rest for 10 minutes and roll into even rounds 5 mm thick.
    - Cook each in a heavy pan on medium-high heat for 30 seconds, then flip and cook for 1 to 2 minutes a side, until puffed and spotted.
    - Stack under a cloth to keep soft.
  notes:
    - "In an oven, step 3 becomes: Bake on a very hot tray at 250°C (480°F) for 3 to 4 minutes, until ballooned."

- title: Flour Tortillas
  tags: [tortilla, tortilla wraps, tortillas de harina, Mexican, flatbread, side, lunch, dinner, budget, make ahead]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 250 g plain flour
    - 150 ml warm water
    - 3 tbsp oil
    - 1/2 tsp baking powder
    - 3/4 tsp salt
  steps:
    - Mix the plain flour, baking powder and salt and rub in the oil.
    - Add the water and knead for 4 minutes. Shape into eight balls, cover and rest for 20 minutes.
    - Roll each very thin, about 20 cm across.
    - Cook in a dry pan on medium-high heat for 40 seconds a side, until bubbled with brown spots. Wrap in a cloth.

- title: Burger Buns
  tags: [hamburger buns, sesame buns, American, bread, side, make ahead, kids]
  servings: 8
  totalTime: 2 h 50 min
  ingredients:
    - 420 g plain flour
    - 220 ml warm milk
    - 2 eggs
    - 45 g butter, softened
    - 30 g sugar
    - 2 tsp instant yeast
    - 1 1/4 tsp salt
    - 1 tbsp sesame seeds
  steps:
    - Mix the plain flour, sugar, instant yeast, salt, milk and half of the eggs. Knead in the butter for 10 minutes, until silky.
    - Cover for 75 minutes, until doubled.
    - Shape into eight balls, flatten them well apart on a lined tray and cover for 45 minutes.
    - Beat the rest of the eggs, brush over the buns and sprinkle with the sesame seeds.
    - Bake at 190°C (375°F) for 15 to 18 minutes, until golden. Cool before splitting.

- title: Cinnamon Rolls
  tags: [cinnamon buns, American, sweet bread, breakfast, snack, dessert, sweet, kids, project]
  servings: 9
  totalTime: 2 h 50 min
  ingredients:
    - 375 g plain flour
    - 240 ml warm milk
    - 100 g butter, softened
    - 120 g brown sugar
    - 2 tsp instant yeast
    - 1 tbsp ground cinnamon
    - 3/4 tsp salt
    - 60 g cream cheese
    - 70 g icing sugar
  steps:
    - Knead the plain flour, instant yeast, salt, milk, half of the butter and a quarter of the brown sugar for 10 minutes. Cover for 1 hour, until doubled.
    - Roll into a 30 by 40 cm rectangle. Spread with the ground cinnamon and the rest of the butter and brown sugar.
    - Roll up, cut into nine and set in a lined square tin. Cover for 45 minutes, until puffy.
    - Bake at 180°C (350°F) for 25 minutes, until golden and cooked in the centre.
    - Beat the cream cheese with the icing sugar and spread over the warm rolls.

- title: Cornbread
  tags: [corn bread, Southern, American, quick bread, bread, side, breakfast, beginner]
  servings: 8
  totalTime: 40 min
  ingredients:
    - 160 g cornmeal
    - 125 g plain flour
    - 280 ml buttermilk
    - 2 eggs
    - 80 g butter, melted
    - 40 g sugar
    - 2 tsp baking powder
    - 1/4 tsp baking soda
    - 3/4 tsp salt
  steps:
    - Whisk the cornmeal, plain flour, sugar, baking powder, baking soda and salt.
    - Stir in the buttermilk, eggs and most of the butter until just mixed.
    - Coat a 23 cm iron pan with the rest of the butter and pour in the batter.
    - Bake at 200°C (400°F) for 20 to 25 minutes, until a skewer comes out clean.
  notes:
    - "Without an oven, step 4 becomes: Cover and cook on very low heat for 20 minutes, until the top is set. Flip with a plate and cook for 5 minutes more, until a skewer comes out clean."
