package dev.tadka.ingestion.read;

import java.util.Locale;

/** The form in which a recipe or an article was written down. */
public enum Format {
    MARKDOWN,
    JSON,
    JSON_LINES,
    JSON_LD,
    YAML,
    CSV,
    TSV,
    HTML,
    COOKLANG,
    MEDIAWIKI_XML,
    WIKITEXT,
    GUTENBERG,
    PAPRIKA,
    MEALIE,
    MEALMASTER;

    /** The name that is stored and shown, such as {@code json_lines}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
