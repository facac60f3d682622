package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.BoundedLines;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.IOException;
import java.io.Reader;
import tools.jackson.databind.JsonNode;

/** Reads one JSON record a line, in constant memory. */
public final class JsonLinesReader {

    private final Trees trees;

    public JsonLinesReader(Trees trees) {
        this.trees = trees;
    }

    public void read(Reader text, Source source) throws IOException {
        RecipeFinder finder = new RecipeFinder();
        BoundedLines lines = new BoundedLines(text, source.limits().maxRecordChars());
        long number = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            String place = "line " + ++number;
            if (line.length() > source.limits().maxRecordChars()) {
                source.reject(place, source.recordTooLong());
            } else if (!line.isBlank() && !line.startsWith("//") && !line.startsWith("#")) {
                readLine(line, place, finder, source);
            }
        }
    }

    private void readLine(String line, String place, RecipeFinder finder, Source source) {
        JsonNode record;
        try {
            record = trees.json(line.endsWith(",") ? line.substring(0, line.length() - 1) : line);
        } catch (Unreadable e) {
            source.reject(place, e.reason());
            return;
        }
        finder.handTo(record, source, place, Format.JSON_LINES);
    }
}
