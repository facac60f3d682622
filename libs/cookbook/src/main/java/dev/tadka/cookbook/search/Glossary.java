package dev.tadka.cookbook.search;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.reading.DataBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The phrases of this package's data files, which are looked up by their stems. */
final class Glossary {
    static final List<String> FILES = List.of("chatter.txt", "dishes.txt", "lists.txt", "wishes.txt");

    private static final Map<String, Term> PHRASES = new HashMap<>();
    private static final Set<String> OPENINGS = new HashSet<>();
    private static final Map<String, Term> PREFIXES = new HashMap<>();
    private static final Map<String, Occasion> WISHES = new HashMap<>();
    private static final Map<String, Dish> DISHES = new HashMap<>();
    private static final Map<String, List<String>> LISTS = DataBlock.in(Glossary.class, "lists.txt").stream()
            .collect(Collectors.toMap(
                    DataBlock::heading,
                    block -> List.of(String.join(", ", block.lines()).split(", "))));

    /**
     * @param alike the dishes that are made like it, itself among them; empty for a kind or a loose word
     * @param tags what a recipe of this name is
     */
    record Dish(List<String> alike, List<String> tags) {}

    static {
        DataBlock.in(Glossary.class, "chatter.txt").forEach(Glossary::addChatter);
        DataBlock.in(Glossary.class, "wishes.txt").forEach(Glossary::addWishes);
        DataBlock.in(Glossary.class, "dishes.txt").forEach(Glossary::addDishes);
    }

    private Glossary() {}

    static @Nullable Term phrase(String stems) {
        return PHRASES.get(stems);
    }

    /** Whether a longer phrase begins with these stems. */
    static boolean goesOn(String stems) {
        return OPENINGS.contains(stems);
    }

    static Optional<Term> byPrefix(String stem) {
        return PREFIXES.entrySet().stream()
                .filter(entry -> stem.startsWith(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    static Set<String> phrases() {
        return PHRASES.keySet();
    }

    /** A block of lists.txt; empty if there is none. */
    static List<String> listed(String heading) {
        return LISTS.getOrDefault(heading, List.of());
    }

    static List<String> eatenWith(String key) {
        return Stream.concat(Stream.of(key), dish(key).alike().stream())
                .map(each -> listed("eaten with " + each))
                .filter(tags -> !tags.isEmpty())
                .findFirst()
                .orElse(listed("eaten with anything"));
    }

    static List<String> cuisines() {
        return WISHES.values().stream()
                .filter(wish -> wish.force() == Occasion.Force.CUISINE)
                .map(wish -> wish.tags().getFirst())
                .distinct()
                .sorted()
                .toList();
    }

    static Occasion wish(Term term) {
        return requireNonNull(WISHES.get(term.key()));
    }

    static Dish dish(String key) {
        return DISHES.getOrDefault(key, new Dish(List.of(key), List.of()));
    }

    /** Whether every dish of this name is made in one way, so that any is a base for another. */
    static boolean namesAMethod(Term head) {
        return head.is(Part.STRANGE) || !dish(head.key()).alike().isEmpty();
    }

    private static void addChatter(DataBlock block) {
        Part part = Part.valueOf(block.heading().toUpperCase(Locale.ROOT).replace('-', '_'));
        for (String line : block.lines()) {
            for (String phrase : line.split(", ")) {
                if (phrase.endsWith("*")) {
                    PREFIXES.put(IndexWords.stems(phrase), term(part, phrase));
                } else {
                    List<String> names = List.of(phrase.split(" = "));
                    names.forEach(name -> add(name, term(part, names.getFirst())));
                }
            }
        }
    }

    private static void addWishes(DataBlock block) {
        List<String> heading = List.of(block.heading().split(", "));
        List<String> against = tags(heading.stream().filter(tag -> tag.startsWith("-")));
        for (Occasion.Force force : Occasion.Force.values()) {
            for (String phrase : block.listed(force.name().toLowerCase(Locale.ROOT) + ":")) {
                List<String> tags = tags(heading.stream()
                        .filter(tag -> !tag.startsWith("-"))
                        .map(tag -> tag.equals("itself") ? phrase : tag));
                add(phrase, term(Part.WISH, phrase));
                WISHES.put(IndexWords.stems(phrase), new Occasion(force, tags, against));
            }
        }
    }

    private static void addDishes(DataBlock block) {
        List<String> tags = tags(Stream.of(block.heading().split(", ")));
        Map.of("kinds:", Part.KIND, "dishes:", Part.DISH, "loose:", Part.DISH, "foods:", Part.FOOD)
                .forEach((label, part) -> block.labelled(label).forEach(line -> {
                    var keys = new ArrayList<String>();
                    for (String entry : line.split("; ")) {
                        List<String> names = List.of(entry.split(" = |, "));
                        Term term = term(part, names.getFirst());
                        names.forEach(name -> add(name, term));
                        keys.add(term.key());
                    }
                    var dish = new Dish(label.equals("dishes:") ? keys : List.of(), tags);
                    keys.forEach(key -> DISHES.put(key, dish));
                }));
    }

    private static List<String> tags(Stream<String> written) {
        return written.filter(tag -> !tag.equals("none")).map(IndexWords::stems).toList();
    }

    private static Term term(Part part, String name) {
        return new Term(part, IndexWords.stems(name), 0, 0, false);
    }

    private static void add(String phrase, Term term) {
        String stems = IndexWords.stems(phrase);
        PHRASES.put(stems, term);
        for (int space = stems.indexOf(' '); space > 0; space = stems.indexOf(' ', space + 1)) {
            OPENINGS.add(stems.substring(0, space));
        }
    }
}
