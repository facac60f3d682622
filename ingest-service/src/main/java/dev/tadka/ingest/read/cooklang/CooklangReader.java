package dev.tadka.ingest.read.cooklang;

import dev.tadka.ingest.read.Format;
import dev.tadka.ingest.read.json.FrontMatter;
import dev.tadka.ingest.read.json.Trees;
import dev.tadka.ingest.read.recipe.Draft;
import dev.tadka.ingest.read.recipe.Records;
import dev.tadka.ingest.read.recipe.Source;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads a Cooklang file, which holds one recipe and is named after it. */
public final class CooklangReader {

    private static final Pattern OLD_METADATA = Pattern.compile("(?m)^>> *([^:\\n]{1,60}):(.*)$");

    private final Trees trees;

    public CooklangReader(Trees trees) {
        this.trees = trees;
    }

    public void read(String text, Source source) {
        FrontMatter front = FrontMatter.of(text, trees);
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        OLD_METADATA
                .matcher(front.body())
                .results()
                .forEach(line -> fields.put(line.group(1), line.group(2).strip()));
        front.fields().forEachEntry(fields::set);
        Draft draft = new Records().draft(fields);
        draft.title(source.nameAsTitle());
        Set<String> named = new HashSet<>();
        for (List<Token> step : CooklangSteps.parse(front.body())) {
            draft.step(step.stream().map(Token::spoken).collect(Collectors.joining()));
            for (Token token : step) {
                // A second mention adds an ingredient only if it brings an amount of its own.
                if (token.kind() == Token.Kind.INGREDIENT
                        && (named.add(token.name().toLowerCase(Locale.ROOT))
                                || !token.quantity().isEmpty())) {
                    draft.ingredient(token.asIngredient());
                }
            }
        }
        source.accept(draft, Source.WHOLE_FILE, Format.COOKLANG);
    }
}
