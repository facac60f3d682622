package dev.tadka.cookbook.question;

import dev.tadka.cookbook.question.QuestionWords.Phrase;
import dev.tadka.cookbook.question.Topic.Part;
import dev.tadka.cookbook.question.Topic.Sort;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a text as the topics that it speaks of, so that two wordings of one question come out alike. Safe to share. */
public final class QuestionReader {
    private static final int LONGEST_QUESTION = 600;
    private static final int SHORTEST_RESPELT = 5;
    private static final Set<String> HIDDEN_FROM_LEXICON =
            Set.of("_substitute", "_substitute for", "diet", "gluten-free");
    /** The surest first. */
    private static final List<String> MARKS_OF_REPLACING =
            List.of("_instead of", "_substitute for", "_substitute", "_in its place", "_replace", "_lack");

    private final Lexicon lexicon;

    /** A word or a phrase, before its part in the question is known. */
    private record Piece(String key, Sort sort, @Nullable Ingredient food, Word.Gap gap) {
        boolean is(String mark) {
            return key.equals(mark);
        }

        boolean isTopic() {
            return !key.startsWith("_");
        }
    }

    public QuestionReader(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** Changes whenever the shipped words do, so that it can be part of an index's name. */
    public static String knowledge() {
        return QuestionWords.BLOCKS.toString();
    }

    public CookingQuestion read(String text) {
        List<Piece> pieces = pieces(text.substring(0, Math.min(text.length(), LONGEST_QUESTION)));
        return new CookingQuestion(topics(pieces), pieces.stream().anyMatch(piece -> piece.is("_it")));
    }

    /** The keys of all that a text of any length speaks of, for an index. */
    public List<String> keys(String text) {
        return pieces(text).stream().filter(Piece::isTopic).map(Piece::key).toList();
    }

    /** What a dish is, by the last word of each part of its name: "Rajma (Kidney Bean Curry)" gives curry, then rajma. */
    List<Topic> dishes(String name) {
        var heads = new ArrayList<Topic>();
        for (String part : name.split("(?i)[(),\\n]| (?:with|without|in|for|no) ", -1)) {
            read(part).topics().reversed().stream()
                    .filter(topic -> topic.sort() == Sort.FOOD || topic.sort() == Sort.PLAIN)
                    .findFirst()
                    .filter(_ -> heads.isEmpty() || name.contains("(" + part))
                    .ifPresent(heads::add);
        }
        return heads.reversed();
    }

    private List<Piece> pieces(String text) {
        List<Word> words = Word.split(text);
        Map<Integer, Mention> foods = foodsByStart(text, words);
        var pieces = new ArrayList<Piece>();
        for (int at = 0; at < words.size(); ) {
            Word word = words.get(at);
            Optional<Phrase> phrase = QuestionWords.at(text, words, at);
            Mention food = foods.get(word.start());
            int end = phrase.isPresent()
                    ? words.get(at + phrase.get().length() - 1).end()
                    : word.end();
            if (food != null && (phrase.isEmpty() || food.end() > end)) {
                end = food.end();
                pieces.add(ofFood(food.ingredient(), word));
            } else if (phrase.isPresent()) {
                pieces.add(ofPhrase(phrase.get().key(), word));
            } else if (!word.isNumber()) {
                pieces.add(ofOtherWord(word));
            }
            while (at < words.size() && words.get(at).start() < end) {
                at++;
            }
        }
        return pieces;
    }

    /** The lexicon reads "ghee substitute" and "vegan soup" as foods of their own, so those words are hidden from it. */
    private Map<Integer, Mention> foodsByStart(String text, List<Word> words) {
        var bare = new StringBuilder(text);
        for (int at = 0; at < words.size(); at++) {
            int start = words.get(at).start();
            Phrase phrase = QuestionWords.at(text, words, at).orElse(null);
            if (phrase != null && HIDDEN_FROM_LEXICON.contains(phrase.key())) {
                int end = words.get(at + phrase.length() - 1).end();
                bare.replace(start, end, ",".repeat(end - start));
            }
        }
        var foods = new HashMap<Integer, Mention>();
        lexicon.mentions(bare.toString()).forEach(mention -> foods.put(mention.start(), mention));
        return foods;
    }

    private static Piece ofFood(Ingredient food, Word first) {
        List<Word> name = Word.split(food.name());
        String key = QuestionWords.at(food.name(), name, 0)
                .filter(phrase -> phrase.length() == name.size())
                .map(Phrase::key)
                .orElse(food.name());
        return new Piece(key, Sort.FOOD, food, first.gap());
    }

    private Piece ofPhrase(String key, Word first) {
        if (key.startsWith("_") || QuestionWords.isIncidental(key)) {
            return new Piece(key, Sort.INCIDENTAL, null, first.gap());
        }
        Ingredient food = lexicon.named(key).orElse(null);
        return new Piece(
                key, food == null && !QuestionWords.namesDish(key) ? Sort.TELLING : Sort.FOOD, food, first.gap());
    }

    private Piece ofOtherWord(Word word) {
        List<Ingredient> meant = word.stem().length() < SHORTEST_RESPELT ? List.of() : lexicon.guesses(word.stem());
        return meant.size() == 1 && !lexicon.isEverydayWord(word.stem())
                ? ofFood(meant.getFirst(), word)
                : new Piece(QuestionWords.root(word.stem()), Sort.PLAIN, null, word.gap());
    }

    private static List<Topic> topics(List<Piece> all) {
        List<Piece> pieces = all.stream()
                .filter(piece -> !piece.is("_small") || !isJoined(piece))
                .toList();
        Set<Integer> replaced = replaced(pieces);
        var topics = new ArrayList<Topic>();
        int group = 0;
        boolean inSetting = false;
        for (int at = 0; at < pieces.size(); at++) {
            Piece piece = pieces.get(at);
            boolean opensSetting = piece.is("_in") || piece.is("_for") || piece.is("_substitute for");
            inSetting = (inSetting && piece.gap() != Word.Gap.STOP) || (opensSetting && !replaced.isEmpty());
            if (!piece.isTopic()) {
                continue;
            }
            group += continuesList(pieces, at) ? 0 : 1;
            Part part = inSetting ? Part.SETTING : describesDish(pieces, at) ? Part.DESCRIBES_DISH : Part.SUBJECT;
            var hints = new HashSet<>(QuestionWords.hints(piece.key()));
            Optional.ofNullable(piece.food()).ifPresent(food -> hints.addAll(food.families()));
            topics.add(new Topic(
                    piece.key(),
                    piece.sort(),
                    replaced.contains(at) ? Part.REPLACED : part,
                    QuestionWords.covers(piece.key()),
                    hints,
                    group));
        }
        return topics;
    }

    /** Where the foods stand that she wants to do without. */
    private static Set<Integer> replaced(List<Piece> pieces) {
        for (String mark : MARKS_OF_REPLACING) {
            for (int at = 0; at < pieces.size(); at++) {
                Set<Integer> found = pieces.get(at).is(mark) ? replacedAt(pieces, at) : Set.of();
                if (!found.isEmpty()) {
                    return found;
                }
            }
        }
        return Set.of();
    }

    private static Set<Integer> replacedAt(List<Piece> pieces, int at) {
        Piece mark = pieces.get(at);
        boolean looksBack = mark.key().startsWith("_substitute") || mark.is("_in its place");
        if (looksBack && at > 0 && isThing(pieces.get(at - 1)) && isJoined(mark)) {
            int first = at - 1;
            while (first > 1
                    && continuesList(pieces, first)
                    && !pieces.get(first - 1).isTopic()) {
                first -= 2;
            }
            return listFrom(pieces, first);
        }
        Set<Integer> next = mark.is("_in its place") ? Set.of() : listFrom(pieces, at + 1);
        int after = next.stream().mapToInt(index -> index + 1).max().orElse(pieces.size());
        // "Substitute oil for butter" replaces the second, and "swap butter for oil" the first.
        boolean second = mark.is("_substitute")
                && after < pieces.size()
                && pieces.get(after).is("_for");
        return second ? listFrom(pieces, after + 1) : next;
    }

    /** The things of a list. A word before a food, as in "pink salt", belongs to its name. */
    private static Set<Integer> listFrom(List<Piece> pieces, int from) {
        var list = new HashSet<Integer>();
        for (int at = from; at < pieces.size(); at++) {
            Piece piece = pieces.get(at);
            boolean partOfName = at > 0 && pieces.get(at - 1).sort() != Sort.FOOD && isJoined(piece);
            if (isThing(piece)
                    && (list.isEmpty() || partOfName || (continuesList(pieces, at) && piece.food() != null))) {
                list.add(at);
            } else if (!piece.is("_or") && !(piece.isTopic() && piece.sort() == Sort.INCIDENTAL)) {
                break;
            }
        }
        return list;
    }

    private static boolean continuesList(List<Piece> pieces, int at) {
        int before = at - 1;
        while (before >= 0 && pieces.get(before).isTopic() && pieces.get(before).sort() == Sort.INCIDENTAL) {
            before--;
        }
        return before >= 0
                && (pieces.get(before).is("_or")
                        || (pieces.get(at).gap() == Word.Gap.COMMA
                                && pieces.get(before).food() != null));
    }

    private static boolean describesDish(List<Piece> pieces, int at) {
        return pieces.get(at).food() != null
                && at + 1 < pieces.size()
                && isJoined(pieces.get(at + 1))
                && QuestionWords.namesDish(pieces.get(at + 1).key());
    }

    private static boolean isThing(Piece piece) {
        return piece.sort() != Sort.INCIDENTAL;
    }

    private static boolean isJoined(Piece piece) {
        return piece.gap() == Word.Gap.SPACE || piece.gap() == Word.Gap.HYPHEN;
    }
}
