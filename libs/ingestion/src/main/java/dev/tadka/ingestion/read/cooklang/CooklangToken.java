package dev.tadka.ingestion.read.cooklang;

import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A piece of a Cooklang step.
 *
 * @param name for {@link Kind#TEXT}, the text
 * @param note how an ingredient is prepared, from the brackets after it
 */
record CooklangToken(Kind kind, String name, String quantity, String unit, String note) {

    enum Kind {
        TEXT,
        INGREDIENT,
        COOKWARE,
        TIMER
    }

    static CooklangToken text(String text) {
        return new CooklangToken(Kind.TEXT, text, "", "", "");
    }

    /** As it is read out in its step. */
    String spoken() {
        return kind == Kind.TIMER && !quantity.isEmpty() ? (quantity + " " + unit).strip() : name;
    }

    String asIngredient() {
        // People write "{2%cups, diced}" for "{2%cups}(diced)".
        String[] measure = (quantity + " " + unit).split(", +", 2);
        String remarks = Stream.of(measure.length > 1 ? measure[1].strip() : "", note)
                .filter(remark -> !remark.isEmpty())
                .map(remark -> ", " + remark)
                .collect(Collectors.joining());
        return (measure[0].strip() + " " + name).strip() + remarks;
    }
}
