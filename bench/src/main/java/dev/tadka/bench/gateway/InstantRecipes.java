package dev.tadka.bench.gateway;

import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import java.util.concurrent.CountDownLatch;

/** The script of a model that takes no time: every chat gets the same recipe. */
final class InstantRecipes {

    static final String MODEL = "base";
    static final String LAST_WORD = "steaming";
    private static final ScriptedReply RECIPE = ScriptedReply.text("""
            # Chickpea and Spinach Curry

            ## Ingredients
            - 2 tbsp vegetable oil
            - 1 onion, finely chopped
            - 3 cloves garlic, crushed
            - 2 tsp garam masala
            - 200 g tomatoes, chopped
            - 2 cups cooked chickpeas
            - 1 cup water
            - 200 g spinach

            ## Steps
            1. Heat the oil and fry the onion until golden, about 8 minutes.
            2. Stir in the garlic and garam masala, then the tomatoes, and cook until they collapse.
            3. Add the chickpeas and water, and simmer for 15 minutes.
            4. Fold in the spinach until it wilts, and serve it steaming""");
    /** A held stream stops here, in the middle of the ingredient list. */
    private static final int WORDS_BEFORE_HOLDING = 28;

    private InstantRecipes() {}

    static ScriptedModelServer serve() {
        return ScriptedModelServer.serving(MODEL).keepingNoRequests().answer(_ -> RECIPE);
    }

    static int tokens() {
        return RECIPE.tokens();
    }

    /** Streams now stop part of the way, until what is returned is counted down. */
    static CountDownLatch hold(ScriptedModelServer backend) {
        var release = new CountDownLatch(1);
        backend.answer(_ -> RECIPE.heldAfter(WORDS_BEFORE_HOLDING, release));
        return release;
    }
}
