package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads one MediaWiki XML export or dump. Each page is cut out of the stream and parsed on its own, by a parser that
 * knows no DTD: a damaged page costs only itself, and no entity is ever expanded.
 */
public final class ExportReader {

    private static final String PAGE_END = "</page>";
    private static final Pattern PAGE_START = Pattern.compile("<page[\\s>]");
    private static final Pattern HOUSEKEEPING = Pattern.compile(
            "(?i)(?:category|template|file|image|user|help|module|mediawiki|portal|forum|(?:\\w+ )?talk):.*");
    private static final int FIRST_CUSTOM_NAMESPACE = 100;

    private final WikiPages pages;
    private final Reader text;
    private final Source source;
    private final StringBuilder pending = new StringBuilder();
    private final char[] buffer = new char[16_384];
    private Site site = Site.UNKNOWN;
    private boolean overflowed;
    private long number;

    public ExportReader(WikiPages pages, Reader text, Source source) {
        this.pages = pages;
        this.text = text;
        this.source = source;
    }

    public void read() throws IOException {
        for (String piece = nextPiece(); piece != null; piece = nextPiece()) {
            List<Integer> starts =
                    PAGE_START.matcher(piece).results().map(MatchResult::start).toList();
            if (number == 0) {
                readSite(piece.substring(0, starts.isEmpty() ? piece.length() : starts.getFirst()));
            }
            if (overflowed) {
                source.reject("page " + ++number, source.recordTooLong());
                continue;
            }
            // There is more than one start where a page has lost its end tag.
            for (int i = 0; i < starts.size(); i++) {
                readPage(piece.substring(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : piece.length()));
            }
        }
        if (pending.indexOf("</mediawiki>") < 0) {
            source.reject("page " + (number + 1), "The export is cut short here");
        }
    }

    private void readSite(String preamble) throws Unreadable {
        if (preamble.contains("<!DOCTYPE") || preamble.contains("<!ENTITY")) {
            throw new Unreadable("The XML declares a DOCTYPE or entities, which no MediaWiki export does");
        }
        MemoryCost.HTML.require(preamble, source.limits());
        Element info = parse(preamble);
        site = Site.of(info.select("sitename").text(), info.select("base").text());
    }

    private void readPage(String xml) {
        String place = "page " + ++number;
        try {
            MemoryCost.HTML.require(xml, source.limits());
        } catch (Unreadable e) {
            source.reject(place, e.reason());
            return;
        }
        Element page = parse(xml);
        String title = page.select("page > title").text();
        // An export with history lists the newest revision last.
        Element markup = page.select("revision text").last();
        if (HOUSEKEEPING.matcher(title).matches()
                || !isContent(page.select("page > ns").text())) {
            source.skip(place, Source.quoted(title) + " is a category, a talk page or the like");
        } else if (title.isEmpty() || markup == null) {
            source.reject(place, title.isEmpty() ? "The page has no title" : Source.quoted(title) + " has no text");
        } else {
            RecipeOrigin origin = site.origin(source.file(), place, Format.MEDIAWIKI_XML, title);
            try {
                pages.read(title, markup.wholeText(), site, origin, source);
            } catch (Unreadable e) {
                source.reject(place, Source.quoted(title) + ": " + e.reason());
            }
        }
    }

    /** Odd namespaces are talk pages. The Wikibooks Cookbook is a custom namespace. */
    private static boolean isContent(String namespace) {
        int key = namespace.matches("\\d{1,9}") ? Integer.parseInt(namespace) : 0;
        return key == 0 || (key >= FIRST_CUSTOM_NAMESPACE && key % 2 == 0);
    }

    private static Element parse(String xml) {
        return Jsoup.parse(xml, "", Parser.xmlParser());
    }

    /** The text up to the next end of a page, or null when there is none. */
    private @Nullable String nextPiece() throws IOException {
        overflowed = false;
        int end = pending.indexOf(PAGE_END);
        while (end < 0) {
            if (pending.length() > source.limits().maxRecordChars()) {
                overflowed = true;
                // The start stays, as it may hold the name of the site.
                int kept = Math.min(buffer.length, pending.length());
                pending.delete(kept, Math.max(kept, pending.length() - PAGE_END.length()));
            }
            int searched = Math.max(0, pending.length() - PAGE_END.length());
            int count = text.read(buffer);
            if (count < 0) {
                return null;
            }
            end = pending.append(buffer, 0, count).indexOf(PAGE_END, searched);
        }
        String piece = pending.substring(0, end + PAGE_END.length());
        pending.delete(0, piece.length());
        overflowed |= piece.length() > source.limits().maxRecordChars();
        return piece;
    }
}
