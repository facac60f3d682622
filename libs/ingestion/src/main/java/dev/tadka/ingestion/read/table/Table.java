package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.recipe.Source;

/** Takes the rows below a header. */
interface Table {
    void add(Rows.Row row);

    void finish();

    static Table below(Header header, Trees trees, Source source) {
        return header.isOfRecipes() ? new RecipeTable(trees, header, source) : new NoteTable(header, source);
    }
}
