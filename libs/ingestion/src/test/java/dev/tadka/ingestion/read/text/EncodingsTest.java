package dev.tadka.ingestion.read.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EncodingsTest {

    @Test
    void readsUtf8AndWindows1252InOneFileWhereverTheBuffersEnd() throws IOException {
        String utf8 = "crème 🍋 ".repeat(20_000);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(utf8.getBytes(StandardCharsets.UTF_8));
        bytes.write("chef’s sauté".getBytes(Encodings.WINDOWS_1252));
        byte[] file = bytes.toByteArray();

        try (Reader text = Encodings.open(Arrays.copyOf(file, 1000), new ByteArrayInputStream(file))
                .orElseThrow()) {
            assertThat(text.readAllAsString()).isEqualTo(utf8 + "chef’s sauté");
        }
    }

    @Property(tries = 300, seed = "4")
    void cleanTextIsOneTrimmedLineThatADatabaseCanStore(@ForAll String text) {
        String clean = PlainText.clean(text);

        assertThat(clean).isEqualTo(clean.strip()).doesNotContain("  ").doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    }
}
