- title: Chicken Curry
  tags: [home-style chicken curry, tariwala chicken, chicken masala, murgh curry, chicken gravy, North Indian, Indian, curry, main, lunch, dinner, high protein, one pot, freezer]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 800 g bone-in chicken, skinned and cut up
    - 3 tbsp oil
    - 2 bay leaves
    - 3 onions, finely chopped
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 3 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 1 tbsp ground coriander
    - 1 1/2 tsp salt
    - 1 1/2 cups water
    - 1 tsp garam masala
    - 2 tbsp coriander leaves, chopped
  steps:
    - Fry the bay leaves and onions in the oil over medium heat for 12 minutes, until brown. Add the ginger and garlic for 1 minute.
    - Add the tomatoes, turmeric, chilli powder, ground coriander and salt and cook for 6 minutes, until the oil separates.
    - Add the chicken and stir on high heat for 5 minutes.
    - Add the water, cover and simmer for 22 minutes, until the chicken is cooked through at the bone.
    - Stir in the garam masala and coriander leaves.
  notes:
    - "In a pressure cooker, step 4 becomes: Add two thirds of the water and pressure cook for 8 minutes (3 whistles), until the chicken is cooked through. Let the pressure fall by itself."

- title: Butter Chicken
  tags: [murgh makhani, chicken makhani, chicken butter masala, Punjabi, North Indian, Indian, curry, main, dinner, party, kids, mild]
  servings: 4
  totalTime: 1 h 45 min
  ingredients:
    - 600 g boneless chicken thighs, cubed
    - 1/2 cup thick yogurt
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 1 tbsp Kashmiri chilli powder
    - 1 1/2 tsp garam masala
    - 1 1/2 tsp salt
    - 1 tbsp oil
    - 4 tbsp butter
    - 6 ripe tomatoes, chopped
    - 15 cashews
    - 3/4 cup water
    - 2 tsp sugar
    - 2 tsp dried fenugreek leaves
    - 1/3 cup cream
  steps:
    - Mix the chicken thighs with the yogurt and half each of the ginger, garlic, Kashmiri chilli powder, garam masala and salt. Chill for 1 hour.
    - Sear the chicken in the oil on high heat, in batches, for 6 minutes, until charred in spots.
    - Fry the remaining ginger and garlic in half of the butter for 1 minute. Add the tomatoes, cashews, water and remaining Kashmiri chilli powder and salt and simmer for 15 minutes.
    - Cool a little, blend smooth and sieve back into the pan.
    - Add the chicken and sugar and simmer for 10 minutes, until cooked through.
    - Stir in the dried fenugreek leaves, cream and remaining butter and garam masala.

- title: Chicken Tikka Masala
  tags: [tikka masala, chicken tikka curry, North Indian, British Indian, Indian, curry, main, dinner, party, high protein]
  servings: 4
  totalTime: 1 h 50 min
  ingredients:
    - 600 g boneless chicken, cubed
    - 1/2 cup thick yogurt
    - 1 tbsp lemon juice
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 1 tbsp Kashmiri chilli powder
    - 2 tsp ground cumin
    - 2 tsp garam masala
    - 1 1/2 tsp salt
    - 4 tbsp oil
    - 2 onions, finely chopped
    - 4 tomatoes, pureed
    - 1 cup water
    - 1/3 cup cream
  steps:
    - Mix the chicken, yogurt and lemon juice with half each of the ginger, garlic, Kashmiri chilli powder, ground cumin, garam masala and salt. Chill for 1 hour.
    - Sear the chicken in half of the oil on high heat, in batches, for 6 minutes, until well browned.
    - Fry the onions in the remaining oil over medium heat for 10 minutes. Add the remaining ginger, garlic, Kashmiri chilli powder, ground cumin and salt for 1 minute.
    - Add the tomatoes and cook for 10 minutes, until thick.
    - Add the water and chicken and simmer for 10 minutes, until cooked through. Stir in the cream and remaining garam masala.
  notes:
    - "In an oven, step 2 becomes: Brush the chicken with half of the oil and roast at 240°C (475°F) for 12 minutes, until charred at the edges."

- title: Tandoori Chicken
  tags: [tandoori murgh, chicken tandoori, Punjabi, North Indian, Indian, roast, starter, main, dinner, party, high protein, make ahead, low carb]
  servings: 4
  totalTime: 4 h 55 min
  ingredients:
    - 1000 g chicken legs, skinned
    - 3/4 cup thick yogurt
    - 2 tbsp lemon juice
    - 1 1/2 tsp salt
    - 1 1/2 tbsp Kashmiri chilli powder
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 2 tsp garam masala
    - 1 tsp ground cumin
    - 2 tbsp mustard oil
    - 2 tbsp butter, melted
    - 1 tsp chaat masala
  steps:
    - Slash the chicken legs deeply and rub with the lemon juice and salt.
    - Mix the yogurt, Kashmiri chilli powder, ginger, garlic, garam masala, ground cumin and mustard oil. Coat the chicken and chill for 4 hours.
    - Roast on a rack at 220°C (425°F) for 40 minutes, turning once and basting with the butter, until charred and cooked through to 74°C (165°F).
    - Rest for 5 minutes and dust with the chaat masala.
  notes:
    - "Without an oven, step 3 becomes: Sear the chicken in the butter on medium-high heat for 4 minutes a side. Cover and cook on low heat for 25 minutes, until cooked through, then uncover and char on high heat."
    - "In an air fryer, step 3 becomes: Air fry at 190°C (375°F) for 25 minutes, turning once and basting with the butter, until cooked through to 74°C (165°F)."

- title: Chicken Tikka
  tags: [murgh tikka, chicken tikka kebab, Punjabi, North Indian, Indian, kebab, starter, snack, party, high protein, low carb]
  servings: 4
  totalTime: 2 h 30 min
  ingredients:
    - 600 g boneless chicken thighs, cubed
    - 1/2 cup thick yogurt
    - 1 tbsp gram flour
    - 2 tbsp mustard oil
    - 1 tbsp grated ginger
    - 4 garlic cloves, minced
    - 2 tsp Kashmiri chilli powder
    - 1 tsp garam masala
    - 1 tsp dried fenugreek leaves
    - 1 tsp salt
    - 1 onion, in squares
    - 1 tbsp lemon juice
  steps:
    - Fry the gram flour in half of the mustard oil on low heat for 2 minutes and cool. Mix with the yogurt, ginger, garlic, Kashmiri chilli powder, garam masala, dried fenugreek leaves and salt.
    - Coat the chicken thighs and chill for 2 hours, then thread on skewers with the onion.
    - Brush with the remaining mustard oil and roast at 240°C (475°F) for 18 minutes, turning once, until charred and cooked through.
    - Sprinkle with the lemon juice.
  notes:
    - "Without an oven, step 3 becomes: Cook the skewers in the remaining mustard oil in a heavy pan on medium-high heat for 14 minutes, turning often, until cooked through."
    - "In an air fryer, step 3 becomes: Brush with the remaining mustard oil and air fry at 200°C (400°F) for 14 minutes, turning once, until cooked through."

- title: Kadai Chicken (Chicken with Peppers and Crushed Spices)
  tags: [chicken karahi, kadhai chicken, karahi murgh, North Indian, Indian, curry, main, dinner, spicy, high protein]
  servings: 4
  totalTime: 50 min
  ingredients:
    - 750 g bone-in chicken, in small pieces
    - 5 tomatoes, chopped
    - 1 green bell pepper, in squares
    - 1 onion, chopped
    - 2 tbsp coriander seeds
    - 1 tsp cumin seeds
    - 1/2 tsp black peppercorns
    - 4 dried red chillies
    - 4 tbsp oil
    - 6 garlic cloves, minced
    - 2 tbsp ginger, in thin strips
    - 1 1/2 tsp salt
    - 2 tsp dried fenugreek leaves
  steps:
    - Toast the coriander seeds, cumin seeds, black peppercorns and dried red chillies for 2 minutes and crush coarsely.
    - Fry the onion in the oil for 5 minutes. Add the chicken, garlic and half of the ginger and fry on high heat for 6 minutes.
    - Add the tomatoes, salt and crushed mixture. Cover and simmer for 20 minutes, until the chicken is cooked through.
    - Add the green bell pepper and stir on high heat for 5 minutes, until the sauce clings.
    - Add the dried fenugreek leaves and remaining ginger.

- title: Chicken Korma
  tags: [murgh korma, chicken qorma, shahi chicken korma, Mughlai, North Indian, Indian, curry, main, dinner, party, festival, Eid, mild]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 800 g bone-in chicken, skinned and cut up
    - 1 cup yogurt
    - 3 onions, thinly sliced
    - 5 tbsp ghee
    - 12 cashews
    - 5 cardamom pods
    - 4 cloves
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 1 tbsp ground coriander
    - 1 tsp Kashmiri chilli powder
    - 1 1/2 tsp salt
    - 1 cup water
    - 1/4 tsp ground mace
  steps:
    - Fry the onions in the ghee over medium heat for 15 minutes, until golden brown. Lift out, cool and blend with the cashews and yogurt.
    - In the same ghee, fry the cardamom pods, cloves, chicken, ginger and garlic for 6 minutes.
    - Add the ground coriander, Kashmiri chilli powder, salt and paste and stir on low heat for 6 minutes.
    - Add the water, cover and simmer for 22 minutes, until the chicken is cooked through. Stir in the ground mace.

- title: Chicken Chettinad
  tags: [Chettinad chicken curry, Chettinad kozhi kuzhambu, Tamil, South Indian, Indian, curry, main, lunch, dinner, spicy]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 800 g bone-in chicken, skinned and cut up
    - 1/3 cup grated coconut
    - 2 tbsp coriander seeds
    - 2 tsp fennel seeds
    - 2 tsp black peppercorns
    - 5 dried red chillies
    - 1 small cinnamon stick
    - 3 tbsp sesame oil
    - 2 onions, chopped
    - 15 curry leaves
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1 1/2 tsp salt
    - 2 cups water
  steps:
    - Toast the coriander seeds, fennel seeds, black peppercorns, dried red chillies and cinnamon stick on low heat for 3 minutes. Add the grated coconut, toast until golden and blend with a quarter of the water.
    - Fry the onions and curry leaves in the sesame oil over medium heat for 8 minutes. Add the ginger, garlic and tomatoes and cook for 5 minutes.
    - Add the chicken, salt and paste and fry for 5 minutes.
    - Add the remaining water, cover and simmer for 25 minutes, until the chicken is cooked through.

- title: Pepper Chicken
  tags: [chicken pepper fry, kozhi milagu varuval, chicken fry, Tamil, South Indian, Indian, stir-fry, side, starter, dinner, spicy, high protein, low carb]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 600 g boneless chicken thighs, in small pieces
    - 1 tbsp black peppercorns
    - 1 tsp fennel seeds
    - 3 tbsp coconut oil
    - 2 onions, sliced
    - 20 curry leaves
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 2 tsp lemon juice
  steps:
    - Toast the black peppercorns and fennel seeds for 2 minutes and crush.
    - Fry the onions and curry leaves in the coconut oil over medium heat for 8 minutes. Add the ginger and garlic for 1 minute.
    - Add the chicken thighs, turmeric and salt, cover and cook in their juices for 12 minutes, until cooked through.
    - Add the crushed mixture and fry uncovered for 6 minutes, until dark and dry. Add the lemon juice.

- title: Chicken 65 (Spicy Fried Chicken Bites)
  tags: [chicken sixty five, Chennai, South Indian, Indian, starter, snack, party, spicy]
  servings: 4
  totalTime: 1 h
  ingredients:
    - 500 g boneless chicken, in bite-sized pieces
    - 3 tbsp yogurt
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 1 tbsp Kashmiri chilli powder
    - 1 tsp garam masala
    - 1 tsp salt
    - 1 tbsp lemon juice
    - 3 tbsp cornflour
    - 2 tbsp rice flour
    - 2 cups oil, for deep frying
    - 20 curry leaves
    - 3 green chillies, slit
  steps:
    - Mix the chicken with the yogurt, ginger, garlic, Kashmiri chilli powder, garam masala, salt and lemon juice. Chill for 30 minutes.
    - Mix in the cornflour and rice flour.
    - Deep fry in the oil on medium-high heat, in batches, for 5 minutes, until crisp and cooked through.
    - Fry the curry leaves and green chillies in a spoonful of the oil for 30 seconds and toss with the chicken.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a little of the oil and air fry at 200°C (400°F) for 13 minutes, turning once, until cooked through."

- title: Palak Chicken (Chicken in Spinach Gravy)
  tags: [chicken saag, saag chicken, saagwala murgh, Punjabi, North Indian, Indian, curry, main, dinner, healthy, high protein, low carb]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 600 g boneless chicken thighs, cubed
    - 400 g spinach
    - 2 green chillies
    - 3 tbsp oil
    - 2 onions, chopped
    - 1 tbsp grated ginger
    - 6 garlic cloves, minced
    - 2 tomatoes, chopped
    - 2 tsp ground coriander
    - 1 1/4 tsp salt
    - 1/4 cup yogurt, whisked
    - 1 tsp garam masala
  steps:
    - Wilt the spinach in a covered pan for 3 minutes, cool and blend with the green chillies.
    - Fry the onions in the oil over medium heat for 8 minutes. Add the ginger, garlic and chicken thighs and fry for 5 minutes.
    - Add the tomatoes, ground coriander and salt and stir in the yogurt. Cover and simmer for 15 minutes, until the chicken is cooked through.
    - Add the spinach and garam masala and simmer uncovered for 5 minutes.

- title: Kerala Chicken Curry
  tags: [nadan kozhi curry, coconut chicken curry, Kerala, South Indian, Indian, curry, main, lunch, dinner]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 800 g bone-in chicken, skinned and cut up
    - 1 cup coconut milk
    - 3 tbsp coconut oil
    - 3 onions, sliced
    - 15 curry leaves
    - 1 tbsp grated ginger
    - 6 garlic cloves, crushed
    - 1 1/2 tbsp ground coriander
    - 2 tsp Kashmiri chilli powder
    - 1/2 tsp turmeric
    - 1 tsp ground fennel
    - 1 tsp garam masala
    - 1 tomato, chopped
    - 1 1/2 tsp salt
    - 1 cup water
  steps:
    - Fry the onions, curry leaves, ginger and garlic in the coconut oil over medium heat for 12 minutes, until golden.
    - On low heat, stir in the ground coriander, Kashmiri chilli powder, turmeric, ground fennel and garam masala for 2 minutes.
    - Add the tomato, chicken and salt and stir for 5 minutes.
    - Add the water, cover and simmer for 22 minutes, until the chicken is cooked through.
    - Add the coconut milk and heat gently for 3 minutes.

- title: Mutton Curry
  tags: [goat curry, mutton masala, gosht curry, mutton gravy, North Indian, Indian, curry, main, lunch, dinner, high protein]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 750 g bone-in mutton, cut up
    - 4 tbsp mustard oil
    - 2 black cardamom pods
    - 2 bay leaves
    - 4 onions, sliced
    - 1 tbsp grated ginger
    - 8 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1 1/2 tsp chilli powder
    - 1 tbsp ground coriander
    - 1 1/2 tsp salt
    - 3 cups water
    - 1 tsp garam masala
  steps:
    - Heat the mustard oil well and fry the black cardamom pods, bay leaves and onions over medium heat for 15 minutes, until brown.
    - Add the mutton, ginger and garlic and fry for 10 minutes.
    - Add the tomatoes, turmeric, chilli powder, ground coriander and salt and cook for 10 minutes, until the oil separates.
    - Add the water, cover and simmer for 75 minutes, until the mutton is cooked through and tender.
    - Stir in the garam masala.
  notes:
    - "In a pressure cooker, step 4 becomes: Add half of the water and pressure cook for 22 minutes (6 whistles), until the mutton is tender. Let the pressure fall by itself."

- title: Rogan Josh (Kashmiri Lamb Curry)
  tags: [mutton rogan josh, lamb rogan josh, roghan josh, Kashmiri, Indian, curry, main, dinner, party, winter]
  servings: 4
  totalTime: 2 h
  ingredients:
    - 800 g bone-in lamb, cut up
    - 1 cup yogurt
    - 5 tbsp mustard oil
    - 4 cloves
    - 2 black cardamom pods
    - 1 cinnamon stick
    - 1/4 tsp asafoetida
    - 1 1/2 tbsp Kashmiri chilli powder
    - 1 tbsp ground fennel
    - 1 1/2 tsp ground ginger
    - 1 1/2 tsp salt
    - 2 1/2 cups water
    - 1/2 tsp garam masala
  steps:
    - Heat the mustard oil well and add the cloves, black cardamom pods, cinnamon stick and asafoetida. Brown the lamb on medium-high heat for 12 minutes.
    - Whisk the yogurt with the Kashmiri chilli powder. Add on low heat and stir for 10 minutes, until red oil rises.
    - Add the ground fennel, ground ginger, salt and water. Cover and simmer for 80 minutes, until the lamb is cooked through and tender.
    - Add the garam masala and simmer uncovered for 5 minutes.
  notes:
    - "In a pressure cooker, step 3 becomes: Add the ground fennel, ground ginger, salt and half of the water. Pressure cook for 20 minutes (5 to 6 whistles), until tender, and let the pressure fall by itself."

- title: Keema Matar (Minced Mutton with Peas)
  tags: [keema, kheema, qeema, mutton keema, mince curry, North Indian, Indian, curry, main, dinner, high protein, one pot, freezer]
  servings: 4
  totalTime: 55 min
  ingredients:
    - 500 g minced mutton
    - 1 cup green peas
    - 2 tbsp oil
    - 1 tsp cumin seeds
    - 2 onions, finely chopped
    - 1 tbsp grated ginger
    - 5 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 1 tsp chilli powder
    - 2 tsp ground coriander
    - 1 1/4 tsp salt
    - 1 cup water
    - 1 tsp garam masala
  steps:
    - Fry the cumin seeds and onions in the oil over medium heat for 9 minutes, until brown.
    - Add the ginger, garlic and minced mutton and fry on high heat for 7 minutes, breaking up lumps.
    - Add the tomatoes, turmeric, chilli powder, ground coriander and salt and cook for 5 minutes.
    - Add the water, cover and simmer for 20 minutes, until cooked through.
    - Add the green peas and garam masala and cook uncovered for 7 minutes, until thick.
  notes:
    - "In a pressure cooker, step 4 becomes: Add half of the water and pressure cook for 8 minutes (3 whistles), until cooked through. Let the pressure fall by itself."

- title: Kosha Mangsho (Bengali Slow-Fried Mutton)
  tags: [mutton kosha, kasha mangsho, Bengali, Indian, curry, main, lunch, dinner, festival, Durga Puja, spicy]
  servings: 4
  totalTime: 4 h 20 min
  ingredients:
    - 750 g bone-in mutton, cut up
    - 3/4 cup yogurt
    - 1 1/2 tbsp grated ginger
    - 8 garlic cloves, minced
    - 1 tsp turmeric
    - 1 tbsp Kashmiri chilli powder
    - 1 1/2 tsp salt
    - 5 tbsp mustard oil
    - 2 bay leaves
    - 1 tsp sugar
    - 4 onions, thinly sliced
    - 2 tsp ground cumin
    - 2 cups hot water
    - 1 tsp garam masala
    - 1 tbsp ghee
  steps:
    - Mix the mutton with the yogurt, ginger, garlic, turmeric, Kashmiri chilli powder and salt. Chill for 2 hours.
    - Heat the mustard oil well and fry the bay leaves, sugar and onions over medium heat for 18 minutes, until deep brown.
    - Add the mutton and ground cumin and fry for 35 minutes, scraping and splashing in a little of the water when it sticks, until very dark.
    - Add the remaining water, cover and simmer for 65 minutes, until cooked through and tender.
    - Boil down until the gravy clings, then add the garam masala and ghee.
  notes:
    - "In a pressure cooker, step 4 becomes: Add the remaining water and pressure cook for 18 minutes (5 whistles), until tender. Let the pressure fall by itself."

- title: Seekh Kebab (Minced Lamb Kebabs)
  tags: [seekh kabab, sheekh kebab, mutton seekh kebab, Mughlai, North Indian, Indian, kebab, starter, party, festival, Eid, high protein]
  servings: 4
  totalTime: 1 h 5 min
  ingredients:
    - 500 g minced lamb
    - 1 onion, finely chopped and squeezed dry
    - 1 tbsp grated ginger
    - 4 garlic cloves, minced
    - 2 green chillies, minced
    - 3 tbsp mint leaves, chopped
    - 2 tbsp gram flour
    - 1 tsp ground cumin
    - 1 1/2 tsp garam masala
    - 1 tsp salt
    - 2 tbsp ghee
  steps:
    - Toast the gram flour on low heat for 3 minutes, until nutty.
    - Knead it with the minced lamb, onion, ginger, garlic, green chillies, mint leaves, ground cumin, garam masala and salt for 5 minutes, until sticky. Chill for 30 minutes.
    - With wet hands, press around short skewers in thin sausages.
    - Fry in the ghee on medium-high heat for 12 minutes, turning, until browned and cooked through.
  notes:
    - "In an oven, step 4 becomes: Brush with the ghee and roast at 230°C (450°F) for 15 minutes, turning once, until cooked through."
    - "In an air fryer, step 4 becomes: Brush with the ghee and air fry at 190°C (375°F) for 12 minutes, turning once, until cooked through."

- title: Pork Vindaloo
  tags: [vindaloo, vindalho, Goan, Indian, curry, main, dinner, festival, Christmas, spicy, make ahead]
  servings: 4
  totalTime: 5 h 50 min
  ingredients:
    - 750 g pork shoulder, cubed
    - 12 dried Kashmiri chillies
    - 1/3 cup vinegar
    - 10 garlic cloves
    - 1 tbsp grated ginger
    - 1 tsp cumin seeds
    - 1/2 tsp black peppercorns
    - 5 cloves
    - 1 small cinnamon stick
    - 1 1/2 tsp salt
    - 2 tbsp oil
    - 2 onions, chopped
    - 1 1/2 cups water
    - 2 tsp jaggery
  steps:
    - Soak the dried Kashmiri chillies in the vinegar for 20 minutes. Blend them with the garlic, ginger, cumin seeds, black peppercorns, cloves and cinnamon stick to a smooth paste.
    - Rub the pork shoulder with the paste and salt and chill for 4 hours.
    - Fry the onions in the oil over medium heat for 10 minutes. Add the pork with its paste and fry for 8 minutes.
    - Add the water, cover and simmer for 55 minutes, until cooked through and tender.
    - Add the jaggery and simmer uncovered for 5 minutes.
  notes:
    - "In a pressure cooker, step 4 becomes: Add two thirds of the water and pressure cook for 18 minutes (5 whistles), until tender. Let the pressure fall by itself."

- title: Kerala Beef Fry
  tags: [beef ularthiyathu, nadan beef fry, Kerala, South Indian, Indian, stir-fry, side, dinner, spicy, high protein]
  servings: 4
  totalTime: 1 h 55 min
  ingredients:
    - 750 g stewing beef, in small cubes
    - 1 1/2 tbsp ground coriander
    - 2 tsp Kashmiri chilli powder
    - 1/2 tsp turmeric
    - 2 tbsp grated ginger
    - 8 garlic cloves, crushed
    - 1 1/4 tsp salt
    - 1 1/2 cups water
    - 4 tbsp coconut oil
    - 1/3 cup coconut, thinly sliced
    - 15 shallots, sliced
    - 20 curry leaves
    - 2 tsp black pepper
    - 1 1/2 tsp garam masala
  steps:
    - Mix the stewing beef with the ground coriander, Kashmiri chilli powder, turmeric, ginger, garlic and salt.
    - Add the water, cover and simmer for 75 minutes, until cooked through and tender.
    - Fry the coconut in the coconut oil over medium heat until golden. Add the shallots and curry leaves and fry for 7 minutes.
    - Add the beef with its juices, the black pepper and garam masala. Fry for 20 minutes, stirring, until dry and very dark.
  notes:
    - "In a pressure cooker, step 2 becomes: Add a third of the water and pressure cook for 20 minutes (6 whistles), until tender. Let the pressure fall by itself."

- title: Goan Fish Curry
  tags: [fish curry, xitt kodi, coconut fish curry, Goan, Indian, curry, main, lunch, dinner, high protein]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g kingfish steaks
    - 1 cup grated coconut
    - 6 dried Kashmiri chillies
    - 1 tbsp coriander seeds
    - 1/2 tsp cumin seeds
    - 4 garlic cloves
    - 1/2 tsp turmeric
    - 2 tsp tamarind paste
    - 2 1/2 cups water
    - 1 tbsp coconut oil
    - 1 onion, sliced
    - 2 green chillies, slit
    - 1 1/4 tsp salt
  steps:
    - Rub the kingfish steaks with half of the salt.
    - Blend the grated coconut, dried Kashmiri chillies, coriander seeds, cumin seeds, garlic, turmeric and tamarind paste very smooth with half of the water.
    - Soften the onion in the coconut oil over medium heat for 5 minutes. Add the paste, green chillies and remaining water and salt and simmer for 10 minutes.
    - Slide in the kingfish and simmer for 7 minutes without stirring, until cooked through and flaking.

- title: Meen Kuzhambu (Tamarind Fish Curry)
  tags: [meen kulambu, South Indian fish curry, chepala pulusu, Tamil, South Indian, Indian, curry, main, lunch, spicy, make ahead]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g mackerel, cleaned and cut in steaks
    - 3 tbsp sesame oil
    - 1 tsp mustard seeds
    - 1/2 tsp fenugreek seeds
    - 15 curry leaves
    - 12 shallots, halved
    - 8 garlic cloves
    - 2 tomatoes, chopped
    - 2 tsp chilli powder
    - 1 1/2 tbsp ground coriander
    - 1/2 tsp turmeric
    - 1 1/2 tbsp tamarind paste
    - 2 1/2 cups water
    - 1 1/2 tsp salt
  steps:
    - Heat the sesame oil over medium heat and crackle the mustard seeds and fenugreek seeds. Fry the curry leaves, shallots and garlic for 5 minutes.
    - Add the tomatoes, chilli powder, ground coriander and turmeric and cook for 5 minutes, until pulpy.
    - Add the tamarind paste, water and salt and boil for 12 minutes, until oil floats.
    - Add the mackerel and simmer gently for 7 minutes, until cooked through.

- title: Macher Jhol (Light Bengali Fish Curry)
  tags: [machher jhol, rui macher jhol, Bengali fish curry, rohu curry, Bengali, Indian, curry, main, lunch, light, comfort food]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g rohu steaks
    - 2 potatoes, peeled and cut in wedges
    - 1 tsp turmeric
    - 1 1/2 tsp salt
    - 4 tbsp mustard oil
    - 1/2 tsp nigella seeds
    - 3 green chillies, slit
    - 1 tomato, chopped
    - 1 tbsp grated ginger
    - 2 tsp ground cumin
    - 2 1/2 cups water
  steps:
    - Rub the rohu steaks with half of the turmeric and salt. Fry in the very hot mustard oil for 2 minutes a side and lift out.
    - Add the nigella seeds, green chillies and potatoes and fry over medium heat for 4 minutes.
    - Add the tomato, ginger, ground cumin and remaining turmeric and salt and cook for 4 minutes.
    - Add the water, cover and simmer for 10 minutes, until the potatoes are tender.
    - Return the rohu and simmer for 5 minutes, until cooked through.

- title: Shorshe Ilish (Hilsa in Mustard Sauce)
  tags: [sorse ilish, mustard fish, shorshe maach, Bengali, Indian, curry, main, lunch, rainy day, spicy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 500 g hilsa steaks
    - 2 tbsp yellow mustard seeds
    - 1 tbsp black mustard seeds
    - 5 green chillies
    - 1 1/4 cups water
    - 1 tsp salt
    - 3/4 tsp turmeric
    - 4 tbsp mustard oil
    - 1/2 tsp nigella seeds
  steps:
    - Soak the yellow mustard seeds and black mustard seeds in a quarter of the water for 20 minutes. Grind smooth with half of the green chillies and half of the salt.
    - Rub the hilsa steaks with the turmeric and remaining salt.
    - Heat most of the mustard oil and sizzle the nigella seeds. Add the paste and remaining water and bring to a simmer.
    - Add the hilsa and remaining green chillies, cover and simmer for 10 minutes, turning once, until cooked through.
    - Drizzle with the remaining mustard oil.

- title: Fish Fry
  tags: [masala fish fry, tawa fish, meen varuval, meen porichathu, South Indian, Indian, starter, side, lunch, dinner, spicy, high protein]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 500 g kingfish steaks
    - 1 tbsp Kashmiri chilli powder
    - 1/2 tsp turmeric
    - 1/2 tsp black pepper
    - 2 tsp grated ginger
    - 4 garlic cloves, minced
    - 1 1/2 tbsp lemon juice
    - 1 tsp salt
    - 2 tbsp rice flour
    - 4 tbsp coconut oil
  steps:
    - Mix the Kashmiri chilli powder, turmeric, black pepper, ginger, garlic, lemon juice and salt to a paste.
    - Pat the kingfish steaks dry, rub with the paste and chill for 20 minutes. Dust with the rice flour.
    - Fry in the coconut oil over medium heat for 4 minutes a side, until crisp and cooked through.
  notes:
    - "In an air fryer, step 3 becomes: Brush with a little of the coconut oil and air fry at 200°C (400°F) for 11 minutes, turning once, until cooked through."

- title: Prawn Masala
  tags: [prawn curry, jhinga masala, shrimp masala, eral thokku, South Indian, Indian, curry, main, dinner, spicy, high protein]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 500 g prawns, peeled and deveined
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 3 tbsp oil
    - 1/2 tsp fennel seeds
    - 12 curry leaves
    - 2 onions, finely chopped
    - 2 tsp grated ginger
    - 5 garlic cloves, minced
    - 2 tomatoes, chopped
    - 1 1/2 tsp chilli powder
    - 2 tsp ground coriander
    - 1/2 cup water
  steps:
    - Toss the prawns with the turmeric and half of the salt.
    - Fry the fennel seeds, curry leaves and onions in the oil over medium heat for 9 minutes, until brown.
    - Add the ginger, garlic, tomatoes, chilli powder, ground coriander and remaining salt and cook for 7 minutes, until thick.
    - Add the prawns and water and simmer for 5 minutes, until opaque and cooked through.

- title: Chingri Malai Curry (Prawn and Coconut Curry)
  tags: [prawn malai curry, chingri malaikari, coconut prawn curry, Bengali, Indian, curry, main, lunch, party, mild]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g large prawns, peeled and deveined
    - 400 ml coconut milk
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 3 tbsp mustard oil
    - 1 bay leaf
    - 4 cardamom pods
    - 1 small cinnamon stick
    - 1 large onion, grated
    - 1 tbsp grated ginger
    - 1 tsp Kashmiri chilli powder
    - 1 tsp sugar
    - 3 green chillies, slit
  steps:
    - Rub the prawns with the turmeric and half of the salt. Sear in the hot mustard oil for 30 seconds a side and lift out.
    - Fry the bay leaf, cardamom pods, cinnamon stick and onion over medium heat for 8 minutes. Add the ginger and Kashmiri chilli powder for 2 minutes.
    - Add the coconut milk, sugar, green chillies and remaining salt and simmer for 6 minutes.
    - Return the prawns and simmer for 4 minutes, until cooked through.

- title: Egg Curry
  tags: [anda curry, egg masala, ande ki sabzi, North Indian, Indian, curry, main, lunch, dinner, budget, high protein]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 8 eggs
    - 3 tbsp oil
    - 1/2 tsp turmeric
    - 1 tsp cumin seeds
    - 2 onions, finely chopped
    - 2 tsp grated ginger
    - 4 garlic cloves, minced
    - 3 tomatoes, pureed
    - 1 tsp chilli powder
    - 2 tsp ground coriander
    - 1 tsp salt
    - 1 1/2 cups water
    - 1/2 tsp garam masala
  steps:
    - Boil the eggs for 10 minutes, until hard, then cool, peel and prick.
    - Fry the eggs with the turmeric in the oil over medium heat for 2 minutes, until blistered, and lift out.
    - Fry the cumin seeds and onions for 9 minutes. Add the ginger, garlic, tomatoes, chilli powder, ground coriander and salt and cook for 7 minutes.
    - Add the water and eggs and simmer for 7 minutes, until thickened. Stir in the garam masala.

- title: Egg Bhurji (Spiced Scrambled Eggs)
  tags: [anda bhurji, egg burji, masala scrambled eggs, Mumbai, Indian, eggs, breakfast, dinner, high protein, beginner, budget, low carb]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 4 eggs
    - 1 tbsp butter
    - 1 onion, finely chopped
    - 1 green chilli, chopped
    - 1 tomato, chopped
    - 1/4 tsp turmeric
    - 1/4 tsp garam masala
    - 1/2 tsp salt
    - 2 tbsp coriander leaves, chopped
  steps:
    - Melt the butter over medium heat and fry the onion and green chilli for 4 minutes.
    - Add the tomato, turmeric and garam masala and cook for 3 minutes.
    - Beat the eggs with the salt, pour in and stir for 3 minutes, until fully set in small curds. Add the coriander leaves.

- title: Masala Omelette
  tags: [omelette, Indian omelette, masala omelet, anda omelette, Indian, eggs, breakfast, high protein, beginner, low carb]
  servings: 2
  totalTime: 15 min
  ingredients:
    - 4 eggs
    - 1 small onion, finely chopped
    - 1 small tomato, seeded and chopped
    - 1 green chilli, minced
    - 2 tbsp coriander leaves, chopped
    - 1 pinch turmeric
    - 1/2 tsp salt
    - 1 tbsp oil
  steps:
    - Beat the eggs until frothy with the onion, tomato, green chilli, coriander leaves, turmeric and salt.
    - Heat half of the oil over medium heat, pour in half of the mixture and cook for 2 minutes, until golden underneath.
    - Turn and cook for 1 minute, until set through. Repeat with the rest.

- title: Nihari (Slow-Cooked Mutton Stew)
  tags: [mutton nihari, nalli nihari, Mughlai, Indian, stew, main, winter]
  servings: 4
  totalTime: 3 h 30 min
  ingredients:
    - 800 g mutton shanks
    - 5 tbsp ghee
    - 2 onions, sliced
    - 2 tbsp ginger-garlic paste
    - 1 tbsp ground fennel
    - 1 tsp ground ginger
    - 2 tsp Kashmiri chilli powder
    - 2 tsp garam masala
    - 1 1/2 tsp salt
    - 7 cups water
    - 3 tbsp whole wheat flour
    - 1 tbsp lemon juice
  steps:
    - Brown the onions in the ghee for 10 minutes. Add the mutton shanks, ginger-garlic paste, ground fennel, ground ginger, Kashmiri chilli powder, garam masala and salt and fry for 8 minutes.
    - Add all but a cupful of the water, cover and simmer for 2 hours 45 minutes, until falling off the bone.
    - Whisk the whole wheat flour into the remaining water, stir in and simmer for 15 minutes. Add the lemon juice.
  notes:
    - "In a pressure cooker, step 2 becomes: Add half of the water, pressure cook for 40 minutes, and let the pressure fall by itself."

- title: Haleem (Mutton, Wheat and Lentil Stew)
  tags: [mutton haleem, Hyderabadi, Indian, stew, main, festival, Ramadan]
  servings: 6
  totalTime: 4 h 15 min
  ingredients:
    - 600 g boneless mutton
    - 1 cup cracked wheat
    - 1/4 cup chana dal
    - 1/4 cup urad dal
    - 3 onions, sliced
    - 1/2 cup ghee
    - 1/2 cup yogurt
    - 2 tbsp ginger-garlic paste
    - 4 green chillies
    - 1 tbsp garam masala
    - 2 1/2 tsp salt
    - 10 cups water
    - 2 tbsp lemon juice
  steps:
    - Soak the cracked wheat, chana dal and urad dal for 1 hour and drain.
    - Brown the onions in the ghee and lift out half. Fry the boneless mutton, ginger-garlic paste, green chillies, yogurt, garam masala and salt for 10 minutes.
    - Add a third of the water, cover and simmer for 2 hours, until it falls apart.
    - Meanwhile simmer the wheat and dals in the remaining water for 1 hour, until soft, and blend.
    - Shred the mutton, combine the two and beat on low for 30 minutes, until stretchy. Top with the fried onions and lemon juice.
  notes:
    - "In a pressure cooker, step 3 becomes: Add a quarter of the water, pressure cook for 35 minutes, and let the pressure fall by itself."

- title: Laal Maas (Rajasthani Red Mutton Curry)
  tags: [lal maas, Rajasthani, Indian, curry, main, dinner, spicy]
  servings: 4
  totalTime: 2 h 15 min
  ingredients:
    - 750 g mutton
    - 14 dried Kashmiri chillies
    - 1 cup yogurt
    - 3 onions, sliced
    - 12 garlic cloves
    - 5 tbsp ghee
    - 4 cardamom pods
    - 1 tbsp ground coriander
    - 1 1/2 tsp salt
    - 3 cups water
  steps:
    - Soak the dried Kashmiri chillies in a little of the water for 20 minutes and grind with the garlic.
    - Fry the cardamom pods and onions in the ghee for 10 minutes. Brown the mutton with them for 8 minutes.
    - Stir in the paste, yogurt, ground coriander and salt and cook for 10 minutes, until the fat separates.
    - Add the remaining water, cover and simmer for 80 minutes, until tender.
  notes:
    - "In a pressure cooker, step 4 becomes: Add half of the remaining water, pressure cook for 20 minutes (6 whistles), and let the pressure fall by itself."

- title: Shami Kebab (Soft Mutton Kebabs)
  tags: [shami kabab, Awadhi, Indian, snack, party, make ahead]
  servings: 4
  totalTime: 2 h 30 min
  ingredients:
    - 500 g minced mutton
    - 1/2 cup chana dal
    - 1 tbsp ginger-garlic paste
    - 3 dried red chillies
    - 1 1/2 tsp garam masala
    - 1 1/4 tsp salt
    - 2 cups water
    - 1 onion, minced
    - 1/4 cup mint leaves, chopped
    - 1 egg
    - 5 tbsp oil
  steps:
    - Soak the chana dal for 1 hour and drain.
    - Simmer covered with the minced mutton, ginger-garlic paste, dried red chillies, garam masala, salt and water for 40 minutes, until soft. Cook uncovered until quite dry.
    - Cool, grind, and mix in the onion, mint leaves and egg. Shape in twelve patties.
    - Fry in the oil over medium heat for 4 minutes a side, until brown and cooked through.

- title: Meen Moilee (Fish in Coconut Milk)
  tags: [fish moilee, fish molly, Kerala, Indian, curry, main, mild]
  servings: 4
  totalTime: 30 min
  ingredients:
    - 500 g kingfish steaks
    - 2 cups coconut milk
    - 2 tbsp coconut oil
    - 1 onion, sliced
    - 1 tbsp shredded ginger
    - 3 green chillies, slit
    - 12 curry leaves
    - 1 tomato, sliced
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 1/2 cup water
    - 1 tbsp lime juice
  steps:
    - Rub the kingfish steaks with the turmeric, lime juice and half of the salt.
    - Soften the onion, ginger, green chillies and curry leaves in the coconut oil for 5 minutes.
    - Add the water, remaining salt, half of the coconut milk and the fish. Simmer for 8 minutes, until cooked through.
    - Add the tomato and remaining coconut milk and heat for 2 minutes without boiling.

- title: Mathi Curry (Kerala Red Sardine Curry)
  tags: [sardine curry, Kerala fish curry, Kerala, Indian, curry, main, lunch, spicy]
  servings: 4
  totalTime: 35 min
  ingredients:
    - 500 g sardines, cleaned
    - 2 tbsp coconut oil
    - 1/4 tsp fenugreek seeds
    - 8 shallots, sliced
    - 1 tbsp ginger-garlic paste
    - 12 curry leaves
    - 1 1/2 tbsp Kashmiri chilli powder
    - 1/2 tsp turmeric
    - 1 tbsp tamarind paste
    - 1 tsp salt
    - 1 1/2 cups water
  steps:
    - Fry the fenugreek seeds, shallots, ginger-garlic paste and curry leaves in the coconut oil for 6 minutes.
    - Stir in the Kashmiri chilli powder and turmeric on low. Add the tamarind paste, salt and water and boil for 5 minutes.
    - Add the sardines and simmer for 10 minutes, swirling the pot, until cooked through.

- title: Bangda Rava Fry (Semolina-Crusted Mackerel)
  tags: [bangda fry, mackerel fry, Goan, Indian, side, lunch]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 4 small mackerel, cleaned
    - 1 tbsp ginger-garlic paste
    - 2 tsp chilli powder
    - 1/2 tsp turmeric
    - 2 tsp tamarind paste
    - 1 tsp salt
    - 1/2 cup semolina
    - 5 tbsp oil
  steps:
    - Slash the small mackerel and rub with the ginger-garlic paste, chilli powder, turmeric, tamarind paste and salt. Chill for 20 minutes.
    - Press into the semolina to coat.
    - Fry in the oil over medium heat for 5 minutes a side, until crisp and cooked through at the bone.

- title: Patra ni Machhi
  tags: [patrani machhi, steamed pomfret, Parsi, Indian, main, dinner, light]
  servings: 4
  totalTime: 40 min
  ingredients:
    - 600 g pomfret, in steaks
    - 1 cup grated coconut
    - 1 cup coriander leaves
    - 3 green chillies
    - 4 garlic cloves
    - 1 tsp cumin seeds
    - 3 tbsp lime juice
    - 1 tsp sugar
    - 1 tsp salt
    - 2 banana leaves
  steps:
    - Grind the grated coconut, coriander leaves, green chillies, garlic, cumin seeds, lime juice, sugar and salt to a thick paste.
    - Soften the banana leaves over a flame. Coat the pomfret in the paste and wrap each piece.
    - Steam for 15 minutes, until cooked through and flaking.

- title: Crab Masala
  tags: [crab curry, nandu masala, Tamil, Indian, curry, main, lunch, spicy]
  servings: 4
  totalTime: 45 min
  ingredients:
    - 1000 g crab, cleaned and cracked
    - 1/2 cup grated coconut
    - 2 tsp fennel seeds
    - 2 tsp black peppercorns
    - 3 tbsp oil
    - 2 onions, chopped
    - 1 tbsp ginger-garlic paste
    - 2 tomatoes, chopped
    - 1 tsp chilli powder
    - 1/2 tsp turmeric
    - 1 tsp salt
    - 1 1/2 cups water
  steps:
    - Grind the grated coconut, fennel seeds and black peppercorns with a little of the water.
    - Brown the onions in the oil for 8 minutes. Add the ginger-garlic paste, tomatoes, chilli powder, turmeric and salt and cook for 6 minutes.
    - Add the crab, paste and remaining water. Cover and simmer for 15 minutes, until the shells are red and the flesh is cooked through.

- title: Kerala Egg Roast
  tags: [mutta roast, egg roast, Kerala, Indian, curry, breakfast, dinner]
  servings: 3
  totalTime: 35 min
  ingredients:
    - 6 eggs
    - 4 onions, thinly sliced
    - 3 tbsp coconut oil
    - 12 curry leaves
    - 2 tsp ginger-garlic paste
    - 2 tsp Kashmiri chilli powder
    - 1 tsp ground fennel
    - 1/2 tsp black pepper
    - 1 tomato, chopped
    - 1 tsp salt
    - 1/3 cup water
  steps:
    - Boil the eggs for 10 minutes, until hard, then peel and slit.
    - Fry the onions, curry leaves and salt in the coconut oil over medium heat for 15 minutes, until brown.
    - Add the ginger-garlic paste, Kashmiri chilli powder, ground fennel, black pepper and tomato and cook for 5 minutes.
    - Add the water and eggs and cook for 3 minutes, until coated.

- title: Chicken Liver Fry
  tags: [kaleji fry, liver masala, North Indian, Indian, side, dinner, high protein]
  servings: 3
  totalTime: 25 min
  ingredients:
    - 400 g chicken liver, trimmed and halved
    - 2 onions, sliced
    - 1 tbsp ginger-garlic paste
    - 3 tbsp oil
    - 1/4 tsp turmeric
    - 1 tsp black pepper
    - 1 tsp garam masala
    - 3/4 tsp salt
    - 2 tsp lemon juice
  steps:
    - Brown the onions in the oil for 8 minutes. Add the ginger-garlic paste and turmeric for 1 minute.
    - Add the chicken liver and salt and cook over medium heat for 10 minutes, until cooked through with no pink inside.
    - Toss with the black pepper, garam masala and lemon juice.
