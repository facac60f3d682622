package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A page with its templates and links resolved to the words that a reader would see. Headings, lists and tables are
 * still markup.
 *
 * @param templates the names of those that it uses, in lower case and without spaces
 * @param summary the times and description of the page's boxes, a line for each
 */
record Wikitext(
        String text,
        List<String> categories,
        Set<String> templates,
        String servings,
        List<String> summary,
        List<String> notes) {

    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(?:-->|\\z)");
    private static final Pattern UNSEEN = Pattern.compile("(?is)<ref\\b[^<>]{0,500}/>"
            + "|<(ref|gallery|math|timeline|imagemap|includeonly|score|youtube)\\b[^<>]{0,500}>.*?(?:</\\1\\s*>|\\z)"
            + "|</?(?:references|nowiki|noinclude|onlyinclude|poem|blockquote|pre)\\b[^<>]{0,500}>|__[A-Z]{3,20}__");
    private static final Pattern OUTSIDE_LINK =
            Pattern.compile("\\[(?i:https?:)?//[^\\s\\]]{1,2000} ?([^\\]\\n]{0,500})]");
    private static final Pattern EMPHASIS = Pattern.compile("'{2,5}");
    private static final Pattern NOT_SHOWN =
            Pattern.compile("(?i:file|image|media|video) ?:.*|(?:[a-z]{2,3}(?:-[a-z]+)?|simple):[^|]*", Pattern.DOTALL);
    private static final Pattern CATEGORY = Pattern.compile("(?is)category ?:([^|]*).*");
    private static final Pattern NAMESPACE =
            Pattern.compile("(?i)^:?(?:(?:cookbook|category|w|wikipedia|wikt|wiktionary|b):)?");

    static Wikitext of(String markup, String title, int maxNesting) throws Unreadable {
        List<String> categories = new ArrayList<>();
        Templates templates = new Templates(title);
        String text = UNSEEN.matcher(COMMENT.matcher(markup).replaceAll("")).replaceAll("");
        // Links go first, so that the bars that are left in a template are its own.
        text = resolve(text, "[[", "]]", maxNesting, (link, _) -> link(link, categories));
        text = resolve(text, "{{", "}}", maxNesting, templates::expand);
        text = EMPHASIS.matcher(OUTSIDE_LINK.matcher(text).replaceAll("$1")).replaceAll("");
        categories.addAll(templates.categories());
        return new Wikitext(
                text,
                categories.stream().distinct().toList(),
                templates.names(),
                templates.servings(),
                templates.summary(),
                templates.notes());
    }

    /** Replaces what stands between the marks, innermost first. The function is told whether it is in a list item. */
    private static String resolve(
            String text, String opening, String closing, int maxNesting, BiFunction<String, Boolean, String> replace)
            throws Unreadable {
        StringBuilder out = new StringBuilder(text.length());
        Deque<Integer> open = new ArrayDeque<>();
        boolean inItem = text.startsWith("*") || text.startsWith("#");
        int at = 0;
        while (at < text.length()) {
            if (text.startsWith(opening, at)) {
                open.addFirst(out.length());
                if (open.size() > maxNesting) {
                    throw new Unreadable(Unreadable.past("The page is nested too deeply", "maxNesting", maxNesting));
                }
                at += 2;
            } else if (text.startsWith(closing, at)) {
                int start = open.isEmpty() ? -1 : open.removeFirst();
                if (start >= 0) {
                    out.replace(start, out.length(), replace.apply(out.substring(start), inItem));
                }
                at += 2;
            } else {
                char c = text.charAt(at++);
                out.append(c);
                inItem = c == '\n' ? text.startsWith("*", at) || text.startsWith("#", at) : inItem;
            }
        }
        return out.toString();
    }

    private static String link(String link, List<String> categories) {
        Matcher category = CATEGORY.matcher(link.strip());
        if (category.matches()) {
            categories.add(PlainText.clean(category.group(1).replace('_', ' ')));
            return "";
        }
        if (NOT_SHOWN.matcher(link.strip()).matches()) {
            return "";
        }
        String[] parts = link.split("\\|", 2);
        return parts.length > 1 && !parts[1].isBlank()
                ? parts[1]
                : NAMESPACE.matcher(parts[0]).replaceFirst("");
    }
}
