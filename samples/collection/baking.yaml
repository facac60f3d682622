- title: Chocolate Cake
  tags: [chocolate birthday cake, moist chocolate cake, American, cake, baking, dessert, party, kids, sweet]
  servings: 10
  totalTime: 2 h
  ingredients:
    - 200 g plain flour
    - 250 g sugar
    - 55 g cocoa powder
    - 2 eggs
    - 180 ml milk
    - 100 ml oil
    - 160 ml hot water
    - 1 1/2 tsp baking powder
    - 1 tsp baking soda
    - 1/2 tsp salt
    - 150 g dark chocolate, chopped
    - 150 ml cream
  steps:
    - Whisk the plain flour, sugar, cocoa powder, baking powder, baking soda and salt.
    - Beat in the eggs, milk and oil, then stir in the hot water. Pour the thin batter into a lined 23 cm tin.
    - Bake at 180°C (350°F) for 35 to 40 minutes, until a skewer comes out clean.
    - Cool for 1 hour. Meanwhile heat the cream until steaming, stir in the dark chocolate and leave to thicken.
    - Spread over the cake.
  notes:
    - "Without an oven, step 3 becomes: Heat a large, heavy uncoated pot with a rack inside for 10 minutes. Set the tin on the rack, cover and cook on low heat for 55 to 65 minutes, until a skewer comes out clean."

- title: Eggless Chocolate Cake
  tags: [chocolate cake without eggs, wacky cake, American, cake, baking, dessert, party, kids, beginner, budget, sweet]
  servings: 8
  totalTime: 1 h 15 min
  ingredients:
    - 190 g plain flour
    - 180 g sugar
    - 30 g cocoa powder
    - 240 ml water
    - 80 ml oil
    - 1 tbsp vinegar
    - 1 tsp baking soda
    - 1 tsp vanilla extract
    - 1/4 tsp salt
  steps:
    - Sift the plain flour, cocoa powder, baking soda and salt.
    - Stir the sugar into the water until dissolved and add the oil, vinegar and vanilla extract.
    - Whisk the two together just until smooth and pour at once into a lined 20 cm tin.
    - Bake at 180°C (350°F) for 30 to 35 minutes, until a skewer comes out clean.
    - Cool for 30 minutes before turning out.
  notes:
    - "Without an oven, step 4 becomes: Heat a large, heavy uncoated pot with a rack inside for 10 minutes. Set the tin on the rack, cover and cook on low heat for 45 to 50 minutes, until a skewer comes out clean."

- title: Vanilla Cake
  tags: [butter cake, plain cake, tea cake, basic cake, British, cake, baking, dessert, snack, kids, beginner, sweet]
  servings: 8
  totalTime: 1 h 25 min
  ingredients:
    - 200 g plain flour
    - 170 g butter, softened
    - 170 g caster sugar
    - 3 eggs
    - 60 ml milk
    - 2 tsp baking powder
    - 2 tsp vanilla extract
    - 1 pinch salt
  steps:
    - Beat the butter and caster sugar for 4 minutes, until pale and fluffy.
    - Beat in the eggs one at a time, then the vanilla extract.
    - Fold in the plain flour, baking powder and salt, then the milk. Spread in a lined 20 cm tin.
    - Bake at 175°C (350°F) for 35 to 40 minutes, until a skewer comes out clean.
    - Cool on a rack for 30 minutes.
  notes:
    - "Without an oven, step 4 becomes: Heat a large, heavy uncoated pot with a rack inside for 10 minutes. Set the tin on the rack, cover and cook on low heat for 50 to 55 minutes, until a skewer comes out clean."

- title: Eggless Vanilla Cake
  tags: [eggless sponge cake, vanilla cake without eggs, curd cake, Indian bakery, cake, baking, dessert, snack, party, kids, sweet]
  servings: 8
  totalTime: 1 h 20 min
  ingredients:
    - 190 g plain flour
    - 240 g yogurt
    - 150 g sugar
    - 110 ml oil
    - 1 1/4 tsp baking powder
    - 1/2 tsp baking soda
    - 2 tsp vanilla extract
    - 1 pinch salt
  steps:
    - Whisk the yogurt and sugar until dissolved. Stir in the baking powder and baking soda and leave for 3 minutes, until frothy.
    - Whisk in the oil and vanilla extract, then fold in the plain flour and salt. Pour into a lined 20 cm tin.
    - Bake at 180°C (350°F) for 30 to 35 minutes, until golden and a skewer comes out clean.
    - Cool for 30 minutes before slicing.
  notes:
    - "Without an oven, step 3 becomes: Heat a large, heavy uncoated pot with a rack inside for 10 minutes. Set the tin on the rack, cover and cook on low heat for 45 minutes, until a skewer comes out clean."

- title: Banana Bread
  tags: [banana cake, banana loaf, banana walnut bread, American, cake, baking, breakfast, snack, leftovers, lunchbox, beginner, sweet]
  servings: 8
  totalTime: 1 h 40 min
  ingredients:
    - 3 ripe bananas
    - 220 g plain flour
    - 130 g brown sugar
    - 100 g butter, melted
    - 2 eggs
    - 60 g walnuts, chopped
    - 1 tsp baking soda
    - 1/2 tsp ground cinnamon
    - 1/4 tsp salt
  steps:
    - Mash the bananas and beat in the butter, brown sugar and eggs.
    - Fold in the plain flour, baking soda, ground cinnamon, salt and walnuts. Scrape into a lined loaf tin.
    - Bake at 175°C (350°F) for 55 to 60 minutes, until a skewer comes out clean.
    - Cool for 30 minutes before slicing.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 65 to 75 minutes, until a skewer comes out clean."

- title: Eggless Whole Wheat Banana Cake
  tags: [eggless banana bread, eggless banana cake, atta banana cake, Indian bakery, cake, baking, snack, lunchbox, kids, sweet]
  servings: 8
  totalTime: 1 h 20 min
  ingredients:
    - 3 ripe bananas
    - 180 g whole wheat flour
    - 120 g jaggery, powdered
    - 100 ml oil
    - 80 ml milk
    - 1 tsp baking powder
    - 1/2 tsp baking soda
    - 1/2 tsp ground cardamom
    - 1 pinch salt
  steps:
    - Mash the bananas very smooth and whisk with the jaggery, oil and milk until no lumps remain.
    - Sift in the whole wheat flour, baking powder, baking soda, ground cardamom and salt. Fold gently and pour into a lined 20 cm tin.
    - Bake at 180°C (350°F) for 35 to 40 minutes, until a skewer comes out clean.
    - Cool for 25 minutes in the tin.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 50 minutes, until a skewer comes out clean."

- title: Carrot Cake
  tags: [carrot walnut cake, American, cake, baking, dessert, party, make ahead, sweet]
  servings: 10
  totalTime: 2 h 10 min
  ingredients:
    - 250 g carrots, grated
    - 200 g plain flour
    - 180 g brown sugar
    - 160 ml oil
    - 3 eggs
    - 70 g walnuts, chopped
    - 1 1/2 tsp baking powder
    - 1/2 tsp baking soda
    - 2 tsp ground cinnamon
    - 1/2 tsp salt
    - 150 g cream cheese
    - 50 g butter, softened
    - 120 g icing sugar
  steps:
    - Whisk the eggs, brown sugar and oil until thick.
    - Fold in the plain flour, baking powder, baking soda, ground cinnamon and salt, then the carrots and walnuts. Pour into a lined 23 cm tin.
    - Bake at 180°C (350°F) for 40 to 45 minutes, until a skewer comes out clean.
    - Cool for 1 hour. Beat the butter with the icing sugar, briefly beat in the cream cheese and spread on top.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 60 minutes, until a skewer comes out clean."

- title: Rava Cake (Eggless Semolina Cake)
  tags: [suji cake, sooji cake, semolina cake, Indian, cake, baking, snack, dessert, lunchbox, sweet]
  servings: 8
  totalTime: 1 h 35 min
  ingredients:
    - 250 g fine semolina
    - 150 g sugar
    - 125 g yogurt
    - 200 ml milk
    - 80 g ghee, melted
    - 1 tsp baking powder
    - 1/2 tsp baking soda
    - 1/2 tsp ground cardamom
    - 2 tbsp sliced almonds
  steps:
    - Mix the fine semolina, sugar, yogurt, ghee and three quarters of the milk. Rest for 30 minutes to swell.
    - Stir in the rest of the milk, the ground cardamom, baking powder and baking soda. Pour into a lined 20 cm tin and top with the sliced almonds.
    - Bake at 180°C (350°F) for 30 to 35 minutes, until golden and a skewer comes out clean.
    - Cool for 20 minutes and cut into squares.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 45 minutes, until a skewer comes out clean."

- title: Eggless Mango Cake
  tags: [mango cake, mango sponge, Indian bakery, cake, baking, dessert, snack, summer, kids, sweet]
  servings: 8
  totalTime: 1 h 25 min
  ingredients:
    - 240 g mango pulp
    - 190 g plain flour
    - 200 g condensed milk
    - 90 g butter, melted
    - 60 ml milk
    - 30 g sugar
    - 1 1/2 tsp baking powder
    - 1/2 tsp baking soda
    - 2 tbsp chopped pistachios
  steps:
    - Whisk the mango pulp, condensed milk, butter, milk and sugar until smooth.
    - Sift in the plain flour, baking powder and baking soda and fold. Pour into a lined 20 cm tin and scatter with the chopped pistachios.
    - Bake at 175°C (350°F) for 40 to 45 minutes, until a skewer comes out clean.
    - Cool for 30 minutes before turning out.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 55 minutes, until a skewer comes out clean."

- title: Black Forest Cake
  tags: [black forest gateau, black forest pastry, German, cake, baking, dessert, party, make ahead, sweet, project]
  servings: 10
  totalTime: 4 h
  ingredients:
    - 4 eggs
    - 130 g caster sugar
    - 95 g plain flour
    - 30 g cocoa powder
    - 40 g butter, melted
    - 400 g canned cherries, pitted, with their syrup
    - 450 ml whipping cream, cold
    - 40 g icing sugar
    - 70 g dark chocolate, shaved
  steps:
    - Whisk the eggs and caster sugar for 8 minutes, until tripled and very thick.
    - Sift in the plain flour and cocoa powder and fold gently, then fold in the butter. Pour into a lined 20 cm tin.
    - Bake at 180°C (350°F) for 28 to 30 minutes, until springy and a skewer comes out clean.
    - Cool fully, slice into three layers and moisten each with syrup from the cherries.
    - Whip the whipping cream and icing sugar until stiff. Stack the layers with half of it and most of the cherries.
    - Coat with the rest, finish with the dark chocolate and remaining cherries and chill for 2 hours.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on medium-low heat for 40 minutes, until a skewer comes out clean."

- title: Red Velvet Cake
  tags: [red velvet, American, cake, baking, dessert, party, sweet]
  servings: 10
  totalTime: 2 h
  ingredients:
    - 250 g plain flour
    - 250 g sugar
    - 2 eggs
    - 200 ml buttermilk
    - 160 ml oil
    - 15 g cocoa powder
    - 2 tsp red food colouring
    - 1 tsp vinegar
    - 1 tsp baking soda
    - 2 tsp vanilla extract
    - 1/2 tsp salt
    - 250 g cream cheese
    - 100 g butter, softened
    - 250 g icing sugar
  steps:
    - Whisk the sugar, eggs, oil, buttermilk, red food colouring, vinegar and vanilla extract.
    - Sift in the plain flour, cocoa powder, baking soda and salt and mix until just smooth. Divide between two lined 20 cm tins.
    - Bake at 175°C (350°F) for 25 to 30 minutes, until a skewer comes out clean.
    - Cool for 1 hour and trim the tops, keeping the crumbs.
    - Beat the butter and icing sugar until fluffy, then beat in the cream cheese. Fill and cover the cake with it and sprinkle with the crumbs.
  notes:
    - "Without an oven, step 3 becomes: Set one tin at a time on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 35 to 40 minutes, until a skewer comes out clean."

- title: Lemon Drizzle Cake
  tags: [lemon cake, lemon loaf, British, cake, baking, snack, dessert, make ahead, sweet]
  servings: 8
  totalTime: 1 h 45 min
  ingredients:
    - 180 g plain flour
    - 175 g butter, softened
    - 240 g caster sugar
    - 3 eggs
    - 2 lemons, zested and juiced
    - 2 tbsp milk
    - 2 tsp baking powder
  steps:
    - Beat the butter with two thirds of the caster sugar and the zest of the lemons until pale.
    - Beat in the eggs, then fold in the plain flour, baking powder and milk. Spoon into a lined loaf tin.
    - Bake at 180°C (350°F) for 45 to 50 minutes, until a skewer comes out clean.
    - Stir the juice of the lemons with the rest of the caster sugar. Prick the hot cake, pour it over and cool in the tin until crusty.
  notes:
    - "Without an oven, step 3 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 60 minutes, until a skewer comes out clean."

- title: Plum Cake (Christmas Fruit Cake)
  tags: [Christmas cake, fruit cake, Kerala plum cake, Kerala, Indian, cake, baking, dessert, festival, Christmas, winter, make ahead, sweet, gift]
  servings: 12
  totalTime: 3 h 30 min
  ingredients:
    - 200 g raisins
    - 100 g dates, chopped
    - 60 g candied peel
    - 60 g cashews, chopped
    - 190 g plain flour
    - 150 g butter, softened
    - 200 g sugar
    - 3 eggs
    - 120 ml orange juice
    - 80 ml hot water
    - 1 1/2 tsp baking powder
    - 1 tsp ground cinnamon
    - 1/4 tsp ground cloves
    - 1/4 tsp ground nutmeg
  steps:
    - Simmer the raisins, dates and candied peel in the orange juice for 5 minutes, until it is absorbed. Cool.
    - Melt a third of the sugar on medium heat until dark brown. Off the heat, stand back and slowly add the hot water, then stir smooth and cool.
    - Beat the butter with the rest of the sugar, then beat in the eggs and the caramel.
    - Fold in the plain flour, baking powder, ground cinnamon, ground cloves, ground nutmeg, cashews and soaked fruit. Spread in a double-lined 20 cm tin.
    - Bake at 160°C (325°F) for 65 to 75 minutes, until a skewer comes out clean.
    - Cool fully in the tin; it slices best the next day.
  notes:
    - "Without an oven, step 5 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 75 to 85 minutes, until a skewer comes out clean."

- title: Pineapple Upside-Down Cake
  tags: [upside down cake, American, cake, baking, dessert, party, sweet]
  servings: 8
  totalTime: 1 h 15 min
  ingredients:
    - 7 canned pineapple rings, patted dry
    - 180 g plain flour
    - 160 g butter, softened
    - 70 g brown sugar
    - 130 g caster sugar
    - 2 eggs
    - 100 ml milk
    - 1 1/2 tsp baking powder
    - 7 glace cherries
  steps:
    - Spread a third of the butter and the brown sugar over a solid-based 23 cm tin. Lay in the pineapple rings with the glace cherries in their centres.
    - Beat the rest of the butter with the caster sugar until light, then beat in the eggs.
    - Fold in the plain flour, baking powder and milk and spread over the fruit.
    - Bake at 180°C (350°F) for 40 minutes, until a skewer comes out clean.
    - Wait 10 minutes, then invert onto a plate.
  notes:
    - "Without an oven, step 4 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 50 to 55 minutes, until a skewer comes out clean."

- title: Chocolate Mug Cake
  tags: [mug cake, microwave cake, eggless mug cake, cake in a cup, American, cake, dessert, snack, kids, beginner, sweet]
  servings: 1
  totalTime: 6 min
  ingredients:
    - 30 g plain flour
    - 25 g sugar
    - 10 g cocoa powder
    - 60 ml milk
    - 1 1/2 tbsp oil
    - 1/4 tsp baking powder
    - 1 tbsp chocolate chips
    - 1 pinch salt
  steps:
    - Stir the plain flour, sugar, cocoa powder, baking powder and salt in a large microwave-safe mug.
    - Mix in the milk and oil until smooth and drop the chocolate chips on top.
    - Microwave on high for 70 to 90 seconds, until risen and just dry on top. Stand for 2 minutes.
  notes:
    - "Without an oven, step 3 becomes: Cover the mug with foil and set it in a steamer. Steam on medium heat for 15 minutes, until a skewer comes out clean."

- title: Chocolate Lava Cake
  tags: [choco lava cake, molten chocolate cake, chocolate fondant, French, cake, baking, dessert, party, sweet]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 130 g dark chocolate, chopped
    - 100 g butter
    - 3 pasteurised eggs
    - 70 g caster sugar
    - 35 g plain flour
    - 2 tsp cocoa powder
  steps:
    - Grease four ramekins with a little of the butter and dust with the cocoa powder.
    - Melt the dark chocolate with the rest of the butter on very low heat and cool slightly.
    - Whisk the pasteurised eggs and caster sugar until pale. Fold in the dark chocolate and plain flour and fill the ramekins.
    - Bake at 210°C (410°F) for 10 to 12 minutes, until the sides are firm and the centres soft.
    - Stand for 1 minute, loosen and turn out.
  notes:
    - "In an air fryer, step 4 becomes: Air fry at 190°C (375°F) for 8 to 10 minutes, until the sides are firm and the centres soft."
    - "Without an oven, step 4 becomes: Set the ramekins on a rack in a preheated heavy uncoated pot. Cover and cook on medium heat for 13 to 15 minutes, until the sides are firm."

- title: Brownies
  tags: [chocolate brownies, fudgy brownies, brownie, American, baking, dessert, snack, party, kids, sweet]
  servings: 9
  totalTime: 1 h 30 min
  ingredients:
    - 200 g dark chocolate, chopped
    - 140 g butter
    - 220 g sugar
    - 3 eggs
    - 90 g plain flour
    - 25 g cocoa powder
    - 1/2 tsp salt
  steps:
    - Melt the dark chocolate and butter on very low heat and cool until lukewarm.
    - Whisk the eggs and sugar for 4 minutes, until pale, and fold in the melted mixture.
    - Fold in the plain flour, cocoa powder and salt. Spread in a lined 20 cm square tin.
    - Bake at 180°C (350°F) for 25 to 30 minutes, until crackled and a skewer brings out moist crumbs.
    - Cool for 45 minutes before cutting.
  notes:
    - "Without an oven, step 4 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 40 to 45 minutes, until a skewer brings out moist crumbs."

- title: Eggless Walnut Brownies
  tags: [eggless brownies, brownies without eggs, walnut brownie, American, baking, dessert, snack, kids, sweet]
  servings: 9
  totalTime: 1 h 45 min
  ingredients:
    - 170 g dark chocolate, chopped
    - 90 g butter
    - 150 g caster sugar
    - 130 g thick yogurt
    - 120 g plain flour
    - 15 g cocoa powder
    - 70 g walnuts, chopped
    - 1/2 tsp baking powder
    - 1/4 tsp salt
  steps:
    - Whisk the yogurt and caster sugar for 3 minutes, until fully dissolved.
    - Gently melt the dark chocolate with the butter and whisk it in.
    - Fold in the plain flour, cocoa powder, baking powder, salt and walnuts and level in a lined 20 cm square tin.
    - Bake at 175°C (350°F) for 28 to 30 minutes, until the middle is just set.
    - Cool for 1 hour so that they firm up, then cut.
  notes:
    - "Without an oven, step 4 becomes: Set the tin on a rack in a large, preheated heavy uncoated pot. Cover and cook on low heat for 40 minutes, until the middle is just set."

- title: Chocolate Chip Cookies
  tags: [choco chip cookies, choc chip biscuits, American, cookies, baking, snack, dessert, kids, lunchbox, sweet]
  servings: 8
  totalTime: 1 h 5 min
  ingredients:
    - 190 g plain flour
    - 170 g chocolate chips
    - 115 g butter, melted
    - 100 g brown sugar
    - 50 g caster sugar
    - 1 egg
    - 1 tsp vanilla extract
    - 1/2 tsp baking soda
    - 1/2 tsp salt
  steps:
    - Whisk the butter, brown sugar and caster sugar, then whisk in the egg and vanilla extract.
    - Stir in the plain flour, baking soda, salt and chocolate chips. Chill for 30 minutes and roll into sixteen balls.
    - Bake well apart on lined trays at 180°C (350°F) for 11 to 13 minutes, until golden at the edges.
    - Leave for 10 minutes to firm up.
  notes:
    - "In an air fryer, step 3 becomes: Flatten slightly and air fry in batches on baking paper at 160°C (325°F) for 7 to 9 minutes, until golden."
    - "Without an oven, step 3 becomes: Flatten a few at a time on a lined steel plate and set on a rack in a preheated heavy uncoated pot. Cover and cook on low heat for 18 to 20 minutes, until the edges are set and golden."

- title: Oatmeal Raisin Cookies
  tags: [oatmeal cookies, oats cookies, oat biscuits, American, cookies, baking, snack, lunchbox, kids, sweet]
  servings: 8
  totalTime: 40 min
  ingredients:
    - 140 g rolled oats
    - 100 g plain flour
    - 110 g butter, softened
    - 120 g brown sugar
    - 1 egg
    - 90 g raisins
    - 1/2 tsp baking soda
    - 1 tsp ground cinnamon
    - 1/4 tsp salt
  steps:
    - Beat the butter and brown sugar until creamy and beat in the egg.
    - Mix in the plain flour, baking soda, ground cinnamon and salt, then the rolled oats and raisins.
    - Drop spoonfuls well apart on lined trays and flatten a little. Bake at 180°C (350°F) for 12 to 14 minutes, until the edges brown.
    - Cool for 10 minutes before lifting.
  notes:
    - "Without an oven, step 3 becomes: Flatten spoonfuls on a lined steel plate and set on a rack in a preheated heavy uncoated pot. Cover and cook in batches on low heat for 20 minutes, until the edges brown."

- title: Shortbread (Butter Biscuits)
  tags: [butter cookies, eggless butter biscuits, shortbread cookies, Scottish, British, cookies, baking, snack, beginner, make ahead, sweet, gift]
  servings: 8
  totalTime: 1 h 15 min
  ingredients:
    - 225 g plain flour
    - 150 g butter, softened
    - 75 g caster sugar
    - 1/2 tsp vanilla extract
    - 1/4 tsp salt
  steps:
    - Beat the butter, caster sugar and vanilla extract until smooth.
    - Press in the plain flour and salt without kneading.
    - Roll 1 cm thick, cut into fingers, prick with a fork and chill for 20 minutes.
    - Bake on a lined tray at 160°C (325°F) for 20 to 25 minutes, until pale gold.
    - Cool fully; they crisp as they cool.
  notes:
    - "Without an oven, step 4 becomes: Lay on a steel plate on a rack in a preheated heavy uncoated pot. Cover and cook in batches on low heat for 25 minutes, until golden underneath."

- title: Peanut Butter Cookies
  tags: [flourless peanut butter cookies, peanut butter biscuits, American, cookies, baking, snack, kids, beginner, sweet]
  servings: 8
  totalTime: 35 min
  ingredients:
    - 250 g peanut butter
    - 150 g brown sugar
    - 1 egg
    - 1/2 tsp baking soda
    - 1 pinch salt
  steps:
    - Stir the peanut butter, brown sugar, egg, baking soda and salt to a stiff dough.
    - Roll into sixteen balls and flatten each in a criss-cross with a fork.
    - Bake on lined trays at 175°C (350°F) for 10 to 12 minutes, until the edges are set.
    - Cool for 15 minutes before moving, as they are fragile when hot.
  notes:
    - "In an air fryer, step 3 becomes: Air fry in batches on baking paper at 160°C (325°F) for 6 to 7 minutes, until set."
    - "Without an oven, step 3 becomes: Lay on a lined steel plate on a rack in a preheated heavy uncoated pot. Cover and cook in batches on low heat for 15 to 18 minutes, until set."

- title: Blueberry Muffins
  tags: [muffins, berry muffins, American, baking, breakfast, snack, lunchbox, kids, sweet]
  servings: 12
  totalTime: 45 min
  ingredients:
    - 280 g plain flour
    - 200 g blueberries
    - 160 g sugar
    - 2 eggs
    - 150 g yogurt
    - 80 ml milk
    - 110 ml oil
    - 1 tbsp baking powder
    - 1/2 tsp salt
  steps:
    - Mix the plain flour, baking powder, salt and most of the sugar and toss in the blueberries.
    - Whisk the eggs, yogurt, milk and oil and fold in with a few strokes, leaving lumps.
    - Fill twelve lined muffin cups and sprinkle with the rest of the sugar.
    - Bake at 200°C (400°F) for 20 to 22 minutes, until domed and a skewer comes out clean. Cool for 10 minutes.
  notes:
    - "In an air fryer, step 4 becomes: Air fry in batches at 160°C (325°F) for 14 to 16 minutes, until a skewer comes out clean."
    - "Without an oven, step 4 becomes: Set the cups on a rack in a preheated heavy uncoated pot, in batches. Cover and cook on medium-low heat for 25 to 30 minutes, until a skewer comes out clean."

- title: Vanilla Cupcakes
  tags: [cupcakes, fairy cakes, buttercream cupcakes, American, cake, baking, dessert, party, kids, sweet]
  servings: 12
  totalTime: 1 h 15 min
  ingredients:
    - 150 g plain flour
    - 250 g butter, softened
    - 130 g caster sugar
    - 2 eggs
    - 60 ml milk
    - 1 1/2 tsp baking powder
    - 2 tsp vanilla extract
    - 240 g icing sugar
  steps:
    - Beat half of the butter with the caster sugar until fluffy. Beat in the eggs and half of the vanilla extract.
    - Fold in the plain flour, baking powder and most of the milk and divide among twelve lined muffin cups.
    - Bake at 180°C (350°F) for 17 to 20 minutes, until springy and a skewer comes out clean.
    - Beat the icing sugar with the rest of the butter, vanilla extract and milk for 5 minutes.
    - Pipe onto the cakes once they are cold.
  notes:
    - "Without an oven, step 3 becomes: Set the cups on a rack in a preheated heavy uncoated pot, in batches. Cover and cook on low heat for 22 to 25 minutes, until a skewer comes out clean."

- title: Scones
  tags: [plain scones, English scones, eggless scones, British, baking, breakfast, snack, beginner]
  servings: 8
  totalTime: 30 min
  ingredients:
    - 350 g plain flour
    - 85 g cold butter, cubed
    - 200 ml milk
    - 45 g caster sugar
    - 4 tsp baking powder
    - 1/4 tsp salt
  steps:
    - Mix the plain flour, baking powder and salt and rub in the butter until like crumbs.
    - Stir in the caster sugar and all but a spoonful of the milk to make a soft dough.
    - Pat 3 cm thick, stamp out rounds without twisting and brush with the rest of the milk.
    - Bake at 220°C (425°F) for 12 to 14 minutes, until tall and golden.
  notes:
    - "Without an oven, step 4 becomes: Pat the rounds to half their height and cook in a covered heavy pan on low heat for 7 to 8 minutes a side, until brown and dry inside."

- title: Apple Pie
  tags: [double crust apple pie, American, pie, baking, dessert, party, winter, comfort food, sweet]
  servings: 8
  totalTime: 3 h 30 min
  ingredients:
    - 1000 g apples, peeled and sliced
    - 320 g plain flour
    - 200 g cold butter, cubed
    - 90 ml cold water
    - 130 g sugar
    - 2 tbsp cornstarch
    - 1 tbsp lemon juice
    - 1 1/2 tsp ground cinnamon
    - 1/2 tsp salt
    - 1 tbsp milk
  steps:
    - Rub the butter into the plain flour and salt, leaving small flakes. Bind with the water, halve and chill for 1 hour.
    - Toss the apples with the sugar, cornstarch, lemon juice and ground cinnamon.
    - Roll out half of the pastry, line a 23 cm pie dish and pack in the apples.
    - Cover with the other half, crimp, cut vents and brush with the milk.
    - Bake at 200°C (400°F) for 20 minutes, then at 180°C (350°F) for 35 to 40 minutes, until the juices bubble.
    - Cool for 1 hour before cutting.

- title: Apple Crumble
  tags: [apple crisp, fruit crumble, British, pudding, baking, dessert, winter, comfort food, beginner, sweet]
  servings: 6
  totalTime: 55 min
  ingredients:
    - 750 g apples, peeled and chopped
    - 150 g plain flour
    - 50 g rolled oats
    - 110 g cold butter, cubed
    - 120 g brown sugar
    - 1 tsp ground cinnamon
    - 1 tbsp lemon juice
  steps:
    - Toss the apples with the lemon juice, ground cinnamon and a quarter of the brown sugar.
    - Rub the butter into the plain flour and stir in the rolled oats and the rest of the brown sugar.
    - Put the apples in a dish and scatter the crumble over them. Bake at 190°C (375°F) for 35 to 40 minutes, until golden and bubbling.
  notes:
    - "Without an oven, step 3 becomes: Stir the crumble in a wide pan on medium-low heat for 12 minutes, until golden, and tip out to crisp. Cook the apples, covered, on low heat for 12 minutes, until soft, and top with it."

- title: Baked Cheesecake
  tags: [New York cheesecake, cheesecake, American, cake, baking, dessert, party, make ahead, sweet]
  servings: 10
  totalTime: 8 h 30 min
  ingredients:
    - 680 g cream cheese, softened
    - 200 g digestive biscuits, crushed
    - 80 g butter, melted
    - 180 g caster sugar
    - 3 eggs
    - 180 g sour cream
    - 2 tbsp cornstarch
    - 1 tbsp lemon juice
    - 2 tsp vanilla extract
  steps:
    - Mix the digestive biscuits and butter and press into a 23 cm springform tin. Bake at 180°C (350°F) for 10 minutes.
    - Beat the cream cheese, caster sugar and cornstarch slowly until smooth.
    - Stir in the sour cream, lemon juice and vanilla extract, then the eggs one at a time. Pour over the base.
    - Bake at 150°C (300°F) for 55 to 65 minutes, until only the centre wobbles. Leave in the switched-off oven for 1 hour with the door ajar.
    - Chill for 6 hours before unmoulding.

- title: Nankhatai (Cardamom Ghee Biscuits)
  tags: [nan khatai, Indian, biscuit, snack, festival, Diwali, gift]
  servings: 8
  totalTime: 45 min
  ingredients:
    - 125 g plain flour
    - 50 g gram flour
    - 25 g semolina
    - 100 g icing sugar
    - 110 g ghee, soft
    - 1/2 tsp baking powder
    - 1/2 tsp ground cardamom
  steps:
    - Beat the ghee and icing sugar until pale.
    - Mix in the plain flour, gram flour, semolina, baking powder and ground cardamom. Roll sixteen balls and flatten slightly.
    - Bake well apart at 180°C (350°F) for 15 minutes, until cracked and pale gold. Cool on the tray.
  notes:
    - "Without an oven, step 3 becomes: Set on a plate on a stand in a preheated heavy pot. Cover and cook on low for 20 minutes, until cracked, and cool on the plate."

- title: Sponge Cake
  tags: [plain sponge cake, fatless sponge cake, European, cake, dessert, party]
  servings: 8
  totalTime: 1 h
  ingredients:
    - 4 eggs
    - 120 g caster sugar
    - 120 g plain flour
    - 1 tsp vanilla extract
    - 1 pinch salt
  steps:
    - Whisk the eggs, caster sugar, vanilla extract and salt for 8 minutes, until tripled and the whisk leaves a trail.
    - Sift in the plain flour in three lots, folding gently. Pour into a lined 20 cm tin.
    - Bake at 175°C (350°F) for 28 minutes, until springy and a skewer comes out clean.
  notes:
    - "Without an oven, step 3 becomes: Set on a stand in a preheated heavy pot. Cover and cook on medium-low for 40 minutes, until a skewer comes out clean."

- title: Marble Cake
  tags: [chocolate marble cake, German, cake, snack, kids]
  servings: 8
  totalTime: 1 h 15 min
  ingredients:
    - 200 g plain flour
    - 175 g butter, soft
    - 175 g sugar
    - 3 eggs
    - 2 tsp baking powder
    - 80 ml milk
    - 20 g cocoa powder
    - 1 tsp vanilla extract
  steps:
    - Beat the butter and sugar until pale, then beat in the eggs and vanilla extract.
    - Fold in the plain flour, baking powder and half of the milk. Mix the cocoa powder and remaining milk into half of the batter.
    - Spoon the two by turns into a lined loaf tin and swirl once.
    - Bake at 170°C (340°F) for 55 minutes, until a skewer comes out clean.
  notes:
    - "Without an oven, step 4 becomes: Set on a stand in a preheated heavy pot. Cover and cook on medium-low for 65 minutes, until a skewer comes out clean."

- title: Eggless Orange Cake
  tags: [orange cake, Indian, cake, snack, dessert, winter]
  servings: 8
  totalTime: 55 min
  ingredients:
    - 190 g plain flour
    - 150 g sugar
    - 220 ml orange juice
    - 1 tbsp orange zest
    - 80 ml oil
    - 1 tsp baking powder
    - 1/2 tsp baking soda
    - 1 pinch salt
  steps:
    - Whisk the sugar, orange zest, orange juice and oil until dissolved.
    - Fold in the plain flour, baking powder, baking soda and salt and pour into a lined 18 cm tin.
    - Bake at 180°C (350°F) for 35 minutes, until a skewer comes out clean.
  notes:
    - "Without an oven, step 3 becomes: Set on a stand in a preheated heavy pot. Cover and cook on medium-low for 45 minutes, until a skewer comes out clean."

- title: Date and Walnut Cake
  tags: [date cake, dates cake, Indian, cake, snack, lunchbox]
  servings: 8
  totalTime: 1 h 20 min
  ingredients:
    - 180 g dates, stoned
    - 250 ml hot milk
    - 150 g whole wheat flour
    - 60 g brown sugar
    - 100 ml oil
    - 1 tsp baking soda
    - 60 g walnuts, chopped
  steps:
    - Soak the dates in the hot milk for 30 minutes and blend with the brown sugar and oil.
    - Fold in the whole wheat flour, baking soda and walnuts and spread in a lined 20 cm tin.
    - Bake at 175°C (350°F) for 35 minutes, until a skewer comes out clean.
  notes:
    - "Without an oven, step 3 becomes: Set on a stand in a preheated heavy pot. Cover and cook on medium-low for 45 minutes, until a skewer comes out clean."

- title: Doughnuts
  tags: [donuts, sugar doughnuts, American, snack, dessert, kids]
  servings: 6
  totalTime: 2 h 30 min
  ingredients:
    - 300 g plain flour
    - 150 ml warm milk
    - 1 egg
    - 40 g butter, soft
    - 120 g caster sugar
    - 1 1/2 tsp instant yeast
    - 1/2 tsp salt
    - 750 ml oil, for frying
  steps:
    - Knead the plain flour, warm milk, egg, butter, instant yeast, salt and a third of the caster sugar for 10 minutes. Cover for 1 hour, until doubled.
    - Roll finger-thick, cut rings and leave for 40 minutes, until puffy.
    - Fry in the oil at 175°C (350°F) for 90 seconds a side, until golden and cooked through. Roll in the remaining caster sugar.

- title: Veg Puffs
  tags: [vegetable puff, curry puff, Indian, pastry, snack, party]
  servings: 6
  totalTime: 50 min
  ingredients:
    - 320 g puff pastry
    - 2 potatoes, boiled and crushed
    - 1/2 cup peas
    - 1 onion, chopped
    - 1 tbsp oil
    - 1 tsp garam masala
    - 1/2 tsp chilli powder
    - 1/2 tsp salt
    - 2 tbsp milk
  steps:
    - Fry the onion and peas in the oil for 5 minutes. Stir in the potatoes, garam masala, chilli powder and salt and cool.
    - Cut the puff pastry in six, fill, fold and seal. Brush with the milk.
    - Bake at 200°C (400°F) for 25 minutes, until risen and golden.
  notes:
    - "In an air fryer, step 3 becomes: Air fry at 180°C (350°F) for 16 minutes, until risen and golden."

- title: Cheese and Onion Quiche
  tags: [quiche, French, pastry, main, lunch, party]
  servings: 6
  totalTime: 1 h 20 min
  ingredients:
    - 300 g shortcrust pastry
    - 2 onions, sliced
    - 20 g butter
    - 3 eggs
    - 250 ml cream
    - 120 g cheddar, grated
    - 1/2 tsp salt
    - 1/4 tsp black pepper
  steps:
    - Line a 23 cm tin with the shortcrust pastry. Bake under paper and weights at 190°C (375°F) for 15 minutes, then uncovered for 5.
    - Soften the onions in the butter for 15 minutes and spread in the case with the cheddar.
    - Beat the eggs, cream, salt and black pepper and pour in. Bake at 180°C (350°F) for 30 minutes, until set.

- title: Peach Cobbler
  tags: [fruit cobbler, American, dessert, summer]
  servings: 6
  totalTime: 55 min
  ingredients:
    - 700 g peaches, stoned and sliced
    - 110 g sugar
    - 1 tbsp cornstarch
    - 150 g plain flour
    - 1 1/2 tsp baking powder
    - 75 g butter, cold
    - 90 ml milk
  steps:
    - Toss the peaches with the cornstarch and half of the sugar in a baking dish.
    - Rub the butter into the plain flour, baking powder and remaining sugar. Stir in the milk and drop in spoonfuls over the fruit.
    - Bake at 190°C (375°F) for 38 minutes, until golden and bubbling.
