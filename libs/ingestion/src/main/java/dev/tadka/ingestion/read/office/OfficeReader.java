package dev.tadka.ingestion.read.office;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.files.SinkFailed;
import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.markdown.MarkdownReader;
import dev.tadka.ingestion.read.outline.Block;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.table.Sheet;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.tika.exception.EncryptedDocumentException;
import org.apache.tika.exception.TikaException;
import org.apache.tika.exception.WriteLimitReachedException;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.metadata.TikaCoreProperties;
import org.apache.tika.mime.MediaType;
import org.apache.tika.parser.AutoDetectParser;
import org.apache.tika.parser.EmptyParser;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.Parser;
import org.apache.tika.parser.epub.EpubParser;
import org.apache.tika.parser.microsoft.OfficeParser;
import org.apache.tika.parser.microsoft.OfficeParserConfig;
import org.apache.tika.parser.microsoft.ooxml.OOXMLParser;
import org.apache.tika.parser.microsoft.rtf.RTFParser;
import org.apache.tika.parser.odf.OpenDocumentParser;
import org.apache.tika.parser.pdf.PDFParser;
import org.apache.tika.parser.pdf.PDFParserConfig;
import org.apache.tika.sax.ToXMLContentHandler;
import org.apache.tika.sax.WriteOutContentHandler;
import org.xml.sax.SAXException;

/** Has Tika turn a file into XHTML, and reads that as a document or as sheets. */
public final class OfficeReader {
    private static final AutoDetectParser TIKA = new AutoDetectParser(
            new PDFParser(),
            new OOXMLParser(),
            new OfficeParser(),
            new RTFParser(),
            new OpenDocumentParser(),
            new EpubParser());

    private final Trees trees;
    private final MarkdownReader documents;

    public OfficeReader(Trees trees, MarkdownReader documents) {
        this.trees = trees;
        this.documents = documents;
    }

    public void read(Path file, Source source) throws IOException {
        int limit = source.limits().maxDocumentBytes();
        try (TikaInputStream bytes = TikaInputStream.get(file)) {
            var facts = new Metadata();
            facts.set(TikaCoreProperties.RESOURCE_NAME_KEY, "file." + source.extension());
            Format format = formatOf(TIKA.getDetector().detect(bytes, facts, context()));
            if (format == Format.SPREADSHEET) {
                var sheets = new Workbook(
                        name -> new Sheet(trees, documents, source.converted(format, "sheet " + Source.quoted(name))));
                TIKA.parse(bytes, sheets, facts, context());
            } else {
                var xhtml = new ToXMLContentHandler();
                TIKA.parse(bytes, new WriteOutContentHandler(xhtml, limit), facts, context());
                List<Block> blocks = DocumentBlocks.of(xhtml.toString(), source.limits());
                if (blocks.isEmpty()) {
                    throw new Unreadable("The document holds no text. A scan needs text recognition (OCR) first");
                }
                documents.read(blocks, source.converted(format, ""));
            }
        } catch (EncryptedDocumentException e) {
            throw new Unreadable("The document has a password; save it without", e);
        } catch (TikaException | SAXException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                // Tika wraps what the reading of a row threw.
                if (cause instanceof SinkFailed stopped) {
                    throw stopped;
                }
                if (cause instanceof Unreadable refused) {
                    throw refused;
                }
            }
            throw WriteLimitReachedException.isWriteLimitReached(e)
                    ? Unreadable.tooLarge(limit)
                    : new Unreadable("The document is damaged or cut short", e);
        }
    }

    private static Format formatOf(MediaType type) throws Unreadable {
        String name = type.getSubtype();
        if (name.matches(".*(?:spreadsheet|ms-excel).*")) {
            return Format.SPREADSHEET;
        }
        // A protected file does not tell its kind, and is refused when it is parsed.
        if (name.matches("rtf|msword|.*(?:wordprocessingml|ms-word|opendocument.text|protected).*")) {
            return Format.WORD;
        }
        return switch (name) {
            case "pdf" -> Format.PDF;
            case "epub+zip" -> Format.EPUB;
            default ->
                throw new Unreadable(
                        "The file is damaged, or of a kind that is not read (" + type + "); save it as PDF or Word");
        };
    }

    private static ParseContext context() {
        var office = new OfficeParserConfig();
        office.setIncludeHeadersAndFooters(false);

        var pdf = new PDFParserConfig();
        pdf.setExtractBookmarksText(false);
        pdf.setExtractAnnotationText(false);
        var context = new ParseContext();
        context.set(OfficeParserConfig.class, office);
        context.set(PDFParserConfig.class, pdf);
        // Attached files are passed over.
        context.set(Parser.class, EmptyParser.INSTANCE);
        return context;
    }
}
