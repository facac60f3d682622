- title: Fruit Custard
  tags: [custard, Indian, pudding, dessert, kids, party, summer, make ahead, sweet]
  servings: 4
  totalTime: 2 h 30 min
  ingredients:
    - 500 ml milk
    - 2 1/2 tbsp custard powder
    - 4 tbsp sugar
    - 1 apple, diced
    - 1 banana, sliced
    - 1/2 cup grapes, quartered
    - 1/2 cup pomegranate seeds
  steps:
    - Stir the custard powder smooth with a little of the cold milk.
    - Bring the rest of the milk and the sugar to a simmer. Whisk in the paste and stir on low heat for 3 minutes, until it coats the spoon.
    - Cool, stirring now and then, and chill for 2 hours.
    - Whisk smooth and fold in the apple, banana, grapes and pomegranate seeds.

- title: Caramel Custard
  tags: [caramel pudding, creme caramel, flan, egg pudding, French, pudding, dessert, party, make ahead, sweet]
  servings: 4
  totalTime: 5 h
  ingredients:
    - 500 ml milk
    - 4 eggs
    - 150 g sugar
    - 2 tbsp water
    - 1 tsp vanilla extract
  steps:
    - Boil half of the sugar with the water on medium heat, without stirring, until deep amber. Pour at once into a 15 cm tin and let it harden.
    - Warm the milk with the rest of the sugar and whisk slowly into the eggs and vanilla extract.
    - Strain into the tin and cover tightly with foil.
    - Steam on low heat for 30 to 35 minutes, until set and a knife comes out clean.
    - Cool, chill for 4 hours, loosen the edge and invert.
  notes:
    - "In an oven, step 4 becomes: Bake in a hot bain-marie at 160°C (325°F) for 45 to 50 minutes, until set and a knife comes out clean."

- title: Eggless Chocolate Mousse
  tags: [chocolate mousse, French, dessert, party, kids, make ahead, beginner, sweet]
  servings: 4
  totalTime: 2 h 20 min
  ingredients:
    - 150 g dark chocolate, finely chopped
    - 320 ml whipping cream, cold
    - 2 tbsp icing sugar
    - 1/2 tsp vanilla extract
  steps:
    - Heat a third of the whipping cream until steaming and pour over the dark chocolate. Stir smooth and cool to room temperature.
    - Whip the rest of the whipping cream with the icing sugar and vanilla extract to soft peaks.
    - Fold the two together gently until no streaks remain.
    - Spoon into glasses and chill for 2 hours.

- title: Eggless Tiramisu
  tags: [tiramisu, Italian, dessert, party, make ahead, no cook, sweet]
  servings: 6
  totalTime: 6 h 25 min
  ingredients:
    - 250 g mascarpone
    - 250 ml whipping cream, cold
    - 200 g eggless sponge fingers
    - 70 g icing sugar
    - 250 ml hot water
    - 2 tbsp instant coffee
    - 1 tsp vanilla extract
    - 1 tbsp cocoa powder
  steps:
    - Dissolve the instant coffee in the water and cool.
    - Whip the whipping cream, icing sugar and vanilla extract to soft peaks. Loosen the mascarpone with a spoon and fold the two together.
    - Dip half of the eggless sponge fingers in the coffee for a second each, lay in a dish and cover with half of the mixture. Repeat.
    - Chill for 6 hours and dust with the cocoa powder.

- title: Vanilla Ice Cream
  tags: [ice cream, no churn ice cream, homemade ice cream, American, frozen dessert, dessert, summer, kids, no cook, make ahead, sweet]
  servings: 8
  totalTime: 8 h 15 min
  ingredients:
    - 500 ml whipping cream, cold
    - 390 g condensed milk
    - 1 tbsp vanilla extract
    - 1 pinch salt
  steps:
    - Stir the condensed milk with the vanilla extract and salt.
    - Whip the whipping cream in a cold bowl for 3 to 4 minutes, to firm peaks.
    - Fold it into the condensed milk in three lots, keeping in the air.
    - Freeze in a covered box for 8 hours. Soften for 5 minutes before scooping.

- title: Mango Ice Cream
  tags: [aam ice cream, no churn mango ice cream, Indian, frozen dessert, dessert, summer, kids, no cook, make ahead, sweet]
  servings: 8
  totalTime: 8 h 20 min
  ingredients:
    - 500 g ripe mango, peeled and chopped
    - 400 ml whipping cream, cold
    - 250 g condensed milk
    - 1 tsp lime juice
  steps:
    - Blend the mango to a smooth pulp and stir in the condensed milk and lime juice.
    - Whip the whipping cream to firm peaks and fold in the pulp.
    - Pour into a box, press baking paper on the surface and freeze for 8 hours, until firm.
  notes:
    - "Without a blender, step 1 becomes: Mash the mango, press it through a sieve and stir in the condensed milk and lime juice."

- title: No-Bake Strawberry Cheesecake
  tags: [no bake cheesecake, eggless cheesecake, strawberry cheesecake, British, cake, dessert, party, summer, make ahead, sweet]
  servings: 8
  totalTime: 6 h 30 min
  ingredients:
    - 450 g cream cheese, softened
    - 300 g strawberries, chopped
    - 200 g digestive biscuits, crushed
    - 90 g butter, melted
    - 240 ml whipping cream, cold
    - 130 g icing sugar
    - 2 tbsp lemon juice
  steps:
    - Mix the digestive biscuits with the butter and press firmly into a 20 cm springform tin.
    - Beat the cream cheese with three quarters of the icing sugar and half of the lemon juice.
    - Whip the whipping cream stiff, fold it in and spread over the base. Chill for 6 hours.
    - Simmer the strawberries with the rest of the icing sugar and lemon juice for 8 minutes, until jammy. Cool and spoon over the set cake.

- title: Panna Cotta
  tags: [vanilla panna cotta, pannacotta, Italian, pudding, dessert, party, make ahead, sweet]
  servings: 4
  totalTime: 5 h 15 min
  ingredients:
    - 350 ml cream
    - 150 ml milk
    - 55 g sugar
    - 2 tsp gelatin, powdered
    - 1 tsp vanilla extract
  steps:
    - Sprinkle the gelatin over the cold milk and leave for 5 minutes to swell.
    - Heat the cream and sugar on medium-low heat until steaming; do not boil.
    - Off the heat, stir in the milk and vanilla extract until no grains remain.
    - Strain into four cups, cool and chill for 5 hours, until set with a wobble.

- title: Bread Pudding
  tags: [bread and butter pudding, British, pudding, dessert, leftovers, comfort food, winter, budget, sweet]
  servings: 6
  totalTime: 1 h 5 min
  ingredients:
    - 8 bread slices
    - 500 ml milk
    - 3 eggs
    - 70 g sugar
    - 40 g butter, softened
    - 50 g raisins
    - 1 tsp vanilla extract
    - 1/4 tsp ground nutmeg
  steps:
    - Spread the bread with the butter, cut into triangles and overlap in a dish with the raisins between.
    - Whisk the eggs, milk, sugar and vanilla extract, pour over and soak for 20 minutes. Dust with the ground nutmeg.
    - Bake at 175°C (350°F) for 35 minutes, until the custard is set and the tips are golden.
  notes:
    - "Without an oven, step 3 becomes: Cover the dish with foil and steam on medium-low heat for 35 minutes, until a knife comes out clean."

- title: Mango Sticky Rice
  tags: [khao niao mamuang, Thai, rice, dessert, summer, sweet]
  servings: 4
  totalTime: 4 h 55 min
  ingredients:
    - 1 cup glutinous rice
    - 2 ripe mangoes, sliced
    - 300 ml coconut milk
    - 5 tbsp sugar
    - 3 cups water
    - 1/2 tsp salt
    - 2 tsp sesame seeds, toasted
  steps:
    - Rinse the glutinous rice, soak in the water for 4 hours and drain.
    - Steam it on a cloth on medium-high heat for 25 minutes, until translucent and tender.
    - Warm the coconut milk, sugar and salt until dissolved. Stir two thirds into the hot glutinous rice, cover and leave for 20 minutes.
    - Serve with the mangoes, the rest of the coconut milk and the sesame seeds.

- title: Chocolate Truffles
  tags: [French, confectionery, dessert, party, make ahead, sweet]
  servings: 6
  totalTime: 2 h 30 min
  ingredients:
    - 220 g dark chocolate, finely chopped
    - 130 ml cream
    - 15 g butter
    - 3 tbsp cocoa powder
  steps:
    - Heat the cream and butter until just simmering and pour over the dark chocolate.
    - Wait 3 minutes, then stir until glossy. Chill for 2 hours, until firm.
    - Scoop small spoonfuls, roll quickly into balls and toss in the cocoa powder. Keep cold.

- title: Churros
  tags: [churro, cinnamon churros, Spanish, Mexican, fried sweet, dessert, snack, kids, party, sweet]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 130 g plain flour
    - 240 ml water
    - 55 g butter
    - 1 egg
    - 80 g sugar
    - 1 tsp ground cinnamon
    - 1/4 tsp salt
    - 500 ml oil, for frying
  steps:
    - Boil the water, butter and salt. Add the plain flour and beat on low heat for 1 minute, until it forms a ball.
    - Cool for 10 minutes and beat in the egg. Pack into a piping bag with a star nozzle; the ridges stop the churros from bursting.
    - Heat the oil to 180°C (350°F). Pipe in short lengths and fry for 2 to 3 minutes a side, until deep golden and cooked through.
    - Roll while hot in the sugar mixed with the ground cinnamon.
  notes:
    - "In an air fryer, step 3 becomes: Pipe short lengths onto baking paper and chill for 30 minutes. Brush with a little of the oil and air fry at 190°C (375°F) for 10 to 12 minutes, until golden and cooked through."
