- question: How many teaspoons are in a tablespoon?
  alsoAsked:
    - how many ml is a tablespoon or teaspoon
    - tsp to tbsp
    - what do tsp and tbsp mean
  answer: A tablespoon (tbsp) is 3 teaspoons (tsp). A teaspoon is 5 ml and a tablespoon is 15 ml, both measured level.
- question: How many ml are in a cup?
  alsoAsked:
    - how big is a cup in recipes
    - how many tablespoons in a cup
    - cup to ml
  answer: A measuring cup is 240 ml, or 16 tablespoons, and a metric cup is 250 ml. Half a cup is 120 ml and a quarter is 60 ml.
- question: How many grams is a cup of flour?
  alsoAsked:
    - "1 cup maida or atta in grams"
    - how much does a cup of besan weigh
  answer: A level cup of plain or whole wheat flour weighs about 125 g. A cup of gram flour is about 100 g.
- question: How many grams is a cup of sugar?
  alsoAsked:
    - "1 cup sugar in grams"
    - how much does a tablespoon of sugar weigh
  answer: A cup of white sugar weighs 200 g, packed brown sugar about 215 g and icing sugar 120 g. A tablespoon of white sugar is about 12 g.
- question: How many grams is a cup of butter?
  alsoAsked:
    - how much is a stick of butter
    - "1 tablespoon of butter in grams"
  answer: A cup of butter is 227 g. A stick is half a cup, or 113 g, and a tablespoon is 14 g.
- question: How many grams is a cup of rice or dal?
  alsoAsked:
    - "1 cup rice in grams"
    - how much does a cup of lentils weigh
  answer: A cup of raw rice weighs about 190 g, and a cup of raw dal about 200 g.
- question: How do I convert ounces and pounds to grams?
  alsoAsked:
    - how many grams in an ounce
    - how many grams in a pound
  answer: An ounce is about 28 g, and a pound is 16 ounces, or 454 g. A US fluid ounce is about 30 ml.
- question: How do I convert Fahrenheit to Celsius?
  alsoAsked:
    - what is 350 F in Celsius
    - what is 180 C in Fahrenheit
    - oven temperature conversion and gas marks
  answer: Subtract 32 and divide by 1.8. In ovens, 325°F is 160°C, 350°F is 180°C (gas mark 4), 400°F is 200°C (gas mark 6) and 425°F is 220°C.
- question: How do I adjust for a fan oven?
  alsoAsked:
    - convection oven temperature conversion
    - should I lower the temperature with the fan on
  answer: Set it 20°C (about 25 to 35°F) lower than the recipe gives for an ordinary oven. Start checking a few minutes early.
- question: How much is a pinch?
  alsoAsked:
    - what is a pinch in teaspoons
    - how much is a dash
  answer: A pinch is what you can hold between finger and thumb, about 1/16 tsp. A dash is about 1/8 tsp.
- question: How much rice do I need per person?
  alsoAsked:
    - how much rice for 4 people
    - how much cooked rice does 1 cup make
    - how much rice for 10 guests
  answer: Allow about 1/3 cup (65 g) raw rice a person with other dishes, or 1/2 cup (95 g) when it is the main dish. One cup of raw rice makes about 3 cups cooked.
- question: How much dal do I need per person?
  alsoAsked:
    - how much dal for 4 people
    - how many does 1 cup of dal serve
  answer: Allow about 1/4 cup (50 g) raw dal a person, so 1 cup serves four.
- question: How much atta do I need per roti?
  alsoAsked:
    - how many rotis does 1 cup of flour make
    - how much flour for 10 chapatis
  answer: Allow 25 to 30 g flour for each, so 1 cup makes 4 or 5. Most adults eat 2 to 4.
- question: How much meat or paneer do I need per person?
  alsoAsked:
    - how much chicken for 6 people
    - how much paneer per person
  answer: Allow about 150 g boneless meat a person, or 250 g on the bone. Of paneer or tofu, allow 75 to 100 g.
- question: How much pasta do I need per person?
  alsoAsked:
    - how much spaghetti for two
    - portion size of dry noodles
  answer: Allow 75 to 100 g dry weight a person for a main dish, and half that for a side dish or a small child.
- question: How much salt should I add?
  alsoAsked:
    - how much salt for a curry for four
    - what does salt to taste mean
  answer: Start with about 1 tsp fine salt for a dish that serves four. Taste it near the end, and add more a pinch at a time.
- question: How do I measure flour without scales?
  alsoAsked:
    - how to measure flour with a cup
    - should I pack flour into the cup
  answer: Stir the flour, spoon it lightly into the cup and level it with a knife. Scooping or packing it can add a fifth more.
- question: How do I double or halve a recipe?
  alsoAsked:
    - do I double the spices when doubling a recipe
    - how to scale a recipe for more people
  answer: Multiply everything by the same number, but start with about three quarters of the salt and chilli when scaling up, and taste. Cooking time does not scale, so use a wider pan and go by the signs of doneness.
- question: How do I halve an egg?
  alsoAsked:
    - how to use half an egg
    - how much does an egg weigh
  answer: Beat it and use half, which is about 25 g or 1 1/2 tbsp. A large egg weighs about 50 g without its shell.
- question: How much yeast is in a packet?
  alsoAsked:
    - how many teaspoons in a sachet of yeast
    - how much yeast for 500 g flour
    - how much yeast in a sachet
  answer: A packet holds 7 g of dried yeast, or 2 1/4 tsp. That is enough for 500 g flour.
- question: How much juice is in a lemon?
  alsoAsked:
    - how many tablespoons is the juice of one lemon
    - how much juice in a lime
  answer: A large lemon gives about 3 tbsp. A lime gives about 2 tbsp, and a small Indian lemon about 1.
- question: How much is an inch of ginger or a clove of garlic?
  alsoAsked:
    - how much ginger garlic paste equals fresh
    - "1 garlic clove in teaspoons"
  answer: An inch of ginger gives about 1 tbsp grated, and a garlic clove 1/2 to 1 tsp minced. One tablespoon of the mixed paste equals about 3 cloves and half an inch of ginger.
- question: How do I convert pressure cooker whistles to minutes?
  alsoAsked:
    - how many minutes is one whistle
    - whistles to Instant Pot time
  answer: Count roughly 3 minutes at high pressure for each whistle, and let the pressure fall by itself. Cookers differ, so check the food and note what works in yours.
- question: How do I use a pressure cooker safely?
  alsoAsked:
    - how full can I fill a pressure cooker
    - when can I open the pressure cooker
  answer: Fill it no more than two thirds, or half for pulses and rice, with at least 1 cup of liquid. Check that the vent is clear before you start. Never force the lid, and open it only when all the pressure has gone.
- question: Why does my pressure cooker leak or not whistle?
  alsoAsked:
    - dal sprays out of the cooker
    - pressure cooker is not building pressure
  answer: Turn off the heat and let it cool before opening. Look for a worn gasket, a blocked vent or too little water. If it sprays, fill it less and add a teaspoon of oil.
- question: How do I bake without an oven?
  alsoAsked:
    - can I bake a cake in a pressure cooker or kadai
    - how to bake on the stove
  answer: Preheat a heavy, lidded pot with a stand inside for 10 minutes. Set the tin on the stand, cover and cook on low heat for 35 to 50 minutes, until a skewer comes out clean. With a pressure cooker, remove the gasket and the weight.
- question: How do I convert an oven recipe for an air fryer?
  alsoAsked:
    - air fryer time and temperature conversion
    - can I use an air fryer instead of an oven
  answer: Set it about 20°C lower and start checking at three quarters of the time. Cook in one layer and turn the food halfway.
- question: Can I air fry or bake instead of deep frying?
  alsoAsked:
    - how to make samosas or pakoras in an air fryer
    - can I bake cutlets instead of frying
  answer: Yes, for firm or crumbed foods, though not for runny batters. Brush them with oil and cook at 180°C (350°F) in an air fryer for 12 to 18 minutes, or at 200°C (400°F) in an oven for about 25, turning once.
- question: How do I steam without a steamer?
  alsoAsked:
    - how to make idli without an idli stand
    - how to steam momos without a steamer
  answer: Put a stand or an upturned bowl in a deep pot with 3 cm of boiling water. Set an oiled plate or small steel cups on it and cover with a lid.
- question: Do I need to preheat the oven?
  alsoAsked:
    - how long to preheat an oven or OTG
    - what does preheat mean
  answer: Yes, for baking, since batter and dough need full heat from the start. Switch it on 10 to 15 minutes ahead, at the recipe's temperature.
- question: Can I bake in a microwave?
  alsoAsked:
    - difference between microwave and convection mode
    - can I use a microwave instead of an oven
  answer: In convection mode it works like an oven, so preheat it and follow the recipe. Plain microwave mode cooks a small cake in minutes but does not brown it, and must never have metal in it.
- question: Can I use a different size of cake tin?
  alsoAsked:
    - how to convert cake pan sizes
    - "8 inch instead of 9 inch pan"
  answer: Yes, as long as it is no more than two thirds full. A 23 cm (9 inch) round tin holds about as much as a 20 cm (8 inch) square one. Deeper batter needs longer, and shallower batter less time.
- question: What can I use instead of baking paper?
  alsoAsked:
    - parchment paper substitute
    - can I use foil instead of butter paper
  answer: Oil the tin and dust it with flour. Oiled foil or a silicone mat works on a tray. Never put waxed paper in the oven.
- question: How do I season a cast iron pan?
  alsoAsked:
    - how to season a new iron tawa or kadai
    - how to remove rust from cast iron
  answer: Scrub it, dry it on the stove and rub on a very thin film of oil. Heat it until it stops smoking, let it cool, and repeat three times. Always dry and oil it after washing.
- question: How do I clean a burnt pan?
  alsoAsked:
    - how to remove burnt food from a pressure cooker or pot
    - burnt milk stuck to the vessel
  answer: Cover the base with water, add 2 tbsp baking soda and simmer for 10 minutes, then scrape with a wooden spoon. For aluminium, use a splash of vinegar in place of the soda.
- question: What is a kadai?
  alsoAsked:
    - what is a tawa
    - what can I use instead of a kadhai or tava
  answer: A kadai is a deep, round pan, for which a wok or a deep frying pan will do. A tawa is a flat griddle, for which any heavy frying pan will do.
- question: How do I grind without a blender?
  alsoAsked:
    - what can I use instead of a mixer grinder
    - how to make puree or paste without a mixie
  answer: Grate soft or moist things on the fine side of a grater, or cook them soft and push them through a sieve. Crush spices in a mortar, or in a bag under a rolling pin.
- question: How do I remove turmeric stains?
  alsoAsked:
    - how to get haldi stains out of containers
    - yellow curry stain on the counter or clothes
  answer: Wash with dish soap and cold water, then rub with a paste of baking soda and rinse. A few hours of direct sunlight fades what is left.
