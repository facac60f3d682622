package dev.tadka.ingestion.read.cooklang;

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
        return (quantity + " " + unit + " " + name).strip() + (note.isEmpty() ? "" : ", " + note);
    }
}
