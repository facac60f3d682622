package dev.tadka.diet.check;

/** Where a line stands, which decides how readily a food that it names counts as used. */
enum LineKind {
    INGREDIENT,
    /** A step, or any prose around a recipe. */
    STEP,
    /** Part of an answer that explains, and holds no recipe. */
    ADVICE
}
