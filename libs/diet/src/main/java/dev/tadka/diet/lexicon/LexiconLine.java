package dev.tadka.diet.lexicon;

/** A line of a lexicon file, counted from 1. */
record LexiconLine(String file, int line) {
    LexiconFault fault(String problem) {
        return new LexiconFault(file, line, problem);
    }
}
