- title: Tomato Soup
  tags: [cream of tomato soup, tamatar soup, European, soup, starter, dinner, kids, winter, rainy day, comfort food]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 800 g ripe tomatoes, chopped
    - 1 onion, chopped
    - 1 carrot, chopped
    - 3 garlic cloves
    - 2 tbsp butter
    - 2 cups water
    - 1 bay leaf
    - 1 tsp sugar
    - 1 tsp salt
    - 1/2 tsp black pepper
    - 3 tbsp cream
  steps:
    - Soften the onion, carrot and garlic in the butter on medium heat for 5 minutes.
    - Add the tomatoes, bay leaf, salt and water. Cover and simmer for 20 minutes, until very soft.
    - Discard the bay leaf, cool a little, blend and strain.
    - Reheat with the sugar and black pepper and swirl in the cream.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the tomatoes, bay leaf, salt and water and pressure cook for 5 minutes (2 whistles). Let the pressure fall."
    - "Without a blender, step 3 becomes: Discard the bay leaf, mash well and press through a sieve."

- title: Mixed Vegetable Soup
  tags: [vegetable soup, veg soup, clear vegetable soup, European, soup, starter, dinner, light, healthy, sick day, one pot]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 2 carrots, diced
    - 1 cup chopped cabbage
    - 10 green beans, chopped
    - 1/2 cup peas
    - 1 potato, diced
    - 1 onion, chopped
    - 3 garlic cloves, minced
    - 1 tbsp olive oil
    - 5 cups water
    - 1 1/4 tsp salt
    - 1/2 tsp black pepper
    - 2 tsp lemon juice
  steps:
    - Cook the onion and garlic in the olive oil on medium heat for 4 minutes, without browning.
    - Add the carrots, potato, green beans, water and salt and simmer for 12 minutes.
    - Add the cabbage and peas and simmer for 5 minutes, until all is tender.
    - Finish with the black pepper and lemon juice.

- title: Chicken Soup
  tags: [clear chicken soup, European, soup, dinner, sick day, light, high protein, winter, one pot]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 500 g chicken, on the bone
    - 2 carrots, sliced
    - 2 celery stalks, sliced
    - 1 onion, chopped
    - 4 garlic cloves, crushed
    - 1 bay leaf
    - 7 cups water
    - 1 1/2 tsp salt
    - 1/2 tsp black pepper
    - 2 tbsp chopped parsley
  steps:
    - Bring the chicken, water and salt to a boil and skim off the foam.
    - Add the onion, garlic, carrots, celery and bay leaf. Simmer, part covered, for 40 minutes, until the chicken is cooked through and leaves the bone.
    - Shred the chicken, discarding the bones and bay leaf, and return it to the pot.
    - Add the black pepper and parsley.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the onion, garlic, carrots, celery and bay leaf and pressure cook for 12 minutes (4 whistles), until the chicken is cooked through. Let the pressure fall."

- title: Chicken Noodle Soup
  tags: [noodle soup with chicken, American, soup, main, lunch, dinner, sick day, comfort food, kids, one pot]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 350 g boneless chicken thighs
    - 120 g egg noodles
    - 6 cups chicken stock
    - 2 carrots, diced
    - 1 leek, sliced
    - 1 tbsp butter
    - 1/2 tsp dried thyme
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Soften the leek and carrots in the butter on medium heat for 5 minutes.
    - Add the chicken stock, thyme, salt and chicken thighs. Simmer for 20 minutes, until cooked through, then lift out the meat and shred it.
    - Boil the egg noodles in the soup for 5 minutes, until tender.
    - Return the meat and add the black pepper.

- title: Cream of Mushroom Soup
  tags: [mushroom soup, creamy mushroom soup, French, soup, starter, dinner, winter, comfort food]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 400 g mushrooms, thinly sliced
    - 1 onion, finely chopped
    - 3 garlic cloves, minced
    - 3 tbsp butter
    - 3 tbsp plain flour
    - 2 1/2 cups vegetable stock
    - 1 cup milk
    - 1/4 cup cream
    - 1/2 tsp dried thyme
    - 1/2 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Fry the mushrooms and onion in the butter on medium-high heat for 10 minutes, until dry and brown.
    - Stir in the garlic, thyme and plain flour for 1 minute.
    - Slowly stir in the vegetable stock and milk, add the salt and simmer for 10 minutes, until velvety.
    - Stir in the cream and black pepper off the heat.

- title: Pumpkin Soup
  tags: [kaddu soup, squash soup, Australian, soup, starter, dinner, winter, light, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 800 g pumpkin, peeled and cubed
    - 1 onion, chopped
    - 2 garlic cloves
    - 2 tbsp olive oil
    - 3 cups vegetable stock
    - 1/2 cup coconut milk
    - 1 pinch ground nutmeg
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Cook the onion, garlic and pumpkin in the olive oil on medium heat for 8 minutes, until the edges colour.
    - Add the vegetable stock and salt and simmer, covered, for 18 minutes, until collapsing.
    - Cool a little and blend until silky.
    - Warm through with the coconut milk, ground nutmeg and black pepper.
  notes:
    - "Without a blender, step 3 becomes: Mash in the pot until smooth."

- title: Carrot and Ginger Soup
  tags: [carrot soup, gajar soup, British, soup, starter, dinner, light, healthy, winter, sick day]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 600 g carrots, sliced
    - 1 onion, chopped
    - 1 1/2 tbsp grated ginger
    - 1 tbsp oil
    - 1 tsp ground coriander
    - 4 cups water
    - 1/3 cup orange juice
    - 1 tsp salt
  steps:
    - Soften the onion in the oil on medium heat for 4 minutes, then stir in the ginger and ground coriander.
    - Add the carrots, water and salt, cover and simmer for 20 minutes, until very soft.
    - Cool a little and blend smooth.
    - Reheat and stir in the orange juice.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the carrots, water and salt and pressure cook for 5 minutes (2 whistles). Let the pressure fall."

- title: Spinach Soup
  tags: [palak soup, cream of spinach soup, European, soup, starter, dinner, light, healthy, winter]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 250 g spinach
    - 1 small potato, finely diced
    - 1 onion, chopped
    - 4 garlic cloves, chopped
    - 1 tbsp butter
    - 2 cups water
    - 3/4 cup milk
    - 3/4 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Soften the onion and garlic in the butter on medium heat for 4 minutes.
    - Add the potato, water and salt and simmer, covered, for 10 minutes, until soft.
    - Add the spinach and cook uncovered for 2 minutes, so that it stays green. Cool a little and blend.
    - Heat gently with the milk and black pepper.

- title: Broccoli Cheddar Soup
  tags: [broccoli soup, broccoli cheese soup, American, soup, lunch, dinner, kids, winter, comfort food]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 400 g broccoli, finely chopped
    - 130 g cheddar cheese, grated
    - 1 carrot, grated
    - 1 onion, finely chopped
    - 3 tbsp butter
    - 3 tbsp plain flour
    - 2 cups milk
    - 2 cups vegetable stock
    - 1/4 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Soften the onion in the butter on medium heat for 5 minutes and stir in the plain flour for 1 minute.
    - Whisk in the vegetable stock and milk and bring to a simmer.
    - Add the broccoli, carrot, salt and black pepper and cook on low heat for 15 minutes, stirring, until tender.
    - Off the heat, melt in the cheddar cheese by handfuls.

- title: Red Lentil Soup
  tags: [lentil soup, mercimek corbasi, shorbat adas, Turkish, Middle Eastern, soup, lunch, dinner, budget, healthy, high protein, one pot, freezer]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 cup red lentils, rinsed
    - 1 onion, chopped
    - 1 carrot, grated
    - 1 tbsp tomato paste
    - 3 tbsp olive oil
    - 5 cups water
    - 1 tsp ground cumin
    - 1 tsp paprika
    - 1 tsp dried mint
    - 1 1/4 tsp salt
    - 2 tbsp lemon juice
  steps:
    - Soften the onion and carrot in half of the olive oil on medium heat for 5 minutes. Stir in the tomato paste and ground cumin.
    - Add the red lentils, water and salt and simmer for 25 minutes, until they fall apart.
    - Whisk hard until creamy and add the lemon juice.
    - Warm the paprika and mint in the rest of the olive oil for 20 seconds and drizzle over.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the red lentils, water and salt and pressure cook for 8 minutes (3 whistles). Let the pressure fall by itself."

- title: Minestrone (Italian Vegetable Soup)
  tags: [minestrone soup, Italian, soup, main, lunch, dinner, healthy, one pot, winter]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 1 1/2 cups cooked white beans
    - 80 g macaroni
    - 4 tomatoes, chopped
    - 1 zucchini, diced
    - 2 carrots, diced
    - 2 celery stalks, diced
    - 1 onion, chopped
    - 3 garlic cloves, minced
    - 3 tbsp olive oil
    - 6 cups water
    - 1 tsp dried oregano
    - 1 1/2 tsp salt
    - 30 g parmesan, grated
  steps:
    - Cook the onion, carrots and celery in the olive oil on medium-low heat for 10 minutes.
    - Add the garlic, oregano and tomatoes and cook for 5 minutes.
    - Add the water, salt and white beans and simmer for 15 minutes.
    - Add the zucchini and macaroni and cook for 10 minutes, until tender. Top with the parmesan.

- title: French Onion Soup
  tags: [onion soup, soupe a l'oignon, French, soup, starter, dinner, winter, comfort food]
  servings: 4
  totalTime: 1 h 25 min
  ingredients:
    - 800 g onions, thinly sliced
    - 50 g butter
    - 1 tbsp plain flour
    - 120 ml white wine
    - 5 cups vegetable stock
    - 1/2 tsp dried thyme
    - 1/2 tsp salt
    - 8 baguette slices
    - 120 g gruyere cheese, grated
  steps:
    - Cook the onions with the butter and salt on medium-low heat for 45 minutes, stirring often, until deep brown.
    - Stir in the plain flour, then the white wine, scraping the pan.
    - Add the vegetable stock and thyme and simmer for 20 minutes.
    - Top the baguette slices with the gruyere cheese and bake at 220°C (425°F) for 6 minutes, until bubbling.
    - Float them on bowls of the hot soup.
  notes:
    - "Without an oven, step 4 becomes: Toast the baguette slices in a pan, turn, top with the gruyere cheese and cover on low heat for 3 minutes, until melted."

- title: Tom Yum (Thai Hot and Sour Prawn Soup)
  tags: [tom yum goong, tom yam, tom yum soup, Thai, soup, starter, dinner, spicy, light, rainy day]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 300 g prawns, peeled
    - 150 g mushrooms, halved
    - 1 tomato, in wedges
    - 4 cups chicken stock
    - 2 lemongrass stalks, bruised
    - 25 g galangal, sliced
    - 5 makrut lime leaves, torn
    - 3 red chillies, bruised
    - 2 tbsp fish sauce
    - 1 tsp sugar
    - 3 tbsp lime juice
    - 2 tbsp coriander leaves
  steps:
    - Simmer the chicken stock with the lemongrass, galangal, makrut lime leaves and red chillies for 10 minutes.
    - Add the mushrooms and tomato and cook for 3 minutes.
    - Add the prawns, fish sauce and sugar and simmer for 3 minutes, until the prawns are pink and opaque.
    - Off the heat, add the lime juice and coriander leaves.

- title: Miso Soup
  tags: [miso shiru, tofu miso soup, Japanese, soup, starter, side, breakfast, light]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 200 g silken tofu, cubed
    - 4 tbsp miso
    - 4 cups water
    - 10 g kombu
    - 1 tbsp dried wakame
    - 2 spring onions, sliced
  steps:
    - Heat the kombu in the water on low heat for 12 minutes and remove it just before the boil.
    - Add the wakame and silken tofu and simmer for 3 minutes.
    - Turn off the heat. Loosen the miso in a ladleful of the broth and stir it in.
    - Scatter with the spring onions.

- title: Sweet Corn Soup
  tags: [sweet corn veg soup, corn soup, Indo-Chinese, soup, starter, kids, mild]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 2 cups sweetcorn
    - 1 carrot, finely diced
    - 2 spring onions, sliced
    - 1 tsp ginger, minced
    - 2 tsp oil
    - 4 cups water
    - 1 1/2 tbsp cornstarch
    - 1 tsp salt
    - 1/2 tsp white pepper
  steps:
    - Blend half of the sweetcorn coarsely with a little of the water.
    - Fry the ginger and carrot in the oil for 2 minutes. Add all the sweetcorn, the salt and most of the water and simmer for 10 minutes.
    - Mix the cornstarch with the remaining water, stir in and boil for 2 minutes. Add the white pepper and spring onions.

- title: Hot and Sour Soup
  tags: [veg hot and sour soup, Indo-Chinese, soup, starter, winter, spicy]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 100 g mushrooms, sliced
    - 1 cup cabbage, shredded
    - 1 carrot, shredded
    - 1 tbsp ginger, minced
    - 4 garlic cloves, minced
    - 1 tbsp oil
    - 4 cups water
    - 2 tbsp soy sauce
    - 1 tbsp chilli sauce
    - 2 tbsp vinegar
    - 2 tbsp cornstarch
    - 1 tsp black pepper
    - 1/2 tsp salt
  steps:
    - Stir-fry the ginger, garlic, mushrooms, cabbage and carrot in the oil on high for 3 minutes.
    - Add the soy sauce, chilli sauce, salt and most of the water and simmer for 5 minutes.
    - Mix the cornstarch with the remaining water, stir in and boil for 2 minutes. Add the vinegar and black pepper.

- title: Paya Soup (Goat Trotter Broth)
  tags: [mutton paya, mutton soup, aattu kaal soup, South Indian, Indian, soup, winter, sick day]
  servings: 4
  totalTime: 3 h 50 min
  ingredients:
    - 4 goat trotters (paya), cleaned and chopped
    - 1 onion, sliced
    - 1 tomato, chopped
    - 1 tbsp ginger-garlic paste
    - 2 tsp black peppercorns, crushed
    - 1 tsp cumin seeds
    - 1/2 tsp turmeric
    - 1 tbsp oil
    - 1 1/4 tsp salt
    - 10 cups water
  steps:
    - Scrub the goat trotters well and rinse.
    - Fry the cumin seeds, onion, ginger-garlic paste and tomato in the oil for 6 minutes. Add the trotters, turmeric, black peppercorns and salt.
    - Add the water, boil and skim. Cover and simmer for 3 hours 30 minutes, until the meat leaves the bone.
  notes:
    - "In a pressure cooker, step 3 becomes: Add half of the water, pressure cook for 45 minutes, and let the pressure fall by itself."

- title: Barley and Vegetable Soup
  tags: [barley soup, European, soup, dinner, healthy, one pot, winter, high fibre]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1/2 cup pearl barley, rinsed
    - 1 onion, chopped
    - 2 carrots, diced
    - 2 celery sticks, diced
    - 1 tbsp olive oil
    - 1 bay leaf
    - 7 cups water
    - 1 1/4 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Soften the onion, carrots and celery sticks in the olive oil for 6 minutes.
    - Add the pearl barley, bay leaf, water and salt, cover and simmer for 45 minutes, until tender.
    - Remove the bay leaf and add the black pepper.
