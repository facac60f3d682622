package dev.tadka.gateway.guard;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.request.CookRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compares the foods of an ingredient list with those of the steps. */
final class Foods {
    /** Recipes use these without listing them, and list them without saying where they go. */
    private static final Pattern TAKEN_FOR_GRANTED =
            Pattern.compile("(?i)(?:\\w+ )?(?:water|salt)|(?:black )?pepper|ice");
    /** Made along the way, from what is listed. */
    private static final Pattern MADE_IN_THE_PAN = Pattern.compile(
            "(?i)(?:.* )?(?:dough|batter|paste|sauce|gravy|pur[eé]e|syrup|juices?|roux|filling|dressing|marinade"
                    + "|mix|mixture|crumbs|fat|seeds|leaves|skins?|peel|crust|liquid)|masala|dal|stock|broth|caramel");

    private static final Pattern ON_THE_SIDE = Pattern.compile(
            "(?i)\\b(?:serv(?:e|ed|ing)|enjoy|eat|accompan\\w+|like|resembles?|size of|consistency of|optional)\\b");
    private static final Pattern ALL_AT_ONCE =
            Pattern.compile("(?i)\\b(?:all|remaining|rest of|other|dry|wet)(?: of)?(?: the)? ingredients\\b"
                    + "|\\b(?:add|put|combine|cook|blend|simmer|boil) everything\\b");
    private static final Pattern AMOUNT_BEFORE = Pattern.compile("(?i)(?<![\\d/.])(?:\\d{1,3} )?[\\d½¼¾][\\d/.]{0,4} ?"
            + "(?:cups?|tablespoons?|teaspoons?|tbsp|tsp|g|ml)(?: of)?(?: \\w+ed)? $");
    private static final Pattern PLAIN_AMOUNT = Pattern.compile("[\\d½¼¾][^,(]{0,30}");
    private static final Pattern FAT = Pattern.compile("(?i)\\b(?:oil|ghee)\\b");

    private final Lexicon lexicon;
    private final RecipeChecker checker;
    private final KnownLines knownLines;
    private final CookRequest request;

    Foods(Rulebook rulebook, KnownLines knownLines, CookRequest request) {
        this.lexicon = rulebook.lexicon();
        this.checker = rulebook.checker();
        this.knownLines = knownLines;
        this.request = request;
    }

    /** The names, as the list has them, of listed foods that no step uses. */
    List<String> unused(List<String> ingredients, List<String> steps) {
        String method = String.join("\n", steps);
        if (ALL_AT_ONCE.matcher(method).find()) {
            return List.of();
        }
        List<Mention> used = lexicon.mentions(method);
        var names = new ArrayList<String>();
        for (String line : ingredients) {
            List<Mention> listed = lexicon.readIngredientLine(line).mentions();
            if (listed.isEmpty()) {
                continue;
            }
            boolean wanted = isWanted(line);
            String name = listed.getFirst().text();
            boolean needsNoStep = TAKEN_FOR_GRANTED.matcher(name).matches()
                    || FAT.matcher(name).find()
                    || ON_THE_SIDE.matcher(line).find();
            // "Add the vegetables" will do for a carrot, but not for the spinach that she asked for.
            List<Mention> counted = used.stream()
                    .filter(use -> !wanted || use.ingredient().kind() != Kind.CATEGORY)
                    .toList();
            if ((wanted || !needsNoStep) && listed.stream().noneMatch(food -> isAmong(food, counted, method))) {
                names.add(name.toLowerCase(Locale.ROOT));
            }
            // One line can hold two things that she asked for, and each must go in.
            listed.stream()
                    .filter(food ->
                            wanted && listed.size() > 1 && isWanted(food.text()) && !isAmong(food, counted, method))
                    .forEach(food -> names.add(food.text().toLowerCase(Locale.ROOT)));
        }
        return names.stream().distinct().toList();
    }

    /** Lines for the foods that a step uses and the list lacks. */
    List<String> unlisted(String step, List<String> ingredients, String title) {
        String known = title + "\n" + String.join("\n", ingredients);
        var listed = new ArrayList<Mention>();
        ingredients.forEach(
                line -> listed.addAll(lexicon.readIngredientLine(line).mentions()));
        var lines = new ArrayList<String>();
        for (String sentence : Wording.sentences(step)) {
            Matcher aside = ON_THE_SIDE.matcher(sentence);
            String cooking = aside.find() ? sentence.substring(0, aside.start()) : sentence;
            for (Mention food : lexicon.mentions(cooking)) {
                if (!isMadeInThePan(food, known) && needsListing(food, cooking) && !isAmong(food, listed, known)) {
                    listed.add(food);
                    lines.add(lineFor(food, cooking));
                }
            }
        }
        return lines;
    }

    /** The start of a line that gives this food in a usual amount, such as "200 g spinach". */
    Optional<String> usualAmount(String name) {
        Optional<Ingredient> food = lexicon.find(name);
        if (food.isEmpty()) {
            return Optional.empty();
        }
        return knownLines
                .near(name)
                .flatMap(line -> lexicon.readIngredientLine(line).mentions().stream()
                        .limit(1)
                        .filter(first -> first.ingredient().equals(food.get())
                                && PLAIN_AMOUNT
                                        .matcher(line.substring(0, first.start()))
                                        .matches()
                                && !line.substring(0, first.start()).contains("dried"))
                        .map(first -> line.substring(0, first.end())))
                .filter(start -> checker.checkIngredient(request, start).passes())
                .findFirst();
    }

    boolean isWanted(String line) {
        return checker.missing(request, List.of(line)).size()
                < checker.missing(request, List.of()).size();
    }

    /** "The tomato paste" can be made on the way only in a dish that has tomatoes. */
    private boolean isMadeInThePan(Mention food, String known) {
        String material = food.text().substring(0, Math.max(0, food.text().lastIndexOf(' ')));
        return MADE_IN_THE_PAN.matcher(food.text()).matches()
                && lexicon.mentions(material).stream().allMatch(part -> isAmong(part, lexicon.mentions(known), known));
    }

    private boolean needsListing(Mention food, String sentence) {
        if (food.ingredient().kind() != Kind.FOOD
                || TAKEN_FOR_GRANTED.matcher(food.text()).matches()) {
            return false;
        }
        // The checker tells use from mention: "instead of ghee" would pass a request that excludes ghee.
        var withoutIt = new CookRequest(
                Set.of(), List.of(food.text().toLowerCase(Locale.ROOT)), List.of(), List.of(), null, null);
        return !checker.checkStep(withoutIt, sentence).passes();
    }

    private String lineFor(Mention food, String sentence) {
        Matcher amount = AMOUNT_BEFORE.matcher(sentence.substring(0, food.start()));
        if (amount.find()) {
            return amount.group() + food.text();
        }
        return usualAmount(food.text()).orElse(Wording.capitalised(food.text()) + ", as needed");
    }

    private static boolean isAmong(Mention food, List<Mention> others, String theirText) {
        Ingredient one = food.ingredient();
        return others.stream().map(Mention::ingredient).anyMatch(other -> one.isA(other) || other.isA(one))
                || Wording.namesTheSame(food.text(), theirText);
    }
}
