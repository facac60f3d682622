package dev.tadka.contract.gen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;

class TemplateTest {

    private static final Template WORDING = new Template("a [{diet}] {dish}[, no {excluded}]");

    @Test
    void anOptionalPartGoesWithItsBlankAndARequiredBlankMustBeFilled() {
        assertThat(WORDING.fill(Map.of(Blank.DISH, "curry"))).contains("a curry");
        assertThat(WORDING.fill(Map.of(Blank.DIET, "eggless", Blank.DISH, "cake", Blank.EXCLUDED, "nuts")))
                .contains("an eggless cake, no nuts");
        assertThat(WORDING.fill(Map.of(Blank.DIET, "vegan"))).isEmpty();
    }

    @Property(tries = 100, seed = "1")
    void aValueIsNeverReadAsATemplate(
            @ForAll @NotEmpty @Chars({'{', '}', '[', ']', '$', '\\', '1', 'x'}) String value) {
        assertThat(WORDING.fill(Map.of(Blank.DISH, value))).contains("a " + value);
    }
}
