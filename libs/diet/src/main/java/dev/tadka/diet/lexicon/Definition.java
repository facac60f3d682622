package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One entry as a file spells it: {@code name = synonym, synonym | clause | clause}.
 *
 * @param heading the line of the {@code [heading]} above it, or its own if there is none
 * @param names the canonical name, then its synonyms
 * @param clauses those of its line, and those of the heading
 */
record Definition(LexiconLine place, LexiconLine heading, boolean builtIn, List<String> names, List<Clause> clauses) {

    /** A keyword and its values, such as {@code has basil, pine nut}. */
    record Clause(LexiconLine place, String keyword, List<String> values) {}

    boolean has(String keyword) {
        return clauses.stream().anyMatch(clause -> clause.keyword().equals(keyword));
    }

    /** A malformed line gives definitions too, so that the names which it was to teach are known. */
    static List<Definition> parse(LexiconFile file, Faults faults) {
        List<Definition> definitions = new ArrayList<>();
        List<Clause> shared = List.of();
        LexiconLine heading = null;
        int number = 0;
        for (String raw : file.text().lines().toList()) {
            LexiconLine place = new LexiconLine(file.name(), ++number);
            int comment = raw.indexOf('#');
            String line = (comment < 0 ? raw : raw.substring(0, comment)).strip();
            if (line.startsWith("[")) {
                heading = place;
                if (line.endsWith("]")) {
                    shared = clauses(place, pieces(line.substring(1, line.length() - 1), "\\|"));
                } else {
                    shared = List.of();
                    faults.add(place.fault("a heading must end with ']'"));
                }
            } else if (!line.isEmpty()) {
                int bar = line.indexOf('|');
                List<Clause> clauses = new ArrayList<>(shared);
                if (bar >= 0) {
                    clauses.addAll(clauses(place, pieces(line.substring(bar + 1), "\\|")));
                }
                for (String entry : (bar < 0 ? line : line.substring(0, bar)).split(";")) {
                    if (!isWellFormed(entry)) {
                        faults.add(
                                place.fault("expected 'name = synonym, synonym', with ';' between entries, but found '"
                                        + entry.strip() + "'"));
                    }
                    definitions.add(new Definition(
                            place, heading == null ? place : heading, file.builtIn(), pieces(entry, "[=,]"), clauses));
                }
            }
        }
        return definitions;
    }

    private static boolean isWellFormed(String entry) {
        String[] sides = entry.split("=", -1);
        return sides.length <= 2 && !sides[0].isBlank() && !sides[0].contains(",");
    }

    private static List<Clause> clauses(LexiconLine place, List<String> texts) {
        List<Clause> clauses = new ArrayList<>();
        for (String text : texts) {
            String[] parts = text.replace('\t', ' ').split(" ", 2);
            clauses.add(new Clause(place, parts[0], parts.length == 1 ? List.of() : pieces(parts[1], ",")));
        }
        return clauses;
    }

    private static List<String> pieces(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .map(String::strip)
                .filter(piece -> !piece.isEmpty())
                .toList();
    }
}
