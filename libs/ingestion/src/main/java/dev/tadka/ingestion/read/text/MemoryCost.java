package dev.tadka.ingestion.read.text;

import dev.tadka.ingestion.read.ReadLimits;

/**
 * What a text will take on the heap once it is parsed. That depends on how many parts it has far more than on its
 * length, and counting the marks that open a part is quick, so a document is refused before it is parsed.
 */
public enum MemoryCost {
    HTML("tags", 0, "<", 250),
    MARKDOWN("lines and marks", 700, "*_[`<|>\\&", 250),
    /** Wikitext, Cooklang, MealMaster and books. */
    PLAIN_TEXT("lines and marks", 250, "<[{|@#~,;", 100),
    JSON("values", 0, ",:[{", 80);

    private final String parts;
    private final int bytesPerLine;
    private final String marks;
    private final int bytesPerMark;

    MemoryCost(String parts, int bytesPerLine, String marks, int bytesPerMark) {
        this.parts = parts;
        this.bytesPerLine = bytesPerLine;
        this.marks = marks;
        this.bytesPerMark = bytesPerMark;
    }

    public void require(String text, ReadLimits limits) throws Unreadable {
        // No character costs a kilobyte, so the many short texts need no counting.
        if (text.length() * 1024L > limits.maxDocumentMemory()) {
            long bytes = 0;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                bytes += 2
                        + (c == '\n'
                                ? bytesPerLine
                                : !Character.isLetter(c) && marks.indexOf(c) >= 0 ? bytesPerMark : 0);
            }
            if (bytes > limits.maxDocumentMemory()) {
                throw tooMany(parts, limits);
            }
        }
    }

    public static Unreadable tooMany(String parts, ReadLimits limits) {
        return new Unreadable(Unreadable.past(
                "It has too many " + parts + " to fit in memory; split it",
                "maxDocumentMemory",
                limits.maxDocumentMemory()));
    }
}
