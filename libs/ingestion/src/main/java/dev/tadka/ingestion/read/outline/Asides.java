package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import java.util.List;
import java.util.regex.Pattern;

/** Keeps the text that is neither an ingredient nor a step: as a note or as credit, or by its name in the report. */
final class Asides {
    private static final String QUALIFIER = "(?i)\\P{L}*(?:[\\p{L}'’]+ )?";
    private static final Pattern PLAIN_NOTES =
            Pattern.compile(QUALIFIER + "(?:notes?|tips?|hints?)(?:[,&].*| and .*|\\P{L}*)");
    private static final Pattern CREDIT =
            Pattern.compile(QUALIFIER + "(?:sources?|credits?|contribut\\w+|authors?)\\P{L}*");
    private static final Pattern LICENCE = Pattern.compile(QUALIFIER + "licen[cs]e\\P{L}*");
    private static final Pattern ABOUT_THE_PAGE = Pattern.compile(
            QUALIFIER
                    + "(?:see also|links?|references?|videos?|gallery|comments|reviews?|related|further reading|bibliography)\\b.*");

    private Asides() {}

    static void keep(Section section, RecipeDraft draft) {
        String label = section.label();
        if (ABOUT_THE_PAGE.matcher(label).matches()) {
            draft.leftOut("The section " + Source.quoted(label));
        } else if (CREDIT.matcher(label).matches()) {
            section.lines().forEach(draft::source);
        } else if (LICENCE.matcher(label).matches()) {
            draft.license(String.join(" ", section.lines()));
        } else {
            boolean plain = section.heading().isEmpty() || section.heading().equals(label);
            String heading =
                    !plain ? section.heading() : PLAIN_NOTES.matcher(label).matches() ? "" : label;
            asNotes(heading, section, draft);
        }
    }

    static void asNotes(String heading, Section section, RecipeDraft draft) {
        String prefix = heading.isEmpty() ? "" : Lines.asHeading(heading) + ": ";
        List<String> lines = section.paragraphs().stream()
                .map(line -> Lines.isMarkedHeading(line) ? Lines.asHeading(line) : line)
                .toList();
        if (!prefix.isEmpty() && section.isList() && lines.stream().noneMatch(Lines::endsSentence)) {
            draft.note(prefix + String.join("; ", lines));
        } else {
            lines.forEach(line -> draft.note(prefix + line));
        }
    }
}
