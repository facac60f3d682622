package dev.tadka.cookbook.search;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.search.Term.Part;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.request.DishName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads titles, tags and requests alike, so that two names of one dish come to the same keys. Safe to share. */
final class TermReader {
    /** Endings of words that describe a dish and do not name one: "warming", "scrumptious". */
    private static final Pattern DESCRIBES =
            Pattern.compile(".{3,}(?:ing|ly|ful|iou|eou|est|able|ible|ness|tion|less)");

    private static final int MOST_REMEMBERED = 50_000;
    private static final int SHORTEST_SOUND = 3;

    private static @Nullable TermReader last;

    private final Lexicon lexicon;
    private final DishName dishName;
    private final Map<String, Term> bySound = new HashMap<>();
    private final Map<String, Optional<Food>> foods = new ConcurrentHashMap<>();
    private final Map<String, List<Term>> byName = new ConcurrentHashMap<>();
    private final Map<String, Term> byWord = new ConcurrentHashMap<>();
    private final Map<String, List<Term>> byTag = new ConcurrentHashMap<>();
    private final Map<String, Optional<Food>> byLine = new ConcurrentHashMap<>();

    private TermReader(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.dishName = new DishName(lexicon);
        Glossary.phrases().stream()
                .sorted()
                .forEach(name -> addSound(name, List.of(requireNonNull(Glossary.phrase(name)))));
        for (Ingredient food : lexicon.ingredients()) {
            List<Term> terms = termsOf(food);
            Stream.concat(Stream.of(food.name()), food.synonyms().stream())
                    .filter(name -> name.contains(" ") || !lexicon.isEverydayWord(name))
                    .forEach(name -> addSound(IndexWords.stems(name), terms));
        }
        byWord.clear();
        byName.clear();
    }

    /** Making one reads the whole lexicon, so the last is kept. */
    static synchronized TermReader of(Lexicon lexicon) {
        if (last == null || !last.lexicon.equals(lexicon)) {
            last = new TermReader(lexicon);
        }
        return last;
    }

    private void addSound(String stems, List<Term> terms) {
        String sound = IndexWords.sound(stems);
        if (terms.size() == 1 && isNoun(terms.getFirst()) && sound.length() >= SHORTEST_SOUND) {
            bySound.putIfAbsent(sound, terms.getFirst());
        }
    }

    Lexicon lexicon() {
        return lexicon;
    }

    /** The food that a key or a canonical name stands for. */
    Optional<Food> food(String name) {
        return remembered(foods, name, _ -> lexicon.find(name).map(Food::of));
    }

    /** The first food of a line of an ingredient list. */
    Optional<Food> foodOfLine(String line) {
        return remembered(
                byLine,
                IndexWords.clipped(line),
                start -> lexicon.mentions(start).stream()
                        .findFirst()
                        .flatMap(mention -> food(mention.ingredient().name())));
    }

    /** Like {@link #read}, for a text that many recipes share. */
    List<Term> readTag(String tag) {
        return remembered(byTag, tag, this::read);
    }

    /** The food, dish or kind that is spelt so by ear. */
    Optional<Term> soundingLike(String sound) {
        return Optional.ofNullable(bySound.get(sound));
    }

    Set<String> sounds() {
        return bySound.keySet();
    }

    List<Term> read(String text) {
        List<Word> words = Word.split(text);
        Map<Integer, Mention> mentions = new HashMap<>();
        lexicon.mentions(text).forEach(mention -> mentions.put(mention.start(), mention));
        var terms = new ArrayList<Term>();
        int at = 0;
        while (at < words.size()) {
            Word first = words.get(at);
            List<Term> meant = null;
            int end = first.end();
            var stems = new StringBuilder(first.stem());
            for (int upTo = at; ; stems.append(' ').append(words.get(upTo).stem())) {
                Term phrase = Glossary.phrase(stems.toString());
                if (phrase != null) {
                    // Only the plural tells fries from a fry.
                    boolean fries = first.plural() && phrase.key().equals("fry");
                    meant = List.of(fries ? requireNonNull(Glossary.phrase("french fry")) : phrase);
                    end = words.get(upTo).end();
                }
                if (++upTo == words.size() || !words.get(upTo).joined() || !Glossary.goesOn(stems.toString())) {
                    break;
                }
            }
            Mention mention = mentions.get(first.start());
            if (mention != null
                    && meant != null
                    && meant.getFirst().is(Part.PRAISE)
                    && mention.end() > end
                    && lexicon.named(mention.text()).isEmpty()) {
                // The lexicon takes a label for part of the food, and the dish of "vegan butter chicken" has none.
                String rest = " ".repeat(end) + text.substring(end, mention.end());
                lexicon.mentions(rest).forEach(each -> mentions.put(each.start(), each));
                mention = null;
            }
            if (mention != null && !mention.ingredient().isModified() && (meant == null || mention.end() > end)) {
                Ingredient food = mention.ingredient();
                meant = remembered(byName, food.name(), _ -> termsOf(food));
                end = mention.end();
                // The arrabbiata of "penne arrabbiata" tells which pasta it is, and no sauce is being made.
                if (meant.size() > 1
                        && meant.getLast().key().equals("sauce")
                        && end == first.end()
                        && (isCarrier(words, at - 1) || isCarrier(words, at + 1))) {
                    meant = meant.subList(0, meant.size() - 1);
                }
            }
            if (meant == null) {
                meant = List.of(remembered(byWord, first.stem(), _ -> single(first)));
            }
            boolean joined = first.joined();
            for (Term term : meant) {
                terms.add(term.at(first.start(), end, joined));
                joined = true;
            }
            while (at < words.size() && words.get(at).start() < end) {
                at++;
            }
        }
        return terms;
    }

    /** "Potato salad" is one entry of the lexicon, and here a food and a kind. "Moong dal" stays one food. */
    private List<Term> termsOf(Ingredient food) {
        String key = IndexWords.stems(food.name());
        Term own = Glossary.phrase(key);
        if (own != null && isNoun(own)) {
            return List.of(own);
        }
        int space = food.name().lastIndexOf(' ');
        Term head = Glossary.phrase(key.substring(key.lastIndexOf(' ') + 1));
        boolean grown = food.isANamed("dal") || (food.kind() == Kind.FOOD && food.isANamed("rice"));
        if (space > 0 && head != null && head.isHead() && !grown) {
            String first = food.name().substring(0, space);
            // "Hoisin" is short for hoisin sauce, and so stands for all of it.
            if (!lexicon.find(first).equals(Optional.of(food))) {
                return Stream.concat(read(first).stream(), Stream.of(head)).toList();
            }
        }
        boolean made = food.kind() == Kind.DISH || (!dishName.isPlain(food) && Food.plays(food, "made"));
        return List.of(new Term(made ? Part.DISH : Part.FOOD, key, 0, 0, false));
    }

    private Term single(Word word) {
        String stem = word.stem();
        if (!Character.isLetter(stem.charAt(0))) {
            return new Term(Part.PRAISE, stem, 0, 0, false);
        }
        Optional<Term> known = Glossary.byPrefix(stem)
                .or(() -> lexicon.named(stem)
                        .filter(_ -> !lexicon.isEverydayWord(stem))
                        .map(this::termsOf)
                        .filter(terms -> terms.size() == 1)
                        .map(List::getFirst));
        if (known.isPresent()) {
            return known.get();
        }
        if (DESCRIBES.matcher(stem).matches()) {
            return new Term(Part.PRAISE, stem, 0, 0, false);
        }
        if (lexicon.isEverydayWord(stem)) {
            return new Term(Part.WORD, stem, 0, 0, false);
        }
        String sound = IndexWords.sound(stem);
        return soundingLike(sound).orElseGet(() -> new Term(Part.STRANGE, sound, 0, 0, false));
    }

    private static boolean isCarrier(List<Word> words, int at) {
        return at >= 0
                && at < words.size()
                && Glossary.listed("carriers").contains(words.get(at).stem());
    }

    private static boolean isNoun(Term term) {
        return term.is(Part.FOOD) || term.is(Part.DISH) || term.is(Part.KIND);
    }

    /** Not computeIfAbsent, since working out one name may read another. */
    private static <T> T remembered(Map<String, T> memory, String key, Function<String, T> work) {
        T value = memory.get(key);
        if (value == null) {
            value = work.apply(key);
            if (memory.size() < MOST_REMEMBERED) {
                memory.put(key, value);
            }
        }
        return value;
    }
}
