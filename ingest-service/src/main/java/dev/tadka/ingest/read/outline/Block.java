package dev.tadka.ingest.read.outline;

import java.util.List;

/** A piece of a document, already in plain text. */
public sealed interface Block {

    /** The level of a line that acts as a heading without being marked up as one, such as a bold "Method:". */
    int LABEL_LEVEL = 7;

    record Heading(int level, String text) implements Block {}

    record Items(List<String> items, boolean numbered) implements Block {}

    record Paragraph(List<String> lines) implements Block {}
}
