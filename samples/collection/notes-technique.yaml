- question: How do I make a tadka?
  alsoAsked:
    - how to temper spices
    - in what order do spices go into tadka
    - how to do tadka without burning the spices
  answer: Heat 2 tbsp oil on medium heat until a seed sizzles in it. Add whole seeds first, then chillies and leaves once the seeds crackle, and ground spices last, off the heat. Pour it over the dish at once.
- question: How do I know when the masala is cooked?
  alsoAsked:
    - what does until the oil separates mean
    - how long to fry onion tomato masala
  answer: It is ready when it is thick, darker and no longer smells raw, and beads of oil show at the edges. That takes 10 to 15 minutes on medium heat.
- question: When should I add garam masala?
  alsoAsked:
    - does garam masala go in at the start or the end
    - when to put garam masala in curry
  answer: Add it ground in the last 2 minutes, so that its scent is not cooked away. Whole spices go into the hot oil at the start.
- question: How do I roast spices?
  alsoAsked:
    - how to dry roast cumin
    - how to toast whole spices
  answer: Stir them in a dry pan on medium-low heat for 2 to 4 minutes, until fragrant and a shade darker. Tip them out at once, and cool them before grinding.
- question: How do I brown onions?
  alsoAsked:
    - how to caramelise onions faster
    - how to make birista or crisp fried onions
  answer: Slice them thinly and evenly, and fry them in a wide pan with enough oil and a pinch of salt, on medium heat, for 15 to 20 minutes. For crisp ones, use more oil and lift them out when golden.
- question: How do I cut onions without crying?
  alsoAsked:
    - how to stop tears when chopping onions
    - why do onions make my eyes water
  answer: Chill them for 30 minutes, use a sharp knife and work near a fan or an open window. Leave the root end until last.
- question: How do I peel garlic quickly?
  alsoAsked:
    - easy way to peel garlic
    - how to peel a lot of garlic
  answer: Press each clove with the flat of a knife and the skin slips off. For a large batch, soak the cloves in warm water for 10 minutes first.
- question: How do I peel tomatoes?
  alsoAsked:
    - how to remove tomato skin
    - how to blanch tomatoes
  answer: Cut a cross in the base, put them in boiling water for 30 to 60 seconds and then into cold water. The skins will slip off.
- question: How do I make ginger garlic paste?
  alsoAsked:
    - ratio for ginger garlic paste
    - homemade adrak lahsun paste
  answer: Blend equal weights of peeled ginger and garlic with a little oil and salt until smooth. Keep it in the fridge for up to 4 days, and freeze the rest.
- question: How much water do I need for rice?
  alsoAsked:
    - rice to water ratio
    - how to cook basmati rice on the stove
    - how much water for 1 cup of rice
  answer: For 1 cup of white basmati, rinsed and soaked for 20 minutes, use 1 1/2 cups water, or 2 cups for unsoaked everyday rice. Boil, cover and cook on low heat for 12 to 15 minutes, then rest it for 10.
- question: How do I cook rice in a pressure cooker?
  alsoAsked:
    - how many whistles for rice
    - rice water ratio in a pressure cooker or Instant Pot
  answer: Use 1 1/2 cups water for each cup of basmati and cook for 1 to 2 whistles, or 2 cups and 3 whistles for everyday rice. In an electric cooker, use 1 1/4 cups and 5 minutes. Let the pressure fall by itself.
- question: How do I cook brown rice?
  alsoAsked:
    - water ratio for brown rice
    - how long does brown rice take
  answer: Simmer 1 cup in 2 1/4 cups water, covered, for 35 to 45 minutes, and rest it for 10. Under pressure it takes about 20 minutes with 1 1/2 cups water.
- question: Do I need to wash and soak rice?
  alsoAsked:
    - why rinse rice
    - how long to soak basmati rice
  answer: Rinse it three or four times to remove loose starch, which makes it sticky. Soaking basmati for 20 to 30 minutes gives longer grains, but everyday rice does not need it.
- question: How do I cook millet or quinoa?
  alsoAsked:
    - water ratio for quinoa
    - how much water for millets
  answer: Rinse it well and simmer 1 cup, covered, in 2 cups water for about 15 minutes, then rest it for 10. Millets are softer if you soak them for a few hours and use 2 1/2 cups.
- question: How long do I cook dal in a pressure cooker?
  alsoAsked:
    - how many whistles for toor dal
    - how much water for dal
    - dal to water ratio
  answer: Use 3 cups water for each cup of dal. Moong and masoor take 2 whistles, toor 3 to 4, and soaked chana dal 5 to 6. In an electric cooker, allow about 5, 10 and 15 minutes.
- question: How do I cook dal without a pressure cooker?
  alsoAsked:
    - how long does dal take in a pot
    - how to boil lentils on the stove
    - dal without a cooker
  answer: Soak it for 30 minutes, then simmer 1 cup in 4 cups water, partly covered, skimming off the foam. Masoor and moong take 20 to 25 minutes, toor about 45, and chana dal about an hour.
- question: How long do I soak chickpeas or beans?
  alsoAsked:
    - how many hours to soak rajma
    - do I need to soak chana overnight
  answer: Soak them for 8 to 12 hours in three times their volume of water, in the fridge if the weather is hot. Drain them and cook them in fresh water.
- question: What if I forgot to soak the beans?
  alsoAsked:
    - how to quick soak chickpeas
    - forgot to soak rajma or chole overnight
  answer: Boil them for 2 minutes, cover and leave them for an hour, then drain and cook as usual in fresh water. You can also pressure cook them unsoaked for 45 to 50 minutes, until completely soft.
- question: How long do I pressure cook chickpeas or rajma?
  alsoAsked:
    - how many whistles for chole
    - how many whistles for rajma or kidney beans
  answer: After an overnight soak, cook 1 cup in 3 cups water for 20 to 25 minutes at pressure, or about 6 to 8 whistles on medium heat. Let the pressure fall by itself, and check that they crush easily.
- question: Do I need to soak dal?
  alsoAsked:
    - how long to soak lentils
    - should I soak toor dal before cooking
  answer: Split masoor and moong need only rinsing. Toor cooks more evenly after 30 minutes of soaking and chana dal after an hour, while whole urad needs a night.
- question: How do I make beans less gassy?
  alsoAsked:
    - how to reduce gas from dal, rajma or chole
    - why do lentils cause bloating
  answer: Soak them overnight, throw away the soaking water and cook them until very soft. Start with small helpings, since the gut gets used to them.
- question: How do I sprout moong beans?
  alsoAsked:
    - how to make sprouts at home
    - how long does moong take to sprout
  answer: Soak whole beans for 8 hours, drain, and keep them in a covered colander or damp cloth for 1 to 2 days, rinsing twice a day. Then keep them in the fridge and cook them within 2 days.
- question: How do I knead dough for roti?
  alsoAsked:
    - how much water for chapati dough
    - atta to water ratio
  answer: Add about 3/4 cup water, little by little, to 2 cups whole wheat flour. Knead for 5 to 8 minutes, until soft and smooth, then cover it and rest it for 20 minutes.
- question: How do I roll round rotis?
  alsoAsked:
    - my chapatis are not round
    - how to roll roti evenly
  answer: Start with a smooth ball, flatten it and dust it lightly. Roll gently from the middle outwards, giving it a quarter turn after every stroke or two.
- question: What is the ratio of rice to dal for idli and dosa batter?
  alsoAsked:
    - idli batter proportions
    - how much urad dal for dosa batter
  answer: Use 3 to 4 cups rice to 1 cup urad dal, with 1 tsp fenugreek seeds. Soak them for 5 hours, grind them separately, mix with salt and leave somewhere warm for 8 to 12 hours.
- question: How long do I steam idli or dhokla?
  alsoAsked:
    - idli steaming time
    - how do I know when dhokla is done
  answer: Steam idlis for 10 to 12 minutes and dhokla for 15 to 20, over water that is already boiling. They are done when a skewer comes out clean.
- question: How do I set yogurt at home?
  alsoAsked:
    - how to make thick curd
    - how much starter for dahi
    - ghar pe dahi kaise jamaye
  answer: Boil 1 litre whole milk and cool it to about 43°C, when it feels just warm. Stir in 1 tbsp live yogurt, cover and keep it warm for 6 to 8 hours, then chill it.
- question: How much paneer does a litre of milk make?
  alsoAsked:
    - how to curdle milk for paneer
    - how much lemon juice for paneer
  answer: One litre of whole milk gives 150 to 200 g. Bring it to the boil, turn off the heat and stir in 2 to 3 tbsp lemon juice until it splits. Drain it in a cloth, rinse, and press for 30 minutes.
- question: How do I make ghee from butter?
  alsoAsked:
    - how to clarify butter
    - how do I know when ghee is done
  answer: Simmer unsalted butter on low heat for 15 to 25 minutes, until it is clear and quiet and the solids at the bottom are golden. Cool it a little and strain it into a dry jar.
- question: How do I stop milk from boiling over or sticking?
  alsoAsked:
    - milk burns at the bottom of the pan
    - how to boil milk without spilling
  answer: Rinse a deep, heavy pan with water first, and use medium heat. Stir it now and then, and stay beside it once it starts to foam.
- question: How do I get pulp from tamarind?
  alsoAsked:
    - how to make tamarind water
    - how much tamarind paste equals a lemon sized ball
  answer: Soak a lemon-sized ball, about 30 g, in 1 cup hot water for 15 minutes, then squeeze and strain it. That equals about 2 tbsp ready-made paste, or 2 tsp of dark concentrate.
- question: How do I know when oil is hot enough for frying?
  alsoAsked:
    - what temperature for deep frying
    - how to test oil without a thermometer
    - is the oil hot enough
  answer: Most foods fry at 170 to 180°C (340 to 355°F). A drop of batter should sink a little and rise at once, sizzling, and a wooden spoon handle should bubble steadily. Smoking oil is too hot.
- question: Which oil is best for frying?
  alsoAsked:
    - which oil should I use for Indian cooking
    - can I use olive oil for Indian food
  answer: For deep frying, use a refined oil that takes high heat, such as sunflower, rice bran or canola. Olive oil is fine for everyday cooking on medium heat, though you may taste it.
- question: How do I stop oil from splattering?
  alsoAsked:
    - why does oil spit when I fry
    - how to fry safely
  answer: Dry the food and the pan well, since it is water that makes oil spit. Lower food in gently, away from you, and never fill the pan more than half full.
- question: How do I stop food from sticking to the pan?
  alsoAsked:
    - why do potatoes stick to my steel pan
    - food sticks to the kadai
  answer: Heat the pan first, then the oil, and add the food only when it is dry. Leave it alone until a crust forms and it lets go by itself.
- question: How long do I boil eggs?
  alsoAsked:
    - how to make hard boiled eggs
    - how many minutes for a soft boiled egg
  answer: Lower them into boiling water and cook for 6 to 7 minutes for a soft yolk, or 10 to 12 for a hard one. Cool them at once in cold water.
- question: How do I peel boiled eggs easily?
  alsoAsked:
    - egg shell sticks when peeling
    - trick for peeling eggs
  answer: Start them in boiling water, and chill them in cold water for 10 minutes afterwards. Crack the shell all over and peel from the wide end, under water.
- question: How long do I boil potatoes?
  alsoAsked:
    - how many whistles for potatoes
    - how to boil aloo in a pressure cooker
  answer: Start them in cold, salted water, and simmer cubes for 10 to 15 minutes or whole ones for 25 to 30, until a knife slides in. In a pressure cooker, medium ones take 3 to 4 whistles.
- question: How do I make potatoes crispy?
  alsoAsked:
    - why are my fries soggy
    - how to get crisp roast potatoes
  answer: Parboil them for 5 minutes and let them steam dry. Cook them in one layer in hot oil, or in an oven at 220°C (425°F), and turn them seldom.
- question: How do I keep spinach green?
  alsoAsked:
    - why does my palak paneer turn dark
    - how to keep green vegetables bright
  answer: Boil the leaves for just a minute or two, and cool them in iced water before blending. Then cook them briefly, uncovered, and add anything sour at the end.
- question: How do I roast an eggplant for bharta?
  alsoAsked:
    - how to char baingan without a gas flame
    - how to roast brinjal in the oven
  answer: Prick it, oil it and turn it over a flame for 12 to 15 minutes, until blackened and collapsed. An oven at 230°C (450°F) takes about 40 minutes. Cool it, covered, and peel it.
- question: How do I clean cauliflower and leafy greens?
  alsoAsked:
    - how to remove worms from gobi
    - how to wash spinach or methi
  answer: Soak cauliflower florets in warm, salted water for 10 minutes and rinse them. Swish leaves in a big bowl of water and lift them out, repeating until no grit is left.
- question: How do I stop cut fruit and vegetables from browning?
  alsoAsked:
    - how to keep apples from turning brown
    - cut potatoes or brinjal turn black
  answer: Keep cut vegetables under cold water until you cook them. Toss cut fruit with a little lemon juice.
- question: How do I make tofu crispy?
  alsoAsked:
    - how to press tofu
    - how to cook tofu so it does not break
  answer: Press firm tofu under a weight for 20 minutes, cube it and toss it with salt and cornstarch. Fry it in hot oil for 3 minutes a side without moving it.
- question: How do I prepare soya chunks?
  alsoAsked:
    - how to remove the smell of soya chunks
    - how long to boil soya nuggets
  answer: Boil them in salted water for 5 minutes, then rinse in cold water and squeeze them dry, twice. Fry them briefly before they go into the sauce.
- question: How do I give a dish a smoky flavour?
  alsoAsked:
    - what is the dhungar method
    - how to get tandoori flavour without a tandoor
  answer: Set a red-hot piece of natural charcoal in a small steel bowl inside the pot, add 1/2 tsp oil and cover for 2 minutes, with a window open. Half a teaspoon of smoked paprika is an easier way.
- question: How do I cook pasta so it does not stick?
  alsoAsked:
    - how much water and salt for pasta
    - how long to boil pasta or noodles
  answer: Use 1 litre boiling water and 1 1/2 tsp salt for each 100 g, and stir for the first minute. Most dried shapes take 8 to 12 minutes. Toss it with the sauce as soon as it is drained.
- question: How do I know when a cake is done?
  alsoAsked:
    - how to check if cake is baked
    - toothpick test
  answer: A skewer pushed into the middle should come out clean or with a few dry crumbs. The top springs back when pressed, and the edges begin to leave the tin.
- question: How do I know when bread is baked?
  alsoAsked:
    - how to tell if a loaf is done
    - internal temperature of baked bread
  answer: It should be well browned and sound hollow when tapped underneath. A thermometer in the middle reads about 90°C (195°F) for a soft loaf and 96°C (205°F) for a crusty one.
- question: How long do I knead bread dough?
  alsoAsked:
    - how do I know when dough is kneaded enough
    - what is the windowpane test
  answer: Knead for about 10 minutes by hand, until it is smooth and springy. A small piece should stretch thin enough to let light through without tearing.
- question: How do I check that yeast is still active?
  alsoAsked:
    - how to activate dry yeast
    - is my yeast dead
    - how warm should water be for yeast
  answer: Stir it with 1 tsp sugar into 1/4 cup water at about 40°C, which feels just warm. If it has not foamed in 10 minutes, buy a new packet.
- question: How do I check that baking powder is still good?
  alsoAsked:
    - does baking powder expire
    - how to test baking soda
  answer: Baking powder should fizz strongly in hot water, and baking soda in vinegar. If it barely bubbles, replace it.
- question: How do I soften butter quickly?
  alsoAsked:
    - what does room temperature butter mean
    - forgot to take the butter out
  answer: Grate it or cut it into small cubes and leave it for 10 to 15 minutes. It is ready when a finger dents it easily but it is not shiny.
- question: How do I get chilli burn off my hands?
  alsoAsked:
    - my hands are burning after cutting chillies
    - how to stop chilli burning my skin
  answer: Rub them with cooking oil, then wash them well with dish soap and cool water. Keep them away from your eyes, and wear gloves next time.
- question: How do I ripen fruit faster?
  alsoAsked:
    - how to ripen bananas for banana bread
    - how to ripen mangoes or avocados
  answer: Keep it in a closed paper bag at room temperature for 1 to 3 days. For baking, bananas can be softened in their skins at 150°C (300°F) for 20 minutes.
