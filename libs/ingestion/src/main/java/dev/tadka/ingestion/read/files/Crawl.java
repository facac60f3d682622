package dev.tadka.ingestion.read.files;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Cancellation;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResponse;

/** The pages of a WARC web archive. Few of a crawl's pages are recipes, so the others are counted and not listed. */
final class Crawl implements ReadSink {
    private final ReadLimits limits;
    private final ReadSink sink;
    private final FileHandler handler;
    private String address = "";
    private long withoutRecipe;

    Crawl(ReadLimits limits, ReadSink sink, FileHandler handler) {
        this.limits = limits;
        this.sink = sink;
        this.handler = handler;
    }

    void read(InputStream bytes, Source archive) throws IOException {
        try (var records = new WarcReader(bytes)) {
            for (WarcRecord record = records.next().orElse(null);
                    record != null;
                    record = records.next().orElse(null)) {
                Cancellation.check();
                if (record instanceof WarcResponse response
                        && response.contentType().base().subtype().equals("http")) {
                    archive.holdsFiles();
                    address = PlainText.excerpt(response.target(), 2000);
                    page(response, new Source(archive.file() + "!/" + address, limits, this));
                }
            }
        }
        if (withoutRecipe > 0) {
            archive.skip(String.format(Locale.ROOT, "%,d of its responses hold no recipe", withoutRecipe));
        }
    }

    private void page(WarcResponse response, Source source) throws IOException {
        try {
            HttpResponse http = response.http();
            boolean isPage = http.status() == 200
                    && http.headers()
                            .first("Content-Type")
                            .orElse("html")
                            .toLowerCase(Locale.ROOT)
                            .contains("html");
            byte[] page = isPage ? http.bodyDecoded().stream().readNBytes(limits.maxDocumentBytes()) : new byte[0];
            String text = new String(page, StandardCharsets.ISO_8859_1);
            if (page.length == limits.maxDocumentBytes()) {
                throw Unreadable.tooLarge(page.length);
            } else if (text.contains("ngredient") || text.contains("NGREDIENT")) {
                handler.read(new ByteArrayInputStream(page), source);
            } else {
                withoutRecipe++;
            }
        } catch (SinkFailed | InterruptedIOException e) {
            throw e;
        } catch (IOException | RuntimeException | StackOverflowError e) {
            Cancellation.check();
            source.reject(Source.WHOLE_FILE, Unpacker.reason(e));
        }
    }

    @Override
    public void recipe(ReadRecipe recipe) {
        sink.recipe(recipe.origin().url() == null && address.startsWith("http") ? recipe.foundAt(address) : recipe);
    }

    @Override
    public void article(Article article) {
        sink.article(article);
    }

    @Override
    public void rejected(Rejected rejected) {
        sink.rejected(rejected);
    }

    @Override
    public void skipped(Skipped skipped) {
        withoutRecipe++;
    }

    /** Every page has menus and comments. */
    @Override
    public void leftOut(LeftOut part) {}
}
