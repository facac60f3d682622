package dev.tadka.ingestion.read.plantoeat;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Recipes between rows of dashes, each a run of "Label: value" whose values may go on over several lines. */
public final class PlanToEatReader {
    private static final Pattern RULE = Pattern.compile("(?m)^-{14,}.*$");
    private static final Pattern OPENING = Pattern.compile(
            "(?m)^-{14,}.*\\n\\s{0,20}Title: |\\A\\s{0,20}Title: (?s:.{0,20000}?)^-{14,}\\s+(?:Title: |\\z)");
    /** Inside a list, "Sauce:" is a heading and no label. */
    private static final Pattern LABEL = Pattern.compile(
            "(Title|Description|Source|Url|Course|Cuisine|Main Ingredient|Tags|Serves|Servings|Yield|(?:Prep|Cook|Total) Time|Photo Url|Public Url|Rating|Ingredients|Directions|Instructions|(?:Prep )?Notes):(.*)");

    private PlanToEatReader() {}

    public static boolean recognises(String head) {
        return head.contains("--------------")
                && head.contains("Ingredients:")
                && OPENING.matcher(head).find();
    }

    public static void read(String text, Source source) throws Unreadable {
        MemoryCost.PLAIN_TEXT.require(text, source.limits());
        var records = new NamedFieldRecords();
        int number = 0;
        for (String block : RULE.split(text)) {
            ObjectNode fields = fields(block);
            if (!fields.isEmpty()) {
                source.accept(records.draft(fields), "recipe " + ++number, Format.PLAN_TO_EAT);
            }
        }
    }

    private static ObjectNode fields(String block) {
        Map<String, StringBuilder> values = new LinkedHashMap<>();
        var value = new StringBuilder();
        for (String line : block.lines().map(String::strip).toList()) {
            Matcher label = LABEL.matcher(line);
            if (label.matches()) {
                value = values.computeIfAbsent(label.group(1), _ -> new StringBuilder());
            }
            value.append(label.matches() ? label.group(2) : line).append('\n');
        }
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        values.forEach((label, lines) -> fields.put(label, lines.toString().strip()));
        return fields;
    }
}
