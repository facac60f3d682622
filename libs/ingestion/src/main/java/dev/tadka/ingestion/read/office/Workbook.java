package dev.tadka.ingestion.read.office;

import dev.tadka.ingestion.read.table.Sheet;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Hands each table of Tika's XHTML to a sheet, a row at a time, so that a workbook of any length fits in memory. */
final class Workbook extends DefaultHandler {
    /** OpenDocument ends a row with one cell that stands for all the empty ones. */
    private static final int MOST_REPEATS = 256;

    private final Function<String, Sheet> sheetNamed;
    private final StringBuilder text = new StringBuilder();
    private final List<String> cells = new ArrayList<>();
    private @Nullable Sheet sheet;
    private String name = "";
    private int sheets;
    private int repeats;

    Workbook(Function<String, Sheet> sheetNamed) {
        this.sheetNamed = sheetNamed;
    }

    @Override
    public void startElement(String uri, String tag, String qualified, Attributes attributes) {
        switch (tag) {
            case "h1", "td", "th" -> {
                text.setLength(0);
                String span = attributes.getValue("colspan");
                repeats = span == null ? 1 : Math.clamp(Long.parseLong(span), 1, MOST_REPEATS);
            }
            case "table" -> {
                sheets++;
                sheet = sheetNamed.apply(name.isEmpty() ? String.valueOf(sheets) : name);
            }
            case "p", "br" -> text.append('\n');
            default -> {}
        }
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        text.append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String tag, String qualified) throws SAXException {
        if (sheet == null) {
            name = tag.equals("h1") ? text.toString().strip() : name;
        } else if (tag.equals("td") || tag.equals("th")) {
            cells.addAll(Collections.nCopies(repeats, text.toString().strip()));
        } else if (tag.equals("tr")) {
            sheet.add(List.copyOf(cells));
            cells.clear();
        } else if (tag.equals("table")) {
            try {
                sheet.finish();
            } catch (Unreadable e) {
                throw new SAXException(e);
            }
            sheet = null;
            name = "";
        }
    }
}
