- title: Samosa (Fried Potato Pastry)
  tags: [aloo samosa, Punjabi samosa, samose, North Indian, Indian, street food, snack, party, rainy day, project]
  servings: 6
  totalTime: 1 h 30 min
  ingredients:
    - 250 g plain flour
    - 500 g potatoes
    - 1/2 cup green peas
    - 4 tbsp ghee
    - 1/2 tsp carom seeds
    - 1 1/2 tsp salt
    - 90 ml water
    - 3 cups oil, for deep frying
    - 2 tsp coriander seeds, crushed
    - 2 tsp grated ginger
    - 2 green chillies, minced
    - 1 tsp garam masala
    - 1 tsp dried mango powder
  steps:
    - Rub the ghee into the plain flour, carom seeds and a third of the salt. Add the water, knead to a stiff dough and cover for 30 minutes.
    - Meanwhile, boil the potatoes for 20 minutes, until soft, then peel and crush.
    - Fry the coriander seeds, ginger, green chillies and green peas in a spoonful of the oil for 3 minutes. Mix in the potatoes, garam masala, dried mango powder and remaining salt and cool.
    - Roll small balls of dough into thin ovals and halve. Wet the edges, form cones, fill and seal.
    - Deep fry in the remaining oil on medium-low heat for 12 minutes a batch, until golden and crisp.
  notes:
    - "In an air fryer, step 5 becomes: Brush with a little of the oil and air fry at 180°C (350°F) for 18 minutes, turning once, until golden."
    - "In an oven, step 5 becomes: Brush with a little of the oil and bake at 190°C (375°F) for 35 minutes, turning once, until golden."

- title: Onion Pakora (Onion Fritters)
  tags: [pakora, pakoda, onion bhaji, kanda bhaji, pyaz pakoda, Indian, fritter, snack, rainy day, budget]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 3 onions, thinly sliced
    - 1 cup gram flour
    - 2 tbsp rice flour
    - 2 green chillies, chopped
    - 1/2 tsp carom seeds
    - 1/2 tsp chilli powder
    - 3/4 tsp salt
    - 3 tbsp water
    - 2 cups oil, for deep frying
  steps:
    - Squeeze the onions with the salt, green chillies, carom seeds and chilli powder and leave for 10 minutes.
    - Mix in the gram flour, rice flour and just enough of the water to bind.
    - Heat the oil over medium heat and fry loose clumps for 5 minutes, turning, until deep gold and crisp. Drain.
  notes:
    - "In an air fryer, step 3 becomes: Mix in a spoonful of the oil, set small clumps on baking paper and air fry at 180°C (350°F) for 14 minutes, turning once, until crisp."

- title: Paneer Pakora (Paneer Fritters)
  tags: [paneer pakoda, paneer bajji, Punjabi, North Indian, Indian, fritter, snack, starter, rainy day, kids]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 300 g paneer, in thick squares
    - 1 cup gram flour
    - 1 tbsp rice flour
    - 1/2 tsp carom seeds
    - 1/2 tsp chilli powder
    - 3/4 tsp salt
    - 2/3 cup water
    - 1 1/2 tsp chaat masala
    - 2 cups oil, for deep frying
  steps:
    - Dust the paneer with half of the chaat masala.
    - Whisk the gram flour, rice flour, carom seeds, chilli powder, salt and water to a thick coating batter.
    - Dip the paneer and deep fry in the oil over medium heat for 4 minutes, until golden.
    - Drain and sprinkle with the remaining chaat masala.

- title: Bread Pakora (Potato Sandwich Fritters)
  tags: [bread pakoda, stuffed bread pakora, Delhi, North Indian, Indian, street food, snack, breakfast, rainy day]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 8 bread slices
    - 3 potatoes
    - 2 green chillies, minced
    - 2 tbsp coriander leaves, chopped
    - 1 tsp dried mango powder
    - 1 1/4 tsp salt
    - 1 1/2 cups gram flour
    - 1/2 tsp chilli powder
    - 1/2 tsp carom seeds
    - 1 1/4 cups water
    - 2 cups oil, for deep frying
  steps:
    - Boil the potatoes for 20 minutes, until soft. Peel and mash with the green chillies, coriander leaves, dried mango powder and half of the salt.
    - Sandwich between the bread slices and cut into triangles.
    - Whisk the gram flour, chilli powder, carom seeds, water and remaining salt until smooth.
    - Dip the triangles and deep fry in the oil over medium heat for 2 minutes a side, until golden.

- title: Pav Bhaji (Mashed Vegetable Curry with Rolls)
  tags: [pao bhaji, paav bhaji, Mumbai, Maharashtrian, Indian, street food, snack, dinner, party, kids]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 3 potatoes, peeled and cubed
    - 1 1/2 cups cauliflower, chopped
    - 3/4 cup green peas
    - 1 green bell pepper, finely chopped
    - 8 soft bread rolls
    - 2 1/2 cups water
    - 6 tbsp butter
    - 2 onions, finely chopped
    - 6 garlic cloves, minced
    - 4 tomatoes, chopped
    - 2 tbsp pav bhaji masala
    - 2 tsp Kashmiri chilli powder
    - 1 1/2 tsp salt
    - 1 tbsp lemon juice
    - 1/4 cup coriander leaves, chopped
  steps:
    - Simmer the potatoes, cauliflower and green peas in the water, covered, for 18 minutes, until very soft.
    - Fry most of the onions, the garlic and green bell pepper in half of the butter over medium heat for 6 minutes.
    - Add the tomatoes, pav bhaji masala, Kashmiri chilli powder and salt and cook for 8 minutes.
    - Add the boiled mixture with its liquid, mash well and simmer for 10 minutes.
    - Split the soft bread rolls and toast in the remaining butter. Top the bhaji with the lemon juice, coriander leaves and remaining onions.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the potatoes, cauliflower and green peas in the water for 6 minutes (3 whistles), and let the pressure fall by itself."

- title: Vada Pav (Potato Fritter in a Roll)
  tags: [wada pav, vada pao, batata vada pav, Mumbai, Maharashtrian, Indian, street food, sandwich, snack, spicy]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 500 g potatoes
    - 8 soft bread rolls
    - 1 cup gram flour
    - 10 garlic cloves, minced
    - 3 green chillies, minced
    - 1 tsp mustard seeds
    - 10 curry leaves
    - 1/2 tsp turmeric
    - 1 1/2 tsp salt
    - 2/3 cup water
    - 1/4 cup desiccated coconut
    - 2 tsp Kashmiri chilli powder
    - 2 cups oil, for deep frying
  steps:
    - Boil the potatoes for 20 minutes, until soft, then peel and mash.
    - Pop the mustard seeds in a spoonful of the oil and fry the curry leaves, green chillies, turmeric and half of the garlic for 1 minute. Mix with the potatoes and two thirds of the salt and shape into balls.
    - Toast the desiccated coconut and remaining garlic on low heat for 4 minutes and pound with the Kashmiri chilli powder.
    - Whisk the gram flour, water and remaining salt. Dip the balls and deep fry in the remaining oil over medium heat for 4 minutes, until golden.
    - Split the soft bread rolls, sprinkle with the coconut mixture and tuck a vada into each.

- title: Pani Puri (Crisp Shells with Spiced Water)
  tags: [golgappa, gol gappe, puchka, phuchka, Indian, chaat, street food, snack, party, summer, spicy, tangy]
  servings: 4
  totalTime: 1 h 15 min
  ingredients:
    - 32 pani puri shells
    - 3 potatoes
    - 1 cup cooked black chickpeas
    - 1 cup mint leaves
    - 1/2 cup coriander leaves
    - 3 green chillies
    - 1 tsp grated ginger
    - 2 tbsp tamarind paste
    - 2 tbsp jaggery
    - 2 tsp roasted ground cumin
    - 1 1/2 tsp black salt
    - 2 tsp chaat masala
    - 4 cups cold water
  steps:
    - Blend the mint leaves, coriander leaves, green chillies, ginger, tamarind paste and jaggery with a quarter of the water and strain.
    - Add the black salt, remaining water and half of the roasted ground cumin. Chill for 1 hour.
    - Meanwhile, boil the potatoes for 20 minutes, until soft. Peel and crush with the cooked black chickpeas, chaat masala and remaining cumin.
    - Crack the tops of the pani puri shells, add a little filling, fill with the chilled water and eat at once.

- title: Bhel Puri (Tangy Puffed Rice)
  tags: [bhel, bhelpuri, Mumbai, Indian, chaat, street food, snack, light, tangy]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 4 cups puffed rice
    - 1 potato
    - 1 onion, finely chopped
    - 1 tomato, finely chopped
    - 3 tbsp roasted peanuts
    - 3/4 cup sev
    - 8 papdi, crushed
    - 3 tbsp tamarind chutney
    - 2 tbsp green chutney
    - 1 tsp chaat masala
    - 1/4 tsp salt
    - 2 tsp lemon juice
  steps:
    - Boil the potato for 20 minutes, until tender, then cool, peel and dice.
    - Toast the puffed rice on low heat for 2 minutes, until crisp, and cool.
    - Mix the potato, onion, tomato, roasted peanuts, tamarind chutney, green chutney, chaat masala, salt and lemon juice.
    - Toss in the puffed rice and papdi, top with the sev and eat at once.

- title: Papdi Chaat (Crisp Wafers with Yogurt and Chutneys)
  tags: [papri chaat, dahi papdi chaat, Delhi, North Indian, Indian, chaat, street food, snack, party, tangy]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 24 papdi
    - 2 potatoes
    - 1 cup cooked chickpeas
    - 1 1/2 cups cold yogurt
    - 2 tsp sugar
    - 1/2 tsp salt
    - 4 tbsp tamarind chutney
    - 3 tbsp green chutney
    - 1 tsp chaat masala
    - 1/2 cup sev
    - 1/4 cup pomegranate seeds
  steps:
    - Boil the potatoes for 20 minutes, until tender, then cool, peel and dice.
    - Whisk the yogurt with the sugar and salt.
    - Lay the papdi on plates and top with the potatoes and cooked chickpeas.
    - Spoon on the yogurt, green chutney and tamarind chutney. Scatter with the chaat masala, sev and pomegranate seeds and eat at once.

- title: Aloo Tikki (Crisp Potato Patties)
  tags: [alu tikki, potato cutlet, aloo patties, Delhi, North Indian, Indian, street food, snack, starter, kids]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 600 g potatoes
    - 3 tbsp cornflour
    - 2 green chillies, minced
    - 1 tsp grated ginger
    - 1 tsp ground cumin
    - 1 tsp chaat masala
    - 3 tbsp coriander leaves, chopped
    - 3/4 tsp salt
    - 5 tbsp oil
  steps:
    - Boil the potatoes for 20 minutes, until tender. Cool fully, peel and grate.
    - Mix with the cornflour, green chillies, ginger, ground cumin, chaat masala, coriander leaves and salt. Shape into smooth patties.
    - Fry in the oil over medium heat for 5 minutes a side, until deeply crusted.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a little of the oil and air fry at 200°C (400°F) for 15 minutes, turning once, until crisp."

- title: Dahi Vada (Lentil Fritters with Yogurt)
  tags: [dahi bhalla, dahi bada, dahi bhalle, North Indian, Indian, chaat, snack, party, festival, Holi, summer, make ahead]
  servings: 6
  totalTime: 5 h 45 min
  ingredients:
    - 1 cup urad dal
    - 4 cups cold yogurt
    - 1/2 cup water
    - 1 tsp grated ginger
    - 1 1/2 tsp salt
    - 2 cups oil, for deep frying
    - 2 tbsp sugar
    - 1/3 cup tamarind chutney
    - 2 tsp roasted ground cumin
    - 1/2 tsp chilli powder
  steps:
    - Soak the urad dal for 4 hours and drain. Blend smooth with the water, ginger and half of the salt, then beat for 5 minutes, until airy.
    - Deep fry spoonfuls in the oil over medium heat for 6 minutes, until golden and cooked through.
    - Soak the vadas in a bowl of warm water for 20 minutes and press gently between your palms.
    - Whisk the yogurt with the sugar and remaining salt, pour over and chill for 45 minutes.
    - Top with the tamarind chutney, roasted ground cumin and chilli powder.

- title: Khaman Dhokla (Steamed Gram Flour Cake)
  tags: [dhokla, khaman, besan dhokla, Gujarati, Indian, snack, breakfast, light, lunchbox]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 180 g gram flour
    - 1 tbsp semolina
    - 320 ml water
    - 2 tbsp lemon juice
    - 2 tbsp sugar
    - 1 tsp grated ginger
    - 1 pinch turmeric
    - 3/4 tsp salt
    - 3 tbsp oil
    - 1 1/2 tsp fruit salt
    - 1 tsp mustard seeds
    - 3 green chillies, slit
    - 10 curry leaves
  steps:
    - Whisk the gram flour, semolina, lemon juice, ginger, turmeric and salt with two thirds of the water and a third each of the sugar and oil. Rest for 10 minutes.
    - Grease a tin with a little oil. Beat the fruit salt into the batter and pour in at once.
    - Steam over medium heat for 18 minutes, until a skewer comes out clean.
    - Pop the mustard seeds in the remaining oil with the green chillies and curry leaves. Off the heat, carefully add the remaining water and sugar, then boil for 1 minute.
    - Cut into squares and spoon the liquid over.
  notes:
    - "In a microwave, steps 2 and 3 become: Grease a glass dish with a little oil. Beat the fruit salt into the batter, pour in and microwave on high for 6 minutes, until a skewer comes out clean."

- title: Khandvi (Gram Flour Rolls)
  tags: [suralichi vadi, patuli, Gujarati, Indian, snack, starter, light, party]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 1 cup gram flour
    - 1 cup yogurt
    - 2 cups water
    - 1/4 tsp turmeric
    - 1 tsp salt
    - 1 1/2 tbsp oil
    - 1 tsp mustard seeds
    - 2 tsp sesame seeds
    - 1 green chilli, chopped
    - 3 tbsp grated coconut
  steps:
    - Whisk the gram flour, yogurt, water, turmeric and salt and strain into a pan.
    - Stir on medium-low heat for 12 minutes, until a smear peels off a plate when cool.
    - At once spread very thin over the backs of steel trays. Cool for 8 minutes, cut into strips and roll up.
    - Crackle the mustard seeds, sesame seeds and green chilli in the hot oil. Pour over and scatter with the grated coconut.

- title: Paneer Tikka
  tags: [tandoori paneer, paneer tikka dry, Punjabi, North Indian, Indian, kebab, starter, snack, party, high protein, low carb, calcium rich]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 400 g paneer, in large cubes
    - 1 green bell pepper, in squares
    - 1 onion, in squares
    - 3/4 cup thick yogurt
    - 2 tbsp gram flour
    - 3 tbsp mustard oil
    - 2 tsp grated ginger
    - 4 garlic cloves, minced
    - 2 tsp Kashmiri chilli powder
    - 1 tsp garam masala
    - 1/2 tsp carom seeds
    - 1 tsp salt
    - 1 tsp chaat masala
    - 1 tbsp lemon juice
  steps:
    - Fry the gram flour in half of the mustard oil on low heat for 2 minutes. Whisk into the yogurt with the ginger, garlic, Kashmiri chilli powder, garam masala, carom seeds and salt.
    - Coat the paneer, green bell pepper and onion, chill for 30 minutes and thread on skewers.
    - Brush with the remaining mustard oil and roast at 240°C (475°F) for 14 minutes, turning once, until charred at the edges.
    - Sprinkle with the chaat masala and lemon juice.
  notes:
    - "Without an oven, step 3 becomes: Sear in the remaining mustard oil on a medium-hot griddle for 8 minutes, turning, until charred in spots."
    - "In an air fryer, step 3 becomes: Brush with the remaining mustard oil and air fry at 200°C (400°F) for 9 minutes, turning once."

- title: Vegetable Cutlets
  tags: [veg cutlet, railway cutlet, beetroot cutlet, Indian, snack, starter, lunchbox, kids, party]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 3 potatoes, peeled and cubed
    - 1 carrot, diced
    - 1 small beetroot, peeled and grated
    - 1/2 cup green peas
    - 2 tsp grated ginger
    - 1 tsp garam masala
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1 1/4 cups breadcrumbs
    - 3 tbsp plain flour
    - 1/3 cup water
    - 5 tbsp oil
  steps:
    - Steam the potatoes, carrot, beetroot and green peas for 18 minutes, until soft, and cool.
    - Mash with the ginger, garam masala, chilli powder, salt and a third of the breadcrumbs. Shape into patties.
    - Whisk the plain flour with the water. Dip the patties and coat in the remaining breadcrumbs.
    - Fry in the oil over medium heat for 4 minutes a side, until crisp.
  notes:
    - "In an air fryer, step 4 becomes: Brush with a little of the oil and air fry at 190°C (375°F) for 14 minutes, turning once, until crisp."

- title: Moong Dal Kachori (Fried Lentil Pastry)
  tags: [khasta kachori, kachori, dal kachori, Rajasthani, North Indian, Indian, street food, snack, breakfast, festival, Diwali]
  servings: 6
  totalTime: 3 h 15 min
  ingredients:
    - 250 g plain flour
    - 1/2 cup moong dal
    - 4 tbsp ghee
    - 120 ml water
    - 1 1/4 tsp salt
    - 2 tsp fennel seeds, crushed
    - 2 tsp coriander seeds, crushed
    - 1/4 tsp asafoetida
    - 3 tbsp gram flour
    - 1 tsp chilli powder
    - 1 tsp dried mango powder
    - 3 cups oil, for deep frying
  steps:
    - Soak the moong dal for 2 hours, drain and grind coarsely.
    - Rub the ghee into the plain flour with half of the salt. Knead in the water and cover for 30 minutes.
    - Fry the fennel seeds, coriander seeds, asafoetida and gram flour in a little of the oil for 2 minutes. Add the moong dal, chilli powder, dried mango powder and remaining salt and stir on low heat for 10 minutes, until cooked and crumbly.
    - Cool, seal spoonfuls inside small balls of dough and press into thick discs.
    - Deep fry in the remaining oil on low heat for 14 minutes, turning, until puffed and golden.
  notes:
    - "In an air fryer, step 5 becomes: Brush with a little of the oil and air fry at 180°C (350°F) for 18 minutes, turning once, until golden."

- title: Sabudana Vada (Tapioca and Potato Fritters)
  tags: [sago vada, sabudana wada, Maharashtrian, Indian, fritter, snack, fasting, festival, Navratri]
  servings: 4
  totalTime: 6 h 30 min
  ingredients:
    - 1 cup tapioca pearls
    - 3/4 cup water
    - 3 potatoes
    - 1/2 cup roasted peanuts, crushed
    - 3 green chillies, minced
    - 1 tsp cumin seeds
    - 2 tsp lemon juice
    - 1 tsp rock salt
    - 2 cups oil, for deep frying
  steps:
    - Rinse the tapioca pearls and soak in the water for 6 hours, until soft to the centre. Drain very well.
    - Meanwhile, boil the potatoes for 20 minutes, until soft, then cool, peel and mash.
    - Mix both with the roasted peanuts, green chillies, cumin seeds, lemon juice and rock salt. Shape into flat patties.
    - Deep fry in the oil over medium heat for 5 minutes, turning once, until golden.
  notes:
    - "In an air fryer, step 4 becomes: Brush with a little of the oil and air fry at 190°C (375°F) for 18 minutes, turning once, until crisp."

- title: Masala Vada (Split Gram Fritters)
  tags: [paruppu vadai, masala vadai, dal vada, parippu vada, Tamil, South Indian, Indian, fritter, snack, rainy day]
  servings: 4
  totalTime: 2 h 30 min
  ingredients:
    - 1 cup chana dal
    - 3 dried red chillies
    - 1 tsp fennel seeds
    - 1 onion, finely chopped
    - 2 tsp grated ginger
    - 12 curry leaves, chopped
    - 3/4 tsp salt
    - 2 cups oil, for deep frying
  steps:
    - Soak the chana dal for 2 hours and drain very well.
    - Keep a handful whole and grind the rest coarsely with the dried red chillies and fennel seeds.
    - Mix in the whole chana dal, onion, ginger, curry leaves and salt. Press into thin patties.
    - Deep fry in the oil over medium heat for 5 minutes, until brown and cooked through.
  notes:
    - "In an air fryer, step 4 becomes: Brush with a little of the oil and air fry at 180°C (350°F) for 16 minutes, turning once, until cooked through."

- title: Bombay Sandwich
  tags: [veg sandwich, masala toast, vegetable toast sandwich, Mumbai, Indian, street food, sandwich, snack, breakfast, lunchbox]
  servings: 2
  totalTime: 35 min
  ingredients:
    - 4 bread slices
    - 1 potato
    - 1/2 cucumber, thinly sliced
    - 1 tomato, thinly sliced
    - 1/2 onion, thinly sliced
    - 3 tbsp green chutney
    - 2 tbsp butter
    - 1 tsp chaat masala
    - 1/2 cup grated cheese
  steps:
    - Boil the potato for 20 minutes, until tender, then peel and slice.
    - Spread the bread slices with half of the butter and the green chutney.
    - Layer half of them with the potato, cucumber, tomato and onion, dusting with the chaat masala. Add the cheese and close.
    - Toast in the remaining butter over medium heat for 3 minutes a side, pressing, until golden.

- title: Egg Roll (Kolkata Paratha Wrap)
  tags: [egg kathi roll, anda roll, egg frankie, Kolkata, Bengali, Indian, street food, wrap, snack, dinner]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 4 eggs
    - 200 g plain flour
    - 120 ml water
    - 1 tsp salt
    - 4 tbsp oil
    - 1 onion, thinly sliced
    - 1/2 cucumber, in thin strips
    - 2 green chillies, chopped
    - 1 tbsp lime juice
    - 1 tsp chaat masala
    - 3 tbsp tomato ketchup
  steps:
    - Knead the plain flour and water with half of the salt and a quarter of the oil. Cover for 20 minutes and roll into thin rounds, one for each person.
    - Fry each in a little of the oil over medium heat for 90 seconds a side, until spotted.
    - Beat the eggs with the remaining salt. Pour a share into the oiled pan, press a paratha on top and cook for 2 minutes, until fully set, then repeat.
    - Top the egg side with the onion, cucumber, green chillies, lime juice, chaat masala and tomato ketchup and roll tightly.

- title: Vegetable Momos (Steamed Dumplings)
  tags: [veg momos, momo, Sikkimese, Tibetan, Indian, street food, dumplings, snack, starter, project]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 200 g plain flour
    - 110 ml water
    - 3 cups cabbage, finely chopped
    - 1 carrot, grated
    - 3 spring onions, chopped
    - 4 garlic cloves, minced
    - 2 tsp grated ginger
    - 2 tbsp oil
    - 2 tsp soy sauce
    - 1/2 tsp black pepper
    - 3/4 tsp salt
  steps:
    - Knead the plain flour, water and a third of the salt to a firm dough. Cover for 30 minutes.
    - Stir-fry the garlic, ginger, cabbage and carrot in most of the oil on high heat for 3 minutes. Add the spring onions, soy sauce, black pepper and remaining salt and cool.
    - Roll the dough into small, thin rounds. Fill, pleat and pinch shut.
    - Grease a steamer with the remaining oil and steam for 10 minutes, until glossy and no longer sticky.

- title: Veg Hakka Noodles
  tags: [noodles, hakka noodles, veg chowmein, chow mein, vegetable noodles, Indo-Chinese, Indian, noodles, street food, main, dinner, kids]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 250 g wheat noodles
    - 2 cups cabbage, shredded
    - 1 carrot, in thin strips
    - 1 green bell pepper, in thin strips
    - 4 spring onions, sliced
    - 5 garlic cloves, chopped
    - 3 tbsp oil
    - 1 1/2 tbsp soy sauce
    - 1 tbsp chilli sauce
    - 2 tsp vinegar
    - 1/2 tsp black pepper
    - 1/2 tsp salt
  steps:
    - Boil the wheat noodles for 4 minutes, until barely tender. Rinse cold, drain and toss with a little of the oil.
    - Heat the remaining oil in a wok on high heat. Stir-fry the garlic, carrot, cabbage and green bell pepper for 3 minutes.
    - Add the noodles, soy sauce, chilli sauce, vinegar, black pepper and salt and toss for 2 minutes, until hot.
    - Toss in the spring onions.

- title: Veg Fried Rice
  tags: [vegetable fried rice, fried rice, Indo-Chinese, Indian, rice, main, lunch, dinner, leftovers, lunchbox, kids]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 4 cups cooked basmati rice, chilled
    - 1 carrot, finely diced
    - 1/2 cup green beans, finely sliced
    - 1/2 green bell pepper, finely diced
    - 4 spring onions, sliced
    - 4 garlic cloves, chopped
    - 3 tbsp oil
    - 1 tbsp soy sauce
    - 2 tsp vinegar
    - 3/4 tsp black pepper
    - 1/2 tsp salt
  steps:
    - Heat the oil in a wok on high heat and fry the garlic for 20 seconds.
    - Add the carrot, green beans and green bell pepper and stir-fry for 3 minutes.
    - Add the cooked basmati rice, soy sauce, vinegar, black pepper and salt. Toss for 4 minutes, until steaming hot throughout.
    - Stir in the spring onions.

- title: Gobi Manchurian (Crisp Cauliflower Stir-Fry)
  tags: [gobhi manchurian, cauliflower manchurian, Indo-Chinese, Indian, street food, starter, snack, party, spicy]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g cauliflower, in florets
    - 1/2 cup plain flour
    - 1/3 cup cornflour
    - 2/3 cup water
    - 3/4 tsp salt
    - 2 cups oil, for deep frying
    - 6 garlic cloves, chopped
    - 1 tbsp grated ginger
    - 1/2 green bell pepper, diced
    - 4 spring onions, sliced
    - 1 1/2 tbsp soy sauce
    - 2 tbsp chilli sauce
    - 2 tbsp tomato ketchup
    - 2 tsp vinegar
  steps:
    - Blanch the cauliflower for 2 minutes and dry well.
    - Whisk the plain flour, cornflour, salt and water and coat the cauliflower.
    - Deep fry in the oil on medium-high heat for 5 minutes a batch, until crisp.
    - Stir-fry the garlic, ginger and green bell pepper in a spoonful of the oil on high heat for 2 minutes. Add the soy sauce, chilli sauce, tomato ketchup and vinegar and let it bubble.
    - Toss in the cauliflower and spring onions and serve at once.
  notes:
    - "In an air fryer, step 3 becomes: Shake off spare batter, brush with a little of the oil and air fry on baking paper at 200°C (400°F) for 16 minutes, turning once."

- title: Veg Manchurian (Vegetable Balls in Soy Gravy)
  tags: [vegetable manchurian, manchurian gravy, cabbage manchurian, Indo-Chinese, Indian, main, dinner, party]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 3 cups cabbage, finely chopped
    - 2 carrots, grated
    - 1/3 cup plain flour
    - 5 tbsp cornflour
    - 3/4 tsp salt
    - 1/2 tsp black pepper
    - 2 cups oil, for deep frying
    - 6 garlic cloves, chopped
    - 1 tbsp grated ginger
    - 4 spring onions, sliced
    - 2 tbsp soy sauce
    - 1 tbsp chilli sauce
    - 2 tsp vinegar
    - 1 tsp sugar
    - 2 cups water
  steps:
    - Toss the cabbage and carrots with the salt, leave for 10 minutes and squeeze. Mix with the plain flour, black pepper and two thirds of the cornflour and press into small balls.
    - Deep fry in the oil over medium heat for 5 minutes, until brown and cooked through.
    - Fry the garlic, ginger and spring onions in a spoonful of the oil on high heat for 1 minute.
    - Stir the remaining cornflour into the water and add with the soy sauce, chilli sauce, vinegar and sugar. Simmer for 3 minutes, until glossy.
    - Add the balls and heat for 1 minute.
  notes:
    - "In an air fryer, step 2 becomes: Brush with a little of the oil and air fry at 180°C (350°F) for 15 minutes, turning once, until brown."

- title: Chilli Paneer
  tags: [paneer chilli, chili paneer, Indo-Chinese, Indian, stir-fry, starter, dinner, party, spicy]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 250 g paneer, cubed
    - 1 green bell pepper, in squares
    - 1 onion, in squares
    - 3 tbsp cornflour
    - 1/4 tsp salt
    - 1/2 tsp black pepper
    - 4 tbsp oil
    - 6 garlic cloves, chopped
    - 3 green chillies, slit
    - 1 1/2 tbsp soy sauce
    - 1 tbsp chilli sauce
    - 2 tsp vinegar
    - 1 tsp sugar
    - 1/3 cup water
  steps:
    - Dampen the paneer and toss with the salt, black pepper and most of the cornflour.
    - Fry in the oil on medium-high heat for 5 minutes, until crisp, and lift out.
    - Stir-fry the garlic, green chillies, onion and green bell pepper on high heat for 2 minutes.
    - Mix the soy sauce, chilli sauce, vinegar, sugar, water and remaining cornflour. Pour in, boil for 1 minute, until glossy, and toss with the paneer.

- title: Chilli Chicken
  tags: [chili chicken, chicken chilli, Indo-Chinese, Kolkata, Indian, stir-fry, starter, dinner, party, spicy]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 500 g boneless chicken thighs, in small pieces
    - 1 egg
    - 6 tbsp cornflour
    - 3 tbsp soy sauce
    - 1/2 tsp black pepper
    - 1/4 tsp salt
    - 2 cups oil, for deep frying
    - 8 garlic cloves, chopped
    - 5 green chillies, slit
    - 1 onion, in squares
    - 1 green bell pepper, in squares
    - 2 tbsp chilli sauce
    - 1 tbsp vinegar
    - 1 tsp sugar
    - 1/2 cup water
  steps:
    - Mix the chicken thighs with the egg, black pepper, salt, a third of the soy sauce and all but a small spoonful of the cornflour. Chill for 20 minutes.
    - Deep fry in the oil on medium-high heat for 5 minutes a batch, until crisp and cooked through.
    - Stir-fry the garlic, green chillies, onion and green bell pepper in a spoonful of the oil on high heat for 2 minutes.
    - Mix the chilli sauce, vinegar, sugar and water with the remaining soy sauce and cornflour. Add and boil until glossy, then toss with the chicken.
  notes:
    - "In an air fryer, step 2 becomes: Brush with a little of the oil and air fry on baking paper at 200°C (400°F) for 14 minutes, turning once, until cooked through."

- title: Masala Makhana (Roasted Fox Nuts)
  tags: [roasted makhana, phool makhana, spiced lotus seeds, North Indian, Indian, snack, light, healthy, make ahead, beginner, diabetic]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 4 cups fox nuts
    - 1 1/2 tbsp ghee
    - 1/4 tsp turmeric
    - 1/4 tsp chilli powder
    - 1/2 tsp chaat masala
    - 1/4 tsp salt
  steps:
    - Stir the fox nuts in half of the ghee on low heat for 9 minutes, until they snap.
    - Off the heat, warm the remaining ghee in the hot pan with the turmeric and chilli powder.
    - Toss with the fox nuts, chaat masala and salt and cool.

- title: Chana Sundal (Chickpeas with Coconut)
  tags: [sundal, kondakadalai sundal, guggillu, Tamil, South Indian, Indian, snack, festival, Navratri, high protein, healthy, iron rich, high fibre, diabetic, prasad]
  servings: 4
  totalTime: 9 h 25 min
  ingredients:
    - 1 cup dried chickpeas
    - 5 cups water
    - 3/4 tsp salt
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 1 tsp urad dal
    - 2 dried red chillies
    - 10 curry leaves
    - 1 pinch asafoetida
    - 1/4 cup grated coconut
  steps:
    - Soak the chickpeas for 8 hours and drain.
    - Simmer the chickpeas in the water, covered, for 75 minutes, until soft. Drain.
    - Fry the mustard seeds and urad dal in the coconut oil over medium heat until golden. Add the dried red chillies, curry leaves and asafoetida.
    - Toss in the chickpeas and salt for 3 minutes, then the grated coconut.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the chickpeas in half of the water for 20 minutes (6 whistles). Let the pressure fall by itself and drain."

- title: Misal Pav (Spicy Sprout Curry with Rolls)
  tags: [misal, Maharashtrian, Indian, street food, breakfast, spicy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 3 cups moth bean sprouts
    - 8 bread rolls
    - 1 1/2 cups sev
    - 3 onions, chopped
    - 1 tomato, chopped
    - 1/4 cup desiccated coconut
    - 1 tbsp ginger-garlic paste
    - 5 tbsp oil
    - 1 tbsp Kashmiri chilli powder
    - 1 tbsp goda masala
    - 1 1/2 tsp salt
    - 5 cups water
    - 1 lemon, in wedges
  steps:
    - Brown two thirds of the onions in a little of the oil. Add the desiccated coconut, ginger-garlic paste and tomato, fry for 5 minutes and grind.
    - Fry the paste, Kashmiri chilli powder and goda masala in the remaining oil for 4 minutes.
    - Add the moth bean sprouts, water and salt and simmer for 20 minutes, until tender.
    - Top with the sev and remaining onions and serve with the bread rolls and lemon.

- title: Mirchi Bajji (Chilli Fritters)
  tags: [mirchi pakoda, milagai bajji, Andhra, Indian, snack, rainy day, spicy]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 8 large green chillies
    - 1 cup gram flour
    - 2 tbsp rice flour
    - 1/2 tsp carom seeds
    - 1 pinch baking soda
    - 3/4 tsp salt
    - 2/3 cup water
    - 2 tsp tamarind paste
    - 2 cups oil, for frying
  steps:
    - Slit and seed the large green chillies and smear the insides with the tamarind paste.
    - Whisk the gram flour, rice flour, carom seeds, baking soda, salt and water to a thick batter.
    - Dip the chillies and fry in the medium-hot oil for 5 minutes, turning, until golden.

- title: Murukku (Crisp Savoury Spirals)
  tags: [chakli, chakkuli, South Indian, Indian, snack, festival, Diwali, make ahead]
  servings: 8
  totalTime: 50 min
  ingredients:
    - 2 cups rice flour
    - 1/4 cup urad dal
    - 2 tbsp butter, soft
    - 2 tsp sesame seeds
    - 1 tsp cumin seeds
    - 1 tsp salt
    - 1 1/4 cups water
    - 3 cups oil, for frying
  steps:
    - Dry roast the urad dal for 4 minutes, until pale gold. Cool, grind finely and sift.
    - Mix with the rice flour, butter, sesame seeds, cumin seeds and salt, adding the water gradually for a soft dough.
    - Press into spirals through a murukku press.
    - Fry in the medium-hot oil for 4 minutes, until the bubbling dies down. Cool before storing.

- title: Mathri
  tags: [North Indian, Indian, snack, festival, Diwali, make ahead]
  servings: 8
  totalTime: 1 h
  ingredients:
    - 2 cups plain flour
    - 1/4 cup semolina
    - 5 tbsp ghee
    - 1 tsp carom seeds
    - 1 tsp salt
    - 1/2 cup water
    - 3 cups oil, for frying
  steps:
    - Rub the ghee into the plain flour, semolina, carom seeds and salt. Bind stiffly with the water and rest for 20 minutes.
    - Flatten small balls into thick discs and prick all over.
    - Fry in the oil on medium-low for 10 minutes, until pale gold and crisp.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a spoonful of the oil and air fry at 160°C (325°F) for 16 minutes, turning once."

- title: Poha Chivda (Crisp Flattened Rice Mix)
  tags: [chivda, chiwda, Maharashtrian, Indian, snack, festival, Diwali, make ahead]
  servings: 6
  totalTime: 25 min
  ingredients:
    - 4 cups thin poha
    - 1/2 cup peanuts
    - 1/4 cup roasted chana dal
    - 3 tbsp oil
    - 1 tsp mustard seeds
    - 15 curry leaves
    - 3 green chillies, chopped
    - 1/2 tsp turmeric
    - 2 tsp icing sugar
    - 1 tsp salt
  steps:
    - Dry roast the thin poha on low for 7 minutes, until crisp, and tip out.
    - Pop the mustard seeds in the oil. Fry the peanuts, roasted chana dal, curry leaves and green chillies for 4 minutes, until crisp.
    - Toss in the turmeric, salt and poha for 3 minutes. Add the icing sugar and cool.

- title: Paneer Roll (Paneer Kathi Wrap)
  tags: [paneer kathi roll, paneer frankie, paneer wrap, North Indian, Indian, snack, lunchbox, leftovers]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 250 g paneer, in strips
    - 4 rotis
    - 1 bell pepper, sliced
    - 1 onion, sliced
    - 3 tbsp yogurt
    - 1/2 tsp chilli powder
    - 1 tsp garam masala
    - 1/2 tsp salt
    - 2 tbsp oil
    - 4 tbsp green chutney
  steps:
    - Coat the paneer in the yogurt, chilli powder, garam masala and salt and leave for 10 minutes.
    - Fry the bell pepper in the oil on high for 2 minutes, then with the paneer for 4 minutes, until dry.
    - Warm the rotis, spread with the green chutney, add the paneer, bell pepper and onion and roll tightly.

- title: Shakarkandi Chaat (Tangy Sweet Potato)
  tags: [sweet potato chaat, North Indian, Indian, snack, fasting, winter, tangy]
  servings: 3
  totalTime: 35 min
  ingredients:
    - 500 g sweet potatoes
    - 1 tbsp ghee
    - 1 tsp roasted cumin powder
    - 1/4 tsp black pepper
    - 1/2 tsp rock salt
    - 2 tbsp lemon juice
  steps:
    - Steam the sweet potatoes for 20 minutes, until just tender. Peel and cube.
    - Brown in the ghee on high for 5 minutes.
    - Toss with the roasted cumin powder, black pepper, rock salt and lemon juice.

- title: Masala Corn
  tags: [sweet corn chaat, butter corn, Indian, snack, kids, rainy day]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 2 cups sweetcorn
    - 3 cups water
    - 1 tbsp butter
    - 1/2 tsp chaat masala
    - 1/4 tsp chilli powder
    - 1/4 tsp salt
    - 2 tsp lemon juice
  steps:
    - Boil the sweetcorn in the water for 5 minutes, until tender, and drain.
    - Toss with the butter while hot.
    - Stir in the chaat masala, chilli powder, salt and lemon juice.

- title: Pazham Pori (Ripe Plantain Fritters)
  tags: [ethakka appam, Kerala, Indian, snack, sweet]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 3 ripe plantains
    - 1 cup plain flour
    - 2 tbsp rice flour
    - 2 tbsp sugar
    - 1 pinch turmeric
    - 1 pinch salt
    - 3/4 cup water
    - 2 cups coconut oil, for frying
  steps:
    - Whisk the plain flour, rice flour, sugar, turmeric, salt and water to a coating batter.
    - Peel and halve the ripe plantains and slice lengthwise.
    - Dip and fry in the medium-hot coconut oil for 2 minutes a side, until golden.

- title: Masala Noodles
  tags: [Indian, noodles, snack, beginner]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 140 g thin wheat noodles
    - 1 onion, chopped
    - 1 tomato, chopped
    - 1/3 cup peas
    - 1 tbsp butter
    - 1 tsp garam masala
    - 1/4 tsp turmeric
    - 1/2 tsp salt
    - 2 cups water
  steps:
    - Fry the onion in the butter for 2 minutes, then with the tomato and peas for 3 minutes.
    - Add the garam masala, turmeric, salt and water and bring to the boil.
    - Add the thin wheat noodles and cook for 4 minutes, until just soft and saucy.
  notes:
    - "In a microwave, steps 1, 2 and 3 become: Microwave the butter, onion, tomato and peas in a deep microwave-safe bowl on high for 3 minutes. Add the garam masala, turmeric, salt, water and thin wheat noodles and microwave for 6 minutes, stirring twice, until just soft."
    - "In a kettle, steps 1, 2 and 3 become: Boil the water, onion, tomato and peas in the kettle, which must have a wide mouth and a covered element. Add the thin wheat noodles and boil with the lid open for 3 minutes, watching that it does not froth over. Switch off, stir in the butter, garam masala, turmeric and salt, and leave shut for 3 minutes."

- title: Veg Spring Rolls
  tags: [spring rolls, Indo-Chinese, snack, starter, party]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 12 spring roll wrappers
    - 3 cups cabbage, shredded
    - 1 carrot, shredded
    - 3 garlic cloves, minced
    - 1 tbsp soy sauce
    - 1/2 tsp black pepper
    - 1/4 tsp salt
    - 1 tbsp plain flour
    - 2 tbsp water
    - 2 cups oil, for frying
  steps:
    - Stir-fry the garlic, cabbage and carrot in a spoonful of the oil on high for 3 minutes. Add the soy sauce, black pepper and salt, and cool.
    - Roll tightly in the spring roll wrappers, tucking in the sides. Seal with the plain flour mixed with the water.
    - Fry in the remaining oil over medium heat for 4 minutes, until golden.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a spoonful of the oil and air fry at 190°C (375°F) for 12 minutes, turning once."

- title: Ragda Pattice (White Pea and Potato Chaat)
  tags: [ragda patties, Maharashtrian, Indian, street food, snack]
  servings: 4
  totalTime: 9 h 20 min
  ingredients:
    - 1 cup dried white peas
    - 5 cups water
    - 1/2 tsp turmeric
    - 1 1/2 tsp salt
    - 4 potatoes, boiled and mashed
    - 2 tbsp cornstarch
    - 3 tbsp oil
    - 4 tbsp tamarind chutney
    - 3 tbsp green chutney
    - 1 onion, minced
    - 1/2 cup sev
  steps:
    - Soak the dried white peas for 8 hours and drain.
    - Boil in the water with the turmeric and half of the salt for 10 minutes, then simmer for 55 minutes, until soft and thick.
    - Shape the potatoes, cornstarch and remaining salt into eight patties. Fry in the oil over medium heat for 4 minutes a side, until crisp.
    - Ladle the peas over and top with the tamarind chutney, green chutney, onion and sev.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook with the turmeric, half of the salt and two thirds of the water for 15 minutes (5 whistles), and let the pressure fall by itself."
