package dev.tadka.diet.lexicon;

/**
 * A mistake in a lexicon file.
 *
 * @param file its name alone, since a cook who is shown it has no business with the server's folders
 * @param line counted from 1; 0 when the whole file is at fault
 */
public record LexiconFault(String file, int line, String problem) {
    private static final int LONGEST_PROBLEM = 400;

    public LexiconFault {
        // A problem quotes the line, and a file that is no lexicon at all can have very long ones.
        if (problem.codePointCount(0, problem.length()) > LONGEST_PROBLEM) {
            problem = problem.substring(0, problem.offsetByCodePoints(0, LONGEST_PROBLEM)) + "…";
        }
        problem = problem.replaceAll("\\p{Cc}", " ");
    }

    /** As the user reads it: {@code family.txt, line 3: 'gheee' is not a food in the lexicon}. */
    @Override
    public String toString() {
        return file + (line == 0 ? "" : ", line " + line) + ": " + problem;
    }
}
