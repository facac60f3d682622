- title: White Sauce Pasta
  tags: [creamy pasta, white pasta, bechamel pasta, Italian, pasta, main, lunch, dinner, kids, comfort food, mild, cheesy]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 225 g penne
    - 2 cups milk
    - 1 bell pepper, diced
    - 1/2 cup sweetcorn
    - 60 g cheddar cheese, grated
    - 3 tbsp butter
    - 2 tbsp plain flour
    - 3 garlic cloves, minced
    - 1 tsp dried oregano
    - 1/2 tsp black pepper
    - 8 cups water
    - 2 tsp salt
  steps:
    - Boil the penne in the water with most of the salt for 10 minutes, until just tender. Drain.
    - Fry the bell pepper and sweetcorn in a third of the butter on high heat for 3 minutes and lift out.
    - Stir the garlic and plain flour in the rest of the butter on low heat for 1 minute. Whisk in the milk slowly and simmer for 5 minutes, until it coats the spoon.
    - Add the cheddar cheese, oregano, black pepper and remaining salt, then fold in the penne, bell pepper and sweetcorn.

- title: Penne Arrabbiata (Red Sauce Pasta)
  tags: [red sauce pasta, arrabiata, tomato pasta, spicy tomato pasta, Roman, Italian, pasta, main, lunch, dinner, spicy, budget, beginner]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 250 g penne
    - 600 g ripe tomatoes, finely chopped
    - 4 garlic cloves, sliced
    - 4 tbsp olive oil
    - 1 tsp chilli flakes
    - 2 tbsp chopped parsley
    - 8 cups water
    - 2 tsp salt
  steps:
    - Sizzle the garlic and chilli flakes in the olive oil on medium-low heat for 2 minutes.
    - Add the tomatoes and a quarter of the salt and simmer for 18 minutes, crushing them, until thick.
    - Meanwhile boil the penne in the water with the rest of the salt for 10 minutes, until just firm. Drain.
    - Toss in the sauce for 1 minute with the parsley.

- title: Pink Sauce Pasta
  tags: [mixed sauce pasta, rose pasta, creamy tomato pasta, Italian-American, pasta, main, dinner, kids, comfort food]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 250 g fusilli
    - 300 g tomato puree
    - 150 ml cream
    - 1 onion, finely chopped
    - 3 garlic cloves, minced
    - 2 tbsp butter
    - 40 g parmesan, grated
    - 1/2 tsp chilli flakes
    - 1 tsp dried basil
    - 8 cups water
    - 2 tsp salt
  steps:
    - Boil the fusilli in the water with most of the salt for 9 minutes, until just tender. Drain, keeping a cupful.
    - Soften the onion and garlic in the butter on medium heat for 5 minutes.
    - Add the tomato puree, chilli flakes, basil and remaining salt and cook for 8 minutes, until darker.
    - On low heat, stir in the cream, parmesan and fusilli, loosening with the kept water.

- title: Spaghetti Aglio e Olio (Garlic and Oil Pasta)
  tags: [aglio olio, garlic spaghetti, Neapolitan, Italian, pasta, main, dinner, budget, beginner]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 200 g spaghetti
    - 6 garlic cloves, thinly sliced
    - 5 tbsp olive oil
    - 3/4 tsp chilli flakes
    - 3 tbsp chopped parsley
    - 7 cups water
    - 2 tsp salt
  steps:
    - Boil the spaghetti in the water with the salt for 8 minutes, until still a little firm.
    - Meanwhile cook the garlic in the olive oil on low heat for 5 minutes, until pale gold. Add the chilli flakes.
    - Lift in the spaghetti with a ladleful of its water and toss on high heat for 2 minutes, until glossy. Add the parsley.

- title: Mac and Cheese
  tags: [macaroni and cheese, macaroni cheese, mac n cheese, cheese pasta, American, pasta, main, dinner, kids, comfort food, mild, cheesy]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 300 g macaroni
    - 250 g cheddar cheese, grated
    - 600 ml milk
    - 3 tbsp butter
    - 3 tbsp plain flour
    - 1 tsp mustard powder
    - 1/4 tsp paprika
    - 8 cups water
    - 2 tsp salt
  steps:
    - Boil the macaroni in the water with the salt for 8 minutes, until tender. Drain.
    - Cook the plain flour and mustard powder in the butter on medium heat for 1 minute. Whisk in the milk and simmer for 5 minutes, until thick.
    - Off the heat, melt in the cheddar cheese.
    - Stir in the macaroni and dust with the paprika.
  notes:
    - "In an oven, step 4 becomes: Stir in the macaroni, tip into a dish and dust with the paprika. Bake at 200°C (400°F) for 15 to 20 minutes, until browned."

- title: Chicken Alfredo
  tags: [Alfredo pasta, creamy chicken pasta, Italian-American, pasta, main, dinner, comfort food, high protein, mild]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 320 g fettuccine
    - 400 g chicken breast, in strips
    - 300 ml cream
    - 90 g parmesan, finely grated
    - 3 tbsp butter
    - 3 garlic cloves, minced
    - 1/2 tsp black pepper
    - 10 cups water
    - 2 1/2 tsp salt
  steps:
    - Boil the fettuccine in the water with most of the salt for 10 minutes, until just tender. Drain, keeping a cupful.
    - Season the chicken breast with the black pepper and remaining salt. Fry in the butter on medium-high heat for 7 minutes, until golden and cooked through.
    - Add the garlic for 30 seconds, then the cream, and simmer for 2 minutes.
    - Off the heat, toss in the fettuccine and parmesan with enough kept water to make it silky.

- title: Spaghetti Bolognese
  tags: [spag bol, bolognese, meat sauce pasta, ragu, Italian, pasta, main, dinner, comfort food, make ahead, kids]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 350 g spaghetti
    - 450 g minced beef
    - 600 g tomatoes, pureed
    - 1 onion, finely chopped
    - 1 carrot, finely chopped
    - 1 celery stalk, finely chopped
    - 2 tbsp tomato paste
    - 1/2 cup milk
    - 2 tbsp olive oil
    - 1/2 tsp black pepper
    - 40 g parmesan, grated
    - 10 cups water
    - 1 tbsp salt
  steps:
    - Soften the onion, carrot and celery in the olive oil on medium heat for 8 minutes.
    - Add the minced beef and brown on high heat for 8 minutes. Add the milk and let it boil away.
    - Add the tomatoes, tomato paste, black pepper and a third of the salt. Cover and simmer on low heat for 50 minutes, until rich and cooked through.
    - Boil the spaghetti in the water with the rest of the salt for 10 minutes and drain.
    - Toss with the sauce and top with the parmesan.

- title: Spaghetti Carbonara
  tags: [carbonara, Roman, Italian, pasta, main, dinner, comfort food]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 200 g spaghetti
    - 100 g pancetta, diced
    - 2 pasteurised eggs
    - 60 g pecorino cheese, finely grated
    - 1 tsp black pepper
    - 7 cups water
    - 1 tsp salt
  steps:
    - Boil the spaghetti in the water with the salt for 9 minutes, until just firm.
    - Meanwhile fry the pancetta on medium heat for 6 minutes, until crisp.
    - Beat the pasteurised eggs with the pecorino cheese and black pepper.
    - Lift the spaghetti into the pancetta. Add the beaten mixture and a small ladleful of the water and toss on the lowest heat for 1 to 2 minutes, until thickened and hot.

- title: Pesto Pasta
  tags: [pasta al pesto, green pasta, basil pasta, Ligurian, Italian, pasta, main, lunch, dinner, summer]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 250 g linguine
    - 50 g basil leaves
    - 30 g walnuts
    - 45 g parmesan, grated
    - 1 garlic clove
    - 5 tbsp olive oil
    - 150 g cherry tomatoes, halved
    - 8 cups water
    - 2 tsp salt
  steps:
    - Boil the linguine in the water with the salt for 10 minutes, until just tender. Drain, keeping a cupful.
    - Blend the basil leaves, walnuts, garlic, parmesan and olive oil to a rough paste.
    - Off the heat, toss the linguine with the paste, the cherry tomatoes and enough kept water to coat.
  notes:
    - "Without a blender, step 2 becomes: Pound the garlic, walnuts and basil leaves to a paste and stir in the parmesan and olive oil."

- title: Creamy Mushroom Pasta
  tags: [mushroom pasta, pasta ai funghi, Italian, pasta, main, dinner, comfort food, mild]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 250 g tagliatelle
    - 350 g mushrooms, sliced
    - 180 ml cream
    - 4 garlic cloves, minced
    - 2 tbsp olive oil
    - 1/2 tsp dried thyme
    - 35 g parmesan, grated
    - 1 tsp lemon juice
    - 1/2 tsp black pepper
    - 8 cups water
    - 2 tsp salt
  steps:
    - Fry the mushrooms in the olive oil on high heat for 8 minutes, stirring little, until well browned.
    - Meanwhile boil the tagliatelle in the water with most of the salt for 8 minutes, until just tender.
    - Add the garlic, thyme, black pepper and remaining salt to the mushrooms for 1 minute, then the cream, and bubble for 2 minutes.
    - Lift in the tagliatelle with a splash of its water and toss with the parmesan and lemon juice.

- title: Vegetable Lasagna
  tags: [lasagna, lasagne, veg lasagna, Italian, pasta, main, dinner, party, make ahead, comfort food, project, freezer]
  servings: 6
  totalTime: 1 h 35 min
  ingredients:
    - 12 lasagna sheets, no-boil
    - 700 g tomato puree
    - 2 zucchini, diced
    - 2 bell peppers, diced
    - 200 g mushrooms, chopped
    - 4 garlic cloves, minced
    - 250 g mozzarella, grated
    - 700 ml milk
    - 50 g butter
    - 50 g plain flour
    - 2 tbsp olive oil
    - 2 tsp dried oregano
    - 2 tsp salt
  steps:
    - Fry the zucchini, bell peppers, mushrooms and garlic in the olive oil on high heat for 8 minutes.
    - Add the tomato puree, oregano and most of the salt and simmer for 10 minutes.
    - Cook the plain flour in the butter for 1 minute. Whisk in the milk and remaining salt and simmer for 5 minutes, until thick.
    - Layer red sauce, lasagna sheets, white sauce and mozzarella four times in a deep dish. Cover with foil and bake at 190°C (375°F) for 25 minutes, then uncovered for 20 minutes, until tender and brown.
    - Rest for 15 minutes before cutting.
  notes:
    - "Without an oven, step 4 becomes: Layer red sauce, lasagna sheets, white sauce and mozzarella in a wide, heavy pan. Cover tightly and cook on very low heat for 35 minutes, until a knife slides through."

- title: Pasta Salad
  tags: [cold pasta salad, Italian pasta salad, Italian, pasta, salad, lunch, side, lunchbox, summer, make ahead, party]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 250 g fusilli
    - 200 g cherry tomatoes, halved
    - 1 cucumber, diced
    - 125 g mozzarella, cubed
    - 1/3 cup olives, sliced
    - 4 tbsp olive oil
    - 2 tbsp red wine vinegar
    - 1 tsp dried oregano
    - 8 cups water
    - 2 tsp salt
  steps:
    - Boil the fusilli in the water with most of the salt for 11 minutes, until fully tender. Drain and rinse cold.
    - Shake the olive oil, red wine vinegar, oregano and remaining salt in a jar.
    - Toss with the fusilli, cherry tomatoes, cucumber, mozzarella and olives. Chill for 30 minutes.

- title: Pad Thai (Thai Rice Noodles with Prawns)
  tags: [phad thai, pad thai noodles, prawn pad thai, Thai, noodles, stir-fry, main, lunch, dinner]
  servings: 2
  totalTime: 45 min
  ingredients:
    - 150 g flat rice noodles
    - 150 g prawns, peeled
    - 100 g firm tofu, diced
    - 2 eggs
    - 100 g bean sprouts
    - 3 garlic cloves, minced
    - 3 spring onions, in lengths
    - 2 tbsp tamarind paste
    - 2 tbsp fish sauce
    - 3 tbsp palm sugar
    - 3 tbsp oil
    - 3 tbsp roasted peanuts, crushed
    - 1 lime
    - 4 cups warm water
  steps:
    - Soak the flat rice noodles in the water for 30 minutes, until bendy. Drain, keeping a little.
    - Stir the tamarind paste, fish sauce and palm sugar with a splash of the kept water.
    - Fry the firm tofu, garlic and prawns in the oil on high heat for 3 minutes, until the prawns are opaque. Push aside and scramble the eggs until set.
    - Add the flat rice noodles and sauce and toss for 3 minutes, until soft.
    - Toss in the bean sprouts and spring onions for 1 minute. Finish with the roasted peanuts and juice of the lime.

- title: Chicken Ramen
  tags: [ramen, shoyu ramen, ramen noodle soup, Japanese, noodles, soup, main, dinner, rainy day, comfort food]
  servings: 2
  totalTime: 40 min
  ingredients:
    - 160 g ramen noodles
    - 250 g boneless chicken thighs
    - 2 eggs
    - 4 cups chicken stock, unsalted
    - 3 tbsp soy sauce
    - 1 tbsp mirin
    - 1 tbsp grated ginger
    - 3 garlic cloves, sliced
    - 2 tsp sesame oil
    - 1 bok choy, quartered
    - 2 spring onions, sliced
    - 6 cups water
  steps:
    - Brown the chicken thighs in the sesame oil on medium-high heat for 3 minutes a side.
    - Add the ginger, garlic, chicken stock, soy sauce and mirin and simmer for 18 minutes, until the meat is cooked through. Lift it out and slice.
    - Boil the eggs in the water for 9 minutes, until set, then cool, peel and halve.
    - Boil the ramen noodles and bok choy in the same water for 3 minutes and drain into bowls.
    - Ladle on the broth and top with the meat, eggs and spring onions.

- title: Thukpa (Tibetan Vegetable Noodle Soup)
  tags: [veg thukpa, Tibetan noodle soup, Tibetan, Himalayan, noodles, soup, main, dinner, winter, one pot]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 150 g wheat noodles
    - 1 1/2 cups shredded cabbage
    - 1 carrot, in matchsticks
    - 1 onion, sliced
    - 2 tomatoes, chopped
    - 4 garlic cloves, minced
    - 1 tbsp grated ginger
    - 1 green chilli, slit
    - 1 1/2 tbsp oil
    - 1 tbsp soy sauce
    - 1/4 tsp Sichuan pepper, crushed
    - 5 1/2 cups water
    - 1 tsp salt
    - 2 tbsp coriander leaves
  steps:
    - Fry the onion, garlic, ginger and green chilli in the oil on medium heat for 4 minutes.
    - Add the tomatoes and cook for 4 minutes, until pulpy.
    - Add the carrot, water, soy sauce, Sichuan pepper and salt and simmer for 8 minutes.
    - Add the wheat noodles and shredded cabbage and boil for 5 minutes, until tender. Top with the coriander leaves.

- title: Khow Suey (Burmese Coconut Noodle Soup)
  tags: [khao suey, khowsuey, veg khow suey, Burmese, noodles, soup, main, dinner, party]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 250 g wheat noodles
    - 400 ml coconut milk
    - 2 carrots, diced
    - 150 g green beans, chopped
    - 2 onions, thinly sliced
    - 8 garlic cloves, sliced
    - 1 tbsp grated ginger
    - 3 tbsp gram flour
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 4 tbsp oil
    - 9 cups water
    - 1 1/2 tsp salt
    - 4 tbsp roasted peanuts
    - 2 limes
  steps:
    - Fry the onions in the oil on medium heat for 10 minutes, then add the garlic until both are golden. Lift out half for topping.
    - Stir in the ginger, gram flour, turmeric and chilli powder for 2 minutes, then whisk in a third of the water.
    - Add the carrots, green beans and salt and simmer for 10 minutes. Add the coconut milk and cook gently for 5 minutes.
    - Boil the wheat noodles in the rest of the water for 4 minutes, until tender, and drain into bowls.
    - Ladle on the soup and top with the kept onions and garlic, the roasted peanuts and juice of the limes.

- title: Chilli Garlic Peanut Noodles
  tags: [peanut noodles, sesame noodles, peanut butter noodles, Chinese, noodles, main, lunch, dinner, spicy, beginner, budget]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 180 g wheat noodles
    - 3 tbsp peanut butter
    - 2 tbsp soy sauce
    - 1 tbsp rice vinegar
    - 2 tsp sugar
    - 3 garlic cloves, minced
    - 2 tsp chilli flakes
    - 2 tsp sesame seeds
    - 2 tbsp oil
    - 1/2 cucumber, in matchsticks
    - 6 cups water
  steps:
    - Put the garlic, chilli flakes and sesame seeds in a heatproof bowl. Heat the oil until shimmering and pour it over.
    - Stir in the peanut butter, soy sauce, rice vinegar and sugar.
    - Boil the wheat noodles in the water for 4 minutes, until tender. Thin the sauce with a small ladleful of the water, then drain.
    - Toss together and top with the cucumber.

- title: Chicken Pho (Vietnamese Rice Noodle Soup)
  tags: [pho, pho ga, Vietnamese, noodles, soup, main, lunch, dinner, light, sick day]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 800 g chicken legs
    - 300 g flat rice noodles
    - 1 onion, halved
    - 50 g ginger, sliced
    - 3 star anise
    - 1 cinnamon stick
    - 1 tbsp coriander seeds
    - 3 tbsp fish sauce
    - 2 tsp sugar
    - 1 tsp salt
    - 16 cups water
    - 120 g bean sprouts
    - 1/2 cup Thai basil
    - 1 red chilli, sliced
    - 1 lime
  steps:
    - Char the onion and ginger in a dry pot on high heat for 6 minutes. Add the star anise, cinnamon stick and coriander seeds for 1 minute.
    - Add the chicken legs, salt and half of the water. Skim, then simmer gently for 50 minutes, until cooked through and tender.
    - Shred the meat. Strain the broth and season with the fish sauce and sugar.
    - Boil the flat rice noodles in the rest of the water for 5 minutes, adding the bean sprouts for the last minute. Drain into bowls.
    - Add the meat and boiling broth, then the Thai basil, red chilli and juice of the lime.
  notes:
    - "In a pressure cooker, step 2 becomes: Move to the cooker with the chicken legs, salt and half of the water. Pressure cook for 15 minutes (4 whistles), until cooked through, and let the pressure fall."
