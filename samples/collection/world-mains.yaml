- title: Thai Green Curry with Chicken
  tags: [Thai green curry, green curry, gaeng keow wan, Thai, curry, main, lunch, dinner, spicy, one pot]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g boneless chicken thighs, sliced
    - 400 ml coconut milk
    - 3 tbsp vegetarian green curry paste
    - 200 g eggplant, cubed
    - 1 cup water
    - 4 makrut lime leaves, torn
    - 1 1/2 tbsp fish sauce
    - 2 tsp palm sugar
    - 1 tbsp oil
    - 1/2 cup Thai basil
  steps:
    - Boil a quarter of the coconut milk with the oil on medium heat for 3 minutes, until thick. Fry the vegetarian green curry paste in it for 2 minutes.
    - Stir in the chicken thighs, then the water, makrut lime leaves and remaining coconut milk. Simmer for 8 minutes.
    - Add the eggplant and simmer for 8 minutes, until it is soft and the meat is cooked through.
    - Season with the fish sauce and palm sugar and stir in the Thai basil.

- title: Thai Red Curry with Vegetables and Tofu
  tags: [Thai red curry, veg Thai curry, red curry, gaeng phet, Thai, curry, main, lunch, dinner, spicy]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 250 g firm tofu, cubed
    - 200 g broccoli, in florets
    - 1 red bell pepper, sliced
    - 1 carrot, sliced
    - 400 ml coconut milk
    - 6 dried red chillies
    - 2 lemongrass stalks, finely sliced
    - 20 g galangal, chopped
    - 3 shallots
    - 4 garlic cloves
    - 2 tsp ground coriander
    - 2 tbsp oil
    - 3 tbsp soy sauce
    - 1 tbsp brown sugar
    - 1 cup hot water
  steps:
    - Soak the red chillies in the water for 15 minutes. Blend them with the lemongrass, galangal, shallots, garlic, ground coriander and a little of the water until smooth.
    - Fry the paste in the oil on medium heat for 5 minutes, until fragrant.
    - Add the coconut milk, carrot, soy sauce, brown sugar and remaining water and simmer for 5 minutes.
    - Add the broccoli, red bell pepper and firm tofu and simmer for 5 minutes, until just tender.
  notes:
    - "Without a blender, step 1 becomes: Soak the red chillies in the water for 15 minutes and lift out. Pound to a paste with the lemongrass, galangal, shallots, garlic and ground coriander."

- title: Thai Basil Chicken
  tags: [pad kra pao, pad krapow gai, basil chicken, Thai, stir-fry, main, lunch, dinner, spicy, high protein]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 450 g minced chicken
    - 1 1/2 cups holy basil
    - 6 garlic cloves
    - 4 red chillies
    - 1 tbsp oyster sauce
    - 1 tbsp soy sauce
    - 2 tsp fish sauce
    - 1 tsp sugar
    - 2 tbsp oil
    - 3 tbsp water
  steps:
    - Pound the garlic and red chillies roughly and fry in the oil on high heat for 30 seconds.
    - Add the minced chicken and stir-fry for 6 minutes, breaking it up, until cooked through.
    - Add the oyster sauce, soy sauce, fish sauce, sugar and water and toss for 1 minute.
    - Off the heat, fold in the holy basil until wilted.

- title: Vegetable and Tofu Stir-Fry
  tags: [stir fry vegetables, tofu stir fry, veg stir fry, Chinese, stir-fry, main, dinner, healthy, high protein, light]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 300 g firm tofu, cubed and patted dry
    - 200 g broccoli, in small florets
    - 1 bell pepper, sliced
    - 1 carrot, thinly sliced
    - 3 garlic cloves, minced
    - 2 tsp grated ginger
    - 3 tbsp soy sauce
    - 2 tsp rice vinegar
    - 1 tsp sugar
    - 2 tbsp cornstarch
    - 3 tbsp oil
    - 1/2 cup water
  steps:
    - Toss the firm tofu in most of the cornstarch and fry in half of the oil on medium-high heat for 8 minutes, until crisp. Lift out.
    - Mix the soy sauce, rice vinegar, sugar, water and remaining cornstarch.
    - Stir-fry the broccoli, carrot and bell pepper in the rest of the oil on high heat for 4 minutes, adding the garlic and ginger at the end.
    - Add the sauce and firm tofu and toss for 1 minute, until glossy.

- title: Kung Pao Chicken
  tags: [gong bao chicken, kung po chicken, Sichuan, Chinese, stir-fry, main, dinner, spicy, high protein]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 450 g chicken breast, diced small
    - 1/2 cup roasted peanuts
    - 10 dried red chillies, snipped
    - 1 tsp Sichuan pepper
    - 5 spring onions, in short lengths
    - 3 garlic cloves, sliced
    - 2 tsp grated ginger
    - 3 tbsp soy sauce
    - 1 1/2 tbsp black vinegar
    - 1 tbsp sugar
    - 1 tbsp cornstarch
    - 3 tbsp oil
    - 3 tbsp water
  steps:
    - Toss the chicken breast with a third of the soy sauce and most of the cornstarch and leave for 10 minutes.
    - Mix the black vinegar, sugar and water with the rest of the soy sauce and cornstarch.
    - Sizzle the red chillies and Sichuan pepper in the oil for 20 seconds. Add the chicken breast and stir-fry on high heat for 5 minutes, until cooked through.
    - Add the garlic, ginger and spring onions for 1 minute, then the sauce and roasted peanuts, and toss until shiny.

- title: Teriyaki Chicken
  tags: [chicken teriyaki, Japanese, main, dinner, lunchbox, high protein, kids, mild]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 500 g boneless chicken thighs
    - 3 tbsp soy sauce
    - 3 tbsp mirin
    - 1 tbsp sugar
    - 1 tsp grated ginger
    - 2 tsp oil
    - 1 tsp sesame seeds
  steps:
    - Stir together the soy sauce, mirin, sugar and ginger.
    - Fry the chicken thighs in the oil on medium heat for 6 minutes a side, until brown and 74°C (165°F) inside. Spoon off the fat.
    - Add the sauce and bubble for 3 minutes, turning the meat, until sticky.
    - Slice and sprinkle with the sesame seeds.

- title: Vegetable Sushi Rolls
  tags: [sushi, veg sushi, maki rolls, avocado and cucumber maki, Japanese, rice, main, lunch, party, light]
  servings: 3
  totalTime: 1 h 20 min
  ingredients:
    - 1 1/2 cups sushi rice, rinsed well
    - 1 3/4 cups water
    - 5 nori sheets
    - 1 avocado, sliced
    - 1 cucumber, in thin strips
    - 1 carrot, in thin strips
    - 4 tbsp rice vinegar
    - 1 1/2 tbsp sugar
    - 1 tsp salt
    - 3 tbsp soy sauce
  steps:
    - Soak the sushi rice in the water for 20 minutes.
    - Bring to a boil, cover and cook on low heat for 12 minutes. Rest, covered, for 10 minutes.
    - Dissolve the sugar and salt in the rice vinegar, fold in and fan until just warm.
    - Spread thinly over the nori sheets, leaving the far edge bare. Lay the avocado, cucumber and carrot across and roll tightly with a mat.
    - Slice with a wet knife and dip in the soy sauce.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook for 4 minutes (1 whistle) and let the pressure fall by itself."

- title: Bibimbap (Korean Mixed Rice Bowl)
  tags: [bibimbop, Korean rice bowl, Korean, rice, main, lunch, dinner, healthy]
  servings: 2
  totalTime: 40 min
  ingredients:
    - 1 cup short-grain rice, rinsed
    - 1 1/4 cups water
    - 150 g spinach
    - 1 carrot, in matchsticks
    - 120 g mushrooms, sliced
    - 100 g bean sprouts
    - 2 eggs
    - 2 tbsp gochujang
    - 1 tbsp soy sauce
    - 1 tbsp sesame oil
    - 1 tsp sugar
    - 2 garlic cloves, minced
    - 2 tbsp oil
    - 1/4 tsp salt
  steps:
    - Bring the short-grain rice and water to a boil, cover and cook on low heat for 13 minutes. Rest for 10 minutes.
    - Using half of the oil, stir-fry the carrot, bean sprouts and spinach one after another for 2 minutes each, with the salt and garlic. Brown the mushrooms with the soy sauce.
    - Fry the eggs in the rest of the oil for 3 minutes, until set.
    - Stir the gochujang with the sesame oil and sugar.
    - Arrange everything in wedges over the short-grain rice, add the sauce and mix at the table.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the short-grain rice in the water for 4 minutes (1 whistle) and let the pressure fall."

- title: Nasi Goreng (Indonesian Fried Rice)
  tags: [Indonesian fried rice, Indonesian, Malaysian, rice, main, lunch, dinner, leftovers, spicy]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 3 cups cooked rice, chilled
    - 150 g chicken breast, diced small
    - 2 eggs
    - 4 shallots
    - 3 garlic cloves
    - 2 red chillies
    - 1/2 tsp shrimp paste
    - 2 tbsp kecap manis
    - 2 tsp soy sauce
    - 3 tbsp oil
    - 1/2 cucumber, sliced
  steps:
    - Pound the shallots, garlic, red chillies and shrimp paste together.
    - Fry the eggs in the oil on medium-high heat for 3 minutes, until set and crisp edged. Lift out.
    - Fry the paste for 2 minutes, add the chicken breast and stir for 5 minutes, until cooked through.
    - Add the rice, kecap manis and soy sauce and toss on high heat for 4 minutes, until steaming hot.
    - Top with the eggs and cucumber.

- title: Chicken Satay
  tags: [sate ayam, satay skewers, Indonesian, Malaysian, grill, main, starter, party, high protein]
  servings: 4
  totalTime: 1 h 30 min
  ingredients:
    - 600 g boneless chicken thighs, in strips
    - 200 ml coconut milk
    - 5 tbsp peanut butter
    - 1 lemongrass stalk, minced
    - 3 garlic cloves, grated
    - 1 tsp turmeric
    - 2 tsp ground coriander
    - 3 tbsp soy sauce
    - 2 tbsp brown sugar
    - 1 tsp chilli flakes
    - 1 tbsp lime juice
    - 1 tbsp oil
  steps:
    - Mix the chicken thighs with the lemongrass, garlic, turmeric, ground coriander, a splash of the coconut milk and half of the soy sauce and brown sugar. Chill for 1 hour and thread on skewers.
    - Simmer the peanut butter and chilli flakes with the rest of the coconut milk, soy sauce and brown sugar for 3 minutes. Add the lime juice.
    - Brush the skewers with the oil and cook in a grill pan on medium-high heat for 10 to 12 minutes, turning, until charred and cooked through.
    - Serve with the sauce.
  notes:
    - "In an air fryer, step 3 becomes: Brush the skewers with the oil and air fry at 200°C (400°F) for 10 to 12 minutes, turning once, until cooked through."

- title: Falafel
  tags: [felafel, chickpea fritters, Lebanese, Middle Eastern, fritters, main, snack, party, high protein]
  servings: 4
  totalTime: 13 h
  ingredients:
    - 1 1/4 cups dried chickpeas
    - 4 cups water
    - 1 small onion, chopped
    - 4 garlic cloves
    - 1 cup parsley
    - 1/2 cup coriander leaves
    - 2 tsp ground cumin
    - 2 tsp ground coriander
    - 1/2 tsp baking powder
    - 1 1/4 tsp salt
    - 500 ml oil, for frying
  steps:
    - Soak the chickpeas in the water for 12 hours. Drain and dry well; do not boil them.
    - Grind with the onion, garlic, parsley, coriander leaves, ground cumin, ground coriander and salt to fine crumbs that hold when pressed. Chill for 30 minutes.
    - Mix in the baking powder and shape into small patties.
    - Fry in the oil at 175°C (350°F) for 5 minutes, turning, until deep brown and cooked to the centre.
  notes:
    - "In an air fryer, step 4 becomes: Brush well with a little of the oil and air fry at 190°C (375°F) for 15 minutes, turning once, until brown and cooked to the centre."
    - "In an oven, step 4 becomes: Brush well with a little of the oil and bake at 200°C (400°F) for 25 minutes, turning once, until cooked to the centre."

- title: Chicken Shawarma
  tags: [shawarma, shawarma roll, shawarma wrap, Lebanese, Middle Eastern, wrap, main, lunch, dinner, high protein]
  servings: 4
  totalTime: 1 h 30 min
  ingredients:
    - 600 g boneless chicken thighs
    - 4 pita breads
    - 1 cup thick yogurt
    - 2 tbsp tahini
    - 5 garlic cloves, grated
    - 3 tbsp lemon juice
    - 2 tsp ground cumin
    - 2 tsp paprika
    - 1/2 tsp ground allspice
    - 2 tbsp olive oil
    - 1 1/4 tsp salt
    - 2 tomatoes, sliced
    - 4 gherkins, sliced
  steps:
    - Coat the chicken thighs with the ground cumin, paprika, ground allspice, olive oil, a quarter of the yogurt and most of the garlic, lemon juice and salt. Chill for 1 hour.
    - Stir the tahini with the remaining yogurt, garlic, lemon juice and salt.
    - Sear the chicken thighs on medium-high heat for 6 to 7 minutes a side, until charred and cooked through.
    - Slice thinly and roll in the warmed pita breads with the sauce, tomatoes and gherkins.
  notes:
    - "In an oven, step 3 becomes: Roast the chicken thighs at 220°C (425°F) for 25 minutes, until browned and cooked through."
    - "In an air fryer, step 3 becomes: Air fry the chicken thighs at 200°C (400°F) for 16 to 18 minutes, turning once, until cooked through."

- title: Lamb Kofta Kebabs
  tags: [kafta, kofte, lamb kofta, Lebanese, Middle Eastern, kebab, grill, main, dinner, party, high protein]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 500 g minced lamb
    - 1 onion, grated and squeezed dry
    - 1/2 cup finely chopped parsley
    - 1 tsp ground allspice
    - 1/4 tsp ground cinnamon
    - 1/2 tsp black pepper
    - 1 tsp salt
    - 1 tbsp olive oil
    - 1 tsp sumac
  steps:
    - Knead the minced lamb, onion, parsley, ground allspice, ground cinnamon, black pepper and salt for 3 minutes, until tacky. Chill for 30 minutes.
    - Mould into eight long kebabs and brush with the olive oil.
    - Cook in a grill pan on medium-high heat for 10 to 12 minutes, turning, until cooked through, 71°C (160°F) inside.
    - Sprinkle with the sumac.
  notes:
    - "In an air fryer, step 3 becomes: Air fry at 190°C (375°F) for 10 to 12 minutes, turning once, until cooked through."

- title: Mujadara (Lentils and Rice with Fried Onions)
  tags: [mujaddara, mejadra, Lebanese, Middle Eastern, rice, main, lunch, dinner, budget, comfort food]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1 cup brown lentils, rinsed
    - 3/4 cup basmati rice, rinsed
    - 4 onions, thinly sliced
    - 6 tbsp olive oil
    - 2 tsp cumin seeds
    - 1/2 tsp ground allspice
    - 4 cups water
    - 1 1/2 tsp salt
  steps:
    - Fry the onions in the olive oil on medium heat for 25 minutes, until dark brown, adding the cumin seeds at the end. Set half aside.
    - Meanwhile simmer the brown lentils in the water, covered, for 15 minutes, until nearly tender.
    - Add the basmati rice, ground allspice, salt and the onions from the pan. Cover and cook on low heat for 18 minutes, until dry and tender.
    - Rest for 10 minutes and heap the kept onions on top.
  notes:
    - "In a pressure cooker, steps 2 and 3 become: Pressure cook the brown lentils, basmati rice, ground allspice, salt and the onions from the pan with three quarters of the water for 9 minutes (3 whistles), until tender. Let the pressure fall."

- title: Chicken Kabsa (Arabian Spiced Rice)
  tags: [kabsa, machboos, majboos, Saudi, Middle Eastern, rice, main, lunch, dinner, party, one pot]
  servings: 4
  totalTime: 1 h 30 min
  ingredients:
    - 800 g chicken, on the bone
    - 2 cups basmati rice
    - 2 onions, chopped
    - 3 tomatoes, grated
    - 1 carrot, grated
    - 4 garlic cloves, minced
    - 2 dried limes, pierced
    - 5 cardamom pods
    - 1 cinnamon stick
    - 2 tsp ground coriander
    - 1 tsp black pepper
    - 3 tbsp ghee
    - 3 1/4 cups water
    - 2 1/2 tsp salt
    - 3 tbsp raisins
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Brown the onions and chicken in the ghee on medium-high heat for 10 minutes.
    - Add the garlic, cardamom pods, cinnamon stick, ground coriander, black pepper and tomatoes and cook for 5 minutes.
    - Add the water, dried limes and salt, cover and simmer for 20 minutes.
    - Stir in the basmati rice, carrot and raisins. Cover and cook on low heat for 18 minutes, until the grains are tender and the chicken is cooked through.
    - Rest for 10 minutes and fluff.
  notes:
    - "In a pressure cooker, steps 4 and 5 become: Add the basmati rice, carrot, raisins, dried limes, salt and three quarters of the water. Pressure cook for 8 minutes (2 whistles), until the chicken is cooked through, and let the pressure fall."

- title: Chicken Tacos
  tags: [tacos, tacos de pollo, Mexican, main, dinner, party, high protein]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 500 g boneless chicken thighs
    - 12 small corn tortillas
    - 1 onion, finely chopped
    - 1 avocado, diced
    - 1/2 cup coriander leaves
    - 3 garlic cloves, grated
    - 2 tsp smoked paprika
    - 1 tsp ground cumin
    - 1/2 tsp chilli powder
    - 3 tbsp lime juice
    - 2 tbsp oil
    - 1 tsp salt
  steps:
    - Rub the chicken thighs with the garlic, smoked paprika, ground cumin, chilli powder, salt and half of the lime juice.
    - Fry in the oil on medium-high heat for 6 minutes a side, until cooked through. Rest and chop.
    - Warm the corn tortillas in a dry pan for 20 seconds a side.
    - Fill with the meat, onion, avocado and coriander leaves and sprinkle with the remaining lime juice.

- title: Vegetable Quesadillas
  tags: [quesadilla, veg quesadilla, cheese quesadilla, Mexican, main, snack, lunch, kids, lunchbox, beginner, cheesy]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 4 flour tortillas
    - 160 g cheddar cheese, grated
    - 1 bell pepper, diced
    - 1/2 cup sweetcorn
    - 1 small onion, diced
    - 1 jalapeno, chopped
    - 1/2 tsp ground cumin
    - 1 1/2 tbsp oil
    - 1/4 tsp salt
  steps:
    - Fry the onion, bell pepper, sweetcorn and jalapeno in half of the oil on high heat for 4 minutes. Add the ground cumin and salt.
    - Cover one side of the flour tortillas with the cheddar cheese and the filling and fold over.
    - Cook in the rest of the oil on medium heat for 2 minutes a side, until crisp and melted. Cut into wedges.

- title: Bean and Rice Burritos
  tags: [burrito, bean burrito, veg burrito, Mexican, Tex-Mex, wrap, main, lunch, dinner, leftovers, budget]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 4 large flour tortillas
    - 2 1/2 cups cooked black beans
    - 2 cups cooked rice
    - 2 tomatoes, diced
    - 1 onion, chopped
    - 3 garlic cloves, minced
    - 100 g cheddar cheese, grated
    - 4 tbsp sour cream
    - 1 1/2 tsp ground cumin
    - 1/2 tsp chilli powder
    - 1 tbsp lime juice
    - 2 tbsp oil
    - 1/2 cup water
    - 1 tsp salt
  steps:
    - Soften the onion and garlic in the oil on medium heat for 5 minutes.
    - Add the black beans, ground cumin, chilli powder, water and salt. Simmer for 8 minutes, mashing, until thick.
    - Reheat the rice until steaming and toss with the lime juice.
    - Warm the flour tortillas and fill with the rice, black beans, cheddar cheese, tomatoes and sour cream. Fold in the sides and roll tightly.
    - Toast seam down on medium heat for 2 minutes, until sealed.

- title: Bean Enchiladas
  tags: [enchiladas, veg enchiladas, Mexican, Tex-Mex, main, dinner, party, comfort food, make ahead]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 8 corn tortillas
    - 2 1/2 cups cooked kidney beans
    - 500 g tomato puree
    - 180 g cheddar cheese, grated
    - 1 onion, chopped
    - 1 bell pepper, diced
    - 3 garlic cloves, minced
    - 1 tbsp paprika
    - 2 tsp ground cumin
    - 1 tsp dried oregano
    - 3 tbsp oil
    - 3/4 cup water
    - 1 1/4 tsp salt
  steps:
    - Fry the garlic, paprika, ground cumin and oregano in a third of the oil for 30 seconds. Add the tomato puree, water and half of the salt and simmer for 10 minutes.
    - Soften the onion and bell pepper in half of the remaining oil. Crush in the kidney beans with the remaining salt and a ladleful of sauce.
    - Soften the corn tortillas in the last of the oil for 10 seconds a side and roll them around the filling.
    - Pack in a dish, cover with the sauce and cheddar cheese and bake at 190°C (375°F) for 20 minutes, until bubbling.
  notes:
    - "Without an oven, step 4 becomes: Pack in a wide pan on a layer of sauce and top with the rest and the cheddar cheese. Cover and cook on low heat for 8 minutes, until melted."

- title: Mexican Rice
  tags: [arroz rojo, Spanish rice, Mexican red rice, Mexican, rice, side, main, lunch, dinner, one pot, budget]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 1/2 cups long-grain rice, rinsed and drained well
    - 3 tomatoes, grated
    - 1 onion, finely chopped
    - 2 garlic cloves, minced
    - 1 carrot, diced small
    - 1/2 cup peas
    - 1 jalapeno, slit
    - 3 tbsp oil
    - 2 1/4 cups vegetable stock
    - 3/4 tsp salt
  steps:
    - Stir the long-grain rice in the oil on medium heat for 5 minutes, until pale gold.
    - Add the onion and garlic for 2 minutes, then the tomatoes, and cook for 3 minutes.
    - Add the vegetable stock, carrot, peas, jalapeno and salt. Cover and cook on low heat for 17 minutes, until absorbed.
    - Rest for 10 minutes and fluff.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the carrot, peas, jalapeno, salt and three quarters of the vegetable stock. Pressure cook for 5 minutes (2 whistles) and let the pressure fall."

- title: Chilli con Carne
  tags: [chili con carne, beef chili, chili, Tex-Mex, American, stew, main, dinner, one pot, make ahead, high protein, winter, freezer]
  servings: 4
  totalTime: 1 h 15 min
  ingredients:
    - 500 g minced beef
    - 2 1/2 cups cooked kidney beans
    - 5 tomatoes, chopped
    - 1 onion, chopped
    - 1 red bell pepper, diced
    - 4 garlic cloves, minced
    - 2 tbsp tomato paste
    - 1 tbsp ground cumin
    - 1 tbsp smoked paprika
    - 1 tsp chilli powder
    - 1 tsp dried oregano
    - 1 tbsp oil
    - 1 1/2 cups water
    - 1 1/2 tsp salt
  steps:
    - Brown the minced beef in the oil on high heat for 8 minutes. Add the onion and red bell pepper and cook for 5 minutes.
    - Stir in the garlic, tomato paste, ground cumin, smoked paprika, chilli powder and oregano for 1 minute.
    - Add the tomatoes, kidney beans, water and salt. Simmer, part covered, for 50 minutes, until thick and cooked through.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the tomatoes, kidney beans, salt and half of the water. Pressure cook for 15 minutes (4 whistles) and let the pressure fall."
    - "In a slow cooker, step 3 becomes: Move to the slow cooker with the tomatoes, kidney beans, salt and a third of the water. Cook on low for 6 hours, until thick."

- title: Mushroom Risotto
  tags: [risotto, risotto ai funghi, Italian, rice, main, dinner, comfort food, mild]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 300 g arborio rice
    - 350 g mushrooms, sliced
    - 1 onion, finely chopped
    - 2 garlic cloves, minced
    - 5 cups vegetable stock, hot
    - 60 g parmesan, grated
    - 50 g butter
    - 2 tbsp olive oil
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Brown the mushrooms with the garlic and salt in the olive oil on high heat for 7 minutes. Lift out.
    - Soften the onion in half of the butter on medium heat, then stir in the arborio rice for 2 minutes.
    - Add the vegetable stock a ladle at a time, stirring, for 18 to 20 minutes, until creamy with a slight bite.
    - Off the heat, beat in the mushrooms, parmesan, black pepper and remaining butter. Cover for 2 minutes.
  notes:
    - "In a pressure cooker, step 3 becomes: Add two thirds of the vegetable stock and pressure cook for 5 minutes (1 whistle). Release the pressure and stir in enough of the rest to make it flow."

- title: Ratatouille (French Vegetable Stew)
  tags: [Provencal vegetable stew, French, stew, main, side, dinner, healthy, summer, make ahead]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 400 g eggplant, cubed
    - 2 zucchini, cubed
    - 2 bell peppers, chopped
    - 5 tomatoes, chopped
    - 1 onion, sliced
    - 4 garlic cloves, sliced
    - 6 tbsp olive oil
    - 1 tsp dried thyme
    - 1 1/4 tsp salt
    - 10 basil leaves
  steps:
    - Brown the eggplant in half of the olive oil on medium-high heat for 8 minutes and lift out. Brown the zucchini in a little more and lift out.
    - Soften the onion, bell peppers and garlic in the rest for 8 minutes.
    - Add the tomatoes, thyme and salt and return the eggplant and zucchini. Simmer on low heat for 25 minutes, until soft but still in pieces.
    - Tear in the basil leaves.

- title: Roast Chicken
  tags: [whole roast chicken, roasted chicken, lemon garlic roast chicken, British, roast, main, dinner, party, Christmas, high protein]
  servings: 4
  totalTime: 1 h 45 min
  ingredients:
    - 1500 g whole chicken
    - 50 g butter, softened
    - 6 garlic cloves, grated
    - 1 lemon, halved
    - 2 onions, thickly sliced
    - 2 tsp thyme leaves
    - 2 tsp salt
    - 1 tsp black pepper
  steps:
    - Pat the whole chicken dry. Mash the butter with the garlic, thyme leaves, salt and black pepper and rub it over and under the skin.
    - Put the lemon inside and tie the legs.
    - Set on the onions in a tin and roast at 200°C (400°F) for 70 to 80 minutes, until the thigh is 74°C (165°F) and the juices run clear.
    - Rest for 15 minutes, carve and spoon on the juices.
  notes:
    - "Without an oven, step 3 becomes: Brown it all over in a heavy pot on medium heat for 12 minutes. Slip the onions underneath, cover tightly and cook on low heat for 60 to 70 minutes, until the thigh is 74°C (165°F)."
    - "In an air fryer, step 3 becomes: Air fry breast down at 180°C (350°F) for 35 minutes. Turn onto the onions and cook for 25 to 30 minutes, until the thigh is 74°C (165°F)."

- title: Grilled Chicken Breast
  tags: [grilled chicken, lemon herb chicken, pan grilled chicken, Mediterranean, grill, main, lunch, dinner, high protein, healthy, light, low carb]
  servings: 2
  totalTime: 50 min
  ingredients:
    - 400 g chicken breast
    - 2 tbsp olive oil
    - 1 1/2 tbsp lemon juice
    - 3 garlic cloves, grated
    - 1 tsp dried oregano
    - 1/2 tsp paprika
    - 3/4 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Pound the chicken breast to an even 2 cm.
    - Coat with the olive oil, lemon juice, garlic, oregano, paprika, salt and black pepper and chill for 30 minutes.
    - Cook in a grill pan on medium-high heat for 5 to 6 minutes a side, until 74°C (165°F) inside.
    - Rest for 5 minutes and slice across the grain.
  notes:
    - "In an air fryer, step 3 becomes: Air fry at 190°C (375°F) for 12 to 14 minutes, turning once, until 74°C (165°F) inside."
    - "In an oven, step 3 becomes: Bake at 220°C (425°F) for 16 to 18 minutes, until 74°C (165°F) inside."

- title: Shepherd's Pie
  tags: [shepherds pie, lamb and potato pie, British, Irish, pie, main, dinner, comfort food, winter, make ahead]
  servings: 4
  totalTime: 1 h 25 min
  ingredients:
    - 500 g minced lamb
    - 800 g potatoes, peeled and quartered
    - 1 onion, chopped
    - 2 carrots, diced
    - 3/4 cup peas
    - 2 tbsp tomato paste
    - 1 tbsp Worcestershire sauce
    - 1 1/2 tbsp plain flour
    - 1 tsp dried thyme
    - 50 g butter
    - 80 ml milk
    - 7 cups water
    - 2 tsp salt
  steps:
    - Brown the minced lamb on high heat for 6 minutes, then add the onion and carrots for 5 minutes.
    - Stir in the plain flour, tomato paste, Worcestershire sauce, thyme, half of the salt and enough of the water to barely cover. Simmer for 25 minutes, until thick and cooked through, and add the peas.
    - Meanwhile boil the potatoes in the remaining water and salt for 18 minutes, until soft. Drain and mash with the butter and milk.
    - Spread over the meat in a dish, rough up with a fork and bake at 200°C (400°F) for 25 minutes, until golden.
  notes:
    - "Without an oven, step 4 becomes: Spread over the meat in its pan, cover and heat on low for 10 minutes, until bubbling at the edges; the top stays soft."

- title: Beef Stew
  tags: [beef and vegetable stew, beef casserole, Irish, British, stew, main, dinner, winter, one pot, comfort food, make ahead, freezer]
  servings: 4
  totalTime: 2 h 40 min
  ingredients:
    - 700 g stewing beef, cubed
    - 3 potatoes, in chunks
    - 3 carrots, in chunks
    - 2 onions, chopped
    - 3 tbsp plain flour
    - 2 tbsp tomato paste
    - 3 cups beef stock
    - 2 bay leaves
    - 1 tsp dried thyme
    - 3 tbsp oil
    - 1 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Toss the stewing beef with the plain flour, salt and black pepper. Brown in batches in the oil on high heat.
    - Add the onions and tomato paste and stir for 5 minutes, then add the beef stock, bay leaves and thyme, scraping the pot.
    - Cover and simmer on low heat for 90 minutes.
    - Add the potatoes and carrots and simmer for 35 minutes, until the meat yields to a fork.
  notes:
    - "In a pressure cooker, step 3 becomes: Pressure cook for 25 minutes (6 to 7 whistles) and let the pressure fall by itself."
    - "In a slow cooker, steps 3 and 4 become: Move to the slow cooker with the potatoes and carrots and cook on low for 8 hours, until the meat yields to a fork."

- title: Fish and Chips
  tags: [fish n chips, battered fish, British, main, dinner, comfort food, kids]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 600 g white fish fillets
    - 800 g potatoes, in thick fingers
    - 180 g plain flour
    - 240 ml soda water, cold
    - 1 1/2 tsp baking powder
    - 1 1/2 tsp salt
    - 1000 ml oil, for frying
    - 1 tbsp vinegar
  steps:
    - Rinse and dry the potatoes. Fry in batches in the oil at 150°C (300°F) for 8 minutes, until soft but pale.
    - Dry the white fish fillets, season with a third of the salt and dust with a little of the plain flour.
    - Whisk the remaining plain flour with the baking powder, soda water and half of the remaining salt.
    - Dip the fillets and fry at 185°C (365°F) for 6 minutes, until crisp and opaque right through.
    - Fry the potatoes again for 3 minutes, until golden. Sprinkle with the vinegar and the last of the salt.

- title: Lemon Garlic Butter Salmon
  tags: [pan seared salmon, salmon, lemon butter fish, European, fish, main, dinner, high protein, healthy, beginner, low carb]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 2 salmon fillets
    - 1 1/2 tbsp butter
    - 3 garlic cloves, minced
    - 1 1/2 tbsp lemon juice
    - 2 tsp olive oil
    - 1/2 tsp salt
    - 1/4 tsp black pepper
    - 1 tbsp chopped dill
  steps:
    - Pat the salmon fillets dry and season with the salt and black pepper.
    - Fry skin down in the olive oil on medium-high heat for 5 minutes, then turn for 3 minutes, until they flake, 63°C (145°F) inside. Lift out.
    - Melt the butter in a pan on low heat and cook the garlic for 1 minute. Add the lemon juice and dill and spoon over.
  notes:
    - "In an oven, step 2 becomes: Rub with the olive oil and bake at 200°C (400°F) for 12 to 14 minutes, until they flake."
    - "In an air fryer, step 2 becomes: Rub with the olive oil and air fry at 200°C (400°F) for 8 to 10 minutes, until they flake."

- title: Chicken and Prawn Paella
  tags: [paella, paella mixta, Spanish, rice, main, lunch, dinner, party, one pot]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 300 g paella rice
    - 350 g boneless chicken thighs, cubed
    - 250 g prawns, peeled
    - 1 red bell pepper, sliced
    - 2 tomatoes, grated
    - 1/2 cup peas
    - 4 garlic cloves, minced
    - 4 cups chicken stock, hot
    - 1 pinch saffron
    - 1 1/2 tsp smoked paprika
    - 4 tbsp olive oil
    - 1 tsp salt
    - 1 lemon, in wedges
  steps:
    - Brown the chicken thighs with the salt in the olive oil in a very wide pan on medium-high heat for 6 minutes.
    - Add the red bell pepper, garlic, tomatoes and smoked paprika and cook for 6 minutes, until thick.
    - Stir in the paella rice, saffron and chicken stock. Simmer uncovered, without stirring, for 13 minutes.
    - Press in the prawns and peas and cook on low heat for 8 minutes, turning the prawns once, until all is cooked through and the base crackles.
    - Rest under a cloth for 5 minutes and add the lemon.

- title: Jollof Rice
  tags: [jollof, Nigerian jollof, Nigerian, West African, African, rice, main, lunch, dinner, party, spicy, one pot]
  servings: 4
  totalTime: 1 h 5 min
  ingredients:
    - 2 cups parboiled rice, rinsed
    - 4 tomatoes
    - 2 red bell peppers
    - 1 habanero chilli
    - 2 onions, sliced
    - 3 tbsp tomato paste
    - 5 tbsp oil
    - 2 tsp curry powder
    - 1 tsp dried thyme
    - 2 bay leaves
    - 2 1/2 cups vegetable stock
    - 1 1/4 tsp salt
  steps:
    - Blend the tomatoes, red bell peppers, habanero chilli and half of the onions.
    - Fry the other onions in the oil on medium heat for 4 minutes, then the tomato paste, curry powder, thyme and bay leaves for 2 minutes.
    - Add the puree and cook for 15 minutes, until the oil separates.
    - Stir in the parboiled rice, vegetable stock and salt. Seal with foil and a lid and cook on low heat for 30 minutes, until tender.
    - Rest for 5 minutes and fluff.
  notes:
    - "In a pressure cooker, step 4 becomes: Stir in the vegetable stock and salt, scraping the base, and add the parboiled rice. Pressure cook for 8 minutes (3 whistles) and let the pressure fall."

- title: Moroccan Chicken Tagine
  tags: [chicken tagine, tajine, chicken with preserved lemon and olives, Moroccan, North African, African, stew, main, dinner, one pot, mild]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 900 g chicken thighs, on the bone
    - 2 onions, finely sliced
    - 4 garlic cloves, minced
    - 1 preserved lemon, in strips
    - 1/2 cup green olives
    - 1 1/2 tsp ground ginger
    - 1/2 tsp turmeric
    - 1 pinch saffron
    - 3 tbsp olive oil
    - 1 cup water
    - 3/4 tsp salt
    - 1/4 cup coriander leaves
  steps:
    - Rub the chicken thighs with the garlic, ground ginger, turmeric and salt. Colour lightly in the olive oil on medium heat for 8 minutes.
    - Add the onions, saffron and water, cover and simmer on low heat for 40 minutes, until cooked through and tender.
    - Add the preserved lemon and green olives and cook uncovered for 10 minutes, until the sauce is thick.
    - Stir in the coriander leaves.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the onions, saffron and water and pressure cook for 10 minutes (3 whistles), until cooked through. Let the pressure fall."

- title: Misir Wat (Ethiopian Spiced Red Lentils)
  tags: [misir wot, mesir wat, Ethiopian lentils, Ethiopian, African, stew, main, lunch, dinner, spicy, budget, high protein]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 1 1/4 cups red lentils, rinsed
    - 2 red onions, minced
    - 4 garlic cloves, minced
    - 2 tsp grated ginger
    - 2 tbsp berbere
    - 2 tbsp tomato paste
    - 4 tbsp oil
    - 3 1/2 cups water
    - 1 tsp salt
  steps:
    - Stir the red onions in a dry pot on medium heat for 5 minutes, then add the oil and cook for 8 minutes, until golden.
    - Add the garlic, ginger, berbere, tomato paste and a splash of the water and cook on low heat for 5 minutes, until deep red.
    - Add the red lentils, salt and remaining water. Simmer for 30 minutes, stirring often, until soft and thick enough to mound.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the red lentils, salt and remaining water and pressure cook for 8 minutes (3 whistles). Let the pressure fall and simmer until thick."

- title: Veggie Burger
  tags: [veg burger, vegetable burger, American, burger, main, snack, dinner, kids, party]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 4 burger buns
    - 350 g potatoes, peeled and cubed
    - 1 carrot, finely diced
    - 1/2 cup peas
    - 1 cup breadcrumbs
    - 1 tsp paprika
    - 1/2 tsp garlic powder
    - 1 tsp salt
    - 4 cups water
    - 4 tbsp oil
    - 4 tbsp mayonnaise
    - 4 lettuce leaves
    - 1 tomato, sliced
    - 1 small onion, in rings
  steps:
    - Boil the potatoes, carrot and peas in the water for 12 minutes, until soft. Drain and let them steam dry.
    - Mash with the paprika, garlic powder, salt and half of the breadcrumbs. Shape four patties and press into the remaining breadcrumbs.
    - Fry in the oil on medium heat for 4 minutes a side, until crisp.
    - Toast the burger buns, spread with the mayonnaise and fill with the lettuce leaves, patties, tomato and onion.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a little of the oil and air fry at 190°C (375°F) for 12 minutes, turning once, until crisp."

- title: Chicken Burger
  tags: [chicken patty burger, homemade chicken burger, American, burger, main, lunch, dinner, kids, high protein]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 500 g minced chicken
    - 4 burger buns
    - 1/2 cup breadcrumbs
    - 1/2 onion, grated
    - 2 garlic cloves, grated
    - 3/4 tsp salt
    - 1/2 tsp black pepper
    - 2 tbsp oil
    - 4 cheese slices
    - 3 tbsp mayonnaise
    - 4 lettuce leaves
    - 2 gherkins, sliced
  steps:
    - Mix the minced chicken lightly with the breadcrumbs, onion, garlic, salt and black pepper. Shape four patties with wet hands and chill for 15 minutes.
    - Fry in the oil on medium heat for 6 minutes a side, until cooked through, 74°C (165°F) inside.
    - Lay the cheese slices on the hot patties and cover for 1 minute.
    - Toast the burger buns and stack with the mayonnaise, lettuce leaves, patties and gherkins.
  notes:
    - "In an air fryer, step 2 becomes: Brush with the oil and air fry at 190°C (375°F) for 13 to 15 minutes, turning once, until 74°C (165°F) inside."

- title: Fried Chicken
  tags: [crispy fried chicken, Southern fried chicken, buttermilk fried chicken, Southern, American, main, dinner, party, comfort food, kids]
  servings: 4
  totalTime: 4 h 45 min
  ingredients:
    - 1000 g chicken drumsticks
    - 350 ml buttermilk
    - 220 g plain flour
    - 50 g cornstarch
    - 1 tbsp paprika
    - 2 tsp garlic powder
    - 1 tsp chilli powder
    - 1 1/2 tsp black pepper
    - 2 1/2 tsp salt
    - 1000 ml oil, for frying
  steps:
    - Soak the chicken drumsticks in the buttermilk with the chilli powder and half of the salt for 4 hours in the fridge.
    - Mix the plain flour, cornstarch, paprika, garlic powder, black pepper and remaining salt. Press the wet pieces into it until shaggy and rest for 10 minutes.
    - Fry in batches in the oil at 165°C (330°F) for 13 to 15 minutes, turning, until deep golden and 74°C (165°F) by the bone.
    - Drain on a rack for 5 minutes.
  notes:
    - "In an air fryer, step 3 becomes: Brush with enough of the oil to leave no dry patches. Air fry at 190°C (375°F) for 24 to 26 minutes, turning once, until 74°C (165°F) by the bone."

- title: French Fries
  tags: [fries, finger chips, chips, potato fries, Belgian, American, potatoes, side, snack, kids, party]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 800 g potatoes, peeled
    - 6 cups cold water
    - 750 ml oil, for frying
    - 3/4 tsp salt
  steps:
    - Cut the potatoes into 1 cm sticks, soak in the water for 20 minutes and dry very well.
    - Fry in batches in the oil at 150°C (300°F) for 6 minutes, until soft but pale. Cool for 10 minutes.
    - Fry again at 190°C (375°F) for 2 to 3 minutes, until golden and crisp.
    - Toss at once with the salt.
  notes:
    - "In an air fryer, steps 2 and 3 become: Toss with a spoonful of the oil and air fry at 190°C (375°F) for 20 to 24 minutes, shaking often, until crisp."
    - "In an oven, steps 2 and 3 become: Toss with a little of the oil and bake in one layer at 220°C (425°F) for 35 minutes, turning once, until crisp."

- title: Mashed Potatoes
  tags: [mash, mashed potato, potato mash, British, American, potatoes, side, dinner, comfort food, toddler, mild, beginner]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 900 g potatoes, peeled and quartered
    - 150 ml milk
    - 60 g butter
    - 6 cups water
    - 2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Bring the potatoes, water and most of the salt to a boil and simmer for 18 minutes, until a knife slips in.
    - Drain and let them steam dry for 2 minutes. Warm the milk with the butter.
    - Mash by hand until smooth and beat in the warm milk, black pepper and remaining salt.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the potatoes with half of the water and most of the salt for 7 minutes (3 whistles), then release the pressure."

- title: Roast Potatoes
  tags: [roasted potatoes, crispy potatoes, roasties, garlic rosemary potatoes, British, potatoes, side, dinner, Christmas, comfort food]
  servings: 4
  totalTime: 1 h 5 min
  ingredients:
    - 1000 g potatoes, peeled and in chunks
    - 5 tbsp olive oil
    - 6 garlic cloves, unpeeled
    - 1 tbsp rosemary leaves
    - 7 cups water
    - 2 tsp salt
  steps:
    - Boil the potatoes in the water with most of the salt for 8 minutes. Drain and shake hard to roughen the edges.
    - Toss with the olive oil and roast at 220°C (425°F) for 30 minutes.
    - Turn, add the garlic and rosemary leaves and roast for 15 minutes, until deep golden.
    - Sprinkle with the remaining salt.
  notes:
    - "Without an oven, steps 2 and 3 become: Fry in the olive oil in a wide pan on medium heat for 25 minutes, turning, until crisp and tender. Add the garlic and rosemary leaves for the last 8 minutes."
    - "In an air fryer, steps 2 and 3 become: Toss with half of the olive oil and air fry at 200°C (400°F) for 15 minutes. Add the garlic, rosemary leaves and remaining olive oil and cook for 8 minutes, until crisp."

- title: Potato Wedges
  tags: [wedges, baked potato wedges, American, potatoes, side, snack, kids, party, budget, beginner]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 800 g potatoes, scrubbed
    - 3 tbsp oil
    - 1 tbsp cornstarch
    - 2 tsp paprika
    - 1 tsp garlic powder
    - 1 tsp dried oregano
    - 1 tsp salt
  steps:
    - Cut the potatoes lengthwise into wedges, skin on, and pat dry.
    - Toss with the oil, then with the cornstarch, paprika, garlic powder, oregano and salt.
    - Bake in one layer at 220°C (425°F) for 35 minutes, turning once, until crisp outside and soft inside.
  notes:
    - "In an air fryer, step 3 becomes: Air fry at 200°C (400°F) for 20 minutes, shaking twice, until crisp and soft inside."
    - "Without an oven, step 3 becomes: Cook in one layer in a covered non-stick pan on medium-low heat for 15 minutes. Uncover and fry on medium heat for 10 minutes, turning, until crisp and tender."

- title: Chicken Fajitas
  tags: [fajitas, Tex-Mex, main, dinner, high protein]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g chicken breast, in strips
    - 2 bell peppers, sliced
    - 1 onion, sliced
    - 8 flour tortillas
    - 2 tsp smoked paprika
    - 1 tsp ground cumin
    - 2 tbsp lime juice
    - 1 tsp salt
    - 3 tbsp oil
  steps:
    - Toss the chicken breast with the smoked paprika, ground cumin, lime juice and salt and chill for 15 minutes.
    - Sear in half of the oil on high for 7 minutes, until cooked through, and lift out.
    - Char the bell peppers and onion in the remaining oil for 4 minutes and return the chicken.
    - Warm the flour tortillas in a dry pan and fill.

- title: Meatballs in Tomato Sauce
  tags: [meatballs, Italian, main, dinner, kids]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 500 g minced lamb
    - 1/2 cup breadcrumbs
    - 1/4 cup milk
    - 1 egg
    - 4 garlic cloves, minced
    - 700 g tomatoes, pureed
    - 2 tbsp olive oil
    - 1 tsp dried oregano
    - 1 1/2 tsp salt
  steps:
    - Soak the breadcrumbs in the milk. Mix with the minced lamb, egg and half of the garlic and salt and roll twenty meatballs.
    - Brown in the olive oil over medium-high heat for 6 minutes.
    - Add the tomatoes, dried oregano and remaining garlic and salt. Simmer for 25 minutes, until thick and cooked through.

- title: Chicken Nuggets
  tags: [chicken fingers, American, snack, kids, party]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 450 g chicken breast, in small chunks
    - 1/3 cup plain flour
    - 2 eggs, beaten
    - 1 1/2 cups breadcrumbs
    - 1 tsp garlic powder
    - 3/4 tsp salt
    - 2 cups oil, for frying
  steps:
    - Season the chicken breast with the garlic powder and salt.
    - Coat in the plain flour, then the eggs, then the breadcrumbs.
    - Fry in the medium-hot oil for 5 minutes, until golden and cooked through.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a spoonful of the oil and air fry at 200°C (400°F) for 11 minutes, turning once, until cooked through."

- title: Sauteed Zucchini with Garlic
  tags: [zucchini stir fry, Italian, side, dinner, light, beginner]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 500 g zucchini, in half moons
    - 2 tbsp olive oil
    - 3 garlic cloves, sliced
    - 1/4 tsp chilli flakes
    - 1/2 tsp salt
    - 2 tsp lemon juice
  steps:
    - Fry the zucchini in the olive oil on high for 5 minutes, turning seldom, until browned.
    - Add the garlic and chilli flakes and toss for 1 minute.
    - Season with the salt and lemon juice.

- title: Broccoli and Baby Corn Stir-Fry
  tags: [broccoli stir fry, baby corn stir fry, Chinese, side, dinner, healthy]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 300 g broccoli, in florets
    - 150 g baby corn, halved
    - 4 garlic cloves, sliced
    - 2 tbsp oil
    - 2 tbsp soy sauce
    - 1 tsp cornstarch
    - 1/2 cup water
  steps:
    - Stir-fry the broccoli and baby corn in the oil on high for 3 minutes, then with the garlic for 30 seconds.
    - Add half of the water, cover and steam for 3 minutes, until just tender.
    - Mix the soy sauce, cornstarch and remaining water, pour in and toss for 1 minute, until glossy.

- title: Vegetable Couscous
  tags: [couscous, Moroccan, main, lunch, lunchbox]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 1 cup couscous
    - 1 cup boiling water
    - 1 carrot, finely diced
    - 1 zucchini, diced
    - 1 onion, chopped
    - 2 tbsp raisins
    - 3 tbsp olive oil
    - 1 tsp ground cumin
    - 3/4 tsp salt
    - 1 tbsp lemon juice
  steps:
    - Pour the boiling water over the couscous, raisins and salt. Cover for 5 minutes and fluff.
    - Fry the onion, carrot and zucchini in the olive oil over medium heat for 8 minutes, until tender. Add the ground cumin.
    - Toss with the couscous and lemon juice.
