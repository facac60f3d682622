- question: What can I use instead of ghee?
  alsoAsked:
    - ghee substitute
    - vegan replacement for ghee
    - I ran out of ghee, what can I use
  answer: Use the same amount of a neutral oil for frying and tempering. Coconut oil, in the same amount, suits sweets and South Indian dishes. Unsalted butter also works, but keep the heat lower because it burns sooner.
- question: What can I use instead of eggs in a cake?
  alsoAsked:
    - egg substitute in baking
    - how to replace eggs in cake or muffins
    - egg replacement for brownies and cookies
  answer: For each one, use 1 tbsp ground flaxseed soaked in 3 tbsp water for 10 minutes. In a soft cake, 60 g plain yogurt does the same job. So does 60 g mashed banana or applesauce, which adds a little flavour.
- question: What can I use instead of egg to bind cutlets?
  alsoAsked:
    - egg substitute for binding patties or kofta
    - how to bind burgers without egg
    - egg replacement in cutlets or tikki
  answer: Mix in 2 tbsp roasted gram flour for each 2 cups of mixture. Half a cup of mashed potato also binds well. So do 3 tbsp of dry breadcrumbs.
- question: What can I use instead of an egg wash?
  alsoAsked:
    - egg wash substitute
    - how to glaze bread or pastry without egg
  answer: Brush with milk for a soft, golden top. Soy milk with a little maple syrup browns and shines well. A thin coat of oil gives some colour but no shine.
- question: What can I use instead of egg for crumb coating?
  alsoAsked:
    - how to make breadcrumbs stick without egg
    - egg substitute for breading
  answer: Dip the food in a thin paste of 2 tbsp cornstarch and 4 tbsp water before you coat it. A thin batter of gram flour and water holds just as well.
- question: What can I use instead of egg whites in meringue?
  alsoAsked:
    - egg white substitute
    - vegan meringue without egg whites
  answer: For each one, use 2 tbsp aquafaba, the liquid from a can of chickpeas. Whisk it with a pinch of cream of tartar for about 10 minutes, until stiff.
- question: What can I use instead of paneer?
  alsoAsked:
    - paneer substitute
    - can I use tofu instead of paneer
    - vegan replacement for paneer
  answer: Use the same weight of firm tofu, pressed for 20 minutes and browned in a pan. Halloumi also holds its shape, but it is salty, so add less salt. In a gravy, boiled potatoes or fried mushrooms work too.
- question: What can I use instead of cream in a curry?
  alsoAsked:
    - cream substitute
    - replacement for heavy cream or malai in gravy
    - dairy free alternative to fresh cream
  answer: Blend 12 soaked cashews with 1/4 cup water for each 1/4 cup that you need. Thick coconut milk works in the same amount and adds its own flavour. Whisked full-fat yogurt also works if you stir it in off the heat.
- question: What can I use instead of yogurt?
  alsoAsked:
    - curd substitute
    - dairy free replacement for yogurt or dahi in a curry
    - yogurt substitute in a marinade
  answer: Use the same amount of unsweetened soy yogurt. Thick coconut milk with 1 tbsp lemon juice to the cup suits curries and marinades. Sour cream thinned with a little water also works.
- question: What can I use instead of buttermilk?
  alsoAsked:
    - buttermilk substitute in baking
    - how to make buttermilk for a cake
  answer: Stir 1 tbsp lemon juice or vinegar into 1 cup milk and wait 5 minutes. You can also whisk 3/4 cup yogurt with 1/4 cup water. One cup of soy milk soured with 1 tbsp vinegar works in the same way.
- question: What can I use instead of milk?
  alsoAsked:
    - milk substitute in baking
    - dairy free replacement for milk
    - which plant milk is best for cooking
  answer: Use the same amount of unsweetened soy milk, which behaves best in baking and sauces. Oat milk is good in porridge, pancakes and tea. Thin coconut milk suits puddings and curries.
- question: What can I use instead of butter in baking?
  alsoAsked:
    - butter substitute
    - can I use oil instead of butter in a cake
    - vegan replacement for butter
  answer: In cakes and muffins, use 80 g neutral oil for every 100 g that the recipe gives. For biscuits and pastry, which need a solid fat, use the same weight of vegan block margarine. Ghee works too, at 80 g for every 100 g.
- question: Can I use salted butter instead of unsalted?
  alsoAsked:
    - salted or unsalted butter for baking
    - I only have salted butter
  answer: Yes, use the same weight. Leave out about 1/4 tsp of the recipe's salt for each 100 g.
- question: What can I use instead of coconut milk?
  alsoAsked:
    - coconut milk substitute
    - replacement for coconut milk in curry
  answer: For each cup, blend 1/3 cup soaked cashews with 3/4 cup water. Half a cup of cream thinned with half a cup of water is as rich. A cup of unsweetened soy milk with 1 tsp cornstarch gives a lighter sauce.
- question: What can I use instead of cashews in a gravy?
  alsoAsked:
    - cashew substitute
    - nut free replacement for cashew paste
    - how to make a creamy curry without nuts
  answer: Use the same amount of melon seeds or sunflower seeds, soaked in hot water and blended smooth. Blanched almonds work in the same way. Two tablespoons of cream will stand in for about 10.
- question: What can I use instead of peanuts?
  alsoAsked:
    - peanut substitute
    - replacement for peanuts in poha or chutney
    - groundnut alternative for allergy
  answer: Use the same amount of roasted sunflower seeds or pumpkin seeds. Roasted chana dal gives a similar crunch and body. For an allergy, check the packet for traces.
- question: What can I use instead of peanut butter?
  alsoAsked:
    - peanut butter substitute
    - nut free alternative to peanut butter
  answer: Use the same amount of sunflower seed butter. Tahini also works, with a little sugar to offset its bitterness. For an allergy, check the jar for traces.
- question: What can I use instead of almond flour?
  alsoAsked:
    - ground almonds substitute
    - nut free replacement for almond meal
  answer: Use the same weight of finely ground sunflower seeds, which can turn a harmless green with baking soda. Ground cashews also work weight for weight.
- question: What can I use instead of onion and garlic?
  alsoAsked:
    - onion and garlic substitute
    - Jain replacement for onion garlic
    - how to make gravy without onion and garlic
  answer: Fry 1/4 tsp asafoetida in the hot oil for a similar savoury taste. For the body of a gravy, cook down a cup of grated bottle gourd or cabbage. A paste of 10 soaked cashews also thickens it.
- question: What can I use instead of onion?
  alsoAsked:
    - onion substitute
    - I have no onions, what can I use in curry
  answer: Finely chopped cabbage, fried until golden, gives similar sweetness and body in the same amount. A pinch of asafoetida in the hot oil gives the savoury taste. Shallots or leeks can be used weight for weight.
- question: What can I use instead of garlic?
  alsoAsked:
    - garlic substitute
    - replacement for fresh garlic cloves
  answer: Fry a pinch of asafoetida in the oil to replace two cloves. If you only lack the fresh kind, use 1/4 tsp garlic powder for each clove.
- question: What can I use instead of tomatoes in a curry?
  alsoAsked:
    - tomato substitute
    - no tomatoes, what can I use for gravy
  answer: For sourness, use 1 tsp tamarind paste or 1/2 tsp amchur to replace two. Half a cup of whisked yogurt gives both tang and body. Pureed pumpkin or red bell pepper with a squeeze of lemon gives body and colour.
- question: Can I use canned tomatoes instead of fresh?
  alsoAsked:
    - how much tomato puree or paste equals one tomato
    - tinned tomatoes in place of fresh tomatoes
  answer: Yes, a 400 g can equals about 4 medium tomatoes. For one tomato you can also use 1/4 cup passata, or 1 tbsp tomato paste with 3 tbsp water.
- question: What can I use instead of tamarind?
  alsoAsked:
    - tamarind substitute
    - replacement for imli in sambar
  answer: For each tablespoon of pulp, stir in 1 tbsp lemon juice with a pinch of sugar at the end. One teaspoon of amchur also works. So do 3 pieces of kokum, simmered in the dish.
- question: What can I use instead of amchur?
  alsoAsked:
    - amchur substitute
    - replacement for dry mango powder
    - no amchoor powder
  answer: For each teaspoon, add 1 tbsp lemon juice at the end of cooking. In a dry filling, use 1 tsp chaat masala and a little less salt.
- question: What can I use instead of asafoetida?
  alsoAsked:
    - hing substitute
    - replacement for asafoetida
    - can I skip hing
  answer: You can simply leave it out. For a similar savoury taste, fry one minced garlic clove for each pinch. A quarter teaspoon of onion powder also works.
- question: What can I use instead of curry leaves?
  alsoAsked:
    - curry leaves substitute
    - replacement for kadi patta
    - can I skip curry leaves
  answer: Nothing tastes quite the same, so it is fine to leave them out. A little grated lime zest, added at the end, gives a similar freshness. Dried ones work if you use twice as many.
- question: What can I use instead of kasuri methi?
  alsoAsked:
    - kasuri methi substitute
    - replacement for dried fenugreek leaves
  answer: Instead of 1 tbsp, use a small pinch of ground fenugreek seed, which is far more bitter. Two tablespoons of chopped celery leaves also come close. The dish will still be good without it.
- question: What can I use instead of garam masala?
  alsoAsked:
    - garam masala substitute
    - I ran out of garam masala
  answer: For 1 tsp, mix 1/2 tsp ground cumin, 1/4 tsp ground coriander and a pinch each of cinnamon, cloves, cardamom and black pepper. Three parts cumin to one part allspice is a quicker stand-in.
- question: What can I use instead of chaat masala?
  alsoAsked:
    - chaat masala substitute
    - replacement for chat masala
  answer: For 1 tsp, mix 1/2 tsp amchur, 1/4 tsp roasted ground cumin and 1/4 tsp black salt. Lemon juice with a pinch of salt and cumin also works.
- question: What can I use instead of Kashmiri chilli powder?
  alsoAsked:
    - Kashmiri chilli substitute
    - can I use paprika instead of Kashmiri mirch
    - replacement for deggi mirch
  answer: Mix 3 parts sweet paprika with 1 part cayenne and use the same amount. With ordinary hot chilli powder, use only a third as much.
- question: What can I use instead of green chillies?
  alsoAsked:
    - green chilli substitute
    - can I use chilli powder instead of fresh chillies
  answer: Use about 1/4 tsp chilli powder or 1/2 tsp chilli flakes for each one. For flavour without heat, use 2 tbsp chopped green bell pepper.
- question: What can I use instead of fresh ginger?
  alsoAsked:
    - ginger substitute
    - can I use dry ginger powder instead of fresh ginger
  answer: Use 1/4 to 1/2 tsp ground ginger for each tablespoon of fresh, and add it with the other ground spices. Ginger paste can be used in the same amount as fresh.
- question: What can I use instead of coriander leaves?
  alsoAsked:
    - cilantro substitute
    - replacement for fresh coriander or dhania
  answer: Use the same amount of flat parsley with a squeeze of lime. Half as much mint suits chutneys and rice. As a garnish, it can just be left out.
- question: What can I use instead of mustard seeds?
  alsoAsked:
    - mustard seeds substitute
    - replacement for rai in tadka
  answer: Use the same amount of cumin seeds in the tempering. Half as many nigella seeds give a sharper taste that suits pickles and dry vegetables.
- question: What can I use instead of mustard oil?
  alsoAsked:
    - mustard oil substitute
    - replacement for sarson ka tel
  answer: Use the same amount of any neutral oil. For some of the pungency, add 1/4 tsp mustard powder for each 2 tbsp.
- question: What can I use instead of saffron?
  alsoAsked:
    - saffron substitute
    - replacement for kesar
  answer: A small pinch of turmeric gives the colour, though not the scent. In sweets and biryani, add a little ground cardamom or a few drops of rose water for fragrance.
- question: What can I use instead of jaggery?
  alsoAsked:
    - jaggery substitute
    - can I use sugar instead of jaggery
    - replacement for gur
  answer: Use the same weight of dark brown sugar or coconut sugar. White sugar also works if you use about three quarters as much, though the flavour is plainer.
- question: What can I use instead of sugar?
  alsoAsked:
    - sugar substitute
    - can I use jaggery or honey instead of sugar
    - replacement for refined white sugar
  answer: Use the same weight of powdered jaggery, which gives a darker, moister result. Honey works at three quarters of the amount, with 3 tbsp less liquid for each cup. Date paste suits porridge, ladoos and dense cakes in the same amount.
- question: What can I use instead of brown sugar?
  alsoAsked:
    - brown sugar substitute
    - can I use white sugar instead of brown sugar
  answer: Mix 200 g white sugar with 1 tbsp molasses, or use the same weight of powdered jaggery. Plain white sugar also works, but biscuits will be crisper and paler.
- question: What can I use instead of icing sugar or caster sugar?
  alsoAsked:
    - powdered sugar substitute
    - caster sugar substitute
    - how to make icing sugar at home
  answer: For icing sugar, blend 200 g white sugar with 1 tbsp cornstarch to a fine powder and sift it. For caster sugar, pulse white sugar for just a few seconds.
- question: What can I use instead of honey?
  alsoAsked:
    - honey substitute
    - vegan replacement for honey
  answer: Use the same amount of maple syrup, golden syrup or date syrup. Jaggery melted with a little water also works.
- question: What can I use instead of condensed milk?
  alsoAsked:
    - condensed milk substitute
    - replacement for milkmaid
  answer: For a 400 g can, simmer 1 litre whole milk with 180 g sugar for about 45 minutes, stirring, until thick. You can also simmer 800 ml coconut milk with 150 g sugar until it is reduced by half.
- question: What can I use instead of khoya?
  alsoAsked:
    - mawa substitute
    - how to make instant khoya with milk powder
    - replacement for khoa
  answer: Stir 1 cup milk powder, 1/2 cup milk and 1 tbsp ghee over low heat for 5 minutes, until it forms a soft dough. In halwa, the same weight of ground cashews gives similar richness.
- question: What can I use instead of sour cream?
  alsoAsked:
    - sour cream substitute
    - replacement for creme fraiche
  answer: Use the same amount of thick Greek yogurt or hung curd. Soaked cashews blended with lemon juice and a little water also work.
- question: What can I use instead of cream cheese?
  alsoAsked:
    - cream cheese substitute
    - replacement for mascarpone in cheesecake
  answer: Blend equal weights of soft paneer and hung yogurt with a pinch of salt until smooth. Soaked cashews blended with lemon juice also work, in a cake that is not baked.
- question: What can I use instead of parmesan?
  alsoAsked:
    - parmesan substitute
    - vegan replacement for cheese on pasta
    - cheese substitute
  answer: Use about half as much nutritional yeast for the savoury taste. Breadcrumbs fried in olive oil with salt make a good topping. Any hard, mature cheese works in the same amount.
- question: What can I use instead of baking powder?
  alsoAsked:
    - baking powder substitute
    - can I use baking soda instead of baking powder
  answer: For each teaspoon, use 1/4 tsp baking soda and add 1 1/2 tsp lemon juice or vinegar to the liquids. A mix of 1/4 tsp baking soda and 1/2 tsp cream of tartar also works. Bake at once.
- question: What can I use instead of baking soda?
  alsoAsked:
    - baking soda substitute
    - can I use baking powder instead of baking soda
    - replacement for bicarbonate of soda
  answer: Use three times as much baking powder and a little less salt. The result will be slightly paler and tangier.
- question: What can I use instead of Eno?
  alsoAsked:
    - fruit salt substitute
    - can I use baking soda instead of Eno in dhokla
  answer: For each teaspoon, use 1/2 tsp baking soda with 2 tsp lemon juice. Stir it in at the last moment and steam at once.
- question: What can I use instead of yeast?
  alsoAsked:
    - yeast substitute
    - can I make naan or pizza dough without yeast
  answer: For flatbreads and pizza, use 2 tsp baking powder for each 250 g flour and rest the dough for 20 minutes. Mixing the dough with yogurt makes it softer. A risen loaf needs a recipe of its own, such as soda bread.
- question: Can I use active dry yeast instead of instant yeast?
  alsoAsked:
    - difference between instant and active dry yeast
    - how to convert fresh yeast to dry yeast
  answer: Yes, use about a quarter more active dry yeast, and let it foam in warm water for 10 minutes first. Instant yeast goes straight into the flour. With fresh yeast, use three times the weight of instant.
- question: What can I use instead of self-raising flour?
  alsoAsked:
    - self raising flour substitute
    - how to make self rising flour
  answer: Whisk 2 tsp baking powder into each 150 g plain flour. For an American recipe, also add 1/4 tsp salt.
- question: What can I use instead of cake flour?
  alsoAsked:
    - cake flour substitute
    - how to make cake flour from maida
  answer: For each cup, take 1 cup plain flour, remove 2 tbsp and add 2 tbsp cornstarch. Sift it twice.
- question: Can I use plain flour instead of bread flour?
  alsoAsked:
    - bread flour substitute
    - can I make bread with maida or all purpose flour
  answer: Yes, use the same weight, hold back about 1 tbsp of the water for each 250 g, and knead a little longer. The loaf will be softer and less chewy.
- question: Can I use whole wheat flour instead of maida?
  alsoAsked:
    - maida substitute
    - atta instead of all purpose flour in cake
    - healthy replacement for plain flour
  answer: Yes, but the result is denser, so start by swapping half. Add about 1 tbsp more liquid for each 100 g that you swap, and rest the batter or dough for 15 minutes.
- question: What can I use instead of wheat flour for gluten-free baking?
  alsoAsked:
    - gluten free flour substitute
    - which flour for a gluten free cake
  answer: Use the same weight of a gluten-free flour blend, with 1/4 tsp xanthan gum for each 125 g if it has none. You can mix your own from 2 parts rice flour and 1 part potato starch. Yeast breads need a recipe of their own.
- question: Which flour can I use for gluten-free roti?
  alsoAsked:
    - atta substitute for roti
    - how to make chapati without wheat
  answer: Use jowar, bajra or ragi flour, kneaded with about three quarters of its volume of boiling water. Pat or roll the dough while it is warm, between sheets of baking paper. For coeliac disease, buy flour that is labelled gluten-free.
- question: What can I use instead of gram flour?
  alsoAsked:
    - besan substitute
    - replacement for chickpea flour
  answer: Grind chana dal, moong dal or yellow split peas to a fine powder and use the same amount. For a frying batter, equal parts of rice flour and plain flour also work.
- question: What can I use instead of cornstarch?
  alsoAsked:
    - cornflour substitute
    - replacement for corn starch to thicken a sauce
  answer: Use the same amount of arrowroot, potato starch or tapioca starch. Plain flour works if you use twice as much and simmer it for 5 minutes.
- question: What can I use instead of semolina?
  alsoAsked:
    - sooji substitute
    - gluten free replacement for rava or suji
  answer: Use the same amount of rice rava or fine cornmeal, with a little more water. Couscous or fine bulgur works in upma.
- question: What can I use instead of breadcrumbs?
  alsoAsked:
    - breadcrumbs substitute
    - gluten free replacement for panko
  answer: Use the same amount of coarsely ground poha. Semolina makes a crisp coating. Ground oats work well as a binder.
- question: What can I use instead of soy sauce?
  alsoAsked:
    - soy sauce substitute
    - soy free or gluten free replacement for soya sauce
  answer: Coconut aminos work in the same amount, with an extra pinch of salt. Tamari that is labelled gluten-free tastes closest, but it is still made of soy.
- question: What can I use instead of fish sauce?
  alsoAsked:
    - fish sauce substitute
    - vegetarian replacement for fish sauce or oyster sauce
  answer: Use the same amount of light soy sauce with a squeeze of lime. The water from soaking dried mushrooms, well salted, also gives depth.
- question: What can I use instead of vinegar or lemon juice?
  alsoAsked:
    - vinegar substitute
    - lemon juice substitute
    - can I use vinegar instead of lemon
  answer: In everyday cooking, lemon juice, lime juice and white vinegar can replace each other, but start with half as much vinegar because it tastes harsher. Do not swap them in pickles or preserves that are to be stored.
- question: What can I use instead of wine in cooking?
  alsoAsked:
    - white wine substitute
    - non alcoholic replacement for red wine in a sauce
  answer: Use the same amount of vegetable stock, with 1 tbsp lemon juice or vinegar for each cup. In a dark stew, unsweetened grape or pomegranate juice mixed with as much water also works.
- question: What can I use instead of gelatin?
  alsoAsked:
    - gelatine substitute
    - how much agar agar instead of gelatin
    - vegetarian replacement for gelatin
  answer: Use about 1 tsp agar powder to set 2 cups of liquid. Boil it in the liquid for 2 minutes, or it will not set. The result is firmer and less wobbly.
- question: What can I use instead of vanilla extract?
  alsoAsked:
    - vanilla essence substitute
    - can I skip vanilla in a cake
  answer: You can leave it out without harming the texture. Instead of 1 tsp, try 1/4 tsp ground cardamom, 1 tsp grated orange zest or 1 tsp maple syrup.
- question: Can I use cocoa powder instead of chocolate?
  alsoAsked:
    - dark chocolate substitute in baking
    - cocoa in place of melted chocolate
  answer: "Yes, in a batter: for each 30 g dark chocolate, use 1 1/2 tbsp cocoa powder, 1 tbsp sugar and 2 tsp oil. It will not work for a coating or for chips."
- question: What can I use instead of toor dal?
  alsoAsked:
    - toor dal substitute
    - can I use masoor or moong dal instead of arhar dal
    - replacement for tuvar dal in sambar
  answer: Use the same amount of red lentils or split moong dal, which cook in about half the time. Yellow split peas also work, but need soaking and longer cooking.
- question: Can I use canned chickpeas or beans instead of dried?
  alsoAsked:
    - how much canned chickpeas equals dried
    - convert dried rajma to tinned beans
  answer: Yes, 1 cup dried gives about the same as two 400 g cans, drained. Skip the soaking and boiling, rinse them, and simmer them in the sauce for 15 minutes. Add less salt.
- question: What can I use instead of basmati rice?
  alsoAsked:
    - basmati substitute
    - can I make biryani or pulao with normal rice
  answer: Use the same amount of any long-grain rice, or of sona masoori. Rinse it well and stir it little, since these are stickier.
- question: What can I use instead of meat in a curry?
  alsoAsked:
    - vegetarian substitute for chicken or mutton
    - what can replace mince in keema
    - meat substitute
  answer: Use the same weight of mushrooms or young jackfruit, browned first. Soya chunks or granules work at a third of the weight, soaked in hot water and squeezed. Paneer suits creamy gravies and needs only 5 minutes.
- question: What can I use instead of stock?
  alsoAsked:
    - chicken stock substitute
    - can I use water instead of broth
    - vegetable stock replacement
  answer: Water is fine in any well-spiced dish, with a little more salt. The cooking water from lentils or chickpeas adds body. A teaspoon of soy sauce in each cup of water adds depth.
- question: Can I use dried herbs instead of fresh?
  alsoAsked:
    - how much dried herbs equals fresh
    - dried mint or basil in place of fresh
  answer: Yes, use 1 tsp dried for each tablespoon of fresh. Add dried herbs early in the cooking, and fresh ones at the end.
- question: Can I use ground spices instead of whole?
  alsoAsked:
    - how much cumin powder instead of cumin seeds
    - cardamom powder in place of pods
  answer: Yes, use about 3/4 tsp ground for each teaspoon of whole seeds, and 1/4 tsp ground cardamom for 4 pods. Add them later, on low heat, since they burn in very hot oil.
- question: Can I use desiccated coconut instead of fresh?
  alsoAsked:
    - fresh coconut substitute
    - dry coconut in place of grated coconut for chutney
  answer: Yes, soak 3/4 cup unsweetened desiccated coconut in 1/4 cup hot water for 15 minutes to replace 1 cup of fresh. Frozen grated coconut can be used in the same amount as fresh.
- question: Can I use frozen spinach instead of fresh?
  alsoAsked:
    - how much frozen spinach equals fresh
    - frozen palak in place of fresh
  answer: Yes, use about 300 g frozen for 500 g fresh. It is already blanched, so just thaw it and cook it for a few minutes.
- question: What can I use instead of tahini?
  alsoAsked:
    - tahini substitute
    - sesame free replacement for tahini in hummus
  answer: Use the same amount of sunflower seed butter. Smooth unsweetened peanut butter works too, with a stronger taste. In hummus, extra olive oil will do.
- question: What can I use instead of mayonnaise?
  alsoAsked:
    - mayo substitute
    - eggless replacement for mayonnaise
  answer: Use the same amount of hung yogurt with a little salt and lemon juice. Mashed avocado works well in a sandwich. Silken tofu blended with oil and vinegar comes closest in texture.
- question: What can I use instead of sambar powder?
  alsoAsked:
    - sambar masala substitute
    - I have no sambar powder
  answer: For 1 tbsp, mix 2 tsp ground coriander, 1/2 tsp chilli powder, 1/2 tsp ground cumin and a pinch each of ground fenugreek, turmeric and black pepper. Rasam powder also works in the same amount.
- question: What can I use instead of cream of tartar?
  alsoAsked:
    - cream of tartar substitute
    - replacement for cream of tartar in meringue
  answer: Use twice as much lemon juice or white vinegar, so 1 tsp for each 1/2 tsp.
