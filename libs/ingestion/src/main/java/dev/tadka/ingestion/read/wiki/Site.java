package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.RecipeOrigin;
import dev.tadka.ingestion.read.text.PlainText;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/**
 * The wiki that a page belongs to.
 *
 * @param articlePath what goes before a title in an address, or empty when that is not known
 */
record Site(String name, String articlePath) {

    static final Site UNKNOWN = new Site("", "");

    /** From the {@code siteinfo} of an export, whose base is the address of the main page. */
    static Site of(String name, String base) {
        int end = Math.max(base.lastIndexOf('/'), base.lastIndexOf("title=") + "title".length());
        return new Site(PlainText.clean(name), base.matches("https?://.+/.*") ? base.substring(0, end + 1) : "");
    }

    boolean isEncyclopedia() {
        return name.equals("Wikipedia") || articlePath.contains(".wikipedia.org/");
    }

    RecipeOrigin origin(String file, String place, Format format, String title) {
        boolean wikimedia = isEncyclopedia() || name.equals("Wikibooks") || articlePath.contains(".wikibooks.org/");
        String path = URLEncoder.encode(title.replace(' ', '_'), StandardCharsets.UTF_8)
                .replace("%3A", ":")
                .replace("%2F", "/");
        return new RecipeOrigin(
                file,
                place,
                format,
                articlePath.isEmpty() ? null : articlePath + path,
                // An export does not state its licence. Wikimedia's is known; another wiki's is not guessed.
                wikimedia ? "CC BY-SA 4.0" : null,
                name.isEmpty() ? null : name + " contributors");
    }
}
