- title: Kheer (Rice Pudding)
  tags: [rice kheer, chawal ki kheer, payesh, pal payasam, North Indian, Indian, pudding, dessert, sweet, festival, Diwali, make ahead, prasad]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 1000 ml full-fat milk
    - 1/4 cup basmati rice
    - 1/3 cup sugar
    - 1/2 tsp ground cardamom
    - 1 pinch saffron
    - 2 tbsp almonds, sliced
    - 1 tbsp raisins
  steps:
    - Rinse the basmati rice, soak for 20 minutes and drain.
    - Boil the milk in a heavy pan and add the basmati rice. Simmer on low heat for 35 minutes, scraping often, until soft and creamy.
    - Add the sugar, ground cardamom, saffron, almonds and raisins and simmer for 7 minutes. Serve warm.
  notes:
    - "In a pressure cooker, step 2 becomes: Rinse a large pressure cooker with water and add the milk and basmati rice, filling it no more than a third. Pressure cook on low heat for 15 minutes (1 to 2 whistles), and let the pressure fall by itself. Open and stir well."

- title: Gajar Halwa (Carrot Pudding)
  tags: [gajar ka halwa, carrot halwa, gajrela, Punjabi, North Indian, Indian, halwa, dessert, sweet, winter, festival, Diwali]
  servings: 6
  totalTime: 1 h 20 min
  ingredients:
    - 1000 g carrots, grated
    - 1000 ml full-fat milk
    - 180 g sugar
    - 5 tbsp ghee
    - 1/2 tsp ground cardamom
    - 3 tbsp cashews, chopped
    - 2 tbsp raisins
  steps:
    - Fry the cashews and raisins in a little of the ghee for 1 minute and lift out.
    - Add the carrots and milk and simmer over medium heat for 45 minutes, stirring often, until nearly dry.
    - Add the sugar and cook for 12 minutes, until dry again.
    - Add the remaining ghee and fry for 10 minutes, until glossy. Stir in the ground cardamom, cashews and raisins.
  notes:
    - "In a pressure cooker, step 2 becomes: Add the carrots and a quarter of the milk and pressure cook for 4 minutes (2 whistles). Let the pressure fall, add the remaining milk and boil uncovered for 25 minutes, stirring, until nearly dry."
    - "In a microwave, steps 1, 2, 3 and 4 become: Microwave the carrots and ghee in a very large microwave-safe bowl on high for 8 minutes. Add the milk and microwave uncovered for 35 minutes, stirring every 5 minutes, until nearly dry. Stir in the sugar, ground cardamom, cashews and raisins and microwave for 10 minutes, stirring twice, until glossy."

- title: Sooji Halwa (Semolina Pudding)
  tags: [suji ka halwa, sheera, rava sheera, semolina halwa, North Indian, Indian, halwa, dessert, breakfast, sweet, festival, Navratri, beginner, prasad]
  servings: 4
  totalTime: 25 min
  ingredients:
    - 3/4 cup semolina
    - 1/2 cup ghee
    - 2/3 cup sugar
    - 2 1/4 cups water
    - 1/2 tsp ground cardamom
    - 2 tbsp cashews, chopped
    - 1 tbsp raisins
  steps:
    - Heat the water with the sugar until dissolved.
    - Stir the semolina and cashews in the ghee on medium-low heat for 10 minutes, until golden. Add the raisins.
    - Pour in the hot syrup slowly, as it spits, and stir for 4 minutes, until it leaves the pan.
    - Add the ground cardamom and cover for 3 minutes.

- title: Gulab Jamun (Sweet Milk Dumplings)
  tags: [gulab jamoon, milk powder gulab jamun, North Indian, Indian, dessert, sweet, party, festival, Diwali, make ahead]
  servings: 6
  totalTime: 2 h 40 min
  ingredients:
    - 120 g milk powder
    - 35 g plain flour
    - 1/2 tsp baking powder
    - 1 tbsp ghee
    - 70 ml milk
    - 300 g sugar
    - 360 ml water
    - 4 cardamom pods, crushed
    - 1 tsp rose water
    - 2 cups oil, for deep frying
  steps:
    - Simmer the sugar, water and cardamom pods for 6 minutes, until slightly sticky. Add the rose water and keep warm.
    - Mix the milk powder, plain flour, baking powder and ghee. Add just enough of the milk for a soft dough, without kneading, and rest for 5 minutes.
    - Roll into small balls with no cracks.
    - Deep fry in the oil on medium-low heat for 7 minutes, turning constantly, until deep brown.
    - Soak in the warm syrup for 2 hours.

- title: Rasgulla (Spongy Milk Sweets)
  tags: [rosogolla, roshogolla, rasagola, Bengali, Odia, Indian, dessert, sweet, festival, Durga Puja, make ahead]
  servings: 6
  totalTime: 3 h 20 min
  ingredients:
    - 1000 ml full-fat milk
    - 3 tbsp lemon juice
    - 300 g sugar
    - 1200 ml water
    - 3 cardamom pods
  steps:
    - Boil the milk, turn off the heat and stir in the lemon juice until it curdles.
    - Drain in muslin, rinse, squeeze and hang for 40 minutes.
    - Knead the curds with the heel of the hand for 8 minutes, until smooth. Roll into small balls with no cracks.
    - Boil the sugar, water and cardamom pods in a wide pan. Add the balls, cover and boil over medium heat for 15 minutes, until doubled.
    - Cool in the syrup and chill for 2 hours.
  notes:
    - "In a pressure cooker, step 4 becomes: Boil the sugar, water and cardamom pods in a wide pressure cooker. Add the balls and pressure cook for 5 minutes (1 whistle, then on low heat), until doubled. Let the pressure fall by itself."

- title: Rasmalai (Saffron Milk Dessert)
  tags: [ras malai, rossomalai, Bengali, Indian, dessert, sweet, party, festival, Diwali, make ahead, project]
  servings: 6
  totalTime: 5 h 30 min
  ingredients:
    - 2000 ml full-fat milk
    - 3 tbsp lemon juice
    - 320 g sugar
    - 1000 ml water
    - 1 pinch saffron
    - 1/2 tsp ground cardamom
    - 2 tbsp pistachios, sliced
  steps:
    - Boil half of the milk and curdle it off the heat with the lemon juice. Drain in muslin, rinse and hang for 40 minutes.
    - Meanwhile, simmer the remaining milk for 25 minutes, until reduced by a third. Add the saffron, ground cardamom and a quarter of the sugar.
    - Knead the curds for 8 minutes, until smooth, and shape into small flat patties.
    - Boil the water with the remaining sugar. Add the patties, cover and boil for 12 minutes, until doubled.
    - Cool, press gently and slip into the warm milk. Chill for 4 hours and top with the pistachios.

- title: Jalebi (Crisp Sweet Fritters)
  tags: [jilebi, jilapi, North Indian, Indian, street food, dessert, breakfast, sweet, festival, Dussehra]
  servings: 6
  totalTime: 12 h 45 min
  ingredients:
    - 130 g plain flour
    - 2 tbsp cornflour
    - 60 g yogurt
    - 260 ml water
    - 1 pinch baking soda
    - 250 g sugar
    - 1 pinch saffron
    - 1 tsp lemon juice
    - 2 cups ghee, for deep frying
  steps:
    - Beat the plain flour, cornflour, yogurt and half of the water to a thick, smooth batter. Cover and leave somewhere warm for 12 hours, until bubbly.
    - Boil the sugar with the remaining water for 6 minutes, until it forms a short thread. Add the saffron and lemon juice and keep warm.
    - Beat the baking soda into the batter and fill a squeeze bottle.
    - Pipe spirals into the ghee over medium heat and fry for 3 minutes, turning, until crisp.
    - Dip in the syrup for 30 seconds a side and lift out.

- title: Besan Ladoo (Gram Flour Sweets)
  tags: [besan laddu, besan ke laddoo, North Indian, Indian, mithai, dessert, sweet, festival, Diwali, make ahead, gift, prasad]
  servings: 8
  totalTime: 1 h 10 min
  ingredients:
    - 250 g gram flour
    - 120 g ghee
    - 150 g powdered sugar
    - 1/2 tsp ground cardamom
    - 2 tbsp almonds, finely chopped
  steps:
    - Melt the ghee in a heavy pan and add the gram flour.
    - Stir on low heat for 25 minutes, until loose, deep gold and nutty.
    - Tip into a bowl and cool for 30 minutes, until barely warm.
    - Knead in the powdered sugar, ground cardamom and almonds and press into small balls.
  notes:
    - "In a microwave, steps 1 and 2 become: Mix the ghee and gram flour in a glass bowl. Microwave on high for about 7 minutes, stirring every minute, until deep gold and nutty."

- title: Coconut Ladoo
  tags: [nariyal ladoo, coconut laddu, Indian, mithai, dessert, sweet, festival, Raksha Bandhan, kids, beginner, prasad]
  servings: 6
  totalTime: 30 min
  ingredients:
    - 200 g desiccated coconut
    - 300 g condensed milk
    - 2 tsp ghee
    - 1/2 tsp ground cardamom
  steps:
    - Keep a handful of the desiccated coconut aside. Stir the rest in the ghee on low heat for 2 minutes, without browning.
    - Add the condensed milk and ground cardamom and stir for 5 minutes, until it leaves the pan.
    - Cool until just warm, shape into balls and roll in the reserved coconut. Keep chilled.

- title: Rava Ladoo (Semolina Sweets)
  tags: [rava laddu, suji ladoo, rave unde, South Indian, Indian, mithai, dessert, sweet, festival, Diwali]
  servings: 6
  totalTime: 40 min
  ingredients:
    - 180 g fine semolina
    - 140 g powdered sugar
    - 70 g ghee
    - 30 g desiccated coconut
    - 2 tbsp cashews, chopped
    - 1 tbsp raisins
    - 1/2 tsp ground cardamom
    - 4 tbsp warm milk
  steps:
    - Fry the cashews and raisins in the ghee for 1 minute.
    - Add the fine semolina and stir on low heat for 10 minutes, until fragrant but pale. Add the desiccated coconut for 2 minutes.
    - Off the heat, mix in the powdered sugar and ground cardamom and cover for 10 minutes.
    - Sprinkle in just enough of the milk to bind and press into balls. Keep chilled for up to 4 days.

- title: Kaju Katli (Cashew Fudge)
  tags: [kaju barfi, kaju katri, cashew burfi, North Indian, Indian, mithai, dessert, sweet, festival, Diwali, make ahead, gift]
  servings: 8
  totalTime: 50 min
  ingredients:
    - 250 g cashews
    - 130 g sugar
    - 80 ml water
    - 2 tsp ghee
  steps:
    - Grind the cashews in short bursts to a fine, dry powder and sift.
    - Boil the sugar and water over medium heat for 3 minutes, until sticky.
    - Add the cashews and stir on low heat for 7 minutes, until a pinch rolls into a soft ball.
    - Cool slightly and knead with the ghee until smooth.
    - Roll thin between sheets of baking paper, cool for 20 minutes and cut into diamonds.

- title: Milk Barfi (Milk Fudge)
  tags: [barfi, burfi, milk powder barfi, plain barfi, North Indian, Indian, mithai, dessert, sweet, festival, Diwali]
  servings: 8
  totalTime: 2 h 20 min
  ingredients:
    - 250 g milk powder
    - 180 ml milk
    - 90 g sugar
    - 55 g ghee
    - 1/2 tsp ground cardamom
    - 2 tbsp pistachios, chopped
  steps:
    - Off the heat, stir the ghee, milk, milk powder and sugar smooth in a nonstick pan.
    - Stir on low heat for 12 minutes, until it forms a soft dough that leaves the pan. Add the ground cardamom.
    - Press into a small lined tin and top with the pistachios.
    - Leave for 2 hours, until firm, and cut into squares.

- title: Semiya Payasam (Vermicelli Pudding)
  tags: [seviyan kheer, sevai kheer, vermicelli kheer, payasam, South Indian, Indian, pudding, dessert, sweet, festival, Onam, Eid, beginner]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 3/4 cup wheat vermicelli, broken
    - 1000 ml full-fat milk
    - 1/3 cup sugar
    - 2 tbsp ghee
    - 12 cashews
    - 2 tbsp raisins
    - 1/2 tsp ground cardamom
  steps:
    - Fry the cashews and raisins in the ghee for 1 minute and lift out. Fry the wheat vermicelli on low heat for 3 minutes, until golden.
    - Add the milk and simmer for 12 minutes, stirring, until the vermicelli is soft.
    - Add the sugar and ground cardamom and simmer for 4 minutes. Top with the cashews and raisins.

- title: Shrikhand (Sweet Saffron Yogurt)
  tags: [srikhand, kesar shrikhand, Maharashtrian, Gujarati, Indian, dessert, sweet, no cook, summer, festival, Gudi Padwa, make ahead]
  servings: 4
  totalTime: 7 h 15 min
  ingredients:
    - 1000 g full-fat yogurt
    - 100 g powdered sugar
    - 1 pinch saffron
    - 1 tbsp warm milk
    - 1/2 tsp ground cardamom
    - 2 tbsp pistachios, sliced
  steps:
    - Drain the yogurt in muslin over a bowl in the fridge for 6 hours, until very thick.
    - Soak the saffron in the milk for 10 minutes.
    - Beat the yogurt with the powdered sugar, saffron milk and ground cardamom until silky.
    - Chill for 1 hour and top with the pistachios.

- title: Kulfi (Cardamom and Pistachio Ice Cream)
  tags: [malai kulfi, pista kulfi, North Indian, Indian, ice cream, dessert, sweet, summer, kids, make ahead]
  servings: 6
  totalTime: 9 h 30 min
  ingredients:
    - 1500 ml full-fat milk
    - 120 ml cream
    - 110 g sugar
    - 1/2 tsp ground cardamom
    - 1 pinch saffron
    - 3 tbsp pistachios, finely chopped
  steps:
    - Simmer the milk in a wide pan on medium-low heat for 50 minutes, scraping often, until reduced to a little over a third.
    - Add the cream, sugar, ground cardamom, saffron and pistachios and simmer for 5 minutes.
    - Cool, pour into moulds, cover and freeze for 8 hours, until hard.
    - Rub the moulds between your palms to release.

- title: Phirni (Ground Rice Pudding)
  tags: [firni, kesar phirni, Punjabi, Mughlai, North Indian, Indian, pudding, dessert, sweet, festival, Eid, make ahead]
  servings: 6
  totalTime: 4 h
  ingredients:
    - 1000 ml full-fat milk
    - 1/4 cup basmati rice
    - 1/2 cup sugar
    - 1 pinch saffron
    - 1/2 tsp ground cardamom
    - 1 tsp rose water
    - 2 tbsp almonds, sliced
  steps:
    - Soak the basmati rice for 30 minutes, drain and grind to a gritty paste with a little of the milk.
    - Boil the remaining milk, whisk in the paste and stir on low heat for 18 minutes, until thick and soft.
    - Add the sugar, saffron and ground cardamom and cook for 4 minutes. Stir in the rose water.
    - Pour into small bowls, top with the almonds and chill for 3 hours, until set.

- title: Moong Dal Halwa (Rich Lentil Pudding)
  tags: [moong dal ka halwa, moong dal sheera, Rajasthani, North Indian, Indian, halwa, dessert, sweet, winter, party]
  servings: 6
  totalTime: 4 h 10 min
  ingredients:
    - 1 cup moong dal
    - 3/4 cup ghee
    - 2 cups hot milk
    - 1 cup hot water
    - 1 cup sugar
    - 1/2 tsp ground cardamom
    - 3 tbsp almonds, sliced
  steps:
    - Soak the moong dal for 3 hours, drain and grind to a coarse paste.
    - Mix with the ghee in a heavy pan and stir on medium-low heat for 35 minutes, until golden and sandy.
    - Add the milk and water slowly, as they spit, and stir for 12 minutes, until absorbed.
    - Add the sugar and cook for 10 minutes, until the ghee separates. Stir in the ground cardamom and almonds.

- title: Mysore Pak (Gram Flour and Ghee Fudge)
  tags: [Mysore pa, ghee Mysore pak, Karnataka, South Indian, Indian, mithai, dessert, sweet, festival, Diwali, gift]
  servings: 8
  totalTime: 1 h 30 min
  ingredients:
    - 110 g gram flour
    - 220 g ghee, melted
    - 220 g sugar
    - 100 ml water
  steps:
    - Toast the gram flour on low heat for 4 minutes, sift and whisk smooth with half of the ghee.
    - Boil the sugar and water over medium heat for 5 minutes, until the syrup forms a single thread.
    - Stir in the gram flour mixture. On low heat, add the remaining ghee a spoonful at a time, stirring for 10 minutes, until frothy and leaving the pan.
    - Pour into a small lined tin, leave for 1 hour and cut.

- title: Modak (Steamed Coconut Sweets)
  tags: [ukadiche modak, kozhukattai, modakam, Maharashtrian, Indian, dessert, sweet, festival, Ganesh Chaturthi, prasad]
  servings: 5
  totalTime: 1 h
  ingredients:
    - 1 cup rice flour
    - 1 1/2 cups grated coconut
    - 3/4 cup jaggery, grated
    - 1/2 tsp ground cardamom
    - 1 cup water
    - 1 tbsp ghee
    - 1 pinch salt
  steps:
    - Stir the grated coconut and jaggery over medium heat for 7 minutes, until sticky. Add the ground cardamom and cool.
    - Boil the water with the salt and half of the ghee. Off the heat, stir in the rice flour and cover for 5 minutes.
    - Knead while warm until smooth. Press small balls into thin cups, fill, pleat and pinch to a point.
    - Steam for 12 minutes, until glossy, and drizzle with the remaining ghee.

- title: Gujiya (Sweet Fried Pastry)
  tags: [gujia, mawa gujiya, pedakiya, North Indian, Indian, mithai, dessert, sweet, festival, Holi, make ahead]
  servings: 8
  totalTime: 1 h 30 min
  ingredients:
    - 250 g plain flour
    - 4 tbsp ghee
    - 110 ml water
    - 200 g khoya, crumbled
    - 90 g powdered sugar
    - 3 tbsp desiccated coconut
    - 3 tbsp almonds, chopped
    - 2 tbsp raisins
    - 1/2 tsp ground cardamom
    - 3 cups oil, for deep frying
  steps:
    - Rub the ghee into the plain flour, knead in the water and cover for 30 minutes.
    - Stir the khoya on low heat for 6 minutes, until pale gold. Cool and mix with the powdered sugar, desiccated coconut, almonds, raisins and ground cardamom.
    - Roll the dough into small thin rounds. Fill, wet the edges, fold and crimp tightly.
    - Deep fry in the oil on medium-low heat for 8 minutes, until pale gold.
  notes:
    - "In an air fryer, step 4 becomes: Brush with a little of the oil and air fry at 180°C (350°F) for 13 minutes, turning once, until golden."
    - "In an oven, step 4 becomes: Brush with a little of the oil and bake at 180°C (350°F) for 25 minutes, until golden."

- title: Puran Poli (Sweet Chana Dal Flatbread)
  tags: [holige, obbattu, bobbatlu, puran puri, Maharashtrian, Indian, flatbread, dessert, sweet, festival, Holi, Gudi Padwa]
  servings: 5
  totalTime: 2 h 45 min
  ingredients:
    - 1 cup chana dal
    - 1 cup jaggery, grated
    - 200 g whole wheat flour
    - 140 ml water
    - 1 pinch salt
    - 2 tbsp oil
    - 1/2 tsp ground cardamom
    - 1/4 tsp ground nutmeg
    - 4 tbsp ghee
  steps:
    - Soak the chana dal for 1 hour, then boil it in plenty of fresh water for 45 minutes, until very soft. Drain well.
    - Meanwhile, keep a little whole wheat flour for dusting and knead the rest with the water, salt and oil until very soft. Cover.
    - Stir the chana dal and jaggery over medium heat for 12 minutes, until a spoon stands up in it. Add the ground cardamom and ground nutmeg, sieve and cool.
    - Wrap small balls of dough around larger balls of filling, dust and roll thin.
    - Cook on a griddle over medium heat for 2 minutes a side, with the ghee, until spotted.
  notes:
    - "In a pressure cooker, step 1 becomes: Soak the chana dal for 1 hour, then pressure cook it, well covered with fresh water, for 12 minutes (5 whistles). Let the pressure fall by itself and drain well."

- title: Sakkarai Pongal (Sweet Rice and Jaggery)
  tags: [sweet pongal, chakkara pongal, Tamil, South Indian, Indian, pudding, dessert, sweet, festival, Pongal, prasad]
  servings: 6
  totalTime: 55 min
  ingredients:
    - 3/4 cup rice
    - 1/4 cup moong dal
    - 1 1/4 cups jaggery, grated
    - 4 1/2 cups water
    - 6 tbsp ghee
    - 15 cashews
    - 2 tbsp raisins
    - 1/2 tsp ground cardamom
  steps:
    - Toast the moong dal on low heat for 3 minutes and rinse with the rice.
    - Simmer both in most of the water for 30 minutes, until very soft, and mash.
    - Melt the jaggery in the remaining water and strain in. Add half of the ghee and stir on low heat for 8 minutes, until thick.
    - Fry the cashews and raisins in the remaining ghee until golden and stir in with the ground cardamom.
  notes:
    - "In a pressure cooker, step 2 becomes: Pressure cook both in three quarters of the water for 10 minutes (5 whistles). Let the pressure fall by itself and mash."

- title: Atta Halwa (Whole Wheat Pudding)
  tags: [kada prasad, aate ka halwa, Punjabi, Indian, dessert, festival, Gurpurab, sweet, prasad]
  servings: 6
  totalTime: 25 min
  ingredients:
    - 1 cup whole wheat flour
    - 1 cup ghee
    - 1 cup sugar
    - 3 cups water
  steps:
    - Heat the water and sugar until dissolved and keep hot.
    - Stir the whole wheat flour in the ghee on medium-low for 12 minutes, until deep golden.
    - Pour in the syrup slowly, as it spits, and stir for 4 minutes, until it leaves the pan.

- title: Til Ladoo (Sesame and Jaggery Sweets)
  tags: [til ke laddu, tilgul, Maharashtrian, Indian, dessert, festival, Makar Sankranti, winter, calcium rich, gift]
  servings: 8
  totalTime: 30 min
  ingredients:
    - 1 cup sesame seeds
    - 1/4 cup roasted peanuts, crushed
    - 3/4 cup jaggery
    - 2 tbsp water
    - 2 tsp ghee
    - 1/2 tsp ground cardamom
  steps:
    - Dry roast the sesame seeds on low for 5 minutes, until pale gold.
    - Boil the jaggery, water and half of the ghee for 4 minutes, until a drop forms a firm ball on a cold plate.
    - Stir in the sesame seeds, roasted peanuts and ground cardamom. Cool until you can just handle it and roll small balls, with the remaining ghee on your palms.

- title: Peanut Chikki
  tags: [chikki, Maharashtrian, Indian, snack, sweet, winter, make ahead, iron rich, gift]
  servings: 8
  totalTime: 45 min
  ingredients:
    - 2 cups peanuts
    - 1 1/2 cups jaggery
    - 2 tbsp water
    - 2 tsp ghee
  steps:
    - Dry roast the peanuts for 8 minutes, rub off the skins and split. Grease a tray and rolling pin with the ghee.
    - Stir the jaggery and water on medium-low for 8 minutes, until a drop cooled on a cold plate snaps.
    - Mix in the peanuts, tip onto the tray and roll thin at once. Score while warm and break when cold.

- title: Malpua
  tags: [malpura, North Indian, Indian, dessert, festival, Holi]
  servings: 5
  totalTime: 1 h
  ingredients:
    - 1 cup plain flour
    - 1/4 cup semolina
    - 1/4 cup milk powder
    - 1 1/4 cups milk
    - 1 tsp fennel seeds, crushed
    - 1 cup sugar
    - 3/4 cup water
    - 1/2 tsp ground cardamom
    - 1 cup ghee, for frying
  steps:
    - Whisk the plain flour, semolina, milk powder, milk and fennel seeds and rest for 30 minutes.
    - Boil the sugar, water and ground cardamom for 5 minutes, until sticky.
    - Pour small ladlefuls of batter into the medium-hot ghee and fry for 2 minutes a side, until golden. Soak each in the warm syrup for 1 minute.

- title: Shahi Tukda (Royal Bread Pudding)
  tags: [shahi tukra, double ka meetha, Mughlai, Indian, dessert, festival, Eid]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 4 bread slices, in triangles
    - 4 cups whole milk
    - 2/3 cup sugar
    - 1/2 cup water
    - 5 tbsp ghee
    - 1 pinch saffron
    - 2 tbsp pistachios, sliced
  steps:
    - Simmer the whole milk with the saffron and a quarter of the sugar for 35 minutes, stirring often, until reduced to a third.
    - Boil the remaining sugar and the water for 4 minutes.
    - Fry the bread slices in the ghee on medium-low for 2 minutes a side, until crisp.
    - Dip in the syrup, pour the thickened milk over and top with the pistachios.

- title: Sandesh (Bengali Milk Fudge)
  tags: [Bengali, Indian, dessert, festival, Durga Puja]
  servings: 4
  totalTime: 1 h 10 min
  ingredients:
    - 1000 ml whole milk
    - 2 tbsp lemon juice
    - 1/4 cup icing sugar
    - 1/4 tsp ground cardamom
    - 1 tbsp pistachios, sliced
  steps:
    - Boil the whole milk, take off the heat and stir in the lemon juice until it splits. Strain through muslin, rinse and hang for 30 minutes.
    - Knead for 6 minutes, until smooth, and work in the icing sugar and ground cardamom.
    - Stir on low for 4 minutes, until no longer wet. Cool, shape in discs and top with the pistachios.

- title: Peda (Soft Milk Sweets)
  tags: [doodh peda, kesar peda, North Indian, Indian, dessert, festival, Janmashtami, prasad]
  servings: 6
  totalTime: 35 min
  ingredients:
    - 250 g khoya, grated
    - 1/2 cup icing sugar
    - 2 tbsp milk, warm
    - 1 pinch saffron
    - 1/2 tsp ground cardamom
    - 1 tbsp pistachios, sliced
  steps:
    - Soak the saffron in the milk.
    - Stir with the khoya on low for 7 minutes, until it leaves the pan. Cool until just warm.
    - Knead in the icing sugar and ground cardamom. Roll in balls, flatten and press in the pistachios.

- title: Sabudana Kheer (Tapioca Pudding)
  tags: [sago kheer, javvarisi payasam, Indian, dessert, fasting, Navratri]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 1/2 cup tapioca pearls
    - 1 cup water
    - 3 cups milk
    - 1/3 cup sugar
    - 1/2 tsp ground cardamom
    - 2 tbsp cashews, chopped
  steps:
    - Rinse the tapioca pearls and soak in the water for 30 minutes.
    - Simmer in the same water for 5 minutes. Add the milk and stir on low for 15 minutes, until the pearls are clear.
    - Add the sugar, ground cardamom and cashews and simmer for 3 minutes.

- title: Aamras (Sweet Mango Pulp)
  tags: [aam ras, keri no ras, Gujarati, Indian, dessert, summer, no cook]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 4 ripe mangoes
    - 1 tbsp sugar
    - 1/4 tsp ground cardamom
    - 3 tbsp milk
  steps:
    - Peel the ripe mangoes and cut them from their stones.
    - Blend with the sugar, ground cardamom and milk until smooth.
    - Chill for 30 minutes.

- title: Shakarpara (Sweet Fried Pastry)
  tags: [shankarpali, shakkar pare, Maharashtrian, Indian, snack, festival, Diwali, make ahead, gift]
  servings: 8
  totalTime: 1 h 10 min
  ingredients:
    - 2 cups plain flour
    - 1/2 cup sugar
    - 1/3 cup milk
    - 1/4 cup ghee
    - 1 pinch salt
    - 3 cups oil, for frying
  steps:
    - Warm the milk, sugar and ghee until dissolved, and cool.
    - Knead in the plain flour and salt to a firm dough and rest for 20 minutes. Roll pencil-thick and cut small diamonds.
    - Fry in the oil on medium-low for 6 minutes, until golden. They crisp as they cool.
