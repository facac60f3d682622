package dev.tadka.ingestion.read.collection;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.html.WebArchive;
import dev.tadka.ingestion.read.mastercook.MasterCookReader;
import dev.tadka.ingestion.read.mealmaster.MealMasterReader;
import dev.tadka.ingestion.read.plantoeat.PlanToEatReader;
import dev.tadka.ingestion.read.recipe.Prose;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.table.Header;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a text's format from its start. The file's extension only settles what the content leaves open. */
final class Detector {

    private static final Pattern LEADING_COMMENTS =
            Pattern.compile("(?s)(?:\\s++|//[^\\n]*+|/\\*.{0,5000}?\\*/){0,200}");
    private static final Pattern JSON =
            Pattern.compile("\\{\\s*(?:[\"'}/]|\\w+\\s*:)|\\[\\s*(?:[{\\]\"/]|\\[\\s*\\{|null\\b|\\d+\\s*,)");
    private static final Pattern WEB_PAGE =
            Pattern.compile("(?i)<!doctype html|<(?:html|head|body)[\\s>]|ld\\+json|\\bitemscope\\b|\\btypeof=");
    private static final Pattern GUTENBERG = Pattern.compile(
            "(?im)^\\*{3} ?START OF TH\\w+ PROJECT GUTENBERG|\\A\\W{0,9}(?:The )?Project Gutenberg(?:'s| E-?(?:book|text))");
    private static final Pattern GUTENBERG_PAGE = Pattern.compile("(?i)\\*{3} ?START OF TH\\w+ PROJECT GUTENBERG");
    private static final Pattern YAML_RECIPE =
            Pattern.compile("(?m)\\A(?:- )?\\w+:[\\s\\S]*?^(?:- | *)ingredients: *\\n *- ");
    private static final Pattern COOKLANG_BRACES =
            Pattern.compile("(?<![\\w@])@[^\\s@{}][^@{}\\n]{0,80}\\{[^{}\\n]{0,60}}");
    private static final Pattern COOKLANG_WORD = Pattern.compile("(?<!\\S)@\\p{L}");
    private static final Pattern INGREDIENTS_HEADING = Pattern.compile("(?im)^[#*_ ]{0,9}ingredients\\b");
    private static final Pattern WIKI_HEADING = Pattern.compile("(?m)^={2,6}[^=\\n]{1,200}={2,6}[ \\t]*$");
    private static final Pattern WIKI_PAGE =
            Pattern.compile("(?i)\\[\\[(?:category|cookbook):|\\{\\{(?:recipe|infobox)|\\A#redirect");
    private static final Pattern MARKDOWN_HEADING = Pattern.compile("(?im)^#{1,6} +ingredients");

    private Detector() {}

    static boolean isBinary(String head) {
        long controls = head.chars()
                .filter(c -> c < ' ' && (c < '\t' || c > '\r') && c != 0x1B)
                .count();
        return controls > 2 && controls > head.length() / 50;
    }

    /** JSON-LD and the apps' exports are told apart later, record by record; here they are all JSON. */
    static Format detect(String head, String extension) throws Unreadable {
        Matcher comments = LEADING_COMMENTS.matcher(head);
        String start = comments.lookingAt() ? head.substring(comments.end()) : head;
        if (start.startsWith("<") && start.contains("<mediawiki")) {
            return Format.MEDIAWIKI_XML;
        }
        if (start.startsWith("<") && MasterCookReader.isXml(start)) {
            return Format.MASTERCOOK;
        }
        if (WebArchive.opens(head)) {
            return Format.HTML;
        }
        if (start.startsWith("<") && (WEB_PAGE.matcher(start).find() || extension.matches("x?html?"))) {
            return GUTENBERG_PAGE.matcher(head).find() ? Format.GUTENBERG : Format.HTML;
        }
        if (isJsonLines(start, extension)) {
            return Format.JSON_LINES;
        }
        if (JSON.matcher(start).lookingAt()) {
            return Format.JSON;
        }
        if (GUTENBERG.matcher(head).find()) {
            return Format.GUTENBERG;
        }
        if (MealMasterReader.recognises(head)) {
            return Format.MEALMASTER;
        }
        if (MasterCookReader.isText(head)) {
            return Format.MASTERCOOK;
        }
        if (PlanToEatReader.recognises(head)) {
            return Format.PLAN_TO_EAT;
        }
        Optional<Header> header = Header.find(head);
        // A line of YAML can name a title and ingredients with a comma between them.
        boolean yaml = extension.matches("ya?ml")
                && head.lines().findFirst().orElse("").contains(": ");
        if (header.isPresent() && !yaml && (header.get().line() == 0 || !isDocument(head, extension))) {
            return header.get().format();
        }
        return document(head, extension);
    }

    private static boolean isDocument(String head, String extension) {
        return extension.matches("md|markdown|cook|wiki|wikitext|ya?ml")
                || MARKDOWN_HEADING.matcher(head).find();
    }

    private static Format document(String head, String extension) throws Unreadable {
        boolean listsIngredients = INGREDIENTS_HEADING.matcher(head).find();
        if (extension.matches("ya?ml")
                || (!extension.matches("md|markdown|txt")
                        && YAML_RECIPE.matcher(head.strip()).lookingAt())) {
            return Format.YAML;
        }
        if ((extension.equals("cook") && (head.contains("@") || !listsIngredients))
                || (!listsIngredients && isCooklang(head, extension))) {
            return Format.COOKLANG;
        }
        if (extension.matches("wiki|wikitext|mediawiki")
                || ((WIKI_HEADING.matcher(head).find()
                                || WIKI_PAGE.matcher(head).find())
                        && !MARKDOWN_HEADING.matcher(head).find())) {
            return Format.WIKITEXT;
        }
        String firstLine = Source.quoted(head.strip().lines().findFirst().orElse(""));
        if (extension.matches("csv|tsv") && !MARKDOWN_HEADING.matcher(head).find()) {
            throw new Unreadable(
                    "No row names both a title and an ingredients column, or a question and an answer; the first is "
                            + firstLine);
        }
        if (extension.matches("json|jsonl|jsonld|ndjson") && !listsIngredients) {
            throw new Unreadable("Not JSON; it starts with " + firstLine);
        }
        if (head.startsWith("<?xml")) {
            throw new Unreadable("The only XML that is read is a MediaWiki export or MasterCook's");
        }
        return Format.MARKDOWN;
    }

    private static boolean isCooklang(String head, String extension) {
        return COOKLANG_BRACES.matcher(head).find()
                || (!extension.equals("md")
                        && COOKLANG_WORD.matcher(head).results().count() > 1
                        && Prose.hasCommand(head));
    }

    private static boolean isJsonLines(String start, String extension) {
        List<String> lines =
                start.lines().filter(line -> !line.isBlank()).limit(20).toList();
        long whole = lines.stream()
                .filter(line -> line.startsWith("{") && line.stripTrailing().endsWith("}"))
                .count();
        boolean named = extension.matches("jsonl|ndjson");
        return !start.startsWith("[") && whole * (named ? 4 : 2) >= lines.size() && whole > (named ? 0 : 1);
    }
}
