package dev.tadka.ingestion.read.cooklang;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.json.FrontMatter;
import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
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

    private static final Pattern TITLE = Pattern.compile("(?mi)^(?:>> *)?title *:");
    private static final Pattern BEFORE_SECTION = Pattern.compile("(?m)^(?==)");
    private static final Pattern NOTE = Pattern.compile("(?m)^>(?!>).*(?:\\n>(?!>).*){0,100}");

    private final Trees trees;

    public CooklangReader(Trees trees) {
        this.trees = trees;
    }

    public void read(String text, Source source) throws Unreadable {
        MemoryCost.PLAIN_TEXT.require(text, source.limits());
        FrontMatter front = FrontMatter.of(text, trees);
        if (TITLE.matcher(text).results().count() > 1) {
            throw new Unreadable("The file gives several titles; Cooklang takes one recipe in a file");
        }
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        OLD_METADATA
                .matcher(front.body())
                .results()
                .forEach(line -> fields.put(line.group(1), line.group(2).strip()));
        front.fields().forEachEntry(fields::set);
        RecipeDraft draft = new NamedFieldRecords().draft(fields);
        draft.title(source.nameAsTitle());
        Set<String> named = new HashSet<>();
        String body = CooklangSteps.withoutBlockComments(front.body());
        if (body.length() < front.body().length() || CooklangSteps.hasLineComment(body)) {
            draft.leftOut("What the file has in comments");
        }
        NOTE.matcher(body).results().forEach(note -> draft.note(note.group().replaceAll("(?m)^>", "")));
        for (String section : BEFORE_SECTION.split(body, -1)) {
            addSection(section, named, draft);
        }
        source.accept(draft, Source.WHOLE_FILE, Format.COOKLANG);
    }

    private static void addSection(String section, Set<String> named, RecipeDraft draft) {
        String heading = section.startsWith("=")
                ? Lines.heading(section.lines().findFirst().orElse(""))
                : "";
        draft.step(heading);
        for (List<CooklangToken> step : CooklangSteps.parse(section)) {
            draft.step(step.stream().map(CooklangToken::spoken).collect(Collectors.joining()));
            for (CooklangToken token : step) {
                // A second mention adds an ingredient only if it brings an amount of its own.
                if (token.kind() == CooklangToken.Kind.INGREDIENT
                        && (named.add(token.name().toLowerCase(Locale.ROOT))
                                || !token.quantity().isEmpty())) {
                    draft.ingredient(heading);
                    heading = "";
                    draft.ingredient(token.asIngredient());
                }
            }
        }
    }
}
