package dev.tadka.contract.ids;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Lets people name a thing by the start of its id, or as {@code latest}. */
public final class ShortIds {

    public static final String LATEST = "latest";

    private static final int SHOWN_LENGTH = 8;
    private static final int MOST_CANDIDATES = 10;

    private ShortIds() {}

    /** As much of an id as lists show. */
    public static String of(Object id) {
        String whole = id.toString();
        return whole.substring(0, Math.min(SHOWN_LENGTH, whole.length()));
    }

    /**
     * The one thing that is meant.
     *
     * @param what the things' name in the singular, for the message
     * @throws IdNotResolved if none fits, or several do
     */
    public static <T> T resolve(String given, String what, List<T> newestFirst, Function<T, ?> id) {
        if (given.equals(LATEST)) {
            return newestFirst.stream()
                    .findFirst()
                    .orElseThrow(() -> new IdNotResolved("There is no " + what + " yet.", false));
        }
        List<T> fitting = newestFirst.stream()
                .filter(each ->
                        !given.isEmpty() && id.apply(each).toString().regionMatches(true, 0, given, 0, given.length()))
                .toList();
        if (fitting.isEmpty()) {
            throw new IdNotResolved("There is no " + what + " with the id " + given + ".", false);
        }
        if (fitting.size() == 1) {
            return fitting.getFirst();
        }
        return fitting.stream()
                .filter(each -> id.apply(each).toString().equals(given))
                .findFirst()
                .orElseThrow(
                        () -> ambiguous(given, what, fitting.stream().map(id).toList()));
    }

    private static IdNotResolved ambiguous(String given, String what, List<?> ids) {
        String listed =
                ids.stream().limit(MOST_CANDIDATES).map(Object::toString).collect(Collectors.joining(", "));
        String more = ids.size() > MOST_CANDIDATES ? " and " + (ids.size() - MOST_CANDIDATES) + " more" : "";
        return new IdNotResolved(
                "More than one " + what + " has an id that begins with " + given + ": " + listed + more + ".", true);
    }
}
