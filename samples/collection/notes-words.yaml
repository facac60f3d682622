- question: What is tadka?
  alsoAsked:
    - what does tempering mean
    - meaning of chaunk, baghar or vaghar
    - what is tarka
  answer: Tadka, or tempering, is frying spices briefly in hot fat to draw out their flavour. The spiced fat either starts a dish or is poured over it at the end.
- question: What does bhuna mean?
  alsoAsked:
    - what is bhunao
    - what does it mean to bhuno the masala
  answer: It means frying a spice paste over fairly high heat, stirring and adding splashes of water so that it does not catch. It is done when the paste is dark and glossy and the oil separates.
- question: What is dum cooking?
  alsoAsked:
    - what does dum mean in biryani
    - what is dum
    - how to put biryani on dum
  answer: Dum is slow cooking in a tightly sealed pot, so that the food finishes in its own steam. Seal the lid with foil, stand the pot on a griddle over the lowest heat for 20 minutes, then rest it for 10.
- question: What is asafoetida?
  alsoAsked:
    - what is hing
    - what is hing used for
  answer: Asafoetida, or hing, is a pungent dried plant resin that turns mellow and savoury in hot oil. A pinch is enough for a pot of dal.
- question: What is garam masala?
  alsoAsked:
    - what is in garam masala
    - what is garam masala made of
  answer: It is a blend of warming ground spices, usually cardamom, cinnamon, cloves, black pepper, cumin and coriander. It is fragrant more than hot, and is mostly added near the end of cooking.
- question: What is the difference between garam masala and curry powder?
  alsoAsked:
    - is curry powder the same as garam masala
    - garam masala vs curry powder
  answer: Curry powder is a mild yellow blend based on turmeric and coriander, and is cooked from the start. Garam masala has no turmeric, is more fragrant, and is used in small amounts near the end.
- question: What is chaat masala?
  alsoAsked:
    - what is in chaat masala
    - what is chat masala used for
  answer: It is a tangy blend of dried mango powder, black salt, cumin and other spices. It is sprinkled on snacks, fruit and salads just before serving.
- question: What is amchur?
  alsoAsked:
    - what is amchoor powder
    - what is dry mango powder used for
  answer: Amchur is dried unripe mango, ground to a powder. It makes a dish sour without making it wet, and is added near the end.
- question: What is kasuri methi?
  alsoAsked:
    - what is methi
    - what are dried fenugreek leaves used for
  answer: Methi is fenugreek, and kasuri methi is its dried leaves. Crush a spoonful between your palms into a gravy at the end, for a slightly bitter, sweet scent.
- question: What is black salt?
  alsoAsked:
    - what is kala namak
    - what is kala namak used for
  answer: Black salt, or kala namak, is a kiln-fired salt that is pinkish when ground and smells of sulphur. It is used in chaat, cold drinks and fruit salads.
- question: What is ajwain?
  alsoAsked:
    - what are carom seeds
    - ajwain in English
  answer: Ajwain, or carom, is a small, sharp seed that tastes like strong thyme. A little goes into fried snacks, batters and doughs.
- question: What is kalonji?
  alsoAsked:
    - what are nigella seeds
    - kalonji in English
  answer: Kalonji is nigella, a small black seed with a peppery, slightly bitter taste. It is used in pickles, on flatbreads and in Bengali cooking.
- question: What is panch phoron?
  alsoAsked:
    - what is in Bengali five spice
    - what is panch puran made of
  answer: It is a Bengali mix of equal parts of whole cumin, fennel, nigella, fenugreek and mustard seeds. It is fried in hot oil at the start of a dish.
- question: What is jaggery?
  alsoAsked:
    - what is gur
    - difference between jaggery and sugar
  answer: Jaggery, or gur, is unrefined sugar made by boiling down cane juice or palm sap. It tastes of caramel, and raises blood sugar much as white sugar does.
- question: What is ghee?
  alsoAsked:
    - difference between ghee and butter
    - what is clarified butter
  answer: Ghee is butter that has been simmered until its water is gone and its milk solids have browned, and then strained. It keeps longer than butter and takes higher heat.
- question: What is paneer?
  alsoAsked:
    - is paneer the same as cottage cheese
    - difference between paneer and tofu
  answer: Paneer is a fresh, unsalted cheese, made by curdling milk with acid and pressing it, so it is firmer than cottage cheese and does not melt. Tofu looks alike but is made from soybeans.
- question: What is khoya?
  alsoAsked:
    - what is mawa
    - what is khoa made of
  answer: Khoya, or mawa, is milk simmered down to a soft, solid mass. It is the base of sweets such as barfi, peda and gulab jamun.
- question: What is besan?
  alsoAsked:
    - what is gram flour
    - is besan the same as chickpea flour
  answer: Besan, or gram flour, is ground from split brown chickpeas. Other chickpea flour is a little coarser, but can be used in its place.
- question: What is the difference between atta and maida?
  alsoAsked:
    - what is maida
    - what is atta
    - is maida the same as all purpose flour
  answer: Atta is finely ground whole wheat flour, used for rotis. Maida is refined white wheat flour, much like plain or all-purpose flour.
- question: What is sooji?
  alsoAsked:
    - what is rava
    - is suji the same as semolina
    - difference between sooji and rava
  answer: Sooji and rava are both names for semolina, which is coarsely ground wheat. Idli rava is different, and is made from rice.
- question: What is poha?
  alsoAsked:
    - what is flattened rice
    - what is aval or beaten rice
  answer: Poha is rice that has been parboiled, flattened and dried, and also the breakfast dish made from it. The thick kind is rinsed and cooked, and the thin kind is roasted for snacks.
- question: What is sabudana?
  alsoAsked:
    - what is sago
    - what is sabudana made of
  answer: Sabudana is small pearls of tapioca starch, made from cassava root. It is soaked before cooking, and is often eaten on fasting days.
- question: What is kokum?
  alsoAsked:
    - what is kokum used for
    - what is amsul
  answer: Kokum is the dried, dark purple rind of a sour fruit from India's west coast. Three or four pieces are simmered in a curry or dal to make it tart.
- question: What is the difference between the dals?
  alsoAsked:
    - what is toor dal
    - types of lentils
    - difference between toor, moong, masoor, chana and urad dal
  answer: Toor is split pigeon pea, the everyday dal. Moong is split mung bean and masoor is red lentil, and both cook quickly. Chana dal is firm split chickpea, and urad is black gram, used in batters and rich dals.
- question: What is the difference between biryani and pulao?
  alsoAsked:
    - biryani vs pulao
    - is pulav the same as biryani
  answer: For biryani, parboiled rice is layered with a strongly spiced curry and steamed. For pulao, raw rice is cooked with everything else in measured water, and is more lightly spiced.
- question: What is the difference between roti, paratha and naan?
  alsoAsked:
    - is chapati the same as roti
    - roti vs naan
    - what is phulka
  answer: Roti, also called chapati or phulka, is a thin, unleavened whole wheat bread cooked on a dry pan. Paratha is layered or stuffed and fried with fat. Naan is leavened, made of white flour and baked at high heat.
- question: What is the difference between sambar and rasam?
  alsoAsked:
    - sambar vs rasam
    - what is rasam
  answer: Sambar is a thick stew of lentils, vegetables and tamarind. Rasam is a thin, peppery, sour broth with few lentils or none.
- question: What is the difference between curd and yogurt?
  alsoAsked:
    - is dahi the same as yogurt
    - what does curd mean in Indian recipes
  answer: In Indian recipes, curd or dahi means plain yogurt, usually set at home. Any plain, unsweetened yogurt can be used for it.
- question: What is hung curd?
  alsoAsked:
    - how to make hung curd
    - is Greek yogurt the same as hung curd
  answer: It is yogurt drained in a cloth until thick, much like Greek yogurt. Hang 2 cups over a bowl in the fridge for 3 to 4 hours to get about 1 cup.
- question: What is Jain food?
  alsoAsked:
    - what do Jains not eat
    - what does Jain mean in a recipe
  answer: Jain cooking is vegetarian, without eggs, and also leaves out whatever grows underground, such as onion, garlic, potato and carrot. Many Jains avoid honey and mushrooms too, so ask your guest.
- question: What is the difference between baking soda and baking powder?
  alsoAsked:
    - baking soda vs baking powder
    - is baking soda the same as baking powder
  answer: Baking soda is pure sodium bicarbonate, and needs something sour in the batter to work. Baking powder has the acid mixed in already. Soda is about three times as strong, so they cannot be swapped spoon for spoon.
- question: Is cornflour the same as cornstarch?
  alsoAsked:
    - difference between cornflour and cornmeal
    - is makki ka atta cornflour
  answer: In Indian and British recipes, cornflour means cornstarch, the fine white thickener. Cornmeal and makki ka atta are yellow, are ground from the whole kernel and cannot replace it.
- question: What does saute mean?
  alsoAsked:
    - how to saute
    - what is sauteing
  answer: It means cooking food quickly in a little oil over medium to high heat, stirring often. Heat the pan first and do not crowd it.
- question: What does simmer mean?
  alsoAsked:
    - difference between simmer and boil
    - what is simmering
  answer: A simmer is gentle cooking with a few small bubbles breaking the surface, while a boil has large, rolling ones. Bring the pot to a boil and then turn the heat low.
- question: What does blanch mean?
  alsoAsked:
    - how to blanch vegetables
    - what is blanching
    - how to blanch spinach
  answer: It means boiling food briefly and then cooling it at once in cold water. Leaves need about a minute and firm vegetables 2 to 3, and they keep their colour afterwards.
- question: What does parboil mean?
  alsoAsked:
    - what is parboiling
    - how to parboil rice for biryani
    - what does 70 percent cooked rice mean
  answer: It means boiling food until it is only partly cooked. For biryani, boil soaked rice in plenty of salted water for about 5 minutes, until it is long and soft outside but firm in the middle.
- question: What does fold mean in baking?
  alsoAsked:
    - how to fold batter
    - what is cut and fold
  answer: It means mixing gently so that the air stays in. Cut down through the middle with a spatula, sweep along the bottom and turn the mixture over, until no streaks are left.
- question: What does proofing mean?
  alsoAsked:
    - what is proving dough
    - how long should dough rise
    - how do I know when dough has risen enough
  answer: Proofing is leaving yeast dough to rise, usually 1 to 2 hours at first and 30 to 60 minutes after shaping. It is ready when it has about doubled and a gentle dent fills back slowly.
- question: What does creaming butter and sugar mean?
  alsoAsked:
    - how to cream butter and sugar
    - what is the creaming method
  answer: It means beating soft butter with sugar for 3 to 5 minutes, until pale and fluffy. The air that this traps helps a cake to rise.
- question: What is blind baking?
  alsoAsked:
    - how to blind bake pastry
    - what does bake blind mean
  answer: It is baking a pastry case before filling it. Line it with paper, weigh it down with dry beans and bake at 190°C (375°F) for 15 minutes, then for 5 to 10 more uncovered.
- question: What does al dente mean?
  alsoAsked:
    - how do I know when pasta is done
    - what is al dente
  answer: It means cooked through but still slightly firm to bite. Start tasting 2 minutes before the time on the packet.
- question: What does deglaze mean?
  alsoAsked:
    - how to deglaze a pan
    - what is deglazing
  answer: It means pouring a little liquid into a hot pan and scraping up the browned bits, so that their flavour goes into the sauce.
- question: What is a roux?
  alsoAsked:
    - how to make a roux
    - what does roux mean
  answer: A roux is equal weights of fat and flour, cooked together for a minute or two to thicken a sauce. About 25 g of each thickens 2 cups of liquid.
- question: What is one-string sugar syrup?
  alsoAsked:
    - what is ek taar chashni
    - how to check one thread consistency
    - what does one string consistency mean
  answer: It is syrup boiled to about 105 to 110°C. Cool a drop, press it between finger and thumb and pull them apart, and it should form a single thread.
- question: What is a double boiler?
  alsoAsked:
    - what is a bain marie
    - how to melt chocolate
  answer: It is a heatproof bowl set over a pan of barely simmering water, without touching it. The gentle heat melts chocolate without burning it, as long as no water gets in.
- question: What is aquafaba?
  alsoAsked:
    - what is chickpea water used for
    - what does aquafaba mean
  answer: Aquafaba is the thick liquid from cooked or canned chickpeas. It whips into a foam, and 3 tbsp can be used instead of an egg.
- question: What is the difference between chop, dice and mince?
  alsoAsked:
    - what does julienne mean
    - what does minced or diced mean
  answer: To chop is to cut into rough pieces, to dice is to cut into even cubes, and to mince is to cut as finely as you can. Julienne means thin matchsticks.
- question: What does marinate mean?
  alsoAsked:
    - what is a marinade
    - what is marination
  answer: It means leaving food coated in salt, spices and something sour before cooking, so that it takes up flavour. Always do it in the fridge.
- question: What is gluten?
  alsoAsked:
    - which foods contain gluten
    - what does gluten do
  answer: Gluten is the protein that makes dough stretchy. It is in wheat, barley and rye, and so in atta, maida, semolina, ordinary pasta and most soy sauce.
