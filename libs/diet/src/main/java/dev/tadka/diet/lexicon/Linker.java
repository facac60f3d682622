package dev.tadka.diet.lexicon;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Definition.Clause;
import dev.tadka.diet.lexicon.Entry.Flag;
import dev.tadka.diet.lexicon.Entry.Link;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns definitions into entries that refer to each other. All names come first, so files may refer ahead. */
final class Linker {
    private static final Map<String, Link> LINKS = byKeyword(Link.values());
    private static final Map<String, Flag> FLAGS = byKeyword(Flag.values());
    private static final Map<String, FoodOrigin> ORIGINS = byKeyword(FoodOrigin.values());
    private static final Map<String, Allergen> ALLERGENS = byKeyword(Allergen.values());

    static final String ALSO = "also";

    private static final List<String> KEYWORDS = Stream.of(
                    LINKS.keySet(), List.of("origin", "allergen", ALSO), FLAGS.keySet())
            .flatMap(keywords -> keywords.stream().sorted())
            .toList();

    private record Declared(Definition definition, Entry entry) {}

    private final Phrases phrases = new Phrases();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry> targets = new HashMap<>();

    private Linker() {}

    /** Links all but the faulty lines. One that proves faulty has left traces, so the work then starts again. */
    static Linker of(List<Definition> definitions, Faults faults) {
        Linker linker = new Linker();
        while (!linker.linkAll(definitions, faults)) {
            linker = new Linker();
        }
        return linker;
    }

    /** Stops after the first stage that finds a fault, so that the lines which depend on it are not blamed too. */
    private boolean linkAll(List<Definition> definitions, Faults faults) {
        int faultsBefore = faults.count();
        Map<Boolean, List<Definition>> bySpoilt =
                definitions.stream().collect(Collectors.partitioningBy(faults::spoil));
        List<Definition> sound = bySpoilt.getOrDefault(false, List.of());
        Untaught untaught = new Untaught(phrases);
        List<Declared> declared = new ArrayList<>();
        // What ships is complete before a user's files start to add to it and take names from it.
        for (boolean builtIn : List.of(true, false)) {
            if (!builtIn) {
                bySpoilt.getOrDefault(true, List.of()).forEach(untaught::declare);
            }
            List<Definition> own =
                    sound.stream().filter(each -> each.builtIn() == builtIn).toList();
            own.stream()
                    .filter(each -> !each.has(ALSO))
                    .forEach(each -> faults.tolerating(() -> declared.add(new Declared(each, declare(each)))));
            if (faults.count() == faultsBefore) {
                own.stream().filter(each -> each.has(ALSO)).forEach(each -> faults.tolerating(() -> addNames(each)));
            }
            if (faults.count() > faultsBefore) {
                return false;
            }
        }
        for (Declared each : declared) {
            each.definition().clauses().forEach(clause -> faults.tolerating(() -> apply(clause, each.entry())));
        }
        untaught.mark();
        return faults.count() == faultsBefore;
    }

    Phrases phrases() {
        return phrases;
    }

    List<Entry> entries() {
        return entries;
    }

    /** A user's entry adds to the food of that name if there is one, and takes its names from any other entry. */
    private Entry declare(Definition definition) {
        String name = withoutMark(definition.names().getFirst());
        Entry entry = definition.builtIn() ? null : phrases.get(Word.split(name));

        if (entry == null || !entry.isFood() || definition.has("word")) {
            if (!definition.builtIn() && definition.clauses().isEmpty()) {
                throw new BadLexicon(
                        definition.place(), "say what '" + name + "' is, as in '" + name + " | is vegetable'");
            }
            entry = new Entry(name);
            entries.add(entry);
        }
        for (String spelling : definition.names()) {
            register(spelling, entry, definition);
        }
        return entry;
    }

    /** Gives an entry more names, and changes nothing else about it. */
    private void addNames(Definition definition) {
        String name = definition.names().getFirst();
        Entry entry = phrases.get(Word.split(name));
        if (entry == null) {
            throw new BadLexicon(definition.place(), "'" + name + "' is not in the lexicon");
        }
        if (definition.clauses().size() > 1) {
            throw new BadLexicon(definition.place(), "'also' only adds names, and takes no other clause");
        }
        definition.names().stream().skip(1).forEach(spelling -> register(spelling, entry, definition));
    }

    private void register(String marked, Entry entry, Definition definition) {
        String spelling = withoutMark(marked);
        List<Word> words = Word.split(spelling);
        if (words.isEmpty() || !words.stream().skip(1).allMatch(Word::joined)) {
            throw new BadLexicon(
                    definition.place(),
                    "'" + spelling + "' must be words, with no punctuation but hyphens and apostrophes");
        }
        Entry owner = phrases.put(words, !spelling.equals(marked), entry);
        if (owner != null && !owner.equals(entry) && definition.builtIn()) {
            throw new BadLexicon(definition.place(), "'" + spelling + "' already names '" + owner.name + "'");
        }
        if (!spelling.equals(entry.name) && !entry.synonyms.contains(spelling)) {
            entry.synonyms.add(spelling);
        }
    }

    /** A name that ends in "!" counts only in the plural: "greens" are a food, "green" is not. */
    private static String withoutMark(String name) {
        return name.endsWith("!") ? name.substring(0, name.length() - 1) : name;
    }

    private void apply(Clause clause, Entry entry) {
        Flag flag = FLAGS.get(clause.keyword());
        Link link = LINKS.get(clause.keyword());
        if (flag == null
                && link == null
                && !clause.keyword().equals("origin")
                && !clause.keyword().equals("allergen")) {
            String known = String.join(", ", KEYWORDS);
            throw new BadLexicon(clause.place(), "unknown clause '" + clause.keyword() + "'; use one of " + known);
        }
        if (clause.values().isEmpty() != (flag != null)) {
            throw new BadLexicon(
                    clause.place(), "'" + clause.keyword() + (flag == null ? "' needs a value" : "' takes no value"));
        }
        if (flag != null) {
            entry.flags.add(flag);
        }
        for (String value : clause.values()) {
            if (link != null) {
                link(entry, link, value, clause.place());
            } else if (clause.keyword().equals("origin")) {
                entry.origins.add(choose(ORIGINS, value, clause));
            } else {
                entry.allergens.add(choose(ALLERGENS, value, clause));
            }
        }
    }

    private void link(Entry entry, Link link, String name, LexiconLine place) {
        Entry target = targets.computeIfAbsent(name, _ -> phrases.get(Word.split(name)));
        if (target == null || target.is(Flag.WORD)) {
            throw new BadLexicon(place, "'" + name + "' is not a food in the lexicon");
        }
        if (link == Link.IS && target.isA(entry)) {
            throw new BadLexicon(place, "'" + entry.name + "' would be a kind of itself through '" + name + "'");
        }
        entry.link(link, target);
    }

    private static <T> T choose(Map<String, T> choices, String value, Clause clause) {
        T choice = choices.get(value);
        if (choice == null) {
            String known = choices.keySet().stream().sorted().collect(Collectors.joining(", "));
            throw new BadLexicon(
                    clause.place(), "unknown " + clause.keyword() + " '" + value + "'; use one of " + known);
        }
        return choice;
    }

    private static <T extends Enum<T>> Map<String, T> byKeyword(T[] values) {
        return Arrays.stream(values)
                .collect(Collectors.toMap(value -> value.name().toLowerCase(Locale.ROOT), value -> value));
    }
}
