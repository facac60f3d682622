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
    MEALMASTER,
    MASTERCOOK,
    COPY_ME_THAT,
    PLAN_TO_EAT,
    TANDOOR,
    SPREADSHEET,
    PARQUET,
    PDF,
    WORD,
    EPUB;

    /** The name that is stored and shown, such as {@code json_lines}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
