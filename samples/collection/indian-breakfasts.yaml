- title: Poha (Flattened Rice with Onion)
  tags: [kanda poha, pohe, batata poha, aloo poha, Maharashtrian, Indian, breakfast, snack, light, lunchbox, beginner]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 2 cups thick flattened rice
    - 1 onion, chopped
    - 1 potato, peeled and finely diced
    - 2 tbsp oil
    - 3 tbsp peanuts
    - 1 tsp mustard seeds
    - 10 curry leaves
    - 2 green chillies, chopped
    - 1/2 tsp turmeric
    - 1 tsp sugar
    - 3/4 tsp salt
    - 1 tbsp lemon juice
    - 2 tbsp coriander leaves, chopped
  steps:
    - Rinse the flattened rice in a sieve, drain and toss with the sugar and salt.
    - Fry the peanuts in the oil over medium heat for 2 minutes. Pop the mustard seeds and add the curry leaves, green chillies and onion.
    - Add the potato and turmeric, cover and cook for 7 minutes, until tender.
    - Fold in the flattened rice, cover and steam on low heat for 3 minutes. Add the lemon juice and coriander leaves.

- title: Upma (Savoury Semolina)
  tags: [rava upma, suji upma, uppittu, uppuma, South Indian, Indian, breakfast, snack, light, beginner, budget]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 1 cup semolina
    - 2 tbsp ghee
    - 1 tsp mustard seeds
    - 2 tsp urad dal
    - 10 cashews
    - 1 onion, finely chopped
    - 2 green chillies, slit
    - 1 tsp grated ginger
    - 10 curry leaves
    - 3 cups water
    - 1 tsp salt
    - 2 tsp lemon juice
  steps:
    - Toast the semolina on low heat for 5 minutes, without browning, and tip out.
    - Fry the mustard seeds, urad dal and cashews in the ghee over medium heat until golden. Add the onion, green chillies, ginger and curry leaves for 4 minutes.
    - Add the water and salt and boil. Rain in the semolina, stirring constantly.
    - Cover and cook on low heat for 4 minutes, until fluffy. Stir in the lemon juice.

- title: Idli (Steamed Rice and Lentil Cakes)
  tags: [idly, iddli, soft idli, Tamil, South Indian, Indian, breakfast, dinner, light, healthy, toddler, sick day, make ahead]
  servings: 6
  totalTime: 16 h
  ingredients:
    - 2 cups idli rice
    - 1/2 cup whole urad dal
    - 1/2 tsp fenugreek seeds
    - 2 cups cold water
    - 1 1/2 tsp salt
    - 2 tsp oil
  steps:
    - Soak the idli rice in one bowl, and the urad dal with the fenugreek seeds in another, for 5 hours. Drain.
    - Blend the urad dal and fenugreek seeds with half of the water until fluffy. Blend the idli rice with the rest until finely gritty.
    - Mix both with the salt, cover and leave somewhere warm for 10 hours, until doubled.
    - Grease idli moulds with the oil and fill with the batter.
    - Steam for 12 minutes, until a skewer comes out clean. Wait 3 minutes before unmoulding.
  notes:
    - "In a pressure cooker, step 5 becomes: Steam in the cooker without its weight, vent open, for 12 minutes, until a skewer comes out clean. Wait 3 minutes before unmoulding."

- title: Plain Dosa (Crisp Rice Crepe)
  tags: [dosa, dosai, sada dosa, dose, South Indian, Indian, pancake, breakfast, dinner, kids, make ahead]
  servings: 6
  totalTime: 16 h
  ingredients:
    - 2 cups rice
    - 1/2 cup whole urad dal
    - 2 tbsp chana dal
    - 1/2 tsp fenugreek seeds
    - 1/4 cup flattened rice
    - 2 1/4 cups water
    - 1 1/2 tsp salt
    - 4 tbsp oil
  steps:
    - Soak the rice, urad dal, chana dal, fenugreek seeds and flattened rice for 5 hours and drain.
    - Blend with the water to a smooth, pourable batter. Add the salt, cover and leave somewhere warm for 10 hours, until risen and bubbly.
    - Wipe a medium-hot griddle with a wet cloth, pour on a ladle of batter and spread thin in a spiral.
    - Drizzle with a little of the oil and cook for 2 minutes, until golden and crisp. Fold and repeat.

- title: Masala Dosa (Rice Crepe with Spiced Potato)
  tags: [masala dosai, masale dose, aloo dosa, Karnataka, South Indian, Indian, pancake, breakfast, lunch, dinner]
  servings: 4
  totalTime: 16 h
  ingredients:
    - 1 1/2 cups rice
    - 1/2 cup whole urad dal
    - 1/2 tsp fenugreek seeds
    - 2 cups water
    - 2 tsp salt
    - 500 g potatoes
    - 1 tbsp oil
    - 1 tsp mustard seeds
    - 2 onions, sliced
    - 2 green chillies, chopped
    - 1 tsp grated ginger
    - 10 curry leaves
    - 1/2 tsp turmeric
    - 4 tbsp ghee
  steps:
    - Soak the rice, urad dal and fenugreek seeds for 5 hours and drain. Blend smooth with most of the water and half of the salt.
    - Cover and leave somewhere warm for 10 hours, until bubbly.
    - Boil the potatoes for 20 minutes, until soft, then peel and crush.
    - Pop the mustard seeds in the oil and soften the onions, green chillies, ginger and curry leaves for 5 minutes. Add the turmeric, potatoes and remaining salt and water and cook for 4 minutes.
    - Spread a ladle of batter thin on a medium-hot griddle, drizzle with some of the ghee and cook for 2 minutes, until crisp.
    - Fill with potato, fold and repeat.

- title: Rava Dosa (Lacy Semolina Crepe)
  tags: [suji dosa, instant dosa, onion rava dosa, South Indian, Indian, pancake, breakfast, dinner]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 1/2 cup semolina
    - 1/2 cup rice flour
    - 1/4 cup plain flour
    - 3 cups water
    - 1 onion, finely chopped
    - 1 green chilli, minced
    - 1 tsp cumin seeds
    - 1/2 tsp black pepper
    - 8 curry leaves, chopped
    - 1 tsp salt
    - 4 tbsp oil
  steps:
    - Whisk the semolina, rice flour, plain flour, salt and water to a very thin batter and rest for 20 minutes.
    - Stir in the onion, green chilli, cumin seeds, black pepper and curry leaves.
    - Stir again and splash a ladleful over a hot griddle from the edge inwards, leaving holes.
    - Drizzle with some of the oil and cook over medium heat for 4 minutes, until brown and crisp. Fold and repeat.

- title: Uttapam (Thick Rice Pancake with Onion and Tomato)
  tags: [uthappam, uttappam, onion uttapam, South Indian, Indian, pancake, breakfast, dinner, lunchbox]
  servings: 4
  totalTime: 15 h 45 min
  ingredients:
    - 1 1/2 cups idli rice
    - 1/2 cup whole urad dal
    - 1 1/2 cups water
    - 1 1/4 tsp salt
    - 2 onions, finely chopped
    - 2 tomatoes, finely chopped
    - 2 green chillies, minced
    - 1/4 cup coriander leaves, chopped
    - 3 tbsp oil
  steps:
    - Soak the idli rice and urad dal for 5 hours, drain and blend with the water and salt to a thick batter.
    - Cover and leave somewhere warm for 10 hours, until risen.
    - Pour a ladleful on a griddle over medium heat and spread only a little. Press in some of the onions, tomatoes, green chillies and coriander leaves.
    - Drizzle with some of the oil, cover and cook for 3 minutes. Turn, brown for 2 minutes and repeat.

- title: Rava Idli (Steamed Semolina Cakes)
  tags: [suji idli, instant idli, rave idli, Karnataka, South Indian, Indian, breakfast, lunchbox, light, kids]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups semolina
    - 1 cup yogurt
    - 1 cup water
    - 2 tbsp ghee
    - 1 tsp mustard seeds
    - 10 cashews, chopped
    - 8 curry leaves, chopped
    - 1 small carrot, grated
    - 1 tsp salt
    - 1/2 tsp baking soda
  steps:
    - Fry the mustard seeds, cashews and curry leaves in most of the ghee for 1 minute. Add the semolina, toast on low heat for 5 minutes and cool.
    - Mix in the yogurt, water, carrot and salt and rest for 15 minutes.
    - Grease idli moulds with the remaining ghee. Stir the baking soda into the batter and fill at once.
    - Steam for 12 minutes, until a skewer comes out clean.
  notes:
    - "In a microwave, step 4 becomes: Cover and microwave on high in microwave-safe moulds for 3 minutes a batch, until set. Stand for 2 minutes."

- title: Medu Vada (Urad Dal Doughnuts)
  tags: [ulundu vadai, uddina vada, garelu, vada, South Indian, Indian, fritter, breakfast, snack, festival]
  servings: 4
  totalTime: 3 h 40 min
  ingredients:
    - 1 cup whole urad dal
    - 1/3 cup cold water
    - 1 tbsp rice flour
    - 2 green chillies, minced
    - 2 tsp grated ginger
    - 10 curry leaves, chopped
    - 1/2 tsp black peppercorns, crushed
    - 1 tsp salt
    - 3 cups oil, for deep frying
  steps:
    - Soak the urad dal for 3 hours and drain well. Blend to a thick, smooth batter, adding the water by the spoonful.
    - Beat for 3 minutes, until light and fluffy. Mix in the rice flour, green chillies, ginger, curry leaves, black peppercorns and salt.
    - With wet hands, flatten small balls of batter and poke a hole through each.
    - Deep fry in the oil over medium heat for 5 minutes, turning, until golden and cooked through.

- title: Ven Pongal (Peppery Rice and Moong Dal)
  tags: [pongal, khara pongal, ghee pongal, Tamil, South Indian, Indian, rice, breakfast, festival, comfort food]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 cup rice
    - 1/2 cup moong dal
    - 6 cups water
    - 1 1/2 tsp salt
    - 5 tbsp ghee
    - 15 cashews
    - 1 1/2 tsp black peppercorns
    - 1 1/2 tsp cumin seeds
    - 1 tbsp grated ginger
    - 12 curry leaves
  steps:
    - Toast the moong dal on low heat for 3 minutes, then rinse with the rice.
    - Simmer both with the water and salt, partly covered, for 30 minutes, until very soft.
    - Fry the cashews in the ghee over medium heat until golden. Add the black peppercorns, cumin seeds, ginger and curry leaves for 40 seconds.
    - Pour over the rice and beat until creamy.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook both with the water and salt for 10 minutes (4 to 5 whistles), and let the pressure fall by itself."

- title: Appam (Lacy Rice and Coconut Pancakes)
  tags: [palappam, vellayappam, aappam, hoppers, Kerala, South Indian, Indian, pancake, breakfast, dinner, mild, festival, Christmas]
  servings: 4
  totalTime: 12 h 45 min
  ingredients:
    - 1 1/2 cups rice
    - 3/4 cup grated coconut
    - 1/2 cup cooked rice
    - 1 1/2 cups water
    - 1/2 tsp instant yeast
    - 1 1/2 tbsp sugar
    - 3/4 tsp salt
    - 2 tsp coconut oil
  steps:
    - Soak the rice for 4 hours and drain.
    - Blend very smooth with the grated coconut, cooked rice, water, instant yeast and sugar.
    - Cover and leave for 8 hours, until frothy and doubled. Stir in the salt.
    - Wipe a small wok with the coconut oil and set over medium heat. Add a ladle of batter and swirl it up the sides.
    - Cover and cook for 2 minutes, until the middle is set and the edge is crisp. Repeat without turning them.

- title: Puttu (Steamed Rice Flour and Coconut)
  tags: [pittu, ari puttu, Kerala, South Indian, Indian, breakfast, light, mild]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 2 cups coarse roasted rice flour
    - 1 cup grated coconut
    - 1 cup water
    - 3/4 tsp salt
  steps:
    - Dissolve the salt in the water and rub it little by little into the coarse roasted rice flour, until the crumbs hold when squeezed. Cover for 15 minutes.
    - Break up any lumps. Fill a puttu maker loosely with alternate layers of grated coconut and crumbs.
    - Steam for 6 minutes, until steam rises freely from the top. Push out and repeat.

- title: Idiyappam (String Hoppers)
  tags: [nool puttu, noolappam, idiappam, Kerala, Tamil, South Indian, Indian, breakfast, dinner, light, sick day, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 2 cups roasted rice flour
    - 2 1/4 cups water
    - 3/4 tsp salt
    - 1 tbsp coconut oil
    - 1/2 cup grated coconut
  steps:
    - Boil the water with the salt and half of the coconut oil. Stir it gradually into the roasted rice flour to make a soft dough.
    - Cover for 5 minutes, then knead smooth while warm.
    - Grease idli moulds with the remaining coconut oil and sprinkle in the grated coconut. Press the dough over it through a fine noodle press.
    - Steam for 8 minutes, until no longer sticky.

- title: Besan Chilla (Gram Flour Pancakes)
  tags: [besan cheela, chila, pudla, besan ka puda, North Indian, Indian, pancake, breakfast, snack, high protein, healthy, beginner, diabetic]
  servings: 2
  totalTime: 25 min
  ingredients:
    - 1 cup gram flour
    - 3/4 cup water
    - 1 small onion, finely chopped
    - 1 small tomato, finely chopped
    - 1 green chilli, minced
    - 2 tbsp coriander leaves, chopped
    - 1/4 tsp carom seeds
    - 1/4 tsp turmeric
    - 1/2 tsp salt
    - 4 tsp oil
  steps:
    - Whisk the gram flour, carom seeds, turmeric, salt and water until smooth.
    - Stir in the onion, tomato, green chilli and coriander leaves and rest for 5 minutes.
    - Spread a ladleful thin on a griddle over medium heat and drizzle with some of the oil.
    - Cook for 2 minutes a side, until golden and set. Repeat.

- title: Pesarattu (Green Gram Crepe)
  tags: [green moong dosa, moong dosa, green moong chilla, Andhra, South Indian, Indian, pancake, breakfast, high protein, healthy, diabetic]
  servings: 4
  totalTime: 6 h 30 min
  ingredients:
    - 1 1/2 cups dried mung beans
    - 3 tbsp rice
    - 1 tbsp grated ginger
    - 3 green chillies
    - 1 tsp cumin seeds
    - 1 1/4 cups water
    - 1 tsp salt
    - 1 onion, finely chopped
    - 3 tbsp oil
  steps:
    - Soak the mung beans and rice for 6 hours and drain.
    - Blend with the ginger, green chillies, cumin seeds, salt and water to a spreadable batter.
    - Spread a ladleful thin on a medium-hot griddle, press in some of the onion and drizzle with some of the oil.
    - Cook for 3 minutes, until crisp, then turn for 1 minute, until cooked through. Repeat.

- title: Sabudana Khichdi (Tapioca Pearls with Peanuts)
  tags: [sago khichdi, sabudana khichadi, Maharashtrian, Indian, breakfast, snack, fasting, festival, Navratri]
  servings: 3
  totalTime: 6 h 25 min
  ingredients:
    - 1 cup tapioca pearls
    - 3/4 cup water
    - 1/2 cup roasted peanuts, crushed
    - 1 potato, peeled and finely diced
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 2 green chillies, chopped
    - 1 tsp sugar
    - 3/4 tsp rock salt
    - 2 tsp lemon juice
  steps:
    - Rinse the tapioca pearls well and soak in the water for 6 hours, until they squash easily.
    - Toss with the roasted peanuts, sugar and rock salt.
    - Fry the cumin seeds, green chillies and potato in the ghee over medium heat for 8 minutes, until tender.
    - Add the tapioca pearls and turn gently on low heat for 5 minutes, until translucent. Add the lemon juice.
  notes:
    - "In a microwave, step 4 becomes: Mix with the tapioca pearls in a bowl, cover and microwave on high for 4 minutes, stirring twice, until translucent. Add the lemon juice."

- title: Semiya Upma (Vermicelli with Vegetables)
  tags: [vermicelli upma, namkeen seviyan, shavige bath, South Indian, Indian, noodles, breakfast, lunchbox, kids]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 1 1/2 cups wheat vermicelli, broken
    - 1 carrot, finely diced
    - 1/2 cup green peas
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 1 tsp urad dal
    - 1 onion, chopped
    - 1 green chilli, slit
    - 8 curry leaves
    - 2 1/4 cups water
    - 3/4 tsp salt
    - 2 tsp lemon juice
  steps:
    - Toast the wheat vermicelli in a little of the oil on low heat for 4 minutes, until golden, and tip out.
    - Fry the mustard seeds and urad dal in the remaining oil over medium heat. Add the onion, green chilli, curry leaves, carrot and green peas for 4 minutes.
    - Add the water and salt, boil and stir in the vermicelli. Cover and cook on low heat for 6 minutes, until dry.
    - Fluff with the lemon juice.

- title: Vegetable Dalia (Savoury Cracked Wheat)
  tags: [daliya, namkeen dalia, broken wheat upma, dalia khichdi, North Indian, Indian, porridge, breakfast, dinner, healthy, light, one pot, high fibre]
  servings: 3
  totalTime: 35 min
  ingredients:
    - 1 cup cracked wheat
    - 1 carrot, diced
    - 1/2 cup green peas
    - 1 tomato, chopped
    - 1 onion, chopped
    - 1 tbsp ghee
    - 1 tsp cumin seeds
    - 1/4 tsp turmeric
    - 3 1/2 cups water
    - 1 tsp salt
  steps:
    - Fry the cumin seeds and onion in the ghee over medium heat for 3 minutes.
    - Add the cracked wheat and stir for 3 minutes, until nutty. Add the carrot, green peas, tomato and turmeric.
    - Add the water and salt, cover and simmer for 22 minutes, until soft and moist.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the water and salt. Pressure cook for 7 minutes (3 whistles), and let the pressure fall by itself."

- title: Masala Oats
  tags: [savoury oats, vegetable oats, oats upma, Indian, porridge, breakfast, healthy, light, one pot, beginner, high fibre]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 1 cup rolled oats
    - 2 tsp oil
    - 1/2 tsp cumin seeds
    - 1 small onion, chopped
    - 1 small carrot, finely diced
    - 1/4 cup green peas
    - 1 tomato, chopped
    - 1/4 tsp turmeric
    - 1/2 tsp garam masala
    - 2 1/4 cups water
    - 1/2 tsp salt
  steps:
    - Fry the cumin seeds and onion in the oil over medium heat for 2 minutes.
    - Add the carrot, green peas, tomato, turmeric and garam masala and cook for 4 minutes.
    - Add the rolled oats, water and salt and simmer for 6 minutes, stirring, until thick and soft.
  notes:
    - "In a microwave, steps 1, 2 and 3 become: Microwave the oil, cumin seeds, onion, carrot, green peas and tomato in a deep microwave-safe bowl on high for 4 minutes. Stir in the rolled oats, turmeric, garam masala, water and salt and microwave for 5 minutes, stirring twice, until thick and soft."

- title: Ragi Dosa (Finger Millet Crepe)
  tags: [instant ragi dosa, nachni dosa, ragi dose, Karnataka, South Indian, Indian, pancake, breakfast, healthy, iron rich, calcium rich, diabetic]
  servings: 3
  totalTime: 45 min
  ingredients:
    - 1 cup finger millet flour
    - 1/4 cup rice flour
    - 1/4 cup yogurt
    - 2 1/4 cups water
    - 1 small onion, finely chopped
    - 1 green chilli, minced
    - 1/2 tsp cumin seeds
    - 3/4 tsp salt
    - 3 tbsp oil
  steps:
    - Whisk the finger millet flour, rice flour, yogurt, salt and water to a thin batter. Add the onion, green chilli and cumin seeds and rest for 15 minutes.
    - Stir and pour a ladleful over a hot griddle, without spreading.
    - Drizzle with some of the oil and cook over medium heat for 3 minutes, until the edges lift. Turn for 1 minute and repeat.

- title: Thalipeeth (Sorghum and Onion Flatbread)
  tags: [thalipith, Maharashtrian, Indian, flatbread, breakfast, snack, healthy]
  servings: 3
  totalTime: 35 min
  ingredients:
    - 1 cup sorghum flour
    - 1/3 cup gram flour
    - 1/3 cup whole wheat flour
    - 1 onion, finely chopped
    - 1/4 cup coriander leaves, chopped
    - 2 tsp sesame seeds
    - 1 tsp ground cumin
    - 3/4 tsp chilli powder
    - 3/4 tsp salt
    - 3/4 cup water
    - 3 tbsp oil
  steps:
    - Mix the sorghum flour, gram flour, whole wheat flour, onion, coriander leaves, sesame seeds, ground cumin, chilli powder and salt. Work in the water to a soft dough.
    - Pat a handful thin on a wet cloth, poke a few holes and turn on to a medium-hot griddle.
    - Drip some of the oil into the holes, cover and cook for 3 minutes. Turn, cook for 2 minutes, until crisp, and repeat.

- title: Neer Dosa (Soft Lacy Rice Crepe)
  tags: [neer dose, Mangalorean, Indian, breakfast, light]
  servings: 3
  totalTime: 4 h 30 min
  ingredients:
    - 1 cup rice
    - 1/4 cup grated coconut
    - 2 1/4 cups water
    - 1/2 tsp salt
    - 1 tbsp oil
  steps:
    - Soak the rice for 4 hours and drain.
    - Grind very smooth with the grated coconut and a little of the water. Add the salt and remaining water, so that it is very thin.
    - Wipe a hot pan with oil, stir the batter and splash on a ladleful. Cover and cook for 1 minute on one side only, then fold.

- title: Adai (Mixed Lentil Pancakes)
  tags: [adai dosa, Tamil, Indian, breakfast, dinner, high protein]
  servings: 4
  totalTime: 3 h 35 min
  ingredients:
    - 1 cup idli rice
    - 1/3 cup chana dal
    - 1/3 cup toor dal
    - 2 tbsp urad dal
    - 4 dried red chillies
    - 1 1/4 cups water
    - 1 onion, minced
    - 10 curry leaves, chopped
    - 1 tsp salt
    - 4 tbsp oil
  steps:
    - Soak the idli rice, chana dal, toor dal, urad dal and dried red chillies for 3 hours and drain.
    - Grind coarsely with the water and salt. Stir in the onion and curry leaves.
    - Spread thickly on a medium-hot griddle, drizzle with oil and cook for 3 minutes a side, until crisp.

- title: Kuzhi Paniyaram (Crisp Idli Dumplings)
  tags: [paniyaram, appe, paddu, Tamil, Indian, breakfast, snack, leftovers, lunchbox]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 3 cups idli batter
    - 1 onion, minced
    - 2 green chillies, minced
    - 1/2 tsp mustard seeds
    - 8 curry leaves, chopped
    - 3 tbsp oil
  steps:
    - Pop the mustard seeds in a third of the oil and fry the onion, green chillies and curry leaves for 3 minutes. Cool and stir into the idli batter.
    - Put a little of the oil in each hollow of a hot appe pan and nearly fill with batter.
    - Cover and cook on medium-low for 3 minutes. Turn and cook for 3 minutes, until golden and set inside.

- title: Moong Dal Chilla (Yellow Lentil Pancakes)
  tags: [moong dal cheela, North Indian, Indian, breakfast, high protein, healthy, diabetic]
  servings: 3
  totalTime: 3 h 25 min
  ingredients:
    - 1 cup moong dal
    - 1 green chilli
    - 1 tsp grated ginger
    - 3/4 cup water
    - 3/4 tsp salt
    - 100 g paneer, crumbled
    - 2 tbsp coriander leaves
    - 2 tbsp oil
  steps:
    - Soak the moong dal for 3 hours, drain and grind with the green chilli, ginger, water and salt.
    - Spread a ladleful thinly on a medium griddle, drizzle with oil and cook for 2 minutes a side, until golden.
    - Fill with the paneer and coriander leaves and fold.

- title: Bread Upma (Spiced Bread Stir-Fry)
  tags: [masala bread, South Indian, Indian, breakfast, leftovers, beginner]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 6 bread slices, cubed
    - 2 tbsp oil
    - 1/2 tsp mustard seeds
    - 1 onion, chopped
    - 1 green chilli, chopped
    - 2 tomatoes, chopped
    - 1/4 tsp turmeric
    - 1/4 tsp salt
  steps:
    - Heat the oil, pop the mustard seeds and fry the onion and green chilli for 3 minutes.
    - Add the tomatoes, turmeric and salt and cook for 4 minutes, until pulpy.
    - Toss in the bread slices over medium heat for 3 minutes, until coated.

- title: Masala Idli (Fried Leftover Idli)
  tags: [idli fry, fried idli, South Indian, Indian, breakfast, snack, leftovers, lunchbox]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 6 idlis, cold and quartered
    - 2 tbsp oil
    - 1/2 tsp mustard seeds
    - 8 curry leaves
    - 1 onion, chopped
    - 1 tomato, chopped
    - 1 tsp sambar powder
    - 1/4 tsp salt
  steps:
    - Fry the idlis in half of the oil over medium heat for 4 minutes, until golden, and lift out.
    - Pop the mustard seeds in the remaining oil and fry the curry leaves and onion for 3 minutes.
    - Cook the tomato, sambar powder and salt with them for 3 minutes, then toss in the idlis until hot.

- title: Phodnichi Poli (Leftover Roti Stir-Fry)
  tags: [chapati upma, Maharashtrian, Indian, breakfast, leftovers, budget]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 5 rotis
    - 2 tbsp oil
    - 1/2 tsp mustard seeds
    - 2 tbsp peanuts
    - 1 onion, chopped
    - 1 green chilli, chopped
    - 1/4 tsp turmeric
    - 1/4 tsp salt
    - 2 tbsp water
    - 2 tsp lemon juice
  steps:
    - Tear the rotis into very small pieces.
    - Pop the mustard seeds in the oil and fry the peanuts, onion and green chilli for 4 minutes.
    - Add the turmeric, salt, rotis and water. Cover and cook on low for 3 minutes, then add the lemon juice.

- title: Lauki Muthia (Steamed Bottle Gourd Dumplings)
  tags: [muthia, dudhi muthiya, Gujarati, Indian, breakfast, snack, healthy]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 2 cups grated bottle gourd
    - 1 cup whole wheat flour
    - 1/2 cup gram flour
    - 1/4 cup semolina
    - 2 green chillies, minced
    - 1/2 tsp turmeric
    - 2 tsp sugar
    - 1 tbsp lemon juice
    - 1 tsp salt
    - 1/4 tsp baking soda
    - 3 tbsp oil
    - 1 tsp mustard seeds
    - 1 tbsp sesame seeds
  steps:
    - Mix the bottle gourd, whole wheat flour, gram flour, semolina, green chillies, turmeric, sugar, lemon juice, salt, baking soda and a third of the oil to a soft dough.
    - Shape in logs and steam for 25 minutes, until a knife comes out clean. Cool and slice.
    - Pop the mustard seeds and sesame seeds in the remaining oil and fry the slices for 4 minutes.
