package dev.tadka.ingestion.read.book;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Project Gutenberg text without its header, licence, pictures and footnotes.
 *
 * @param number its number in the catalogue, or empty
 */
record Book(String title, String author, String number, boolean copyrighted, List<Passage> passages) {

    private static final Pattern START =
            Pattern.compile("(?im)^(?:\\*{3} ?START OF|\\*END\\*? ?THE SMALL PRINT).*(?:\\n.*\\*{3} *$)?");
    private static final Pattern END = Pattern.compile(
            "(?im)^ *(?:\\*{3} ?END OF|End of (?:the |this )?Project Gutenberg|\\*{3} START: FULL LICENSE)");
    private static final Pattern INSERT = Pattern.compile(
            "\\[(?:Illustration|Footnote|Sidenote|Transcriber|Pg )[^\\]]{0,5000}]|\\[(?:\\d{1,3}|[A-Z*])]");
    private static final int HEADER_CHARS = 20_000;

    /**
     * A paragraph.
     *
     * @param line where it starts in the file
     */
    record Passage(int line, List<String> lines) {

        /** On one line, without the marks for italics and bold. */
        String text() {
            return PlainText.clean(String.join(" ", lines).replaceAll("[_=~+]|(?<! )\\*|\\*(?! )", ""));
        }

        boolean isIndented() {
            return lines.stream().allMatch(text -> text.startsWith("  "));
        }
    }

    static Book of(String text) {
        Matcher start = START.matcher(text);
        int from = start.find() ? start.end() : 0;
        Matcher end = END.matcher(text);
        String header = text.substring(0, from > 0 ? from : Math.min(text.length(), HEADER_CHARS));
        String body = text.substring(from, end.find(from) ? end.start() : text.length());
        return new Book(
                find(header, "(?m)^Title: *(.+)"),
                find(header, "(?m)^(?:Author|Editor|Compiler): *(.+)"),
                find(header, "(?i)\\[e-?(?:book|text) #(\\d{1,7})"),
                header.contains("COPYRIGHTED Project Gutenberg"),
                passages(
                        body,
                        (int) text.substring(0, from)
                                        .chars()
                                        .filter(c -> c == '\n')
                                        .count()
                                + 1));
    }

    RecipeOrigin origin(String file) {
        String credit = Stream.of(title, author, "Project Gutenberg")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        String url = number.isEmpty() ? null : "https://www.gutenberg.org/ebooks/" + number;
        String license = copyrighted ? "Copyrighted; see the book's header" : "Public domain in the USA";
        return new RecipeOrigin(file, Source.WHOLE_FILE, Format.GUTENBERG, url, license, credit);
    }

    private static String find(String header, String regex) {
        Matcher field = Pattern.compile(regex).matcher(header);
        return field.find() ? PlainText.clean(field.group(1)) : "";
    }

    private static List<Passage> passages(String body, int firstLine) {
        // The line feeds of what is taken out stay, so that lines keep their numbers.
        String text = INSERT.matcher(body).replaceAll(insert -> insert.group().replaceAll("[^\\n]", ""));
        List<Passage> passages = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        int number = firstLine;
        for (String line : (text + "\n").split("\n", -1)) {
            if (!line.isBlank()) {
                lines.add(line.stripTrailing());
            } else if (!lines.isEmpty()) {
                passages.add(new Passage(number - lines.size(), List.copyOf(lines)));
                lines.clear();
            }
            number++;
        }
        return passages;
    }
}
