- question: How do I fix a curry or dal that is too salty?
  alsoAsked:
    - too much salt in my dal
    - how to reduce salt in gravy
    - my soup or sabzi is over salted
  answer: Dilute it with hot water, or with more of the main ingredient cooked without salt, and simmer briefly. A little cream or yogurt softens the taste. A squeeze of lemon helps to mask what is left.
- question: How do I fix a curry that is too spicy?
  alsoAsked:
    - too much chilli in my food
    - how to reduce the heat in dal or gravy
    - my curry is too hot
  answer: Stir in a few spoonfuls of yogurt or cream. Coconut milk calms the heat just as well. A teaspoon of sugar and a squeeze of lemon help, and so does adding more of the main ingredient.
- question: How do I fix a curry that is too sour?
  alsoAsked:
    - too much tamarind or tomato in my gravy
    - how to reduce sourness in sambar or dal
    - sauce is too tangy or acidic
  answer: Add sugar or jaggery, 1/2 tsp at a time. A small pinch of baking soda takes away some of the acid. Cream or coconut milk rounds off the rest.
- question: How do I fix a curry that is too sweet?
  alsoAsked:
    - too much sugar in my gravy
    - how to reduce sweetness in a sauce
  answer: Add lemon juice or tamarind, a teaspoon at a time, then a little more salt and chilli. If it is still sweet, add more of the unsweetened ingredients.
- question: How do I fix a curry that tastes bitter?
  alsoAsked:
    - why is my gravy bitter
    - how to remove bitterness from curry
  answer: Bitterness usually comes from burnt spices or too much fenugreek. Add a little salt and sugar, and simmer for 5 minutes. Cream or coconut milk masks a mild case, but a badly burnt base must be made again.
- question: How do I thicken a watery curry?
  alsoAsked:
    - my gravy is too thin
    - how to thicken dal or soup
    - sauce is too runny
  answer: Simmer it uncovered for 10 minutes, and mash some of the vegetables or pulses into it. For a quick fix, stir in 2 tsp cornstarch mixed with cold water and boil for a minute. A spoonful of cashew paste thickens a rich gravy.
- question: How do I thin a dal or curry that is too thick?
  alsoAsked:
    - my dal got too thick
    - gravy thickened as it cooled
  answer: Stir in hot water, 1/4 cup at a time, and simmer for 2 minutes. Taste for salt again afterwards.
- question: How do I fix a bland curry?
  alsoAsked:
    - my dal has no flavour
    - why does my curry taste flat
    - food is tasteless
  answer: Add salt first, a pinch at a time, and then a squeeze of lemon. If it is still flat, fry cumin and chilli in a spoonful of hot oil and pour it over.
- question: How do I fix a curry that is too oily?
  alsoAsked:
    - too much oil in my gravy
    - how to remove excess oil from curry
    - sabzi is greasy
  answer: Let it stand for 5 minutes and spoon the oil off the top. If you have time, chill it and lift off the fat. In a dry dish, stir in a spoonful of roasted gram flour.
- question: How do I save a dish that has burnt at the bottom?
  alsoAsked:
    - I burnt my curry or dal
    - how to remove burnt smell from food
    - rice burnt at the bottom of the pot
  answer: Take it off the heat and do not stir or scrape. Lift the unburnt part into a clean pan and taste it. A squeeze of lemon hides a faint smokiness, but if it all tastes burnt, it cannot be saved.
- question: How do I fix too much turmeric?
  alsoAsked:
    - I added too much haldi
    - curry tastes of turmeric
  answer: Add more of the other ingredients or some water, and simmer for 10 minutes to cook out the raw taste. Coconut milk or yogurt softens it. A little lemon juice helps too.
- question: How do I fix too much garam masala?
  alsoAsked:
    - I added too much masala or cloves
    - spices are overpowering my curry
  answer: Pick out any whole spices, then dilute the dish with water or more of the main ingredient. Yogurt or cream mellows it. A pinch of sugar and a little lemon juice bring it back into balance.
- question: Why does my masala taste raw?
  alsoAsked:
    - curry has a raw spice smell
    - how to get rid of raw onion or tomato taste in gravy
  answer: The base was not fried for long enough. Add a spoonful of oil and simmer uncovered for 10 to 15 minutes, stirring, until the oil shows at the edges.
- question: How do I stop yogurt from curdling in a curry?
  alsoAsked:
    - why did my curd split in the gravy
    - my kadhi curdled
    - how to fix split yogurt sauce
  answer: Whisk full-fat yogurt smooth with 1 tsp gram flour for each cup, add it on low heat and stir until it simmers. If it has already split, it is safe to eat, and blending makes it smoother.
- question: Why does milk curdle in my tea or kheer?
  alsoAsked:
    - milk split when I added jaggery
    - why did my chai curdle with ginger
  answer: Jaggery and raw ginger can both split hot milk. Boil ginger in the water before the milk goes in, and stir in jaggery off the heat. Milk that splits on its own is going sour and should be thrown away.
- question: How do I fix mushy rice?
  alsoAsked:
    - my rice is overcooked
    - rice turned soggy or wet
    - too much water in rice
  answer: Drain off any water, spread the rice on a tray and let it steam dry for 10 minutes. If it is very soft, turn it into khichdi, a pudding or fritters. Use 1/4 cup less water next time.
- question: How do I fix undercooked rice?
  alsoAsked:
    - my rice is still hard
    - biryani rice is raw
    - rice is crunchy
  answer: Sprinkle on 1/4 cup hot water, cover tightly and cook on the lowest heat for 5 to 8 minutes. Rest it, still covered, for 5 minutes more.
- question: How do I keep rice from getting sticky?
  alsoAsked:
    - why is my rice sticky
    - how to make fluffy rice with separate grains
    - rice clumps together
  answer: Rinse it until the water is nearly clear, measure the water and do not stir while it cooks. Rest it covered for 10 minutes off the heat, then fluff it with a fork.
- question: Why are my rotis hard?
  alsoAsked:
    - how to make soft chapatis
    - my roti turns dry and stiff
    - how to keep rotis soft
  answer: The dough was probably too stiff or the pan too cool. Knead a soft dough, rest it for 20 minutes and cook each one on a hot pan in about a minute. Stack them in a cloth inside a covered box.
- question: Why don't my rotis puff up?
  alsoAsked:
    - chapati is not puffing
    - how to make phulka puff
  answer: Roll a soft, rested dough evenly, with no creases or holes, and have the pan hot. Turn it when small bubbles appear, cook the second side to brown spots, then turn it again and press the edges gently.
- question: How do I fix dough that is too sticky?
  alsoAsked:
    - my atta is too wet
    - too much water in the dough
  answer: Cover it and rest it for 15 minutes, since flour goes on taking up water. Then knead in more flour, a tablespoon at a time, with oiled hands.
- question: How do I fix dough that is too dry?
  alsoAsked:
    - my dough is stiff and cracking
    - dough is crumbly and hard to roll
  answer: Knead in water a teaspoon at a time, with wet hands. Cover it with a damp cloth and rest it for 20 minutes before rolling.
- question: Why do my stuffed parathas tear?
  alsoAsked:
    - aloo paratha breaks while rolling
    - filling comes out of paratha
    - paratha tears
  answer: The filling is too wet, warm or lumpy. Mash it smooth, cool it, salt it at the last moment, and make the dough as soft as the filling. Roll gently from the middle outwards.
- question: Why don't my puris puff?
  alsoAsked:
    - pooris are flat and oily
    - how to make bhature or puri puff up
  answer: Use a stiff dough, roll it evenly and not too thin, and have the oil hot enough that a scrap rises at once. Press each one gently under the oil with a slotted spoon.
- question: Why is my dosa batter not fermenting?
  alsoAsked:
    - idli batter did not rise
    - how to ferment batter in cold weather or winter
    - batter has not fermented
  answer: It is most likely too cold, since batter needs 26 to 32°C for 8 to 14 hours. Keep it in an oven with only the light on, or beside a bowl of hot water. Grind it thick and do not let the blender heat it.
- question: How do I fix dosa batter that is too sour?
  alsoAsked:
    - idli batter over fermented
    - what to do with sour batter
  answer: Stir in 1/2 cup rice flour and some water for each 2 cups of batter, or use it for uttapam. Throw it away if it smells rotten or shows pink, orange or furry patches.
- question: Why does my dosa stick to the pan?
  alsoAsked:
    - dosa is sticking to the tawa
    - dosa breaks and will not spread
  answer: The pan is too hot, too oily or not seasoned. Before each one, sprinkle it with water and wipe it with a barely oiled cloth. Spread the batter, then raise the heat and wait until the edges lift.
- question: How do I make dosa crispy?
  alsoAsked:
    - why is my dosa soft
    - my dosa is not crisp
  answer: Spread room-temperature batter thinly, drizzle oil round it and cook it uncovered on medium heat until deep golden. A spoonful of chana dal and a handful of poha, ground with the batter, add crunch.
- question: Why are my idlis hard?
  alsoAsked:
    - how to make soft idlis
    - idli came out flat and dense
  answer: The batter was under-fermented or the urad dal was not ground until fluffy. Let the batter nearly double, stir it only lightly and steam for just 10 to 12 minutes.
- question: Why is my paneer rubbery?
  alsoAsked:
    - how to make paneer soft
    - store bought paneer is hard and chewy
  answer: It has been cooked too long or has dried out. Soak the cubes in hot salted water for 10 minutes, and add them only for the last 3 minutes of cooking.
- question: Why didn't my yogurt set?
  alsoAsked:
    - homemade curd is watery
    - dahi is not setting in winter
  answer: The milk was too hot or too cold, or the starter was old. Use a fresh starter in milk at about 43°C, which feels just warm, and keep it wrapped and still for 6 to 10 hours.
- question: Why won't my beans or dal soften?
  alsoAsked:
    - chickpeas are still hard after cooking
    - rajma is not getting soft
    - dal is undercooked
  answer: Old pulses, hard water and sour ingredients all keep them firm. Add hot water and 1/4 tsp baking soda, and cook for 15 to 20 minutes more. Next time add tomato or tamarind only once they are soft.
- question: How do I stop okra from being slimy?
  alsoAsked:
    - why is my bhindi sticky
    - how to cook lady finger without slime
  answer: Dry it completely before cutting, and fry it uncovered in a wide pan with little stirring. Add salt only at the end, with a little amchur or lemon juice.
- question: How do I make bitter gourd less bitter?
  alsoAsked:
    - how to remove bitterness from karela
    - reduce the bitterness of bitter melon
  answer: Scrape the skin, remove the seeds, toss the slices with salt and leave them for 30 minutes. Squeeze and rinse them, then fry until brown and finish with jaggery and amchur.
- question: Why are my pakoras soggy?
  alsoAsked:
    - how to make crispy pakoda
    - my bhajis or fritters soak up oil
  answer: The batter was too thin or the oil too cool. Keep the batter thick, add 2 tbsp rice flour for each cup, and fry small batches at about 175°C. Drain them on a rack.
- question: Why do my koftas or cutlets break while frying?
  alsoAsked:
    - tikki falls apart in the oil
    - falafel or kebab is not holding together
  answer: The mixture is too wet or the oil too cool. Squeeze the vegetables dry, add 2 tbsp gram flour or cornstarch, and chill for 20 minutes. Test one in hot oil, and do not turn it until it has a crust.
- question: Why is my samosa crust not crisp?
  alsoAsked:
    - samosas have bubbles and go soft
    - how to make flaky samosa pastry
    - samosa is not crispy
  answer: Rub 4 tbsp oil into each 2 cups of flour, and make a stiff dough with little water. Fry slowly on low heat for 12 to 15 minutes, since hot oil blisters the crust and leaves it soft.
- question: Why are my gulab jamuns hard or breaking?
  alsoAsked:
    - gulab jamun cracked while frying
    - jamuns are hard in the middle
  answer: Make a soft, moist dough without kneading, and roll balls with no cracks. Fry them slowly on low heat, then soak them for 2 hours in warm, thin syrup. If they fall apart, add a teaspoon of flour.
- question: Why is my sabudana khichdi sticky?
  alsoAsked:
    - how to soak sabudana
    - sago turns into lumps
  answer: Rinse the sago until the water is clear, then soak 1 cup in only 3/4 cup water for 5 hours or overnight. Drain it well and cook it for just 4 to 5 minutes, until translucent.
- question: Why is my poha mushy?
  alsoAsked:
    - poha turned soggy
    - how long to soak poha
  answer: Use thick poha and do not soak it. Rinse it in a sieve for a few seconds, let it drain for 5 to 10 minutes, and fold it in gently.
- question: How do I avoid lumps in upma?
  alsoAsked:
    - my upma is lumpy and sticky
    - lumps in sooji halwa or sheera
  answer: Roast the semolina first, until it smells toasty. Pour it into the boiling water in a thin stream, stirring all the time, then cover and cook on low heat.
- question: How do I fix a lumpy sauce?
  alsoAsked:
    - my white sauce has lumps
    - how to get lumps out of custard or batter
  answer: Take it off the heat and whisk hard, or push it through a sieve. Next time add the liquid a little at a time, and mix any starch with cold liquid first.
- question: Why did my cake sink in the middle?
  alsoAsked:
    - my cake collapsed
    - cake fell after baking
  answer: It was most likely underbaked, or the oven was opened too early. Too much baking powder or liquid does the same. Keep the door shut for three quarters of the time, and bake until a skewer comes out clean.
- question: Why is my cake dense?
  alsoAsked:
    - my cake did not rise
    - cake is heavy and hard
    - how to make a cake fluffy
  answer: The usual causes are old baking powder, overmixing or too much flour. Weigh the flour, fold it in only until it disappears, and put the tin straight into a preheated oven.
- question: Why is my cake dry?
  alsoAsked:
    - how to make a dry cake moist
    - cake is crumbly
  answer: It was overbaked or had too much flour. Brush it with a syrup of equal parts sugar and hot water. Next time weigh the flour and test it 5 minutes early.
- question: Why did my cake crack on top?
  alsoAsked:
    - cake is domed and cracked
    - cake is burnt on top but raw inside
    - cake is brown on top and raw in the middle
  answer: The oven was too hot or the tin too small, so the top set before the middle rose. Bake on the middle shelf, 10 to 20°C lower, and cover the top loosely with foil once it is brown.
- question: How do I stop a cake from sticking to the tin?
  alsoAsked:
    - my cake is stuck in the pan
    - how to line a cake tin without baking paper
  answer: Oil the tin and line the base with baking paper, or dust it with flour. Cool the cake for 10 minutes and run a knife round it. If it is stuck, stand the tin on a hot, wet towel for 5 minutes.
- question: Why did my cookies spread too much?
  alsoAsked:
    - my cookies came out flat
    - biscuits melted into each other
  answer: The dough or the tray was too warm, or there was too little flour. Chill the shaped dough for 30 minutes and bake it on a cold, ungreased, lined tray.
- question: Why are my cookies hard?
  alsoAsked:
    - how to make cookies soft and chewy
    - biscuits came out like rocks
  answer: They were overbaked or had too much flour. Take them out when the edges are set and the middles still look soft, since they firm up as they cool.
- question: Why didn't my bread dough rise?
  alsoAsked:
    - my yeast dough is not rising
    - pizza dough did not double
    - dough is not rising
  answer: The yeast was old, the water was hot enough to kill it, or the room is cold. Give it another hour somewhere warm. If nothing happens, knead in fresh yeast that has foamed in a little warm water.
- question: Why is my bread dense?
  alsoAsked:
    - homemade loaf is heavy like a brick
    - how to make bread softer and lighter
  answer: It probably had too much flour, too little kneading or too short a rise. Keep the dough slightly tacky, knead until it is stretchy, and let it double by sight and not by the clock.
- question: How do I fix seized chocolate?
  alsoAsked:
    - melted chocolate went thick and grainy
    - water got in my chocolate
  answer: Stir in boiling water, a teaspoon at a time, until it is smooth again. It will no longer set hard, so use it as a sauce or in a batter.
- question: Why won't my cream whip?
  alsoAsked:
    - whipped cream is runny
    - how to whip cream to stiff peaks
  answer: It needs at least 30 percent fat, so ordinary cooking cream will not whip. Chill the cream, bowl and whisk well, and stop as soon as the peaks stand.
- question: How do I fix crystallised sugar syrup?
  alsoAsked:
    - my chashni turned grainy
    - how to stop sugar syrup from crystallizing
  answer: Add a few spoonfuls of water and warm it gently until it is clear. A teaspoon of lemon juice keeps it from happening again, and so does not stirring once it boils.
- question: Why is my chicken dry and tough?
  alsoAsked:
    - how to keep chicken juicy
    - chicken turns rubbery in curry
  answer: It is usually overcooked. Thighs stay juicier than breast, and salting or marinating for 30 minutes helps. Simmer gently, and stop when the thickest piece reaches 74°C (165°F).
- question: Why is my mutton tough?
  alsoAsked:
    - how to make mutton tender
    - goat or lamb is chewy in curry
  answer: "It needs longer, gentle cooking: 90 minutes or more in a pot, or 20 to 25 minutes under pressure. Marinating it for a few hours with 1 tbsp raw papaya paste for each 500 g also helps."
- question: Why is my green chutney bitter or dark?
  alsoAsked:
    - mint chutney turned black
    - how to keep coriander chutney green
  answer: Leave out the mint stems, and blend briefly with an ice cube so that it stays cool. Lemon juice keeps the colour, and a pinch of sugar softens bitterness.
- question: Why is my barfi or ladoo not setting?
  alsoAsked:
    - my burfi is too soft
    - ladoos are not binding
  answer: A soft mixture needs a few more minutes on low heat, until it leaves the sides of the pan. If it crumbles instead, work in warm ghee a teaspoon at a time.
