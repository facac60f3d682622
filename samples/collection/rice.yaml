- title: Plain Basmati Rice
  tags: [plain rice, steamed rice, white rice, boiled rice, chawal, Indian, rice, side, lunch, dinner, beginner, budget]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 2 3/4 cups water
    - 1/2 tsp salt
    - 1 tsp oil
  steps:
    - Rinse the basmati rice until it runs clear, soak for 20 minutes and drain.
    - Bring the basmati rice, water, salt and oil to a boil. Cover tightly and cook on the lowest heat for 12 minutes, until dry.
    - Rest, covered, for 5 minutes and fluff with a fork.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the basmati rice with the salt, oil and three quarters of the water for 4 minutes (1 whistle), and let the pressure fall by itself."
    - "In a microwave, step 2 becomes: Microwave the basmati rice, water, salt and oil in a deep bowl on high for 10 minutes, then cover and cook on half power for 6 minutes, until dry."

- title: Jeera Rice (Cumin Rice)
  tags: [jeera pulao, zeera rice, jeera chawal, North Indian, Indian, rice, side, lunch, dinner, mild, beginner]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 2 tbsp ghee
    - 1 tbsp cumin seeds
    - 1 bay leaf
    - 3 cloves
    - 2 3/4 cups water
    - 1 tsp salt
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Heat the ghee over medium heat and fry the cumin seeds, bay leaf and cloves for 40 seconds. Stir in the basmati rice for 1 minute.
    - Add the water and salt, boil, then cover and cook on low heat for 12 minutes, until dry.
    - Rest for 5 minutes and fluff.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the salt and three quarters of the water. Pressure cook for 4 minutes (1 whistle), and let the pressure fall by itself."

- title: Vegetable Pulao
  tags: [veg pulao, veg pulav, vegetable pilau, vegetable rice, North Indian, Indian, rice, main, lunch, dinner, lunchbox, one pot, mild]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 2 carrots, diced
    - 1 cup green beans, chopped
    - 1/2 cup green peas
    - 3 tbsp ghee
    - 1 tsp cumin seeds
    - 4 cardamom pods
    - 1 cinnamon stick
    - 1 onion, sliced
    - 2 tsp grated ginger
    - 2 green chillies, slit
    - 2 3/4 cups water
    - 1 1/2 tsp salt
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Fry the cumin seeds, cardamom pods, cinnamon stick and onion in the ghee over medium heat for 6 minutes.
    - Add the ginger, green chillies, carrots, green beans and green peas and fry for 3 minutes.
    - Add the basmati rice, water and salt and boil. Cover and cook on low heat for 13 minutes, until dry.
    - Rest for 5 minutes and fluff.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the basmati rice, salt and three quarters of the water. Pressure cook for 5 minutes (1 to 2 whistles), and let the pressure fall by itself."

- title: Matar Pulao (Pea Rice)
  tags: [peas pulao, mutter pulav, matar chawal, Punjabi, North Indian, Indian, rice, side, lunch, winter, kids, one pot, mild]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 1 1/2 cups green peas
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 black cardamom pod
    - 1 bay leaf
    - 1 onion, thinly sliced
    - 2 3/4 cups water
    - 1 1/4 tsp salt
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Meanwhile, fry the cumin seeds, black cardamom pod, bay leaf and onion in the ghee over medium heat for 8 minutes, until brown.
    - Add the green peas, basmati rice, water and salt and boil. Cover and cook on low heat for 12 minutes, until dry.
    - Rest for 5 minutes before forking through.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the green peas, basmati rice, salt and three quarters of the water. Pressure cook for 4 minutes (1 whistle), and let the pressure fall by itself."

- title: Chicken Biryani
  tags: [chicken dum biryani, murgh biryani, biryani, biriyani, Hyderabadi, Indian, rice, main, lunch, dinner, party, festival, Eid, project]
  servings: 5
  totalTime: 2 h 20 min
  ingredients:
    - 800 g bone-in chicken, cut up
    - 2 cups basmati rice
    - 1 cup yogurt
    - 3 onions, thinly sliced
    - 6 tbsp ghee
    - 1 1/2 tbsp grated ginger
    - 8 garlic cloves, minced
    - 2 tsp chilli powder
    - 1 tbsp garam masala
    - 1 tbsp salt
    - 1 cup mint leaves
    - 5 cardamom pods
    - 2 bay leaves
    - 1 pinch saffron
    - 1/4 cup warm milk
  steps:
    - Mix the chicken with the yogurt, ginger, garlic, chilli powder, garam masala and half of the salt and chill for 1 hour. Soak the basmati rice for 30 minutes, and the saffron in the milk.
    - Fry the onions in the ghee in a heavy pot over medium heat for 18 minutes, until brown. Lift out half.
    - Add the chicken with its marinade, cover and cook for 15 minutes, until the gravy is thick.
    - Boil the basmati rice in plenty of water with the cardamom pods, bay leaves and remaining salt for 5 minutes, until still firm. Drain.
    - Spread the rice over the chicken and top with the mint leaves, reserved onions and saffron milk.
    - Cover tightly and cook on the lowest heat for 20 minutes, until the chicken is cooked through. Rest for 10 minutes.
  notes:
    - "In an oven, step 6 becomes: Cover tightly and bake at 180°C (350°F) for 25 minutes, until the chicken is cooked through. Rest for 10 minutes."

- title: Mutton Biryani
  tags: [gosht biryani, lamb biryani, mutton dum biryani, Lucknowi, Mughlai, Indian, rice, main, dinner, party, festival, Eid, project]
  servings: 5
  totalTime: 4 h 20 min
  ingredients:
    - 750 g bone-in mutton, cut up
    - 2 cups basmati rice
    - 1 cup yogurt
    - 1 1/2 tbsp grated ginger
    - 8 garlic cloves, minced
    - 1 1/2 tsp chilli powder
    - 2 tsp garam masala
    - 1/2 tsp ground mace
    - 1 tbsp salt
    - 6 tbsp ghee
    - 3 onions, thinly sliced
    - 2 cups water
    - 1 pinch saffron
    - 1/3 cup warm milk
    - 1 tsp kewra essence
  steps:
    - Mix the mutton with the yogurt, ginger, garlic, chilli powder, garam masala, ground mace and half of the salt. Chill for 2 hours.
    - Fry the onions in the ghee over medium heat for 18 minutes, until brown, and lift out half. Add the mutton and fry for 10 minutes.
    - Add the water, cover and simmer for 70 minutes, until cooked through and tender. Boil down to a thick gravy.
    - Meanwhile, soak the basmati rice for 30 minutes. Boil it in plenty of fresh water with the remaining salt for 5 minutes and drain.
    - Layer the rice on the mutton with the reserved onions. Stir the saffron and kewra essence into the milk and drizzle over.
    - Cover tightly, cook on the lowest heat for 20 minutes and rest for 10 minutes.
  notes:
    - "In a pressure cooker, step 3 becomes: Add half of the water and pressure cook for 20 minutes (5 to 6 whistles), until tender. Let the pressure fall, then boil down to a thick gravy."

- title: Vegetable Biryani
  tags: [veg biryani, veg dum biryani, vegetable biriyani, Hyderabadi, Indian, rice, main, lunch, dinner, party]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 2 cups cauliflower, in florets
    - 2 carrots, sliced
    - 1 potato, peeled and cubed
    - 1/2 cup green peas
    - 2 onions, thinly sliced
    - 5 tbsp ghee
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 1 1/2 tbsp biryani masala
    - 3/4 cup yogurt, whisked
    - 2 1/2 tsp salt
    - 1/2 cup mint leaves
    - 1 pinch saffron
    - 1/4 cup warm milk
  steps:
    - Soak the basmati rice for 30 minutes, and the saffron in the milk.
    - Meanwhile, fry the onions in the ghee over medium heat for 15 minutes, until brown, and lift out half.
    - Add the ginger, garlic, cauliflower, carrots and potato and fry for 5 minutes. Stir in the green peas, biryani masala, yogurt and half of the salt, cover and cook on low heat for 10 minutes.
    - Boil the basmati rice in plenty of water with the remaining salt for 5 minutes and drain.
    - Spread it in the pot and top with the mint leaves, reserved onions and saffron milk.
    - Cover tightly and cook on the lowest heat for 18 minutes, until tender. Rest for 10 minutes.
  notes:
    - "In an oven, step 6 becomes: Cover tightly and bake at 180°C (350°F) for 25 minutes, until tender. Rest for 10 minutes."

- title: Egg Biryani
  tags: [anda biryani, muttai biryani, South Indian, Indian, rice, main, lunch, dinner, one pot, budget]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 6 eggs
    - 1 1/2 cups basmati rice
    - 4 tbsp oil
    - 1 tsp chilli powder
    - 1 star anise
    - 2 onions, sliced
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 1 tomato, chopped
    - 1/4 cup yogurt
    - 1 tbsp biryani masala
    - 1/2 cup mint leaves
    - 2 1/2 cups water
    - 1 1/2 tsp salt
  steps:
    - Soak the basmati rice for 20 minutes and drain. Meanwhile, boil the eggs for 10 minutes, until hard, then peel and slit.
    - Fry the eggs in the oil over medium heat for 2 minutes, lift out and roll in the chilli powder.
    - Fry the star anise and onions for 10 minutes. Add the ginger, garlic, tomato, yogurt, biryani masala and mint leaves and cook for 5 minutes.
    - Add the basmati rice, water and salt, boil and lay the eggs on top. Cover and cook on low heat for 13 minutes, until dry.
    - Rest for 5 minutes and fluff.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the basmati rice, salt and three quarters of the water and lay the eggs on top. Pressure cook for 5 minutes (1 to 2 whistles), and let the pressure fall by itself."

- title: Chicken Pulao
  tags: [chicken yakhni pulao, murgh pulao, chicken pilau, Awadhi, North Indian, Indian, rice, main, dinner, one pot, mild]
  servings: 4
  totalTime: 1 h 5 min
  ingredients:
    - 600 g bone-in chicken, cut up
    - 1 1/2 cups basmati rice
    - 3 tbsp ghee
    - 2 onions, sliced
    - 4 cloves
    - 1 cinnamon stick
    - 1 tsp cumin seeds
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 3 green chillies, slit
    - 1/3 cup yogurt
    - 1 tsp ground fennel
    - 1 3/4 tsp salt
    - 2 3/4 cups water
  steps:
    - Soak the basmati rice for 20 minutes and drain.
    - Meanwhile, fry the onions, cloves, cinnamon stick and cumin seeds in the ghee over medium heat for 12 minutes, until brown.
    - Add the chicken, ginger, garlic and green chillies and fry for 5 minutes. Stir in the yogurt, ground fennel and salt for 3 minutes.
    - Add the water, cover and simmer for 15 minutes.
    - Add the basmati rice, cover and cook on low heat for 15 minutes, until dry and the chicken is cooked through. Rest for 5 minutes.
  notes:
    - "In a pressure cooker, steps 4 and 5 become: Add the basmati rice and three quarters of the water. Pressure cook for 7 minutes (2 whistles), let the pressure fall by itself and check that the chicken is cooked through."

- title: Moong Dal Khichdi (Soft Rice and Lentils)
  tags: [khichdi, khichri, dal khichdi, plain khichdi, North Indian, Indian, rice, main, lunch, dinner, sick day, toddler, light, mild, one pot, comfort food]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 3/4 cup rice
    - 3/4 cup moong dal
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 pinch asafoetida
    - 1/2 tsp turmeric
    - 6 cups water
    - 1 1/4 tsp salt
  steps:
    - Rinse the rice and moong dal well.
    - Heat half of the ghee over medium heat and sizzle the cumin seeds and asafoetida.
    - Add the rice, moong dal, turmeric, water and salt. Simmer, partly covered, for 30 minutes, stirring now and then, until soft like porridge.
    - Beat in the remaining ghee.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the rice, moong dal, turmeric, salt and water. Pressure cook for 10 minutes (4 whistles), and let the pressure fall by itself."
    - "In a microwave, steps 2 and 3 become: Microwave half of the ghee with the cumin seeds and asafoetida in a very large microwave-safe bowl on high for 1 minute. Add the rice, moong dal, turmeric, water and salt and microwave uncovered on high for 25 minutes, stirring three times, until soft like porridge."

- title: Masala Khichdi (Spiced Rice, Lentils and Vegetables)
  tags: [vegetable khichdi, vaghareli khichdi, veg khichdi, Gujarati, Indian, rice, main, dinner, one pot, healthy, rainy day]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 1 cup rice
    - 1/2 cup toor dal
    - 1 potato, peeled and cubed
    - 1 carrot, diced
    - 1/2 cup green peas
    - 3 tbsp ghee
    - 1 tsp mustard seeds
    - 1 onion, chopped
    - 4 garlic cloves, chopped
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 tsp garam masala
    - 6 cups water
    - 1 3/4 tsp salt
  steps:
    - Soak the rice and toor dal for 30 minutes and drain.
    - Pop the mustard seeds in the ghee over medium heat and fry the onion and garlic for 4 minutes.
    - Add the tomato, potato, carrot, green peas, turmeric, chilli powder and garam masala and stir for 3 minutes.
    - Add the rice, toor dal, water and salt. Cover and simmer for 40 minutes, stirring now and then, until the dal is soft.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the rice, toor dal, salt and three quarters of the water. Pressure cook for 12 minutes (4 whistles), and let the pressure fall by itself."

- title: Lemon Rice
  tags: [chitranna, elumichai sadam, nimmakaya pulihora, South Indian, Indian, rice, main, lunch, lunchbox, leftovers, beginner, tangy]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 1/2 cups rice, rinsed
    - 3 cups water
    - 4 tbsp lemon juice
    - 3 tbsp oil
    - 1 tsp mustard seeds
    - 1 tbsp chana dal
    - 1/4 cup peanuts
    - 3 green chillies, slit
    - 12 curry leaves
    - 1 pinch asafoetida
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
  steps:
    - Simmer the rice in the water, covered, for 15 minutes, until tender. Spread out to cool for 10 minutes.
    - Heat the oil over medium heat and fry the mustard seeds, peanuts and chana dal for 3 minutes, until golden.
    - Add the green chillies, curry leaves, asafoetida and turmeric for 30 seconds.
    - Off the heat, fold in the rice, salt and lemon juice.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the rice in three quarters of the water for 5 minutes (2 whistles). Let the pressure fall by itself and spread out to cool."

- title: Curd Rice
  tags: [thayir sadam, dahi chawal, daddojanam, mosaranna, yogurt rice, South Indian, Indian, rice, main, lunch, summer, light, mild, comfort food]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 cup rice, rinsed
    - 3 cups water
    - 2 cups yogurt
    - 1/2 cup milk
    - 1 tsp salt
    - 1 tbsp oil
    - 1 tsp mustard seeds
    - 1 tsp urad dal
    - 1 green chilli, chopped
    - 1 tsp grated ginger
    - 10 curry leaves
    - 1/4 cup pomegranate seeds
  steps:
    - Simmer the rice in the water, covered, for 22 minutes, until very soft.
    - Mash with the milk and cool for 15 minutes. Mix in the yogurt and salt.
    - Heat the oil over medium heat and fry the mustard seeds and urad dal until golden. Add the green chilli, ginger and curry leaves for 30 seconds.
    - Stir into the rice and top with the pomegranate seeds.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the rice in the water for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Tamarind Rice
  tags: [puliyodarai, puliyogare, pulihora, puli sadam, South Indian, Indian, rice, main, lunch, lunchbox, festival, make ahead, tangy]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 1 1/2 cups rice, rinsed
    - 4 cups water
    - 2 1/2 tbsp tamarind paste
    - 1 tbsp coriander seeds
    - 1/4 tsp fenugreek seeds
    - 1 tbsp sesame seeds
    - 5 dried red chillies
    - 4 tbsp sesame oil
    - 1 tsp mustard seeds
    - 1 tbsp chana dal
    - 1/4 cup peanuts
    - 15 curry leaves
    - 1/2 tsp turmeric
    - 2 tsp jaggery
    - 1 1/2 tsp salt
  steps:
    - Simmer the rice in three quarters of the water, covered, for 15 minutes, until tender. Spread out to cool.
    - Toast the coriander seeds, fenugreek seeds, sesame seeds and dried red chillies on low heat for 3 minutes and grind.
    - Fry the mustard seeds, chana dal, peanuts and curry leaves in the sesame oil over medium heat for 3 minutes.
    - Add the tamarind paste, turmeric, jaggery, salt and remaining water and boil for 10 minutes, until thick. Stir in the powder.
    - Mix with the rice and rest for 15 minutes.

- title: Tomato Rice
  tags: [thakkali sadam, tomato bath, tomato pulao, South Indian, Indian, rice, main, lunch, lunchbox, one pot, budget]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1 1/2 cups rice
    - 5 ripe tomatoes, chopped
    - 3 tbsp oil
    - 1 tsp fennel seeds
    - 1 small cinnamon stick
    - 1 onion, sliced
    - 2 tsp grated ginger
    - 4 garlic cloves, minced
    - 1/4 cup mint leaves
    - 1 tsp chilli powder
    - 1/4 tsp turmeric
    - 1 1/2 tsp salt
    - 2 3/4 cups water
  steps:
    - Rinse the rice, soak for 20 minutes and drain.
    - Meanwhile, fry the fennel seeds, cinnamon stick and onion in the oil over medium heat for 5 minutes. Add the ginger, garlic and mint leaves for 1 minute.
    - Add the tomatoes, chilli powder, turmeric and salt and cook for 9 minutes, until jammy.
    - Add the rice and water, boil, then cover and cook on low heat for 16 minutes, until tender. Rest for 5 minutes.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the rice and three quarters of the water. Pressure cook for 6 minutes (2 whistles), and let the pressure fall by itself."

- title: Coconut Rice
  tags: [thengai sadam, kobbari annam, South Indian, Indian, rice, main, lunch, lunchbox, mild, leftovers]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 1/2 cups rice, rinsed
    - 3 cups water
    - 1 1/4 cups grated coconut
    - 2 tbsp coconut oil
    - 1 tsp mustard seeds
    - 2 tsp urad dal
    - 12 cashews
    - 2 dried red chillies
    - 12 curry leaves
    - 1 1/4 tsp salt
  steps:
    - Simmer the rice in the water, covered, for 15 minutes, until tender. Spread out to cool for 10 minutes.
    - Fry the mustard seeds, urad dal and cashews in the coconut oil over medium heat for 2 minutes, until golden.
    - Add the dried red chillies, curry leaves and grated coconut and stir on low heat for 3 minutes, without browning.
    - Fold in the rice and salt and heat through.

- title: Bisi Bele Bath (Spiced Rice with Lentils and Tamarind)
  tags: [bisibelebath, bisi bele huli anna, Karnataka, South Indian, Indian, rice, main, lunch, comfort food, spicy]
  servings: 4
  totalTime: 1 h 5 min
  ingredients:
    - 3/4 cup rice, rinsed
    - 3/4 cup toor dal, rinsed
    - 2 carrots, diced
    - 1 cup green beans, chopped
    - 1/2 cup green peas
    - 8 cups water
    - 1/2 tsp turmeric
    - 1 1/2 tbsp tamarind paste
    - 3 tbsp bisi bele bath powder
    - 2 tsp jaggery
    - 2 tsp salt
    - 3 tbsp ghee
    - 1 tsp mustard seeds
    - 12 cashews
    - 12 curry leaves
  steps:
    - Simmer the toor dal with the turmeric and three quarters of the water for 25 minutes. Add the rice and cook for 20 minutes, until both are very soft.
    - Meanwhile, simmer the carrots, green beans and green peas in the remaining water for 8 minutes. Add the tamarind paste, bisi bele bath powder, jaggery and salt and simmer for 5 minutes.
    - Combine the two and stir on low heat for 7 minutes, until loose and creamy.
    - Fry the mustard seeds, cashews and curry leaves in the ghee until golden and pour over.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal and rice with the turmeric and three quarters of the water for 12 minutes (5 whistles), and let the pressure fall by itself."

- title: Vangi Bath (Eggplant Rice)
  tags: [vangi bhath, brinjal rice, Karnataka, South Indian, Indian, rice, main, lunch, lunchbox]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups rice, rinsed
    - 350 g small eggplants, in strips
    - 3 cups water
    - 1 tbsp chana dal
    - 1 1/2 tbsp coriander seeds
    - 4 dried red chillies
    - 1 small cinnamon stick
    - 2 tbsp desiccated coconut
    - 4 tbsp oil
    - 1 tsp mustard seeds
    - 10 curry leaves
    - 1/4 tsp turmeric
    - 2 tsp tamarind paste
    - 1 tsp jaggery
    - 1 1/2 tsp salt
  steps:
    - Simmer the rice in the water, covered, for 15 minutes, until tender. Spread out to cool.
    - Toast the chana dal, coriander seeds, dried red chillies and cinnamon stick on low heat for 4 minutes. Grind with the desiccated coconut.
    - Pop the mustard seeds in the oil over medium heat. Add the curry leaves, eggplants, turmeric and salt and fry for 10 minutes, until tender.
    - Stir in the tamarind paste, jaggery and powder for 2 minutes, then fold in the rice.

- title: Ghee Rice
  tags: [neychoru, nei choru, nei sadam, Malabar, Kerala, South Indian, Indian, rice, side, dinner, party, mild]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 4 tbsp ghee
    - 2 onions, thinly sliced
    - 15 cashews
    - 2 tbsp raisins
    - 4 cardamom pods
    - 4 cloves
    - 1 cinnamon stick
    - 2 3/4 cups hot water
    - 1 1/4 tsp salt
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Meanwhile, fry the cashews and raisins in the ghee over medium heat for 1 minute and lift out. Fry the onions for 12 minutes, until brown, and lift out.
    - Fry the cardamom pods, cloves, cinnamon stick and basmati rice in the same ghee for 3 minutes.
    - Add the water and salt, cover and cook on low heat for 12 minutes, until dry.
    - Rest for 5 minutes and top with the onions, cashews and raisins.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the salt and three quarters of the water. Pressure cook for 4 minutes (1 whistle), and let the pressure fall by itself."

- title: Tawa Pulao (Mumbai Griddle Rice)
  tags: [tava pulav, masala rice, Mumbai, Indian, rice, street food, main, dinner, leftovers, spicy]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 4 cups cooked rice, chilled
    - 3 tbsp butter
    - 1 onion, chopped
    - 4 garlic cloves, minced
    - 1 green bell pepper, diced
    - 1/2 cup green peas
    - 2 tomatoes, chopped
    - 1 1/2 tbsp pav bhaji masala
    - 1 tsp Kashmiri chilli powder
    - 1 tsp salt
    - 1 tbsp lemon juice
    - 3 tbsp coriander leaves, chopped
  steps:
    - Melt the butter in a wide pan over medium heat and fry the onion and garlic for 3 minutes.
    - Add the green bell pepper, green peas, tomatoes, pav bhaji masala, Kashmiri chilli powder and salt. Cook for 8 minutes, until pulpy.
    - Add the cooked rice and toss on high heat for 4 minutes, until steaming hot throughout.
    - Finish with the lemon juice and coriander leaves.

- title: Tehri (Turmeric Rice with Potatoes)
  tags: [tahari, tehari, aloo tehri, aloo chawal, Uttar Pradesh, North Indian, Indian, rice, main, lunch, one pot, winter, budget]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 2 potatoes, peeled and quartered
    - 2 cups cauliflower, in florets
    - 1/2 cup green peas
    - 3 tbsp mustard oil
    - 1 tsp cumin seeds
    - 1 onion, sliced
    - 1 tomato, chopped
    - 1 tsp turmeric
    - 1 tsp chilli powder
    - 1 tsp garam masala
    - 3 cups water
    - 1 3/4 tsp salt
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Meanwhile, heat the mustard oil well and fry the cumin seeds, onion, potatoes and cauliflower over medium heat for 10 minutes, until golden.
    - Add the tomato, green peas, turmeric, chilli powder and garam masala and stir for 3 minutes.
    - Add the basmati rice, water and salt and boil. Cover and cook on low heat for 15 minutes, until the potatoes are tender, then rest for 5 minutes.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the basmati rice, salt and three quarters of the water. Pressure cook for 5 minutes (2 whistles), and let the pressure fall by itself."

- title: Pudina Rice (Mint Rice)
  tags: [mint pulao, pudina pulao, pudina sadam, South Indian, Indian, rice, main, lunch, lunchbox]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups basmati rice
    - 1 1/2 cups mint leaves
    - 1/2 cup coriander leaves
    - 3 green chillies
    - 2 tsp grated ginger
    - 3 tbsp grated coconut
    - 2 3/4 cups water
    - 3 tbsp oil
    - 1 star anise
    - 12 cashews
    - 1 onion, sliced
    - 1 1/2 tsp salt
    - 2 tsp lemon juice
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Blend the mint leaves, coriander leaves, green chillies, ginger and grated coconut with a splash of the water.
    - Fry the star anise, cashews and onion in the oil over medium heat for 5 minutes, then the paste for 2 minutes.
    - Add the basmati rice, salt and remaining water and boil. Cover and cook on low heat for 12 minutes, until dry.
    - Rest for 5 minutes and fluff with the lemon juice.

- title: Prawn Biryani
  tags: [shrimp biryani, chemmeen biryani, South Indian, Indian, rice, main, lunch, party]
  servings: 4
  totalTime: 1 h 15 min
  ingredients:
    - 500 g prawns, peeled
    - 2 cups basmati rice
    - 3 onions, sliced
    - 2 tomatoes, chopped
    - 1/2 cup yogurt
    - 1 tbsp ginger-garlic paste
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 2 tsp garam masala
    - 1/2 cup mint leaves
    - 4 tbsp ghee
    - 3 tsp salt
    - 8 cups water
  steps:
    - Soak the basmati rice for 20 minutes. Boil in the water with two thirds of the salt for 6 minutes, until almost done, and drain.
    - Fry the onions in the ghee for 15 minutes, until brown, and lift out half.
    - Add the ginger-garlic paste, tomatoes, turmeric, chilli powder, garam masala and remaining salt and cook for 6 minutes. Stir in the yogurt and prawns for 1 minute.
    - Top with the rice, mint leaves and fried onions. Cover tightly and cook on very low heat for 12 minutes, until the prawns are opaque and cooked through.

- title: Samak Rice Pulao (Barnyard Millet Pilaf)
  tags: [sama pulao, vrat pulao, North Indian, Indian, main, fasting, Navratri, one pot]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 1 cup barnyard millet, rinsed
    - 1 potato, diced
    - 2 tbsp peanuts
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 2 green chillies, chopped
    - 1 tsp rock salt
    - 2 1/4 cups water
  steps:
    - Fry the cumin seeds, peanuts, green chillies and potato in the ghee for 4 minutes.
    - Add the barnyard millet, water and rock salt. Cover and cook on low for 12 minutes, until dry and soft.
    - Rest for 5 minutes and fluff.

- title: Millet Khichdi (Soft Foxtail Millet and Lentils)
  tags: [foxtail millet khichdi, Indian, main, dinner, healthy, one pot, diabetic]
  servings: 3
  totalTime: 1 h 10 min
  ingredients:
    - 3/4 cup foxtail millet
    - 1/2 cup moong dal
    - 1 carrot, diced
    - 1/2 cup peas
    - 1 tbsp ghee
    - 1 tsp cumin seeds
    - 1 tsp grated ginger
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 5 cups water
  steps:
    - Soak the foxtail millet and moong dal for 30 minutes and drain.
    - Fry the cumin seeds, ginger, carrot and peas in the ghee for 2 minutes.
    - Add the millet, dal, turmeric, salt and water. Simmer partly covered for 30 minutes, until very soft.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the millet, dal, turmeric, salt and three quarters of the water. Pressure cook for 8 minutes (3 whistles), and let the pressure fall by itself."

- title: Kanji (Rice Porridge)
  tags: [rice kanji, congee, ganji, Kerala, Indian, porridge, dinner, sick day, light]
  servings: 2
  totalTime: 45 min
  ingredients:
    - 1/2 cup rice
    - 5 cups water
    - 1/2 tsp grated ginger
    - 1/2 tsp salt
  steps:
    - Rinse the rice and bring to the boil with the water and ginger.
    - Simmer partly covered for 35 minutes, stirring now and then, until the grains burst.
    - Add the salt and serve warm with its liquid.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook for 12 minutes (5 whistles), and let the pressure fall by itself."

- title: Egg Fried Rice
  tags: [anda fried rice, egg rice, Chinese, rice, main, lunch, dinner, leftovers]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 4 cups cooked rice, cold
    - 4 eggs, beaten
    - 3 tbsp oil
    - 3 garlic cloves, minced
    - 1/2 cup peas
    - 4 spring onions, sliced
    - 1 1/2 tbsp soy sauce
    - 1/2 tsp black pepper
    - 1/4 tsp salt
  steps:
    - Scramble the eggs with the salt in half of the oil until set, and lift out.
    - Fry the garlic and peas in the remaining oil on high for 2 minutes.
    - Toss in the cooked rice for 4 minutes, until steaming hot. Add the eggs, soy sauce, black pepper and spring onions.

- title: Chicken Fried Rice
  tags: [Indo-Chinese, rice, main, dinner, leftovers]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 300 g boneless chicken, finely diced
    - 4 cups cooked rice, cold
    - 1 carrot, finely diced
    - 1 cup shredded cabbage
    - 1 tbsp grated ginger
    - 3 spring onions, sliced
    - 3 tbsp oil
    - 2 tbsp soy sauce
    - 2 tsp vinegar
    - 1/2 tsp white pepper
    - 1/2 tsp salt
  steps:
    - Toss the boneless chicken with the white pepper and half of the soy sauce.
    - Stir-fry in the oil on high for 6 minutes, until cooked through. Add the ginger, carrot and cabbage for 2 minutes.
    - Toss in the cooked rice, salt, vinegar and remaining soy sauce for 4 minutes, until steaming hot. Add the spring onions.

- title: Phodnicha Bhat (Tempered Leftover Rice)
  tags: [vagharelo bhaat, Maharashtrian, Indian, rice, breakfast, leftovers, budget]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 3 cups cooked rice, cold
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 8 curry leaves
    - 1 onion, chopped
    - 2 green chillies, chopped
    - 1/4 tsp turmeric
    - 1/2 tsp salt
    - 2 tsp lemon juice
  steps:
    - Pop the mustard seeds in the oil and fry the curry leaves, green chillies and onion for 4 minutes.
    - Toss in the turmeric, salt and cooked rice.
    - Cover and cook on low for 5 minutes, until steaming hot. Add the lemon juice.
