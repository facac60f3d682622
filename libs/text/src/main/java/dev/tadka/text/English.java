package dev.tadka.text;

import java.util.List;
import java.util.Locale;

/** Words as they stand in an English sentence. */
public final class English {

    private English() {}

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** "Salt, cumin and ghee". */
    public static String listed(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.getLast();
    }
}
