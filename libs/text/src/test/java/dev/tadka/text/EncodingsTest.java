package dev.tadka.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {

    @ParameterizedTest
    @CsvSource({"UTF-8,0", "UTF-8,5000", "windows-1252,0", "windows-1252,5000", "UTF-16,0", "x-UTF-16LE-BOM,5000"})
    void oneSignIsEnoughEvenFarDownATable(String charset, int rowsAbove) throws IOException {
        for (String line : List.of("½ cup lentils", "chef’s dal – red", "bake at 180°C", "crème brûlée, 2 œufs")) {
            String table = "Dal,1 cup lentils\n".repeat(rowsAbove) + line + "\n";
            try (Reader text = Encodings.open(new ByteArrayInputStream(table.getBytes(Charset.forName(charset))))) {
                assertThat(text.readAllAsString()).isEqualTo(table);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void aShortTextMayEndInItsOnlyAccent(String charset, boolean withMark) throws IOException {
        for (String text : List.of("", "name: café", "crème\r\nbrûlée\r\n")) {
            byte[] saved = ((withMark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));

            assertThat(Encodings.text(saved)).isEqualTo(text);
        }
    }
}
