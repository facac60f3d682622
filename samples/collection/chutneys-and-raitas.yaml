- title: Green Chutney
  tags: [hari chutney, mint chutney, coriander chutney, pudina chutney, dhaniya chutney, North Indian, Indian, chutney, dip, side, no cook]
  servings: 6
  totalTime: 10 min
  ingredients:
    - 2 cups coriander leaves
    - 1 cup mint leaves
    - 2 green chillies
    - 1 tsp grated ginger
    - 2 tbsp lemon juice
    - 1/2 tsp cumin seeds
    - 1/2 tsp sugar
    - 1/2 tsp salt
    - 1/4 cup cold water
  steps:
    - Wash the coriander leaves and mint leaves well and chop roughly.
    - Blend with the green chillies, ginger, cumin seeds, sugar, salt and water for 1 minute, until smooth.
    - Stir in the lemon juice. Keep chilled for up to 3 days.
  notes:
    - "Without a blender, step 2 becomes: Pound with the green chillies, ginger, cumin seeds, sugar and salt in a mortar, then loosen with a little of the water."

- title: Coconut Chutney
  tags: [nariyal chutney, thengai chutney, white chutney, South Indian, Indian, chutney, side, breakfast]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 1 cup grated coconut
    - 2 tbsp roasted gram
    - 2 green chillies
    - 1 tsp grated ginger
    - 1/2 tsp salt
    - 2/3 cup water
    - 2 tsp oil
    - 1/2 tsp mustard seeds
    - 1/2 tsp urad dal
    - 8 curry leaves
  steps:
    - Blend the grated coconut, roasted gram, green chillies, ginger, salt and water until smooth.
    - Heat the oil over medium heat and fry the mustard seeds and urad dal for 40 seconds, until golden. Add the curry leaves.
    - Stir into the chutney and eat the same day.

- title: Tamarind Chutney
  tags: [imli chutney, saunth, meethi chutney, sweet chutney, North Indian, Indian, chutney, dip, side, sweet, make ahead]
  servings: 10
  totalTime: 50 min
  ingredients:
    - 100 g seedless tamarind
    - 180 g jaggery, chopped
    - 2 1/2 cups hot water
    - 1 tsp roasted ground cumin
    - 1 tsp ground ginger
    - 1/2 tsp chilli powder
    - 3/4 tsp black salt
  steps:
    - Soak the seedless tamarind in the water for 25 minutes, then mash and press through a sieve into a pan.
    - Add the jaggery, roasted ground cumin, ground ginger, chilli powder and black salt.
    - Simmer over medium heat for 12 minutes, until it coats a spoon. Cool and keep chilled for up to 3 weeks.

- title: Tomato Chutney
  tags: [thakkali chutney, onion tomato chutney, kara chutney, red chutney, South Indian, Indian, chutney, side, breakfast, spicy]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 4 ripe tomatoes, chopped
    - 1 onion, chopped
    - 3 garlic cloves
    - 4 dried red chillies
    - 1 tbsp chana dal
    - 2 tbsp sesame oil
    - 3/4 tsp salt
    - 1/2 tsp mustard seeds
    - 8 curry leaves
  steps:
    - Fry the chana dal and dried red chillies in half of the sesame oil over medium heat until golden. Add the onion and garlic for 4 minutes.
    - Add the tomatoes and salt and cook for 8 minutes, until pulpy. Cool a little and blend.
    - Pop the mustard seeds in the remaining sesame oil, add the curry leaves and stir in.

- title: Peanut Chutney
  tags: [palli chutney, groundnut chutney, verkadalai chutney, Andhra, South Indian, Indian, chutney, side, breakfast]
  servings: 4
  totalTime: 20 min
  ingredients:
    - 3/4 cup peanuts
    - 3 green chillies
    - 2 garlic cloves
    - 1 tsp tamarind paste
    - 1/2 tsp salt
    - 3/4 cup water
    - 1 tbsp oil
    - 1/2 tsp mustard seeds
    - 8 curry leaves
  steps:
    - Fry the peanuts in half of the oil on low heat for 6 minutes, until golden. Add the green chillies and garlic for 1 minute and cool.
    - Blend with the tamarind paste, salt and water until creamy.
    - Pop the mustard seeds in the remaining oil, add the curry leaves and pour over.

- title: Lehsun Chutney (Red Garlic Chutney)
  tags: [garlic chutney, lahsun ki chutney, lasun chutney, Rajasthani, Indian, chutney, side, spicy, make ahead]
  servings: 8
  totalTime: 45 min
  ingredients:
    - 25 garlic cloves
    - 10 dried Kashmiri chillies
    - 1/2 cup hot water
    - 3 tbsp oil
    - 1 tsp cumin seeds
    - 3/4 tsp salt
    - 1 tbsp lemon juice
  steps:
    - Soak the dried Kashmiri chillies in the water for 25 minutes, then blend with it, the garlic and salt.
    - Sizzle the cumin seeds in the oil, add the paste and stir on low heat for 10 minutes, until the oil separates.
    - Cool and add the lemon juice. Keep chilled for up to 4 days.

- title: Cucumber Raita
  tags: [kheera raita, kheere ka raita, raita, North Indian, Indian, side, lunch, dinner, no cook, summer, mild]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 2 cups cold yogurt
    - 1 cucumber, grated
    - 1/2 tsp roasted ground cumin
    - 1/2 tsp salt
    - 1 tbsp mint leaves, chopped
  steps:
    - Squeeze the cucumber lightly.
    - Whisk the yogurt with the salt until smooth and fold in the cucumber and mint leaves.
    - Sprinkle with the roasted ground cumin and serve cold.

- title: Boondi Raita (Yogurt Salad with Boondi)
  tags: [bundi raita, North Indian, Indian, raita, side, lunch, party, no cook, kids]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 2 cups cold yogurt
    - 3/4 cup boondi
    - 1/4 cup water
    - 1/2 tsp roasted ground cumin
    - 1/2 tsp black salt
    - 1/4 tsp chilli powder
    - 1 tbsp coriander leaves, chopped
  steps:
    - Whisk the yogurt with the water, black salt and roasted ground cumin.
    - Stir in the boondi and leave for 5 minutes to soften.
    - Top with the chilli powder and coriander leaves.

- title: Onion Tomato Raita
  tags: [onion raita, pyaz tamatar raita, biryani raita, dahi chutney, Hyderabadi, Indian, raita, side, no cook]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 2 cups cold yogurt
    - 1 onion, finely chopped
    - 1 tomato, seeded and chopped
    - 1 green chilli, minced
    - 2 tbsp coriander leaves, chopped
    - 1/2 tsp salt
  steps:
    - Rinse the onion to soften its bite and drain well.
    - Whisk the yogurt with the salt.
    - Fold in the onion, tomato, green chilli and coriander leaves just before serving.

- title: Kachumber (Chopped Cucumber, Tomato and Onion Salad)
  tags: [kachumbar, Indian salad, North Indian, Indian, salad, side, no cook, light, healthy, summer]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 2 cucumbers
    - 2 tomatoes
    - 1 red onion
    - 1 green chilli, minced
    - 3 tbsp coriander leaves, chopped
    - 1 1/2 tbsp lemon juice
    - 1/2 tsp roasted ground cumin
    - 1/2 tsp salt
  steps:
    - Cut the cucumbers, tomatoes and red onion into small, even dice.
    - Mix with the green chilli and coriander leaves.
    - Toss with the lemon juice, roasted ground cumin and salt just before serving.

- title: Sprouts Salad
  tags: [moong sprouts salad, sprouts chaat, sprouted moong chaat, Indian, salad, snack, breakfast, healthy, high protein, light, high fibre, diabetic]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 2 cups sprouted mung beans
    - 1 small onion, finely chopped
    - 1 tomato, chopped
    - 1/2 cucumber, diced
    - 2 tbsp roasted peanuts
    - 1 tsp chaat masala
    - 1/4 tsp salt
    - 1 tbsp lemon juice
    - 2 tbsp coriander leaves, chopped
  steps:
    - Boil the sprouted mung beans for 6 minutes, until cooked but still whole. Drain and cool.
    - Mix with the onion, tomato and cucumber.
    - Toss with the chaat masala, salt and lemon juice and top with the roasted peanuts and coriander leaves.

- title: Gajar Koshimbir (Carrot and Peanut Salad)
  tags: [carrot koshimbir, gajarachi koshimbir, carrot salad, Maharashtrian, Indian, salad, side, light, healthy]
  servings: 4
  totalTime: 15 min
  ingredients:
    - 4 carrots, grated
    - 1/4 cup roasted peanuts, crushed
    - 2 tbsp grated coconut
    - 1 tbsp lemon juice
    - 1/2 tsp sugar
    - 1/2 tsp salt
    - 2 tsp oil
    - 1/2 tsp mustard seeds
    - 1 green chilli, chopped
  steps:
    - Mix the carrots, roasted peanuts, grated coconut and sugar.
    - Pop the mustard seeds in the oil over medium heat, add the green chilli for 10 seconds and pour over.
    - Toss with the lemon juice and salt.

- title: Instant Mango Pickle
  tags: [mango pickle, aam ka achar, manga achar, mangai oorugai, South Indian, Indian, pickle, side, summer, spicy, make ahead]
  servings: 10
  totalTime: 2 h 15 min
  ingredients:
    - 400 g green mangoes, wiped dry and finely diced
    - 1 tbsp salt
    - 1 1/2 tbsp Kashmiri chilli powder
    - 1/2 tsp turmeric
    - 1/2 tsp fenugreek seeds
    - 4 tbsp sesame oil
    - 1 tsp mustard seeds
    - 1/4 tsp asafoetida
  steps:
    - Toss the green mangoes with the salt and leave for 1 hour.
    - Toast the fenugreek seeds on low heat for 2 minutes and grind. Mix in with the Kashmiri chilli powder and turmeric.
    - Heat the sesame oil, pop the mustard seeds, add the asafoetida and stir into the mangoes.
    - Rest for 1 hour. Keep chilled in a clean, dry jar for up to 1 week.

- title: Gongura Chutney
  tags: [Andhra, Indian, chutney, side, spicy]
  servings: 6
  totalTime: 25 min
  ingredients:
    - 250 g gongura leaves
    - 10 dried red chillies
    - 1 tbsp coriander seeds
    - 1/4 tsp fenugreek seeds
    - 8 garlic cloves
    - 4 tbsp oil
    - 1 tsp mustard seeds
    - 1 tsp salt
  steps:
    - Fry the dried red chillies, coriander seeds and fenugreek seeds in a spoonful of the oil for 2 minutes, and grind with the salt.
    - Cook the gongura leaves in half of the oil for 8 minutes, until pulpy. Pound with the powder and half of the garlic.
    - Fry the mustard seeds and remaining garlic in the remaining oil until golden and stir in.

- title: Amla Chutney (Indian Gooseberry Chutney)
  tags: [amle ki chutney, North Indian, Indian, chutney, side, winter, no cook]
  servings: 6
  totalTime: 10 min
  ingredients:
    - 5 amla
    - 1 cup coriander leaves
    - 2 green chillies
    - 1/2 tsp cumin seeds
    - 2 tsp jaggery
    - 1/2 tsp salt
    - 4 tbsp water
  steps:
    - Chop the amla and discard the stones.
    - Grind with the coriander leaves, green chillies, cumin seeds, jaggery, salt and water until smooth.
    - Refrigerate and use within 3 days.

- title: Guava Chaat (Spiced Guava Salad)
  tags: [amrood chaat, fruit chaat, North Indian, Indian, salad, snack, winter, no cook]
  servings: 3
  totalTime: 10 min
  ingredients:
    - 3 ripe guavas
    - 1/2 cup pomegranate seeds
    - 1 tsp chaat masala
    - 1 tsp sugar
    - 1 tbsp lemon juice
  steps:
    - Cut the ripe guavas in small wedges.
    - Toss with the chaat masala, sugar and lemon juice and leave for 5 minutes.
    - Top with the pomegranate seeds.
