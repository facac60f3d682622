- title: Masala Chai (Spiced Milk Tea)
  tags: [chai, masala tea, tea, chai tea, Indian, drink, hot drink, breakfast, snack, rainy day, winter, beginner]
  servings: 2
  totalTime: 12 min
  ingredients:
    - 1 cup milk
    - 1 1/4 cups water
    - 2 tsp black tea leaves
    - 1 tbsp sugar
    - 1 tsp grated ginger
    - 3 cardamom pods
    - 2 cloves
    - 1 small cinnamon stick
    - 3 black peppercorns
  steps:
    - Crush the cardamom pods, cloves, cinnamon stick and black peppercorns.
    - Boil them in the water with the ginger for 3 minutes. Add the black tea leaves and simmer for 1 minute.
    - Add the milk and sugar, let it rise, then simmer on low heat for 2 minutes, until deep tan.
    - Strain into cups.

- title: Adrak Chai (Ginger Tea)
  tags: [ginger chai, adrak wali chai, ginger milk tea, North Indian, Indian, drink, hot drink, breakfast, snack, rainy day, sick day]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 1 1/2 cups water
    - 3/4 cup milk
    - 1 tbsp crushed ginger
    - 2 tsp black tea leaves
    - 1 tbsp sugar
  steps:
    - Boil the ginger in the water for 4 minutes before anything else goes in, so that the tea does not curdle.
    - Add the black tea leaves and sugar and simmer for 1 minute.
    - Pour in the milk and let it rise twice on medium heat. Strain.

- title: Filter Coffee
  tags: [filter kaapi, kaapi, degree coffee, Madras coffee, coffee, South Indian, Indian, drink, hot drink, breakfast]
  servings: 2
  totalTime: 25 min
  ingredients:
    - 4 tbsp ground coffee
    - 150 ml boiling water
    - 1 1/4 cups milk
    - 1 tbsp sugar
  steps:
    - Put the ground coffee in the top of a South Indian filter and press lightly with the disc.
    - Pour in the water, cover and let it drip for 20 minutes.
    - Boil the milk. Share the decoction and sugar between two tumblers and add the milk.
    - Pour back and forth between tumbler and cup until frothy.

- title: Sweet Lassi (Yogurt Drink)
  tags: [lassi, meethi lassi, Punjabi lassi, Punjabi, Indian, drink, cold drink, breakfast, summer, no cook, kids, sweet]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 2 cups thick yogurt, cold
    - 1/2 cup cold water
    - 3 tbsp sugar
    - 1/4 tsp ground cardamom
    - 1 tsp rose water
    - 2 tsp chopped pistachios
  steps:
    - Whisk the yogurt and sugar until smooth and dissolved.
    - Add the cold water, ground cardamom and rose water and whisk hard for 2 minutes, until frothy.
    - Pour into tall glasses and top with the chopped pistachios.

- title: Mango Lassi (Mango Yogurt Drink)
  tags: [aam lassi, aam ki lassi, Punjabi, Indian, drink, cold drink, snack, summer, no cook, kids, sweet]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 1 1/2 cups ripe mango, chopped
    - 1 cup yogurt, cold
    - 1/2 cup milk
    - 1 1/2 tbsp sugar
    - 1 pinch ground cardamom
    - 4 ice cubes
  steps:
    - Blend the mango and sugar to a smooth pulp.
    - Add the yogurt, milk and ground cardamom and blend for 30 seconds, until frothy.
    - Pour over the ice cubes.
  notes:
    - "Without a blender, steps 1 and 2 become: Mash the mango and press it through a sieve. Whisk with the sugar, yogurt, milk and ground cardamom until frothy."

- title: Masala Chaas (Spiced Buttermilk)
  tags: [chaas, chhaas, masala buttermilk, mattha, salted buttermilk, Gujarati, Indian, drink, cold drink, lunch, summer, light, no cook]
  servings: 3
  totalTime: 5 min
  ingredients:
    - 1 cup yogurt
    - 2 cups cold water
    - 1/2 tsp roasted ground cumin
    - 1/2 tsp black salt
    - 1/2 green chilli
    - 1/2 tsp grated ginger
    - 8 mint leaves
    - 1 tbsp chopped coriander leaves
  steps:
    - Pound the green chilli, ginger and mint leaves to a rough paste.
    - Whisk the yogurt smooth, then whisk in the water until foamy.
    - Stir in the paste, roasted ground cumin, black salt and coriander leaves. Serve cold.

- title: Nimbu Pani (Indian Lemonade)
  tags: [shikanji, shikanjvi, lemonade, lemon water, nimbu sharbat, Indian, drink, cold drink, summer, no cook, budget, beginner]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 3 tbsp lemon juice
    - 2 cups cold water
    - 3 tbsp sugar
    - 1/4 tsp black salt
    - 1/4 tsp roasted ground cumin
    - 6 ice cubes
  steps:
    - Stir the sugar into the water until dissolved.
    - Add the lemon juice, black salt and roasted ground cumin.
    - Pour over the ice cubes.

- title: Cold Coffee
  tags: [iced coffee, coffee frappe, cafe style cold coffee, Indian, drink, cold drink, snack, summer, no cook, sweet]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 2 cups cold milk
    - 1 tbsp instant coffee
    - 2 1/2 tbsp sugar
    - 2 tbsp warm water
    - 8 ice cubes
  steps:
    - Dissolve the instant coffee and sugar in the water.
    - Blend with the milk and ice cubes for 1 minute, until thick with froth.
    - Pour into tall glasses and drink at once.
  notes:
    - "Without a blender, step 2 becomes: Shake hard with the milk and ice cubes in a tightly closed jar for 1 minute, until frothy."

- title: Haldi Doodh (Turmeric Milk)
  tags: [golden milk, turmeric latte, haldi milk, Indian, drink, hot drink, sick day, winter]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 2 cups milk
    - 1/2 tsp turmeric
    - 1/4 tsp ground black pepper
    - 1 pinch ground cinnamon
    - 2 tsp jaggery, grated
  steps:
    - Bring the milk to a simmer with the turmeric, ground black pepper and ground cinnamon.
    - Stir on low heat for 4 minutes, until the raw smell goes.
    - Take off the heat and wait 2 minutes, so that it does not split, then stir in the jaggery.

- title: Badam Milk (Saffron Milk with Almonds)
  tags: [badam doodh, kesar badam milk, badam paal, Indian, drink, hot drink, snack, kids, winter, fasting, sweet, calcium rich]
  servings: 3
  totalTime: 50 min
  ingredients:
    - 3 cups milk
    - 25 almonds
    - 1 cup hot water
    - 3 tbsp sugar
    - 1 pinch saffron
    - 1/4 tsp ground cardamom
  steps:
    - Soak the almonds in the water for 30 minutes, drain and slip off the skins.
    - Blend them to a fine paste with a little of the milk.
    - Boil the rest of the milk, add the paste and saffron and stir on low heat for 10 minutes, until slightly thick.
    - Stir in the sugar and ground cardamom. Drink hot or chilled.
  notes:
    - "Without a blender, step 2 becomes: Pound them to a fine paste in a mortar with a little of the milk."

- title: Aam Panna (Green Mango Cooler)
  tags: [aam ka panna, kairi panha, raw mango drink, North Indian, Indian, drink, cold drink, summer, make ahead]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 2 raw green mangoes
    - 6 cups water
    - 1/2 cup jaggery, grated
    - 1 tsp roasted ground cumin
    - 1 tsp black salt
    - 15 mint leaves
    - 12 ice cubes
  steps:
    - Simmer the raw green mangoes, covered, in half of the water for 20 minutes, until very soft. Drain.
    - Cool, peel and scrape off the pulp.
    - Blend the pulp with the jaggery, mint leaves, roasted ground cumin and black salt.
    - Stir in the rest of the water and pour over the ice cubes.
  notes:
    - "In a pressure cooker, step 1 becomes: Pressure cook the raw green mangoes in half of the water for 8 minutes (3 whistles), let the pressure fall and drain."
    - "Without a blender, step 3 becomes: Mash the pulp smooth with the jaggery, roasted ground cumin and black salt, and add the mint leaves, finely chopped."

- title: Thandai (Spiced Nut Milk)
  tags: [sardai, Holi thandai, North Indian, Indian, drink, cold drink, festival, Holi, summer, make ahead, sweet]
  servings: 4
  totalTime: 4 h 15 min
  ingredients:
    - 4 cups milk
    - 1/4 cup almonds, blanched
    - 2 tbsp melon seeds
    - 1 tbsp poppy seeds
    - 1 tbsp fennel seeds
    - 12 black peppercorns
    - 5 cardamom pods
    - 2 tbsp dried rose petals
    - 1/3 cup sugar
    - 1 pinch saffron
    - 3/4 cup warm water
  steps:
    - Soak the almonds, melon seeds, poppy seeds, fennel seeds, black peppercorns, cardamom pods and rose petals in the water for 2 hours.
    - Meanwhile boil the milk, stir in the sugar and saffron and cool.
    - Blend the soaked mixture with its liquid to a very fine paste and stir into the milk.
    - Chill for 2 hours and strain, pressing hard.

- title: Jaljeera (Cumin and Mint Drink)
  tags: [jal jeera, jaljira, North Indian, Indian, drink, cold drink, summer, no cook, light]
  servings: 4
  totalTime: 10 min
  ingredients:
    - 4 cups cold water
    - 1/2 cup mint leaves
    - 1/4 cup coriander leaves
    - 2 tsp roasted ground cumin
    - 1 tbsp tamarind paste
    - 2 tbsp lemon juice
    - 1 tsp grated ginger
    - 1 tsp black salt
    - 2 tsp sugar
    - 2 tbsp boondi
  steps:
    - Blend the mint leaves, coriander leaves, ginger and tamarind paste with a little of the water until smooth.
    - Strain into a jug and stir in the roasted ground cumin, black salt, sugar, lemon juice and the rest of the water.
    - Pour into glasses and float the boondi on top.
  notes:
    - "Without a blender, step 1 becomes: Pound the mint leaves, coriander leaves and ginger to a paste and stir in the tamarind paste and a little of the water."

- title: Kahwa (Kashmiri Green Tea)
  tags: [kehwa, qahwa, Kashmiri kahwa, Kashmiri, Indian, drink, hot drink, winter, light]
  servings: 2
  totalTime: 12 min
  ingredients:
    - 2 1/4 cups water
    - 1 tsp green tea leaves
    - 3 cardamom pods, crushed
    - 1 small cinnamon stick
    - 1 pinch saffron
    - 2 tsp honey
    - 1 tbsp sliced almonds
  steps:
    - Simmer the water with the cardamom pods and cinnamon stick for 5 minutes.
    - Turn off the heat, add the green tea leaves, cover and steep for 2 minutes.
    - Strain over the saffron and sliced almonds in cups and stir in the honey.

- title: Kadha (Tulsi and Ginger Drink)
  tags: [kaadha, kashayam, tulsi tea, herbal tea, Indian, drink, hot drink, sick day, winter, rainy day]
  servings: 2
  totalTime: 20 min
  ingredients:
    - 3 cups water
    - 12 tulsi leaves
    - 1 tbsp crushed ginger
    - 6 black peppercorns
    - 3 cloves
    - 1 small cinnamon stick
    - 2 tsp jaggery
  steps:
    - Crush the black peppercorns, cloves and cinnamon stick coarsely.
    - Simmer in the water with the tulsi leaves and ginger for 15 minutes, until reduced by half.
    - Stir in the jaggery, strain and sip warm.

- title: Hot Chocolate
  tags: [hot cocoa, drinking chocolate, European, drink, hot drink, snack, winter, kids, comfort food, sweet]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 2 cups milk
    - 50 g dark chocolate, chopped
    - 1 tbsp cocoa powder
    - 1 tbsp sugar
    - 1 pinch salt
  steps:
    - Whisk the cocoa powder, sugar and salt to a paste with a splash of the milk in a pan.
    - Add the rest of the milk and warm on medium heat for 4 minutes, until steaming.
    - Add the dark chocolate and whisk on low heat until melted and foamy.

- title: Banana Smoothie
  tags: [banana shake, banana oat smoothie, breakfast smoothie, American, drink, cold drink, breakfast, snack, healthy, kids, no cook]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 2 ripe bananas
    - 1 cup cold milk
    - 1/2 cup yogurt
    - 3 tbsp rolled oats
    - 2 tsp honey
    - 1 pinch ground cinnamon
  steps:
    - Blend the rolled oats to a powder.
    - Add the bananas, milk, yogurt and honey and blend for 1 minute, until smooth.
    - Dust with the ground cinnamon and drink before it darkens.

- title: Chocolate Milkshake
  tags: [chocolate shake, milkshake, American, drink, cold drink, dessert, kids, summer, no cook, sweet]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 1 1/4 cups cold milk
    - 200 g vanilla ice cream
    - 2 tbsp cocoa powder
    - 1 tbsp sugar
    - 2 tbsp hot water
  steps:
    - Stir the cocoa powder, sugar and water to a smooth syrup.
    - Blend with the milk and vanilla ice cream for 20 seconds, until just smooth and still thick.
    - Pour into cold glasses.
  notes:
    - "Without a blender, step 2 becomes: Let the vanilla ice cream soften for 5 minutes, then whisk in the syrup and the milk, little by little."

- title: Virgin Mojito
  tags: [mojito mocktail, mint lime soda, mocktail, Cuban, drink, cold drink, party, summer, no cook]
  servings: 2
  totalTime: 5 min
  ingredients:
    - 2 limes, cut in wedges
    - 20 mint leaves
    - 2 tbsp caster sugar
    - 400 ml soda water, cold
    - 12 ice cubes
  steps:
    - Share the limes and caster sugar between two sturdy glasses and crush until juicy.
    - Add the mint leaves and press lightly, just to bruise.
    - Fill with the ice cubes, top with the soda water and stir once.

- title: Lemon Iced Tea
  tags: [iced tea, ice tea, American, drink, cold drink, summer, party, make ahead, budget]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 4 cups water
    - 1 tbsp black tea leaves
    - 4 tbsp sugar
    - 3 tbsp lemon juice
    - 16 ice cubes
  steps:
    - Boil half of the water, take off the heat and steep the black tea leaves in it for 4 minutes.
    - Strain and stir in the sugar, then the lemon juice and the rest of the water.
    - Chill for 1 hour and pour over the ice cubes.

- title: Watermelon Juice
  tags: [tarbooz juice, watermelon cooler, Indian, drink, summer, no cook, fasting, Eid]
  servings: 3
  totalTime: 10 min
  ingredients:
    - 5 cups watermelon, cubed
    - 8 mint leaves
    - 1 tbsp lime juice
    - 1 cup ice cubes
  steps:
    - Pick the seeds from the watermelon.
    - Blend with the mint leaves and lime juice for 30 seconds.
    - Strain over the ice cubes.

- title: Chikoo Milkshake (Sapota Shake)
  tags: [chikoo shake, sapota milkshake, Indian, drink, kids, no cook]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 4 ripe sapota
    - 2 cups cold milk
    - 2 tsp sugar
    - 4 ice cubes
  steps:
    - Peel the ripe sapota and remove every seed.
    - Blend with the sugar and half of the cold milk until smooth.
    - Add the remaining milk and the ice cubes and blend until frothy.

- title: Papaya Smoothie
  tags: [papaya shake, Indian, drink, breakfast, healthy, no cook]
  servings: 2
  totalTime: 10 min
  ingredients:
    - 2 cups ripe papaya, cubed
    - 1 banana
    - 1 cup orange juice
    - 2 tsp lime juice
  steps:
    - Check that the ripe papaya is free of skin and seeds.
    - Blend with the banana, orange juice and lime juice until smooth.
    - Serve at once.

- title: Falooda (Rose Milk with Vermicelli)
  tags: [faluda, rose falooda, Indian, drink, dessert, summer, Eid]
  servings: 2
  totalTime: 30 min
  ingredients:
    - 2 cups cold milk
    - 4 tbsp rose syrup
    - 2 tsp basil seeds
    - 25 g vermicelli
    - 3 cups water
    - 1 cup vanilla ice cream
    - 1 tbsp pistachios, chopped
  steps:
    - Soak the basil seeds in a third of the water for 20 minutes and drain.
    - Boil the vermicelli in the remaining water for 4 minutes, until soft, and rinse cold.
    - Layer the rose syrup, seeds and vermicelli in tall glasses. Pour in the cold milk and top with the vanilla ice cream and pistachios.

- title: Sol Kadhi (Kokum and Coconut Drink)
  tags: [solkadhi, Konkani, Indian, drink, summer, no cook]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 12 dried kokum
    - 1 cup warm water
    - 2 cups coconut milk
    - 1 garlic clove, crushed
    - 1 green chilli, crushed
    - 3/4 tsp salt
  steps:
    - Soak the dried kokum in the warm water for 30 minutes and squeeze well.
    - Add the garlic clove, green chilli and salt and strain into the coconut milk.
    - Stir and chill for 20 minutes.
