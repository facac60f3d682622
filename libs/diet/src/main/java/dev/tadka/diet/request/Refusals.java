package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.FoodList;
import dev.tadka.diet.wording.FoodList.Item;
import dev.tadka.diet.wording.Negations;
import dev.tadka.diet.wording.Replacements;
import dev.tadka.diet.wording.Token;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads what one request refuses: its exclusions and allergies, and the exceptions that it makes to them. */
final class Refusals {
    private static final Cues ALLERGIC_TO = Cues.of("""
            allergic|alergic|allergy|allergies|intolerant|intolerance|sensitive|sensitivity|anaphylactic to|of
            allergy|allergies|allergens|intolerances|allergic :; allergic|alergic to :; react|reacts|reaction to""");
    private static final Cues ALLERGY = Cues.of("""
            allergy|allergies|allergic|alergy|intolerant|intolerance|sensitivity|sensitive
            makes|make|gives|give me|him|her|us|them sick|ill|hives|migraines""");
    private static final Cues UNWANTED = Cues.of("""
            hold the; hate|hates|dislike|dislikes|detest|detests|loathe|loathes|drop|remove|lose|nix|bina|bagair
            im|am|are|were|was|is|ran|run|all|fresh|.|,|-|but|and|( out of; sick|tired of; anything|everything but; take out
            except|besides|barring; except for; other than; apart|aside from; no more; gave|given|giving up; im|am off""");
    private static final Cues UNWANTED_AFTER = Cues.of("""
            is|are out|banned|forbidden; is|are not allowed|ok|okay|wanted; isnt|arent allowed|ok|okay; not allowed
            is|are off limits; is|are a no; excluded; ke bina; nahi|nahin
            tastes|taste like soap; dont|doesnt agree with; do|does not agree with; .|:|- no thanks|thank; :|- no .|,""");
    private static final Cues ALSO_DISHES = Cues.words("dal daal dhal pasta noodles rice chutney gravy sambar");
    private static final Cues PUT_OUT = Cues.words("leave keep take cut");
    private static final Cues EXCEPT = Cues.of("except|besides; except for; other than; apart|aside from");
    private static final Cues ALLOWING = Cues.of("""
            dont|not mind; fine|ok|okay|happy with; i|we|but|can|do|he|she eat|eats; not allergic to""");
    private static final Cues ALLOWED_AFTER = Cues.of("""
            is|are fine|ok|okay|allowed|alright; is|are also|totally|all fine|ok|okay|right; ok|okay|fine|allowed .|,|)""");
    private static final Cues CARRIERS = Cues.words("""
            oil sauce leaf leaves powder paste seed seeds flour milk vinegar bean beans berry berries root syrup extract
            nut nuts fruit cheese pepper peppers""");
    private static final Cues NEVER_FOOD = Cues.words("""
            the a an any my our of all some time oven stove microwave blender mixer grill fuss frills effort hurry rush
            idea clue problem worries preference preferences restrictions restriction allergies allergy sure picky fussy
            spicy hot heat mild sweet heavy fancy complicated difficult hard long bland boring oily greasy fried deep
            quick easy simple healthy cheap tasty thing things stuff anything something nothing else other weird special
            equipment cooker pressure instant pot pan fryer air dinner lunch breakfast supper tonight today tomorrow
            style recipe recipes dish meal food ingredients ingredient products product kids children family one ideas
            money patience experience longer matter way leftovers cooking baking using adding emoji emojis intro
            non please raw added processed refined artificial really usual traditional carbs calories hungry big""");

    final List<String> exclusions = new ArrayList<>();
    final List<String> allergies = new ArrayList<>();
    final List<String> allowed = new ArrayList<>();

    private final Lexicon lexicon;
    private final Wording wording;
    private final BitSet taken = new BitSet();

    private enum Stance {
        EXCLUDED,
        ALLERGIC,
        ALLOWED
    }

    Refusals(Lexicon lexicon, Wording wording) {
        this.lexicon = lexicon;
        this.wording = wording;
        for (int food : wording.foods()) {
            if (ALLOWED_AFTER.startAt(wording, food + 1)) {
                takeRun(food, Stance.ALLOWED);
            }
        }
        // From -1, because the start of the text counts as a full stop in ". out of".
        for (int at = -1; at < wording.size(); at++) {
            readCueAt(at);
        }
        for (int at = 0; at < wording.size(); at++) {
            readSubjectAt(at);
        }
    }

    /** Whether the token at an index is part of a refusal or an exception. */
    boolean cover(int index) {
        return taken.get(index);
    }

    private List<String> wordsOf(Stance stance) {
        return switch (stance) {
            case EXCLUDED -> exclusions;
            case ALLERGIC -> allergies;
            case ALLOWED -> allowed;
        };
    }

    private void readCueAt(int at) {
        if (ALLOWING.startAt(wording, at)
                && !wording.at(at + 1).is("eats")
                && !asksWhetherTheyMay(at)
                && !Negations.isNegated(wording, at)) {
            takeFoods(FoodList.at(wording, at + ALLOWING.lengthAt(wording, at)).foods(wording), Stance.ALLOWED);
        } else if (ALLERGIC_TO.startAt(wording, at)) {
            if (!wording.at(at - 1).is("not") && !wording.at(at - 1).is("no")) {
                take(FoodList.at(wording, at + ALLERGIC_TO.lengthAt(wording, at)), Stance.ALLERGIC);
            }
        } else if (EXCEPT.startAt(wording, at) && followsRefusal(at)) {
            takeFoods(FoodList.at(wording, at + EXCEPT.lengthAt(wording, at)).foods(wording), Stance.ALLOWED);
        } else if (UNWANTED.startAt(wording, at) && !wording.at(at + 2).is("than")) {
            if (!Negations.isNegated(wording, at)) {
                take(FoodList.at(wording, at + UNWANTED.lengthAt(wording, at)), Stance.EXCLUDED);
            }
        } else if (PUT_OUT.startAt(wording, at)
                && wording.at(FoodList.at(wording, at + 1).end()).is("out")
                && !wording.at(at + 1).is("out")) {
            take(FoodList.at(wording, at + 1), Stance.EXCLUDED);
        } else {
            Negations.at(wording, at).ifPresent(denial -> take(denial.list(), Stance.EXCLUDED));
            takeFoods(Replacements.outgoingAt(wording, at), Stance.EXCLUDED);
        }
    }

    /** "A peanut and sesame allergy"; "mushrooms are out". */
    private void readSubjectAt(int at) {
        boolean allergy = ALLERGY.startAt(wording, at + 1) && !ALLERGIC_TO.startAt(wording, at + 1);
        if (!allergy && !UNWANTED_AFTER.startAt(wording, at + 1)) {
            return;
        }
        if (wording.at(at).isFood()) {
            takeRun(at, allergy ? Stance.ALLERGIC : Stance.EXCLUDED);
        } else if (allergy && wording.at(at + 1).word().startsWith("allergy") && isStrange(at)) {
            addStrange(wording.written(at, at + 1), Stance.ALLERGIC);
        }
    }

    /** "Can vegans eat ghee?" allows nothing. The diet's name has been blanked out, which leaves "can eat". */
    private boolean asksWhetherTheyMay(int at) {
        return wording.at(at - 1).endsSentence()
                && wording.text().indexOf('?', wording.at(at).end()) >= 0
                && (wording.at(at).is("can") || wording.at(at).is("do"));
    }

    private boolean followsRefusal(int at) {
        int before = wording.at(at - 1).isMark() ? at - 2 : at - 1;
        return before >= 0 && taken.get(before);
    }

    private void takeRun(int last, Stance stance) {
        int first = FoodList.startOfRun(wording, last);
        for (int at = last; at >= first; at--) {
            // In "no onion, garlic and ginger are fine" the run reaches back into the refusal; stop at its comma.
            boolean refused = stance == Stance.ALLOWED
                    && wording.at(at).is(",")
                    && Negations.at(wording, first - 1).isPresent();
            if (refused || (at < last && isDish(at))) {
                first = at + 1;
            }
        }
        for (int at = first; at <= last; at++) {
            if (wording.at(at).isFood()) {
                takeFoods(List.of(at), stance);
            }
        }
    }

    private void take(FoodList list, Stance stance) {
        List<Item> items = list.items();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            List<Integer> foods = item.foods(wording);
            if (foods.isEmpty()) {
                // After a bare comma a strange word is more often a wish ("Punjabi style") than another exclusion.
                boolean listed = !item.afterComma()
                        || item.isAlternative()
                        || i + 1 < items.size()
                        || item.to() - item.from() == 1;
                if (listed) {
                    takeStrange(item.from(), item.to(), stance);
                }
            } else if (endsInDish(foods, i > 0) && !item.isAlternative()) {
                // "No coconut chickpea curry": the rest is the dish that she wants.
                takeFoods(i == 0 ? leadingFoods(foods) : List.of(), stance);
                return;
            } else if (CARRIERS.startAt(wording, foods.getFirst())
                    && isStrange(foods.getFirst() - 1)
                    && foods.getFirst() > item.from()) {
                takeStrange(foods.getFirst() - 1, foods.getFirst(), stance);
                taken.set(item.from(), item.to());
            } else {
                takeFoods(foods, stance);
                taken.set(item.from(), item.to());
            }
        }
    }

    private boolean endsInDish(List<Integer> foods, boolean laterInList) {
        return foods.size() > 1
                ? isDish(foods.getLast()) || ALSO_DISHES.startAt(wording, foods.getLast())
                : laterInList && isDish(foods.getLast());
    }

    private List<Integer> leadingFoods(List<Integer> foods) {
        boolean onionGarlic =
                wording.at(foods.get(0)).is("onion") && wording.at(foods.get(1)).is("garlic");
        return foods.subList(0, onionGarlic ? 2 : 1);
    }

    private void takeFoods(List<Integer> foods, Stance stance) {
        for (int food : foods) {
            // An allergy is kept even if the same words were read as a plain exclusion: "no peanuts allergy".
            if (!taken.get(food) || stance == Stance.ALLERGIC) {
                taken.set(food);
                wordsOf(stance).add(wording.written(food, food + 1));
            }
        }
    }

    private void takeStrange(int from, int to, Stance stance) {
        int start = from;
        while (start < to && !isStrange(start)) {
            start++;
        }
        int end = start;
        while (end < to && isStrange(end)) {
            end++;
        }
        if (end > start && !wording.at(end).is("style") && !wording.at(end).is("food")) {
            taken.set(start, end);
            addStrange(wording.written(start, end), stance);
        }
    }

    private void addStrange(String words, Stance stance) {
        wordsOf(stance).add(words);
        Spelling.correct(words, lexicon).ifPresent(wordsOf(stance)::add);
    }

    private boolean isStrange(int at) {
        Token token = wording.at(at);
        return token.type() == Token.Type.WORD
                && token.word().length() > 2
                && !NEVER_FOOD.startAt(wording, at)
                && !lexicon.isEverydayWord(token.word());
    }

    private boolean isDish(int at) {
        Ingredient ingredient = wording.at(at).ingredient();
        return ingredient != null && ingredient.kind() == Kind.DISH;
    }
}
