- title: Roti (Whole Wheat Flatbread)
  tags: [chapati, chapathi, phulka, fulka, North Indian, Indian, flatbread, side, lunch, dinner, budget, healthy]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 270 g whole wheat flour
    - 170 ml warm water
    - 1/2 tsp salt
    - 1 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting. Knead the rest with the salt and water for 6 minutes, until soft, then cover for 20 minutes.
    - Divide into small balls, dust and roll into thin, even rounds.
    - Cook on a hot dry griddle for 30 seconds, turn and cook for 40 seconds, until spotted.
    - Turn again and press the edges with a cloth until it puffs. Brush with the ghee and keep wrapped.

- title: Plain Paratha (Layered Griddle Bread)
  tags: [paratha, parantha, triangle paratha, tawa paratha, North Indian, Indian, flatbread, breakfast, dinner, lunchbox]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 270 g whole wheat flour
    - 165 ml water
    - 1/2 tsp salt
    - 4 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting. Knead the rest with the salt and water until smooth, then cover for 20 minutes.
    - Roll large balls into small rounds. Smear with a little ghee, fold in half, smear and fold again.
    - Dust and roll into triangles a little thicker than a coin.
    - Cook on a medium-hot griddle for 1 minute a side, then fry with the remaining ghee, pressing, until crisp with brown spots.

- title: Aloo Paratha (Potato-Stuffed Flatbread)
  tags: [aloo ka paratha, alu parantha, potato paratha, Punjabi, North Indian, Indian, flatbread, breakfast, lunch, lunchbox, kids, comfort food]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 270 g whole wheat flour
    - 450 g potatoes
    - 170 ml water
    - 1 1/4 tsp salt
    - 2 green chillies, minced
    - 1 tsp ground cumin
    - 1 tsp dried mango powder
    - 3 tbsp coriander leaves, chopped
    - 4 tbsp ghee
  steps:
    - Boil the potatoes for 20 minutes, until soft, then cool, peel and mash smooth.
    - Meanwhile, keep a little whole wheat flour for dusting and knead the rest with the water and a third of the salt. Cover for 20 minutes.
    - Mix the potatoes with the green chillies, ground cumin, dried mango powder, coriander leaves and remaining salt.
    - Wrap large balls of dough around equal balls of filling, seal, dust and roll out gently.
    - Cook on a medium-hot griddle for 1 minute a side, then fry with the ghee until golden and crisp.

- title: Gobi Paratha (Cauliflower-Stuffed Flatbread)
  tags: [gobhi paratha, cauliflower paratha, Punjabi, North Indian, Indian, flatbread, breakfast, lunch, winter, kids]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 270 g whole wheat flour
    - 400 g cauliflower, finely grated
    - 170 ml water
    - 1 1/4 tsp salt
    - 2 tsp grated ginger
    - 2 green chillies, minced
    - 1/2 tsp carom seeds
    - 1/2 tsp garam masala
    - 4 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting and knead the rest with the water and a third of the salt. Cover for 20 minutes.
    - Toss the cauliflower with the remaining salt, leave for 15 minutes and squeeze very dry. Mix in the ginger, green chillies, carom seeds and garam masala.
    - Cup large balls of dough around the filling, pinch shut, dust and roll out lightly.
    - Cook on a griddle over medium heat for 2 minutes a side, spreading with the ghee, until brown and cooked through.

- title: Mooli Paratha (Radish-Stuffed Flatbread)
  tags: [mooli ka paratha, muli paratha, radish paratha, Punjabi, North Indian, Indian, flatbread, breakfast, winter]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 270 g whole wheat flour
    - 500 g white radish, grated
    - 170 ml water
    - 1 1/4 tsp salt
    - 1/2 tsp carom seeds
    - 1/2 tsp chilli powder
    - 3 tbsp coriander leaves, chopped
    - 4 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting and knead the rest with the water and a third of the salt. Cover for 20 minutes.
    - Toss the white radish with the remaining salt, leave for 15 minutes and wring dry in a cloth. Mix with the carom seeds, chilli powder and coriander leaves.
    - Dust and roll small balls of dough into thin rounds. Sandwich the filling between pairs, seal the edges and roll once more.
    - Cook on a medium-hot griddle for 2 minutes a side, with the ghee, until crisp and spotted.

- title: Paneer Paratha (Paneer-Stuffed Flatbread)
  tags: [paneer ka paratha, paneer parantha, Punjabi, North Indian, Indian, flatbread, breakfast, lunchbox, kids, high protein, calcium rich]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 270 g whole wheat flour
    - 250 g paneer, grated
    - 170 ml water
    - 1 tsp salt
    - 1 small onion, finely chopped
    - 1 green chilli, minced
    - 1 tsp chaat masala
    - 2 tbsp coriander leaves, chopped
    - 3 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting and knead the rest with the water and half of the salt. Cover for 20 minutes.
    - Mix the paneer, onion, green chilli, chaat masala, coriander leaves and remaining salt.
    - Flatten large balls of dough, fill, gather the edges and seal. Dust and roll out gently.
    - Cook on a medium-hot griddle for 1 minute a side, then fry with the ghee until golden.

- title: Methi Thepla (Spiced Fenugreek Flatbread)
  tags: [thepla, methi paratha, methi na thepla, Gujarati, Indian, flatbread, breakfast, snack, lunchbox, make ahead]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 250 g whole wheat flour
    - 30 g gram flour
    - 1 1/2 cups fresh fenugreek leaves, finely chopped
    - 1/3 cup yogurt
    - 80 ml water
    - 2 tsp sesame seeds
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 tsp salt
    - 5 tbsp oil
  steps:
    - Keep a little whole wheat flour for dusting. Mix the rest with the gram flour, fenugreek leaves, sesame seeds, turmeric, chilli powder, salt and a third of the oil.
    - Knead in the yogurt and water to a soft dough and cover for 15 minutes.
    - Dust small balls and roll thin.
    - Cook on a medium-hot griddle with the remaining oil for 1 minute a side, until spotted but still soft.

- title: Poori (Puffed Fried Bread)
  tags: [puri, poori bread, North Indian, Indian, fried bread, breakfast, lunch, festival, kids]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 250 g whole wheat flour
    - 1 tbsp semolina
    - 1/2 tsp salt
    - 140 ml water
    - 2 cups oil, for deep frying
  steps:
    - Knead the whole wheat flour, semolina, salt and water with a spoonful of the oil to a stiff dough. Cover for 15 minutes.
    - Roll small balls on an oiled board into palm-sized rounds.
    - Heat the remaining oil until a scrap of dough rises at once. Fry one at a time for 20 seconds, pressing gently until puffed.
    - Turn, fry for 15 seconds, until golden, and drain.

- title: Bhatura (Leavened Fried Bread)
  tags: [bhature, batura, bhatoora, Punjabi, North Indian, Indian, fried bread, breakfast, lunch, party]
  servings: 4
  totalTime: 2 h 35 min
  ingredients:
    - 280 g plain flour
    - 2 tbsp semolina
    - 100 g yogurt
    - 90 ml warm water
    - 1 tsp sugar
    - 3/4 tsp salt
    - 1 tsp baking powder
    - 3 cups oil, for deep frying
  steps:
    - Knead the plain flour, semolina, sugar, salt, baking powder, yogurt and water with a spoonful of the oil for 8 minutes, until elastic.
    - Cover and leave in a warm place for 2 hours.
    - Roll large balls on an oiled board into ovals a little thicker than a coin.
    - Heat the remaining oil on high heat. Fry one at a time for 40 seconds a side, pressing until puffed and pale gold.

- title: Butter Naan
  tags: [naan, nan, naan bread, tawa naan, plain naan, North Indian, Indian, flatbread, side, dinner, party, kids]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 300 g plain flour
    - 1 tsp instant yeast
    - 1 tsp sugar
    - 3/4 tsp salt
    - 80 g yogurt
    - 130 ml warm water
    - 1 tbsp oil
    - 3 tbsp butter, melted
  steps:
    - Knead the plain flour, instant yeast, sugar, salt, yogurt, water and oil for 8 minutes, until soft and smooth.
    - Cover for 75 minutes, until doubled. Divide into balls and rest for 10 minutes.
    - Roll and stretch into thin teardrops.
    - Lay one on a very hot heavy pan, cover and cook for 1 minute, until bubbled. Turn and cook for 1 minute, until charred in spots, and repeat.
    - Brush with the butter.
  notes:
    - "In an oven, step 4 becomes: Bake on a preheated heavy tray at 250°C (480°F) for 4 minutes, until puffed and spotted."

- title: Garlic Naan
  tags: [lahsuni naan, no yeast naan, butter garlic naan, North Indian, Indian, flatbread, side, dinner, party]
  servings: 4
  totalTime: 1 h 30 min
  ingredients:
    - 300 g plain flour
    - 8 garlic cloves, finely chopped
    - 1 tsp baking powder
    - 1/4 tsp baking soda
    - 1 tsp sugar
    - 3/4 tsp salt
    - 120 g yogurt
    - 100 ml warm milk
    - 3 tbsp coriander leaves, chopped
    - 3 tbsp butter, melted
  steps:
    - Knead the plain flour, baking powder, baking soda, sugar, salt, yogurt and milk for 6 minutes, until soft. Cover for 1 hour.
    - Roll large balls into thin ovals and press the garlic and coriander leaves into the tops.
    - Wet the underside and stick it to a hot iron griddle. Cook for 1 minute, until bubbled, then invert the griddle over the flame until the top chars in spots.
    - Scrape off and brush with the butter.
  notes:
    - "In an oven, step 3 becomes: Bake on a preheated heavy tray at 250°C (480°F) for 4 minutes, until puffed and spotted."

- title: Malabar Parotta (Layered Flatbread)
  tags: [Kerala parotta, porotta, Kerala paratha, Kerala, South Indian, Indian, flatbread, side, dinner]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 320 g plain flour
    - 190 ml water
    - 2 tsp sugar
    - 3/4 tsp salt
    - 6 tbsp oil
  steps:
    - Knead the plain flour, sugar, salt and water with a spoonful of the oil for 12 minutes, until very elastic.
    - Divide into large balls, coat with a little oil and cover for 1 hour.
    - Stretch each paper thin on an oiled board, smear with oil, pleat into a rope and coil. Rest for 15 minutes.
    - Pat into rounds and fry in the remaining oil over medium heat for 2 minutes a side, until golden.
    - Stack and clap from the sides to loosen the layers.

- title: Makki ki Roti (Cornmeal Griddle Cake)
  tags: [makki di roti, makke ki roti, maize roti, Punjabi, North Indian, Indian, flatbread, side, lunch, winter, festival, Lohri]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 260 g fine cornmeal
    - 230 ml hot water
    - 1/2 tsp carom seeds
    - 1/2 tsp salt
    - 3 tbsp ghee
  steps:
    - Stir the water into the fine cornmeal, carom seeds and salt and cover for 10 minutes.
    - Knead a handful with the heel of the hand until smooth. Pat into a thick round between sheets of baking paper.
    - Cook on a griddle over medium heat for 2 minutes a side. Add some of the ghee and cook until crisp and spotted, then repeat.

- title: Jowar Bhakri (Sorghum Griddle Cake)
  tags: [jowar roti, jolada rotti, jonna rotte, bhakri, Maharashtrian, Indian, flatbread, side, lunch, dinner, healthy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 280 g sorghum flour
    - 260 ml water
    - 1/2 tsp salt
    - 1 tbsp ghee
  steps:
    - Boil the water with the salt. Off the heat, stir in the sorghum flour, keeping a little for dusting, and cover for 10 minutes.
    - Knead while warm for 5 minutes, until smooth. Dust large balls and pat into thin rounds.
    - Lay on a hot griddle, wipe the top with a wet cloth and turn when it dries. Cook for 2 minutes, turn again and press until puffed and spotted.
    - Smear with the ghee.

- title: Missi Roti (Spiced Gram Flour Flatbread)
  tags: [besan roti, besan ki roti, Punjabi, Rajasthani, Indian, flatbread, side, lunch, dinner, healthy]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 150 g gram flour
    - 130 g whole wheat flour
    - 1 onion, finely chopped
    - 1 green chilli, minced
    - 1/2 tsp carom seeds
    - 1 tbsp dried fenugreek leaves
    - 1/4 tsp turmeric
    - 3/4 tsp salt
    - 130 ml water
    - 3 tbsp ghee
  steps:
    - Keep a little whole wheat flour for dusting. Mix the rest with the gram flour, onion, green chilli, carom seeds, dried fenugreek leaves, turmeric, salt and a third of the ghee.
    - Knead in the water to a firm dough and cover for 15 minutes.
    - Dust large balls and roll into slightly thick rounds.
    - Cook on a medium-hot griddle for 2 minutes a side, pressing, until well spotted. Brush with the remaining ghee.

- title: Bajra Roti (Pearl Millet Flatbread)
  tags: [bajre ki roti, bajra rotla, Rajasthani, Indian, flatbread, dinner, winter]
  servings: 3
  totalTime: 30 min
  ingredients:
    - 2 cups pearl millet flour
    - 1 cup warm water
    - 1/2 tsp salt
    - 2 tbsp ghee
  steps:
    - Set aside a little pearl millet flour for dusting. Knead the rest with the salt, adding the warm water gradually, for 5 minutes, until smooth.
    - Divide in six and pat each on a dusted board into a thick round.
    - Cook on a medium-hot griddle for 2 minutes a side, then briefly over the flame until spotted. Spread with the ghee.

- title: Tandoori Roti (Charred Whole Wheat Flatbread)
  tags: [tawa tandoori roti, Punjabi, Indian, flatbread, dinner]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 2 cups whole wheat flour
    - 1/4 cup yogurt
    - 1/2 tsp baking powder
    - 1/2 tsp salt
    - 3/4 cup water
    - 2 tbsp butter
  steps:
    - Knead the whole wheat flour, yogurt, baking powder, salt and most of the water to a soft dough. Rest for 30 minutes.
    - Roll into eight thickish rounds. Wet one side with the remaining water and press it onto a hot iron griddle, not a non-stick one.
    - When it bubbles, in 1 minute, turn the griddle over the flame until the top chars in spots. Scrape off and spread with the butter.

- title: Amritsari Kulcha
  tags: [kulcha, aloo kulcha, Punjabi, Indian, flatbread, lunch]
  servings: 3
  totalTime: 1 h 40 min
  ingredients:
    - 2 cups plain flour
    - 1/4 cup yogurt
    - 1 tsp baking powder
    - 1/2 cup water
    - 1 1/4 tsp salt
    - 4 tbsp butter, soft
    - 3 potatoes, boiled and grated
    - 1 onion, minced
    - 2 green chillies, minced
    - 2 tsp coriander seeds, crushed
    - 1 tsp dried mango powder
  steps:
    - Knead the plain flour, yogurt, baking powder, water and half of the salt until soft. Rest for 1 hour.
    - Roll out, spread with half of the butter, roll up and cut in six.
    - Mix the potatoes, onion, green chillies, dried mango powder and remaining salt. Seal a share in each piece, press on the coriander seeds and pat thin.
    - Cook on a medium griddle, covered, for 3 minutes a side, until crisp and spotted. Top with the remaining butter.

- title: Lachha Paratha (Flaky Coiled Flatbread)
  tags: [laccha paratha, Punjabi, Indian, flatbread, dinner]
  servings: 3
  totalTime: 55 min
  ingredients:
    - 2 cups whole wheat flour
    - 3/4 cup water
    - 1/2 tsp salt
    - 5 tbsp ghee
  steps:
    - Knead most of the whole wheat flour with the water and salt. Rest for 20 minutes and divide in six.
    - Roll each very thin, brush with some ghee and dust with the remaining flour. Pleat like a fan, coil and roll out gently.
    - Cook on a medium-hot griddle with the remaining ghee for 2 minutes a side, until golden. Crush lightly to open the layers.

- title: Akki Roti (Rice Flour Flatbread)
  tags: [akki rotti, rice roti, Karnataka, Indian, flatbread, breakfast]
  servings: 3
  totalTime: 35 min
  ingredients:
    - 2 cups rice flour
    - 1 onion, minced
    - 1/4 cup dill, chopped
    - 2 green chillies, minced
    - 1 tsp cumin seeds
    - 1 tsp salt
    - 1 1/4 cups hot water
    - 3 tbsp oil
  steps:
    - Mix the rice flour, onion, dill, green chillies, cumin seeds and salt with the hot water to a soft dough.
    - Pat a ball very thin on baking paper, turn it onto a medium-hot griddle and peel off the paper.
    - Drizzle with oil, cover and cook for 3 minutes. Turn and cook for 2 minutes, until spotted.

- title: Ragi Mudde (Finger Millet Balls)
  tags: [ragi ball, ragi sangati, Karnataka, Indian, main, lunch, healthy]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 1 cup ragi flour
    - 2 cups water
    - 1/4 tsp salt
    - 1 tsp ghee
  steps:
    - Whisk a spoonful of the ragi flour into the water with the salt and bring to the boil.
    - Heap in the remaining ragi flour and leave on low for 3 minutes, then beat hard with a wooden stick until smooth.
    - Add the ghee, cover and cook for 5 minutes. Cool slightly and shape into balls with wet hands.

- title: Litti Chokha (Sattu-Stuffed Balls with Smoky Eggplant)
  tags: [litti, Bihari, Indian, main, dinner, winter]
  servings: 4
  totalTime: 1 h 20 min
  ingredients:
    - 2 cups whole wheat flour
    - 1 cup sattu
    - 1 large eggplant
    - 2 tomatoes
    - 1 onion, minced
    - 6 garlic cloves, minced
    - 3 green chillies, minced
    - 1 tsp carom seeds
    - 3 tbsp mustard oil
    - 2 tbsp lemon juice
    - 2 tsp salt
    - 6 tbsp ghee
    - 1 cup water
  steps:
    - Knead the whole wheat flour with a third of the ghee, a little of the salt and most of the water until firm.
    - Mix the sattu, carom seeds and lemon juice with half each of the onion, garlic, green chillies, mustard oil and salt. Moisten with the remaining water and seal inside ten balls of dough.
    - Bake at 200°C (400°F) for 35 minutes, turning once, until cracked and brown.
    - Char the large eggplant and tomatoes over a flame until soft. Peel and mash with the remaining onion, garlic, green chillies, mustard oil and salt.
    - Dip the balls in the remaining ghee and serve with the mash.
  notes:
    - "Without an oven, step 3 becomes: Cook in a heavy covered pan on low for 35 minutes, turning often, until cracked and brown."

- title: Kuttu ki Puri (Fried Buckwheat Flatbread)
  tags: [kuttu puri, vrat ki puri, North Indian, Indian, flatbread, fasting, Navratri]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 1 1/2 cups buckwheat flour
    - 2 potatoes, boiled and grated
    - 3/4 tsp rock salt
    - 4 tbsp water
    - 2 cups oil, for frying
  steps:
    - Knead the buckwheat flour, potatoes and rock salt with just enough of the water for a firm dough.
    - At once pat into twelve small rounds between sheets of baking paper.
    - Fry one at a time in the hot oil for 1 minute a side, pressing gently, until puffed and brown.
