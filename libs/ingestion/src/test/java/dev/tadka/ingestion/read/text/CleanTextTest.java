package dev.tadka.ingestion.read.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CleanTextTest {

    @Property(tries = 300, seed = "4")
    void cleanTextIsOneTrimmedLineThatADatabaseCanStore(@ForAll String text) {
        String clean = PlainText.clean(text);

        assertThat(clean).isEqualTo(clean.strip()).doesNotContain("  ").doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    }
}
