package dev.tadka.diet.lexicon;

import dev.tadka.system.Sha256;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names of foods and what each is made of. Safe to share between threads. */
public final class Lexicon {
    /** Part of the hash. Raise it when a change to the code reads or tags the same text differently. */
    private static final int RULES_VERSION = 3;

    private final String hash;
    private final Phrases phrases;
    private final List<Entry> entries;
    private final MakeupCache pantry = new MakeupCache();
    private final Vocabulary vocabulary;
    private final Transliterations transliterations;
    private final List<LexiconFault> faults;
    private final Soundalikes soundalikes = new Soundalikes(this::ingredients);

    Lexicon(List<LexiconFile> files, Faults found) {
        Linker linker = Linker.of(
                files.stream()
                        .flatMap(file -> Definition.parse(file, found).stream())
                        .toList(),
                found);
        this.faults = found.inOrder();
        this.phrases = linker.phrases();
        this.entries = linker.entries();
        this.vocabulary = new Vocabulary(phrases, pantry);
        this.transliterations = new Transliterations(entries);
        this.hash = hashOf(files);
    }

    /** The lexicon that ships with Tadka, loaded once. */
    public static Lexicon builtIn() {
        return BuiltIn.LEXICON;
    }

    /**
     * The built-in lexicon and the {@code .txt} files of a folder, which need not exist. A faulty line is skipped, and
     * what it was to teach counts as unknown.
     */
    public static Lexicon withUserFiles(Path folder) {
        return withAnyUserFiles(folder).orElseGet(Lexicon::builtIn);
    }

    /** The {@link #faults()} of a folder. This loads no lexicon when the folder holds no files. */
    public static List<LexiconFault> faultsIn(Path folder) {
        return withAnyUserFiles(folder).map(Lexicon::faults).orElse(List.of());
    }

    private static Optional<Lexicon> withAnyUserFiles(Path folder) {
        Faults found = new Faults();
        List<LexiconFile> own = LexiconFile.in(folder, found);
        if (own.isEmpty() && found.count() == 0) {
            return Optional.empty();
        }
        return Optional.of(new Lexicon(
                Stream.concat(LexiconFile.shipped().stream(), own.stream()).toList(), found));
    }

    /** The mistakes in the user's files, by file and line: the first hundred, for a file that is no lexicon at all. */
    public List<LexiconFault> faults() {
        return faults;
    }

    /**
     * This lexicon, for work whose results are stored and would outlast the mistake.
     *
     * @throws BadLexicon naming the first file and line at fault
     */
    public Lexicon faultless() {
        if (!faults.isEmpty()) {
            throw new BadLexicon(faults.getFirst());
        }
        return this;
    }

    /** SHA-256, in hex, of all that decides what this lexicon says. It belongs in a stage's input key. */
    public String hash() {
        return hash;
    }

    /** The foods that a title, a step or a request names, in order and without overlap. */
    public List<Mention> mentions(String text) {
        return new MentionFinder(new TermSequence(text, phrases, vocabulary, false), pantry).find();
    }

    /** Reads a line of an ingredient list, where "2 hearts" is a food and a strange word may be one. */
    public IngredientLine readIngredientLine(String line) {
        TermSequence reading = new TermSequence(line, phrases, vocabulary, true);
        List<Mention> mentions = new MentionFinder(reading, pantry).find();
        List<String> unknown = new ArrayList<>(new UnknownWords(reading, pantry).find(mentions));
        mentions.stream()
                .filter(mention -> mention.ingredient().isUntaught())
                .forEach(mention -> unknown.add(mention.text()));
        return new IngredientLine(mentions, unknown);
    }

    /** The ingredient that this whole phrase names, such as "Gobi" or "vegan butter". */
    public Optional<Ingredient> find(String phrase) {
        List<Word> words = Word.split(phrase);
        Entry entry = phrases.get(words);
        if (entry != null) {
            return entry.isFood() ? Optional.of(pantry.plain(entry)) : Optional.empty();
        }
        return mentions(phrase).stream()
                .filter(mention -> mention.start() == words.getFirst().start()
                        && mention.end() == words.getLast().end())
                .map(Mention::ingredient)
                .findFirst();
    }

    /** The food that has just this name, with no label or material put before it. */
    public Optional<Ingredient> named(String name) {
        return Optional.ofNullable(phrases.get(Word.split(name)))
                .filter(entry -> entry.isFood() && !entry.is(Entry.Flag.ALONE))
                .map(pantry::plain);
    }

    /** Like {@link #find}, for a name that the code relies on. */
    public Ingredient require(String phrase) {
        return find(phrase).orElseThrow(() -> new IllegalArgumentException("'" + phrase + "' is not in the lexicon"));
    }

    /** Whether a single word is known as something other than a food: a measure, a tool, a verb, "spicy". */
    public boolean isEverydayWord(String word) {
        List<Word> words = Word.split(word);
        return words.size() == 1 && new TermSequence(word, phrases, vocabulary, false).isEveryday(0);
    }

    /** Whether a single word is a measure, an adjective or a participle. */
    public boolean isDescribingWord(String word) {
        return Word.split(word).stream().allMatch(each -> vocabulary.isDescribing(each.stem()));
    }

    /** The foods that a word which the lexicon lacks is one slip of the thumb away from. */
    public List<Ingredient> guesses(String word) {
        List<Word> words = Word.split(word);
        return words.size() == 1 ? vocabulary.guesses(words.getFirst()) : List.of();
    }

    /** {@link #guesses}, or failing those the foods whose names have the same consonants: sesame for "sesmee". */
    public List<Ingredient> boldGuesses(String word) {
        List<Ingredient> near = guesses(word);
        return near.isEmpty() && find(word).isEmpty() ? soundalikes.of(word) : near;
    }

    /** The foods with a name that differs from the word only in its vowels and its doubled letters. */
    public List<Ingredient> respellings(String word) {
        return transliterations.of(word).stream().map(pantry::plain).toList();
    }

    /** The foods that a word which names none may stand for: "peanutty", "cashewcream", "sesme". */
    public List<Ingredient> lookalikes(Word word) {
        return vocabulary.lookalikes(word);
    }

    /** Every food, category and dish, in the order of the files. */
    public List<Ingredient> ingredients() {
        return entries.stream().filter(Entry::isFood).map(pantry::plain).toList();
    }

    private static String hashOf(List<LexiconFile> files) {
        return Sha256.of("rules " + RULES_VERSION
                + files.stream().map(file -> "\0" + file.text()).collect(Collectors.joining()));
    }

    private static final class BuiltIn {
        static final Lexicon LEXICON = new Lexicon(LexiconFile.shipped(), new Faults()).faultless();
    }
}
