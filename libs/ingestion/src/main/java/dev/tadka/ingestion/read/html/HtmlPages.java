package dev.tadka.ingestion.read.html;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.Iterator;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Parses a page within the limit on memory. */
final class HtmlPages {
    private static final int BYTES_PER_ELEMENT = 200;
    private static final int BYTES_PER_ATTRIBUTE = 80;

    private HtmlPages() {}

    /** The elements are counted as well as the tags, since the parser repeats every tag that was left open. */
    static Document parse(String html, ReadLimits limits) throws Unreadable {
        MemoryCost.HTML.require(html, limits);
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(html, "")) {
            long bytes = 0;
            for (Iterator<Element> elements = parser.iterator(); elements.hasNext(); ) {
                Cancellation.check();
                bytes += BYTES_PER_ELEMENT
                        + (long) BYTES_PER_ATTRIBUTE * elements.next().attributesSize();
                if (bytes > limits.maxDocumentMemory()) {
                    throw MemoryCost.tooMany("tags", limits);
                }
            }
            return parser.document();
        }
    }
}
