package dev.tadka.diet.lexicon;

import dev.tadka.diet.Allergen;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One entry of the lexicon files. It is filled in while they load, and never changes afterwards. */
final class Entry {

    /** How an entry refers to others. */
    enum Link {
        /** It is a kind of these. */
        IS,
        /** It holds these, and so does every kind of it. */
        HAS,
        /** The bare name holds these, but its kinds need not: noodles are wheat, rice noodles are not. */
        USUALLY,
        /** The bare name holds these with some cooks or makers. */
        MAY,
        /** After one of these it is made of that: almond milk, tuna steak. */
        FROM,
        /** Its stand-in, such as "vegan cheese", may hold these. The nearest family that says so decides. */
        IMITATED,
        /** By the can or the bowl, its name means this dish: "1 can chili". */
        CANNED,
        /** It is a modifier that takes these out of the name after it. */
        REMOVES
    }

    /** What an entry is, or how its name behaves in a sentence. */
    enum Flag {
        CATEGORY,
        DISH,
        /** Not a food: a measure, a tool, any everyday word. */
        WORD,
        /** A word that may stand between a number or a modifier and its food: a measure, an adjective. */
        DESCRIBING,
        /** It gives way to a food next to it: the "clove" of "garlic cloves", the "seed" of "cumin seeds". */
        PART,
        /** An everyday word too, so a food only when an ingredient line names nothing else: heart, chop. */
        ALONE,
        /** A verb too, so no food when its object follows: "cream the butter". */
        VERB,
        /** In a list of choices it may be short for a longer name that starts with it: "kidney or black beans". */
        SHORT,
        /** A modifier that follows its name: "egg replacer". */
        TRAILING,
        /** No modifier changes it or a kind of it: "animal-free whey" is still whey. */
        FIXED,
        /** An unknown word just before it, or before any kind of it, is taken for a variety. */
        VARIETIES
    }

    final String name;
    final List<String> synonyms = new ArrayList<>();
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    final Set<FoodOrigin> origins = EnumSet.noneOf(FoodOrigin.class);
    final Set<Allergen> allergens = EnumSet.noneOf(Allergen.class);
    private final Map<Link, List<Entry>> links = new EnumMap<>(Link.class);

    /** A faulty line was to say something about it, so it may hold anything. */
    boolean untaught;

    Entry(String name) {
        this.name = name;
    }

    void link(Link link, Entry target) {
        links.computeIfAbsent(link, _ -> new ArrayList<>()).add(target);
    }

    List<Entry> linked(Link link) {
        return links.getOrDefault(link, List.of());
    }

    /** Its own links of this sort, or failing that those of its nearest families. */
    List<Entry> nearest(Link link) {
        return links.containsKey(link)
                ? linked(link)
                : linked(Link.IS).stream()
                        .flatMap(parent -> parent.nearest(link).stream())
                        .toList();
    }

    boolean is(Flag flag) {
        return flags.contains(flag);
    }

    boolean isModifier() {
        return links.containsKey(Link.REMOVES);
    }

    boolean isFood() {
        return !is(Flag.WORD) && !isModifier();
    }

    boolean isA(Entry family) {
        return isKindOfAny(List.of(family));
    }

    boolean isKindOfAny(List<Entry> families) {
        if (families.contains(this)) {
            return true;
        }
        for (Entry parent : linked(Link.IS)) {
            if (parent.isKindOfAny(families)) {
                return true;
            }
        }
        return false;
    }

    boolean inherits(Flag flag) {
        return is(flag) || linked(Link.IS).stream().anyMatch(parent -> parent.inherits(flag));
    }
}
