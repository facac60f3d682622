package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.DietWords.Force;
import dev.tadka.diet.request.StandingRules.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads standing rules, and accounts for each part of their text. In them every food is ruled out, unless it is welcomed. */
final class RulesReading {
    private static final Pattern PART = Pattern.compile("(?:[^,;.!\\n]|\\.(?=\\S))++");
    private static final String ALLERGIC_TO = "allergic to ";
    private static final Cues HARM = Cues.named("harm");
    private static final Cues NO_RULE = Cues.named("unenforceable");

    private final Lexicon lexicon;
    private final CookMessage message;
    private final Wording wording;
    private final Map<Integer, FoodMention> byToken = new HashMap<>();
    private final Set<Restriction> diets = new HashSet<>();
    private final List<String> exclusions = new ArrayList<>();
    private final List<String> allergies = new ArrayList<>();
    private final List<String> allowed = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();

    /** Whether a food on its own goes on from an allergy, as under the heading "Allergies:". */
    private boolean listingAllergies;

    private boolean listingFoods;

    RulesReading(Lexicon lexicon, String text) {
        this.lexicon = lexicon;
        this.message = CookMessage.read(text, lexicon);
        this.wording = message.wording();
        message.foods().forEach(food -> byToken.put(food.index(), food));
        PART.matcher(text)
                .results()
                .filter(part -> part.group().codePoints().anyMatch(Character::isLetterOrDigit))
                .forEach(this::read);
    }

    StandingRules rules() {
        exclusions.removeAll(new HashSet<>(allergies));
        return new StandingRules(new CookRequest(diets, exclusions, allergies, List.of(), null, null, allowed), parts);
    }

    private void read(MatchResult part) {
        var readAs = new LinkedHashSet<String>();
        var caveats = new LinkedHashSet<String>();
        message.diets().stream()
                .filter(named -> named.force() != Force.DENIED && holds(part, named.start()))
                .forEach(named -> take(named.diet(), readAs, caveats));
        message.absences().stream()
                .filter(absence -> absence.start() < part.end() && absence.end() > part.start())
                .forEach(absence -> absence.diet()
                        .ifPresentOrElse(
                                diet -> take(diet, readAs, caveats),
                                () -> take(absence.words(), false, readAs, caveats)));

        Wording words = Wording.plain(part.group());
        List<FoodMention> foods = tokensOf(part).stream()
                .flatMap(at -> Stream.ofNullable(byToken.get(at)))
                .toList();
        boolean alone = readAs.isEmpty() && isOnlyNames(part);
        boolean harm = HARM.anywhereIn(words) || (alone && listingAllergies);
        for (FoodMention food : foods) {
            if (food.role() == FoodRole.ALLOWED) {
                allowed.add(food.words());
                readAs.add(food.words() + " allowed");
            } else if (isRuledOut(food)) {
                take(
                        food.words(),
                        harm || food.role() == FoodRole.HARMFUL || food.role() == FoodRole.FEARED,
                        readAs,
                        caveats);
            } else {
                caveats.add("Nothing is enforced about " + food.words() + ".");
            }
        }
        strangeNames(part, foods, alone).forEach(name -> take(name, harm, readAs, caveats));
        for (int at = 0; at < words.size(); at++) {
            int length = NO_RULE.lengthAt(words, at);
            if (length > 0) {
                caveats.add("\"" + words.written(at, at + length) + "\" cannot be enforced.");
            }
        }

        boolean heading = readAs.isEmpty() && part.group().strip().endsWith(":");
        if (heading) {
            readAs.add(harm ? "allergies follow" : "a heading");
        }
        listingAllergies = harm || readAs.stream().anyMatch(rule -> rule.startsWith(ALLERGIC_TO));
        listingFoods = heading || ((!foods.isEmpty() || alone) && !readAs.isEmpty());
        parts.add(new Part(
                part.group().strip(),
                List.copyOf(readAs),
                caveats.isEmpty() || readAs.isEmpty() ? null : String.join(" ", caveats)));
    }

    /** A strange word on its own is a food if it is close to the name of one, or goes on from a list of foods. */
    private List<String> strangeNames(MatchResult part, List<FoodMention> foods, boolean alone) {
        return tokensOf(part).stream()
                .filter(at -> wording.at(at).isStrange() && foods.stream().allMatch(food -> food.ingredient() != null))
                .map(at -> wording.written(at, at + 1))
                .filter(word -> alone
                        && ((listingFoods && foods.isEmpty())
                                || !lexicon.guesses(word).isEmpty()))
                .toList();
    }

    private boolean isOnlyNames(MatchResult part) {
        List<Integer> tokens = tokensOf(part);
        return !tokens.isEmpty()
                && tokens.stream()
                        .map(wording::at)
                        .allMatch(token -> token.isFood()
                                || token.isStrange()
                                || token.isMark()
                                || token.is("and")
                                || token.is("or"));
    }

    private List<Integer> tokensOf(MatchResult part) {
        var tokens = new ArrayList<Integer>();
        for (int at = wording.indexFrom(part.start());
                at < wording.size() && wording.at(at).start() < part.end();
                at++) {
            tokens.add(at);
        }
        return tokens;
    }

    private static boolean isRuledOut(FoodMention food) {
        return switch (food.role()) {
            case WANTED, ASIDE -> food.rule().equals("vague");
            case NAMED -> !food.rule().equals("welcomed") && !food.rule().equals("eager");
            default -> true;
        };
    }

    private void take(Restriction diet, Set<String> readAs, Set<String> caveats) {
        diets.add(diet);
        readAs.add(diet.label());
        diet.caveat().ifPresent(caveats::add);
    }

    private void take(String words, boolean allergy, Set<String> readAs, Set<String> caveats) {
        boolean known = lexicon.find(words).isPresent();
        List<String> names =
                known ? List.of(words) : CookMessage.namesOf(words, lexicon).toList();
        (allergy ? allergies : exclusions).addAll(names);
        for (String name : names.subList(names.size() > 1 ? 1 : 0, names.size())) {
            // "No karela" is shown as "no bitter gourd", so that she can see which food it was taken for.
            String shown = lexicon.find(name)
                    .map(Ingredient::name)
                    .filter(own -> !Wording.stems(own).equals(Wording.stems(name)))
                    .orElse(name);
            readAs.add((allergy ? ALLERGIC_TO : "no ") + shown);
        }
        if (!known && names.size() == 1) {
            caveats.add("Tadka does not know \"" + words + "\", so it looks only for that word.");
        }
    }

    private static boolean holds(MatchResult part, int offset) {
        return part.start() <= offset && offset < part.end();
    }
}
