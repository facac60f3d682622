// Roughly what a 240 ml cup of a food weighs. The first match wins, so narrower names come first.

const GRAMS_PER_CUP = [
  [/\b(?:gram|chickpea) flour\b|\bbesan\b/, 92],
  [/\b(?:almond flour|ground almonds)\b/, 96],
  [/\b(?:flour|atta|maida|cornstarch|cornflour)\b/, 125],
  [/\b(?:semolina|rava|sooji|cornmeal)\b/, 165],
  [/\b(?:icing|powdered) sugar\b/, 120],
  [/\b(?:sugar(?! snap)|jaggery)\b/, 200],
  [/\b(?:honey|syrup)\b/, 330],
  [/\b(?:peanut butter|almond butter|tahini)\b/, 255],
  [/\b(?:butter(?! beans)|ghee|margarine)\b/, 225],
  [/\b(?:yogh?urt|curd|pur[eé]e|passata)\b/, 245],
  [/\b(?:poha|flattened rice|oats)\b/, 90],
  [/\bcooked (?:\w+ )?rice\b/, 160],
  [/(?<!puffed )\brice\b(?! (?:noodles|paper))/, 190],
  [/\bgreen beans\b/, 110],
  [/\b(?:cooked|canned|tinned) (?:\w+ )?(?:chickpeas|beans|lentils)\b/, 170],
  [/\b(?:lentils|dal|split peas|dried (?:\w+ )?(?:chickpeas|beans))\b/, 195],
  [/\b(?:chickpeas|beans|quinoa|couscous)\b/, 170],
  [/\b(?:almonds|cashews|peanuts|raisins|peas|sweetcorn)\b/, 145],
  [/\b(?:walnuts|pecans|cheese|cauliflower|cocoa)\b/, 105],
  [/\b(?:onions?|potato(?:es)?|carrots?)\b/, 150],
  [/\btomato(?:es)?\b(?! paste)/, 180],
  [/\bfrozen spinach\b/, 155],
  [/\b(?:spinach|kale)\b/, 30],
];

const LIQUID = /\b(?:water|milk|buttermilk|stock|broth|oil|juice|vinegar|cream|wine|sauce)\b/;

/** Only the food's name counts: "rice, soaked in water" is no liquid. */
const nameOf = (food) => food.toLowerCase().split(/[,(]/)[0];

export const isLiquid = (food) => LIQUID.test(nameOf(food));

export const gramsPerCup = (food) =>
  isLiquid(food) ? undefined : GRAMS_PER_CUP.find(([pattern]) => pattern.test(nameOf(food)))?.[1];
