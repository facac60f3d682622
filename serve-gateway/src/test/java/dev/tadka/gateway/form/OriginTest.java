package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The card says who wrote a recipe, and claims only the changes that were made. */
class OriginTest extends InTheBrowser {
    private static final String LINES = """
            "servings": 4, "ingredients": ["1 cup toor dal", "2 tbsp oil"], "steps": ["Boil the dal."],""";

    @Test
    void aRecipeFromTheCollectionShowsItsCreditAndChangesAndNoWarning() {
        openOnAPhone();
        String id = keep("Tadka Dal", LINES + """
                "origin": "corpus", "fallback": false, "changes": ["Used oil in place of <b>ghee</b>.", "Left out the onion."],
                "source": {"file": "a", "format": "csv", "attribution": "Our kitchen", "license": "CC0", "url": "https://example.org/dal"}
                """, "vegan dal");
        openKept(id);

        expect("#origin").hasText("From your collection · Our kitchen · CC0 · Source");
        expect("#origin a").hasAttribute("href", "https://example.org/dal");
        expect("#changes li").hasText(new String[] {"Used oil in place of <b>ghee</b>.", "Left out the onion."});
        expect(".notice:visible").hasCount(0);
        expect("#own").isVisible();
        expect("#again").isHidden();
        screenshot("phone-collection");
        assertThat(gateway.api.get("/kitchen/dishes/" + id + "/export").body()).contains("Left out the onion.");
    }

    @Test
    void sheCanHaveTheModelWriteWhatHerCollectionHas() {
        gateway.model.answer("""
                # Plain Dal

                ## Ingredients
                - 1 cup red lentils
                - 3 cups water
                - 1/2 tsp salt

                ## Steps
                1. Boil the lentils in the water for 20 minutes, until soft.
                2. Stir in the salt and serve.""");
        openOnAPhone();
        ask("plain dal");
        expect("#origin").containsText("From your collection");
        assertThat(gateway.model.requests()).isEmpty();

        page.click("#own");

        expect("#origin").containsText("Written by the model");
        expect("#ingredients").containsText("3 cups water");
    }

    @Test
    void theModelsWorkSaysSoAndAFollowUpClaimsNoChange() {
        openOnAPhone();
        openKept(keep("Dal", LINES + """
                "origin": "model", "adaptedFrom": "Tadka Dal"
                """, "dal", "less spicy"));

        expect("#origin").hasText("Written by the model, starting from “Tadka Dal”");
        expect(".changes").isHidden();
        expect("#status").isEmpty();
        expect("#own").isHidden();
    }

    @Test
    void aFallbackWarnsAndOnlyAWebAddressIsALink() {
        openOnAPhone();
        openKept(keep("Dal", LINES + """
                "origin": "corpus", "fallback": true, "source": {"file": "a", "format": "csv", "url": "javascript:void(0)"}
                """, "dal"));

        expect("#notice").containsText("could not write this");
        expect("#origin").hasText("From your collection");
        expect("#again").isVisible();
    }
}
