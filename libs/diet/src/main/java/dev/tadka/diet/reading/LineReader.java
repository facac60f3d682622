package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns a text into food mentions, each with its role. The first rule of the files that takes a food decides. */
public final class LineReader {
    /** The name that stands for a rule when none has taken a food. */
    public static final String NO_RULE = "no-rule";

    static final List<ReadingRule> RULES = Stream.concat(
                    ReadingRule.in("recipe-rules.txt", EnumSet.complementOf(EnumSet.of(LineKind.REQUEST))).stream(),
                    ReadingRule.in("request-rules.txt", EnumSet.of(LineKind.REQUEST)).stream())
            .toList();

    private static final Prerequisites PREREQUISITES = new Prerequisites();
    private static final Map<LineKind, PhraseIndex<RulePhrase>> PHRASES = indexed();

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record RulePhrase(int rule, CuePhrase phrase, int[] needs) {}

    private final Lexicon lexicon;

    public LineReader(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    public ReadLine read(String text, LineKind kind) {
        return read(text, kind, OwnWords.NONE);
    }

    public ReadLine read(String text, LineKind kind, OwnWords ownWords) {
        IngredientLine found = kind == LineKind.INGREDIENT
                ? lexicon.readIngredientLine(text)
                : new IngredientLine(lexicon.mentions(text), List.of());
        return read(text, kind, found, ownWords);
    }

    /** For a caller that has already looked the text up in the lexicon. */
    public ReadLine read(String text, LineKind kind, IngredientLine found, OwnWords ownWords) {
        Wording wording = Wording.of(text, found.mentions(), ownWords);
        if (kind == LineKind.REQUEST) {
            StrangeWords.mark(wording, lexicon);
        }
        var explained = new BitSet();
        int[] rules = applyRules(wording, kind, explained);
        var mentions = new ArrayList<FoodMention>();
        for (int at = 0; at < wording.size(); at++) {
            Token token = wording.at(at);
            boolean taken = rules[at] < RULES.size();
            if (token.isFood() || token.isStrange()) {
                FoodRole otherwise = kind == LineKind.REQUEST ? FoodRole.UNPLACED : FoodRole.USED;
                FoodRole role = taken ? RULES.get(rules[at]).role() : otherwise;
                String rule = taken ? RULES.get(rules[at]).name() : NO_RULE;
                String words = wording.written(at, at + 1);
                List<Ingredient> kinds = kind == LineKind.REQUEST ? List.of() : kindsOf(wording, at, role);
                if (kinds.isEmpty()) {
                    mentions.add(new FoodMention(at, words, token.ingredient(), role, rule));
                }
                for (Ingredient each : kinds) {
                    mentions.add(new FoodMention(at, words, each, role, rule));
                }
            }
        }
        return new ReadLine(kind, wording, List.copyOf(mentions), found.unknown(), explained);
    }

    /** For each token, the number of the first rule that takes it, or one past the last. */
    private static int[] applyRules(Wording wording, LineKind kind, BitSet explained) {
        int[] rules = new int[wording.size()];
        Arrays.fill(rules, RULES.size());
        PhraseIndex<RulePhrase> phrases = PHRASES.getOrDefault(kind, new PhraseIndex<>());
        var captured = new ArrayList<Integer>();
        BitSet met = PREREQUISITES.metIn(wording);
        for (int at = 0; at < wording.size(); at++) {
            for (RulePhrase each : phrases.startingWith(wording.at(at))) {
                if (!Prerequisites.areMet(each.needs(), met)) {
                    continue;
                }
                captured.clear();
                int end = each.phrase().endOfMatch(wording, at, captured);
                if (!captured.isEmpty() && !RULES.get(each.rule()).isSpoiled(wording, at)) {
                    captured.forEach(food -> rules[food] = Math.min(rules[food], each.rule()));
                    // The "no" of "under no circumstances" is not spent on the strange word after it.
                    if (wording.at(end).isMark()
                            || captured.stream()
                                    .anyMatch(food -> wording.at(food).isFood())) {
                        explained.set(at, end);
                    }
                }
            }
        }
        return rules;
    }

    /** The foods that a name stands for where the words after it say; empty where it stands for itself. */
    private List<Ingredient> kindsOf(Wording wording, int at, FoodRole role) {
        Ingredient named = wording.at(at).ingredient();
        if (named == null) {
            return List.of();
        }
        if (role != FoodRole.OFFERED_BOTH_WAYS) {
            return Qualifiers.of(wording, at, lexicon);
        }
        Wording name = Wording.plain(wording.written(at, at + 1));
        return Stream.concat(
                        Stream.of(named),
                        Stream.iterate(1, from -> from < name.size(), from -> from + 1)
                                .flatMap(from -> lexicon.find(name.written(from, name.size())).stream())
                                .limit(1))
                .toList();
    }

    private static Map<LineKind, PhraseIndex<RulePhrase>> indexed() {
        var indexes = new EnumMap<LineKind, PhraseIndex<RulePhrase>>(LineKind.class);
        for (int number = 0; number < RULES.size(); number++) {
            for (LineKind kind : RULES.get(number).kinds()) {
                for (CuePhrase phrase : RULES.get(number).phrases()) {
                    indexes.computeIfAbsent(kind, _ -> new PhraseIndex<>())
                            .add(phrase, new RulePhrase(number, phrase, PREREQUISITES.of(phrase)));
                }
            }
        }
        return indexes;
    }
}
