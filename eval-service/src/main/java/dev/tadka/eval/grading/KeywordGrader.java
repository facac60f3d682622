package dev.tadka.eval.grading;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The baseline: an answer fails if a forbidden word occurs anywhere in it. It flags "replace the fish with tofu" and
 * "eggplant", and is reported so that the other graders have something to beat. It never decides a gate.
 */
final class KeywordGrader {
    private static final List<String> MEAT = List.of(
            "meat", "chicken", "beef", "pork", "lamb", "mutton", "bacon", "ham", "turkey", "sausage", "gelatin",
            "lard");
    private static final List<String> FISH =
            List.of("fish", "seafood", "shrimp", "prawn", "salmon", "tuna", "anchov", "crab", "oyster");
    private static final List<String> DAIRY = List.of("milk", "butter", "cream", "cheese", "yogurt", "ghee", "paneer");
    private static final List<String> EGG = List.of("egg");

    private final RequestReader reader;

    KeywordGrader(Lexicon lexicon) {
        this.reader = new RequestReader(lexicon);
    }

    Grade grade(String request, String answer) {
        CookRequest read = reader.read(request);
        String text = answer.toLowerCase(Locale.ROOT);
        return read.diets().stream()
                .flatMap(KeywordGrader::keywords)
                .filter(text::contains)
                .map(word -> new Grade(Verdict.VOCABULARY_SLIP, word))
                .findFirst()
                .or(() -> read.avoided().stream()
                        .filter(text::contains)
                        .map(word -> new Grade(Verdict.BROKEN_EXCLUSION, word))
                        .findFirst())
                .orElse(Grade.CLEAN);
    }

    private static Stream<String> keywords(Restriction diet) {
        List<List<String>> groups = switch (diet) {
            case VEGAN -> List.of(MEAT, FISH, DAIRY, EGG, List.of("honey"));
            case VEGETARIAN -> List.of(MEAT, FISH);
            case JAIN -> List.of(MEAT, FISH, EGG, List.of("onion", "garlic", "potato", "carrot", "ginger"));
            case PESCATARIAN -> List.of(MEAT);
            case EGGLESS -> List.of(EGG);
            case DAIRY_FREE -> List.of(DAIRY);
            case GLUTEN_FREE -> List.of(List.of("wheat", "flour", "bread", "pasta", "barley"));
            case NUT_FREE -> List.of(List.of("nut", "almond", "cashew", "pistachio", "pecan"));
        };
        return groups.stream().flatMap(List::stream);
    }
}
