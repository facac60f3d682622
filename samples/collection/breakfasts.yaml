- title: Cheese Omelette
  tags: [omelette, omelet, cheese omelet, French, eggs, breakfast, high protein, beginner, kids, mild, low carb]
  servings: 1
  totalTime: 8 min
  ingredients:
    - 2 eggs
    - 30 g cheddar cheese, grated
    - 2 tsp butter
    - 1 pinch salt
    - 1 pinch black pepper
  steps:
    - Beat the eggs with the salt and black pepper until no streaks remain.
    - Melt the butter in a small pan on medium heat. Pour in the eggs and draw the edges to the centre for 1 minute.
    - Scatter on the cheddar cheese and cook on low heat for 1 minute, until the eggs are set.
    - Fold and slide onto a plate.

- title: Scrambled Eggs
  tags: [scrambled egg, creamy scrambled eggs, British, eggs, breakfast, high protein, beginner, kids, toddler, mild]
  servings: 2
  totalTime: 7 min
  ingredients:
    - 4 eggs
    - 2 tbsp milk
    - 1 tbsp butter
    - 1/4 tsp salt
    - 1 pinch black pepper
  steps:
    - Whisk the eggs, milk and salt.
    - Melt the butter on medium-low heat, pour in the eggs and wait 20 seconds.
    - Push slowly across the pan for 2 to 3 minutes, until set in soft folds with no liquid left.
    - Tip out at once and add the black pepper.

- title: Boiled Eggs
  tags: [hard boiled eggs, boiled egg, uble ande, British, eggs, breakfast, snack, high protein, beginner, lunchbox, make ahead]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 4 eggs
    - 6 cups water
    - 1 pinch salt
    - 1 pinch black pepper
  steps:
    - Boil half of the water in a small pan and lower in the eggs with a spoon.
    - Simmer for 10 minutes for firm yolks.
    - Cool the eggs in the rest of the water for 5 minutes and peel from the wide end.
    - Halve and sprinkle with the salt and black pepper.

- title: Fried Eggs
  tags: [fried egg, sunny side up, half fry, egg fry, American, eggs, breakfast, high protein, beginner, budget]
  servings: 1
  totalTime: 5 min
  ingredients:
    - 2 eggs
    - 2 tsp oil
    - 1 pinch salt
    - 1 pinch black pepper
  steps:
    - Heat the oil in a frying pan on medium heat and crack in the eggs, close to the surface.
    - Fry for 1 minute, then cover and cook on low heat for 2 to 3 minutes, until the whites are fully set and the yolks have thickened.
    - Sprinkle with the salt and black pepper.

- title: Poached Eggs on Toast
  tags: [poached eggs, poached egg, British, eggs, breakfast, light, high protein]
  servings: 2
  totalTime: 12 min
  ingredients:
    - 4 fresh eggs
    - 2 bread slices
    - 5 cups water
    - 1 tbsp vinegar
    - 2 tsp butter
    - 1 pinch salt
    - 1 pinch black pepper
  steps:
    - Bring the water and vinegar to a bare simmer in a wide pan.
    - Crack the eggs one by one into a cup and slip them in. Cook for 4 minutes without boiling, until the whites are firm.
    - Toast the bread and spread with the butter.
    - Drain the eggs on a cloth, set on top and add the salt and black pepper.

- title: Shakshuka (Egg and Tomato Stew)
  tags: [shakshouka, North African, Middle Eastern, eggs, breakfast, lunch, dinner, one pot, high protein]
  servings: 2
  totalTime: 35 min
  ingredients:
    - 4 eggs
    - 5 tomatoes, chopped
    - 1 red bell pepper, diced
    - 1 onion, chopped
    - 3 garlic cloves, sliced
    - 2 tbsp olive oil
    - 1 tsp ground cumin
    - 1 1/2 tsp paprika
    - 3/4 tsp salt
    - 2 tbsp chopped parsley
  steps:
    - Soften the onion and red bell pepper in the olive oil on medium heat for 7 minutes.
    - Stir in the garlic, ground cumin and paprika, then the tomatoes and salt. Simmer for 12 minutes, until thick.
    - Make hollows and crack in the eggs. Cover and cook on low heat for 6 to 8 minutes, until set.
    - Scatter with the parsley.

- title: Spanish Omelette
  tags: [tortilla espanola, tortilla de patatas, potato omelette, Spanish, eggs, breakfast, lunch, lunchbox, budget, make ahead]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 6 eggs
    - 500 g potatoes, peeled and thinly sliced
    - 1 onion, thinly sliced
    - 200 ml olive oil
    - 1 tsp salt
  steps:
    - Cook the potatoes and onion in the olive oil on medium-low heat for 20 minutes, until tender but pale. Drain, keeping the olive oil.
    - Beat the eggs with the salt, fold in the potatoes and onion and stand for 10 minutes.
    - Heat a spoonful of the olive oil in a 22 cm pan, pour in and cook on low heat for 7 minutes.
    - Invert onto a plate, slide back and cook for 4 minutes, until set in the centre.

- title: Spinach and Mushroom Frittata
  tags: [frittata, vegetable frittata, baked omelette, Italian, eggs, breakfast, lunch, high protein, healthy, make ahead, low carb]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 8 eggs
    - 200 g mushrooms, sliced
    - 120 g spinach, chopped
    - 1 onion, sliced
    - 70 g feta, crumbled
    - 3 tbsp milk
    - 2 tbsp olive oil
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Brown the onion and mushrooms in the olive oil in an all-metal pan on medium-high heat for 8 minutes. Wilt in the spinach and cook until dry.
    - Whisk the eggs, milk, salt and black pepper, pour in and dot with the feta.
    - Bake at 190°C (375°F) for 12 to 15 minutes, until puffed and firm in the centre.
  notes:
    - "Without an oven, step 3 becomes: Cover and cook on low heat for 12 to 15 minutes, until firm in the centre."

- title: Pancakes
  tags: [fluffy pancakes, American pancakes, hotcakes, American, breakfast, kids, beginner, sweet]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 190 g plain flour
    - 280 ml milk
    - 1 egg
    - 45 g butter, melted
    - 2 tbsp sugar
    - 1 tbsp baking powder
    - 1/4 tsp salt
    - 4 tbsp maple syrup
  steps:
    - Mix the plain flour, sugar, baking powder and salt.
    - Stir in the milk, egg and most of the butter, leaving small lumps. Rest for 5 minutes.
    - Brush a pan with the rest of the butter and ladle in small rounds on medium heat. Flip after 2 minutes, when bubbles burst, and cook for 1 minute more, until cooked through.
    - Stack and pour on the maple syrup.

- title: Eggless Banana Pancakes
  tags: [banana pancakes, eggless pancakes, whole wheat pancakes, American, breakfast, snack, kids, toddler, lunchbox, sweet]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 2 ripe bananas
    - 120 g whole wheat flour
    - 200 ml milk
    - 1 1/2 tsp baking powder
    - 1/4 tsp ground cinnamon
    - 1 tbsp ghee
  steps:
    - Mash the bananas smooth and whisk in the milk.
    - Stir in the whole wheat flour, baking powder and ground cinnamon to make a thick batter.
    - Grease a pan with the ghee and spread small rounds on medium-low heat.
    - Cook for 2 to 3 minutes a side, until brown and no longer wet inside.

- title: Crepes
  tags: [crepe, French pancakes, thin pancakes, French, breakfast, dessert, kids, sweet]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 125 g plain flour
    - 2 eggs
    - 300 ml milk
    - 35 g butter, melted
    - 1 pinch salt
    - 2 tbsp sugar
    - 2 tbsp lemon juice
  steps:
    - Whisk the plain flour, salt and eggs, adding the milk slowly, then half of the butter. Rest for 20 minutes.
    - Brush a pan on medium-high heat with a little of the remaining butter and swirl in just enough batter to coat it.
    - Cook for 1 minute, until the edge is lacy, then flip for 30 seconds. Repeat.
    - Sprinkle with the sugar and lemon juice and fold.

- title: Waffles
  tags: [waffle, crisp waffles, American, breakfast, dessert, kids, sweet]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 220 g plain flour
    - 30 g cornstarch
    - 2 eggs, separated
    - 380 ml milk
    - 100 g butter, melted
    - 3 tbsp sugar
    - 1 tbsp baking powder
    - 1 tsp vanilla extract
    - 1/2 tsp salt
  steps:
    - Mix the plain flour, cornstarch, baking powder and salt. Stir in the milk, vanilla extract, most of the butter and the yolks of the eggs.
    - Whisk the whites with the sugar to soft peaks and fold in.
    - Brush a hot waffle iron with the rest of the butter. Cook ladlefuls for 4 to 5 minutes, until the steam stops and they are crisp.

- title: French Toast
  tags: [eggy bread, sweet French toast, Bombay toast, pain perdu, French, toast, breakfast, kids, leftovers, beginner, sweet]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 4 bread slices, thick and a day old
    - 2 eggs
    - 120 ml milk
    - 1 tbsp sugar
    - 1/2 tsp ground cinnamon
    - 1/2 tsp vanilla extract
    - 1 1/2 tbsp butter
  steps:
    - Whisk the eggs, milk, sugar, ground cinnamon and vanilla extract in a shallow dish.
    - Soak the bread for 15 seconds a side and let it drip.
    - Fry in the butter on medium-low heat for 3 minutes a side, until golden and set inside.

- title: Oatmeal Porridge
  tags: [oatmeal, porridge, oats with milk, oats porridge, Scottish, British, oats, breakfast, healthy, winter, beginner, sick day]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 1 cup rolled oats
    - 1 1/4 cups milk
    - 1 cup water
    - 1 banana, sliced
    - 1 tbsp honey
    - 1/4 tsp ground cinnamon
    - 1 pinch salt
  steps:
    - Bring the rolled oats, milk, water and salt to a simmer.
    - Stir on low heat for 5 minutes, until creamy.
    - Top with the banana, honey and ground cinnamon.
  notes:
    - "In a microwave, steps 1 and 2 become: Microwave the rolled oats, milk, water and salt in a large bowl on high for 4 to 5 minutes, stirring halfway, until creamy."

- title: Overnight Oats
  tags: [soaked oats, bircher muesli, Swiss, oats, breakfast, no cook, make ahead, healthy, summer, overnight]
  servings: 2
  totalTime: 8 h 5 min
  ingredients:
    - 1 cup rolled oats
    - 1 cup milk
    - 1/2 cup yogurt
    - 1 tbsp chia seeds
    - 1 tbsp honey
    - 1 apple, grated
    - 2 tbsp chopped almonds
  steps:
    - Stir the rolled oats, milk, yogurt, chia seeds and honey together.
    - Cover and refrigerate for 8 hours, until thick and soft.
    - Fold in the apple and top with the almonds.

- title: Granola
  tags: [homemade granola, toasted muesli, American, oats, cereal, breakfast, snack, make ahead]
  servings: 8
  totalTime: 1 h 5 min
  ingredients:
    - 300 g rolled oats
    - 100 g almonds, chopped
    - 50 g pumpkin seeds
    - 110 g honey
    - 70 ml coconut oil, melted
    - 80 g raisins
    - 1 tsp ground cinnamon
    - 1/2 tsp salt
  steps:
    - Toss the rolled oats, almonds, pumpkin seeds, ground cinnamon and salt with the honey and coconut oil.
    - Press onto a lined tray and bake at 160°C (325°F) for 25 to 30 minutes, stirring once, until golden.
    - Cool undisturbed for 30 minutes, break up and add the raisins. Store airtight.
  notes:
    - "Without an oven, step 2 becomes: Stir in a wide, heavy pan on low heat for 15 minutes, until golden, and spread on a tray."

- title: Avocado Toast
  tags: [avo toast, smashed avocado, Australian, toast, breakfast, snack, healthy, beginner]
  servings: 2
  totalTime: 8 min
  ingredients:
    - 1 ripe avocado
    - 2 bread slices, thick
    - 2 tsp lemon juice
    - 1 tsp olive oil
    - 1/4 tsp chilli flakes
    - 1/4 tsp salt
  steps:
    - Toast the bread in a pan on medium heat for 2 minutes a side, until crisp.
    - Crush the avocado roughly with the lemon juice and salt.
    - Pile on the bread and finish with the olive oil and chilli flakes.

- title: Grilled Cheese Sandwich
  tags: [cheese sandwich, cheese toastie, grilled cheese, American, sandwich, breakfast, lunch, snack, kids, comfort food, beginner, cheesy]
  servings: 2
  totalTime: 12 min
  ingredients:
    - 4 bread slices
    - 120 g cheddar cheese, grated
    - 2 tbsp butter, softened
    - 1 pinch black pepper
  steps:
    - Spread one side of the bread with the butter, right to the edges.
    - Sandwich the cheddar cheese and black pepper between the bare sides.
    - Cook on medium-low heat for 3 to 4 minutes a side, pressing lightly, until golden and melted.
  notes:
    - "In an air fryer, step 3 becomes: Pin with toothpicks and air fry at 180°C (350°F) for 6 to 7 minutes, turning once. Remove the toothpicks."

- title: Egg Mayo Sandwich
  tags: [egg sandwich, egg salad sandwich, boiled egg sandwich, British, sandwich, breakfast, lunch, lunchbox, high protein]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 3 eggs
    - 4 bread slices
    - 3 cups water
    - 2 1/2 tbsp mayonnaise
    - 1/2 tsp Dijon mustard
    - 1 spring onion, finely sliced
    - 1 pinch salt
    - 1/4 tsp black pepper
  steps:
    - Boil the eggs in the water for 10 minutes, until hard. Cool and peel.
    - Crush with the mayonnaise, Dijon mustard, spring onion, salt and black pepper.
    - Spread thickly between the bread and cut into triangles.

- title: Chicken Sandwich
  tags: [chicken mayo sandwich, chicken salad sandwich, American, sandwich, breakfast, lunch, lunchbox, high protein, kids]
  servings: 2
  totalTime: 30 min
  ingredients:
    - 200 g chicken breast
    - 4 bread slices
    - 2 cups water
    - 3 tbsp mayonnaise
    - 2 tbsp finely chopped celery
    - 1 tsp lemon juice
    - 2 lettuce leaves
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Simmer the chicken breast in the water with the salt for 15 minutes, until white throughout, 74°C (165°F) inside.
    - Drain, cool and shred. Mix with the mayonnaise, celery, lemon juice and black pepper.
    - Toast the bread lightly and fill with the lettuce leaves and the mixture.

- title: Hash Browns
  tags: [hash brown, rosti, American, breakfast, side, kids]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 500 g potatoes, peeled
    - 1 tbsp cornstarch
    - 1/2 tsp salt
    - 1/4 tsp black pepper
    - 4 tbsp oil
  steps:
    - Grate the potatoes, rinse and wring very dry in a cloth.
    - Mix with the cornstarch, salt and black pepper and press into six thin cakes.
    - Fry in the oil over medium heat for 5 minutes a side, until crisp and tender inside.

- title: Chia Pudding
  tags: [chia seed pudding, American, breakfast, healthy, no cook, make ahead, overnight]
  servings: 2
  totalTime: 4 h 15 min
  ingredients:
    - 4 tbsp chia seeds
    - 1 cup milk
    - 1 tbsp honey
    - 1 kiwi, diced
  steps:
    - Stir the chia seeds, milk and honey together, and again after 10 minutes.
    - Cover and chill for 4 hours, until thick.
    - Top with the kiwi.

- title: Tuna Sandwich
  tags: [tuna mayo sandwich, tuna salad sandwich, American, sandwich, lunch, no cook, high protein]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 150 g canned tuna, drained
    - 4 bread slices
    - 3 tbsp mayonnaise
    - 2 tbsp onion, minced
    - 1 tsp lemon juice
    - 1/4 tsp black pepper
    - 2 lettuce leaves
  steps:
    - Flake the canned tuna.
    - Mix with the mayonnaise, onion, lemon juice and black pepper.
    - Sandwich between the bread slices with the lettuce leaves.
