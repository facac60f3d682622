- title: Aloo Gobi (Potato and Cauliflower)
  tags: [aloo gobhi, alu gobi, gobi ki sabzi, Punjabi, North Indian, Indian, dry sabzi, main, lunch, dinner, lunchbox, beginner]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g cauliflower, in florets
    - 2 potatoes, peeled and cubed
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 1 tbsp grated ginger
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1/2 tsp garam masala
    - 2 tbsp coriander leaves, chopped
  steps:
    - Heat the oil over medium heat and fry the cumin seeds, onion and ginger for 4 minutes.
    - Add the potatoes and cauliflower and fry for 6 minutes, until flecked with brown.
    - Stir in the tomato, turmeric, ground coriander, chilli powder and salt. Cover and cook on low heat for 15 minutes, turning twice, until tender.
    - Uncover, cook off any moisture and toss with the garam masala and coriander leaves.

- title: Palak Paneer (Paneer in Spinach Gravy)
  tags: [saag paneer, spinach paneer, Punjabi, North Indian, Indian, curry, main, lunch, dinner, high protein, healthy, low carb, calcium rich]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g spinach
    - 250 g paneer, cubed
    - 2 green chillies
    - 1/2 cup water
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 onion, finely chopped
    - 6 garlic cloves, minced
    - 2 tsp grated ginger
    - 1 tomato, chopped
    - 1 tsp salt
    - 1/2 tsp garam masala
    - 2 tbsp cream
  steps:
    - Blanch the spinach for 2 minutes, drain and rinse cold. Blend with the green chillies and water.
    - Heat the ghee over medium heat and fry the cumin seeds and onion for 6 minutes. Add the garlic and ginger for 1 minute.
    - Add the tomato and salt and cook for 4 minutes, until soft.
    - Add the spinach and simmer for 4 minutes.
    - Fold in the paneer and garam masala, heat for 3 minutes and swirl in the cream.
  notes:
    - "Without a blender, step 1 becomes: Blanch the spinach for 2 minutes, drain and rinse cold. Chop very finely with the green chillies and mash with the water."

- title: Paneer Butter Masala
  tags: [paneer makhani, butter paneer, paneer makhanwala, Punjabi, North Indian, Indian, curry, main, dinner, party, kids, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 300 g paneer, cubed
    - 5 ripe tomatoes, chopped
    - 1 onion, sliced
    - 15 cashews
    - 3 tbsp butter
    - 2 tsp grated ginger
    - 4 garlic cloves
    - 1 cup water
    - 1 1/2 tsp Kashmiri chilli powder
    - 1 tsp salt
    - 1 tsp sugar
    - 1/2 tsp garam masala
    - 2 tsp dried fenugreek leaves
    - 1/4 cup cream
  steps:
    - Soften the onion, ginger and garlic in a third of the butter over medium heat for 4 minutes.
    - Add the tomatoes, cashews and water, cover and simmer for 12 minutes, until soft. Cool a little and blend very smooth.
    - Melt the remaining butter, stir in the Kashmiri chilli powder and add the puree, salt and sugar. Simmer for 8 minutes, until glossy.
    - Add the paneer, garam masala and dried fenugreek leaves and simmer for 3 minutes. Stir in the cream.

- title: Matar Paneer (Pea and Paneer Curry)
  tags: [mutter paneer, mattar paneer, paneer curry, Punjabi, North Indian, Indian, curry, main, lunch, dinner, winter, high protein]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 250 g paneer, cubed
    - 1 1/2 cups green peas
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 2 onions, grated
    - 2 tsp grated ginger
    - 3 garlic cloves, minced
    - 3 tomatoes, pureed
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1 1/2 cups water
    - 1/2 tsp garam masala
  steps:
    - Fry the paneer in the oil over medium heat for 3 minutes, until pale gold, and lift out.
    - Add the cumin seeds, onions, ginger and garlic and fry for 9 minutes, until brown.
    - Add the tomatoes, turmeric, ground coriander, chilli powder and salt and cook for 7 minutes, until the oil separates.
    - Add the green peas and water, cover and simmer for 8 minutes, until tender.
    - Add the paneer and garam masala and simmer for 3 minutes.

- title: Kadai Paneer (Paneer with Peppers and Crushed Spices)
  tags: [kadhai paneer, karahi paneer, North Indian, Indian, curry, main, dinner, party, spicy, high protein, low carb]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 300 g paneer, cubed
    - 2 green bell peppers, in squares
    - 2 onions
    - 4 tomatoes, finely chopped
    - 1 1/2 tbsp coriander seeds
    - 3 dried red chillies
    - 3 tbsp oil
    - 5 garlic cloves, minced
    - 1 tbsp ginger, in thin strips
    - 1 tsp salt
    - 1/2 cup water
    - 1/2 tsp garam masala
    - 2 tsp dried fenugreek leaves
  steps:
    - Toast the coriander seeds and dried red chillies for 2 minutes and crush coarsely. Cut half of the onions into squares and chop the rest.
    - Sear the green bell peppers and onion squares in a third of the oil on high heat for 3 minutes, and lift out.
    - Fry the chopped onions and garlic in the remaining oil over medium heat for 5 minutes. Add the crushed mixture, tomatoes and salt and cook for 10 minutes, until thick.
    - Add the water, paneer, seared green bell peppers and onions and toss for 4 minutes.
    - Finish with the garam masala, dried fenugreek leaves and ginger.

- title: Shahi Paneer (Rich Paneer and Cashew Curry)
  tags: [Mughlai paneer, sahi paneer, Mughlai, North Indian, Indian, curry, main, dinner, party, festival, Diwali, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 300 g paneer, in triangles
    - 2 onions, sliced
    - 20 cashews
    - 2 tsp grated ginger
    - 3 garlic cloves
    - 1 1/2 cups water
    - 1/2 cup yogurt, whisked
    - 2 tbsp ghee
    - 4 cardamom pods
    - 1 bay leaf
    - 1/2 tsp Kashmiri chilli powder
    - 1 tsp salt
    - 1 pinch saffron
    - 1/2 tsp garam masala
    - 1/4 cup cream
  steps:
    - Simmer the onions, cashews, ginger and garlic in the water, covered, for 12 minutes. Cool a little and blend very smooth with the yogurt.
    - Heat the ghee over medium heat and fry the cardamom pods and bay leaf for 30 seconds.
    - Add the puree, Kashmiri chilli powder and salt and stir until it bubbles. Simmer on low heat for 12 minutes, until glossy.
    - Add the paneer, saffron, garam masala and cream and heat gently for 3 minutes.

- title: Paneer Bhurji (Scrambled Paneer)
  tags: [paneer burji, paneer scramble, Punjabi, North Indian, Indian, dry sabzi, breakfast, dinner, lunchbox, high protein, beginner, low carb]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 250 g paneer, crumbled
    - 1 tbsp butter
    - 1/2 tsp cumin seeds
    - 1 onion, finely chopped
    - 1 green chilli, chopped
    - 1 tsp grated ginger
    - 2 tomatoes, finely chopped
    - 1/4 tsp turmeric
    - 1/2 tsp garam masala
    - 1/2 tsp salt
    - 2 tbsp coriander leaves, chopped
  steps:
    - Melt the butter over medium heat and fry the cumin seeds, onion, green chilli and ginger for 5 minutes.
    - Add the tomatoes, turmeric and salt and cook for 5 minutes, until soft.
    - Stir in the paneer and garam masala for 2 minutes, until hot but still moist. Add the coriander leaves.

- title: Paneer Tikka Masala
  tags: [paneer tikka gravy, paneer tikka curry, Punjabi, North Indian, Indian, curry, main, dinner, party]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 300 g paneer, in large cubes
    - 1 green bell pepper, in squares
    - 1/2 cup thick yogurt
    - 1 tbsp gram flour
    - 2 tsp Kashmiri chilli powder
    - 1 1/2 tsp garam masala
    - 1 1/4 tsp salt
    - 4 tbsp oil
    - 2 onions, finely chopped
    - 1 tbsp grated ginger
    - 4 garlic cloves, minced
    - 4 tomatoes, pureed
    - 1 cup water
    - 1/4 cup cream
    - 2 tsp dried fenugreek leaves
  steps:
    - Mix the yogurt and gram flour with half each of the Kashmiri chilli powder, garam masala and salt. Coat the paneer and green bell pepper and leave for 30 minutes.
    - Sear the paneer and green bell pepper in half of the oil on medium-high heat for 6 minutes, turning, until charred in spots.
    - Fry the onions, ginger and garlic in the remaining oil over medium heat for 10 minutes, until brown.
    - Add the tomatoes and the remaining Kashmiri chilli powder, garam masala and salt and cook for 10 minutes, until thick.
    - Add the water and simmer for 5 minutes. Fold in the paneer, green bell pepper, cream and dried fenugreek leaves and heat through.
  notes:
    - "In an air fryer, step 2 becomes: Brush the paneer and green bell pepper with half of the oil and air fry at 200°C (400°F) for 8 minutes, until charred in spots."

- title: Malai Kofta (Creamy Curry with Paneer Balls)
  tags: [malai kofta curry, paneer kofta, Mughlai, North Indian, Indian, curry, main, dinner, party, mild, project]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 200 g paneer, grated
    - 2 potatoes
    - 3 tbsp cornflour
    - 1 1/2 tsp salt
    - 1 tsp garam masala
    - 2 cups oil, for deep frying
    - 2 onions, sliced
    - 1 tbsp grated ginger
    - 3 tomatoes, chopped
    - 20 cashews
    - 1 1/2 cups water
    - 1 tsp Kashmiri chilli powder
    - 1 tsp dried fenugreek leaves
    - 1/4 cup cream
  steps:
    - Boil the potatoes for 20 minutes, until tender, then cool, peel and mash.
    - Fry the onions and ginger in a spoonful of the oil over medium heat for 5 minutes. Add the tomatoes, cashews and water, simmer for 12 minutes, cool a little and blend smooth.
    - Simmer the puree with the Kashmiri chilli powder and half of the salt and garam masala for 8 minutes. Add the dried fenugreek leaves and cream.
    - Knead the paneer, potatoes, cornflour and remaining salt and garam masala. Roll into smooth small balls.
    - Deep fry in the remaining oil on medium-high heat for 3 minutes, until golden.
    - Pour the hot gravy over the koftas just before serving.
  notes:
    - "In an air fryer, step 5 becomes: Brush the balls with a little of the oil and air fry at 190°C (375°F) for 12 minutes, turning once, until golden."

- title: Bhindi Masala (Okra with Onion and Tomato)
  tags: [bhindi ki sabzi, bhindi, okra masala, ladies finger sabzi, North Indian, Indian, dry sabzi, side, lunch, dinner, lunchbox]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g okra, wiped dry and cut into short lengths
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 2 onions, sliced
    - 1 tomato, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1 tsp dried mango powder
  steps:
    - Fry the okra in two thirds of the oil on medium-high heat for 10 minutes, until no longer sticky, and lift out.
    - Fry the cumin seeds and onions in the remaining oil over medium heat for 5 minutes.
    - Add the tomato, turmeric, ground coriander and chilli powder and cook for 4 minutes.
    - Return the okra with the salt and dried mango powder and cook uncovered for 5 minutes, until tender.
  notes:
    - "In an air fryer, step 1 becomes: Toss the okra with a third of the oil and air fry at 180°C (350°F) for 10 minutes, shaking once."

- title: Kurkuri Bhindi (Crisp Fried Okra)
  tags: [crispy bhindi, bhindi fry, okra fry, Rajasthani, Indian, dry sabzi, side, snack, kids]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 400 g okra, wiped dry and cut into long strips
    - 1/3 cup gram flour
    - 2 tbsp rice flour
    - 1 tsp chilli powder
    - 1/2 tsp carom seeds
    - 3/4 tsp salt
    - 1 tbsp lemon juice
    - 2 cups oil, for deep frying
    - 1 tsp chaat masala
  steps:
    - Toss the okra with the chilli powder, carom seeds, salt and lemon juice and leave for 5 minutes.
    - Sprinkle on the gram flour and rice flour and toss until thinly coated.
    - Heat the oil on medium-high heat and fry in batches for 4 minutes, until crisp.
    - Drain and dust with the chaat masala.
  notes:
    - "In an air fryer, step 3 becomes: Toss with a spoonful of the oil and air fry in a thin layer at 180°C (350°F) for 14 minutes, shaking twice, until crisp."

- title: Baingan Bharta (Smoky Mashed Eggplant)
  tags: [baingan ka bharta, baigan bharta, brinjal bharta, Punjabi, North Indian, Indian, dry sabzi, main, lunch, dinner, winter]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 700 g large eggplants
    - 3 tbsp mustard oil
    - 2 onions, chopped
    - 5 garlic cloves, chopped
    - 2 green chillies, chopped
    - 3 tomatoes, chopped
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 3 tbsp coriander leaves, chopped
  steps:
    - Prick the eggplants and roast over a medium flame for 15 minutes, turning, until charred and collapsed.
    - Cool, peel and mash the eggplants.
    - Heat the mustard oil well and fry the onions, garlic and green chillies over medium heat for 5 minutes, until soft but not brown.
    - Add the tomatoes, chilli powder and salt and cook for 6 minutes.
    - Add the eggplants and stir for 7 minutes, until glossy. Mix in the coriander leaves.
  notes:
    - "In an oven, step 1 becomes: Prick the eggplants and roast at 230°C (450°F) for 40 minutes, turning once, until collapsed."
    - "In an air fryer, step 1 becomes: Prick the eggplants and air fry at 200°C (400°F) for 25 minutes, turning once, until collapsed."

- title: Bharli Vangi (Stuffed Baby Eggplants)
  tags: [bharwa baingan, stuffed brinjal, bharli vaangi, Maharashtrian, Indian, curry, main, lunch, dinner, spicy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 8 small eggplants
    - 1/2 cup roasted peanuts
    - 1/4 cup desiccated coconut
    - 1 tbsp sesame seeds
    - 1 onion, finely chopped
    - 4 garlic cloves
    - 1 tbsp goda masala
    - 1 tsp chilli powder
    - 2 tsp jaggery
    - 1 tsp tamarind paste
    - 1 1/4 tsp salt
    - 3 tbsp oil
    - 1/2 tsp mustard seeds
    - 1 1/2 cups water
  steps:
    - Toast the desiccated coconut and sesame seeds on low heat for 3 minutes. Pound with the roasted peanuts and garlic.
    - Mix in the onion, goda masala, chilli powder, jaggery, tamarind paste and salt.
    - Cut a deep cross in the eggplants, keeping the stems, and pack with the mixture.
    - Pop the mustard seeds in the oil over medium heat and fry the eggplants for 5 minutes, turning.
    - Add the leftover stuffing and water, cover and simmer for 20 minutes, until soft to the stem.
  notes:
    - "In a pressure cooker, step 5 becomes: Add the leftover stuffing and two thirds of the water. Pressure cook for 4 minutes (2 whistles), and let the pressure fall by itself."

- title: Aloo Baingan (Potato and Eggplant)
  tags: [baingan aloo, baingan ki sabzi, brinjal potato curry, North Indian, Indian, dry sabzi, main, lunch, dinner, budget]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 400 g eggplant, cubed
    - 2 potatoes, peeled and cut in thin wedges
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 4 garlic cloves, chopped
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1/4 cup water
  steps:
    - Heat the oil over medium heat, sizzle the cumin seeds and garlic and fry the potatoes for 5 minutes.
    - Add the eggplant, turmeric, ground coriander, chilli powder and salt and stir for 3 minutes.
    - Add the tomatoes and water, cover and cook on low heat for 15 minutes, until the potatoes are tender.
    - Uncover and cook for 2 minutes, until nearly dry.

- title: Jeera Aloo (Cumin Potatoes)
  tags: [aloo jeera, sukhe aloo, aloo ki sabzi, Bombay potatoes, North Indian, Indian, dry sabzi, side, lunch, lunchbox, kids, beginner, budget]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 600 g potatoes
    - 3 tbsp oil
    - 1 tbsp cumin seeds
    - 2 green chillies, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1 tsp salt
    - 1/2 tsp dried mango powder
    - 2 tbsp coriander leaves, chopped
  steps:
    - Boil the potatoes for 20 minutes, until just tender.
    - Cool, peel and cube the potatoes.
    - Heat the oil over medium heat and fry the cumin seeds and green chillies for 30 seconds.
    - Add the potatoes, turmeric, ground coriander and salt and fry for 7 minutes, until crusty. Toss with the dried mango powder and coriander leaves.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the potatoes, half covered with water, for 8 minutes (3 whistles), and let the pressure fall by itself."

- title: Aloo Matar (Potato and Pea Curry)
  tags: [aloo mutter, matar aloo, alu matar, North Indian, Indian, curry, main, lunch, dinner, budget, one pot, beginner]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 3 potatoes, peeled and cubed
    - 1 cup green peas
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1 onion, finely chopped
    - 2 tsp grated ginger
    - 3 tomatoes, grated
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 2 tsp ground coriander
    - 1 tsp salt
    - 2 cups water
    - 1/2 tsp garam masala
  steps:
    - Heat the oil over medium heat and fry the cumin seeds, onion and ginger for 6 minutes.
    - Add the tomatoes, turmeric, chilli powder and ground coriander and cook for 5 minutes, until thick.
    - Add the potatoes, green peas, salt and water, cover and simmer for 18 minutes, until tender.
    - Crush a few potatoes into the gravy and stir in the garam masala.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the potatoes, green peas, salt and three quarters of the water. Pressure cook for 5 minutes (2 whistles), and let the pressure fall by itself."

- title: Kashmiri Dum Aloo (Baby Potato and Yogurt Curry)
  tags: [dum aloo, dum olav, aloo dum, Kashmiri, Indian, curry, main, dinner, party, spicy]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 600 g baby potatoes
    - 1 cup yogurt
    - 5 tbsp mustard oil
    - 1 tbsp Kashmiri chilli powder
    - 2 tsp ground fennel
    - 1 tsp ground ginger
    - 3 cloves
    - 2 black cardamom pods
    - 1 pinch asafoetida
    - 1 1/2 cups water
    - 1 1/4 tsp salt
    - 1/2 tsp garam masala
  steps:
    - Boil the baby potatoes for 12 minutes, then peel and prick all over.
    - Heat the mustard oil well and fry the baby potatoes over medium heat for 10 minutes, until deep gold. Lift out.
    - Whisk the yogurt with the Kashmiri chilli powder, ground fennel and ground ginger.
    - Sizzle the cloves, black cardamom pods and asafoetida in the pan on low heat. Add the yogurt and stir until it bubbles.
    - Add the baby potatoes, water and salt, cover tightly and simmer for 18 minutes, until the gravy clings. Add the garam masala.

- title: Aloo Tamatar Sabzi (Potato and Tomato Curry)
  tags: [rasedar aloo, tari wale aloo, poori wale aloo, potato curry, Uttar Pradesh, North Indian, Indian, curry, breakfast, lunch, festival, budget]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 500 g potatoes
    - 3 tomatoes, chopped
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 pinch asafoetida
    - 2 tsp grated ginger
    - 2 green chillies, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 2 1/2 cups water
    - 1 tsp salt
    - 1/2 tsp dried mango powder
  steps:
    - Boil the potatoes for 20 minutes, until soft, then peel and break up by hand.
    - Heat the ghee over medium heat and fry the cumin seeds, asafoetida, ginger and green chillies for 1 minute.
    - Add the tomatoes, turmeric and ground coriander and cook for 6 minutes, until pulpy.
    - Add the potatoes, water and salt and simmer for 10 minutes, until lightly thickened. Stir in the dried mango powder.

- title: Aloo Methi (Potatoes with Fenugreek Leaves)
  tags: [methi aloo, methi ki sabzi, Punjabi, North Indian, Indian, dry sabzi, side, lunch, lunchbox, winter]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 3 potatoes, peeled and diced
    - 250 g fresh fenugreek leaves, chopped
    - 3 tbsp mustard oil
    - 4 garlic cloves, chopped
    - 2 dried red chillies
    - 1/2 tsp turmeric
    - 3/4 tsp salt
  steps:
    - Heat the mustard oil well, then fry the garlic and dried red chillies over medium heat for 30 seconds.
    - Add the potatoes, turmeric and salt, cover and cook for 10 minutes, stirring twice, until nearly tender.
    - Add the fenugreek leaves and cook uncovered for 10 minutes, until dry and the potatoes are soft.

- title: Aloo Palak (Potatoes with Spinach)
  tags: [saag aloo, palak aloo, palak ki sabzi, North Indian, Indian, dry sabzi, side, lunch, dinner, healthy]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 400 g spinach, chopped
    - 3 potatoes, peeled and diced
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 5 garlic cloves, sliced
    - 1 onion, chopped
    - 1 green chilli, chopped
    - 1/4 tsp turmeric
    - 1 tsp ground coriander
    - 3/4 tsp salt
  steps:
    - Heat the oil over medium heat and fry the cumin seeds, garlic, onion and green chilli for 4 minutes.
    - Add the potatoes, turmeric, ground coriander and salt. Cover and cook on low heat for 12 minutes, until almost tender.
    - Add the spinach and cook uncovered over medium heat for 8 minutes, until the moisture has gone.

- title: Aloo Shimla Mirch (Potato and Bell Pepper)
  tags: [aloo capsicum, capsicum sabzi, shimla mirch ki sabzi, North Indian, Indian, dry sabzi, side, lunch, lunchbox, beginner]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 3 potatoes, peeled and cut in batons
    - 3 green bell peppers, in strips
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 2 tsp ground coriander
    - 1 tsp salt
    - 1/2 tsp dried mango powder
  steps:
    - Sizzle the cumin seeds in the oil over medium heat. Add the potatoes, turmeric and salt, cover and cook for 10 minutes, turning twice.
    - Add the green bell peppers, chilli powder and ground coriander and fry uncovered for 8 minutes, until the potatoes are tender.
    - Toss with the dried mango powder.

- title: Aloo Posto (Potatoes in Poppy Seed Paste)
  tags: [alu posto, Bengali, Indian, dry sabzi, side, lunch, summer, mild, comfort food]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 500 g potatoes, peeled and diced
    - 5 tbsp white poppy seeds
    - 3 green chillies
    - 1 1/4 cups water
    - 3 tbsp mustard oil
    - 1/2 tsp nigella seeds
    - 1 tsp salt
  steps:
    - Soak the white poppy seeds in a quarter of the water for 30 minutes. Grind to a paste with the green chillies.
    - Heat most of the mustard oil, add the nigella seeds and fry the potatoes over medium heat for 5 minutes, without browning.
    - Add the paste, salt and remaining water, cover and simmer for 12 minutes, until tender and thickly coated.
    - Drizzle with the remaining mustard oil.

- title: Mixed Vegetable Sabzi
  tags: [mix veg, mixed veg curry, mixed vegetable curry, North Indian, Indian, dry sabzi, main, lunch, dinner, healthy, lunchbox]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 2 cups cauliflower, in small florets
    - 2 carrots, diced
    - 1 cup green beans, chopped
    - 1/2 cup green peas
    - 1 green bell pepper, diced
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 2 tsp grated ginger
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1/2 cup water
    - 1 tsp garam masala
  steps:
    - Fry the cauliflower, carrots and green beans in half of the oil on high heat for 5 minutes and lift out.
    - Fry the cumin seeds, onion and ginger in the remaining oil over medium heat for 5 minutes. Add the tomatoes, turmeric, chilli powder and salt and cook until pulpy.
    - Return the cauliflower, carrots and green beans with the green peas and water. Cover and cook for 8 minutes.
    - Add the green bell pepper and garam masala and cook uncovered for 4 minutes, until all is tender.

- title: Vegetable Kurma (Vegetable and Coconut Curry)
  tags: [veg kurma, veg korma, vegetable korma, Tamil, South Indian, Indian, curry, main, breakfast, dinner, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 2 carrots, diced
    - 1 potato, peeled and diced
    - 1 cup green beans, chopped
    - 1/2 cup green peas
    - 3/4 cup grated coconut
    - 10 cashews
    - 1 tsp fennel seeds
    - 3 green chillies
    - 1 tbsp grated ginger
    - 2 1/2 cups water
    - 2 tbsp oil
    - 1 onion, chopped
    - 1 tomato, chopped
    - 1 tsp garam masala
    - 1 1/4 tsp salt
  steps:
    - Blend the grated coconut, cashews, fennel seeds, green chillies and ginger smooth with a quarter of the water.
    - Fry the onion in the oil over medium heat for 5 minutes, then the tomato and garam masala for 3 minutes.
    - Add the carrots, potato, green beans, green peas, salt and remaining water. Cover and simmer for 12 minutes, until tender.
    - Stir in the paste and simmer gently for 7 minutes, until creamy.

- title: Avial (Vegetable, Coconut and Yogurt Curry)
  tags: [aviyal, Kerala, South Indian, Indian, curry, side, lunch, festival, Onam, healthy, mild]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 1 green plantain, peeled and cut in batons
    - 2 carrots, in batons
    - 200 g ash gourd, peeled and cut in batons
    - 1 drumstick pod, in finger lengths
    - 100 g green beans, halved
    - 1 cup water
    - 1/4 tsp turmeric
    - 1 1/4 tsp salt
    - 1 cup grated coconut
    - 1 tsp cumin seeds
    - 3 green chillies
    - 1/2 cup yogurt, whisked
    - 2 tbsp coconut oil
    - 15 curry leaves
  steps:
    - Cook the green plantain, carrots, ash gourd, drumstick pod and green beans with the water, turmeric and salt, covered, over medium heat for 12 minutes, until just tender.
    - Grind the grated coconut, cumin seeds and green chillies coarsely. Fold in and cook for 4 minutes.
    - Off the heat, fold in the yogurt.
    - Add the coconut oil and curry leaves and cover for 5 minutes.

- title: Kerala Vegetable Stew
  tags: [ishtu, veg stew, stew for appam, Kerala, South Indian, Indian, curry, breakfast, dinner, mild, kids, one pot]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 2 potatoes, peeled and cubed
    - 2 carrots, cubed
    - 1/2 cup green peas
    - 400 ml coconut milk
    - 2 tbsp coconut oil
    - 1 cinnamon stick
    - 4 cloves
    - 1 onion, sliced
    - 1 tbsp ginger, in thin strips
    - 2 green chillies, slit
    - 12 curry leaves
    - 1 cup water
    - 1 tsp salt
    - 1/2 tsp black pepper
  steps:
    - Warm the coconut oil over medium heat with the cinnamon stick and cloves. Soften the onion, ginger, green chillies and curry leaves for 4 minutes, without browning.
    - Add the potatoes, carrots, green peas, water, salt and a third of the coconut milk. Cover and simmer for 15 minutes, until tender.
    - Add the remaining coconut milk and the black pepper and heat for 2 minutes, without boiling.

- title: Cabbage Thoran (Cabbage with Coconut)
  tags: [cabbage poriyal, cabbage palya, cabbage stir fry, Kerala, South Indian, Indian, dry sabzi, side, lunch, Onam, light, healthy]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 500 g cabbage, finely shredded
    - 1/2 cup grated coconut
    - 2 green chillies
    - 1/2 tsp cumin seeds
    - 3 shallots
    - 1 1/2 tbsp coconut oil
    - 1 tsp mustard seeds
    - 12 curry leaves
    - 1/4 tsp turmeric
    - 3/4 tsp salt
  steps:
    - Crush the grated coconut, green chillies, cumin seeds and shallots together coarsely.
    - Heat the coconut oil over medium heat, pop the mustard seeds and add the curry leaves.
    - Add the cabbage, turmeric, salt and crushed mixture. Cover and cook on low heat for 6 minutes.
    - Uncover and toss for 2 minutes, until dry and just tender.

- title: Patta Gobhi Matar (Cabbage and Peas)
  tags: [cabbage sabzi, band gobi matar, patta gobi ki sabzi, North Indian, Indian, dry sabzi, side, lunch, lunchbox, budget, light]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 500 g cabbage, shredded
    - 1 cup green peas
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 2 tsp grated ginger
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 3/4 tsp salt
    - 1 tomato, chopped
    - 1/2 tsp garam masala
  steps:
    - Heat the oil over medium heat and fry the cumin seeds and ginger for 30 seconds.
    - Add the cabbage, green peas, turmeric, chilli powder and salt. Cover and cook for 8 minutes.
    - Add the tomato and garam masala and fry uncovered for 6 minutes, until tender and dry.

- title: Beans Poriyal (Green Beans with Coconut)
  tags: [beans palya, beans thoran, French beans sabzi, Tamil, South Indian, Indian, dry sabzi, side, lunch, light, healthy]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 400 g green beans, finely chopped
    - 1 tbsp oil
    - 1 tsp mustard seeds
    - 2 tsp urad dal
    - 2 dried red chillies
    - 10 curry leaves
    - 1/3 cup water
    - 3/4 tsp salt
    - 1/4 cup grated coconut
  steps:
    - Heat the oil over medium heat and pop the mustard seeds. Fry the urad dal, dried red chillies and curry leaves for 1 minute, until golden.
    - Add the green beans, water and salt, cover and cook for 8 minutes, until tender.
    - Cook off any moisture and toss with the grated coconut.

- title: Beetroot Poriyal (Beetroot Stir-Fry)
  tags: [beetroot palya, beetroot sabzi, chukandar ki sabzi, Tamil, South Indian, Indian, dry sabzi, side, lunch, lunchbox, healthy]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 450 g beetroot, peeled and finely diced
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 2 tsp chana dal
    - 1 onion, finely chopped
    - 2 green chillies, slit
    - 8 curry leaves
    - 1/2 cup water
    - 3/4 tsp salt
    - 3 tbsp grated coconut
  steps:
    - Heat the coconut oil over medium heat and fry the mustard seeds and chana dal for 1 minute, until golden.
    - Add the onion, green chillies and curry leaves and cook for 3 minutes.
    - Add the beetroot, water and salt, cover and cook on low heat for 15 minutes, until tender and dry.
    - Stir in the grated coconut.

- title: Gajar Matar (Carrots and Peas)
  tags: [gajar matar ki sabzi, carrot sabzi, Punjabi, North Indian, Indian, dry sabzi, side, lunch, lunchbox, winter, kids, mild]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 500 g carrots, diced
    - 1 cup green peas
    - 1 1/2 tbsp ghee
    - 1 tsp cumin seeds
    - 2 tsp grated ginger
    - 1/4 tsp turmeric
    - 1 tsp ground coriander
    - 3/4 tsp salt
    - 3 tbsp water
    - 1/2 tsp dried mango powder
  steps:
    - Heat the ghee over medium heat and fry the cumin seeds and ginger for 30 seconds.
    - Add the carrots, green peas, turmeric, ground coriander, salt and water. Cover and cook on low heat for 14 minutes, until tender.
    - Add the dried mango powder and toss uncovered for 2 minutes.

- title: Lauki ki Sabzi (Bottle Gourd Curry)
  tags: [ghiya sabzi, dudhi sabzi, lauki tamatar, North Indian, Indian, curry, main, lunch, dinner, light, sick day, summer]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 700 g bottle gourd, peeled and cubed
    - 2 tomatoes, chopped
    - 1 1/2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 pinch asafoetida
    - 1 green chilli, slit
    - 1/2 tsp turmeric
    - 1 tsp ground coriander
    - 1 tsp salt
    - 3/4 cup water
  steps:
    - Taste a sliver of the bottle gourd and throw it away if it is bitter. Heat the ghee over medium heat and sizzle the cumin seeds, asafoetida and green chilli.
    - Add the tomatoes, turmeric and ground coriander and cook for 4 minutes.
    - Add the bottle gourd, salt and water, cover and simmer for 18 minutes, until soft and translucent.
    - Mash a few pieces to thicken the juices.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the bottle gourd, salt and water. Pressure cook for 5 minutes (2 whistles), and let the pressure fall by itself."

- title: Lauki Kofta (Bottle Gourd Fritter Curry)
  tags: [ghiya kofta, dudhi kofta, lauki ke kofte, kofta curry, North Indian, Indian, curry, main, lunch, dinner, kids]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 500 g bottle gourd, peeled and grated
    - 3/4 cup gram flour
    - 1 tsp chilli powder
    - 1 1/2 tsp salt
    - 2 cups oil, for deep frying
    - 1 tsp cumin seeds
    - 2 onions, grated
    - 1 tbsp grated ginger
    - 3 tomatoes, pureed
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 2 cups water
    - 1/2 tsp garam masala
  steps:
    - Taste a sliver of the bottle gourd and throw it away if it is bitter. Squeeze the bottle gourd dry. Mix with the gram flour, half of the chilli powder and a third of the salt and shape at once into small balls.
    - Deep fry in the oil over medium heat for 5 minutes, until brown and cooked through.
    - Fry the cumin seeds, onions and ginger in a few spoonfuls of the oil for 9 minutes, until brown.
    - Add the tomatoes, turmeric, ground coriander and remaining chilli powder and salt and cook for 7 minutes.
    - Add the water and simmer for 8 minutes. Add the koftas and garam masala and simmer for 3 minutes.
  notes:
    - "In an air fryer, step 2 becomes: Brush the balls with a little of the oil and air fry at 180°C (350°F) for 15 minutes, turning once, until cooked through."

- title: Karela Sabzi (Bitter Gourd with Onions)
  tags: [karela fry, karele ki sabzi, karela pyaz, bitter melon fry, North Indian, Indian, dry sabzi, side, lunch, summer]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 400 g bitter gourd, thinly sliced
    - 3 onions, sliced
    - 1 1/2 tsp salt
    - 4 tbsp mustard oil
    - 1 tsp fennel seeds
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp dried mango powder
    - 1 tsp jaggery
  steps:
    - Rub the bitter gourd with two thirds of the salt and leave for 30 minutes. Rinse and squeeze dry.
    - Heat the mustard oil well, add the fennel seeds and fry the bitter gourd over medium heat for 12 minutes, until browning.
    - Add the onions, turmeric, ground coriander, chilli powder and remaining salt and fry for 10 minutes, until soft.
    - Stir in the dried mango powder and jaggery for 1 minute.

- title: Kaddu ki Sabzi (Sweet and Sour Pumpkin)
  tags: [khatta meetha kaddu, pumpkin sabzi, Uttar Pradesh, North Indian, Indian, dry sabzi, side, lunch, festival]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 700 g pumpkin, peeled and cubed
    - 2 tbsp mustard oil
    - 1/2 tsp fenugreek seeds
    - 1 pinch asafoetida
    - 2 tsp grated ginger
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1/4 cup water
    - 1 1/2 tbsp jaggery
    - 1 1/2 tsp dried mango powder
  steps:
    - Heat the mustard oil well, then fry the fenugreek seeds, asafoetida and ginger on low heat for 30 seconds.
    - Add the pumpkin, turmeric, chilli powder, salt and water. Cover and cook for 15 minutes, until soft.
    - Add the jaggery and dried mango powder and cook uncovered for 4 minutes, mashing lightly.

- title: Turai ki Sabzi (Ridge Gourd with Tomato)
  tags: [tori ki sabzi, torai sabzi, beerakaya kura, ridge gourd curry, North Indian, Indian, curry, side, dinner, light, summer]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 700 g ridge gourd, peeled and sliced
    - 2 tbsp oil
    - 1/2 tsp cumin seeds
    - 1 onion, sliced
    - 1 green chilli, slit
    - 1 tomato, chopped
    - 1/4 tsp turmeric
    - 3/4 tsp salt
  steps:
    - Heat the oil over medium heat and fry the cumin seeds, onion and green chilli for 4 minutes.
    - Add the ridge gourd, turmeric and salt, cover and cook in its own juices for 8 minutes.
    - Add the tomato and cook uncovered for 7 minutes, until soft and just moist.

- title: Tindora Fry (Ivy Gourd Stir-Fry)
  tags: [dondakaya vepudu, kovakkai fry, tendli sabzi, kundru sabzi, Andhra, South Indian, Indian, dry sabzi, side, lunch, lunchbox]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g ivy gourd, quartered lengthwise
    - 3 tbsp roasted peanuts
    - 4 garlic cloves
    - 1 tsp chilli powder
    - 2 tbsp oil
    - 1/2 tsp mustard seeds
    - 10 curry leaves
    - 1/4 tsp turmeric
    - 3/4 tsp salt
  steps:
    - Pound the roasted peanuts, garlic and chilli powder coarsely.
    - Pop the mustard seeds in the oil over medium heat. Add the curry leaves, ivy gourd, turmeric and salt, cover and cook for 10 minutes.
    - Uncover and fry for 10 minutes, until wrinkled and brown at the edges.
    - Toss with the pounded mixture for 2 minutes.

- title: Arbi Masala (Spiced Taro)
  tags: [sukhi arbi, arvi ki sabzi, arbi fry, colocasia fry, North Indian, Indian, dry sabzi, side, lunch]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g taro
    - 3 tbsp mustard oil
    - 1 tsp carom seeds
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 3/4 tsp chilli powder
    - 1 tsp dried mango powder
    - 1 tsp salt
  steps:
    - Boil the taro for 20 minutes, until tender right through.
    - Cool, peel and press each piece flat.
    - Heat the mustard oil well, add the carom seeds and fry the taro over medium heat for 10 minutes, until crisp on both sides.
    - Add the turmeric, ground coriander, chilli powder, dried mango powder and salt and toss on low heat for 2 minutes.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the taro, half covered with water, for 5 minutes (2 whistles), and let the pressure fall by itself."

- title: Matar Mushroom (Mushroom and Pea Curry)
  tags: [mushroom masala, mushroom matar, mushroom curry, khumb matar, North Indian, Indian, curry, main, dinner]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 400 g mushrooms, quartered
    - 1 cup green peas
    - 3 tbsp oil
    - 2 onions, chopped
    - 2 tsp grated ginger
    - 4 garlic cloves
    - 2 tomatoes, chopped
    - 10 cashews
    - 1 cup water
    - 1 tsp Kashmiri chilli powder
    - 2 tsp ground coriander
    - 1 tsp salt
    - 1/2 tsp garam masala
  steps:
    - Brown the mushrooms in a third of the oil on high heat for 6 minutes and lift out.
    - Fry the onions, ginger and garlic in the remaining oil over medium heat for 7 minutes. Add the tomatoes and cashews, cook for 5 minutes, cool a little and blend smooth.
    - Cook the puree with the Kashmiri chilli powder, ground coriander and salt for 4 minutes.
    - Add the mushrooms, green peas and water and simmer for 8 minutes, until tender. Stir in the garam masala.

- title: Methi Matar Malai (Fenugreek and Peas in Cream)
  tags: [methi malai matar, methi mutter malai, North Indian, Indian, curry, main, dinner, party, winter, mild]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 2 cups fresh fenugreek leaves, chopped
    - 1 1/2 cups green peas
    - 1/2 cup cream
    - 2 onions, sliced
    - 15 cashews
    - 2 tsp grated ginger
    - 2 green chillies
    - 1 1/2 cups water
    - 2 tbsp butter
    - 1/2 tsp cumin seeds
    - 1 tsp salt
    - 1 tsp sugar
    - 1/2 tsp garam masala
  steps:
    - Simmer the onions, cashews, ginger and green chillies in half of the water for 8 minutes. Cool a little and blend smooth.
    - Melt the butter over medium heat and fry the cumin seeds and fenugreek leaves for 4 minutes.
    - Add the paste and stir for 5 minutes, without browning.
    - Add the green peas, salt and remaining water and simmer for 7 minutes, until tender.
    - Stir in the cream, sugar and garam masala and warm through.

- title: Sarson ka Saag (Mustard Greens Curry)
  tags: [sarson da saag, saag, Punjabi, North Indian, Indian, curry, main, lunch, dinner, winter, festival, Lohri]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 600 g mustard greens, chopped
    - 300 g spinach, chopped
    - 3 green chillies
    - 2 tbsp chopped ginger
    - 2 cups water
    - 1 1/4 tsp salt
    - 3 tbsp fine cornmeal
    - 3 tbsp ghee
    - 1 onion, finely chopped
    - 6 garlic cloves, chopped
    - 1 tbsp butter
  steps:
    - Simmer the mustard greens, spinach, green chillies and ginger with the water and salt, covered, for 40 minutes, until very soft.
    - Mash to a coarse puree and beat in the fine cornmeal. Cook on low heat for 20 minutes, stirring often.
    - Fry the onion and garlic in the ghee over medium heat for 8 minutes, until golden.
    - Stir into the saag, simmer for 5 minutes and top with the butter.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the mustard greens, spinach, green chillies and ginger with the salt and half of the water for 15 minutes (5 whistles), and let the pressure fall by itself."

- title: Mooli Bhurji (Radish Stir-Fry)
  tags: [mooli ki sabzi, mooli ki bhujia, radish sabzi, Punjabi, North Indian, Indian, dry sabzi, side, lunch, winter, light, budget]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 400 g white radish, finely diced
    - 200 g radish leaves, chopped
    - 2 tbsp mustard oil
    - 1/2 tsp carom seeds
    - 2 green chillies, chopped
    - 1/4 tsp turmeric
    - 3/4 tsp salt
    - 1/2 tsp dried mango powder
  steps:
    - Heat the mustard oil well and sizzle the carom seeds and green chillies.
    - Add the white radish, radish leaves, turmeric and salt. Cover and cook over medium-low heat for 10 minutes, until tender.
    - Uncover and fry on high heat for 5 minutes, until dry. Add the dried mango powder.

- title: Gatte ki Sabzi (Gram Flour and Yogurt Curry)
  tags: [gatta curry, besan gatta, Rajasthani, Indian, curry, main, lunch, dinner, budget]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1 1/2 cups gram flour
    - 1 1/4 cups yogurt
    - 4 tbsp oil
    - 1/2 tsp carom seeds
    - 1 1/2 tsp chilli powder
    - 1 1/2 tsp salt
    - 4 cups water
    - 1/2 tsp turmeric
    - 1 tbsp ground coriander
    - 1 tsp cumin seeds
    - 1 pinch asafoetida
  steps:
    - Mix the gram flour and carom seeds with half of the oil and a third of the chilli powder and salt. Knead in just enough yogurt for a stiff dough and roll into finger-thick ropes.
    - Boil the ropes in the water for 12 minutes, until blistered and floating. Slice them and keep the liquid.
    - Whisk the remaining yogurt and chilli powder with the turmeric and ground coriander.
    - Sizzle the cumin seeds and asafoetida in the remaining oil. Add the yogurt on low heat and stir until it boils.
    - Add the slices, remaining salt and two thirds of the liquid and simmer for 10 minutes, until thickened.

- title: Soya Chunk Curry
  tags: [soya chunks masala, nutrela curry, meal maker curry, soyabean ki sabzi, North Indian, Indian, curry, main, lunch, dinner, high protein, budget]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 1 1/2 cups soya chunks
    - 1 potato, peeled and cubed
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 2 onions, finely chopped
    - 2 tsp grated ginger
    - 4 garlic cloves, minced
    - 3 tomatoes, pureed
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 2 tsp ground coriander
    - 1 1/4 tsp salt
    - 2 cups water
    - 1 tsp garam masala
  steps:
    - Boil the soya chunks for 5 minutes, then drain, rinse and squeeze dry.
    - Heat the oil over medium heat and fry the cumin seeds, onions, ginger and garlic for 8 minutes.
    - Add the tomatoes, turmeric, chilli powder, ground coriander and salt and cook for 6 minutes. Stir in the soya chunks and potato for 3 minutes.
    - Add the water, cover and simmer for 15 minutes, until the potato is tender. Add the garam masala.

- title: Vazhakkai Varuval (Green Plantain Fry)
  tags: [raw banana fry, kacche kele ki sabzi, aratikaya vepudu, Tamil, South Indian, Indian, dry sabzi, side, lunch, spicy]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 3 green plantains, peeled and thickly sliced
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 tsp ground fennel
    - 1 tbsp rice flour
    - 1 tsp salt
    - 3 tbsp oil
    - 4 garlic cloves, crushed
    - 10 curry leaves
  steps:
    - Boil the green plantains for 5 minutes, until barely tender, and drain.
    - Toss with the turmeric, chilli powder, ground fennel, rice flour and salt.
    - Heat the oil over medium heat and fry in one layer for 4 minutes a side, until crisp.
    - Add the garlic and curry leaves and toss for 2 minutes.

- title: Kathal ki Sabzi (Young Jackfruit Curry)
  tags: [kathal masala, raw jackfruit curry, Uttar Pradesh, North Indian, Indian, curry, main, lunch, dinner, festival, Holi]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 500 g young jackfruit, peeled and cubed
    - 5 tbsp mustard oil
    - 2 bay leaves
    - 1 tsp cumin seeds
    - 3 onions, thinly sliced
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 tbsp ground coriander
    - 1 1/4 tsp salt
    - 2 cups water
    - 1 tsp garam masala
  steps:
    - Heat the mustard oil well and fry the young jackfruit over medium heat for 8 minutes, until golden. Lift out.
    - Fry the bay leaves, cumin seeds and onions for 10 minutes, until brown.
    - Add the ginger, garlic, tomatoes, turmeric, chilli powder, ground coriander and salt and cook for 7 minutes.
    - Add the young jackfruit and water, cover and simmer for 25 minutes, until it pulls apart. Stir in the garam masala.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the young jackfruit, garam masala and half of the water. Pressure cook for 6 minutes (2 whistles), and let the pressure fall by itself."

- title: Shalgam ki Sabzi (Mashed Spiced Turnips)
  tags: [shalgam ka bharta, gonglu, turnip curry, Punjabi, North Indian, Indian, dry sabzi, side, lunch, winter]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 600 g turnips, peeled and diced
    - 2 tbsp ghee
    - 1 onion, chopped
    - 1 tbsp grated ginger
    - 2 tomatoes, chopped
    - 1/4 tsp turmeric
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 3/4 cup water
    - 2 tsp jaggery
  steps:
    - Fry the onion and ginger in the ghee over medium heat for 5 minutes. Add the tomatoes, turmeric and chilli powder and cook for 4 minutes.
    - Add the turnips, salt and water, cover and simmer for 20 minutes, until soft.
    - Add the jaggery, mash roughly and fry for 5 minutes, until dry.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the turnips, salt and water. Pressure cook for 6 minutes (3 whistles), and let the pressure fall by itself."

- title: Sev Tamatar (Tomato Curry with Sev)
  tags: [sev tameta, sev tamatar ki sabzi, Gujarati, Indian, curry, main, dinner, budget]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 4 tomatoes, chopped
    - 1 cup sev
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1 tsp grated ginger
    - 1/4 tsp turmeric
    - 1 tsp chilli powder
    - 1/2 tsp salt
    - 2 tsp jaggery
    - 1 cup water
  steps:
    - Heat the oil and fry the cumin seeds and ginger for 30 seconds.
    - Add the tomatoes, turmeric, chilli powder and salt and cook over medium heat for 7 minutes, until soft.
    - Add the water and jaggery and simmer for 4 minutes. Stir in the sev just before serving.

- title: Pithla (Gram Flour Curry)
  tags: [pitla, besan curry, Maharashtrian, Indian, curry, main, dinner, budget]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 3/4 cup gram flour
    - 3 cups water
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 1 onion, chopped
    - 5 garlic cloves, crushed
    - 2 green chillies, chopped
    - 1/2 tsp turmeric
    - 3/4 tsp salt
  steps:
    - Whisk the gram flour, water, turmeric and salt until smooth.
    - Heat the oil and pop the mustard seeds. Fry the garlic, green chillies and onion for 5 minutes.
    - Pour in the batter and stir over medium heat until it thickens. Cover and cook on low for 8 minutes, stirring twice, until glossy.

- title: Undhiyu (Gujarati Winter Vegetables)
  tags: [undhiyo, Gujarati, Indian, main, lunch, winter, festival, Uttarayan]
  servings: 5
  totalTime: 1 h 15 min
  ingredients:
    - 250 g flat beans, trimmed
    - 6 baby eggplants
    - 8 baby potatoes, peeled
    - 1 sweet potato, cubed
    - 1 cup grated coconut
    - 1 cup coriander leaves, chopped
    - 3 green chillies, minced
    - 1 tbsp grated ginger
    - 1 cup fenugreek leaves, chopped
    - 3/4 cup gram flour
    - 1 tsp carom seeds
    - 1 tbsp sugar
    - 2 tsp salt
    - 8 tbsp oil
    - 1 1/2 cups water
  steps:
    - Mix the coconut, coriander leaves, green chillies, ginger, sugar and most of the salt. Slit the baby eggplants and baby potatoes and stuff with half of it.
    - Knead the gram flour and fenugreek leaves with the remaining salt and a spoonful each of the oil and water. Roll into small ovals.
    - Fry the ovals in the remaining oil over medium heat for 6 minutes, until golden, and lift out.
    - Add the carom seeds, flat beans, sweet potato, baby eggplants, baby potatoes, remaining coconut mixture and water. Cover and cook on low for 25 minutes.
    - Lay the dumplings on top, cover and cook for 10 minutes, until everything is tender.

- title: Bharwa Shimla Mirch (Stuffed Bell Peppers)
  tags: [stuffed capsicum, stuffed peppers, North Indian, Indian, dry sabzi, main, dinner]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 4 small bell peppers
    - 3 potatoes, boiled and mashed
    - 1 onion, chopped
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 1/2 tsp chilli powder
    - 1 tsp dried mango powder
    - 1/2 tsp garam masala
    - 3/4 tsp salt
  steps:
    - Cut the tops off the small bell peppers and remove the seeds.
    - Fry the cumin seeds and onion in half of the oil for 5 minutes. Stir in the potatoes, chilli powder, dried mango powder, garam masala and salt, and pack into the peppers.
    - Cook covered in the remaining oil on low for 20 minutes, turning often, until tender and blistered.
  notes:
    - "In an air fryer, step 3 becomes: Brush with the remaining oil and air fry at 180°C (350°F) for 14 minutes, until tender."

- title: Aloo Parwal (Pointed Gourd with Potatoes)
  tags: [parwal ki sabzi, aloo potol, Bihari, Indian, dry sabzi, side, lunch, summer]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 400 g pointed gourd
    - 2 potatoes, cut in wedges
    - 3 tbsp mustard oil
    - 1 tsp cumin seeds
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
  steps:
    - Scrape the pointed gourd lightly and quarter it lengthwise.
    - Heat the mustard oil well, add the cumin seeds, pointed gourd and potatoes and fry for 6 minutes.
    - Add the turmeric, ground coriander, chilli powder and salt. Cover and cook on low for 12 minutes, until tender, then brown uncovered for 4 minutes.

- title: Tinda Masala
  tags: [tinde ki sabzi, Punjabi, Indian, curry, main, lunch, summer, light]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g tinda, peeled and quartered
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 1 onion, chopped
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 1 tsp ground fennel
    - 1 tsp salt
    - 1/2 cup water
  steps:
    - Heat the oil and fry the cumin seeds and onion for 5 minutes.
    - Add the tomatoes, turmeric, chilli powder, ground fennel and salt and cook for 5 minutes.
    - Add the tinda and water, cover and simmer for 18 minutes, until tender.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the tinda and water and pressure cook for 4 minutes (2 whistles)."

- title: Gawar ki Sabzi (Cluster Beans with Peanuts)
  tags: [gavar bhaji, guar phali, Maharashtrian, Indian, dry sabzi, side, lunch, lunchbox]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 300 g cluster beans, trimmed and snapped
    - 2 tbsp oil
    - 1/2 tsp carom seeds
    - 4 garlic cloves, crushed
    - 1/4 tsp turmeric
    - 1/2 tsp chilli powder
    - 1/2 tsp salt
    - 1/2 cup water
    - 3 tbsp roasted peanuts, crushed
    - 1 tsp jaggery
  steps:
    - Heat the oil and fry the carom seeds and garlic for 1 minute.
    - Add the cluster beans, turmeric, chilli powder, salt and water. Cover and simmer for 15 minutes, until tender.
    - Stir in the roasted peanuts and jaggery and cook uncovered for 2 minutes, until dry.

- title: Suran Fry (Crisp Elephant Foot Yam)
  tags: [yam fry, senai kizhangu varuval, South Indian, Indian, side, lunch]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g elephant foot yam
    - 4 cups water
    - 1 tbsp tamarind paste
    - 1/2 tsp turmeric
    - 1 1/2 tsp chilli powder
    - 1 tsp salt
    - 3 tbsp rice flour
    - 4 tbsp oil
  steps:
    - With gloves on, peel the elephant foot yam and cut it in finger-thick slices.
    - Boil in the water with the tamarind paste and turmeric for 12 minutes, until tender but whole. Drain and coat with the chilli powder, salt and rice flour.
    - Fry in the oil over medium heat for 5 minutes a side, until crisp.

- title: Cheera Thoran (Amaranth Leaf Stir-Fry)
  tags: [amaranth leaf poriyal, chaulai saag, Kerala, Indian, dry sabzi, side, lunch, healthy, iron rich]
  servings: 3
  totalTime: 20 min
  ingredients:
    - 400 g amaranth leaves, chopped
    - 1 tbsp oil
    - 1/2 tsp mustard seeds
    - 1 tsp urad dal
    - 2 dried red chillies
    - 1 onion, chopped
    - 1/2 tsp salt
    - 3 tbsp grated coconut
  steps:
    - Heat the oil, pop the mustard seeds and fry the urad dal and dried red chillies until golden.
    - Add the onion and fry for 3 minutes.
    - Add the amaranth leaves and salt and cook uncovered over medium heat for 8 minutes, until tender and dry. Stir in the grated coconut.

- title: Pudalangai Kootu (Snake Gourd with Moong Dal)
  tags: [kootu, snake gourd kootu, Tamil, Indian, curry, side, lunch, mild]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 400 g snake gourd, seeded and diced
    - 1/2 cup moong dal
    - 2 1/2 cups water
    - 1/4 tsp turmeric
    - 1 tsp salt
    - 1/3 cup grated coconut
    - 1 tsp cumin seeds
    - 2 green chillies
    - 2 tsp coconut oil
    - 1/2 tsp mustard seeds
    - 8 curry leaves
  steps:
    - Simmer the moong dal and turmeric in most of the water for 15 minutes. Add the snake gourd and salt and cook for 10 minutes, until soft.
    - Grind the coconut, cumin seeds and green chillies with the remaining water. Stir in and simmer for 3 minutes.
    - Pop the mustard seeds and curry leaves in the hot coconut oil and pour over.

- title: Olan (Ash Gourd and Coconut Curry)
  tags: [kumbalanga olan, ash gourd curry, Kerala, Indian, curry, side, lunch, mild, festival, Onam]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 400 g ash gourd, peeled and thinly sliced
    - 1 cup cooked black-eyed peas
    - 3 green chillies, slit
    - 3/4 cup water
    - 3/4 tsp salt
    - 1 cup coconut milk
    - 1 tbsp coconut oil
    - 10 curry leaves
  steps:
    - Simmer the ash gourd, green chillies and salt in the water, covered, for 10 minutes, until translucent.
    - Add the cooked black-eyed peas and simmer for 3 minutes. Add the coconut milk and heat without boiling.
    - Add the coconut oil and curry leaves, cover and rest for 5 minutes.

- title: Drumstick Curry
  tags: [mulakkada curry, sahjan ki sabzi, Andhra, Indian, curry, main, lunch]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 4 moringa pods
    - 2 tbsp oil
    - 1 tsp mustard seeds
    - 10 curry leaves
    - 2 onions, chopped
    - 3 tomatoes, chopped
    - 1/4 tsp turmeric
    - 1 tsp chilli powder
    - 1 tsp salt
    - 1 cup water
  steps:
    - String the moringa pods and cut them in finger lengths.
    - Heat the oil, pop the mustard seeds and fry the curry leaves and onions for 6 minutes.
    - Add the tomatoes, turmeric, chilli powder and salt and cook for 5 minutes.
    - Add the moringa pods and water, cover and simmer for 15 minutes, until soft inside.

- title: Begun Bhaja (Fried Eggplant Slices)
  tags: [baingan fry, brinjal fry, Bengali, Indian, side, lunch, beginner]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 1 large eggplant, in thick rounds
    - 1/2 tsp turmeric
    - 1/2 tsp chilli powder
    - 1/2 tsp sugar
    - 3/4 tsp salt
    - 5 tbsp mustard oil
  steps:
    - Rub the large eggplant with the turmeric, chilli powder, sugar and salt and leave for 10 minutes.
    - Heat the mustard oil until it just smokes, then lower the heat to medium.
    - Fry the slices for 5 minutes a side, until dark gold and soft through.

- title: Aloo Chokha (Mashed Potato with Mustard Oil)
  tags: [aloo bharta, aloo sheddo, Bihari, Indian, side, lunch, budget]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 4 potatoes
    - 5 cups water
    - 1 onion, finely chopped
    - 2 green chillies, minced
    - 1 1/2 tbsp mustard oil
    - 3/4 tsp salt
    - 2 tbsp coriander leaves
  steps:
    - Boil the potatoes in the water for 25 minutes, until soft. Drain and peel.
    - Rub the onion and green chillies with the salt and mustard oil.
    - Mash in the potatoes and coriander leaves.

- title: Mirchi ka Salan (Chillies in Peanut and Sesame Gravy)
  tags: [salan, biryani gravy, Hyderabadi, Indian, curry, side, spicy]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 8 large green chillies, slit and seeded
    - 1/4 cup peanuts
    - 2 tbsp sesame seeds
    - 2 tbsp desiccated coconut
    - 1 onion, sliced
    - 4 tbsp oil
    - 1/2 tsp mustard seeds
    - 2 tsp ginger-garlic paste
    - 1/4 tsp turmeric
    - 2 tsp ground coriander
    - 1 tbsp tamarind paste
    - 1 tsp salt
    - 2 cups water
  steps:
    - Dry roast the peanuts for 4 minutes, then with the sesame seeds and desiccated coconut for 1 minute.
    - Blister the large green chillies in the oil and lift out. Brown the onion in the same pan, then grind it with the roasted mixture and a little of the water.
    - Pop the mustard seeds in the pan. Add the ginger-garlic paste, turmeric, ground coriander and ground paste and fry for 5 minutes.
    - Add the tamarind paste, salt, chillies and remaining water. Simmer for 15 minutes, until the oil rises.

- title: Kaju Masala (Cashew Curry)
  tags: [kaju curry, North Indian, Indian, curry, main, dinner, party]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 1 cup cashews
    - 3 tbsp butter
    - 2 onions, chopped
    - 2 tsp ginger-garlic paste
    - 3 tomatoes, chopped
    - 1 tsp chilli powder
    - 1 tsp garam masala
    - 1 tsp salt
    - 1 cup water
    - 3 tbsp cream
  steps:
    - Fry the cashews in half of the butter on low for 4 minutes, until golden, and lift out.
    - Fry the onions for 6 minutes, then with the ginger-garlic paste and tomatoes for 7 minutes. Cool and blend with the water and a quarter of the cashews.
    - Simmer with the remaining butter, chilli powder, garam masala and salt for 8 minutes. Stir in the remaining cashews and the cream.

- title: Nadru Yakhni (Lotus Stem in Yogurt)
  tags: [kamal kakdi curry, lotus stem curry, Kashmiri, Indian, curry, main, dinner, mild]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 400 g lotus stem, scraped and sliced
    - 2 cups yogurt
    - 4 cups water
    - 2 tbsp ghee
    - 3 cardamom pods
    - 2 tsp ground fennel
    - 1 tsp ground ginger
    - 1 tsp salt
    - 1 tsp dried mint
  steps:
    - Rinse the holes of the lotus stem clean. Boil in the water for 25 minutes, until tender, and drain, keeping a cupful.
    - Whisk the yogurt with the kept liquid and stir over medium heat without stopping until it boils.
    - Add the lotus stem, ground fennel, ground ginger and salt and simmer for 10 minutes.
    - Sizzle the cardamom pods in the ghee and pour over with the dried mint.

- title: Papaya Thoran (Green Papaya with Coconut)
  tags: [raw papaya sabzi, Kerala, Indian, dry sabzi, side, lunch]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 500 g green papaya, peeled, seeded and grated
    - 1/2 cup grated coconut
    - 2 green chillies
    - 3 shallots
    - 1/4 tsp turmeric
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 3/4 tsp salt
    - 3 tbsp water
  steps:
    - Crush the grated coconut, green chillies, shallots and turmeric coarsely.
    - Pop the mustard seeds in the hot coconut oil. Add the green papaya, salt and water, cover and cook on low for 8 minutes.
    - Stir in the crushed mixture and cook uncovered for 3 minutes, until dry.

- title: Vrat ke Aloo (Potato and Peanut Stir-Fry)
  tags: [vrat wale aloo, farali aloo, North Indian, Indian, dry sabzi, main, fasting, Navratri]
  servings: 3
  totalTime: 15 min
  ingredients:
    - 4 potatoes, boiled and cubed
    - 2 tbsp ghee
    - 3 tbsp peanuts
    - 1 tsp cumin seeds
    - 2 green chillies, chopped
    - 3/4 tsp rock salt
    - 2 tsp lemon juice
  steps:
    - Fry the peanuts in the ghee over medium heat for 2 minutes. Add the cumin seeds and green chillies.
    - Add the potatoes and rock salt and fry for 7 minutes, until golden at the edges.
    - Stir in the lemon juice.

- title: Kappa Puzhukku (Mashed Cassava with Coconut)
  tags: [kappa, Kerala, Indian, main, breakfast, lunch]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 750 g cassava
    - 8 cups water
    - 3/4 cup grated coconut
    - 3 green chillies
    - 4 shallots
    - 1/2 tsp turmeric
    - 1 1/4 tsp salt
    - 1 tbsp coconut oil
    - 10 curry leaves
  steps:
    - Peel the cassava thickly, remove the woody core and cube.
    - Boil uncovered in the water for 25 minutes, until fully soft, and throw the liquid away.
    - Crush the grated coconut, green chillies, shallots, turmeric and salt. Add to the cassava, cover and cook on low for 4 minutes.
    - Mash roughly with the coconut oil and curry leaves.

- title: Sem Aloo (Flat Beans with Potatoes)
  tags: [sem ki sabzi, sem phali, North Indian, Indian, dry sabzi, side, lunch, winter]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 350 g flat beans, trimmed and chopped
    - 2 potatoes, diced
    - 1 tomato, chopped
    - 2 tbsp mustard oil
    - 1/2 tsp carom seeds
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp chilli powder
    - 1 tsp salt
    - 1/4 cup water
  steps:
    - Heat the mustard oil and fry the carom seeds, potatoes and flat beans for 4 minutes.
    - Add the turmeric, ground coriander, chilli powder, salt and water. Cover and cook on low for 15 minutes, until tender.
    - Add the tomato and cook uncovered for 4 minutes.

- title: Chow Chow Poriyal (Chayote Stir-Fry)
  tags: [chayote sabzi, Tamil, Indian, dry sabzi, side, lunch, light]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 2 chayote, peeled, seeded and diced
    - 1 tbsp coconut oil
    - 1/2 tsp mustard seeds
    - 2 tsp chana dal
    - 2 green chillies, slit
    - 1/2 tsp salt
    - 1/3 cup water
    - 3 tbsp grated coconut
  steps:
    - Pop the mustard seeds in the coconut oil and fry the chana dal and green chillies until golden.
    - Add the chayote, salt and water, cover and cook on low for 12 minutes, until tender.
    - Dry off on high for 1 minute and stir in the grated coconut.

- title: Veg Kolhapuri (Fiery Mixed Vegetable Curry)
  tags: [vegetable kolhapuri, Maharashtrian, Indian, curry, main, dinner, spicy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 2 cups cauliflower florets
    - 2 carrots, diced
    - 1/2 cup peas
    - 2 onions, chopped
    - 2 tomatoes, chopped
    - 1/4 cup desiccated coconut
    - 1 tbsp sesame seeds
    - 5 dried red chillies
    - 1 tbsp coriander seeds
    - 1 tbsp ginger-garlic paste
    - 1 tsp garam masala
    - 3 tbsp oil
    - 1 1/4 tsp salt
    - 2 cups water
  steps:
    - Dry roast the dried red chillies, coriander seeds, sesame seeds and desiccated coconut for 3 minutes, until brown. Grind with a little of the water.
    - Brown the onions in the oil for 8 minutes. Add the ginger-garlic paste, tomatoes and ground paste and fry for 7 minutes.
    - Add the cauliflower florets, carrots, peas, garam masala, salt and remaining water. Cover and simmer for 15 minutes, until tender.
