package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The household's people, by keyboard alone. */
class WhoIsEatingTest extends InTheBrowser {
    @Test
    void eachChipSaysWhoseRuleItIsAndGoesWhenTheyAreNotEating() {
        gateway.api.put("/kitchen/rules", Map.of("text", "vegetarian")).expect(200);
        gateway.addPerson("<i>Elder</i>", "allergic to peanuts");
        openOnAPhone();
        pressOn("#open-rules", "Enter");
        expect("#rules-text").hasValue("vegetarian");
        pressOn("#rules-people button:last-child", "Enter");
        typeInto("#person-name", "Guest");
        page.fill("#person-last-day", "2999-01-04");
        typeInto("#rules-text", "no dairy");
        pressOn("#save-rules", "Enter");
        expect("#rules-state").hasText("Saved.");
        screenshot("phone-people");
        page.keyboard().press("Escape");

        expect("#chips li")
                .hasText(new String[] {"vegetarian · everyone", "allergy: peanuts · <i>Elder</i>", "no dairy · Guest"});
        screenshot("phone-eating");
        pressOn("#eaters label:has-text('Guest') input", "Space");
        expect("#chips").not().containsText("Guest");
        ask("lentil dal");
        awaitRecipe();
        expect("#ingredients").containsText("ghee");
        expect("#warning").isHidden();

        pressOn("#eaters label:has-text('Guest') input", "Space");
        expect("#ingredients li:has(.breach)").containsText("ghee");
    }

    @Test
    void aGuestWhoHasLeftHasNoSayAndCanBeRemoved() {
        gateway.addPerson("Guest", "no dairy");
        gateway.service
                .bean(JdbcClient.class)
                .sql("update people set last_day = current_date - 2")
                .update();
        openOnAPhone();
        pressOn("#open-rules", "Enter");
        pressOn("#rules-people button:has-text('Guest (left)')", "Enter");

        assertThat(gateway.ask("lentil dal").body()).contains("2 tbsp ghee");
        expect("#eating").isHidden();
        pressOn("#remove-person", "Enter");
        page.keyboard().press("Enter");
        expect("#rules-state").hasText("Guest was removed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Everyone", "Younger"})
    void aSecondPhoneNeverOverwritesInSilence(String whose) {
        String person = gateway.addPerson("Younger", "");
        expectedComplaints.add("status of 409");
        openOnAPhone();
        page.click("#open-rules");
        page.click("#rules-people button:has-text('" + whose + "')");
        page.fill("#rules-text", "allergic to sesame");
        if (whose.equals("Everyone")) {
            gateway.api
                    .put("/kitchen/rules", Map.of("text", "allergic to peanuts"))
                    .expect(200);
        } else {
            gateway.api
                    .put(
                            "/kitchen/people/" + person,
                            Map.of("name", whose, "text", "allergic to peanuts", "version", 1))
                    .expect(200);
        }
        // The page loads the rules again, which must not make her save look informed.
        page.keyboard().press("Escape");
        page.click("#open-rules");

        page.click("#save-rules");
        expect("#rules-trouble").containsText("Another device has just saved “allergic to peanuts”");
        expect("#rules-text").hasValue("allergic to peanuts\nallergic to sesame");
        screenshot("phone-rules-conflict");
        page.click("#save-rules");
        expect("#chips .allergy").hasCount(2);
    }
}
