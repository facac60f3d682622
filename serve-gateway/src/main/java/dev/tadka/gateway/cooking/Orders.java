package dev.tadka.gateway.cooking;

import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.guard.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Reads a request in the light of what was said before it. */
@Component
public class Orders {
    private static final Pattern ASKS_FOR_A_DISH = Pattern.compile(
            "(?i)\\brecipes?\\b|\\b(?:how (?:do|can|should|would) (?:i|you|we)|how to|(?:can|could) you) (?:make|prepare|bake)\\b"
                    + "(?! (?:it|this|that|my|them|sure)\\b)"
                    + "|\\bwhat (?:\\w+ ){0,3}(?:i|we) (?:make|cook|bake|eat|have|do with)\\b|\\bwhat'?s for\\b");
    private static final Pattern ASKS_FOR_ADVICE =
            Pattern.compile("(?i)^\\W*(?:how (?!about)|why |when |(?:is|are|does|do|should|will) (?!you\\b)"
                    + "|can (?:i|we) (?!have|get|make|cook)|what(?:['’]s| is| are) (?:the|a) (?:difference|best way)"
                    + "|what (?:does|temperature|happens))"
                    + "|^\\W*(?:what|which)\\b.*\\b(?:instead of|substitutes?|replace\\w*|in place of|alternatives?|swap)\\b"
                    + "|^\\W*(?:an? )?(?:\\w+ )?(?:substitute|replacement|alternative)s? (?:for|to)\\b");

    private final Supplier<Rulebook> rulebook;

    Orders(Supplier<Rulebook> rulebook) {
        this.rulebook = rulebook;
    }

    /**
     * Reads her latest words.
     *
     * @param earlier the requests that this one follows up, oldest first
     * @param standingRules in the cook's words; may be empty
     */
    public Order read(String text, List<String> earlier, String standingRules) {
        return read(text, earlier, standingRules, "");
    }

    /** @param instructions a chat's system messages, of which only what they rule out counts */
    public Order read(String latest, List<String> earlier, String standingRules, String instructions) {
        CookRequest rules = reader().read(instructions, rules(standingRules)).rulesOnly();
        CookRequest understood = rules;
        var told = new ArrayList<String>();
        var said = new ArrayList<>(earlier);
        said.add(latest);
        String text = latest;
        for (String request : said) {
            String question = understood.question();
            if (question != null && request.matches("(?i)yes|no")) {
                String food = question.substring(question.lastIndexOf(" the ") + 5, question.length() - 1);
                understood = follow(
                        understood, request.equalsIgnoreCase("yes") ? "no " + food : food + " is fine, with " + food);
                continue;
            }
            text = request;
            understood = follow(understood, request);
            if (kindOf(request) == Order.Kind.RECIPE || request.equals(latest)) {
                told.add(request);
            }
        }
        if (rules.isConstrained()) {
            told.add("It must be: " + rules.describeRules() + ".");
        }
        Order.Kind kind = kindOf(text);
        return new Order(
                text, String.join("\n", told), kind == Order.Kind.ANSWER ? understood.rulesOnly() : understood, kind);
    }

    /** What standing rules rule out. They cannot want an ingredient, or every dish would have it. */
    public CookRequest rules(String text) {
        return reader().read(text).rulesOnly();
    }

    /** A question names foods without wanting them in the dish, but what it rules out stays ruled out. */
    private CookRequest follow(CookRequest before, String text) {
        CookRequest read = reader().read(text, before);
        if (kindOf(text) == Order.Kind.RECIPE) {
            return read;
        }
        return new CookRequest(
                read.diets(),
                read.exclusions(),
                read.allergies(),
                before.wanted(),
                read.servings(),
                null,
                read.allowed());
    }

    private RequestReader reader() {
        return new RequestReader(rulebook.get().lexicon());
    }

    private static Order.Kind kindOf(String text) {
        return ASKS_FOR_ADVICE.matcher(text).find()
                        && !ASKS_FOR_A_DISH.matcher(text).find()
                ? Order.Kind.ANSWER
                : Order.Kind.RECIPE;
    }
}
