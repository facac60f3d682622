- title: Dal Tadka (Tempered Yellow Lentils)
  tags: [tadka dal, tarka dal, dal, daal, dhal, yellow dal, arhar dal, toor dal, North Indian, Indian, main, lunch, dinner, comfort food, budget, beginner]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 1 cup toor dal, rinsed
    - 4 cups water
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
    - 3 tbsp ghee
    - 1 onion, finely chopped
    - 2 tomatoes, chopped
    - 1 tsp cumin seeds
    - 5 garlic cloves, sliced
    - 2 dried red chillies
    - 1 pinch asafoetida
    - 1/2 tsp Kashmiri chilli powder
    - 2 tbsp coriander leaves, chopped
  steps:
    - Simmer the toor dal with the water and turmeric, partly covered, for 40 minutes, until it falls apart.
    - Meanwhile, fry the onion in half of the ghee over medium heat for 6 minutes. Add the tomatoes and salt and cook for 5 minutes, until pulpy.
    - Whisk the toor dal, stir in the onion and tomatoes and simmer for 5 minutes.
    - Heat the remaining ghee and fry the cumin seeds, garlic and dried red chillies for 1 minute, until golden. Off the heat, add the asafoetida and Kashmiri chilli powder.
    - Pour over the dal and scatter with the coriander leaves.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal with the water and turmeric for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Dal Fry (Onion and Tomato Dal)
  tags: [daal fry, dhaba dal, Punjabi, North Indian, Indian, dal, main, lunch, dinner, budget]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1/2 cup toor dal, rinsed
    - 1/2 cup red lentils, rinsed
    - 4 cups water
    - 1/2 tsp turmeric
    - 3 tbsp butter
    - 1 tsp cumin seeds
    - 1 large onion, finely chopped
    - 1 tbsp grated ginger
    - 4 garlic cloves, minced
    - 2 green chillies, slit
    - 2 tomatoes, chopped
    - 1/2 tsp garam masala
    - 1 tsp dried fenugreek leaves
    - 1 tsp salt
    - 2 tsp lemon juice
  steps:
    - Simmer the toor dal and red lentils with the water and turmeric, partly covered, for 40 minutes, until very soft.
    - Meanwhile, melt the butter over medium heat and fry the cumin seeds and onion for 8 minutes, until golden.
    - Add the ginger, garlic and green chillies for 1 minute, then the tomatoes and salt. Cook for 6 minutes, until glossy.
    - Pour in the cooked dal and simmer for 7 minutes, until creamy.
    - Stir in the garam masala, dried fenugreek leaves and lemon juice.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal and red lentils with the water and turmeric for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Dal Makhani (Creamy Black Lentils)
  tags: [dal makhni, daal makhani, kali dal, black dal, Punjabi, North Indian, Indian, dal, main, dinner, party, make ahead, comfort food, freezer]
  servings: 6
  totalTime: 10 h 45 min
  ingredients:
    - 1 cup whole black urad dal
    - 1/4 cup dried kidney beans
    - 7 cups water
    - 4 tbsp butter
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 4 tomatoes, pureed
    - 1 1/2 tsp Kashmiri chilli powder
    - 1 1/2 tsp salt
    - 1/2 tsp garam masala
    - 2 tsp dried fenugreek leaves
    - 1/3 cup cream
  steps:
    - Soak the black urad dal and kidney beans for 8 hours, then rinse well and drain.
    - Boil the black urad dal and kidney beans hard in the water for 10 minutes, then cover and simmer for 80 minutes, until they crush easily.
    - Melt half of the butter over medium heat and fry the ginger and garlic for 1 minute. Add the tomatoes, Kashmiri chilli powder and salt and cook for 12 minutes, until thick.
    - Add the dal with its liquid and simmer on low heat for 45 minutes, stirring and mashing often, until creamy.
    - Stir in the garam masala, dried fenugreek leaves, cream and remaining butter and cook for 5 minutes.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the black urad dal and kidney beans in three quarters of the water for 30 minutes (8 to 10 whistles), and let the pressure fall by itself."

- title: Rajma (Kidney Bean Curry)
  tags: [rajma masala, rajma chawal, rajmah, Punjabi, North Indian, Indian, curry, main, lunch, dinner, comfort food, high protein, freezer, iron rich]
  servings: 4
  totalTime: 9 h 45 min
  ingredients:
    - 1 1/4 cups dried kidney beans
    - 5 cups water
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 1 bay leaf
    - 2 onions, finely chopped
    - 1 tbsp grated ginger
    - 4 garlic cloves, minced
    - 3 tomatoes, pureed
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp garam masala
    - 1 1/4 tsp salt
  steps:
    - Soak the kidney beans for 8 hours and drain.
    - Boil the kidney beans hard in the water for 10 minutes, then cover and simmer for 60 minutes, until they crush easily.
    - Meanwhile, heat the oil over medium heat and fry the cumin seeds, bay leaf and onions for 10 minutes, until brown.
    - Add the ginger, garlic, tomatoes, ground coriander, chilli powder and salt and cook for 10 minutes, until thick.
    - Add the kidney beans with their liquid and simmer for 20 minutes, mashing a few to thicken the gravy. Stir in the garam masala.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the kidney beans in three quarters of the water for 25 minutes (6 to 7 whistles), and let the pressure fall by itself."

- title: Chana Masala (Chickpea Curry)
  tags: [chole, chhole, chole masala, channa masala, chole chawal, Punjabi, North Indian, Indian, curry, main, lunch, dinner, high protein, party, freezer]
  servings: 4
  totalTime: 9 h 45 min
  ingredients:
    - 1 1/4 cups dried chickpeas
    - 5 cups water
    - 2 black cardamom pods
    - 3 tbsp oil
    - 2 onions, finely chopped
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 3 tomatoes, pureed
    - 1 tbsp ground coriander
    - 2 tsp ground cumin
    - 1 tsp chilli powder
    - 1 1/2 tsp salt
    - 1 tsp garam masala
    - 1 tsp dried mango powder
    - 2 green chillies, slit
  steps:
    - Soak the chickpeas for 8 hours and drain.
    - Boil the chickpeas with the water and black cardamom pods, then cover and simmer for 75 minutes, until they crush easily.
    - Meanwhile, fry the onions in the oil over medium heat for 12 minutes, until deep brown. Add the ginger and garlic for 1 minute.
    - Add the tomatoes, ground coriander, ground cumin, chilli powder and salt and cook for 8 minutes, until the oil separates.
    - Add the chickpeas with their liquid and simmer for 15 minutes, crushing a few.
    - Stir in the garam masala, dried mango powder and green chillies and cook for 2 minutes.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the chickpeas with the black cardamom pods and three quarters of the water for 25 minutes (6 to 7 whistles), and let the pressure fall by itself."

- title: Sambar (Lentil and Vegetable Stew)
  tags: [sambhar, sambaar, drumstick sambar, idli sambar, Tamil, South Indian, Indian, dal, main, breakfast, lunch, dinner, healthy]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 3/4 cup toor dal, rinsed
    - 2 drumstick pods, cut into finger lengths
    - 1 carrot, sliced
    - 10 shallots, peeled
    - 2 tomatoes, chopped
    - 6 cups water
    - 1/2 tsp turmeric
    - 1 tbsp tamarind paste
    - 2 tbsp sambar powder
    - 1 1/2 tsp salt
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 2 dried red chillies
    - 12 curry leaves
    - 1 pinch asafoetida
  steps:
    - Simmer the toor dal with the turmeric and half of the water, partly covered, for 40 minutes, until very soft. Mash well.
    - Meanwhile, fry the shallots in half of the oil over medium heat for 4 minutes. Add the drumstick pods, carrot, tomatoes, salt and remaining water and simmer for 12 minutes, until tender.
    - Add the tamarind paste and sambar powder and simmer for 6 minutes.
    - Stir in the toor dal and simmer for 5 minutes.
    - Heat the remaining oil, pop the mustard seeds and add the dried red chillies, curry leaves and asafoetida. Pour over the sambar.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal with the turmeric and half of the water for 10 minutes (4 whistles). Let the pressure fall by itself and mash well."

- title: Rasam (Peppery Tomato and Tamarind Broth)
  tags: [tomato rasam, thakkali rasam, pepper rasam, saaru, charu, Tamil, South Indian, Indian, soup, lunch, dinner, sick day, light, rainy day]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 3 ripe tomatoes, chopped
    - 2 tsp tamarind paste
    - 3 1/2 cups water
    - 1 tsp black peppercorns
    - 1 1/2 tsp cumin seeds
    - 5 garlic cloves
    - 1/4 tsp turmeric
    - 1 tsp salt
    - 1 tbsp ghee
    - 1 tsp mustard seeds
    - 2 dried red chillies
    - 10 curry leaves
    - 1 pinch asafoetida
    - 3 tbsp coriander leaves, chopped
  steps:
    - Pound the black peppercorns, cumin seeds and garlic coarsely.
    - Heat the ghee over medium heat and pop the mustard seeds. Add the dried red chillies, curry leaves, asafoetida and pounded mixture and fry for 30 seconds.
    - Add the tomatoes, tamarind paste, turmeric and salt and cook for 7 minutes, mashing to a pulp.
    - Add the water and heat gently for 7 minutes, until frothy and just about to boil.
    - Turn off the heat, add the coriander leaves and cover for 3 minutes.

- title: Moong Dal (Light Yellow Lentils)
  tags: [mung dal, moong dal tadka, yellow moong dal, North Indian, Indian, dal, main, lunch, dinner, light, sick day, kids, toddler, mild, beginner]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 1 cup moong dal, rinsed
    - 4 cups water
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 1 1/2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 tsp grated ginger
    - 1 pinch asafoetida
    - 2 tsp lemon juice
  steps:
    - Boil the moong dal in the water and skim. Add the tomato and turmeric and simmer for 25 minutes, until soft.
    - Add the salt and whisk until creamy.
    - Heat the ghee over medium heat and fry the cumin seeds, ginger and asafoetida for 40 seconds, until fragrant.
    - Stir into the dal with the lemon juice.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the moong dal with the water, tomato and turmeric for 6 minutes (2 to 3 whistles), and let the pressure fall by itself."

- title: Masoor Dal (Red Lentil Dal)
  tags: [masur dal, musur dal, red lentil curry, Bengali, Indian, dal, main, lunch, dinner, budget, beginner, high protein]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 1 cup red lentils, rinsed
    - 3 1/2 cups water
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 2 tbsp mustard oil
    - 1/2 tsp nigella seeds
    - 2 green chillies, slit
    - 1 onion, thinly sliced
    - 2 tbsp coriander leaves, chopped
  steps:
    - Simmer the red lentils with the water and turmeric for 20 minutes, until they collapse.
    - Meanwhile, heat the mustard oil well and add the nigella seeds and green chillies. Add the onion and fry over medium heat for 8 minutes, until brown at the edges.
    - Pour in the red lentils, add the salt and boil for 3 minutes. Stir in the coriander leaves.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the red lentils with the water and turmeric for 5 minutes (2 whistles), and let the pressure fall by itself."

- title: Dal Palak (Spinach Dal)
  tags: [palak dal, palakura pappu, lentils with spinach, North Indian, Indian, dal, main, lunch, dinner, healthy, high protein, iron rich, diabetic]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 3/4 cup toor dal, rinsed
    - 250 g spinach, chopped
    - 3 1/2 cups water
    - 1/2 tsp turmeric
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 6 garlic cloves, chopped
    - 1 onion, chopped
    - 2 green chillies, chopped
    - 1 tomato, chopped
    - 1 tsp salt
  steps:
    - Simmer the toor dal with the water and turmeric, partly covered, for 40 minutes, until soft.
    - Meanwhile, heat the oil over medium heat and fry the cumin seeds and garlic for 1 minute. Add the onion and green chillies and cook for 5 minutes.
    - Add the tomato and salt and cook for 3 minutes, then stir in the spinach for 3 minutes, until wilted.
    - Add the toor dal and simmer uncovered for 5 minutes.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal with the water and turmeric for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Lauki Chana Dal (Split Gram with Bottle Gourd)
  tags: [ghiya chana dal, dudhi chana dal, Punjabi, North Indian, Indian, dal, main, lunch, dinner, healthy, summer]
  servings: 4
  totalTime: 2 h 15 min
  ingredients:
    - 3/4 cup chana dal
    - 400 g bottle gourd, peeled and cubed
    - 3 1/2 cups water
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 2 tsp grated ginger
    - 2 tomatoes, chopped
    - 1/2 tsp chilli powder
    - 1/2 tsp garam masala
  steps:
    - Taste a sliver of the bottle gourd and throw it away if it is bitter. Soak the chana dal for 1 hour and drain.
    - Simmer the chana dal with the water and turmeric, covered, for 35 minutes. Add the bottle gourd and salt and cook for 15 minutes, until both are soft.
    - Heat the ghee over medium heat and fry the cumin seeds, onion and ginger for 7 minutes. Add the tomatoes and chilli powder and cook for 5 minutes, until pulpy.
    - Stir into the dal with the garam masala and simmer for 5 minutes.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the chana dal and bottle gourd with the turmeric, salt and three quarters of the water for 12 minutes (4 to 5 whistles), and let the pressure fall by itself."

- title: Kadhi Pakora (Yogurt Curry with Fritters)
  tags: [Punjabi kadhi, kadhi, kadi pakoda, kadhi chawal, Punjabi, North Indian, Indian, curry, main, lunch, comfort food]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1 1/2 cups yogurt
    - 1 1/3 cups gram flour
    - 2 onions, thinly sliced
    - 5 cups water
    - 1 tsp turmeric
    - 1 tsp chilli powder
    - 1 3/4 tsp salt
    - 2 cups oil, for deep frying
    - 1/2 tsp fenugreek seeds
    - 1 tsp cumin seeds
    - 2 dried red chillies
    - 1 tbsp grated ginger
    - 1/2 tsp carom seeds
  steps:
    - Whisk the yogurt with a quarter of the gram flour, the turmeric, two thirds of the salt and all but a splash of the water.
    - Heat a spoonful of the oil and fry the fenugreek seeds, cumin seeds, dried red chillies and ginger for 1 minute.
    - Add the yogurt mixture and stir until it boils. Simmer on low heat for 35 minutes, until creamy.
    - Mix the onions, carom seeds and chilli powder with the remaining gram flour, salt and water to a thick batter.
    - Heat the remaining oil over medium heat and fry spoonfuls of batter for 5 minutes, until golden and cooked through.
    - Add the fritters to the kadhi and simmer for 3 minutes.
  notes:
    - "In an air fryer, step 5 becomes: Drop spoonfuls of batter on baking paper, brush with a little of the oil and air fry at 180°C (350°F) for 12 minutes, turning once, until cooked through."

- title: Gujarati Kadhi (Sweet and Sour Yogurt Soup)
  tags: [Gujarati kadi, white kadhi, Gujarati, Indian, curry, soup, lunch, dinner, light, mild]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 1 1/2 cups yogurt
    - 3 tbsp gram flour
    - 3 cups water
    - 1 tsp grated ginger
    - 1 green chilli, crushed
    - 1 1/2 tbsp jaggery
    - 1 tsp salt
    - 1 tbsp ghee
    - 1/2 tsp mustard seeds
    - 1/2 tsp cumin seeds
    - 3 cloves
    - 1 small cinnamon stick
    - 10 curry leaves
  steps:
    - Whisk the yogurt and gram flour until smooth, then whisk in the water, ginger, green chilli, jaggery and salt.
    - Stir over medium heat until it boils, then simmer for 10 minutes, until it no longer tastes raw.
    - Heat the ghee and fry the mustard seeds, cumin seeds, cloves, cinnamon stick and curry leaves for 30 seconds, until they crackle.
    - Pour into the kadhi and simmer for 1 minute.

- title: Gujarati Dal (Sweet and Sour Lentils)
  tags: [khatti meethi dal, tuvar dal, Gujarati, Indian, dal, main, lunch, light]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 3/4 cup toor dal, rinsed
    - 3 tbsp peanuts
    - 4 1/2 cups water
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 1 tsp grated ginger
    - 2 tbsp jaggery
    - 1 1/4 tsp salt
    - 1 tbsp oil
    - 1 tsp mustard seeds
    - 1/4 tsp fenugreek seeds
    - 3 cloves
    - 10 curry leaves
    - 1/2 tsp chilli powder
    - 1 1/2 tbsp lemon juice
  steps:
    - Simmer the toor dal with the water and turmeric, partly covered, for 40 minutes, until very soft.
    - Whisk smooth, add the peanuts, tomato, ginger, jaggery and salt and simmer for 12 minutes.
    - Heat the oil over medium heat and fry the mustard seeds, fenugreek seeds, cloves and curry leaves until they crackle. Add the chilli powder and pour at once into the dal.
    - Simmer for 2 minutes and stir in the lemon juice.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal with the water and turmeric for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Kala Chana Curry (Black Chickpea Curry)
  tags: [kale chane, black chana masala, kala chana, Punjabi, North Indian, Indian, curry, main, lunch, high protein, healthy, budget, iron rich, high fibre]
  servings: 4
  totalTime: 10 h
  ingredients:
    - 1 cup dried black chickpeas
    - 6 cups water
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1 large onion, grated
    - 2 tsp grated ginger
    - 2 tomatoes, grated
    - 2 tsp ground coriander
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 1 1/4 tsp salt
    - 1/2 tsp garam masala
  steps:
    - Soak the black chickpeas for 8 hours and drain.
    - Boil the black chickpeas in the water, then cover and simmer for 90 minutes, until tender.
    - Meanwhile, heat the oil over medium heat and fry the cumin seeds, onion and ginger for 8 minutes, until brown.
    - Add the tomatoes, ground coriander, turmeric, chilli powder and salt and cook for 6 minutes, until thick.
    - Add the black chickpeas with their broth, crush a ladleful and simmer for 15 minutes. Stir in the garam masala; the gravy should be thin.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the black chickpeas in two thirds of the water for 30 minutes (8 whistles), and let the pressure fall by itself."

- title: Kadala Curry (Black Chickpea and Roasted Coconut Curry)
  tags: [kadala kari, Kerala kadala, Kerala, South Indian, Indian, curry, breakfast, main, high protein, spicy]
  servings: 4
  totalTime: 10 h
  ingredients:
    - 1 cup dried black chickpeas
    - 6 cups water
    - 3/4 cup grated coconut
    - 1 tsp fennel seeds
    - 1 1/2 tbsp ground coriander
    - 1 tsp chilli powder
    - 1 tsp garam masala
    - 2 tbsp coconut oil
    - 1 tsp mustard seeds
    - 12 curry leaves
    - 8 shallots, sliced
    - 2 tsp grated ginger
    - 1 1/4 tsp salt
  steps:
    - Soak the black chickpeas for 8 hours and drain.
    - Boil the black chickpeas in the water, then cover and simmer for 90 minutes, until tender.
    - Toast the grated coconut and fennel seeds over medium-low heat for 8 minutes, until deep brown. Stir in the ground coriander, chilli powder and garam masala, cool and blend smooth with a ladle of cooled broth.
    - Heat the coconut oil, pop the mustard seeds and fry the curry leaves, shallots and ginger for 6 minutes.
    - Add the paste, salt and black chickpeas with their broth and simmer for 12 minutes, until thickened.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the black chickpeas in two thirds of the water for 30 minutes (8 whistles), and let the pressure fall by itself."

- title: Lobia Masala (Black-Eyed Pea Curry)
  tags: [lobia, lobhia, rongi, chawli, North Indian, Indian, curry, main, lunch, dinner, high protein, budget, one pot, iron rich]
  servings: 4
  totalTime: 5 h
  ingredients:
    - 1 cup dried black-eyed peas
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 4 garlic cloves, minced
    - 3 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 2 tsp ground coriander
    - 4 cups water
    - 1 1/4 tsp salt
    - 2 tbsp coriander leaves, chopped
  steps:
    - Soak the black-eyed peas for 4 hours and drain.
    - Heat the oil over medium heat and fry the cumin seeds, onion and garlic for 7 minutes, until golden.
    - Add the tomatoes, turmeric, chilli powder and ground coriander and cook for 5 minutes, until pulpy.
    - Add the black-eyed peas, water and salt and boil for 10 minutes. Cover and simmer for 35 minutes, until soft.
    - Mash a few against the pan and stir in the coriander leaves.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the black-eyed peas, salt and three quarters of the water. Pressure cook for 12 minutes (4 whistles), and let the pressure fall by itself."

- title: Sabut Moong Dal (Green Gram Curry)
  tags: [green moong dal, whole moong curry, hari moong dal, mung bean curry, North Indian, Indian, dal, main, lunch, dinner, healthy, high protein, high fibre, diabetic]
  servings: 4
  totalTime: 5 h
  ingredients:
    - 1 cup dried mung beans
    - 4 1/2 cups water
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 1 tbsp grated ginger
    - 2 green chillies, chopped
    - 2 tomatoes, chopped
    - 1/2 tsp garam masala
  steps:
    - Soak the mung beans for 4 hours and drain.
    - Boil the mung beans with the water and turmeric, then cover and simmer for 40 minutes, until they burst.
    - Meanwhile, heat the ghee over medium heat and fry the cumin seeds, onion, ginger and green chillies for 7 minutes. Add the tomatoes and salt and cook until soft.
    - Stir into the mung beans with the garam masala and simmer for 10 minutes, until creamy.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the mung beans with the turmeric and three quarters of the water for 12 minutes (4 to 5 whistles), and let the pressure fall by itself."

- title: Panchmel Dal (Five-Lentil Dal)
  tags: [panchratna dal, mixed dal, mix dal, Rajasthani dal, Rajasthani, Indian, dal, main, lunch, dinner, high protein]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 1/4 cup toor dal
    - 1/4 cup chana dal
    - 1/4 cup moong dal
    - 1/4 cup red lentils
    - 2 tbsp urad dal
    - 5 cups water
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
    - 3 tbsp ghee
    - 1 tsp cumin seeds
    - 3 cloves
    - 1 pinch asafoetida
    - 1 tbsp grated ginger
    - 2 tomatoes, chopped
    - 1 tsp chilli powder
  steps:
    - Soak the toor dal, chana dal, moong dal, red lentils and urad dal together for 1 hour and drain.
    - Simmer them with the water and turmeric, partly covered, for 45 minutes, until the chana dal is soft.
    - Heat the ghee over medium heat and fry the cumin seeds, cloves, asafoetida and ginger for 1 minute. Add the tomatoes, chilli powder and salt and cook for 5 minutes.
    - Stir into the dal and simmer for 7 minutes, until thick.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook them with the turmeric and three quarters of the water for 12 minutes (4 to 5 whistles), and let the pressure fall by itself."

- title: Tomato Pappu (Andhra Tomato Dal)
  tags: [tomato dal, tamata pappu, pappu, Andhra, Telugu, South Indian, Indian, dal, main, lunch, spicy]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1 cup toor dal, rinsed
    - 4 tomatoes, chopped
    - 4 green chillies, slit
    - 3 1/2 cups water
    - 1/2 tsp turmeric
    - 1 tsp tamarind paste
    - 1 1/4 tsp salt
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 1/2 tsp cumin seeds
    - 5 garlic cloves, crushed
    - 2 dried red chillies
    - 10 curry leaves
  steps:
    - Simmer the toor dal with the water and turmeric, partly covered, for 35 minutes. Add the tomatoes and green chillies and cook for 12 minutes, until all is soft.
    - Add the tamarind paste and salt, mash coarsely and simmer for 4 minutes.
    - Heat the oil over medium heat and pop the mustard seeds. Fry the cumin seeds, garlic, dried red chillies and curry leaves for 1 minute and stir into the dal.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal, tomatoes, green chillies and turmeric in three quarters of the water for 12 minutes (5 whistles), and let the pressure fall by itself."

- title: Cholar Dal (Bengali Split Gram with Coconut)
  tags: [Bengali chana dal, narkel diye cholar dal, Bengali, Indian, dal, main, breakfast, lunch, festival, Durga Puja, mild]
  servings: 4
  totalTime: 2 h 10 min
  ingredients:
    - 1 cup chana dal
    - 4 cups water
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 2 tbsp ghee
    - 1/4 cup coconut, finely diced
    - 1 tsp cumin seeds
    - 2 bay leaves
    - 2 dried red chillies
    - 2 tsp grated ginger
    - 1 tbsp raisins
    - 2 tsp sugar
    - 1/2 tsp garam masala
  steps:
    - Soak the chana dal for 1 hour and drain.
    - Simmer the chana dal with the water, turmeric and salt, covered, for 50 minutes, until soft but still whole.
    - Fry the coconut in the ghee over medium heat for 2 minutes, until golden. Add the cumin seeds, bay leaves, dried red chillies, ginger and raisins for 1 minute.
    - Add the chana dal, sugar and garam masala and simmer for 8 minutes, until thick.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook the chana dal with the turmeric, salt and three quarters of the water for 10 minutes (4 whistles), and let the pressure fall by itself."

- title: Mor Kuzhambu (Yogurt and Coconut Curry)
  tags: [more kulambu, mor kulambu, majjige huli, Tamil, South Indian, Indian, curry, main, lunch, summer, light]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 2 cups yogurt, whisked
    - 300 g ash gourd, peeled and cubed
    - 1/2 cup grated coconut
    - 1 tbsp chana dal
    - 1 tsp cumin seeds
    - 3 green chillies
    - 1 tsp grated ginger
    - 1 1/2 cups water
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 10 curry leaves
  steps:
    - Soak the chana dal for 20 minutes and drain. Blend smooth with the grated coconut, cumin seeds, green chillies, ginger and a third of the water.
    - Simmer the ash gourd with the turmeric, salt and remaining water for 10 minutes, until translucent.
    - Add the paste and simmer for 6 minutes, until it no longer smells raw.
    - Stir in the yogurt on low heat and warm until frothy, without boiling.
    - Pop the mustard seeds in the hot coconut oil, add the curry leaves and pour over.

- title: Matki Usal (Sprouted Moth Bean Curry)
  tags: [usal, matki chi usal, sprouts curry, Maharashtrian, Indian, curry, main, lunch, lunchbox, healthy, high protein, iron rich]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 3 cups moth bean sprouts
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 10 curry leaves
    - 1 onion, chopped
    - 4 garlic cloves, crushed
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 2 tsp goda masala
    - 1 1/2 cups water
    - 1 tsp salt
    - 1 tsp jaggery
    - 3 tbsp grated coconut
  steps:
    - Heat the oil over medium heat and pop the mustard seeds. Fry the curry leaves, onion and garlic for 5 minutes.
    - Add the tomato, turmeric, chilli powder and goda masala and cook for 3 minutes.
    - Add the moth bean sprouts, water and salt, cover and simmer for 18 minutes, until tender.
    - Stir in the jaggery and top with the grated coconut.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the moth bean sprouts, salt and two thirds of the water. Pressure cook for 3 minutes (1 whistle), and let the pressure fall by itself."

- title: Vatha Kuzhambu (Tangy Tamarind Curry)
  tags: [vathal kulambu, puli kuzhambu, Tamil, Indian, curry, main, lunch, spicy]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 15 shallots, peeled
    - 2 tbsp dried turkey berries
    - 8 garlic cloves
    - 4 tbsp sesame oil
    - 1 tsp mustard seeds
    - 1/4 tsp fenugreek seeds
    - 10 curry leaves
    - 2 tbsp sambar powder
    - 2 tbsp tamarind paste
    - 2 1/2 cups water
    - 1 tsp salt
    - 1 tsp jaggery
  steps:
    - Heat the sesame oil, pop the mustard seeds and fry the fenugreek seeds, dried turkey berries and curry leaves for 1 minute.
    - Add the shallots and garlic and fry for 5 minutes. Stir in the sambar powder on low.
    - Add the tamarind paste, water, salt and jaggery and simmer for 20 minutes, until thick and the oil floats.

- title: Dalma (Odia Dal with Vegetables)
  tags: [Odia, Indian, dal, main, lunch, healthy]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 1 cup toor dal
    - 200 g pumpkin, cubed
    - 1 green plantain, peeled and cubed
    - 1 small eggplant, cubed
    - 5 cups water
    - 1/2 tsp turmeric
    - 1 1/2 tsp salt
    - 1 tbsp grated ginger
    - 2 tbsp ghee
    - 1 tsp panch phoron
    - 2 dried red chillies
    - 1 tsp roasted cumin powder
    - 3 tbsp grated coconut
  steps:
    - Simmer the toor dal and turmeric in the water for 30 minutes, until nearly soft.
    - Add the pumpkin, green plantain, small eggplant, ginger and salt and simmer for 15 minutes, until tender.
    - Sizzle the panch phoron and dried red chillies in the ghee and stir in with the roasted cumin powder and grated coconut.
  notes:
    - "In a pressure cooker, steps 1 and 2 become: Pressure cook the toor dal, turmeric, pumpkin, green plantain, small eggplant, ginger and salt in two thirds of the water for 6 minutes (2 whistles), and let the pressure fall by itself."

- title: Sindhi Kadhi (Gram Flour and Vegetable Curry)
  tags: [Sindhi, Indian, curry, main, lunch]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1/3 cup gram flour
    - 2 potatoes, cubed
    - 10 okra, trimmed
    - 100 g cluster beans
    - 2 tomatoes, grated
    - 4 tbsp oil
    - 1 tsp cumin seeds
    - 1/2 tsp fenugreek seeds
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 5 cups water
    - 1 1/2 tbsp tamarind paste
    - 1 1/2 tsp salt
  steps:
    - Fry the okra in the oil for 4 minutes and lift out.
    - Add the cumin seeds, fenugreek seeds and gram flour and stir on low for 6 minutes, until nut brown.
    - Whisk in the water. Add the potatoes, cluster beans, tomatoes, turmeric, chilli powder and salt and simmer for 20 minutes.
    - Add the okra and tamarind paste and simmer for 8 minutes.

- title: Dal Dhokli (Wheat Dumplings in Dal)
  tags: [varan phal, Gujarati, Indian, dal, main, lunch, comfort food]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 3/4 cup toor dal
    - 1 cup whole wheat flour
    - 7 cups water
    - 1/2 tsp carom seeds
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 1/2 tsp salt
    - 3 tbsp ghee
    - 1 tsp mustard seeds
    - 2 tbsp peanuts
    - 1 tomato, chopped
    - 1 1/2 tbsp jaggery
    - 2 tbsp lemon juice
  steps:
    - Simmer the toor dal in half of the water for 35 minutes, until soft, and whisk smooth.
    - Knead the whole wheat flour, carom seeds, a third of the ghee and salt and just enough of the water to a firm dough. Roll thin and cut in diamonds.
    - Pop the mustard seeds in the remaining ghee. Add the peanuts, tomato, turmeric, chilli powder, jaggery, dal and remaining water and salt, and boil.
    - Drop in the diamonds and simmer for 15 minutes, stirring, until cooked through. Add the lemon juice.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the toor dal in a third of the water for 10 minutes (4 whistles). Let the pressure fall and whisk smooth."

- title: Kollu Rasam (Horse Gram Broth)
  tags: [horse gram rasam, ulava charu, Tamil, Indian, soup, lunch, sick day, winter]
  servings: 4
  totalTime: 9 h 20 min
  ingredients:
    - 1/2 cup horse gram
    - 6 cups water
    - 1 tomato, crushed
    - 1 tbsp tamarind paste
    - 1 tsp black peppercorns
    - 1 tsp cumin seeds
    - 5 garlic cloves
    - 1 tsp salt
    - 2 tsp oil
    - 1/2 tsp mustard seeds
    - 10 curry leaves
  steps:
    - Soak the horse gram for 8 hours and drain.
    - Boil in the water for 10 minutes, then cover and simmer for 55 minutes, until soft.
    - Mash in the pot, add the tomato, tamarind paste and salt and simmer for 8 minutes.
    - Crush the black peppercorns, cumin seeds and garlic. Fry in the oil with the mustard seeds and curry leaves for 1 minute and stir in.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook in two thirds of the water for 25 minutes (7 whistles), and let the pressure fall by itself."

- title: Dal Baati (Baked Wheat Rolls with Lentils)
  tags: [dal bati, Rajasthani, Indian, main, lunch, winter, project]
  servings: 4
  totalTime: 1 h 15 min
  ingredients:
    - 2 cups whole wheat flour
    - 1/4 cup semolina
    - 3/4 cup ghee, melted
    - 1/2 cup toor dal
    - 1/2 cup moong dal
    - 5 cups water
    - 2 tsp salt
    - 1/2 tsp turmeric
    - 1 tsp cumin seeds
    - 4 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1 tsp chilli powder
  steps:
    - Rub a third of the ghee and salt into the whole wheat flour and semolina. Knead stiff with a little of the water, rest for 15 minutes and shape eight balls.
    - Bake at 200°C (400°F) for 35 minutes, turning once, until brown and cracked.
    - Meanwhile simmer the toor dal, moong dal and turmeric with the remaining water and salt for 35 minutes, until soft.
    - Fry the cumin seeds, garlic, tomatoes and chilli powder in a spoonful of the ghee for 5 minutes and stir into the dal.
    - Crack the balls, dip in the remaining ghee and serve with the dal.
  notes:
    - "Without an oven, step 2 becomes: Cook in a heavy covered pan with a spoonful of the ghee on low for 40 minutes, turning often, until brown and dry inside."
