package dev.tadka.diet.reading;

/** Where a text stands, which decides the rules that it is read by. */
public enum LineKind {
    TITLE,
    INGREDIENT,
    /** A step, or any prose around a recipe. */
    STEP,
    /** Part of an answer that explains, and holds no recipe. */
    ADVICE,
    /** What a cook typed. */
    REQUEST
}
