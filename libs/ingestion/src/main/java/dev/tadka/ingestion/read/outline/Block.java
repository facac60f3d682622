package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.text.PlainText;
import java.util.List;
import java.util.Optional;

/** A piece of a document, already in plain text. */
public sealed interface Block {

    /** The level of a line that acts as a heading without being marked up as one, such as a bold "Method:". */
    int LABEL_LEVEL = 7;

    /** The items of a list or the lines of a paragraph. */
    List<String> lines();

    /** Its role is worked out once, as every cut and every section asks for it. */
    record Heading(int level, String text, HeadingRole role, boolean isLabel) implements Block {
        public Heading(int level, String text) {
            this(level, text, HeadingRole.of(text), HeadingRole.isLabel(text));
        }

        @Override
        public List<String> lines() {
            return List.of();
        }
    }

    record Items(List<String> lines, boolean numbered) implements Block {}

    record Paragraph(List<String> lines) implements Block {

        /** Empty if no line is left once they are cleaned. */
        public static Optional<Paragraph> of(String text) {
            List<String> lines = text.lines()
                    .map(PlainText::clean)
                    .filter(line -> !line.isEmpty())
                    .toList();
            return lines.isEmpty() ? Optional.empty() : Optional.of(new Paragraph(lines));
        }
    }
}
