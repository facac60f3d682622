# Model-written recipes, each with what must come of some requests. " > " parts the messages of a conversation.
# "has" are whole lines or sentences of the result, "lacks" are words that it must not hold, and "unmade" is exact.

- title: Aloo Matar (Potato and Pea Curry)
  servings: 4
  totalTime: 40 min
  ingredients: [3 potatoes, 1 cup peas, 2 tbsp ghee, 1 tsp cumin seeds, "2 onions, chopped", 3 garlic cloves, 2 green chillies,
                2 tomatoes, 1 tsp garam masala, 2 cups water, 1 tsp salt, 2 tbsp coriander leaves]
  steps:
    - Heat the ghee and fry the cumin seeds, onions and garlic for 10 minutes, until brown.
    - Add the tomatoes, green chillies and salt and cook for 5 minutes.
    - Add the potatoes, peas and water, cover and simmer for 20 minutes, until the potatoes are soft.
    - Stir in the garam masala. Scatter with the coriander leaves.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the potatoes, peas and half of the water and pressure cook for 5 minutes."
    - Brown the onions well, for they carry the dish.
  cases:
    - ask: no onion or garlic
      has: ["Heat the ghee and fry the cumin seeds and asafoetida for 30 seconds, until fragrant.", 1 pinch asafoetida, "Total time: 30 min"]
      lacks: [onion, garlic]
      changes: [Left out the onions, Added asafoetida, Left out the garlic]
    - ask: no onion, garlic or hing
      has: ["Heat the ghee and fry the cumin seeds for 30 seconds, until fragrant."]
      lacks: [asafoetida]
    - ask: no onion > no coriander either
      has: [3 garlic cloves]
      changes: [Left out the coriander leaves]
      lacks: [Scatter]
    - ask: jain, in a pressure cooker
      has: ["Add the raw banana, peas and half of the water and pressure cook for 5 minutes.", 450 g raw banana]
      lacks: [otato, becomes]
    - ask: no tomatoes
      has: [Add the green chillies and salt and cook for 1 minute, Stir in the lemon juice off the heat.]
    - ask: vegan
      has: ["# Vegan Aloo Matar (Potato and Pea Curry)", 2 tbsp oil, "Brown the onions well, for they carry the dish."]
      changes: [Ghee became oil]
    - ask: for 6
      has: [1 1/2 cups peas, 3 tbsp ghee]
      changes: [Scaled from 4 to 6 servings]
    - ask: for 6 > double it > less spicy
      has: [3 cups peas]
      changes: [Cut the green chillies from 6 to 3]
    - ask: it is for my toddler
      has: [1/2 tsp salt, Add the tomatoes and salt and cook for 5 minutes.]
    - ask: add paneer
      has: ["Fry the paneer in a little of the ghee on medium heat for 4 minutes, until golden, and lift out.",
            Heat the rest of the ghee, "In a pressure cooker, step 4 becomes"]
    - ask: add quinoa, ready in 20 minutes, in an air fryer, thicker
      changes: []
      unmade: [WANTED_FOOD quinoa, EQUIPMENT in an air fryer, TIME in 20 minutes, OTHER with another texture]

- title: Chicken Curry
  servings: 4
  totalTime: 1 h
  ingredients: ["600 g boneless chicken, cubed", 3 tbsp oil, 2 onions, 2 tomatoes, 1 tsp garam masala, 1 cup water, 1 tsp salt]
  steps:
    - Fry the onions in the oil for 10 minutes. Add the tomatoes, garam masala and salt and cook for 5 minutes.
    - Add the chicken and fry for 8 minutes, until no longer pink.
    - Add the water, cover and simmer for 25 minutes, until the meat is cooked through.
  cases:
    - ask: vegetarian
      has: ["# Paneer Curry", "450 g paneer, in large cubes", "Add the paneer and fry for 5 minutes, until golden.", "Add the water, cover and simmer for 10 minutes."]
    - ask: chicken curry with tofu
      has: ["# Tofu Curry"]
      changes: [Chicken became firm tofu]
    - ask: prawns instead of chicken
      has: ["simmer for 6 minutes, until cooked through."]
    - ask: mutton instead of chicken
      unmade: [FORBIDDEN_FOOD chicken, WANTED_FOOD mutton]
    - ask: no onion
      has: [Heat the oil. Add the tomatoes, simmer for 25 minutes]

- title: Palak Paneer
  servings: 4
  ingredients: ["250 g paneer, cubed", 400 g spinach, 1 tbsp ghee, 1 tsp cumin seeds, 1/2 tsp salt]
  steps: [Wilt the spinach and blend it., "Fry the cumin seeds in the ghee, add the spinach, paneer and salt and simmer for 3 minutes."]
  cases:
    - ask: palak paneer with tofu
      has: ["# Palak Tofu", "250 g firm tofu, cubed"]
    - ask: chicken instead of paneer
      has: ["Fry the chicken in a little of the ghee on medium-high heat for 10 minutes, until cooked through, and lift out."]
    - ask: chickpeas instead of paneer
      unmade: [FORBIDDEN_FOOD paneer, WANTED_FOOD chickpeas]

- title: Chickpea Curry
  servings: 4
  totalTime: 9 h 30 min
  ingredients: [1 cup dried chickpeas, 4 cups water, 2 tbsp oil, 1 onion, 2 tomatoes, 1 tsp garam masala]
  steps:
    - Soak the chickpeas for 8 hours and drain.
    - Boil the chickpeas in the water for 60 minutes, until soft.
    - Meanwhile, fry the onion, tomatoes and garam masala in the oil for 10 minutes.
    - Add the chickpeas with their liquid and simmer for 10 minutes.
  cases:
    - ask: with tinned chickpeas
      has: ["1. Fry the onion", "3 cups canned chickpeas, with their liquid", "Total time: 40 min"]
      lacks: [Soak, water]
    - ask: add spinach
      changes: []
      unmade: [WANTED_FOOD spinach]

- title: Banana Bread
  servings: 8
  ingredients: [3 bananas, 220 g plain flour, "100 g butter, melted", 120 g sugar, 2 eggs, 1 tsp baking soda]
  steps:
    - "Mash the bananas and beat in the butter, sugar and eggs."
    - Fold in the plain flour and baking soda and pour into a lined 20 cm tin.
    - Bake at 180°C (350°F) for 50 minutes.
  notes:
    - "Without an oven, step 3 becomes: Cover in a heavy pot and cook on low heat for 60 minutes."
  cases:
    - ask: eggless, no oven
      has: ["# Eggless Banana Bread", 120 g yogurt, "3. Cover in a heavy pot"]
      lacks: [Bake, becomes]
    - ask: whole wheat banana bread with jaggery instead of sugar
      has: [200 g whole wheat flour, "120 g jaggery, powdered"]
    - ask: add walnuts
      has: ["# Banana Bread with Walnuts", "Fold in the plain flour, baking soda and walnuts and pour"]
    - ask: half the recipe, less sweet
      has: [1 egg, 40 g sugar, a lined 14 cm tin]
    - ask: less butter
      changes: []
      unmade: [OTHER with less butter]

- title: Boiled Eggs
  ingredients: [4 eggs, 4 cups water]
  steps: [Boil the eggs in the water for 9 minutes.]
  cases:
    - ask: eggless, for 2
      changes: []
      unmade: [FORBIDDEN_FOOD eggs, OTHER for 2]

- title: Spiced Popcorn
  ingredients: [100 g popcorn, 2 tbsp ghee or oil, 1 tsp paprika]
  steps: [Toss the popcorn with the ghee or oil and the paprika. Serve with yogurt.]
  notes: ["Warning: this contains peanuts."]
  cases:
    - ask: vegan
      has: [2 tbsp oil]
      lacks: [ghee, yogurt]
    - ask: no peanuts
      unmade: ["FORBIDDEN_FOOD Warning: this contains peanuts."]

- title: Garlic Bread
  ingredients: [1 baguette, 80 g butter, 4 garlic cloves]
  steps: [Mash the butter with the garlic and spread on the baguette., Bake for 10 minutes.]
  cases:
    - ask: no garlic
      unmade: [FORBIDDEN_FOOD garlic cloves]

- title: Pan-Fried Chicken
  ingredients: [400 g chicken breast, 1 tbsp oil, 1/2 tsp salt]
  steps: ["Season the chicken breast with the salt and fry in the oil for 12 minutes, until cooked through."]
  cases:
    - ask: no salt
      has: ["1. Fry the chicken breast in the oil for 12 minutes, until cooked through."]

- title: Buns
  ingredients: [500 g flour, 7 g yeast, 300 ml water, 2 tbsp raisins, 2 tbsp walnuts, 2 tbsp oil, a few curry leaves]
  steps: ["Knead the flour, yeast, water, raisins, walnuts, oil and curry leaves, and leave for 1 hour.", Shape and bake for 20 minutes.]
  notes: ["Yield: 12 buns", Our oil is sesame., Plump raisins are best., It contains walnuts.]
  cases:
    - ask: no sesame
      unmade: [FORBIDDEN_FOOD Our oil is sesame.]
    - ask: no raisins
      lacks: [raisins]
    - ask: no walnuts
      unmade: [FORBIDDEN_FOOD It contains walnuts.]
    - ask: double it
      has: ["Yield: 24 buns", 1 kg flour]
      changes: [Doubled the amounts, "Not scaled: a few curry leaves"]

- title: Lemon Rice
  ingredients: [1 cup rice, 2 cups water, 2 tbsp oil, 1 tsp mustard seeds, 2 tbsp lemon juice, 1 tsp salt]
  steps:
    - Simmer the rice in the water, covered, for 15 minutes. Spread out to cool.
    - Fry the mustard seeds in the oil for 1 minute.
    - Off the heat, fold in the rice, salt and lemon juice.
  cases:
    - ask: with leftover rice
      has: [cups cooked rice, until steaming hot]
      lacks: [water, Simmer]
    - ask: in 10 minutes
      changes: [Rice became cooked rice, "To be ready in time, this needs cooked rice at hand"]
    - ask: with brown rice
      has: [2 2/3 cups water, for 35 minutes]
    - ask: I have rice and quinoa
      unmade: [WANTED_FOOD quinoa]
    - ask: with quinoa
      has: [Lemon Quinoa, for 18 minutes]

- title: Peas Pulao
  ingredients: [1 cup basmati rice, 2 tbsp ghee, 1 tsp cumin seeds, 1 cup peas, 1 3/4 cups water, 1 tsp salt]
  steps: [Fry the cumin seeds in the ghee., "Add the basmati rice, peas, water and salt, cover and cook for 13 minutes."]
  cases:
    - ask: in the microwave
      has: [2 cups water, "Put the ghee and cumin seeds in a large", "Stir in the rice with the peas, salt and water."]

- title: Home Curry
  ingredients: [800 g bone-in chicken, 3 tbsp oil, 2 onions, 2 tomatoes, 2 tsp garam masala, 1 1/2 cups water, 1 tsp salt]
  steps:
    - Fry the onions in the oil for 10 minutes. Add the tomatoes, garam masala and salt and cook for 5 minutes.
    - Add the chicken and water. Cover and simmer for 25 minutes, until the chicken is cooked through.
  cases:
    - ask: with mutton
      has: [3 cups water, simmer for 80 minutes]
      lacks: [chicken]
    - ask: in a pressure cooker
      has: ["Pressure cook for 8 minutes (3 whistles), until the chicken is cooked through"]
    - ask: in a slow cooker
      has: [3/4 cup water, on low for 5 hours]

- title: Bean Stew
  ingredients: [1 cup dried kidney beans, 1 onion, 4 cups water, 1 tsp salt]
  steps: [Soak the kidney beans for 8 hours and drain., "Add the onion, water and salt. Simmer for 60 minutes, until soft."]
  cases:
    - ask: in a slow cooker
      unmade: [EQUIPMENT in a slow cooker]
    - ask: I forgot to soak
      has: ["in plenty of boiling water, covered, for 1 hour"]

- title: Butter Naan
  ingredients: [300 g plain flour, 1 tsp instant yeast, 190 ml water, 2 tbsp butter]
  steps:
    - Knead the plain flour, instant yeast and water. Cover for 75 minutes, until doubled.
    - Roll thin, cook on a hot pan for 1 minute a side and brush with the butter.
  cases:
    - ask: no yeast
      has: ["# Butter Naan", 2 tsp baking powder, Cover for 20 minutes.]

- title: Brownies
  ingredients: [200 g dark chocolate, 150 g butter, 200 g sugar, 3 eggs, 90 g plain flour, 25 g cocoa powder]
  steps:
    - Melt the dark chocolate and butter, and whisk in the eggs and sugar.
    - Fold in the plain flour and cocoa powder and spread in a lined 20 cm square tin.
    - Bake at 180°C (350°F) for 28 minutes, until just set.
  notes: ["Without an oven, step 3 becomes: Set the tin on a rack in a heavy uncoated pot, cover and cook on low heat for 45 minutes."]
  cases:
    - ask: with only cocoa powder no chocolate
      has: [85 g cocoa powder, 210 g butter, 260 g sugar]
    - ask: in a cooker
      has: ["(with no water, gasket or whistle)"]
      changes: [Made in a pressure cooker]
    - ask: in the microwave
      has: [microwave-safe glass dish]
      lacks: [" tin"]
    - ask: in an air fryer
      has: ["at 160°C (320°F) for 24 minutes, until just set"]

- title: Fish Curry
  ingredients: [500 g kingfish, 1 onion, 2 cups coconut milk, 1 tsp salt]
  steps: ["Simmer the onion in the coconut milk with the salt. Add the kingfish and simmer for 8 minutes, until cooked through."]
  cases:
    - ask: fish curry with salmon
      has: [500 g salmon]
      lacks: [kingfish]

- title: Plain Dal
  ingredients: [1 cup toor dal, 4 cups water, 1 tsp turmeric, 1 tsp salt]
  steps: ["Simmer the toor dal with the water, turmeric and salt for 50 minutes, until soft."]
  cases:
    - ask: in 30 minutes
      changes: [Made in a pressure cooker, "To be ready in time, this needs a pressure cooker"]
    - ask: in 30 minutes, no pressure cooker
      unmade: [TIME in 30 minutes]

- title: Vegetable Sambar
  ingredients: [1 cup toor dal, 2 carrots, 4 cups water, 3 tbsp sambar powder, 2 green chillies, 1 tsp salt]
  steps: ["Simmer the toor dal in the water for 40 minutes.", "Add the carrots, green chillies, sambar powder and salt and simmer for 10 minutes."]
  cases:
    - ask: no sambar powder
      has: ["1 1/2 tbsp ground coriander, for the spice blend", "green chillies, spice blend and salt"]
    - ask: less spicy
      has: [2 tbsp sambar powder, 1 green chilli]
    - ask: with pumpkin
      has: [250 g pumpkin]

- title: Almond Cookies
  servings: 6
  ingredients: [200 g plain flour, 100 g butter, 70 g sugar, 50 g almonds]
  steps: ["Beat the butter and sugar and mix in the plain flour and almonds.", "Shape into twelve balls and bake at 180°C for 12 minutes."]
  cases:
    - ask: 24 almond cookies
      has: [400 g plain flour, into 24 balls]
    - ask: cookies x 6
      has: [100 g plain flour, into 6 balls]
    - ask: cookies for 6
      changes: []
    - ask: less sweet
      has: [45 g sugar]

- title: Medu Vada
  ingredients: [1 cup urad dal, 1 tsp salt, "3 cups oil, for deep frying"]
  steps: ["Soak the urad dal for 3 hours, grind with the salt and shape into rings.", "Deep fry in the oil for 5 minutes, until golden."]
  cases:
    - ask: in the air fryer
      has: [2 tbsp oil, air fry at 180°C]
      lacks: [Deep fry, 3 cups]

- title: Panna Cotta
  ingredients: [350 ml cream, 150 ml milk, 50 g sugar, 2 tsp gelatin]
  steps: ["Sprinkle the gelatin over the milk and leave for 5 minutes to swell.", "Heat the cream and sugar, stir in the milk and chill for 5 hours."]
  cases:
    - ask: with agar
      has: [3/4 tsp agar, simmer for 2 minutes]
      lacks: [gelatin]

- title: Beef Stew
  servings: 4
  totalTime: 2 h 20 min
  ingredients: ["700 g beef, in pieces", 2 onions, 3 cups beef stock, 3 tbsp oil, 1 tsp salt]
  steps:
    - Brown the beef and onions in the oil for 10 minutes.
    - Add the beef stock and salt, cover and simmer for 2 hours, until tender.
  cases:
    - ask: chicken stew
      has: [3 cups vegetable stock]
      lacks: [beef]
