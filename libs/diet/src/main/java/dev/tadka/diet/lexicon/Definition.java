package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One entry as a file spells it: {@code name = synonym, synonym | clause | clause}.
 *
 * @param names the canonical name, then its synonyms
 * @param clauses those of its line, and those of the {@code [heading]} above it
 */
record Definition(String place, boolean builtIn, List<String> names, List<Clause> clauses) {

    /** A keyword and its values, such as {@code has basil, pine nut}. */
    record Clause(String place, String keyword, List<String> values) {}

    boolean has(String keyword) {
        return clauses.stream().anyMatch(clause -> clause.keyword().equals(keyword));
    }

    static List<Definition> parse(LexiconFile file) {
        List<Definition> definitions = new ArrayList<>();
        List<Clause> heading = List.of();
        int number = 0;
        for (String raw : file.text().lines().toList()) {
            String place = file.name() + ", line " + ++number;
            int comment = raw.indexOf('#');
            String line = (comment < 0 ? raw : raw.substring(0, comment)).strip();
            if (line.startsWith("[")) {
                if (!line.endsWith("]")) {
                    throw new BadLexicon(place, "a heading must end with ']'");
                }
                heading = clauses(place, pieces(line.substring(1, line.length() - 1), "\\|"));
            } else if (!line.isEmpty()) {
                int bar = line.indexOf('|');
                List<Clause> clauses = new ArrayList<>(heading);
                if (bar >= 0) {
                    clauses.addAll(clauses(place, pieces(line.substring(bar + 1), "\\|")));
                }
                for (String entry : (bar < 0 ? line : line.substring(0, bar)).split(";")) {
                    definitions.add(new Definition(place, file.builtIn(), names(place, entry), clauses));
                }
            }
        }
        return definitions;
    }

    private static List<String> names(String place, String entry) {
        String[] sides = entry.split("=", -1);
        if (sides.length > 2 || sides[0].isBlank() || sides[0].contains(",")) {
            throw new BadLexicon(
                    place,
                    "expected 'name = synonym, synonym', with ';' between entries, but found '" + entry.strip() + "'");
        }
        return pieces(String.join(",", sides), ",");
    }

    private static List<Clause> clauses(String place, List<String> texts) {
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
