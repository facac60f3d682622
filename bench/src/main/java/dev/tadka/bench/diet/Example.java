package dev.tadka.bench.diet;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;

/** A labelled recipe, or a labelled ingredient name as a recipe of one line with no title. */
record Example(String source, Label label, String title, List<String> ingredients, List<String> steps) {

    String name() {
        return title.isEmpty() ? ingredients.getFirst() : title;
    }

    /** Half of all examples, by the letters of the name, so that copies of a recipe fall on the same side. */
    boolean isHeldOut() {
        CRC32 checksum = new CRC32();
        checksum.update(name().toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "").getBytes(StandardCharsets.US_ASCII));
        return checksum.getValue() % 2 == 1;
    }
}
