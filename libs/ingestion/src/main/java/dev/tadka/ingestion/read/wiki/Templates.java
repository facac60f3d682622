package dev.tadka.ingestion.read.wiki;

import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.text.Markup;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes out the templates that carry a recipe's words and numbers, drops the rest, and notes what they say. */
final class Templates {

    private static final Pattern NAMED = Pattern.compile("(?s)\\s*([\\w ]{1,40}?)\\s*=(.*)");
    private static final Pattern RANGE = Pattern.compile("[-–]|to|and|or|x|by");
    private static final Pattern SAYS_NOTHING = Pattern.compile(
            "cit.*|cn|fact|ref.*|sfn.*|efn|note|anchor|clarify|clear|rp|r|ipa.*|main|seealso|recipe|#.*");

    private final String title;
    private final Set<String> names = new HashSet<>();
    private final List<String> categories = new ArrayList<>();
    private final List<String> summary = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private String servings = "";

    Templates(String title) {
        this.title = title;
    }

    Set<String> names() {
        return names;
    }

    List<String> categories() {
        return categories;
    }

    List<String> notes() {
        return notes;
    }

    List<String> summary() {
        return summary;
    }

    String servings() {
        return servings;
    }

    String expand(String call, boolean inItem) {
        String[] parts = call.split("\\|", -1);
        String name = parts[0].toLowerCase(Locale.ROOT).replaceAll("[\\s_]", "");
        List<String> arguments = new ArrayList<>();
        Map<String, String> named = new LinkedHashMap<>();
        for (String part : Arrays.asList(parts).subList(1, parts.length)) {
            Matcher pair = NAMED.matcher(part);
            if (!pair.matches()) {
                arguments.add(part.strip());
            } else if (pair.group(1).matches("\\d")) {
                arguments.add(pair.group(2).strip());
            } else {
                named.put(pair.group(1).toLowerCase(Locale.ROOT), pair.group(2).strip());
            }
        }
        names.add(name);
        String last = arguments.isEmpty() ? "" : arguments.getLast();
        return switch (name) {
            case "convert", "cvt" -> measure(arguments);
            case "frac", "sfrac", "fraction" -> fraction(arguments);
            case "pagename", "subpagename" -> title;
            case "nbsp", "spaces" -> " ";
            case "ndash", "snd", "spnd", "mdash" -> " – ";
            case "deg" -> "°";
            case "1/2", "1/3", "1/4", "2/3", "3/4" -> name;
            case "lang", "transl", "transliteration", "nowrap", "nobr", "small", "w", "cb", "em", "vanchor" -> last;
            case "ill", "nihongo", "abbr", "val" -> arguments.isEmpty() ? "" : arguments.getFirst();
            case "warning", "caution", "notice", "tip", "cookbookwarning", "safety" -> {
                notes.add(PlainText.clean(
                        Markup.strip(String.join(" ", arguments) + " " + named.getOrDefault("text", ""))));
                yield "";
            }
            default -> {
                // In a list of ingredients an unknown template may be all that names the food.
                boolean keep =
                        inItem && named.isEmpty() && !SAYS_NOTHING.matcher(name).matches();
                yield keep ? String.join(" ", arguments.stream().distinct().toList()) : box(name, named);
            }
        };
    }

    /** A summary box gives facts. A template with a list as an argument holds that part of the recipe. */
    private String box(String name, Map<String, String> named) {
        StringBuilder sections = new StringBuilder();
        named.forEach((key, value) -> {
            Field field = Field.named(key).map(Field.Name::field).orElse(null);
            if (field == Field.SERVINGS && servings.isEmpty() && name.contains("recipe")) {
                servings = PlainText.clean(Markup.strip(value));
            } else if (field == Field.TAGS && name.contains("recipe") && !value.isBlank()) {
                categories.add(PlainText.clean(value));
            } else if (field == Field.INGREDIENTS && (name.contains("recipe") || value.startsWith("*"))) {
                sections.append("\n== Ingredients ==\n").append(value).append('\n');
            } else if (field == Field.STEPS && (name.contains("recipe") || value.startsWith("#"))) {
                sections.append("\n== Procedure ==\n").append(value).append('\n');
            } else if (field == Field.NOTES && name.contains("recipe")) {
                notes.add(PlainText.clean(Markup.strip(value)));
            } else if ((field == Field.TIME || field == Field.DESCRIPTION)
                    && name.contains("recipe")
                    && !value.isBlank()) {
                String text = PlainText.clean(Markup.strip(value).replace("''", ""));
                summary.add(field == Field.TIME ? Field.inWords(key) + ": " + text : text);
            }
        });
        return sections.toString();
    }

    /** The measure as its author gave it, without the conversion. */
    private static String measure(List<String> arguments) {
        int unit = 1;
        while (unit + 1 < arguments.size() && RANGE.matcher(arguments.get(unit)).matches()) {
            unit += 2;
        }
        if (unit >= arguments.size()) {
            return String.join(" ", arguments);
        }
        String symbol = arguments.get(unit).replaceFirst("^([CF])$", "°$1").replaceFirst("^(?:US|imp)(?=.)", "");
        return String.join(" ", arguments.subList(0, unit)).replace('+', ' ') + " " + symbol;
    }

    private static String fraction(List<String> arguments) {
        return switch (arguments.size()) {
            case 0 -> "/";
            case 1 -> "1/" + arguments.getFirst();
            case 2 -> arguments.get(0) + "/" + arguments.get(1);
            default -> arguments.get(0) + " " + arguments.get(1) + "/" + arguments.get(2);
        };
    }
}
