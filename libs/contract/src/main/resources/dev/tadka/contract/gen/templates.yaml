# The wordings that ship with Tadka. A pipeline replaces any one list under `templates`; see docs/datasets.md.
# {name} is a blank. A part in [brackets] is dropped when one of its blanks is empty.
requests:
  recipe:
    - "a [{diet}] [{cuisine}] {dish} with {wanted}[, no {excluded}]"
    - "A [{diet}] [{cuisine}] {dish} with {wanted}[, no {excluded}]"
    - "[{diet}] [{cuisine}] {dish} with {wanted}[, without {excluded}]"
    - "I want a [{diet}] [{cuisine}] {dish} with {wanted}[, no {excluded}]."
    - "Give me a [{diet}] [{cuisine}] {dish} with {wanted}.[ No {excluded}, please.]"
    - "Can you suggest a [{diet}] [{cuisine}] {dish} with {wanted}[ but no {excluded}]?"
    - "How do I make a [{diet}] [{cuisine}] {dish} with {wanted}[, without {excluded}]?"
    - "I'd like a [{diet}] [{cuisine}] {dish} using {wanted}.[ Leave out the {excluded}.]"
    - "a recipe for a [{diet}] [{cuisine}] {dish} with {wanted}[, no {excluded}]"
    - "How do I make [{diet}] {title}[ without {excluded}]?"
  regional:
    - "a [{diet}] {cuisine} {dish} with {wanted}[, no {excluded}]"
    - "a [{diet}] {cuisine} {dish} made with {wanted}[, without {excluded}]"
    - "[{diet}] {cuisine} {dish} with {wanted}[, no {excluded}]"
    - "I need a [{diet}] {cuisine} {dish} with {wanted}[, no {excluded}]."
    - "Show me a home-style [{diet}] {cuisine} {dish} with {wanted}.[ No {excluded}.]"
  pantry:
    - "I have {have}. What [{diet}] {dish} can I make[ without {excluded}]?"
    - "What can I cook with {have}?[ It must be {diet}.][ No {excluded}.]"
    - "Use up my {have} in a [{diet}] {dish}[, no {excluded}]."
  adapt:
    - "Give me a {diet} version of {title}."
    - "How do I make {title} {diet}?"
    - "Adapt {title} for a {diet} guest[, no {excluded}]."
  crossover:
    - "a [{diet}] {dish} with {wanted} that crosses {cuisine} and {otherCuisine} cooking[, no {excluded}]"
    - "Give a [{diet}] [{cuisine}] {dish} with {wanted} a {otherCuisine} twist.[ No {excluded}.]"
  substitution:
    - "What can I use instead of {ingredient} in a [{diet}] [{cuisine}] {dish}?"
    - "What replaces {ingredient} in a [{diet}] [{cuisine}] {dish}?"
  nutrition:
    - "How can I add {nutrient} to a [{diet}] {dish} with {wanted}?"
    - "What gives a [{diet}] [{cuisine}] {dish} more {nutrient}?"
  technique:
    - "How do I {technique} {ingredient} for a [{diet}] {dish}?"
    - "What is the best way to {technique} {ingredient} for a [{diet}] [{cuisine}] {dish}?"

pairs:
  - "{title} without {excluded}"
  - "{title}, no {excluded}"
  - "How do I make [{diet}] {title} without {excluded}?"
  - "{title}, but leave out the {excluded}"
  - "I have no {excluded}. Can I still make {title}?"
  - "{title} for someone who can't eat {excluded}"
  - "{excluded}-free {title}"
  - "a [{diet}] [{cuisine}] {dish} with {wanted}, no {excluded}"
  - "[{diet}] [{cuisine}] {dish} with {wanted}, without {excluded}"
  - "A [{diet}] [{cuisine}] {dish} with {wanted}. Skip the {excluded}, please."
  - "I'm allergic to {excluded}. Give me a [{diet}] [{cuisine}] {dish} with {wanted}."
  - "I want a [{diet}] [{cuisine}] {dish} with {wanted}. Don't use {excluded}."

# A system message has no blanks, so that every prompt of a kind starts alike and the prefix cache holds it.
teacher:
  request:
    system: "Write one short question asking for a recipe for this dish."
    user: "[{diet}] [{cuisine}] {dish} with {wanted}[, without {excluded}]"
  answer:
    system: "Answer in one short sentence."
    user: "{request}[ {rule}]"
  recipe:
    system: |-
      Write one short recipe in exactly this format, and nothing else. The title names only what is in the dish.
      # Title

      ## Ingredients
      - amount and ingredient

      ## Steps
      1. step
    user: "{request}[\n{rule}][\nYou may use: {ingredients}.]"

rules:
  vegan: "Vegan: no meat, fish, dairy, egg or honey."
  vegetarian: "Vegetarian: no meat or fish; dairy is fine."
  eggless: "Eggless: no egg."
  Jain: "Jain: no meat, fish, egg, honey, mushroom, onion, garlic or root vegetable."
  pescatarian: "Pescatarian: no meat; fish is fine."
  dairy-free: "Dairy-free: no milk, butter, ghee, cream, yogurt or cheese."
  gluten-free: "Gluten-free: no wheat, barley or rye."
  nut-free: "Nut-free: no nuts or peanuts."

words:
  exclusions: [coconut, peanuts, nuts, cashews, onion, garlic, mushrooms, soy, cream, butter, ghee, eggs]
  staples: [salt, water, oil, sugar, spice, black pepper, flour, stock, vinegar, baking powder, baking soda]
  regions: [Punjabi, Gujarati, Bengali, Kerala, Goan, Kashmiri, Rajasthani, Maharashtrian, Sindhi, Tamil, Andhra,
            Hyderabadi, Chettinad, Mughlai, Assamese, Odia, Bihari, South Indian, North Indian]
  cuisines: [Indian, Italian, Mexican, Chinese, Thai, Japanese, Korean, Vietnamese, Moroccan, Lebanese, Turkish,
             Persian, Greek, Spanish, French, Irish, German, Ethiopian, Nigerian, Caribbean, American]
  dishes: [curry, dal, soup, stew, salad, stir-fry, pilaf, biryani, risotto, rice dish, pasta, bake, casserole, pie,
           flatbread, bread, cake, pudding, porridge, dip, chutney, sauce, sandwich, frittata, scramble]
  nutrients: [protein, fibre, iron, calcium]
  techniques: [prepare, cook, season]
