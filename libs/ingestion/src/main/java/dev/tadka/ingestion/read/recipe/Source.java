package dev.tadka.ingestion.read.recipe;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import dev.tadka.text.English;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file while it is read: its name, its limits, and the way out for what is found in it. */
public final class Source {

    /** The place of a record that is all that its file holds. */
    public static final String WHOLE_FILE = "whole file";

    /** The most ingredients, and the most steps, of one recipe. */
    public static final int MAX_LINES = 1000;

    public static final int MAX_RECIPE_CHARS = 100_000;

    private static final int MAX_TITLE_CHARS = 500;
    private static final int MAX_REMEMBERED_PARTS = 10_000;

    private final String file;
    private final ReadLimits limits;
    private final ReadSink sink;
    private final Set<String> namedAsLeftOut = new HashSet<>();
    private final @Nullable Source whole;
    private final String part;
    private final @Nullable Format savedAs;
    private long reported;
    private boolean container;

    public Source(String file, ReadLimits limits, ReadSink sink) {
        this(file, limits, sink, null, "", null);
    }

    private Source(
            String file,
            ReadLimits limits,
            ReadSink sink,
            @Nullable Source whole,
            String part,
            @Nullable Format savedAs) {
        this.whole = whole;
        this.part = part;
        this.savedAs = savedAs;
        this.file = file;
        this.limits = limits;
        this.sink = sink;
    }

    /**
     * For the text that was taken out of this file, whichever reader then reads it.
     *
     * @param part such as a sheet, which goes before each place; empty for all of the file
     */
    public Source converted(Format from, String part) {
        return new Source(file, limits, sink, this, part, from);
    }

    public String file() {
        return file;
    }

    public ReadLimits limits() {
        return limits;
    }

    /** How many recipes, articles, rejections and skips have gone out. */
    public long reported() {
        return reported;
    }

    /** Notes that this file is an archive whose entries report for themselves. */
    public void holdsFiles() {
        container = true;
    }

    public boolean isContainer() {
        return container;
    }

    /** In lower case and without its dot; that of a compressed file is the one under the compression. */
    public String extension() {
        String name = name();
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    /** The title of a recipe that has none but its file's name. */
    public String nameAsTitle() {
        String words = name().replaceFirst("\\.\\w{1,10}$", "").replace('_', ' ');
        String title = (words.contains(" ") ? words : words.replace('-', ' ')).strip();
        return English.capitalised(title);
    }

    /** Hands on a draft as a recipe, or as a rejection that says what it lacks. */
    public void accept(RecipeDraft draft, String place, Format format) {
        Cancellation.check();
        String fault = fault(draft);
        if (fault == null) {
            count();
            sink.recipe(draft.toRecipe(file, within(place), savedAs == null ? format : savedAs));
            leftOut(place, draft.leftOut());
        } else {
            reject(place, draft.title().isEmpty() ? "The recipe " + fault : quoted(draft.title()) + " " + fault);
        }
    }

    public void article(Article article) {
        count();
        sink.article(article);
    }

    public void reject(String place, String reason) {
        count();
        sink.rejected(new Rejected(file, within(place), PlainText.excerpt(reason, 500)));
    }

    public void skip(String reason) {
        skip(WHOLE_FILE, reason);
    }

    public void skip(String place, String reason) {
        count();
        sink.skipped(new Skipped(file, within(place), PlainText.excerpt(reason, 500)));
    }

    /** Names parts that are not kept. A part that every record has, such as a column, is named at the first. */
    public void leftOut(String place, Collection<String> parts) {
        for (String name : parts) {
            if (namedAsLeftOut.add(name)) {
                sink.leftOut(new LeftOut(file, within(place), name + " is not kept"));
            }
        }
        if (namedAsLeftOut.size() > MAX_REMEMBERED_PARTS) {
            namedAsLeftOut.clear();
        }
    }

    public String recordTooLong() {
        return Unreadable.past("The record is too long", "maxRecordChars", limits.maxRecordChars());
    }

    public static String quoted(String text) {
        return '"' + PlainText.excerpt(text, 80) + '"';
    }

    private void count() {
        reported++;
        if (whole != null) {
            whole.count();
        }
    }

    private String within(String place) {
        return part.isEmpty() ? place : place.equals(WHOLE_FILE) ? part : part + ", " + place;
    }

    private String name() {
        return file.substring(file.lastIndexOf('/') + 1).replaceFirst("(?i)\\.(?:gz|bz2|xz)$", "");
    }

    private static @Nullable String fault(RecipeDraft draft) {
        if (draft.ingredients().isEmpty()) {
            return "has no ingredients";
        }
        if (draft.title().isEmpty()) {
            return "has no title";
        }
        if (draft.title().length() > MAX_TITLE_CHARS) {
            return "has a title of more than " + MAX_TITLE_CHARS + " characters";
        }
        if (draft.ingredients().size() > MAX_LINES || draft.steps().size() > MAX_LINES) {
            return "has more than " + MAX_LINES + " ingredients or steps";
        }
        if (draft.details().chars() > MAX_RECIPE_CHARS) {
            return "has more than " + MAX_RECIPE_CHARS + " characters of notes and description";
        }
        boolean tooLong = chars(draft.ingredients()) + chars(draft.steps()) > MAX_RECIPE_CHARS;
        return tooLong ? "has more than " + MAX_RECIPE_CHARS + " characters" : null;
    }

    private static long chars(List<String> lines) {
        long chars = 0;
        for (String line : lines) {
            chars += line.length();
        }
        return chars;
    }
}
