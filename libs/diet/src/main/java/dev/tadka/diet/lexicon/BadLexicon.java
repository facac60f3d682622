package dev.tadka.diet.lexicon;

/** A lexicon file cannot be used. The message names the file and, where there is one, the line. */
public final class BadLexicon extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadLexicon(String place, String problem) {
        super(place + ": " + problem);
    }

    BadLexicon(String place, String problem, Throwable cause) {
        super(place + ": " + problem, cause);
    }
}
