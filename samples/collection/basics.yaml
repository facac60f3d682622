- title: Homemade Paneer
  tags: [Indian, basic, make ahead, beginner]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 2000 ml whole milk
    - 4 tbsp lemon juice
    - 4 tbsp water
    - 2 cups ice cubes
  steps:
    - Bring the whole milk to the boil, stirring, and turn off the heat.
    - Mix the lemon juice and water and stir in gradually, until the whey runs clear. Add the ice cubes.
    - Strain the paneer through muslin, rinse and press under a heavy pan for 40 minutes. Refrigerate and use within 3 days.
- title: Ginger-Garlic Paste
  tags: [adrak lahsun paste, Indian, basic, condiment, make ahead, no cook]
  servings: 20
  totalTime: 15 min
  ingredients:
    - 100 g ginger, peeled
    - 100 g garlic, peeled
    - 1 tbsp oil
    - 1 tsp salt
  steps:
    - Pat the ginger and garlic dry and chop.
    - Grind with the oil and salt until smooth.
    - Refrigerate in a clean jar for up to 4 days, or freeze in spoonfuls for 3 months.
- title: Garam Masala
  tags: [garam masala powder, North Indian, Indian, basic, spice mix, make ahead]
  servings: 30
  totalTime: 20 min
  ingredients:
    - 4 tbsp coriander seeds
    - 2 tbsp cumin seeds
    - 1 tbsp black peppercorns
    - 1 tbsp cardamom pods
    - 2 tsp cloves
    - 2 cinnamon sticks, broken
    - 3 bay leaves
    - 1/2 tsp ground nutmeg
  steps:
    - Dry roast the coriander seeds, cumin seeds, black peppercorns, cardamom pods, cloves, cinnamon sticks and bay leaves on low for 4 minutes, until fragrant.
    - Cool fully and grind finely with the ground nutmeg.
    - Keep in an airtight jar for up to 3 months.
- title: Idli Podi (Lentil and Chilli Powder)
  tags: [milagai podi, chutney pudi, Tamil, Indian, condiment, breakfast, make ahead]
  servings: 16
  totalTime: 25 min
  ingredients:
    - 1/2 cup urad dal
    - 1/4 cup chana dal
    - 12 dried red chillies
    - 2 tbsp sesame seeds
    - 1 tsp oil
    - 1/4 tsp asafoetida
    - 1 tsp salt
  steps:
    - Dry roast the urad dal and chana dal on medium-low for 8 minutes, until golden. Add the sesame seeds for the last minute and tip out.
    - Crisp the dried red chillies in the oil for 2 minutes.
    - Cool and grind a little coarsely with the asafoetida and salt. Keep the podi in an airtight jar.
- title: Pizza Dough
  tags: [pizza base, pizza crust, Italian, basic, dough, make ahead]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 400 g bread flour
    - 250 ml warm water
    - 1 tsp instant yeast
    - 1 1/4 tsp salt
    - 1 tbsp olive oil
  steps:
    - Mix the bread flour, instant yeast, salt, warm water and olive oil and knead for 10 minutes, until elastic.
    - Cover and leave for 75 minutes, until doubled. Shape in three balls and rest for 20 minutes.
    - Stretch thin, top as you like and bake on a hot tray at 250°C (480°F) for 8 minutes, until browned.
  notes:
    - "Without an oven, step 3 becomes: Stretch thin and cook in a hot pan for 2 minutes. Turn, top as you like, cover and cook on low for 6 minutes."
- title: Shortcrust Pastry
  tags: [pie crust, pie dough, tart shell, British, basic, dough, make ahead]
  servings: 8
  totalTime: 1 h 15 min
  ingredients:
    - 200 g plain flour
    - 100 g butter, cold and cubed
    - 1/4 tsp salt
    - 3 tbsp cold water
  steps:
    - Rub the butter into the plain flour and salt until like crumbs.
    - Bind with the cold water without kneading. Wrap and chill for 30 minutes.
    - Roll out, line a tart tin and prick. Cover with baking paper and weights and bake at 190°C (375°F) for 15 minutes, then uncovered for 10 minutes, until golden.
- title: Fresh Egg Pasta
  tags: [pasta dough, homemade pasta, Italian, basic, dough, main, project]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 300 g plain flour
    - 3 eggs
    - 12 cups water
    - 1 tbsp salt
  steps:
    - Set aside a spoonful of the plain flour. Knead the rest with the eggs for 10 minutes, until smooth, then wrap and rest for 30 minutes.
    - Roll in quarters until almost see-through, dust with the remaining flour, fold and cut in ribbons.
    - Boil in the water with the salt for 3 minutes, until tender, and drain.
- title: Vegetable Stock
  tags: [vegetable broth, veg stock, European, basic, make ahead, budget]
  servings: 6
  totalTime: 1 h
  ingredients:
    - 2 onions, quartered
    - 2 carrots, chopped
    - 2 celery sticks, chopped
    - 4 garlic cloves
    - 2 bay leaves
    - 8 black peppercorns
    - 8 cups water
  steps:
    - Bring the onions, carrots, celery sticks, garlic, bay leaves, black peppercorns and water to the boil.
    - Simmer partly covered for 45 minutes.
    - Strain and cool quickly. Refrigerate for up to 3 days, or freeze.
- title: Vanilla Buttercream
  tags: [buttercream frosting, butter icing, American, basic, dessert, party, no cook]
  servings: 12
  totalTime: 15 min
  ingredients:
    - 150 g butter, soft
    - 300 g icing sugar, sifted
    - 1 tsp vanilla extract
    - 2 tbsp milk
    - 1 pinch salt
  steps:
    - Beat the butter for 4 minutes, until pale.
    - Beat in the icing sugar in three lots, slowly at first.
    - Add the vanilla extract, salt and milk and beat for 2 minutes, until fluffy.
- title: Schezwan Sauce
  tags: [schezwan chutney, Indo-Chinese, sauce, condiment, spicy, make ahead]
  servings: 12
  totalTime: 55 min
  ingredients:
    - 25 dried Kashmiri chillies
    - 1 cup hot water
    - 1/3 cup oil
    - 20 garlic cloves, minced
    - 2 tbsp ginger, minced
    - 1 tsp Sichuan pepper, crushed
    - 1 tbsp soy sauce
    - 2 tbsp vinegar
    - 1 tbsp sugar
    - 1 tsp salt
  steps:
    - Soak the dried Kashmiri chillies in the hot water for 30 minutes and blend with half of it.
    - Soften the garlic and ginger in the oil on low for 4 minutes. Add the paste and Sichuan pepper and cook for 10 minutes, until the oil separates.
    - Add the soy sauce, vinegar, sugar and salt and simmer for 2 minutes. Refrigerate for up to a week.
- title: Strawberry Jam
  tags: [British, preserve, breakfast, make ahead, sweet]
  servings: 20
  totalTime: 1 h
  ingredients:
    - 500 g strawberries, hulled and chopped
    - 350 g sugar
    - 2 tbsp lemon juice
    - 1 pinch salt
  steps:
    - Mix the strawberries, sugar and salt and leave for 30 minutes.
    - Stir on low until dissolved. Add the lemon juice and boil for 15 minutes, until a drop wrinkles on a cold plate.
    - Pour into a scalded jar, cool and refrigerate for up to 3 weeks.
