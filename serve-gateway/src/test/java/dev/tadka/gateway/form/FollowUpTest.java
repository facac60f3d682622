package dev.tadka.gateway.form;

import dev.tadka.gateway.Gateway;
import dev.tadka.scripted.ScriptedReply;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FollowUpTest extends InTheBrowser {
    private String id;

    @BeforeEach
    void sheHasDoubledARecipeAndTickedALine() {
        id = keep("Tadka Dal", """
                "origin": "corpus", "fallback": false, "servings": 1,
                "ingredients": ["1 cup toor dal", "1 tsp chilli powder"], "steps": ["Boil the toor dal with the chilli powder."]
                """, "dal");
        openOnAPhone();
        openKept(id);
        page.click("#more");
        expect("#amount").hasText("Serves 2");
        page.check("#ingredients input >> nth=0");
    }

    @Test
    void stoppingItGivesHerRecipeBack() {
        gateway.model.answer(_ -> ScriptedReply.text(Gateway.RECIPE.substring(0, Gateway.RECIPE.indexOf("- 3 cloves")))
                .thenHang());
        change("make it a curry with chickpeas and spinach");
        expect("#ingredients").containsText("vegetable oil");

        page.click("#stop");

        expect("#status").hasText("Stopped. Your recipe is as it was.");
        expectHerRecipe();
        expect("#chips").not().containsText("chickpeas");
        screenshot("phone-stopped");
    }

    @Test
    void aFailureGivesItBackToo() {
        cutOff("/api/v1/recipes");

        change("less spicy");

        expect("#trouble").isInViewport();
        expectHerRecipe();
        expect("#again").isVisible();
    }

    @Test
    void aNumberOfPeopleScalesTheDishOnShow() {
        change("for 3");

        expect("#amount").hasText("Serves 3");
        expect("#ingredients li >> nth=0").hasText("3 cups toor dal");
        expect("#changes li").hasCount(1);
        expect("#origin").hasText("From your collection");
        screenshot("phone-changed");
    }

    @Test
    void anotherChangeKeepsTheServingsThatSheSet() {
        change("less spicy");

        expect("#changes").containsText("chilli");
        expect("#amount").hasText("Serves 2");
        expect("#ingredients li >> nth=0").hasText("2 cups toor dal");
    }

    private void expectHerRecipe() {
        expect("#title:visible").hasText("Tadka Dal");
        expect("#ingredients li").hasText(new String[] {"2 cups toor dal", "2 tsp chilli powder"});
        expect("#ingredients input >> nth=0").isChecked();
        expect("#notice").isHidden();
        expect("#export").hasAttribute("href", "/kitchen/dishes/" + id + "/export?factor=2&units=written");
    }
}
