- question: How long does cooked rice keep?
  alsoAsked:
    - is leftover rice safe to eat
    - how many days can I keep rice in the fridge
    - how to store cooked rice
  answer: Cool it within an hour and keep it covered in the fridge. It is best eaten within a day, and should be thrown away after three. Reheat it only once, until steaming hot all through.
- question: Is rice that was left out overnight safe to eat?
  alsoAsked:
    - I forgot to put the rice in the fridge
    - can I eat biryani left on the counter all night
  answer: No, throw it away. Cooked rice at room temperature can grow bacteria whose toxin survives reheating, even when it looks and smells fine.
- question: How long can cooked food be left out?
  alsoAsked:
    - is curry or dal left out overnight safe to eat
    - I forgot to put the food in the fridge
    - can I eat chicken left on the counter all night
  answer: No more than 2 hours, or 1 hour when the room is above 32°C (90°F). After that, throw it away, because reheating does not destroy every toxin.
- question: How long do leftovers keep in the fridge?
  alsoAsked:
    - how many days does cooked dal last
    - how long can I keep curry or sabzi
    - how to store leftover rajma, chole, sambar or soup
  answer: Cooked dishes keep for 3 to 4 days, covered, in a fridge at 4°C (40°F) or below. Put them in within 2 hours of cooking, and reheat only what you need, until steaming hot.
- question: Can I freeze dal or curry?
  alsoAsked:
    - does rajma, chole or sambar freeze well
    - how long does curry last in the freezer
    - can I freeze soup, stew or cooked beans
  answer: Yes, cool it quickly and freeze it in portions for up to 3 months. Thaw it in the fridge and reheat it until bubbling. Potatoes turn grainy, and creamy sauces may need a good whisk.
- question: Can I freeze cooked rice?
  alsoAsked:
    - does biryani or pulao freeze well
    - how to freeze leftover rice or khichdi
  answer: Yes, cool it within an hour and freeze it in flat portions for up to a month. Reheat it from frozen with a splash of water, until steaming hot all through.
- question: Can I freeze rotis or parathas?
  alsoAsked:
    - how to freeze chapati, naan or thepla
    - do parathas freeze well
  answer: Yes, cook them lightly, cool them and stack them with baking paper between, in a sealed bag, for up to 2 months. Heat them from frozen on a hot pan.
- question: Can I freeze paneer?
  alsoAsked:
    - does paneer freeze well
    - how to freeze paneer cubes
  answer: Yes, freeze it in cubes for up to 3 months. Thaw it in the fridge and soak it in hot water for 5 minutes, since it turns a little crumbly.
- question: Can I freeze cake or bread?
  alsoAsked:
    - how to freeze muffins, brownies or banana bread
    - does a baked loaf freeze well
  answer: Yes, cool it completely, wrap it tightly and freeze it for up to 3 months, in slices if you like. Thaw it still wrapped, and add any icing afterwards.
- question: Can I freeze dough?
  alsoAsked:
    - how to freeze pizza dough
    - can I freeze cookie dough or pastry
  answer: Yes, wrap it tightly in portions and freeze it for up to 2 months, after its first rise if it has yeast. Thaw it overnight in the fridge.
- question: Can I freeze samosas or cutlets?
  alsoAsked:
    - how to freeze tikki, kofta or kebabs
    - can I make samosas ahead and freeze them
  answer: Yes, freeze them shaped or half-fried on a tray, then bag them for up to 2 months. Brush off any ice and cook them from frozen on medium heat, until hot in the middle.
- question: Can I freeze onion tomato masala?
  alsoAsked:
    - how long does curry base keep
    - how to store bhuna masala or gravy base
  answer: Yes, fry it until the oil separates, cool it and freeze it in small portions for up to 3 months. In the fridge it keeps for 4 days.
- question: Can I freeze yogurt or raita?
  alsoAsked:
    - does curd freeze well
    - can I freeze milk or cream
  answer: It is safe for up to 2 months, but it separates and turns grainy when thawed. Use it in cooking or baking afterwards, and make cold dishes fresh.
- question: Can I refreeze thawed meat?
  alsoAsked:
    - is it safe to refreeze chicken
    - can I freeze food again after defrosting
  answer: Yes, if it thawed in the fridge and has been there no more than a day or two, though the texture suffers. If it thawed in water or a microwave, cook it before freezing it again.
- question: How do I thaw chicken safely?
  alsoAsked:
    - how to defrost meat, fish or prawns quickly
    - can I thaw frozen chicken on the counter
  answer: Thaw it overnight on the bottom shelf of the fridge, never on the counter. For speed, put it in a sealed bag in cold water, change the water every 30 minutes, and cook it at once.
- question: How long does raw chicken keep in the fridge?
  alsoAsked:
    - how many days can I keep raw meat or mince
    - how long does raw fish last in the fridge
  answer: Raw chicken, mince and fish keep for 1 to 2 days, and whole cuts of red meat for 3 to 5. Keep them sealed on the bottom shelf, and freeze what you will not cook in that time.
- question: How long does cooked chicken keep?
  alsoAsked:
    - how many days does chicken curry last in the fridge
    - how long can I keep cooked meat or fish
  answer: Once cooked, it keeps for 3 to 4 days in the fridge, if it went in within 2 hours, or 3 months in the freezer. Reheat it until steaming hot all through. Before cooking, it keeps for only 1 to 2 days.
- question: How do I know when chicken is cooked?
  alsoAsked:
    - what temperature should chicken reach
    - safe internal temperature for chicken
    - is pink chicken safe to eat
  answer: "It is safe when a thermometer in the thickest part reads 74°C (165°F). Without one, cut into it: it should be steaming hot with no pink flesh, and the juices should run clear. If in doubt, cook it longer."
- question: How do I know when fish or prawns are cooked?
  alsoAsked:
    - what temperature should fish reach
    - how long to cook prawns or shrimp
  answer: Fish is done when it is opaque and flakes easily, at 63°C (145°F). Prawns take 3 to 5 minutes, and are done when firm, pink and opaque all through.
- question: What temperature should meat be cooked to?
  alsoAsked:
    - safe internal temperature for lamb, pork or beef
    - how do I know when mince is cooked
  answer: Cook mince to 71°C (160°F). Whole cuts of lamb, goat, pork or beef need at least 63°C (145°F) and a 3-minute rest. Measure in the thickest part, away from bone.
- question: Should I wash raw chicken?
  alsoAsked:
    - do I need to rinse meat before cooking
    - is it safe to wash chicken
  answer: No, washing splashes bacteria round the kitchen, and only cooking kills them. Pat it dry with paper, then wash your hands, board and knife with hot, soapy water.
- question: How long can I marinate chicken?
  alsoAsked:
    - can I marinate meat overnight
    - how long to marinate for tikka or biryani
  answer: Marinate it in the fridge for at least 30 minutes and up to 24 hours, or no more than 2 hours in a very sour marinade. Boil any leftover marinade before using it as a sauce.
- question: How long do eggs keep?
  alsoAsked:
    - how many days do eggs last in the fridge
    - how to store eggs
    - how long do boiled eggs keep
  answer: Raw eggs in the shell keep for 3 to 5 weeks in the fridge. Hard-boiled eggs keep for a week there. Throw away any that are cracked or smell bad.
- question: How can I tell if an egg is bad?
  alsoAsked:
    - how to check whether eggs are fresh
    - egg float test
  answer: "Put it in a bowl of water: a fresh egg lies flat, an older one stands up, and one that floats is best thrown away. The test shows only age, so also discard any that smell bad when cracked."
- question: Is it safe to eat raw egg or raw dough?
  alsoAsked:
    - can I eat raw cookie dough or cake batter
    - are runny eggs safe
  answer: Raw egg and raw flour can both carry harmful bacteria, so do not eat uncooked dough or batter. Young children and anyone pregnant, old or unwell should have eggs cooked firm, unless they are pasteurised.
- question: How long does paneer keep?
  alsoAsked:
    - how to store paneer in the fridge
    - how can I tell if paneer has gone bad
  answer: Homemade or opened paneer keeps for 3 days in the fridge, covered with water that you change daily. Throw it away if it is slimy, smells sour or has changed colour.
- question: How long does yogurt keep?
  alsoAsked:
    - how many days does homemade curd last
    - how can I tell if dahi has gone bad
  answer: It keeps for about a week in the fridge, growing more sour. A little clear liquid on top is normal. Throw it away if it is mouldy, pink, fizzy or bitter.
- question: How long does milk keep?
  alsoAsked:
    - how many days does boiled milk last in the fridge
    - can I use milk that has gone sour
  answer: Boiled milk keeps for 2 to 3 days in the fridge, and opened pasteurised milk for about 5. Throw away milk that has soured or split by itself, since cooking does not make it safe.
- question: How long does ghee keep?
  alsoAsked:
    - does ghee need to be refrigerated
    - how to store ghee
    - does ghee go bad
  answer: It keeps for about 3 months in a closed jar in a dark cupboard, or a year in the fridge. Always use a dry spoon, and throw it away if it smells rancid.
- question: How long does roti dough keep?
  alsoAsked:
    - can I keep kneaded atta in the fridge overnight
    - how to store chapati dough
  answer: Oil it lightly and keep it in an airtight box in the fridge for up to 2 days. Slight darkening is harmless, but throw it away if it is sour, slimy or spotted.
- question: How long do rotis keep?
  alsoAsked:
    - how to store leftover chapatis
    - how many days do parathas last
  answer: Plain ones keep for a day wrapped in a cloth in a closed box, or 3 days in the fridge. Stuffed ones must go in the fridge within 2 hours. Reheat them on a hot pan.
- question: How long does dosa batter keep?
  alsoAsked:
    - how many days can I keep idli batter in the fridge
    - can I freeze dosa batter
  answer: Once fermented, it keeps for 4 to 5 days in the fridge, growing more sour, or 2 months in the freezer. Throw it away if it smells rotten or shows coloured patches.
- question: How long does ginger garlic paste keep?
  alsoAsked:
    - how to store ginger garlic paste
    - can I freeze ginger garlic paste
  answer: Keep homemade paste in the fridge for up to 4 days, or freeze it in spoonfuls for 3 months. Never keep it at room temperature, above all under oil, because of the risk of botulism.
- question: How long does chutney keep?
  alsoAsked:
    - how to store green chutney or coconut chutney
    - can I freeze chutney
  answer: Green chutney keeps for 3 to 4 days in the fridge. Coconut chutney keeps for 2 days, and cooked tamarind chutney for about 3 weeks. All of them freeze for 2 months.
- question: How do I store coriander and mint?
  alsoAsked:
    - how to keep fresh herbs from wilting
    - how to keep dhania fresh for longer
  answer: Dry the leaves well, wrap them in a paper towel and keep them in a closed box in the fridge. They last for 1 to 2 weeks if you wash them only when needed.
- question: How do I store curry leaves and green chillies?
  alsoAsked:
    - how to keep curry leaves fresh
    - how to keep green chillies fresh for longer
  answer: Dry them, pull off the stalks and keep them in a box lined with paper in the fridge, for about 2 weeks. Both freeze well for 3 months and can be cooked from frozen.
- question: How do I store ginger?
  alsoAsked:
    - how to keep ginger fresh
    - can I freeze ginger
  answer: Keep it dry and unpeeled in a bag in the fridge for about 3 weeks. It also freezes for 6 months, and grates easily from frozen.
- question: How do I store onions and potatoes?
  alsoAsked:
    - should potatoes go in the fridge
    - how to stop onions, garlic or potatoes from sprouting
  answer: Keep them in a cool, dark, airy place, in separate baskets and out of plastic. Once cut, cover them and keep them in the fridge.
- question: How long do spices keep?
  alsoAsked:
    - how to store spices and masalas
    - do spices expire
    - do spices go bad
  answer: Whole spices keep their flavour for 2 to 3 years, and ground ones for 6 to 12 months. Store them airtight, away from heat, light and steam, and throw away any that are damp or mouldy.
- question: How do I keep insects out of rice and flour?
  alsoAsked:
    - weevils in my dal, flour or rice
    - how to store rice, flour and lentils
  answer: Freeze new packets for 4 days, then keep them in dry, airtight jars. Throw away anything that is badly infested, webbed or musty, and wash the shelf.
- question: Are green or sprouted potatoes safe to eat?
  alsoAsked:
    - can I eat potatoes with sprouts
    - my potato has turned green
  answer: If the potato is firm, cut away small sprouts and green patches generously. Throw it away if it is widely green, soft or bitter, because cooking does not destroy the toxin.
- question: Can I cut the mould off food?
  alsoAsked:
    - is mouldy bread safe to eat
    - there is fungus on my pickle or jam
  answer: Throw away mouldy bread, pickle, jam, leftovers and anything soft, since mould spreads further than you can see. Only on hard cheese or a firm vegetable can you cut it off, with 2.5 cm all round.
- question: Are undercooked kidney beans poisonous?
  alsoAsked:
    - do I need to boil rajma
    - can I cook dried kidney beans in a slow cooker
  answer: Yes, raw or undercooked kidney beans cause severe vomiting. Soak them for at least 5 hours, drain, boil hard in fresh water for 10 minutes and then simmer until soft. Pressure cooking is safe, but a slow cooker alone is not.
- question: Is bitter bottle gourd safe to eat?
  alsoAsked:
    - my lauki tastes bitter
    - can I eat bitter zucchini or cucumber
  answer: No, throw it away, along with any dish or juice made from it. A strongly bitter gourd of this kind holds a toxin that cooking does not remove. Anyone who feels ill after eating it needs a doctor at once.
- question: Can I reuse frying oil?
  alsoAsked:
    - how many times can I reuse oil after deep frying
    - how to store used cooking oil
  answer: Yes, two or three times, if you cool it, strain it and keep it covered in a dark place. Throw it away once it is dark, thick, foamy or smelly, or smokes early.
- question: How do I reheat leftovers safely?
  alsoAsked:
    - how many times can I reheat food
    - is it safe to reheat dal, curry or chicken
  answer: Reheat only what you will eat, and only once, until it is steaming hot all through, at 74°C (165°F). Stir it halfway, above all in a microwave.
- question: How do I reheat rice?
  alsoAsked:
    - is it safe to reheat rice
    - how to warm up biryani without drying it
  answer: Sprinkle on 1 to 2 tbsp water for each cup, cover, and heat until it is steaming hot all through. Reheat it only once, and only if it went into the fridge within an hour of cooking.
- question: Can I put hot food in the fridge?
  alsoAsked:
    - should food cool before refrigerating
    - how to cool leftovers quickly
  answer: Yes, small amounts can go in while still warm. Divide a big pot among shallow boxes, and have it all in the fridge within 2 hours.
- question: How do I keep a packed lunch safe?
  alsoAsked:
    - how long does food stay safe in a lunchbox
    - will tiffin spoil by lunchtime
  answer: Pack it piping hot in a preheated flask, or chill it first and carry it with an ice pack. Otherwise eat it within 2 hours, or 1 hour in very hot weather.
- question: Is food safe after a power cut?
  alsoAsked:
    - how long does the fridge stay cold without power
    - my freezer was off
  answer: With the door shut, a fridge stays safe for about 4 hours and a full freezer for about 48. After that, throw away perishable food and leftovers. Food that still has ice crystals can be frozen again.
- question: Are raw sprouts safe to eat?
  alsoAsked:
    - how long do moong sprouts keep
    - should I cook sprouts
  answer: Raw sprouts can carry bacteria, so cook them until steaming hot for children and anyone pregnant, old or unwell. Keep them in the fridge and use them within 2 days.
- question: Can babies have honey?
  alsoAsked:
    - is honey safe for an infant
    - when can I give my baby honey
  answer: No, never give it to a child under 12 months, even cooked, because it can cause infant botulism.
- question: Can I eat food after its expiry date?
  alsoAsked:
    - difference between use by and best before
    - is expired food safe
  answer: A use-by date is about safety, so do not eat the food after it. A best-before date is about quality, and dry or canned food is usually fine later if it was stored well and the pack is sound.
- question: How long does cake keep?
  alsoAsked:
    - how to store cake, muffins or brownies
    - should cake go in the fridge
  answer: A plain cake keeps for 3 to 4 days in an airtight box at cool room temperature. One with a fresh filling or topping must go in the fridge and be eaten within 3 days.
- question: How do I store bread?
  alsoAsked:
    - how long does homemade bread keep
    - should bread go in the fridge
  answer: Keep it wrapped at room temperature for 2 to 3 days, and freeze the rest in slices. The fridge delays mould but makes it stale sooner.
- question: How do I store cookies?
  alsoAsked:
    - how long do homemade biscuits keep
    - how to keep cookies crisp
  answer: Cool them completely and keep them in an airtight tin, for about a week if they are soft or 2 weeks if crisp. Store the two kinds apart.
- question: How long do Indian sweets keep?
  alsoAsked:
    - how many days does kheer or halwa last
    - how to store ladoo, barfi or gulab jamun
  answer: Milk sweets, kheer and halwa keep for 3 to 4 days in the fridge. Dry sweets such as besan ladoo keep for about 2 weeks in an airtight tin.
- question: How long does opened coconut milk keep?
  alsoAsked:
    - how to store leftover canned tomatoes or coconut milk
    - can I keep an open can in the fridge
  answer: Move it from the can to a covered jar, and keep it in the fridge for up to 4 days. It also freezes for 2 months.
- question: How do I put out an oil fire?
  alsoAsked:
    - my pan caught fire
    - what to do in a grease fire
  answer: Turn off the heat and cover the pan with a metal lid or a fire blanket, then leave it covered until cold. Never use water or carry the pan. If the fire spreads, get everyone out and call the fire service.
- question: Is asafoetida gluten-free?
  alsoAsked:
    - does hing contain wheat
    - can a coeliac have hing
  answer: Often it is not, because most powdered kinds are bulked out with wheat flour. Buy one that is labelled gluten-free, or the pure resin.
- question: Is ghee dairy-free?
  alsoAsked:
    - is ghee vegan
    - is ghee safe for a milk allergy
    - does ghee have lactose
  answer: No, it is made from butter, so it is neither vegan nor safe for a milk allergy. It has very little lactose, and most people with lactose intolerance can eat it.
- question: Which Indian flours are gluten-free?
  alsoAsked:
    - is besan gluten free
    - are jowar, bajra and ragi gluten free
  answer: Gram, rice, jowar, bajra, ragi, maize, amaranth and buckwheat flours have no gluten. They are often milled on shared machines, so for coeliac disease buy packs labelled gluten-free.
- question: Is semolina gluten-free?
  alsoAsked:
    - does sooji or rava contain gluten
    - is dalia or couscous gluten free
  answer: No, semolina, dalia and couscous are all made from wheat. Rice rava, millet and quinoa are gluten-free choices.
