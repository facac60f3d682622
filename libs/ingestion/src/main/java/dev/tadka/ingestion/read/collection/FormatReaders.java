package dev.tadka.ingestion.read.collection;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.book.BookReader;
import dev.tadka.ingestion.read.cooklang.CooklangReader;
import dev.tadka.ingestion.read.files.FileHandler;
import dev.tadka.ingestion.read.html.WebArchive;
import dev.tadka.ingestion.read.html.WebPageReader;
import dev.tadka.ingestion.read.json.JsonLinesReader;
import dev.tadka.ingestion.read.json.JsonReader;
import dev.tadka.ingestion.read.json.ParquetReader;
import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.json.YamlReader;
import dev.tadka.ingestion.read.markdown.MarkdownReader;
import dev.tadka.ingestion.read.mastercook.MasterCookReader;
import dev.tadka.ingestion.read.mealmaster.MealMasterReader;
import dev.tadka.ingestion.read.office.OfficeReader;
import dev.tadka.ingestion.read.outline.Chapters;
import dev.tadka.ingestion.read.outline.Outline;
import dev.tadka.ingestion.read.plantoeat.PlanToEatReader;
import dev.tadka.ingestion.read.recipe.FoodLookup;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.table.DelimitedReader;
import dev.tadka.ingestion.read.table.Header;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.UnixText;
import dev.tadka.ingestion.read.text.Unreadable;
import dev.tadka.ingestion.read.wiki.ExportReader;
import dev.tadka.ingestion.read.wiki.WikiPages;
import dev.tadka.text.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes a plain file, detects its format, and hands it to that format's reader. */
final class FormatReaders implements FileHandler {

    private static final int HEAD_CHARS = 65_536;
    private static final Pattern PAGE_PARTS = Pattern.compile("css|m?js|map|svg|download|webmanifest");
    private static final Pattern UNREAD_KINDS =
            Pattern.compile("pdf|docx?|xlsx?|epub|parquet|webarchive|7z|rar|zst|mc2|mobi");
    private static final Pattern OPENING_FENCE = Pattern.compile("\\s*```\\w*[ \\t]*\\n");

    private final Trees trees;
    private final Outline outline;
    private final WikiPages wiki;
    private final FoodLookup foods;
    private final MarkdownReader documents;

    FormatReaders(ReadLimits limits, Lexicon lexicon) {
        this.trees = new Trees(limits);
        this.foods = new FoodLookup(lexicon);
        this.outline = new Outline(foods);
        this.wiki = new WikiPages(outline, foods);
        this.documents = new MarkdownReader(trees, outline, new Chapters(foods));
    }

    @Override
    public void readDocument(Path file, Source source) throws IOException {
        new OfficeReader(trees, documents).read(file, source);
    }

    @Override
    public void readParquet(Path file, Source source) throws IOException {
        ParquetReader.read(file, source);
    }

    @Override
    public void read(InputStream bytes, Source source) throws IOException {
        Reader whole = new UnixText(Encodings.open(bytes));
        String head = upTo(HEAD_CHARS, whole);
        if (Detector.isBinary(head) && UNREAD_KINDS.matcher(source.extension()).matches()) {
            throw new Unreadable(
                    "The file is damaged, or of a kind that is not read; save it as text, PDF or CSV, or pack it as a zip");
        } else if (Detector.isBinary(head)) {
            source.skip("Not a text file");
        } else if (PAGE_PARTS.matcher(source.extension()).matches()) {
            source.skip("A script, style sheet or picture of a web page");
        } else {
            readUnfenced(head, whole, source);
        }
    }

    private void readUnfenced(String head, Reader whole, Source source) throws IOException {
        PushbackReader text = new PushbackReader(whole, Math.max(1, head.length()));
        text.unread(head.toCharArray());
        Matcher fence = OPENING_FENCE.matcher(head);
        if (head.isBlank()) {
            throw new Unreadable("The file is empty");
        } else if (fence.lookingAt()) {
            // Pasted from a chat or a README, with its code fence.
            String inner = document(text, source).substring(fence.end()).replaceFirst("(?m)^```\\s*\\z", "");
            read(inner.substring(0, Math.min(inner.length(), HEAD_CHARS)), new StringReader(inner), source);
        } else {
            read(head, text, source);
        }
    }

    private void read(String head, Reader text, Source source) throws IOException {
        switch (Detector.detect(head, source.extension())) {
            case JSON_LINES -> new JsonLinesReader(trees).read(text, source);
            case JSON, JSON_LD, PAPRIKA, MEALIE, TANDOOR -> new JsonReader(trees, text, source).read();
            case CSV, TSV -> DelimitedReader.read(text, Header.find(head).orElseThrow(), trees, source);
            case MASTERCOOK -> MasterCookReader.read(document(text, source), source);
            case PLAN_TO_EAT -> PlanToEatReader.read(document(text, source), source);
            case SPREADSHEET, PARQUET, PDF, WORD, EPUB -> throw new IllegalStateException("These are not text");
            case MEDIAWIKI_XML -> new ExportReader(wiki, text, source).read();
            case YAML -> new YamlReader(trees).read(document(text, source), source);
            case MEALMASTER -> MealMasterReader.read(document(text, source), source);
            case MARKDOWN -> documents.read(document(text, source), source);
            case HTML, COPY_ME_THAT ->
                new WebPageReader(trees, outline, new Chapters(foods))
                        .read(WebArchive.page(document(text, source)), source);
            case COOKLANG -> new CooklangReader(trees).read(document(text, source), source);
            case WIKITEXT -> wiki.readWikitext(document(text, source), source);
            case GUTENBERG -> new BookReader(foods).read(document(text, source), source);
        }
    }

    private static String document(Reader text, Source source) throws IOException {
        int limit = source.limits().maxDocumentBytes();
        String document = upTo(limit, text);
        if (text.read() >= 0) {
            throw Unreadable.tooLarge(limit);
        }
        return PlainText.withoutColours(document);
    }

    private static String upTo(int limit, Reader text) throws IOException {
        StringBuilder read = new StringBuilder();
        char[] buffer = new char[8192];
        while (read.length() < limit) {
            int count = text.read(buffer, 0, Math.min(buffer.length, limit - read.length()));
            if (count < 0) {
                break;
            }
            read.append(buffer, 0, count);
        }
        return read.toString();
    }
}
