package dev.tadka.diet.lexicon;

/** Work that needs a lexicon without faults has met one. The message names the file and, where there is one, the line. */
public final class BadLexicon extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient LexiconFault fault;

    BadLexicon(LexiconFault fault) {
        super(fault.toString());
        this.fault = fault;
    }

    BadLexicon(LexiconLine place, String problem) {
        this(place.fault(problem));
    }

    LexiconFault fault() {
        return fault;
    }
}
