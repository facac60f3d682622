package dev.tadka.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublishedPageTest {

    @Test
    void aNameStaysTextInBothForms() throws IOException {
        String name = "<img src=x> [a](b) | c\n# d";
        PublishedPage page = new PublishedPage(name)
                .table(List.of(List.of("Run"), List.of(name)))
                .flow(List.of(name, name, name));

        assertThat(page.html()).contains("&lt;img src=x&gt;").doesNotContain("<img");
        assertThat(page.markdown())
                .contains("| \\<img src=x\\> \\[a\\](b) \\| c # d |")
                .doesNotContain("\n# d");
    }
}
