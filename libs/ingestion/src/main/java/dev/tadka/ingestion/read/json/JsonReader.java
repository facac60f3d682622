package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Reads one JSON file. A list is taken record by record, and so is the list inside a wrapper such as
 * {@code {"recipes": [...]}} when the wrapper is too long or too broken to be parsed whole.
 */
public final class JsonReader {

    private final Trees trees;
    private final Source source;
    private final JsonCutter cutter;
    private final RecipeFinder finder = new RecipeFinder();
    private long records;

    public JsonReader(Trees trees, Reader text, Source source) {
        this.trees = trees;
        this.source = source;
        this.cutter = new JsonCutter(text, source.limits().maxRecordChars());
    }

    public void read() throws IOException {
        for (int next = cutter.peek(); next != JsonCutter.END; next = cutter.peek()) {
            if (next == '[') {
                list();
            } else if (next == '{' && records == 0) {
                document();
            } else if (next == ']' || next == '}') {
                cutter.skip(1);
            } else {
                record();
            }
        }
    }

    private void document() throws IOException {
        JsonNode tree;
        try {
            tree = take(cutter.value());
        } catch (Unreadable whole) {
            long line = cutter.line();
            members(1);
            if (records == 0) {
                source.reject(place(line), whole.reason());
            }
            return;
        }
        if (!report(tree)) {
            if (cutter.peek() == JsonCutter.END) {
                source.skip(RecipeFinder.whyNot(tree));
            } else {
                source.reject("record " + ++records, RecipeFinder.whyNot(tree));
            }
        }
    }

    private void list() throws IOException {
        long before = source.reported();
        boolean lastWasBroken = false;
        cutter.skip(1);
        while (!atClose()) {
            lastWasBroken = !record();
        }
        if (cutter.peek() != JsonCutter.END) {
            cutter.skip(1);
        } else if (!lastWasBroken || source.reported() == before) {
            source.reject(
                    "line " + cutter.line(), "The file ends before its list is closed, so records may be missing");
        }
    }

    /** Looks for lists and recipes among the members of an object that cannot be parsed whole. */
    private void members(int depth) throws IOException {
        cutter.skip(1);
        String key = "";
        while (!atClose()) {
            boolean partOfRecipe = Field.named(key)
                    .filter(name -> name.field() != Field.TITLE && name.field() != Field.DETAILS)
                    .isPresent();
            if (cutter.peek() == '[' && !partOfRecipe && startsWithObject()) {
                list();
            } else if (cutter.peek() == '{'
                    && !partOfRecipe
                    && depth < source.limits().maxNesting()) {
                member(depth);
            } else {
                key = Objects.requireNonNullElse(cutter.value(), "");
                pass(key);
            }
        }
        if (cutter.peek() != JsonCutter.END) {
            cutter.skip(1);
        }
    }

    private void member(int depth) throws IOException {
        long before = records;
        long line = cutter.line();
        try {
            report(take(cutter.value()));
        } catch (Unreadable e) {
            members(depth + 1);
            if (records == before) {
                source.reject(place(line), e.reason());
            }
        }
    }

    private boolean startsWithObject() throws IOException {
        String list = cutter.value();
        return list == null || list.substring(1).stripLeading().startsWith("{");
    }

    /** Reads one record, and says whether it could be parsed. */
    private boolean record() throws IOException {
        long line = cutter.line();
        String byIndent = cutter.valueByIndent();
        JsonNode tree;
        try {
            tree = take(byIndent);
        } catch (Unreadable e) {
            try {
                tree = take(cutter.value());
            } catch (Unreadable again) {
                pass(Objects.requireNonNullElse(byIndent, ""));
                source.reject(place(line), e.reason());
                return false;
            }
        }
        // JSON-LD lists mix recipes with the people and pages that they refer to.
        if (!report(tree) && !tree.has("@type")) {
            source.reject("record " + ++records, RecipeFinder.whyNot(tree));
        }
        return true;
    }

    private boolean report(JsonNode tree) {
        List<RecipeFinder.Found> found = finder.find(tree);
        for (RecipeFinder.Found each : found) {
            each.handTo(source, "record " + ++records, Format.JSON);
        }
        return !found.isEmpty();
    }

    /** Parses a text that was cut, and moves past it only if that works. */
    private JsonNode take(@Nullable String text) throws Unreadable {
        if (text == null) {
            throw new Unreadable(source.recordTooLong());
        }
        JsonNode tree = trees.json(text);
        cutter.skip(text.length());
        return tree;
    }

    private void pass(String textOrEmptyIfTooLong) throws IOException {
        if (textOrEmptyIfTooLong.isEmpty()) {
            cutter.skipValue();
        } else {
            cutter.skip(textOrEmptyIfTooLong.length());
        }
    }

    private boolean atClose() throws IOException {
        int next = cutter.peek();
        return next == ']' || next == '}' || next == JsonCutter.END;
    }

    private String place(long line) {
        return "record " + ++records + ", line " + line;
    }
}
