package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads YAML files, whose records are those of JSON. */
public final class YamlReader {

    private final Trees trees;

    public YamlReader(Trees trees) {
        this.trees = trees;
    }

    public void read(String text, Source source) throws Unreadable {
        ArrayNode documents = JsonNodeFactory.instance.arrayNode();
        trees.yaml(text).stream().filter(document -> !document.isNull()).forEach(documents::add);
        int record = 0;
        for (RecipeFinder.Found found : new RecipeFinder().find(documents)) {
            found.handTo(source, "record " + ++record, Format.YAML);
        }
    }
}
